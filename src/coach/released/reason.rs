use serde::Serialize;

use crate::facts::{Choice, Merit, merits_over};
use crate::rules::{Square, SquareSet};

const MOST_REASONS: usize = 2;

/// A fact about a move. A `rival` is a legal move that the search values lower.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[deprecated = "use `Merit`"]
pub enum Reason {
    /// There is no other legal move.
    OnlyMove,
    /// The game ends with it, and the mover has more discs.
    WinsAtOnce,
    /// It is played in a corner.
    TakesCorner,
    /// The other player must pass after it.
    ForcesPass,
    /// It leaves no corner open, and a rival does.
    KeepsCornerShut {
        /// The corner that the other player could take.
        corner: Square,
        /// The move that lets them.
        rival: Square,
    },
    /// In the expected play, the mover soon takes a corner that is out of reach now.
    WinsCorner {
        /// That corner.
        corner: Square,
        /// The play from this move to the corner.
        line: Vec<Square>,
    },
    /// After a rival, the other player is expected to get a corner soon. After this move, not.
    SavesCorner {
        /// That corner.
        corner: Square,
        /// The move that loses it.
        rival: Square,
        /// The play from the rival to the corner.
        line: Vec<Square>,
    },
    /// It gains discs that can never flip.
    StableDiscs {
        /// Two or more, all placed or turned by this move.
        discs: SquareSet,
    },
    /// It is played in a small region, where the expected play gives the mover the last move too.
    LastInRegion {
        /// The region's empty squares.
        region: SquareSet,
    },
    /// It leaves fewer replies than a rival does.
    FewerReplies {
        /// The replies that it leaves.
        replies: SquareSet,
        /// The move that leaves more.
        rival: Square,
        /// How many that one leaves.
        instead_of: u8,
    },
    /// A price, not a merit: it opens a corner to the other player. This always comes last.
    GivesUpCorner {
        /// That corner.
        corner: Square,
    },
    /// None of the merits above holds.
    SearchPrefers,
}

impl Reason {
    fn from_merit(merit: Merit, rival: Square) -> Option<Self> {
        Some(match merit {
            Merit::TakesCorner => Self::TakesCorner,
            Merit::ForcesPass => Self::ForcesPass,
            Merit::KeepsCornerShut { corner } => Self::KeepsCornerShut { corner, rival },
            Merit::WinsCorner { corner, line } => Self::WinsCorner { corner, line },
            Merit::SavesCorner { corner, line } => Self::SavesCorner { corner, rival, line },
            Merit::StableDiscs { discs } => Self::StableDiscs { discs },
            Merit::LastInRegion { region } => Self::LastInRegion { region },
            Merit::FewerReplies { replies, rival_replies } => {
                Self::FewerReplies { replies, rival, instead_of: rival_replies.len() }
            }
            _ => return None,
        })
    }
}

/// One or two reasons for `choice`, the plainest first.
pub(super) fn reasons(choice: &Choice, rivals: &[&Choice]) -> Vec<Reason> {
    if choice.before.legal_moves().len() == 1 {
        return vec![Reason::OnlyMove];
    }
    if choice.wins_at_once() {
        return vec![Reason::WinsAtOnce];
    }
    let open_already = choice.before.moves_for(choice.mover().other());
    let price =
        (choice.open_corners() & !open_already).first().map(|corner| Reason::GivesUpCorner { corner });
    let merits =
        merits_over(choice, rivals).filter_map(|(rival, merit)| Reason::from_merit(merit, rival.square()));
    let mut reasons: Vec<_> = merits.take(MOST_REASONS - usize::from(price.is_some())).collect();
    if reasons.is_empty() {
        reasons.push(Reason::SearchPrefers);
    }
    reasons.extend(price);
    reasons
}
