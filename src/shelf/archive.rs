//! Listing, deleting and adding games, each without reading the whole shelf.

use serde::Serialize;

use super::{Merged, merge::Merger};
use crate::{
    record::{Query, Summary},
    rules::{Game, Player},
    store::{ALL, GameId, KeptGame, SavedGame, Storage, Terms, Time, fingerprint, tags, to_text},
};

/// How long a deleted game can be put back.
const KEPT_AFTER_DELETING: Time = 30 * 24 * 60 * 60 * 1000;

/// All that outlasts a game.
#[derive(Clone, Copy)]
pub struct Archive<'a>(pub &'a dyn Storage);

/// One line of the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// A stretch of the shelf.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Page {
    /// The latest first.
    pub games: Vec<Shelved>,
    /// Where the next stretch starts, unless this is the last.
    next: Option<String>,
}

impl Archive<'_> {
    /// Of the `length` games that follow `after`, those whose names, event or date match `query`.
    pub fn page(self, query: &Query, after: &str, length: u32) -> Page {
        let keys = self.0.find_after(tags::SHELF, after, length);
        let games: Vec<_> = keys.iter().filter_map(|key| self.0.game_under(key)).collect();
        let line = |kept: &KeptGame| Shelved {
            id: kept.id,
            updated: kept.updated,
            computer: kept.terms.computer.map(|computer| computer.side),
            summary: (&kept.game).into(),
        };
        Page {
            games: games.iter().filter(|kept| query.matches(&kept.game.info)).map(line).collect(),
            next: games.last().filter(|_| keys.len() == length as usize).map(tags::place_on_shelf),
        }
    }

    /// The keys of games that are damaged or from a newer release.
    pub fn unreadable(self) -> Vec<String> {
        self.0.find(tags::UNREADABLE, ALL)
    }

    /// Takes a game off the shelf, and off any board that has it out.
    pub fn delete(self, id: GameId, now: Time) {
        for expired in self.0.games(tags::DELETED, ALL) {
            if expired.deleted.is_some_and(|time| now.saturating_sub(time) > KEPT_AFTER_DELETING) {
                self.0.remove(&expired.key());
            }
        }
        self.mark_deleted(id, Some(now));
    }

    pub fn put_back(self, id: GameId) {
        self.mark_deleted(id, None);
    }

    fn mark_deleted(self, id: GameId, deleted: Option<Time>) {
        if let Some(mut kept) = self.0.game_under(&SavedGame::key(id)) {
            kept.deleted = deleted;
            self.0.put_game(&kept);
        }
    }

    /// Shelves games from a record, each once. They do not count in anyone's tally.
    /// Also gives the id of the last one.
    pub fn keep(self, games: &[Game], now: Time) -> (Merged, Option<GameId>) {
        let mut merger = Merger::new(self.0);
        let mut last = None;
        for game in games {
            // With an id that follows from it, a record kept on two devices is one game when they merge.
            let saved = SavedGame::new(fingerprint(&to_text(game)), game.clone(), Terms::default(), now);
            last = merger.add_record(SavedGame { counts: false, ..saved }.into());
        }
        (merger.merged, last)
    }
}
