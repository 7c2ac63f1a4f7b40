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

#[cfg(feature = "records")]
#[doc(inline)]
pub use reversi_records as record;
#[doc(inline)]
pub use reversi_rules as rules;
#[cfg(feature = "engine")]
#[doc(inline)]
pub use {reversi_coach as coach, reversi_engine as engine};

#[cfg(target_arch = "wasm32")]
mod wasm;
