//! The endgame solver. Scores are whole discs, and every window is a null window.

use super::Search;
use super::node::Node;
use super::ordering::{Favorites, MoveList, quick_promise};
use super::probcut::Caution;
use super::table::{Draft, Key};
use crate::board::Board;
use crate::discs::{Discs, QUADRANT, bit, lone, squares};
use crate::eval::DISC;
use crate::variant::Variant;
use reversi_facts::stable_discs;

/// From this many empty squares up, the evaluation orders the moves.
const EVALUATED_EMPTIES: u32 = 13;
/// From this many empty squares up, moves are sorted and positions hashed.
const SORTED_EMPTIES: u32 = 7;
const BELOW_ANY_MARGIN: i32 = -65;

/// The quadrants with an odd number of empty squares, where the mover can hope to move last.
#[inline(always)]
fn odd_quadrants(empties: u64) -> u64 {
    let mut parity = empties ^ (empties >> 1);
    parity ^= parity >> 2;
    parity ^= parity >> 8;
    parity ^= parity >> 16;
    (parity & 0x11_0000_0011).wrapping_mul(QUADRANT)
}

/// An upper bound at or below `alpha`, if the opponent's stable discs give one.
#[inline(always)]
fn stability_bound(board: &Board, discs: Discs, alpha: i32) -> Option<i32> {
    let bound = |lost: u64| board.area - 2 * lost.count_ones() as i32;
    let empties = discs.empties() & board.squares;
    if alpha < 2 * empties.count_ones() as i32 - 12 || bound(discs.opponent) > alpha {
        return None;
    }
    // A ring of one's own discs is as good a shelter as the rim.
    let stable = stable_discs(discs.opponent | !board.squares, empties) & board.squares;
    Some(bound(stable)).filter(|&bound| bound <= alpha)
}

impl Search<'_> {
    /// The final margin of `node`, found by null windows that close in on it from `guess`.
    pub fn margin<V: Variant>(&mut self, node: &Node<V>, guess: i32) -> i32 {
        let (mut lower, mut upper, mut score) = (-64, 64, guess & !1);
        while lower < upper && !self.stopped {
            let target = score.clamp(lower + 2, upper);
            score = self.solve(node, target - 1);
            if score >= target { lower = score } else { upper = score }
        }
        score
    }

    /// Whether the final margin is above `alpha`: a score above it is a lower bound, and any other
    /// an upper bound.
    pub fn solve<V: Variant>(&mut self, node: &Node<V>, alpha: i32) -> i32 {
        if !(-64..64).contains(&alpha) {
            return alpha.clamp(-64, 64);
        }
        let empties = node.empty_count();
        if empties < EVALUATED_EMPTIES {
            return self.solve_small(node.discs, node.variant, node.moves(), alpha);
        }
        self.nodes += 1;
        if self.must_stop() {
            return 0;
        }
        let mut moves = node.moves();
        if moves == 0 {
            return node.pass().map_or(node.final_margin(), |passed| -self.solve(&passed, -alpha - 1));
        }
        let draft = Draft { depth: empties as u8, caution: self.caution };
        let window = (alpha * DISC, (alpha + 1) * DISC);
        let entry = self.table.get(node.key()).copied();
        if let Some(score) = entry.and_then(|entry| entry.settles(draft, window.0, window.1)) {
            return score / DISC;
        }
        if let Some(bound) = stability_bound(node.variant.board(), node.discs, alpha) {
            return bound;
        }
        if let Some((square, score)) = self.known_success(node, moves, draft, window) {
            self.table.put(node.key(), draft, window, score, square);
            return score / DISC;
        }
        // Margins are even, so the line between success and failure is the odd number there.
        let divide = alpha | 1;
        if let Some(bound) = self.probcut(node, empties as u8, divide * DISC) {
            return if bound >= divide * DISC { divide + 1 } else { divide - 1 };
        }

        let (mut best, mut best_square) = (BELOW_ANY_MARGIN, 0);
        if let Some(square) = entry.and_then(|entry| entry.best) {
            (best, best_square) = (-self.solve(&node.play(square), -alpha - 1), square);
            moves ^= bit(square);
        }
        if best <= alpha {
            let mut list = MoveList::new();
            self.rank_endgame(&mut list, node, moves, alpha);
            while best <= alpha
                && let Some(next) = list.take_best()
            {
                let score = -self.solve(&node.after(next.square, next.flips), -alpha - 1);
                if score > best {
                    (best, best_square) = (score, next.square);
                }
            }
        }
        if !self.stopped {
            self.table.put(node.key(), draft, window, best * DISC, best_square);
        }
        best
    }

    /// A move that the table already shows to reach the top of the window, and its score.
    fn known_success<V: Variant>(
        &self,
        node: &Node<V>,
        moves: u64,
        draft: Draft,
        (alpha, beta): (i32, i32),
    ) -> Option<(u8, i32)> {
        let (tag, draft) = (node.variant.after_move().tag(), Draft { depth: draft.depth - 1, ..draft });
        squares(moves).find_map(|square| {
            let discs = node.discs.after(square, node.discs.flips(square));
            let score = -self.table.get(Key { discs, tag })?.settles(draft, -beta, -alpha)?;
            (score >= beta).then_some((square, score))
        })
    }

    #[inline(always)]
    fn solve_small<V: Variant>(&mut self, discs: Discs, variant: V, moves: u64, alpha: i32) -> i32 {
        if variant.empty_count(discs) >= SORTED_EMPTIES {
            self.solve_sorted(discs, variant, moves, alpha)
        } else {
            self.solve_by_parity(discs, variant, moves, alpha)
        }
    }

    #[inline(never)]
    fn solve_after_pass<V: Variant>(&mut self, discs: Discs, variant: V, alpha: i32) -> i32 {
        let (swapped, passed) = (discs.swapped(), variant.after_pass());
        match passed.moves(swapped) {
            moves if moves != 0 && variant.allows_pass() => {
                -self.solve_small(swapped, passed, moves, -alpha - 1)
            }
            _ => discs.final_margin(variant.board().area),
        }
    }

    fn solve_sorted<V: Variant>(&mut self, discs: Discs, variant: V, moves: u64, alpha: i32) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return self.solve_after_pass(discs, variant, alpha);
        }
        if let Some(bound) = stability_bound(variant.board(), discs, alpha) {
            return bound;
        }
        let key = Key { discs, tag: variant.tag() };
        let draft = Draft { depth: variant.empty_count(discs) as u8, caution: Caution::FULL };
        let window = (alpha * DISC, (alpha + 1) * DISC);
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| entry.settles(draft, window.0, window.1)) {
            return score / DISC;
        }
        let favorites = Favorites {
            hashed: entry.and_then(|entry| entry.best).map_or(0, bit),
            odd: odd_quadrants(variant.empties(discs)),
            lone: lone(variant.empties(discs)),
        };
        let mut list = MoveList::new();
        for square in squares(moves) {
            let flips = discs.flips(square);
            let after = discs.after(square, flips);
            let replies = variant.after_move().moves(after);
            list.push(
                square,
                flips,
                quick_promise(variant.board(), after, replies, square, &favorites),
                replies,
            );
        }
        let (mut best, mut best_square) = (BELOW_ANY_MARGIN, 0);
        while best <= alpha
            && let Some(next) = list.take_best()
        {
            let (after, variant) = (discs.after(next.square, next.flips), variant.after_move());
            let score = -self.solve_small(after, variant, next.known, -alpha - 1);
            if score > best {
                (best, best_square) = (score, next.square);
            }
        }
        self.table.put(key, draft, window, best * DISC, best_square);
        best
    }

    fn solve_by_parity<V: Variant>(&mut self, discs: Discs, variant: V, moves: u64, alpha: i32) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return self.solve_after_pass(discs, variant, alpha);
        }
        if let Some(bound) = stability_bound(variant.board(), discs, alpha) {
            return bound;
        }
        let odd = odd_quadrants(variant.empties(discs));
        let four_follow = variant.allows_pass() && !variant.has_supply() && variant.empty_count(discs) == 5;
        let mut best = BELOW_ANY_MARGIN;
        let safe = variant.board().corners | lone(variant.empties(discs));
        for group in [safe & odd, safe & !odd, !safe & odd, !safe & !odd] {
            for square in squares(moves & group) {
                let (after, variant) = (discs.after(square, discs.flips(square)), variant.after_move());
                best = best.max(-if four_follow {
                    self.solve_four(after, variant, -alpha - 1)
                } else {
                    self.solve_by_parity(after, variant, variant.moves(after), -alpha - 1)
                });
                if best > alpha {
                    return best;
                }
            }
        }
        best
    }

    #[inline(never)]
    fn solve_four<V: Variant>(&mut self, discs: Discs, variant: V, alpha: i32) -> i32 {
        if let Some(bound) = stability_bound(variant.board(), discs, alpha) {
            return bound;
        }
        let odd = odd_quadrants(variant.empties(discs));
        let (mut first, mut second) = (variant.empties(discs) & odd, variant.empties(discs) & !odd);
        let empties = std::array::from_fn(|_| {
            let square = if first != 0 { first } else { second }.trailing_zeros() as u8;
            first &= !bit(square);
            second &= !bit(square);
            square
        });
        self.solve_last::<4, V>(discs, variant, empties, alpha)
    }
}
