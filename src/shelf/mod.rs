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

mod backup;
mod merge;
mod reminder;

use std::cmp::Reverse;

pub use backup::NotRestored;
pub use merge::Merged;
pub use reminder::Suggestion;
use serde::Serialize;

use crate::{
    record::{Query, Summary},
    rules::{Game, Player},
    store::{GAME_PREFIX, GameId, SavedGame, Store, Terms, Time},
};
use merge::Merger;

/// The games in a store. It holds nothing itself, so it always shows what other tabs have saved.
#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a dyn Store);

/// One line of the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shelved {
    /// What to open, or delete, it by.
    pub id: GameId,
    /// When it last changed.
    pub updated: Time,
    /// The side that the computer plays, if any.
    pub computer: Option<Player>,
    /// Names, rules and result.
    pub summary: Summary,
}

/// The shelf as a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Listing {
    /// The games that match, the latest first.
    pub games: Vec<Shelved>,
    /// How many games are damaged or from a newer release. They stay stored, and go into backups.
    pub unreadable: usize,
}

/// What is stored under the keys of games.
#[derive(Default)]
struct Contents {
    /// The latest first, without those that have nothing to keep.
    games: Vec<SavedGame>,
    /// Keys and their text.
    unreadable: Vec<(String, String)>,
}

impl Shelf<'_> {
    fn contents(self) -> Contents {
        let mut contents = Contents::default();
        for key in self.0.keys().into_iter().filter(|key| key.starts_with(GAME_PREFIX)) {
            let Some(text) = self.0.get(&key) else { continue };
            match SavedGame::from_text(&text).filter(|saved| SavedGame::key(saved.id) == key) {
                Some(saved) if saved.is_blank() => {}
                Some(saved) => contents.games.push(saved),
                None => contents.unreadable.push((key, text)),
            }
        }
        contents.games.sort_unstable_by_key(|saved| (Reverse(saved.updated), saved.id));
        contents
    }

    /// The games whose names, event or date match `query`.
    pub fn list(self, query: &Query) -> Listing {
        let Contents { games, unreadable } = self.contents();
        let line = |saved: &SavedGame| Shelved {
            id: saved.id,
            updated: saved.updated,
            computer: saved.terms.computer.map(|computer| computer.side),
            summary: (&saved.game).into(),
        };
        let games = games.iter().filter(|saved| query.matches(&saved.game.info)).map(line).collect();
        Listing { games, unreadable: unreadable.len() }
    }

    /// Removes a game, and gives what [`put_back`](Self::put_back) needs to undo that.
    pub fn delete(self, id: GameId) -> Option<SavedGame> {
        let saved = SavedGame::load(self.0, id)?;
        self.0.remove(&SavedGame::key(id));
        Some(saved)
    }

    /// Undoes a deletion, without overwriting what another tab has played in that game since.
    pub fn put_back(self, saved: SavedGame) -> Merged {
        let mut merger = Merger::new(self);
        merger.merge(saved);
        merger.merged
    }

    /// Shelves games from a record, each once. They do not count in anyone's tally.
    /// Also gives the id of the last one, if it could be stored.
    pub fn keep(self, games: &[Game], now: Time) -> (Merged, Option<GameId>) {
        let mut merger = Merger::new(self);
        let mut last = None;
        for game in games {
            let saved = SavedGame::new(fingerprint(game), game.clone(), Terms::default(), now);
            last = merger.add_unless_there(SavedGame { counts: false, ..saved });
        }
        (merger.merged, last)
    }
}

/// FNV-1a of the whole game, so that a record kept on two devices is one game when they merge.
fn fingerprint(game: &Game) -> GameId {
    let text = serde_json::to_string(game).unwrap_or_default();
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
