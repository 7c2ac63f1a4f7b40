//! What a good player sees in a move, checked on the board.
//!
//! Nothing here searches or uses the engine's weights, so a small module can have it without them.

mod board;
mod choice;
mod consequence;
mod contrast;
mod cost;
mod idea;
mod maxim;
mod merit;
mod report;
mod stability;
mod telling;
#[cfg(test)]
mod tests;

pub use board::{frontier, joined, regions, stable, touching};
pub use choice::Choice;
pub use consequence::{Consequence, Playout, Upshot};
pub use contrast::{is_early, merits, merits_over};
pub use cost::Cost;
pub use idea::Idea;
pub use maxim::{Exception, Maxim};
pub use merit::Merit;
pub use report::{Costs, Count, FollowUp, Report, Trend};
pub use stability::stable_discs;
