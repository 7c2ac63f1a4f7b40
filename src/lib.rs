//! Reversi for two people at one tablet, as a native library and as WebAssembly.
//!
//! [`rules`] stands alone, and every other module builds on it.
//!
//! ```
//! use neighborhood_reversi::rules::{Game, HouseRules, Player};
//!
//! let mut game = Game::new(HouseRules::NEIGHBORHOOD);
//! assert_eq!(game.legal_moves().to_string(), "d3 c4 f5 e6");
//!
//! let played = game.play("d3".parse()?)?;
//! assert_eq!(played.flipped.to_string(), "d4");
//! assert_eq!((game.score().dark, game.score().light), (4, 1));
//! assert_eq!(game.turn(), Some(Player::Light));
//! # Ok::<(), neighborhood_reversi::rules::Error>(())
//! ```

#![cfg_attr(all(feature = "link-reader", target_arch = "wasm32"), allow(dead_code))]

#[cfg(any(feature = "table", feature = "learn"))]
#[cfg_attr(not(feature = "table"), allow(dead_code))]
mod board_view;
#[cfg(all(any(feature = "table", feature = "records", feature = "club"), not(target_arch = "wasm32")))]
mod caseless;
// Only the wasm calls it.
#[cfg(all(feature = "club", any(test, target_arch = "wasm32")))]
mod club;
#[cfg(feature = "engine")]
pub mod coach;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(any(feature = "engine", feature = "learn"))]
mod facts;
#[cfg(any(feature = "table", feature = "records", feature = "club"))]
#[cfg(not(all(feature = "first-download", target_arch = "wasm32")))]
mod json;
// Public only for the crate's own generator.
#[cfg(feature = "learn")]
#[doc(hidden)]
pub mod learn;
mod level;
#[cfg(any(feature = "table", feature = "records"))]
pub mod link;
// Public only for the crate's own generator.
#[cfg(any(feature = "table", feature = "records", feature = "club", feature = "tools"))]
#[doc(hidden)]
pub mod openings;
#[cfg(test)]
mod page_types;
#[cfg(feature = "records")]
pub mod record;
pub mod rules;
#[cfg(feature = "records")]
pub mod shelf;
#[cfg(any(feature = "table", feature = "records", feature = "club"))]
pub mod store;
#[cfg(feature = "table")]
pub mod table;
#[cfg_attr(not(any(feature = "table", feature = "records")), allow(dead_code))]
mod whole_only;

#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(all(any(feature = "table", feature = "records", feature = "club"), target_arch = "wasm32"))]
use wasm::caseless;
#[cfg(all(feature = "first-download", target_arch = "wasm32"))]
use wasm::json;

/// False in the page's first download. What stands behind `if IS_WHOLE` is left out of that.
const IS_WHOLE: bool = !cfg!(all(feature = "first-download", target_arch = "wasm32"));
