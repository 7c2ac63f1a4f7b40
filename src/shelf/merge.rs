//! Adding games to a shelf without doubling any and without losing a move.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Shelf;
use crate::store::{GameId, SavedGame, Store};

/// What became of the games that were offered to a shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Merged {
    /// New to the shelf.
    pub added: usize,
    /// On the shelf, but further on in the copy that was offered.
    pub updated: usize,
    /// On the shelf already, at least as far on.
    pub known: usize,
    /// Damaged, or from a newer release.
    pub unreadable: usize,
    /// The store would not take them.
    pub not_saved: usize,
}

pub struct Merger<'a> {
    store: &'a dyn Store,
    /// The stored copies of each game, by thread.
    copies: BTreeMap<GameId, Vec<Stored>>,
    pub merged: Merged,
}

struct Stored {
    saved: SavedGame,
    /// Whether it stands for one of the offered games already. Two of those are two games, even
    /// if one continues the other.
    is_claimed: bool,
}

impl<'a> Merger<'a> {
    pub fn new(shelf: Shelf<'a>) -> Self {
        let mut copies = BTreeMap::<_, Vec<_>>::new();
        for saved in shelf.contents().games {
            copies.entry(saved.thread).or_default().push(Stored { saved, is_claimed: false });
        }
        Self { store: shelf.0, copies, merged: Merged::default() }
    }

    /// Keeps whichever copy is further on. Copies that went different ways are both kept.
    pub fn merge(&mut self, offered: SavedGame) {
        let is_ahead = |copy: &Stored| copy.saved.game.continues(&offered.game);
        let is_behind = |copy: &Stored| offered.game.continues(&copy.saved.game);
        let fits = |copy: &&mut Stored| {
            is_ahead(copy) && is_behind(copy) || !copy.is_claimed && (is_ahead(copy) || is_behind(copy))
        };
        let copies = self.copies.entry(offered.thread).or_default().iter_mut();
        let nearness = |copy: &&mut Stored| (is_ahead(copy) && is_behind(copy), copy.saved.id == offered.id);
        let Some(copy) = copies.filter(fits).max_by_key(nearness) else {
            self.add(offered);
            return;
        };
        copy.is_claimed = true;
        let is_later = !is_ahead(copy) || is_behind(copy) && offered.updated > copy.saved.updated;
        let later = SavedGame { id: copy.saved.id, ..offered };
        if !is_later || later.game == copy.saved.game {
            self.merged.known += 1;
        } else if self.store.set(&SavedGame::key(later.id), &later.to_text()) {
            copy.saved = later;
            self.merged.updated += 1;
        } else {
            self.merged.not_saved += 1;
        }
    }

    /// Adds a game unless exactly this one is there. Gives the id under which it can be opened.
    pub fn add_unless_there(&mut self, offered: SavedGame) -> Option<GameId> {
        let mut copies = self.copies.get(&offered.thread).into_iter().flatten();
        match copies.find(|copy| copy.saved.game == offered.game) {
            Some(copy) => {
                self.merged.known += 1;
                Some(copy.saved.id)
            }
            None => self.add(offered),
        }
    }

    fn add(&mut self, mut saved: SavedGame) -> Option<GameId> {
        while self.store.get(&SavedGame::key(saved.id)).is_some() {
            saved.id = saved.id.wrapping_add(1);
        }
        let (id, key) = (saved.id, SavedGame::key(saved.id));
        let lasts = self.store.set(&key, &saved.to_text());
        *if lasts { &mut self.merged.added } else { &mut self.merged.not_saved } += 1;
        // Where storage is blocked, a stand-in holds the game for as long as the page is open.
        self.store.get(&key)?;
        self.copies.entry(saved.thread).or_default().push(Stored { saved, is_claimed: true });
        Some(id)
    }
}
