//! The engine: values positions, and plays as the computer opponent.
//!
//! ```
//! use reversi_engine::{Engine, Limits};
//! use reversi_rules::{Game, HouseRules};
//!
//! let mut game = Game::new(HouseRules::NEIGHBORHOOD);
//! game.play_all("e6f4e3f6g5d6e7f5")?;
//!
//! let analysis = Engine::new().analyze(&game.position(), Limits::EXACT, &())?;
//! assert_eq!((analysis.best().score(), analysis.exact), (64, true));
//! # Ok::<(), reversi_rules::Error>(())
//! ```

// The hidden modules are public for the training in `reversi-tools`.
mod analysis;
mod bench;
#[doc(hidden)]
pub mod board;
mod clock;
#[doc(hidden)]
pub mod discs;
#[doc(hidden)]
pub mod eval;
mod flips;
mod levels;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod variant;

pub use analysis::{Analysis, Limits, MoveValue, Observer};
pub use clock::Clock;
#[doc(hidden)]
pub use random::Random;
pub use reversi_rules::Level;

use board::Board;
use clock::{Choice, OVERRUN};
use discs::{Discs, squares};
use eval::{DISC, Evaluator};
use reversi_rules::{self as rules, Error, Position, Square, Stuck};
use search::Search;
use search::node::Node;
use search::root::{Pass, RootMove};
use search::table::Table;
use variant::{House, Usual, Variant};

/// Table sizes, as powers of two of 64 bytes. A small search stays within the processor's cache.
const SMALL_TABLE_BITS: u32 = 13;
const LARGE_TABLE_BITS: u32 = 18;

/// Searches positions. A search for a move against a [`Clock`] builds on the one before, if that was
/// of the same kind. Every other search starts afresh, so that it can be repeated.
pub struct Engine {
    table: Table,
    /// Whether the last search was one that the next may build on.
    is_playing_on: bool,
}

impl Engine {
    /// An engine with the built-in weights, which the first one unpacks for all.
    pub fn new() -> Self {
        Evaluator::built_in(false);
        Self { table: Table::with_room_for(LARGE_TABLE_BITS), is_playing_on: false }
    }

    /// Searches `position` under its own house rules. However soon it is stopped, the answer has
    /// a legal move. A finished position is [`Error::GameOver`].
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        observer: &dyn Observer,
    ) -> Result<Analysis, Error> {
        self.search(position, limits, None, observer)
    }

    /// With `average_nodes` it spends positions as a [`Clock`] with an average spends time, and so can be repeated.
    fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        average_nodes: Option<u64>,
        observer: &dyn Observer,
    ) -> Result<Analysis, Error> {
        let mover = position.turn().ok_or(Error::GameOver)?;
        let rules = position.rules();
        let left = |player| rules.size.discs_each().saturating_sub(position.placed()[player]);
        let house = House {
            supply: (rules.discs == rules::Discs::ThirtyTwoEach).then(|| [mover, mover.other()].map(left)),
            allows_pass: rules.stuck == Stuck::Pass,
            is_small: !rules.size.is_full(),
        };
        let of = |player| position.board().discs(player).0 << house.board().shift;
        let discs = Discs { mover: of(mover), opponent: of(mover.other()) };
        Ok(if house.has_supply() || !house.allows_pass || house.is_small || position.in_opening() {
            self.deepen(&Node::new(discs, house), limits, average_nodes, observer)
        } else {
            self.deepen(&Node::new(discs, Usual), limits, average_nodes, observer)
        })
    }

    /// Searches in a hurry double the table, so that no one of them pays for all of it.
    fn large_table_bits(&self, observer: &dyn Observer) -> u32 {
        let doubled = (self.table.bits_in_memory() + 1).clamp(SMALL_TABLE_BITS + 1, LARGE_TABLE_BITS);
        if observer.is_hurried() { doubled } else { LARGE_TABLE_BITS }
    }

    fn prepare_table<V: Variant>(&mut self, root: &Node<V>, limits: Limits, observer: &dyn Observer) {
        let empties = root.empty_count();
        let is_playing_on = V::IS_USUAL && limits.wants_only_a_move() && observer.clock().is_some();
        let is_brief = limits.depth.is_some_and(|depth| depth <= 8)
            || limits.nodes.is_some_and(|nodes| nodes <= 200_000);
        let bits = match () {
            () if is_brief => SMALL_TABLE_BITS,
            () if is_playing_on => self.large_table_bits(observer),
            // A solve needs twice the room for each further square.
            () => empties.saturating_sub(5).clamp(SMALL_TABLE_BITS, self.large_table_bits(observer)),
        };
        if std::mem::replace(&mut self.is_playing_on, is_playing_on) && is_playing_on {
            self.table.move_on(root.discs, bits);
        } else {
            self.table.reset(bits);
        }
    }

    fn deepen<V: Variant>(
        &mut self,
        root: &Node<V>,
        limits: Limits,
        average_nodes: Option<u64>,
        observer: &dyn Observer,
    ) -> Analysis {
        let empties = root.empty_count() as u8;
        let (depth_limit, node_limit) = (limits.depth.unwrap_or(u8::MAX), limits.nodes.unwrap_or(u64::MAX));
        self.prepare_table(root, limits, observer);
        let (evaluator, board) = (Evaluator::built_in(root.variant.is_small()), root.variant.board());
        let mut search = Search::new(evaluator, &mut self.table, node_limit, observer);
        search.is_bold = limits.wants_only_a_move();

        let mut moves: Vec<_> = squares(root.moves()).map(|square| RootMove { square, score: 0 }).collect();
        let shown = if limits.every_move { moves.len() } else { 1 };
        let mut analysis = Analysis { moves: Vec::new(), exact: false, depth: 0, nodes: 0 };
        let mut passes = Pass::schedule(empties, depth_limit, search.is_bold).into_iter().peekable();
        let mut changes = 0.0;
        while let Some(pass) = passes.next() {
            let (nodes_before, best_before) = (search.nodes, moves[0].square);
            // The first pass cannot be stopped, and sorts all the moves for the rest.
            let has_result = if limits.every_move || pass == Pass::Depth(1) {
                search.value_all(root, &mut moves, pass)
            } else {
                search.find_best(root, &mut moves, pass)
            };
            if has_result {
                analysis.exact = pass == Pass::EXACT && !search.stopped;
                analysis.depth = if let Pass::Depth(depth) = pass { depth } else { empties };
                let value = |&next: &RootMove| move_value(board, next, search.line(root, next, pass));
                analysis.moves = moves[..shown].iter().map(value).collect();
            }
            analysis.nodes = search.nodes;
            if search.stopped {
                break;
            }
            observer.deepened(&analysis);
            changes = changes / 2.0 + f64::from(u8::from(moves[0].square != best_before));
            let rivals_nodes = search.nodes - search.nodes_at_first_move.max(nodes_before);
            let rivals_share = rivals_nodes as f64 / (search.nodes - nodes_before).max(1) as f64;
            let choice =
                Choice { empties, moves: moves.len(), pass, score: moves[0].score, rivals_share, changes };
            if let Some(worth) = average_nodes.map(|average| average as f64 * choice.worth()) {
                let allowed = if (search.nodes as f64) < worth { OVERRUN * worth } else { 0.0 };
                search.allow(node_limit.min(allowed as u64));
            }
            if observer.clock().is_some_and(|clock| !clock.grants_pass(&choice)) || search.must_stop() {
                break;
            }
            // A wipe-out ends the game early, so its proof is near however empty the board is.
            if moves[..shown].iter().all(|next| next.score.abs() == board.area * DISC)
                && depth_limit >= empties
            {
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

fn move_value(board: &Board, next: RootMove, line: Vec<u8>) -> MoveValue {
    let line: Vec<_> =
        line.into_iter().filter_map(|square| Square::from_index(square - board.shift)).collect();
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
