//! The rules of Reversi under every combination of house rules.
//!
//! A [`Board`] holds discs and finds enclosed lines. A [`Position`] adds the turn and the
//! [`HouseRules`], and is `Copy`. A [`Game`] adds history.

mod board;
#[doc(hidden)]
pub mod board_view;
#[doc(hidden)]
pub mod caseless;
mod error;
mod game;
mod game_data;
mod house_rules;
#[doc(hidden)]
pub mod json;
mod level;
mod line;
#[doc(hidden)]
pub mod openings;
mod perft;
mod player;
mod position;
mod query;
mod setup;
mod size;
mod square;
mod square_set;
mod summary;
#[doc(hidden)]
pub mod words;

pub use board::Board;
pub use error::{Error, ErrorCode, SetupFault};
pub use game::{Game, Info, Outcome};
pub use game_data::GameData;
pub use house_rules::{Discs, HeadStart, HouseRules, Opening, Stuck};
pub use level::Level;
pub use line::{Direction, Line};
pub use perft::perft;
pub use player::{ByPlayer, Player};
pub use position::{Move, Position};
pub use query::Query;
pub use setup::Setup;
pub use size::Size;
pub use square::Square;
pub use square_set::SquareSet;
pub use summary::Summary;
