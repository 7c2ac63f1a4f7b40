//! The saved form: what is kept on the device, and under which keys.
//!
//! Every value is JSON with a `version`. One that cannot be read, because it is damaged or from a
//! newer release, is never overwritten, and fields from a newer release survive this one's writes.

mod agreement;
pub mod club_table;
pub mod copies;
mod kept_game;
pub mod link;
mod memory;
mod plain;
pub mod players;
pub mod post;
mod saved_game;
mod schema;
mod seating;
pub mod storage;
pub mod tags;

pub use agreement::MatchTerms;
pub use agreement::{Agreement, Computer, Help, Takebacks, Terms};
pub use kept_game::KeptGame;
pub use memory::MemoryStore;
pub use plain::Plain;
pub use players::People;
pub use post::Post;
pub use saved_game::{GAME_PREFIX, GameId, SavedGame, saved_games};
pub use seating::Seating;
pub use storage::{ALL, Storage, fingerprint};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const KEY_PREFIX: &str = "reversi:";
pub const BOARD_PREFIX: &str = "reversi:board:";
pub const SETTINGS_KEY: &str = "reversi:settings";

/// Milliseconds since 1970, UTC.
pub type Time = u64;

/// Text under keys, like the browser's `localStorage`.
pub trait Store {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Writes `text`, and says whether it will outlast the page.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Forgets `key`.
    fn remove(&self, key: &str);
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
    /// The text that this tab alone kept under `key`, as in the browser's `sessionStorage`.
    fn get_for_tab(&self, _key: &str) -> Option<String> {
        None
    }
    /// Keeps `text` for this tab alone, if there is such a place.
    fn set_for_tab(&self, _key: &str, _text: &str) {}
}

/// The `version` field of a saved value. Reading fails on any version but this release's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(found: u32) -> Result<Self, Self::Error> {
        if found == u32::from(Self) { Ok(Self) } else { Err("it was saved by another release") }
    }
}

/// The value under `key`, if this release can read it.
pub fn read<T: DeserializeOwned>(store: &dyn Store, key: &str) -> Option<T> {
    <dyn Storage>::read(&Plain::shared(store), key)
}

/// Writes `value`, first moving away anything under `key` that this release cannot read.
pub fn write<T: Serialize + DeserializeOwned>(store: &dyn Store, key: &str, value: &T) -> bool {
    serde_json::to_string(value).is_ok() && <dyn Storage>::write(&Plain::shared(store), key, value)
}

/// Moves unreadable text to a free key under `reversi:aside:`. False if it has to stay put.
pub fn set_aside(store: &dyn Store, key: &str, text: &str) -> bool {
    <dyn Storage>::set_aside(&Plain::shared(store), key, text)
}
