//! Principal variation search to a fixed depth. Scores are in units of [`DISC`].

use super::Search;
use super::node::Node;
use super::ordering::MoveList;
use super::probcut::Caution;
use super::table::{Draft, INFINITY};
use crate::board::Board;
use crate::discs::{bit, squares};
use crate::eval::DISC;
use crate::variant::Variant;

impl Search<'_> {
    /// The value of `node`, looking `depth` moves ahead. A pass is not counted as a move.
    /// A score outside the window from `alpha` to `beta` is only a bound.
    #[inline(always)]
    pub fn value<V: Variant>(&mut self, node: &Node<V>, depth: u8, alpha: i32, beta: i32) -> i32 {
        match depth {
            0 => self.leaf(node),
            1 => self.frontier(node, alpha, beta),
            _ => self.interior(node, depth, alpha, beta),
        }
    }

    #[inline(never)]
    pub(super) fn leaf<V: Variant>(&mut self, node: &Node<V>) -> i32 {
        self.nodes += 1;
        match node.moves() {
            0 => self.without_move(node, 0, -INFINITY, INFINITY),
            moves => node.estimate(self.evaluator, moves),
        }
    }

    #[cold]
    pub(super) fn without_move<V: Variant>(
        &mut self,
        node: &Node<V>,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        match node.pass() {
            Some(passed) => -self.value(&passed, depth, -beta, -alpha),
            None => node.final_margin() * DISC,
        }
    }

    /// One move from the leaves, where sorting and hashing cost more than they save.
    pub(super) fn frontier<V: Variant>(&mut self, node: &Node<V>, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let moves = node.moves();
        if moves == 0 {
            return self.without_move(node, 1, alpha, beta);
        }
        let ply = node.empty_count() as usize;
        let killer = moves & bit(self.killers[ply]);
        let rest = moves ^ killer;
        let mut best = -INFINITY;
        let &Board { corners, beside_corners, .. } = node.variant.board();
        for group in [killer, rest & corners, rest & !(corners | beside_corners), rest & beside_corners] {
            for square in squares(group) {
                best = best.max(-self.leaf(&node.play(square)));
                if best >= beta {
                    self.killers[ply] = square;
                    return best;
                }
            }
        }
        best
    }

    fn interior<V: Variant>(&mut self, node: &Node<V>, depth: u8, alpha: i32, beta: i32) -> i32 {
        if self.is_bold && beta - alpha == 1 && self.caution != Caution::FULL {
            return self.scout_interior(node, depth, beta, None);
        }
        self.nodes += 1;
        if self.must_stop() {
            return 0;
        }
        let mut moves = node.moves();
        if moves == 0 {
            return self.without_move(node, depth, alpha, beta);
        }
        let draft = Draft { depth, caution: self.caution };
        let entry = self.table.get(node.key()).copied();
        if beta - alpha == 1 {
            let known = entry.and_then(|entry| entry.settles(draft, alpha, beta));
            if let Some(score) = known.or_else(|| self.probcut(node, depth, beta)) {
                return score;
            }
        }

        let (mut best, mut best_square) = (-INFINITY, 0);
        // The hash move often settles the node, which saves sorting the others.
        if let Some(square) = entry.and_then(|entry| entry.best) {
            (best, best_square) = (-self.value(&node.play(square), depth - 1, -beta, -alpha), square);
            moves ^= bit(square);
        }
        if best < beta {
            let mut list = MoveList::new();
            self.rank_midgame(&mut list, node, moves, depth, alpha);
            while best < beta
                && let Some(next) = list.take_best()
            {
                let child = node.after(next.square, next.flips);
                let score = self.value_of_move(&child, depth, alpha.max(best), beta, best == -INFINITY);
                if score > best {
                    (best, best_square) = (score, next.square);
                }
            }
        }
        if !self.stopped {
            self.table.put(node.key(), draft, (alpha, beta), best, best_square);
        }
        best
    }

    /// The value of the move that led to `child`. All but the first are expected to be worse, and
    /// get the full window only once a null window shows otherwise.
    #[inline(always)]
    pub fn value_of_move<V: Variant>(
        &mut self,
        child: &Node<V>,
        depth: u8,
        alpha: i32,
        beta: i32,
        is_first: bool,
    ) -> i32 {
        if !is_first && beta - alpha > 1 && depth > 2 {
            let score = -self.value(child, depth - 1, -alpha - 1, -alpha);
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.value(child, depth - 1, -beta, -alpha)
    }
}
