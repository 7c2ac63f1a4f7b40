//! The engine: values positions, and plays as the computer opponent.
//!
//! ```
//! use neighborhood_reversi::engine::{Engine, Limits};
//! use neighborhood_reversi::rules::{Game, HouseRules};
//!
//! let mut game = Game::new(HouseRules::NEIGHBORHOOD);
//! game.play_all("e6f4e3f6g5d6e7f5")?;
//!
//! let analysis = Engine::new().analyze(&game.position(), Limits::EXACT, &())?;
//! assert_eq!((analysis.best().score(), analysis.exact), (64, true));
//! # Ok::<(), neighborhood_reversi::rules::Error>(())
//! ```

mod analysis;
mod bench;
mod discs;
mod eval;
mod levels;
mod random;
mod search;
#[cfg(feature = "tools")]
pub mod training;
mod variant;

pub use crate::level::Level;
pub use analysis::{Analysis, Limits, MoveValue, Observer};
#[cfg(feature = "tools")]
pub(crate) use random::Random;

use crate::rules::{self, Error, Position, Square, Stuck};
use discs::{Discs, squares};
use eval::{DISC, Evaluator};
use search::Search;
use search::node::Node;
use search::root::{Pass, RootMove};
use search::table::Table;
use variant::{House, Usual, Variant};

/// Table sizes, as powers of two of 64 bytes. A small search stays within the processor's cache.
const SMALL_TABLE_BITS: u32 = 13;
const LARGE_TABLE_BITS: u32 = 18;

/// Searches positions. It keeps its memory between searches, but nothing that it found out.
pub struct Engine {
    evaluator: &'static Evaluator,
    table: Table,
}

impl Engine {
    /// An engine with the built-in weights, which the first one unpacks for all.
    pub fn new() -> Self {
        Self { evaluator: Evaluator::built_in(), table: Table::with_room_for(LARGE_TABLE_BITS) }
    }

    /// Searches `position` under its own house rules. However soon it is stopped, the answer has
    /// a legal move. A finished position is [`Error::GameOver`].
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        observer: &dyn Observer,
    ) -> Result<Analysis, Error> {
        let mover = position.turn().ok_or(Error::GameOver)?;
        let (board, rules) = (position.board(), position.rules());
        let discs = Discs { mover: board.discs(mover).0, opponent: board.discs(mover.other()).0 };
        let supply = (rules.discs == rules::Discs::ThirtyTwoEach)
            .then(|| [mover, mover.other()].map(|player| 32u8.saturating_sub(position.placed()[player])));
        let allows_pass = rules.stuck == Stuck::Pass;
        Ok(if supply.is_none() && allows_pass && !position.in_opening() {
            self.deepen(&Node::new(discs, Usual), limits, observer)
        } else {
            self.deepen(&Node::new(discs, House { supply, allows_pass }), limits, observer)
        })
    }

    /// Searches in a hurry double the table, so that no one of them pays for all of it.
    fn large_table_bits(&self, observer: &dyn Observer) -> u32 {
        let doubled = (self.table.bits_in_memory() + 1).clamp(SMALL_TABLE_BITS + 1, LARGE_TABLE_BITS);
        if observer.is_hurried() { doubled } else { LARGE_TABLE_BITS }
    }

    fn deepen<V: Variant>(&mut self, root: &Node<V>, limits: Limits, observer: &dyn Observer) -> Analysis {
        let empties = root.discs.empty_count() as u8;
        let (depth_limit, node_limit) = (limits.depth.unwrap_or(u8::MAX), limits.nodes.unwrap_or(u64::MAX));
        let is_small = empties <= 14 || depth_limit <= 8 || node_limit <= 200_000;
        self.table.reset(if is_small { SMALL_TABLE_BITS } else { self.large_table_bits(observer) });
        let mut search = Search::new(self.evaluator, &mut self.table, node_limit, observer);

        let mut moves: Vec<_> = squares(root.moves()).map(|square| RootMove { square, score: 0 }).collect();
        let shown = if limits.every_move { moves.len() } else { 1 };
        let mut analysis = Analysis { moves: Vec::new(), exact: false, depth: 0, nodes: 0 };
        let mut passes = Pass::schedule(empties, depth_limit).into_iter().peekable();
        while let Some(pass) = passes.next() {
            // The first pass cannot be stopped, and sorts all the moves for the rest.
            let has_result = if limits.every_move || pass == Pass::Depth(1) {
                search.value_all(root, &mut moves, pass)
            } else {
                search.find_best(root, &mut moves, pass)
            };
            if has_result {
                analysis.exact = pass == Pass::EXACT && !search.stopped;
                analysis.depth = if let Pass::Depth(depth) = pass { depth } else { empties };
                let value = |&next: &RootMove| move_value(next, search.line(root, next, pass));
                analysis.moves = moves[..shown].iter().map(value).collect();
            }
            analysis.nodes = search.nodes;
            if search.stopped {
                break;
            }
            observer.deepened(&analysis);
            if search.must_stop() {
                break;
            }
            // A wipe-out ends the game early, so its proof is near however empty the board is.
            if moves[..shown].iter().all(|next| next.score.abs() == 64 * DISC) && depth_limit >= empties {
                while passes.next_if(|&pass| pass != Pass::EXACT).is_some() {}
            }
        }
        analysis
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

fn move_value(next: RootMove, line: Vec<u8>) -> MoveValue {
    let line: Vec<_> = line.into_iter().filter_map(Square::from_index).collect();
    MoveValue { square: line[0], margin: next.score as f32 / DISC as f32, line }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Hurried;

    impl Observer for Hurried {
        fn is_hurried(&self) -> bool {
            true
        }
    }

    #[test]
    fn hurried_searches_grow_the_table_by_steps_and_others_at_once() {
        let start = rules::Game::new(rules::HouseRules::default()).position();
        let bits_after = |engine: &mut Engine, observer: &dyn Observer| {
            engine.analyze(&start, Limits::depth(9), observer).unwrap();
            engine.table.bits_in_memory()
        };
        let mut engine = Engine::new();
        assert_eq!([(); 6].map(|()| bits_after(&mut engine, &Hurried)), [14, 15, 16, 17, 18, 18]);
        assert_eq!(bits_after(&mut Engine::new(), &()), 18);
    }
}
