//! The kinds of reason why one move is better than another.

use serde::Serialize;

use super::Idea;
use reversi_rules::{Square, SquareSet};

/// A true fact that favors a move over a rival. Some are named for the rival's fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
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
    /// The rival lies along an edge beside the empty `corner`, with none of the mover's discs next to it there.
    CSquare { corner: Square },
    /// The move is in a `region` where the expected play gives the mover the last move too.
    LastInRegion { region: SquareSet },
    /// The move is in the odd `region`, and the rival in the `even` one, where it can be answered.
    Parity { region: SquareSet, even: SquareSet },
    /// The rival uses up a safe square that only the mover can play, and the move keeps it for later.
    SpareMove,
    /// The move turns only inner discs, and the rival turns `outside` ones.
    Quiet { outside: SquareSet },
    /// The move leaves `replies`, and the rival more.
    FewerReplies { replies: SquareSet, rival_replies: SquareSet },
    /// Early in the game, the move turns `flips`, and the rival more.
    FlipsFewer { flips: SquareSet, rival_flips: SquareSet },
    /// The rival builds a `wall` of the mover's discs.
    Wall { wall: SquareSet },
    /// The move leaves fewer `replies` that risk no corner.
    FewerSafeReplies { replies: SquareSet, rival_replies: SquareSet },
    /// The move leaves the mover's `frontier` smaller than the rival does.
    Frontier { frontier: SquareSet, rival_frontier: SquareSet },
    /// The rival breaks into the other player's frontier at `discs`, and the move leaves more of it.
    BreaksWall { discs: SquareSet },
    /// The rival leaves a quiet and safe `reply`, and the move leaves none.
    QuietReply { reply: Square },
    /// Whatever the reply, the mover is left this many `moves` that risk no corner. The rival promises fewer.
    MoreMoves { moves: u8, rival_moves: u8 },
    /// The expected play gives the mover the last move of the game, and after the rival it does not.
    LastMove,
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
            Self::Quiet { .. } | Self::Wall { .. } | Self::Frontier { .. } | Self::BreaksWall { .. } => {
                Idea::QuietMoves
            }
            Self::ForcesPass
            | Self::SpareMove
            | Self::FewerReplies { .. }
            | Self::FewerSafeReplies { .. }
            | Self::QuietReply { .. }
            | Self::MoreMoves { .. } => Idea::Mobility,
            Self::Wedge | Self::AllowsWedge { .. } => Idea::Edges,
            Self::LastInRegion { .. } | Self::Parity { .. } | Self::LastMove => Idea::Parity,
            Self::WinsAtOnce => Idea::Counting,
        }
    }
}
