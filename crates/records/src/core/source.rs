//! What the reader asks of a format that holds many games.

use super::{draft::Draft, text::Text};
use crate::problem::Problem;

/// A game, or a problem that belongs to no game.
pub type Found = Result<Draft, Problem>;

pub trait Source {
    /// The next thing found, with `at` moved past the text that it stands for. After `None`,
    /// another format takes over at `at`.
    fn next(&mut self, text: &Text, at: &mut usize) -> Option<Found>;
}
