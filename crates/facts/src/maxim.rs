//! The rules of thumb behind the reasons, and the moves that break them.

use reversi_rules::Square;
use serde::Serialize;

use crate::{Choice, Idea, Merit, is_early};

/// More replies than this are not "few", however many the rival leaves.
const FEW_REPLIES: u8 = 5;
/// Turning fewer discs than this is never grabbing.
const MANY_FLIPS: u8 = 4;

/// Why a reason matters, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Maxim {
    Finish,
    Corner,
    Beside,
    Pass,
    Stable,
    Wedge,
    Last,
    Odd,
    Outside,
    Spare,
    Replies,
    Few,
    Wall,
    Safe,
    TheirWall,
    Easy,
}

impl Merit {
    /// The rule of thumb that this is a case of, if the figures bear it out.
    pub fn maxim(&self) -> Option<Maxim> {
        Some(match self {
            Self::WinsAtOnce | Self::LosesAtOnce { .. } => Maxim::Finish,
            Self::TakesCorner
            | Self::KeepsCornerShut { .. }
            | Self::WinsCorner { .. }
            | Self::SavesCorner { .. } => Maxim::Corner,
            Self::XSquare { .. } | Self::CSquare { .. } => Maxim::Beside,
            Self::ForcesPass => Maxim::Pass,
            Self::StableDiscs { .. } => Maxim::Stable,
            Self::Wedge | Self::AllowsWedge { .. } => Maxim::Wedge,
            Self::LastInRegion { .. } | Self::LastMove => Maxim::Last,
            Self::Parity { .. } => Maxim::Odd,
            Self::Quiet { .. } | Self::Frontier { .. } => Maxim::Outside,
            Self::SpareMove => Maxim::Spare,
            Self::FewerReplies { replies, .. } if replies.len() <= FEW_REPLIES => Maxim::Replies,
            Self::FewerSafeReplies { replies, .. } if replies.len() <= FEW_REPLIES => Maxim::Safe,
            Self::MoreMoves { rival_moves, .. } if *rival_moves <= FEW_REPLIES => Maxim::Safe,
            Self::FewerReplies { .. } | Self::FewerSafeReplies { .. } | Self::MoreMoves { .. } => {
                return None;
            }
            Self::FlipsFewer { .. } => Maxim::Few,
            Self::Wall { .. } => Maxim::Wall,
            Self::BreaksWall { .. } => Maxim::TheirWall,
            Self::QuietReply { .. } => Maxim::Easy,
        })
    }

    /// Whether someone who heeded this reason's lesson would not have played `choice`.
    pub fn is_belied_by(&self, choice: &Choice) -> bool {
        let is_beside_a_corner = choice.x_square().or(choice.c_square()).is_some();
        match self {
            Self::WinsAtOnce | Self::LosesAtOnce { .. } => false,
            Self::WinsCorner { .. } => corner_on_offer(choice).is_some(),
            Self::SavesCorner { .. } => !choice.open_corners().is_empty(),
            _ => self.idea() == Idea::BesideCorners && is_beside_a_corner,
        }
    }
}

fn corner_on_offer(choice: &Choice) -> Option<Square> {
    let mut all = choice.before.legal_moves().iter().flat_map(|square| Choice::new(&choice.before, square));
    all.find(Choice::takes_corner).map(|corner| corner.square())
}

/// A rule of thumb that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Exception {
    /// It leaves `corner` untaken.
    LeavesCorner { corner: Square },
    /// It lets the other player take `corner`.
    OpensCorner { corner: Square },
    /// It lies beside the empty `corner`: diagonally, or alone on the edge.
    BesideCorner { corner: Square },
    /// Early in the game, it turns more discs than any other move.
    TurnsMost,
}

impl Exception {
    /// The plainest rule that `choice` breaks and another of `all` the legal moves keeps.
    pub fn of(choice: &Choice, all: &[&Choice]) -> Option<Self> {
        if choice.takes_corner() || choice.wins_at_once() {
            return None;
        }
        let flips = choice.played.flipped.len();
        let turns_most = is_early(&choice.before)
            && flips >= MANY_FLIPS
            && all.iter().filter(|each| each.played.flipped.len() >= flips).count() == 1;
        let broken = [
            corner_on_offer(choice).map(|corner| Self::LeavesCorner { corner }),
            choice.open_corners().first().map(|corner| Self::OpensCorner { corner }),
            exposed_corner(choice).map(|corner| Self::BesideCorner { corner }),
            turns_most.then_some(Self::TurnsMost),
        ];
        broken.into_iter().flatten().find(|rule| all.iter().any(|other| rule.is_kept_by(other, choice)))
    }

    /// Whether `other` keeps the rule that `breaker` breaks.
    pub fn is_kept_by(self, other: &Choice, breaker: &Choice) -> bool {
        match self {
            Self::LeavesCorner { .. } => other.takes_corner(),
            Self::OpensCorner { .. } => other.open_corners().is_empty(),
            Self::BesideCorner { .. } => exposed_corner(other).is_none(),
            Self::TurnsMost => 2 * other.played.flipped.len() <= breaker.played.flipped.len(),
        }
    }
}

fn exposed_corner(choice: &Choice) -> Option<Square> {
    let stands_alone = (choice.along_edge() & choice.after.board().discs(choice.mover())).is_empty();
    choice.x_square().or(choice.c_square().filter(|_| stands_alone))
}
