//! What the table and the shelf ask of the place where things are kept.

use serde::{Serialize, de::DeserializeOwned};

use super::Time;
use reversi_rules::json::{self, to_text};

pub const ALL: u32 = u32::MAX;

/// Text under keys, found by key or by [tag](super::tags).
///
/// The page's storage is slower than a tap, so it answers from memory. Asked for something that is
/// not there yet, it answers with nothing, fetches it, and has the question asked again.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Writes `text`, and says whether it will outlast the page, as far as is known yet.
    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> bool;
    fn remove(&self, key: &str);
    /// The keys with a tag that starts with `prefix` and sorts after `after`, in the order of those tags.
    fn find_after(&self, prefix: &str, after: &str, limit: u32) -> Vec<String>;
    /// How many keys besides `except` have a tag that starts with `prefix`, without reading their text.
    fn count(&self, prefix: &str, except: &str) -> Option<u32>;
    /// Whether an answer so far was incomplete.
    fn is_waiting(&self) -> bool {
        false
    }
    /// False if the last `put` under this key has since turned out to have failed.
    fn is_saved(&self, _key: &str) -> bool {
        true
    }
    fn written_at(&self, _key: &str) -> Time {
        0
    }
    /// Writes a value whose first tag is its key, as if that had been done at `time`.
    fn put_as_of(&self, key: &str, text: &str, tags: Vec<String>, _time: Time) {
        self.put(key, text, tags);
    }
    /// The text that this tab alone kept under `key`.
    fn get_for_tab(&self, key: &str) -> Option<String>;
    fn set_for_tab(&self, key: &str, text: &str);
}

impl dyn Storage + '_ {
    pub fn find(&self, prefix: &str, limit: u32) -> Vec<String> {
        self.find_after(prefix, "", limit)
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        json::parse(&self.get(key)?)
    }

    /// Writes `value`. Fields that this release does not know stay, and text that it cannot read is
    /// moved away first.
    pub fn write<T: Serialize + DeserializeOwned>(&self, key: &str, value: &T) -> bool {
        self.write_over(key, &to_text(value), |old| json::parse::<T>(old).as_ref().map(to_text))
    }

    fn write_over(&self, key: &str, new: &str, known_part: fn(&str) -> Option<String>) -> bool {
        let old = self.get(key);
        let merged = match old.as_deref().map(|old| (old, known_part(old))) {
            Some((old, Some(known))) if old != known => json::keep_unknown(old, &known, new),
            Some((old, None)) if !self.set_aside(key, old) => return false,
            _ => None,
        };
        self.put(key, merged.as_deref().unwrap_or(new), vec![key.into()])
    }

    /// Moves unreadable text to a key of its own under `reversi:aside:`. False if it has to stay put.
    pub fn set_aside(&self, key: &str, text: &str) -> bool {
        let moved = self.copy_aside(key, text);
        if moved {
            self.remove(key);
        }
        moved
    }

    pub fn copy_aside(&self, key: &str, text: &str) -> bool {
        let place = format!("{SET_ASIDE}{}:{key}", fingerprint(text));
        self.put(&place, text, vec![place.clone()])
    }
}

pub const SET_ASIDE: &str = "reversi:aside:";

/// FNV-1a.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
