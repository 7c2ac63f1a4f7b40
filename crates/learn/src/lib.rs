//! The course, the puzzles, and the trainer that takes a person through one board.
//!
//! Nothing here needs the engine. The generator does, and its findings are kept in `data/`.

pub mod catalog;
pub mod course;
mod endgame;
pub mod ideas;
mod learner;
mod moment;
mod path;
mod progress;
pub mod puzzle;
mod setback;
mod showing;
mod task;
mod trainer;
mod week;

pub use catalog::{NotFound, find, puzzle_for, puzzles};
pub use learner::Learner;
pub use moment::Moment;
pub use progress::{Progress, Record};
pub use puzzle::{Goal, Puzzle};
pub use week::Week;
pub use {
    learner::{Exercise, Request},
    path::{Habit, Overview, Past},
};

#[cfg(test)]
mod tests;
