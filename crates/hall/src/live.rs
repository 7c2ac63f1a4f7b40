//! The table's dealings with the store. This much of the hall is in the first download.

use reversi_rules::{ByPlayer, Player};
use reversi_saved::{Agreement, Chair, Kept, Roster, SavedGame, Stored, key_of};
use reversi_table::{BOARD, Boards, Options, Reply, Rows, Settings, StoredBoard, Table, Wanted, Write};

use crate::{
    Hall, Result,
    rows::{ALL, Index},
};

/// This row is there while the device is a public table.
pub(crate) const PUBLIC: &str = "local:public";

impl Hall {
    pub(crate) async fn is_locked(&self) -> Result<bool> {
        Ok(self.store.get(PUBLIC).await?.is_some())
    }

    /// All that guests are given of this device, if a board is for them: because it `is_asked` to be, or by the switch.
    pub async fn for_guests(&self, is_asked: bool) -> Result<Option<Vec<Write>>> {
        if !(is_asked || self.is_locked().await?) {
            return Ok(None);
        }
        let key = key_of(Settings::COLLECTION, "");
        Ok(Some(vec![Write { text: self.store.get(&key).await?, key }]))
    }

    /// Opens a board. `own` is the row that this tab kept for it.
    pub async fn open(&self, options: &Options, own: Option<&str>) -> Result<(Table, Reply)> {
        let mut table = Table::new(options, self.clock.clone());
        let (key, former) = (table.board_key(), [BOARD, &options.former_storage_key].concat());
        if let Some(text) = self.store.get(&former).await?.filter(|_| former != BOARD && former != key) {
            self.store.put(&key, &text, Vec::new())?;
            self.store.remove(&former)?;
        }
        let boards = Boards::read(own, self.store.get(&key).await?.as_deref());
        let rows = self.fetch(&table.wanted_to_resume(&boards)).await?;
        let reply = table.resume(boards, &rows);
        Ok((table, reply))
    }

    pub async fn fetch(&self, wanted: &Wanted) -> Result<Rows> {
        let settings = self.store.get(&key_of(Settings::COLLECTION, "")).await?;
        let mut rows = Rows { settings, roster: self.roster().await?, ..Rows::default() };
        for &id in &wanted.games {
            let key = key_of(SavedGame::COLLECTION, &id.to_string());
            match self.store.get(&key).await?.map(|text| Kept::under(&key, text)) {
                Some(None) => rows.unreadable.push(id),
                found => rows.games.extend(found.flatten()),
            }
        }
        for tag in &wanted.tagged {
            rows.games.append(&mut self.kept_tagged(tag, "", ALL).await?);
        }
        if let Some(chairs) = &wanted.pair {
            rows.agreement = self.agreement_of(&rows.roster, chairs).await?;
        }
        Ok(rows)
    }

    /// The pair's own agreement, or else one that they made under another name. With the side of the first in it.
    pub(crate) async fn agreement_of(
        &self,
        roster: &Roster,
        chairs: &ByPlayer<Chair>,
    ) -> Result<Option<(Agreement, Player)>> {
        let each_of = |chair: &Chair| match chair {
            Chair::Person(id) => roster.ids_of(id).into_iter().map(Chair::Person).collect(),
            other => vec![other.clone()],
        };
        for dark in each_of(&chairs.dark) {
            for light in each_of(&chairs.light) {
                let Some((pair, first)) = Agreement::pair_of(&ByPlayer { dark: dark.clone(), light }) else {
                    continue;
                };
                if let Some(agreement) = self.get(&pair).await? {
                    return Ok(Some((agreement, first)));
                }
            }
        }
        Ok(None)
    }

    /// Stores what tables have written. Doing so twice, or late, does no harm.
    pub async fn save(&self, writes: &[Write]) -> Result<()> {
        for Write { key, text } in writes {
            let is_game = key.starts_with(&key_of(SavedGame::COLLECTION, ""));
            let index = if is_game { Index::as_a::<SavedGame> } else { Index::plain };
            match text {
                Some(text) if key.starts_with(BOARD) => self.save_board(key, text).await?,
                Some(text) if index(key, text).is_some() => self.merge(key, text, index).await?,
                Some(text) => self.set_aside(key, text)?,
                None => {
                    // Another tab may have played on it meanwhile.
                    let stored = self.store.get(key).await?.and_then(Kept::<SavedGame>::read);
                    if stored.is_some_and(|kept| !kept.is_worth_keeping()) {
                        self.remove_row(key, index).await?;
                    }
                }
            }
        }
        Ok(())
    }

    async fn save_board(&self, key: &str, text: &str) -> Result<()> {
        let written = StoredBoard::read(text).map_or(0, |board| board.at);
        match self.store.get(key).await?.map(|old| StoredBoard::read(&old).ok_or(old)) {
            // A row from the future was written by a clock that has since been put right.
            Some(Ok(old)) if written < old.at && old.at <= self.now => return Ok(()),
            Some(Err(unreadable)) => self.set_aside(key, &unreadable)?,
            _ => {}
        }
        self.store.put(key, text, Vec::new())
    }
}
