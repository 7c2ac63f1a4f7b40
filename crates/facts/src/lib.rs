//! What a good player sees in a move, checked on the board.
//!
//! Nothing here searches or uses the engine's weights, so a small module can have it without them.

mod board;
mod choice;
mod contrast;
mod idea;
mod merit;
mod stability;
#[cfg(test)]
mod tests;

pub use board::{frontier, joined, regions, stable, touching};
pub use choice::Choice;
pub use contrast::{is_early, merits, merits_over};
pub use idea::Idea;
pub use merit::Merit;
pub use stability::stable_discs;
