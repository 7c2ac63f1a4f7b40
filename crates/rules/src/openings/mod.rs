//! The first moves of a game: the names that players give them, and a list of even ones to start from.

pub mod even;
pub mod names;
pub mod symmetry;
