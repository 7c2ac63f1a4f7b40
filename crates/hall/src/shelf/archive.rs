//! Deleting and adding games, each without reading the whole shelf.

use super::{Merged, merge::Merger};
use reversi_rules::{Game, json::to_text};
use reversi_saved::{ALL, GameId, SavedGame, Storage, Terms, Time, fingerprint, tags};

/// How long a deleted game can be put back.
const KEPT_AFTER_DELETING: Time = 30 * 24 * 60 * 60 * 1000;

/// All that outlasts a game.
#[derive(Clone, Copy)]
pub struct Archive<'a>(pub &'a dyn Storage);

impl Archive<'_> {
    /// The keys of games that are damaged or from a newer release.
    pub fn unreadable(self) -> Vec<String> {
        self.0.find(tags::UNREADABLE, ALL)
    }

    /// Takes a game off the shelf, and off any board that has it out.
    pub fn delete(self, id: GameId, now: Time) {
        self.drop_expired(now);
        self.mark_deleted(id, Some(now));
    }

    /// Removes the games that can no longer be put back.
    pub fn drop_expired(self, now: Time) {
        let oldest_kept = tags::dated(tags::DELETED, now.saturating_sub(KEPT_AFTER_DELETING + 1), 0);
        self.drop_deleted(&oldest_kept);
    }

    /// Removes for good the deleted games whose tags follow `after`.
    pub fn drop_deleted(self, after: &str) {
        for key in self.0.find_after(tags::DELETED, after, ALL) {
            self.0.remove(&key);
        }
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
