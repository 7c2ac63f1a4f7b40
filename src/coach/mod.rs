//! The coach: turns what the engine found into reasons that a person can check on the board.
//!
//! It gives typed facts and no sentences.
//!
//! ```
//! use neighborhood_reversi::coach::{self, Advice, Reason};
//! use neighborhood_reversi::engine::Engine;
//! use neighborhood_reversi::rules::{Game, HouseRules};
//!
//! let mut game = Game::new(HouseRules::NEIGHBORHOOD);
//! game.play_all("e6f4e3f6g5d6e7f5")?;
//!
//! let position = game.position();
//! let analysis = Engine::new().analyze(&position, coach::advice_limits(&position), &())?;
//! let advice = Advice::new(&position, &analysis)?;
//! assert_eq!(advice.best.square.to_string(), "c5");
//! assert_eq!(advice.best.reasons, [Reason::WinsAtOnce]);
//! # Ok::<(), neighborhood_reversi::rules::Error>(())
//! ```

mod advice;
mod choice;
mod moments;
mod nudge;
mod reason;
mod review;

pub use advice::{Advice, Comparison, Proof, Recommendation};
pub use moments::Summary;
pub use nudge::{Edge, Nudge, Quarter};
pub use reason::Reason;
pub use review::{Judgment, Note};

use crate::engine::Limits;
use crate::rules::Position;

/// With this many empty squares or fewer, the coach always searches to the end.
pub const EXACT_EMPTIES: u8 = 16;

/// The search behind an [`Advice`] or a [`Comparison`].
pub fn advice_limits(position: &Position) -> Limits {
    limits(position, 4_000_000)
}

/// The search behind a [`Note`]. It is shorter, because a game has sixty of them.
pub fn review_limits(position: &Position) -> Limits {
    limits(position, 300_000)
}

/// A limit in nodes, not time, gives the same answer on every device.
fn limits(position: &Position, nodes: u64) -> Limits {
    let near_the_end = position.board().empty().len() <= EXACT_EMPTIES;
    if near_the_end { Limits::EXACT } else { Limits::nodes(nodes) }.for_every_move()
}
