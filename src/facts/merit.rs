//! Why one move is better than another. Each reason is checked on the board before it is given.
//!
//! The thresholds are set so that a reason tells moves apart: `npm run bench -- coach` measures it.

use serde::Serialize;

use super::{Choice, Idea};
use crate::rules::{Square, SquareSet};

/// A larger region is not one that a person would count out.
const LARGEST_REGION: u8 = 7;
/// With fewer empty squares than this, it is no longer early in the game.
const EARLY_EMPTIES: u8 = 24;
/// With fewer empty squares than this, the frontier no longer decides who can move.
const FRONTIER_EMPTIES: u8 = 12;
/// A shorter row of discs is no wall.
const SHORTEST_WALL: u8 = 4;

/// A true fact that favors a move over a rival. Some are named for the rival's fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Merit {
    /// The move ends the game with more discs.
    WinsAtOnce,
    /// The rival ends the game with fewer discs, or allows a `reply` that does.
    LosesAtOnce { reply: Option<Square> },
    /// The move is in a corner.
    TakesCorner,
    /// The rival lets the other player take `corner`, and the move leaves no corner open.
    KeepsCornerShut { corner: Square },
    /// The rival lies diagonally beside the empty `corner`.
    XSquare { corner: Square },
    /// The other player must pass after the move.
    ForcesPass,
    /// In the expected play, `line`, the mover soon takes a corner that is out of reach now.
    WinsCorner { corner: Square, line: Vec<Square> },
    /// In the play expected after the rival, `line`, the other player soon takes a corner.
    SavesCorner { corner: Square, line: Vec<Square> },
    /// The move gains `discs` that can never flip, and the rival gains fewer.
    StableDiscs { discs: SquareSet },
    /// The move is a wedge.
    Wedge,
    /// After the rival, the other player can wedge at `gap`.
    AllowsWedge { gap: Square },
    /// The rival lies along an edge beside the empty `corner`, with no disc of its own to lean on.
    CSquare { corner: Square },
    /// The rival makes an unbalanced edge of `discs`.
    UnbalancedEdge { discs: SquareSet },
    /// The move is in a `region` where the expected play gives the mover the last move too.
    LastInRegion { region: SquareSet },
    /// The move is in the odd `region`, and the rival in the `even` one.
    Parity { region: SquareSet, even: SquareSet },
    /// The rival uses up a square that only the mover can play, and the move keeps it for later.
    SpareMove,
    /// The move leaves `replies`, and the rival more.
    FewerReplies { replies: SquareSet, rival_replies: SquareSet },
    /// The move leaves fewer replies that stay clear of the corners' dangers.
    FewerSafeReplies { replies: SquareSet, rival_replies: SquareSet },
    /// The move turns only inner discs, and the rival turns `outside` ones.
    Quiet { outside: SquareSet },
    /// The rival builds a `wall` of the mover's discs.
    Wall { wall: SquareSet },
    /// Early in the game, the move turns `flips`, and the rival more.
    FlipsFewer { flips: SquareSet, rival_flips: SquareSet },
    /// The move leaves the mover's `frontier` smaller than the rival does.
    Frontier { frontier: SquareSet, rival_frontier: SquareSet },
    /// The move leaves the mover more `moves` for the next turn.
    MoreMoves { moves: SquareSet, rival_moves: SquareSet },
}

impl Merit {
    /// What there is to learn from it.
    pub const fn idea(&self) -> Idea {
        match self {
            Self::FlipsFewer { .. } => Idea::Grabbing,
            Self::TakesCorner | Self::WinsCorner { .. } => Idea::Corners,
            Self::XSquare { .. } | Self::CSquare { .. } => Idea::BesideCorners,
            Self::LosesAtOnce { .. } | Self::KeepsCornerShut { .. } | Self::SavesCorner { .. } => {
                Idea::Replies
            }
            Self::StableDiscs { .. } => Idea::StableDiscs,
            Self::Quiet { .. } | Self::Wall { .. } | Self::Frontier { .. } => Idea::QuietMoves,
            Self::ForcesPass
            | Self::SpareMove
            | Self::FewerReplies { .. }
            | Self::FewerSafeReplies { .. }
            | Self::MoreMoves { .. } => Idea::Mobility,
            Self::Wedge | Self::AllowsWedge { .. } | Self::UnbalancedEdge { .. } => Idea::Edges,
            Self::LastInRegion { .. } | Self::Parity { .. } => Idea::Parity,
            Self::WinsAtOnce => Idea::Counting,
        }
    }
}

type Test = fn(&Choice, &Choice) -> Option<Merit>;

/// The most telling first.
const TESTS: &[Test] = &[
    wins_at_once,
    loses_at_once,
    takes_corner,
    keeps_corner_shut,
    x_square,
    forces_pass,
    wins_corner,
    saves_corner,
    stable_discs,
    wedge,
    allows_wedge,
    c_square,
    unbalanced_edge,
    last_in_region,
    parity,
    spare_move,
    fewer_replies,
    fewer_safe_replies,
    quiet,
    wall,
    flips_fewer,
    frontier,
    more_moves,
];

/// Every fact that favors `choice` over `rival`, the most telling first.
pub fn merits(choice: &Choice, rival: &Choice) -> Vec<Merit> {
    TESTS.iter().filter_map(|test| test(choice, rival)).collect()
}

/// The most telling fact that favors `choice` over any of `rivals`, with the first rival that it holds for.
pub fn best_merit<'a>(choice: &Choice, rivals: &[&'a Choice]) -> Option<(&'a Choice, Merit)> {
    TESTS.iter().find_map(|test| rivals.iter().find_map(|&rival| Some((rival, test(choice, rival)?))))
}

fn empties(choice: &Choice) -> u8 {
    choice.before.board().empty().len()
}

fn wins_at_once(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.wins_at_once() && !rival.wins_at_once()).then_some(Merit::WinsAtOnce)
}

fn loses_at_once(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let loses =
        |each: &Choice| each.lead_at_end().is_some_and(|lead| lead < 0) || each.losing_reply().is_some();
    (loses(rival) && !loses(choice)).then(|| Merit::LosesAtOnce { reply: rival.losing_reply() })
}

fn takes_corner(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.takes_corner() && !rival.takes_corner()).then_some(Merit::TakesCorner)
}

fn keeps_corner_shut(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let corner = rival.open_corners().first().filter(|_| choice.open_corners().is_empty())?;
    Some(Merit::KeepsCornerShut { corner })
}

fn x_square(choice: &Choice, rival: &Choice) -> Option<Merit> {
    rival.x_square().filter(|_| choice.x_square().is_none()).map(|corner| Merit::XSquare { corner })
}

fn forces_pass(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.played.passed.is_some() && !rival.replies().is_empty()).then_some(Merit::ForcesPass)
}

fn wins_corner(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let mover = choice.mover();
    let line = choice.line_to_corner(mover)?;
    let corner = *line.last()?;
    let is_new = !choice.before.legal_moves().contains(corner);
    let comes_anyway = rival.line.iter().any(|next| (next.square, next.player) == (corner, mover));
    (is_new && !comes_anyway && rival.line.len() >= line.len() && rival.line_to_corner(mover).is_none())
        .then_some(Merit::WinsCorner { corner, line })
}

fn saves_corner(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let other = choice.mover().other();
    let line = rival.line_to_corner(other)?;
    let corner = *line.last()?;
    let lost_anyway = choice.open_corners().contains(corner)
        || choice.line.iter().any(|next| (next.square, next.player) == (corner, other));
    (choice.line.len() >= line.len() && !lost_anyway && keeps_corner_shut(choice, rival).is_none())
        .then_some(Merit::SavesCorner { corner, line })
}

fn stable_discs(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let discs = choice.stable_gains();
    (discs.len() >= rival.stable_gains().len() + 2).then_some(Merit::StableDiscs { discs })
}

fn wedge(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.is_wedge() && !rival.is_wedge()).then_some(Merit::Wedge)
}

fn allows_wedge(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let gap = rival.wedges_allowed().first().filter(|_| choice.wedges_allowed().is_empty())?;
    Some(Merit::AllowsWedge { gap })
}

fn c_square(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let corner = rival.c_square().filter(|_| choice.c_square().or(choice.x_square()).is_none())?;
    Some(Merit::CSquare { corner })
}

fn unbalanced_edge(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let discs = rival.unbalanced_edge();
    (!discs.is_empty() && choice.unbalanced_edge().is_empty()).then_some(Merit::UnbalancedEdge { discs })
}

/// A single square is no region to think about, and nor is all that is left of the board.
fn pocket(choice: &Choice) -> Option<SquareSet> {
    let region = choice.region();
    ((2..=LARGEST_REGION).contains(&region.len()) && region.len() < empties(choice)).then_some(region)
}

fn last_in_region(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (region, mover) = (pocket(choice)?, choice.mover());
    (choice.last_player_in(region) == Some(mover) && rival.last_player_in(region) == Some(mover.other()))
        .then_some(Merit::LastInRegion { region })
}

fn parity(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (region, even) = (pocket(choice)?, pocket(rival)?);
    (region.len() % 2 == 1 && even.len() % 2 == 0).then_some(Merit::Parity { region, even })
}

fn spare_move(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let theirs = choice.before.moves_for(choice.mover().other());
    let spare = rival.square();
    let keeps = choice.answers().all(|answer| answer.square() != spare && answer.replies().contains(spare));
    (keeps && !theirs.contains(spare) && theirs.contains(choice.square()) && !choice.replies().is_empty())
        .then_some(Merit::SpareMove)
}

fn fewer_replies(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (replies, rival_replies) = (choice.replies(), rival.replies());
    (!replies.is_empty() && replies.len() + 2 <= rival_replies.len())
        .then_some(Merit::FewerReplies { replies, rival_replies })
}

fn fewer_safe_replies(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (replies, rival_replies) = (choice.safe_replies(), rival.safe_replies());
    (!choice.replies().is_empty() && replies.len() < rival_replies.len())
        .then_some(Merit::FewerSafeReplies { replies, rival_replies })
}

fn quiet(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (empties(choice) >= FRONTIER_EMPTIES && choice.is_quiet() && !rival.is_quiet())
        .then(|| Merit::Quiet { outside: rival.outside_flips() })
}

fn wall(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let wall = rival.wall();
    (empties(choice) >= FRONTIER_EMPTIES
        && wall.len() >= SHORTEST_WALL
        && choice.wall().len() + 2 <= wall.len())
    .then_some(Merit::Wall { wall })
}

fn flips_fewer(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (flips, rival_flips) = (choice.played.flipped, rival.played.flipped);
    (empties(choice) >= EARLY_EMPTIES && flips.len() + 2 <= rival_flips.len())
        .then_some(Merit::FlipsFewer { flips, rival_flips })
}

fn frontier(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (frontier, rival_frontier) = (choice.frontier(), rival.frontier());
    (empties(choice) >= FRONTIER_EMPTIES && frontier.len() + 2 <= rival_frontier.len())
        .then_some(Merit::Frontier { frontier, rival_frontier })
}

fn more_moves(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (moves, rival_moves) = (choice.next_moves(), rival.next_moves());
    (rival_moves.len() + 2 <= moves.len()).then_some(Merit::MoreMoves { moves, rival_moves })
}
