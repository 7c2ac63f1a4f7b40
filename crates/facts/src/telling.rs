//! Which true reasons are worth saying.

use crate::{Choice, Merit, frontier};

impl Merit {
    /// Whether its two counts differ by enough to see: "11 replies, not 13" explains nothing.
    pub fn matters(&self) -> bool {
        let at_most = |fewer: u8, more: u8, percent: u16| 100 * u16::from(fewer) <= percent * u16::from(more);
        match *self {
            Self::FewerReplies { replies, rival_replies }
            | Self::FewerSafeReplies { replies, rival_replies } => {
                at_most(replies.len(), rival_replies.len(), 70)
            }
            Self::MoreMoves { moves, rival_moves } => at_most(rival_moves, moves, 70),
            Self::FlipsFewer { flips, rival_flips } => at_most(flips.len(), rival_flips.len(), 60),
            Self::Frontier { frontier, rival_frontier } => at_most(frontier.len(), rival_frontier.len(), 75),
            _ => true,
        }
    }

    /// Whether it could be said, against `rival`, of at most half of `all` the legal moves.
    pub fn singles_out(&self, rival: &Choice, all: &[&Choice]) -> bool {
        2 * all.iter().filter(|other| self.could_be_said_of(other, rival)).count() <= all.len()
    }

    /// Goes by what the sentence says, which is less than what was checked before giving it.
    fn could_be_said_of(&self, other: &Choice, rival: &Choice) -> bool {
        let (mover, opponent) = (other.mover(), other.mover().other());
        match *self {
            Self::WinsAtOnce => other.wins_at_once(),
            Self::LosesAtOnce { .. } => {
                other.losing_reply().is_none() && other.lead_at_end().is_none_or(|lead| lead >= 0)
            }
            Self::TakesCorner => other.takes_corner(),
            Self::KeepsCornerShut { .. } => other.open_corners().is_empty(),
            Self::XSquare { .. } | Self::CSquare { .. } | Self::SpareMove => other.square() != rival.square(),
            Self::ForcesPass => other.replies().is_empty(),
            Self::WinsCorner { corner, .. } => other.taker_of(corner) == Some(mover),
            Self::SavesCorner { corner, .. } => other.taker_of(corner) != Some(opponent),
            Self::StableDiscs { .. } => !other.stable_gains().is_empty(),
            Self::Wedge => other.is_wedge(),
            Self::AllowsWedge { .. } => other.wedges_allowed().is_empty(),
            Self::LastInRegion { region } => other.last_player_in(region) == Some(mover),
            Self::Parity { .. } => other.region().len() % 2 == 1,
            Self::Quiet { .. } => other.is_quiet(),
            Self::FewerReplies { rival_replies, .. } => other.replies().len() < rival_replies.len(),
            Self::FlipsFewer { rival_flips, .. } => other.played.flipped.len() < rival_flips.len(),
            Self::Wall { wall } => other.frontier() & wall != wall,
            Self::FewerSafeReplies { rival_replies, .. } => other.safe_replies().len() < rival_replies.len(),
            Self::Frontier { rival_frontier, .. } => other.frontier().len() < rival_frontier.len(),
            Self::BreaksWall { .. } => {
                let left_by = |each: &Choice| frontier(each.after.board(), opponent).len();
                left_by(other) > left_by(rival)
            }
            Self::QuietReply { .. } => {
                let safe = other.safe_replies();
                !other.answers().any(|answer| answer.is_quiet() && safe.contains(answer.square()))
            }
            Self::MoreMoves { rival_moves, .. } => {
                other.answers().all(|answer| answer.safe_replies().len() > rival_moves)
            }
            Self::LastMove => other.last_player_in(other.before.board().empty()) == Some(mover),
        }
    }
}
