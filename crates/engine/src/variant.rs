//! The house rules as the search sees them.
//!
//! The search is compiled twice: for [`Usual`], which is empty and so costs nothing, and for
//! [`House`], which covers every other game, those on the small board too.

use crate::board::{Board, FULL, SMALL};
use crate::discs::{CENTER, Discs};

/// What the house rules change about a position, carried down the tree beside its discs.
pub trait Variant: Copy {
    /// Whether the discs alone say everything about a position.
    const IS_USUAL: bool;
    fn is_small(self) -> bool;
    /// The mover's legal moves.
    fn moves(self, discs: Discs) -> u64;
    /// Whether a player with no move passes, where otherwise the game ends.
    fn allows_pass(self) -> bool;
    /// Whether a player can run out of discs.
    fn has_supply(self) -> bool;
    fn after_move(self) -> Self;
    fn after_pass(self) -> Self;
    /// Tells apart positions of one search that have the same discs.
    fn tag(self) -> u8;

    #[inline(always)]
    fn board(self) -> &'static Board {
        if self.is_small() { &SMALL } else { &FULL }
    }

    #[inline(always)]
    fn empties(self, discs: Discs) -> u64 {
        discs.empties() & self.board().squares
    }

    #[inline(always)]
    fn empty_count(self, discs: Discs) -> u32 {
        self.empties(discs).count_ones()
    }

    /// For a mover with no move: whether the opponent plays on.
    #[inline(always)]
    fn goes_on(self, discs: Discs) -> bool {
        self.allows_pass() && self.after_pass().moves(discs.swapped()) != 0
    }
}

/// The full board with a filled center, one shared bowl of discs, and passes.
#[derive(Clone, Copy, Debug)]
pub struct Usual;

impl Variant for Usual {
    const IS_USUAL: bool = true;

    #[inline(always)]
    fn is_small(self) -> bool {
        false
    }

    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        discs.moves()
    }

    fn allows_pass(self) -> bool {
        true
    }

    fn has_supply(self) -> bool {
        false
    }

    fn after_move(self) -> Self {
        self
    }

    fn after_pass(self) -> Self {
        self
    }

    fn tag(self) -> u8 {
        0
    }
}

/// Any house rules, the free opening included.
#[derive(Clone, Copy, Debug)]
pub struct House {
    /// Discs that the mover and the opponent may still place. `None` is the shared bowl.
    pub supply: Option<[u8; 2]>,
    pub allows_pass: bool,
    pub is_small: bool,
}

impl Variant for House {
    const IS_USUAL: bool = false;

    #[inline(always)]
    fn is_small(self) -> bool {
        self.is_small
    }

    #[inline]
    fn moves(self, discs: Discs) -> u64 {
        // Three center squares never stand in line, so an opening move flips nothing by itself.
        match (self.supply, discs.empties() & CENTER) {
            (Some([0, _]), _) => 0,
            (_, 0) => discs.moves() & self.board().squares,
            (_, open_center) => open_center,
        }
    }

    fn allows_pass(self) -> bool {
        self.allows_pass
    }

    fn has_supply(self) -> bool {
        self.supply.is_some()
    }

    fn after_move(self) -> Self {
        Self { supply: self.supply.map(|[mover, opponent]| [opponent, mover - 1]), ..self }
    }

    fn after_pass(self) -> Self {
        Self { supply: self.supply.map(|[mover, opponent]| [opponent, mover]), ..self }
    }

    fn tag(self) -> u8 {
        // The opponent's supply follows from this and the number of discs on the board.
        self.supply.map_or(0, |[mover, _]| mover)
    }
}
