//! The coach: turns what the engine found into reasons that a person can check on the board.
//!
//! It gives typed facts and no sentences. Everything starts from an [`Appraisal`] of a position.
//!
//! ```
//! use reversi_coach::{self as coach, Appraisal, Hint, Merit};
//! use reversi_engine::Engine;
//! use reversi_rules::{Game, HouseRules};
//!
//! let mut game = Game::new(HouseRules::NEIGHBORHOOD);
//! game.play_all("e6f4e3f6g5d6e7f5")?;
//!
//! let position = game.position();
//! let analysis = Engine::new().analyze(&position, coach::advice_limits(&position), &())?;
//! let hint = Hint::new(&position, &Appraisal::new(&position, &analysis))?;
//! assert_eq!(hint.best.square.to_string(), "c5");
//! assert_eq!(hint.best.reason, Some(Merit::WinsAtOnce));
//! # Ok::<(), reversi_rules::Error>(())
//! ```

mod appraisal;
mod case;
mod contrast;
mod habit;
mod hint;
mod moment;
mod review;
mod selection;
mod showing;
mod values;

pub use appraisal::Appraisal;
pub use case::{Case, Proof};
pub use contrast::{Contender, Contrast};
pub use habit::Habit;
pub use hint::{Hint, Quarter};
pub use moment::{Attempt, Moment, MomentKind};
pub use reversi_facts::{Consequence, Cost, Costs, Count, Exception, Idea, Maxim, Merit, Report};
pub use review::{Review, ReviewedMove, Standing};
pub use showing::{Showing, best_line};
pub use values::{Effort, Values, Worth};

use reversi_engine::Limits;
use reversi_rules::Position;

/// With this many empty squares or fewer, the coach always searches to the end.
pub const EXACT_EMPTIES: u8 = 16;
const REVIEW_NODES: u64 = 300_000;

/// The search behind a [`Hint`] or a [`Contrast`].
pub fn advice_limits(position: &Position) -> Limits {
    limits(position, 4_000_000)
}

/// The search of each position in a [`Review`]. It is shorter, because a game has sixty of them.
pub fn review_limits(position: &Position) -> Limits {
    limits(position, REVIEW_NODES)
}

/// A limit in nodes, not time, gives the same answer on every device.
fn limits(position: &Position, nodes: u64) -> Limits {
    let near_the_end = position.board().empty().len() <= EXACT_EMPTIES;
    if near_the_end { Limits::EXACT } else { Limits::nodes(nodes) }.for_every_move()
}
