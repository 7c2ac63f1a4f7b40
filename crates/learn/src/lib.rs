//! The course, the puzzles, and the trainer that takes a person through one board.
//!
//! Nothing here needs the engine. The generator does, and its findings are kept in `data/`.

pub mod catalog;
mod endgame;
pub mod ideas;
mod learner;
mod moment;
mod progress;
pub mod puzzle;
mod setback;
mod trainer;
mod week;

pub use catalog::{NotFound, chapter, example_and_boards, find, puzzle_for, puzzles};
pub use learner::Learner;
pub use moment::Moment;
pub use progress::{Progress, Record};
pub use puzzle::{Goal, Puzzle};
pub use week::Week;
pub use {
    learner::{Exercise, Request},
    progress::Overview,
};

#[cfg(test)]
mod tests;
