use neighborhood_reversi::coach::{
    Advice, Comparison, EXACT_EMPTIES, Edge, Judgment, Note, Nudge, Proof, Quarter, Reason, Recommendation,
    Summary, advice_limits, review_limits,
};
use neighborhood_reversi::{engine, rules};

use super::*;

fields!(Advice { nudge: Nudge, candidates: rules::SquareSet, best: Recommendation });
implements!(Advice: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(&rules::Position, &engine::Analysis) -> Result<Advice, rules::Error> = Advice::new;

fields!(Comparison { better: Option<Recommendation> });
implements!(Comparison: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(&rules::Position, &engine::Analysis, [rules::Square; 2]) -> Result<Comparison, rules::Error> =
    Comparison::new;

variants!(Proof { Wins, Draws, Loses });
implements!(Proof: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);

fields!(Recommendation { square: rules::Square, reasons: Vec<Reason>, proof: Option<Proof> });
implements!(Recommendation: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);

fields!(Summary { turning_points: Vec<usize>, good_moves: Vec<usize>, misled: usize });
implements!(Summary: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(&[Note]) -> Summary = Summary::new;

variants!(Edge { Top, Bottom, Left, Right });
implements!(Edge: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);

variants!(Nudge {
    OnlyMove, Finish, Corners, Edge { edge: Edge, squares: rules::SquareSet }, SafeDiscs,
    Region { region: rules::SquareSet }, Replies, Quarter { quarter: Quarter },
});
implements!(Nudge: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);

variants!(Quarter { TopLeft, TopRight, BottomLeft, BottomRight });
implements!(Quarter: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);

variants!(Reason {
    OnlyMove, WinsAtOnce, TakesCorner, ForcesPass,
    KeepsCornerShut { corner: rules::Square, rival: rules::Square },
    WinsCorner { corner: rules::Square, line: Vec<rules::Square> },
    SavesCorner { corner: rules::Square, rival: rules::Square, line: Vec<rules::Square> },
    StableDiscs { discs: rules::SquareSet }, LastInRegion { region: rules::SquareSet },
    FewerReplies { replies: rules::SquareSet, rival: rules::Square, instead_of: u8 },
    GivesUpCorner { corner: rules::Square }, SearchPrefers,
});
implements!(Reason: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);

fields!(Judgment {
    player: rules::Player, square: rules::Square, loss: f32, edge: Option<f32>, explained: bool,
    best: Option<Recommendation>,
});
implements!(Judgment: Clone, Debug, DeserializeOwned, PartialEq, Send, Serialize, Sync);

fields!(Note {
    discs: rules::ByPlayer<u8>, margin: f32, exact: bool, ahead: Option<rules::Player>,
    discs_mislead: bool, next: Option<Judgment>,
});
implements!(Note: Clone, Debug, DeserializeOwned, PartialEq, Send, Serialize, Sync);
const _: fn(&mut engine::Engine, &rules::Game, usize, &dyn engine::Observer) -> Result<Note, rules::Error> =
    Note::new;
const _: u8 = EXACT_EMPTIES;
const _: fn(&rules::Position) -> engine::Limits = advice_limits;
const _: fn(&rules::Position) -> engine::Limits = review_limits;
