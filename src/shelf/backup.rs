//! The whole shelf as one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Contents, Merged, Shelf, merge::Merger};
use crate::{
    record::{decode, limits::MAX_BYTES},
    store::{GAME_PREFIX, SavedGame, Version},
};

#[derive(Serialize, Deserialize)]
struct Backup<Game> {
    /// Marks the file as a backup, and is the version of its layout.
    reversi_shelf: u32,
    games: Vec<Game>,
    /// The keys and the text of games that the writing release could not read.
    #[serde(default)]
    unread: Vec<(String, String)>,
}

/// Why nothing was restored from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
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

impl Shelf<'_> {
    /// Every game as JSON, with those that cannot be read passed on untouched.
    pub fn backup(self) -> String {
        let Contents { games, unreadable } = self.contents();
        serde_json::to_string(&Backup { reversi_shelf: Version.into(), games, unread: unreadable })
            .unwrap_or_default()
    }

    /// Merges a backup into the shelf. Nothing on the shelf is removed, or set back by a move.
    pub fn restore(self, file: &[u8]) -> Result<Merged, NotRestored> {
        #[derive(Deserialize)]
        struct Mark {
            reversi_shelf: u32,
        }
        let text = Some(file).filter(|file| file.len() <= MAX_BYTES).and_then(|file| decode::text(file).ok());
        let text = text.filter(|text| text.contains("\"reversi_shelf\"")).ok_or(NotRestored::NotABackup)?;
        let mark: Mark = serde_json::from_str(&text).map_err(|_| NotRestored::Damaged)?;
        Version::try_from(mark.reversi_shelf).map_err(|_| NotRestored::Newer)?;
        let backup: Backup<&RawValue> = serde_json::from_str(&text).map_err(|_| NotRestored::Damaged)?;

        let mut merger = Merger::new(self);
        let games = backup.games.iter().map(|game| (None, game.get()));
        for (key, text) in games.chain(backup.unread.iter().map(|(key, text)| (Some(key), text.as_str()))) {
            match SavedGame::from_text(text) {
                Some(saved) if saved.is_blank() => {}
                Some(saved) => merger.merge(saved),
                None => {
                    merger.merged.unreadable += 1;
                    // A later release may be able to read it.
                    if let Some(key) =
                        key.filter(|key| key.starts_with(GAME_PREFIX) && self.0.get(key).is_none())
                    {
                        self.0.set(key, text);
                    }
                }
            }
        }
        Ok(merger.merged)
    }
}
