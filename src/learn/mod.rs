//! The course, the puzzles, and the trainer that takes a person through one board.
//!
//! Nothing here needs the engine but the generator, whose findings are kept in `data/`.

// Only the wasm module calls the trainer.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod catalog;
mod endgame;
#[cfg(feature = "tools")]
pub mod generator;
mod ideas;
mod learner;
mod moment;
mod progress;
mod puzzle;
mod setback;
mod trainer;

pub(crate) use catalog::{NotFound, chapter, example_and_boards, find, puzzle_for, puzzles};
pub(crate) use learner::Learner;
pub(crate) use moment::Moment;
pub(crate) use progress::{Progress, Record};
pub(crate) use puzzle::{Goal, Puzzle};
#[cfg(test)]
pub(crate) use {
    learner::{Exercise, Request},
    progress::Overview,
};

#[cfg(test)]
mod tests;
