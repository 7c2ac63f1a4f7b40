//! Merging in rows from elsewhere.

use reversi_saved::{KEPT, Kept, Person, SavedGame, Stored, key_of};
use reversi_table::Settings;
use serde::Serialize;

use crate::{
    Hall, Merged, Result, Row,
    club::ledger::{ClubTable, Entrant, Visit},
    rows::{ASIDE, Index, Indexer},
    shelf::reminder::CLUB_TABLES,
};

/// What a backup brought.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Restored {
    pub games: Merged,
    pub has_club: bool,
    /// Those who are now taken for someone else of their name. `Separate` undoes that.
    pub joined: Vec<Person>,
}

fn is_a<T: Stored>(key: &str) -> bool {
    key.starts_with(&key_of(T::COLLECTION, ""))
}

/// List here each kind of row that has tags or a counter.
pub fn indexer_for(key: &str) -> Indexer {
    match key {
        _ if is_a::<SavedGame>(key) => Index::as_a::<SavedGame>,
        _ if is_a::<ClubTable>(key) => Index::as_a::<ClubTable>,
        _ if is_a::<Visit>(key) => Index::as_a::<Visit>,
        _ if is_a::<Entrant>(key) => Index::as_a::<Entrant>,
        _ => Index::plain,
    }
}

/// Ids are random and short, so two devices may give one to two games.
fn is_same_game(one: &SavedGame, other: &SavedGame) -> bool {
    let travelled = one.journey.is_some() && other.journey.is_some();
    one.thread == other.thread && (one.started == other.started || travelled || one.game == other.game)
}

impl Hall {
    pub(super) async fn arrive(&self, rows: Vec<Row>) -> Result<Restored> {
        let (before, mut restored) = (self.roster().await?, Restored::default());
        for Row { key, text } in rows {
            restored.has_club |= key.starts_with(&key_of(CLUB_TABLES, ""));
            let index = indexer_for(&key);
            if let Some(offered) = Kept::under(&key, text.clone()).filter(|_| is_a::<SavedGame>(&key)) {
                self.arrive_game(offered, &mut restored.games).await?;
            } else if key.starts_with(ASIDE) {
                self.keep_if_free(&key, &text).await?;
            } else if !key.starts_with(KEPT) || index(&key, &text).is_none() {
                restored.games.unreadable += usize::from(key.contains(":game"));
                self.set_aside(&key, &text)?;
            } else if is_a::<Settings>(&key) {
                // A device keeps its own.
                self.keep_if_free(&key, &text).await?;
            } else {
                self.merge(&key, &text, index).await?;
            }
        }
        let after = self.roster().await?;
        let is_joined = |roster: &reversi_saved::Roster, id: &str| {
            roster.row(id).is_some_and(|row| row.same_as.is_none())
                && roster.present(id).is_some_and(|now| now.id != id)
        };
        let joined = after.rows().filter(|row| is_joined(&after, &row.id) && !is_joined(&before, &row.id));
        restored.joined = joined.map(|row| Person::clone(row)).collect();
        Ok(restored)
    }

    pub(super) async fn keep_if_free(&self, key: &str, text: &str) -> Result<()> {
        match self.store.get(key).await? {
            Some(_) => Ok(()),
            None => self.store.put(key, text, Vec::new()),
        }
    }

    async fn arrive_game(&self, mut offered: Kept<SavedGame>, merged: &mut Merged) -> Result<()> {
        let first_id = offered.id;
        let own = loop {
            match self.get::<SavedGame>(&offered.id()).await? {
                Some(other) if !is_same_game(&other, &offered) => offered.id = offered.id.wrapping_add(1),
                own => break own,
            }
        };
        if offered.id != first_id {
            offered.note(self.stamp().await?, &[]);
        }
        self.merge(&offered.key(), offered.text(), Index::as_a::<SavedGame>).await?;
        let Some(own) = own else {
            merged.added += usize::from(offered.is_on_shelf());
            return Ok(());
        };
        let mut now = self.get::<SavedGame>(&offered.id()).await?.unwrap_or_default();
        let as_merged = now.clone();
        if own.deleted.is_none() || offered.deleted.is_none() {
            now.deleted = None;
        }
        // The copy may be the other home's.
        now.set_home(own.home().or(now.home()));
        match () {
            () if !offered.is_on_shelf() => {}
            () if !own.is_on_shelf() => merged.added += 1,
            () if now == own => merged.known += 1,
            () => merged.updated += 1,
        }
        if now == as_merged { Ok(()) } else { self.put(now).await }
    }
}
