//! What a search is asked for, and what it gives back.

use super::Clock;
use reversi_rules::Square;

/// How far a search goes. It ends at the first limit it meets, or when the value is proven.
/// With no [`Observer`] stopping it, the same request always gives the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Moves to look ahead, passes not counted. One that reaches the last square gives a proof.
    pub depth: Option<u8>,
    /// Positions to visit. The search may run a few thousand over.
    pub nodes: Option<u64>,
    /// Whether to value every legal move, not only the best.
    pub every_move: bool,
}

impl Limits {
    /// No limit: search until the value is proven.
    pub const EXACT: Self = Self { depth: None, nodes: None, every_move: false };

    /// Look this many moves ahead.
    pub const fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::EXACT }
    }

    /// Visit about this many positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::EXACT }
    }

    /// The same limits, valuing every legal move.
    pub const fn for_every_move(self) -> Self {
        Self { every_move: true, ..self }
    }

    /// Whether the search may cut corners to see further. One with a set depth or a value for every
    /// move is asked for its care.
    pub(super) fn wants_only_a_move(self) -> bool {
        self.depth.is_none() && !self.every_move
    }
}

/// Watches a search. `()` is the observer that does nothing.
pub trait Observer {
    /// The search's time limit, if it has one.
    fn clock(&self) -> Option<&Clock> {
        None
    }

    /// Asked about every thousand positions. By default, whether the clock has run out.
    fn should_stop(&self) -> bool {
        self.clock().is_some_and(Clock::is_up)
    }

    /// Whether so little time is left that making room for a large hash table could use it up.
    fn is_hurried(&self) -> bool {
        self.clock().is_some_and(Clock::is_short)
    }

    /// Told each time the search has finished a deeper pass.
    fn deepened(&self, _analysis: &Analysis) {}
}

impl Observer for () {}

/// A legal move and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveValue {
    /// The move.
    pub square: Square,
    /// The final margin in discs for the player who makes it, with empty squares going to the
    /// winner. An even whole number if the analysis is exact, and otherwise an estimate.
    pub margin: f32,
    /// The play expected, starting with this move. Passes are left out.
    pub line: Vec<Square>,
}

impl MoveValue {
    /// The margin in whole discs.
    pub fn score(&self) -> i32 {
        self.margin.round() as i32
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The best move alone, or with [`Limits::every_move`] all legal moves, best first.
    pub moves: Vec<MoveValue>,
    /// Whether the values are proven.
    pub exact: bool,
    /// How many moves ahead the search looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
}

impl Analysis {
    /// The best move.
    pub fn best(&self) -> &MoveValue {
        &self.moves[0]
    }
}
