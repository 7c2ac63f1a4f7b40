//! What makes the built-in data: the engine's weights, the puzzles and the even openings.

pub mod openings;
pub mod puzzles;
pub mod training;
