//! The null-window search of a player that only wants a good move soon. It trusts the evaluation
//! further than a search to a set depth may, and works out each estimate only once.

use super::Search;
use super::node::Node;
use super::ordering::MoveList;
use super::probcut::spread;
use super::table::{Draft, INFINITY};
use crate::discs::{bit, squares};
use crate::eval::DISC;
use crate::variant::Variant;

/// Up to this depth, a move that looks good enough is searched before the others are ranked.
const EAGER_DEPTH: u8 = 9;
/// Moves ranked after this many must first succeed in a search two moves shallower.
const FULL_DEPTH_MOVES: u32 = 2;

/// The best move of a node so far.
struct Best {
    score: i32,
    square: u8,
}

impl Best {
    #[inline(always)]
    fn offer(&mut self, square: u8, score: i32) {
        if score > self.score {
            *self = Self { score, square };
        }
    }
}

impl Search<'_> {
    /// Whether `node` reaches `beta`, looking `depth` moves ahead. `estimate` is its value as a leaf.
    #[inline(always)]
    fn scout<V: Variant>(&mut self, node: &Node<V>, depth: u8, beta: i32, estimate: i32) -> i32 {
        match depth {
            0 => estimate,
            1 => self.scout_frontier(node, beta, estimate),
            _ => self.scout_interior(node, depth, beta, Some(estimate)),
        }
    }

    fn scout_frontier<V: Variant>(&mut self, node: &Node<V>, beta: i32, estimate: i32) -> i32 {
        let spread = spread(node.empty_count(), 1, 0);
        let (at_least, at_most) = (estimate - spread, estimate + spread * 14 / 10);
        match () {
            () if at_least >= beta => at_least,
            () if at_most < beta => at_most,
            () => self.frontier(node, beta - 1, beta),
        }
    }

    pub(super) fn scout_interior<V: Variant>(
        &mut self,
        node: &Node<V>,
        depth: u8,
        beta: i32,
        estimate: Option<i32>,
    ) -> i32 {
        self.nodes += 1;
        if self.must_stop() {
            return 0;
        }
        let (alpha, draft) = (beta - 1, Draft { depth, caution: self.caution });
        let entry = self.table.get(node.key()).copied();
        if let Some(score) = entry.and_then(|entry| entry.settles(draft, alpha, beta)) {
            return score;
        }
        let estimate = estimate.unwrap_or_else(|| self.leaf(node));
        if let Some(bound) = self.scout_probcut(node, depth, beta, estimate) {
            return bound;
        }
        let mut moves = node.moves();
        if moves == 0 {
            return self.without_move(node, depth, alpha, beta);
        }
        let mut best = Best { score: -INFINITY, square: 0 };
        if let Some(square) = entry.and_then(|entry| entry.best) {
            best.offer(square, -self.value(&node.play(square), depth - 1, -beta, -alpha));
            moves ^= bit(square);
        }
        if best.score < beta {
            self.scout_moves(node, moves, depth, beta, &mut best);
        }
        if best.score >= beta {
            self.killers[node.empty_count() as usize] = best.square;
        }
        if !self.stopped {
            self.table.put(node.key(), draft, (alpha, beta), best.score, best.square);
        }
        best.score
    }

    /// Like [`Search::probcut`], with a margin that also grows with the score, as errors do.
    #[inline(always)]
    fn scout_probcut<V: Variant>(
        &mut self,
        node: &Node<V>,
        depth: u8,
        beta: i32,
        estimate: i32,
    ) -> Option<i32> {
        let shallow = depth / 4 * 2 + depth % 2;
        let margin = (12 * spread(node.empty_count(), depth, shallow) + beta.abs()) / 10;
        let is_high = estimate >= beta;
        let (target, bound) = if is_high { (beta + margin, beta) } else { (beta - margin, beta - 1) };
        let is_worth_a_try = (estimate - beta).abs() >= margin * 3 / 10 && target.abs() < 64 * DISC;
        (is_worth_a_try && (self.scout(node, shallow, target, estimate) >= target) == is_high)
            .then_some(bound)
    }

    /// Tries `moves` until one reaches `beta`.
    #[inline(always)]
    fn scout_moves<V: Variant>(&mut self, node: &Node<V>, moves: u64, depth: u8, beta: i32, best: &mut Best) {
        let empties = node.empty_count();
        let likely =
            if depth <= EAGER_DEPTH { beta + spread(empties - 1, depth - 1, 0) / 2 } else { INFINITY };
        let killer = moves & bit(self.killers[empties as usize]);
        let mut list = MoveList::new();
        let (rest, risky) = (moves ^ killer, node.variant.board().beside_corners);
        for group in [killer, rest & !risky, rest & risky] {
            for square in squares(group) {
                let flips = node.discs.flips(square);
                let child = node.after(square, flips);
                let estimate = self.leaf(&child);
                if -estimate < likely {
                    let promise = self.midgame_promise(&child, depth, beta - 1, Some(estimate));
                    list.push(square, flips, promise, estimate);
                    continue;
                }
                best.offer(square, -self.scout(&child, depth - 1, 1 - beta, estimate));
                if best.score >= beta {
                    return;
                }
            }
        }
        let mut tried = 0;
        while best.score < beta
            && let Some(next) = list.take_best()
        {
            let child = node.after(next.square, next.flips);
            let mut score = beta;
            if tried >= FULL_DEPTH_MOVES && depth >= 4 {
                score = -self.scout(&child, depth - 3, 1 - beta, next.known);
            }
            if score >= beta {
                score = -self.scout(&child, depth - 1, 1 - beta, next.known);
            }
            best.offer(next.square, score);
            tried += 1;
        }
    }
}
