//! A position in the search tree.

use super::table::Key;
use crate::discs::Discs;
use crate::eval::Evaluator;
use crate::eval::patterns::Patterns;
use crate::variant::Variant;

/// The discs, what the house rules add to them, and the evaluation's running indices.
#[derive(Clone, Copy)]
pub struct Node<V> {
    pub discs: Discs,
    pub variant: V,
    /// Kept up only on the full board.
    pub patterns: Patterns,
}

impl<V: Variant> Node<V> {
    pub fn new(discs: Discs, variant: V) -> Self {
        Self { discs, variant, patterns: Patterns::of(discs) }
    }

    #[inline(always)]
    pub fn moves(&self) -> u64 {
        self.variant.moves(self.discs)
    }

    #[inline(always)]
    pub fn empty_count(&self) -> u32 {
        self.variant.empty_count(self.discs)
    }

    pub fn final_margin(&self) -> i32 {
        self.discs.final_margin(self.variant.board().area)
    }

    /// What `evaluator`, which must be this board's, makes of it. `moves` are the mover's.
    #[inline(always)]
    pub fn estimate(&self, evaluator: &Evaluator, moves: u64) -> i32 {
        match self.variant.is_small() {
            true => evaluator.estimate_small(self.discs, moves),
            false => evaluator.estimate(self.discs, &self.patterns, moves),
        }
    }

    #[inline(always)]
    pub fn key(&self) -> Key {
        Key { discs: self.discs, tag: self.variant.tag() }
    }

    #[inline(always)]
    pub fn play(&self, square: u8) -> Self {
        self.after(square, self.discs.flips(square))
    }

    #[inline(always)]
    pub fn after(&self, square: u8, flips: u64) -> Self {
        Self {
            discs: self.discs.after(square, flips),
            variant: self.variant.after_move(),
            patterns: if self.variant.is_small() {
                self.patterns
            } else {
                self.patterns.after(square, flips)
            },
        }
    }

    /// For a mover with no move: the position after the pass, or `None` if the game is over.
    pub fn pass(&self) -> Option<Self> {
        self.variant.goes_on(self.discs).then(|| Self {
            discs: self.discs.swapped(),
            variant: self.variant.after_pass(),
            patterns: self.patterns.swapped(),
        })
    }
}
