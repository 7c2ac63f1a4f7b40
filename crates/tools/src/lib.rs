//! What makes the built-in data: the engine's weights, the puzzles, the even openings and the solved positions.

pub mod openings;
pub mod puzzles;
pub mod solved;
pub mod training;
