//! Iterative deepening: one pass after another over the moves at the root.

use super::Search;
use super::node::Node;
use super::probcut::Caution;
use super::table::INFINITY;
use crate::discs::squares;
use crate::eval::DISC;
use crate::variant::Variant;

/// Solving takes over from deepening this many moves before the end.
const SOLVE_AHEAD: u8 = 12;
/// Smaller endgames are solved at once, with no selective pass first.
const SELECTIVE_EMPTIES: u8 = 19;
/// How far the first window reaches to each side of the last pass's score.
const ASPIRATION: i32 = 2 * DISC;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Depth(u8),
    Solve(Caution),
}

impl Pass {
    pub const EXACT: Self = Self::Solve(Caution::FULL);

    /// The passes for a position with this many empty squares, going no deeper than `limit`.
    /// A bold search goes two moves deeper with each.
    pub fn schedule(empties: u8, limit: u8, is_bold: bool) -> Vec<Self> {
        if limit < empties {
            return (1..=limit.max(1)).map(Self::Depth).collect();
        }
        let depths = (1..=empties.saturating_sub(SOLVE_AHEAD).max(1))
            .step_by(1 + usize::from(is_bold))
            .map(Self::Depth);
        let selective = Caution::ENDGAME.into_iter().filter(|_| empties >= SELECTIVE_EMPTIES);
        depths.chain(selective.map(Self::Solve)).chain([Self::EXACT]).collect()
    }
}

/// A legal move with its latest score, in units of [`DISC`].
#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub square: u8,
    pub score: i32,
}

impl Search<'_> {
    /// Scores every move and sorts them, best first. Gives `false`, and changes nothing, if the
    /// search is stopped on the way.
    pub fn value_all<V: Variant>(&mut self, root: &Node<V>, moves: &mut [RootMove], pass: Pass) -> bool {
        let mut valued: Vec<RootMove> = Vec::new();
        for &next in moves.iter() {
            let score = self.value_in_full(root, next, pass);
            valued.insert(valued.partition_point(|other| other.score >= score), RootMove { score, ..next });
        }
        if !self.stopped {
            moves.copy_from_slice(&valued);
        }
        !self.stopped
    }

    /// Brings the best move to the front, with its score. A pass that is stopped leaves the best
    /// of the moves it finished there, and gives `false` if it finished none.
    pub fn find_best<V: Variant>(&mut self, root: &Node<V>, moves: &mut [RootMove], pass: Pass) -> bool {
        let first = self.value_in_full(root, moves[0], pass);
        if self.stopped {
            return false;
        }
        (moves[0].score, self.nodes_at_first_move) = (first, self.nodes);
        for index in 1..moves.len() {
            let (child, alpha) = (root.play(moves[index].square), moves[0].score);
            let bound = match pass {
                Pass::Depth(depth) => -self.value(&child, depth - 1, -alpha - 1, -alpha),
                Pass::Solve(_) => -self.solve(&child, -alpha / DISC - 1) * DISC,
            };
            if self.stopped {
                break;
            }
            if bound > alpha {
                moves[index].score = bound;
                let score = self.value_in_full(root, moves[index], pass);
                if !self.stopped {
                    moves[index].score = score;
                }
                // A selective search can take back its own claim that the move is better.
                let place = usize::from(moves[index].score <= alpha);
                moves[place..=index].rotate_right(1);
            }
        }
        true
    }

    /// The score of one move, not just a bound. Its last score is the first guess.
    fn value_in_full<V: Variant>(&mut self, root: &Node<V>, next: RootMove, pass: Pass) -> i32 {
        let child = root.play(next.square);
        match pass {
            Pass::Solve(caution) => {
                self.caution = caution;
                -self.margin(&child, (DISC - next.score).div_euclid(DISC)) * DISC
            }
            Pass::Depth(depth) => {
                self.caution = Caution::MIDGAME;
                let mut reach = if depth < 5 { INFINITY } else { ASPIRATION };
                let (mut alpha, mut beta) = (next.score - reach, next.score + reach);
                loop {
                    let score = -self.value(&child, depth - 1, -beta.min(INFINITY), -alpha.max(-INFINITY));
                    reach *= 2;
                    match score {
                        _ if self.stopped => return 0,
                        _ if score <= alpha => alpha = score - reach,
                        _ if score >= beta => beta = score + reach,
                        _ => return score,
                    }
                }
            }
        }
    }

    /// The play that the search expects from `first` on. After an exact pass it is best play to
    /// the end of the game, unless the search is stopped.
    pub fn line<V: Variant>(&mut self, root: &Node<V>, first: RootMove, pass: Pass) -> Vec<u8> {
        let mut line = vec![first.square];
        let (mut node, mut margin) = (root.play(first.square), -first.score / DISC);
        while !matches!(pass, Pass::Depth(depth) if line.len() >= usize::from(depth)) {
            if node.moves() == 0 {
                let Some(passed) = node.pass() else { break };
                (node, margin) = (passed, -margin);
            }
            let hashed = self.table.get(node.key()).and_then(|entry| entry.best);
            let next = match pass {
                Pass::EXACT => (hashed.into_iter().chain(squares(node.moves())))
                    .find(|&square| -self.solve(&node.play(square), -margin) >= margin)
                    .filter(|_| !self.stopped),
                // The last move before the leaves is never hashed.
                Pass::Depth(depth) if line.len() + 1 == usize::from(depth) => {
                    squares(node.moves()).min_by_key(|&square| self.leaf(&node.play(square)))
                }
                _ => hashed,
            };
            let Some(square) = next else { break };
            line.push(square);
            (node, margin) = (node.play(square), -margin);
        }
        line
    }
}
