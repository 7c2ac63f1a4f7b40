//! The games of one or more inputs, read a slice at a time and then searched.

use std::collections::VecDeque;

use super::{
    core::{check::Entry, result::Recorded},
    problem::Problem,
    reader::Reader,
};
use reversi_rules::{Game, Query};

/// Games and problems so far, and the inputs that are still to be read.
#[derive(Default)]
pub struct Collection {
    unread: VecDeque<Reader>,
    inputs: usize,
    /// The games read so far.
    pub games: Vec<Game>,
    /// The problems met so far, each with the index of its input.
    pub problems: Vec<(usize, Problem)>,
}

impl Collection {
    /// Adds an input after those already there.
    pub fn add(&mut self, reader: Reader) {
        self.unread.push_back(reader);
        self.inputs += 1;
    }

    /// Reads up to `count` more games. Gives the share that has been read, or `None` when done.
    pub fn read(&mut self, count: usize) -> Option<f64> {
        for _ in 0..count {
            let input = self.inputs - self.unread.len();
            match self.unread.front_mut()?.next() {
                Some(Entry { game, problem }) => {
                    self.games.extend(game);
                    self.problems.extend(problem.map(|problem| (input, problem)));
                }
                None => drop(self.unread.pop_front()),
            }
        }
        let done = (self.inputs - self.unread.len()) as f64 + self.unread.front()?.progress();
        Some(done / self.inputs as f64)
    }

    /// Ends the games whose records say that a player resigned. As they are read, those are still in play.
    #[doc(hidden)]
    pub fn end_resigned_games(&mut self) {
        for game in &mut self.games {
            if let Some(player) =
                game.info.result.as_deref().and_then(Recorded::parse).and_then(Recorded::resigned)
            {
                game.resign(player);
            }
        }
    }

    /// Puts a mended game in the place of the problem at `index`, after the other games.
    pub fn mend(&mut self, index: usize, game: Game) {
        if index < self.problems.len() {
            self.problems.remove(index);
            self.games.push(game);
        }
    }

    /// The indexes of the games that match.
    pub fn search(&self, query: &Query) -> impl Iterator<Item = usize> {
        self.games.iter().enumerate().filter(|(_, game)| query.matches(&game.info)).map(|(index, _)| index)
    }
}
