use serde::Serialize;

use super::Reason;
use crate::coach::Quarter;
use crate::rules::{Square, SquareSet};

/// A side of the board, as seen with A1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[deprecated = "only `Nudge` has it"]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// What to think about. It follows from the first [`Reason`] for the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[deprecated = "use `Hint`"]
pub enum Nudge {
    /// There is one legal move.
    OnlyMove,
    /// The game can be won at once.
    Finish,
    /// A corner can be had, now or soon.
    Corners,
    /// A tempting move loses a corner of this edge.
    Edge {
        /// The edge.
        edge: Edge,
        /// Its eight squares.
        squares: SquareSet,
    },
    /// Some discs can be made safe for good.
    SafeDiscs,
    /// The last move in a region is at stake.
    Region {
        /// Its empty squares.
        region: SquareSet,
    },
    /// The moves differ in how many replies they leave.
    Replies,
    /// Nothing simple decides, so this only says where the best move lies.
    Quarter {
        /// The quarter that holds it.
        quarter: Quarter,
    },
}

impl Nudge {
    pub(super) fn toward(best: Square, reason: &Reason) -> Self {
        match *reason {
            Reason::OnlyMove => Self::OnlyMove,
            Reason::WinsAtOnce => Self::Finish,
            Reason::TakesCorner | Reason::WinsCorner { .. } => Self::Corners,
            Reason::KeepsCornerShut { corner, rival } | Reason::SavesCorner { corner, rival, .. } => {
                let edge = Edge::nearest(corner, rival);
                Self::Edge { edge, squares: edge.squares() }
            }
            Reason::StableDiscs { .. } => Self::SafeDiscs,
            Reason::ForcesPass | Reason::FewerReplies { .. } => Self::Replies,
            Reason::LastInRegion { region } => Self::Region { region },
            Reason::GivesUpCorner { .. } | Reason::SearchPrefers => {
                Self::Quarter { quarter: Quarter::of(best) }
            }
        }
    }
}

impl Edge {
    fn squares(self) -> SquareSet {
        let lies_on = |square: &Square| match self {
            Self::Top => square.row() == 0,
            Self::Bottom => square.row() == 7,
            Self::Left => square.column() == 0,
            Self::Right => square.column() == 7,
        };
        Square::all().filter(lies_on).collect()
    }

    /// Of the two edges that meet at `corner`, the one nearer to `square`.
    fn nearest(corner: Square, square: Square) -> Self {
        let along_row = corner.row().abs_diff(square.row()) <= corner.column().abs_diff(square.column());
        match (along_row, corner.row(), corner.column()) {
            (true, 0, _) => Self::Top,
            (true, ..) => Self::Bottom,
            (false, _, 0) => Self::Left,
            (false, ..) => Self::Right,
        }
    }
}
