//! Move ordering: which move to try first.

use arrayvec::ArrayVec;

use super::Search;
use super::node::Node;
use super::table::INFINITY;
use crate::board::Board;
use crate::discs::{Discs, spread, squares};
use crate::eval::DISC;
use crate::variant::Variant;

#[derive(Clone, Copy)]
pub struct Move<Known> {
    pub flips: u64,
    promise: i32,
    pub square: u8,
    /// What ranking it found out about the position after it, which the search then needs too.
    pub known: Known,
}

/// Moves that are sorted only as far as they are used: most nodes need just the first.
pub struct MoveList<Known = ()>(ArrayVec<Move<Known>, 60>);

impl MoveList {
    #[inline(always)]
    fn fill(&mut self, discs: Discs, moves: u64, mut promise: impl FnMut(u8, u64) -> i32) {
        for square in squares(moves) {
            let flips = discs.flips(square);
            self.push(square, flips, promise(square, flips), ());
        }
    }
}

impl<Known> MoveList<Known> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    pub fn push(&mut self, square: u8, flips: u64, promise: i32, known: Known) {
        self.0.push(Move { flips, promise, square, known });
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Move<Known>> {
        // With the index in the low bits, finding the best needs no branch.
        let keys = self.0.iter().zip(0..).map(|(next, index)| (next.promise << 6) | index);
        Some(self.0.swap_remove((keys.max()? & 63) as usize))
    }
}

/// How many replies there are, with corners counted twice.
#[inline(always)]
fn weighted_replies(board: &Board, replies: u64) -> i32 {
    (replies.count_ones() + (replies & board.corners).count_ones()) as i32
}

/// The empty squares beside the discs of the player who has just moved, where replies may open up.
#[inline(always)]
fn openings(board: &Board, after: Discs) -> i32 {
    (spread(after.opponent) & after.empties() & board.squares).count_ones() as i32
}

/// Squares to try early near the end.
pub struct Favorites {
    /// The move that succeeded last time.
    pub hashed: u64,
    /// Where the mover can hope to move last: odd quadrants, and squares with no empty neighbor.
    pub odd: u64,
    pub lone: u64,
}

/// The promise of a move near the end, without the evaluation: few replies make a small tree.
#[inline(always)]
pub fn quick_promise(board: &Board, after: Discs, replies: u64, square: u8, favorites: &Favorites) -> i32 {
    let is_in = |set: u64| (set >> square) as i32 & 1;
    let favor = 1000 * is_in(favorites.hashed) + 4 * is_in(favorites.odd) + 4 * is_in(favorites.lone);
    i32::from(board.worth[usize::from(square & 63)]) + favor
        - 2 * openings(board, after)
        - 12 * weighted_replies(board, replies)
}

impl Search<'_> {
    /// The promise of the move to `child`, by a shallow search that need not tell apart those far
    /// below `alpha`. `estimate` is the child's value as a leaf, where that is known.
    #[inline(always)]
    pub(super) fn midgame_promise<V: Variant>(
        &mut self,
        child: &Node<V>,
        depth: u8,
        alpha: i32,
        estimate: Option<i32>,
    ) -> i32 {
        match (depth.saturating_sub(7) / 3, estimate) {
            (0, Some(estimate)) => -estimate,
            (look_ahead, _) => -self.value(child, look_ahead, -INFINITY, 8 * DISC - alpha.max(-64 * DISC)),
        }
    }

    pub(super) fn rank_midgame<V: Variant>(
        &mut self,
        list: &mut MoveList,
        node: &Node<V>,
        moves: u64,
        depth: u8,
        alpha: i32,
    ) {
        list.fill(node.discs, moves, |square, flips| {
            self.midgame_promise(&node.after(square, flips), depth, alpha, None)
        });
    }

    /// The same for a solve, where a move that leaves few replies is also cheaper to prove.
    pub(super) fn rank_endgame<V: Variant>(
        &mut self,
        list: &mut MoveList,
        node: &Node<V>,
        moves: u64,
        alpha: i32,
    ) {
        let look_ahead = (node.empty_count() as u8).saturating_sub(16) / 3;
        let board = node.variant.board();
        list.fill(node.discs, moves, |square, flips| {
            let child = node.after(square, flips);
            let value = -self.value(&child, look_ahead, -INFINITY, (8 - alpha) * DISC);
            value
                - (11 * weighted_replies(board, child.moves()) + 3 * openings(board, child.discs))
                    * (DISC / 4)
        });
    }
}
