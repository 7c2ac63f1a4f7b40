//! The games kept on a device: listing, deleting, backing up and merging them.
//!
//! ```
//! use neighborhood_reversi::{record::Query, rules::Game, shelf::Shelf, store::MemoryStore};
//!
//! let (tablet, phone) = (MemoryStore::default(), MemoryStore::default());
//! let mut game = Game::default();
//! game.play_all("d3c3")?;
//! Shelf(&tablet).keep(&[game], 0);
//!
//! let backup = Shelf(&tablet).backup();
//! assert_eq!(Shelf(&phone).restore(backup.as_bytes()).map(|merged| merged.added), Ok(1));
//! assert_eq!(Shelf(&phone).list(&Query::new("")).games[0].summary.moves, 2);
//! # Ok::<(), neighborhood_reversi::rules::Error>(())
//! ```

// The page's shelf module uses more of this than the crate's public `Shelf` does.
#![cfg_attr(not(all(feature = "shelf", target_arch = "wasm32")), allow(dead_code))]

pub(crate) mod archive;
pub(crate) mod backup;
pub(crate) mod listing;
mod merge;
mod migration;
pub(crate) mod people;
mod released;
mod reminder;

pub use backup::NotRestored;
pub use merge::Merged;
pub use released::{Listing, Shelf, Shelved};
pub use reminder::Suggestion;
