//! The shelf as version 1 offered it to other programs: an [`Archive`] on a plain [`Store`].

use serde::Serialize;

use super::{Merged, NotRestored, Suggestion, archive::Archive, backup, merge::Merger};
use crate::{
    record::{Query, Summary, decode},
    rules::{Game, Player},
    store::{ALL, GameId, KeptGame, Plain, SavedGame, Store, Time, tags},
};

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

impl Shelf<'_> {
    fn with<T>(self, work: impl FnOnce(Archive) -> T) -> T {
        work(Archive(&Plain::indexed(self.0)))
    }

    /// The games whose names, event or date match `query`.
    pub fn list(self, query: &Query) -> Listing {
        let line = |kept: &KeptGame| Shelved {
            id: kept.id,
            updated: kept.updated,
            computer: kept.terms.computer.map(|computer| computer.side),
            summary: (&kept.game).into(),
        };
        self.with(|archive| Listing {
            games: archive
                .0
                .games(tags::SHELF, ALL)
                .iter()
                .filter(|kept| query.matches(&kept.game.info))
                .map(line)
                .collect(),
            unreadable: archive.unreadable().len(),
        })
    }

    /// Removes a game, and gives what [`put_back`](Self::put_back) needs to undo that.
    pub fn delete(self, id: GameId) -> Option<SavedGame> {
        let saved = SavedGame::load(self.0, id)?;
        self.0.remove(&SavedGame::key(id));
        Some(saved)
    }

    /// Undoes a deletion, without overwriting what another tab has played in that game since.
    pub fn put_back(self, saved: SavedGame) -> Merged {
        self.with(|archive| {
            let mut merger = Merger::new(archive.0);
            merger.merge(saved.into());
            merger.merged
        })
    }

    /// Shelves games from a record, each once. They do not count in anyone's tally.
    /// Also gives the id of the last one, if it could be stored.
    pub fn keep(self, games: &[Game], now: Time) -> (Merged, Option<GameId>) {
        self.with(|archive| archive.keep(games, now))
    }

    /// Every game as JSON, with those that cannot be read passed on untouched.
    pub fn backup(self) -> String {
        self.with(|archive| archive.backup())
    }

    /// Merges a backup into the shelf. Nothing on the shelf is removed, or set back by a move.
    pub fn restore(self, file: &[u8]) -> Result<Merged, NotRestored> {
        let text = Some(file)
            .filter(|file| file.len() <= backup::MAX_BYTES)
            .and_then(|file| decode::text(file).ok());
        let text = text.ok_or(NotRestored::NotABackup)?;
        self.with(|archive| archive.merge_backup(&mut Merger::new(archive.0), &text))
            .map(|restored| restored.games)
    }

    /// Notes that a backup was saved.
    pub fn backed_up(self, now: Time) {
        Archive(&Plain::shared(self.0)).backed_up(now);
    }

    /// What is worth doing now. `can_install` says whether the page could go on a Home Screen.
    pub fn suggestion(self, can_install: bool) -> Option<Suggestion> {
        self.with(|archive| archive.suggestion(can_install))
    }

    /// The [`suggestion`](Self::suggestion), if it is time to make it unasked: a backup at most
    /// once a week, and the Home Screen once.
    pub fn remind(self, can_install: bool, now: Time) -> Option<Suggestion> {
        self.with(|archive| archive.remind(can_install, now))
    }
}
