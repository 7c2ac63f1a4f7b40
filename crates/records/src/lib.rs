//! Reading and writing the game records that other programs use.
//!
//! [`read_games`] works out the format of each record from its content. A format only collects what
//! its records say. The core plays the moves and checks the result. Whatever is
//! neither syntax, a move nor a field goes into the game's note, as it was written.
//!
//! ```
//! use reversi_records::{Format, Options, export, read_games};
//!
//! let read = read_games(b"1. F5 D6 2. C3\nd3 c3 h8", &Options::default());
//! assert_eq!(export(&read.games[0], Format::Transcript), "f5d6c3");
//! assert_eq!(read.problems[0].to_string(), "Game 2, move 3: H8 flips nothing (line 2).");
//! ```

mod collection;
mod core;
#[doc(hidden)]
pub mod decode;
mod diagram;
mod export;
mod formats;
pub mod limits;
mod problem;
mod reader;
mod scoresheet;
mod text;

pub use collection::Collection;
pub use diagram::{Placing, diagram};
pub use export::{Format, Offer, export, file_stem};
pub use problem::{Cause, Problem, Report};
pub use reader::{Options, Reader, Reading, read_games};
pub use reversi_rules::{Query, Summary};
pub use scoresheet::{Edit, MAX_REPAIRS, Scoresheet, ScoresheetView};

pub use self::core::check::Entry;
