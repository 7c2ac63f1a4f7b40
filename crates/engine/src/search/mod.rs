//! The tree search, split by phase of the game.

mod endgame;
mod last_squares;
mod midgame;
pub mod node;
mod ordering;
pub mod probcut;
pub mod root;
mod scout;
pub mod table;

use super::Observer;
use super::eval::Evaluator;
use probcut::Caution;
use table::Table;

/// How many nodes pass between two questions to the observer.
const POLL_INTERVAL: u64 = 1024;

/// The state of one search. Once it has stopped, the scores it returns mean nothing.
pub struct Search<'a> {
    evaluator: &'a Evaluator,
    table: &'a mut Table,
    caution: Caution,
    /// Whether null windows go to the scout, which sees further for its time but less surely.
    pub is_bold: bool,
    pub nodes: u64,
    /// The count of nodes when the last pass had valued its first move.
    pub nodes_at_first_move: u64,
    pub stopped: bool,
    node_limit: u64,
    observer: &'a dyn Observer,
    next_poll: u64,
    /// The move that last caused a cut-off just above the leaves, by the number of empty squares.
    killers: [u8; 65],
}

impl<'a> Search<'a> {
    /// A search that cuts nothing by ProbCut until a pass at the root says so.
    pub fn new(
        evaluator: &'a Evaluator,
        table: &'a mut Table,
        node_limit: u64,
        observer: &'a dyn Observer,
    ) -> Self {
        let caution = Caution::FULL;
        Self {
            evaluator,
            table,
            caution,
            is_bold: false,
            nodes: 0,
            nodes_at_first_move: 0,
            stopped: false,
            node_limit,
            observer,
            next_poll: 0,
            killers: [0; 65],
        }
    }

    /// Sets the number of nodes at which it stops.
    pub fn allow(&mut self, nodes: u64) {
        (self.node_limit, self.next_poll) = (nodes, self.next_poll.min(nodes));
    }

    #[inline(always)]
    pub fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_poll && !self.stopped {
            self.next_poll = self.node_limit.min(self.nodes + POLL_INTERVAL);
            self.stopped = self.nodes >= self.node_limit || self.observer.should_stop();
        }
        self.stopped
    }
}
