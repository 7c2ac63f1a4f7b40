//! All that a device keeps, as one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Merged, archive::Archive, merge::Merger, reminder};
use reversi_rules::json::to_text;
use reversi_saved::{
    ALL, BOARD_PREFIX, GAME_PREFIX, KEY_PREFIX, KeptGame, SETTINGS_KEY, Time, Version, club_table,
    storage::SET_ASIDE, tags,
};

/// Room for about 300,000 games.
pub const MAX_BYTES: usize = 256 * 1024 * 1024;

/// Like a stored game, it gains fields without a new version. Version 1 reads `games` and `unread`.
#[derive(Serialize, Deserialize)]
struct Backup {
    /// Marks the file as a backup, and is the version of its layout.
    reversi_shelf: u32,
    games: Vec<Box<RawValue>>,
    /// The keys and the text of what the writing release could not read.
    #[serde(default)]
    unread: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<Box<RawValue>>,
    /// The settings, and every collection, even one that this release has never heard of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    key: String,
    written: Time,
    value: Box<RawValue>,
}

/// What a board has out and when a backup was made mean nothing on another device.
pub(super) fn is_entry(key: &str) -> bool {
    let has_other_place = [GAME_PREFIX, BOARD_PREFIX, SET_ASIDE].iter().any(|prefix| key.starts_with(prefix));
    key.starts_with(KEY_PREFIX) && !has_other_place && key != reminder::KEY
}

/// What a backup brought.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Restored {
    pub games: Merged,
    pub has_club: bool,
}

/// Why nothing was restored from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum NotRestored {
    /// Some other file, perhaps a game record.
    #[error("That file is not a backup of the shelf.")]
    NotABackup,
    /// A backup that was cut short or edited.
    #[error("That backup is damaged.")]
    Damaged,
    /// A backup from a newer release.
    #[error("That backup was made by a newer version.")]
    Newer,
}

impl Archive<'_> {
    /// Everything as it is stored, so that what this release cannot read is passed on untouched.
    pub fn backup(self) -> String {
        let stored =
            |prefix| self.0.find(prefix, ALL).into_iter().filter_map(|key| Some((self.0.get(&key)?, key)));
        let games =
            |prefix| stored(prefix).filter_map(|(text, _)| RawValue::from_string(text).ok()).collect();
        let mut unread: Vec<_> = stored(tags::UNREADABLE).map(|(text, key)| (key, text)).collect();
        let mut entries = Vec::new();
        for (text, key) in stored(KEY_PREFIX) {
            match serde_json::from_str(&text) {
                Ok(value) if is_entry(&key) => {
                    entries.push(Entry { written: self.0.written_at(&key), key, value })
                }
                _ if is_entry(&key) || key.starts_with(SET_ASIDE) => unread.push((key, text)),
                _ => {}
            }
        }
        let (games, deleted) = (games(tags::SHELF), games(tags::DELETED));
        to_text(&Backup { reversi_shelf: Version.into(), games, unread, deleted, entries })
    }

    /// Merges a backup in, and finds the people in its games.
    pub fn restore(self, text: &str) -> Result<Restored, NotRestored> {
        self.welcome(|merger| self.merge_backup(merger, text))
    }

    /// Nothing is removed, and no game is set back by a move.
    pub(super) fn merge_backup(self, merger: &mut Merger, text: &str) -> Result<Restored, NotRestored> {
        #[derive(Deserialize)]
        struct Mark {
            reversi_shelf: u32,
        }
        if !text.contains("\"reversi_shelf\"") {
            return Err(NotRestored::NotABackup);
        }
        let mark: Mark = serde_json::from_str(text).map_err(|_| NotRestored::Damaged)?;
        Version::try_from(mark.reversi_shelf).map_err(|_| NotRestored::Newer)?;
        let backup: Backup = serde_json::from_str(text).map_err(|_| NotRestored::Damaged)?;

        let games = backup.games.iter().chain(&backup.deleted).map(|game| (None, game.get()));
        for (key, text) in
            games.chain(backup.unread.iter().map(|(key, text)| (Some(key.as_str()), text.as_str())))
        {
            match KeptGame::read(text.into()) {
                Some(kept) if kept.is_blank() => {}
                Some(kept) => merger.merge(kept),
                None => {
                    merger.merged.unreadable +=
                        usize::from(!key.is_some_and(|key| key.starts_with(SET_ASIDE)));
                    self.keep_unread(key.unwrap_or(GAME_PREFIX), text);
                }
            }
        }
        for entry in backup.entries.iter().filter(|entry| is_entry(&entry.key)) {
            self.restore_entry(entry);
        }
        let has_club = backup.entries.iter().any(|entry| entry.key.starts_with(club_table::PREFIX));
        Ok(Restored { games: merger.merged, has_club })
    }

    /// Keeps text that a later release may be able to read, without overwriting anything.
    pub(super) fn keep_unread(self, key: &str, text: &str) {
        let is_game = key.strip_prefix(GAME_PREFIX).is_some_and(|id| !id.is_empty());
        match self.0.get(key) {
            Some(stored) if stored == text => {}
            None if is_game => drop(self.0.put(key, text, tags::of_stored(key, None))),
            None if key.starts_with(SET_ASIDE) => drop(self.0.put(key, text, vec![key.into()])),
            _ => drop(self.0.copy_aside(key, text)),
        }
    }

    /// The later write wins, but another device's settings never replace this one's.
    fn restore_entry(self, Entry { key, written, value }: &Entry) {
        if self.restore_club_table(key, value.get(), *written) {
            return;
        }
        let is_later = key != SETTINGS_KEY && *written > self.0.written_at(key);
        if self.0.get(key).is_none_or(|stored| is_later && stored != value.get()) {
            self.0.put_as_of(key, value.get(), vec![key.clone()], *written);
        }
    }
}
