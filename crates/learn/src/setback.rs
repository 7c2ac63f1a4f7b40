//! What a wrong try would allow.

use serde::Serialize;

use super::{endgame, ideas::picks};
use reversi_facts::{Choice, Idea};
use reversi_rules::{ByPlayer, Square, SquareSet};

/// Each is a checked fact that holds of the try and not of the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Setback {
    /// With best play from here the game is lost or drawn.
    DoesNotWin {
        reply: Option<Square>,
        count: ByPlayer<u8>,
    },
    /// The other player can end the game at once, and win.
    LosesAtOnce {
        reply: Square,
    },
    OpensCorner {
        reply: Square,
    },
    BesideCorner {
        corner: Square,
    },
    AllowsWedge {
        reply: Square,
    },
    /// It flips more discs than it has to.
    Grabs {
        flipped: u8,
    },
    /// These turned discs touch an empty square.
    Loud {
        discs: SquareSet,
    },
    MoreReplies {
        replies: u8,
        instead_of: u8,
    },
    /// It leaves a corner untaken.
    MissesCorner,
    MissesWedge,
    /// Of the discs that it places or turns, these can still be flipped, as far as can be seen.
    FewerStable {
        discs: SquareSet,
    },
    /// Nothing simple shows, but the search values it clearly lower.
    Weaker,
}

impl Setback {
    /// In an ending, by perfect play.
    pub fn in_ending(tried: &Choice) -> Self {
        let line = endgame::line(&tried.before, tried.square());
        let end =
            line.iter().fold(tried.before, |position, &square| position.after(square).unwrap_or(position));
        let reply = line.get(1).copied().filter(|&square| tried.replies().contains(square));
        Self::DoesNotWin { reply, count: end.board().count() }
    }

    /// The plainest fault of `tried`. After a lost corner, one that belongs to `theme` comes first.
    pub fn beside(tried: &Choice, answer: &Choice, theme: Option<Idea>) -> Self {
        const PLAINEST_FIRST: [Idea; 7] = [
            Idea::Corners,
            Idea::BesideCorners,
            Idea::Edges,
            Idea::Mobility,
            Idea::QuietMoves,
            Idea::StableDiscs,
            Idea::Grabbing,
        ];
        let at_once = tried.losing_reply().map(|reply| Self::LosesAtOnce { reply });
        let mut ideas = [Idea::Replies].into_iter().chain(theme).chain(PLAINEST_FIRST);
        at_once.or_else(|| ideas.find_map(|idea| Self::under(idea, tried, answer))).unwrap_or(Self::Weaker)
    }

    fn under(idea: Idea, tried: &Choice, answer: &Choice) -> Option<Self> {
        let picked = picks(idea, &tried.before);
        let misses_it = picked.contains(answer.square()) && !picked.contains(tried.square());
        let (replies, instead_of) = (tried.replies().len(), answer.replies().len());
        match idea {
            Idea::Replies => (tried.open_corners() & !answer.open_corners())
                .first()
                .map(|reply| Self::OpensCorner { reply }),
            Idea::Edges if !misses_it => (tried.wedges_allowed() & !answer.wedges_allowed())
                .first()
                .map(|reply| Self::AllowsWedge { reply }),
            Idea::Mobility => {
                (misses_it || replies >= instead_of + 2).then_some(Self::MoreReplies { replies, instead_of })
            }
            Idea::Grabbing => {
                let flipped = tried.played.flipped.len();
                let grabs = !picked.is_empty() && flipped > answer.played.flipped.len();
                grabs.then_some(Self::Grabs { flipped })
            }
            _ if !misses_it => None,
            Idea::Corners => Some(Self::MissesCorner),
            Idea::BesideCorners => {
                tried.x_square().or(tried.c_square()).map(|corner| Self::BesideCorner { corner })
            }
            Idea::StableDiscs => Some(Self::FewerStable { discs: tried.gains() & !tried.stable_gains() }),
            Idea::QuietMoves => Some(Self::Loud { discs: tried.outside_flips() }),
            Idea::Edges => Some(Self::MissesWedge),
            Idea::Parity | Idea::Counting => None,
        }
    }

    /// The other player's answer, to be played on the board.
    pub fn reply(&self) -> Option<Square> {
        match *self {
            Self::DoesNotWin { reply, .. } => reply,
            Self::LosesAtOnce { reply } | Self::OpensCorner { reply } | Self::AllowsWedge { reply } => {
                Some(reply)
            }
            _ => None,
        }
    }

    /// The squares to point at. With none, and no reply, the board shows every reply instead.
    pub fn marks(&self) -> SquareSet {
        match *self {
            Self::BesideCorner { corner } => corner.into(),
            Self::Loud { discs } | Self::FewerStable { discs } => discs,
            _ => SquareSet::EMPTY,
        }
    }
}
