//! The last few empty squares with passes and a shared bowl, where most nodes of a solve are.

use super::Search;
use crate::discs::{Discs, spread};
use crate::flips::last_flip_count;
use crate::variant::Variant;

/// The squares around each square. A move needs an opponent's disc on one of them.
static NEIGHBORS: [u64; 64] = {
    let mut neighbors = [0; 64];
    let mut square = 0;
    while square < 64 {
        neighbors[square] = spread(1 << square) ^ (1 << square);
        square += 1;
    }
    neighbors
};

/// The mover's margin with one square left. At or below `alpha` it may be an upper bound.
#[inline(always)]
fn last_square(discs: Discs, area: i32, square: u8, alpha: i32) -> i32 {
    let lead = 2 * discs.mover.count_ones() as i32 + 1 - area;
    let flips = last_flip_count(discs.mover, square);
    if flips > 0 {
        return lead + 1 + 2 * flips;
    }
    let if_nobody_moves = lead + lead.signum();
    if if_nobody_moves <= alpha {
        return if_nobody_moves;
    }
    match last_flip_count(discs.opponent, square) {
        0 => if_nobody_moves,
        flips => lead - 1 - 2 * flips,
    }
}

impl Search<'_> {
    /// Like [`Search::solve`], for the first `N` of `empties` (two to four), tried in that order.
    #[inline(always)]
    pub(super) fn solve_last<const N: usize, V: Variant>(
        &mut self,
        discs: Discs,
        variant: V,
        empties: [u8; 4],
        alpha: i32,
    ) -> i32 {
        match self.best_of_last::<N, V>(discs, variant, empties, alpha) {
            Some(score) => score,
            None => self.pass_in_last::<N, V>(discs, variant, empties, alpha),
        }
    }

    #[inline(never)]
    fn pass_in_last<const N: usize, V: Variant>(
        &mut self,
        discs: Discs,
        variant: V,
        empties: [u8; 4],
        alpha: i32,
    ) -> i32 {
        let reply = self.best_of_last::<N, V>(discs.swapped(), variant, empties, -alpha - 1);
        reply.map_or_else(|| discs.final_margin(variant.board().area), |score| -score)
    }

    #[inline(always)]
    fn best_of_last<const N: usize, V: Variant>(
        &mut self,
        discs: Discs,
        variant: V,
        empties: [u8; 4],
        alpha: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        let [a, b, c, d] = empties;
        let mut best = i32::MIN;
        // Written out square by square, which keeps them in registers.
        let _ = self.try_last::<N, V>(discs, variant, a, [b, c, d, 0], alpha, &mut best)
            || self.try_last::<N, V>(discs, variant, b, [a, c, d, 0], alpha, &mut best)
            || (N > 2 && self.try_last::<N, V>(discs, variant, c, [a, b, d, 0], alpha, &mut best))
            || (N > 3 && self.try_last::<N, V>(discs, variant, d, [a, b, c, 0], alpha, &mut best));
        (best != i32::MIN).then_some(best)
    }

    /// Raises `best` to what `square` scores, if it is a legal move, and says whether that is enough.
    #[inline(always)]
    fn try_last<const N: usize, V: Variant>(
        &mut self,
        discs: Discs,
        variant: V,
        square: u8,
        rest: [u8; 4],
        alpha: i32,
        best: &mut i32,
    ) -> bool {
        if NEIGHBORS[usize::from(square & 63)] & discs.opponent == 0 {
            return false;
        }
        let flips = discs.flips(square);
        if flips == 0 {
            return false;
        }
        let after = discs.after(square, flips);
        *best = (*best).max(-match N {
            4 => self.solve_three(after, variant, rest, -alpha - 1),
            3 => self.solve_last::<2, V>(after, variant, rest, -alpha - 1),
            _ => {
                self.nodes += 1;
                last_square(after, variant.board().area, rest[0], -alpha - 1)
            }
        });
        *best > alpha
    }

    #[inline(never)]
    fn solve_three<V: Variant>(&mut self, discs: Discs, variant: V, empties: [u8; 4], alpha: i32) -> i32 {
        // A square alone in its quadrant goes first.
        let [a, b, c, _] = empties;
        let share_quadrant = |one: u8, other: u8| (one ^ other) & 0o44 == 0;
        let empties = match () {
            () if share_quadrant(a, b) => [c, a, b, 0],
            () if share_quadrant(a, c) => [b, a, c, 0],
            () => empties,
        };
        self.solve_last::<3, V>(discs, variant, empties, alpha)
    }
}
