//! What earlier releases stored: in `localStorage`, in the database or in a backup. It is all upgraded in one way, and
//! then merged in like any backup, so taking it in twice does no harm.

use std::{cmp::Reverse, collections::BTreeMap};

use reversi_rules::json;
use reversi_saved::{
    Agreement, Kept, Person, SavedGame, Stored, Time, key_of,
    upgrade::{self, OldGame, OldMerge, OldPerson},
};
use reversi_table::{BOARD, Settings};
use serde::Deserialize;

use super::{Fields, Restored};
use crate::{Hall, Result, Row, club::ledger::upgrade as club, rows::ASIDE, shelf::reminder};

const PREFIX: &str = "reversi:";

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct EarlierRow {
    /// `reversi:<collection>:<id>`.
    pub key: String,
    pub text: String,
    /// When it was written, where that is known.
    #[serde(default)]
    pub at: Time,
}

impl EarlierRow {
    /// Its collection and its id.
    pub fn place(&self) -> (&str, &str) {
        let rest = self.key.strip_prefix(PREFIX).unwrap_or_default();
        rest.split_once(':').unwrap_or((rest, ""))
    }
}

pub fn row_of<T: Stored>(kept: Kept<T>) -> Row {
    Row { key: kept.key(), text: kept.text().into() }
}

pub(super) fn rows_of_backup(backup: &Fields) -> Option<Vec<EarlierRow>> {
    backup.get("games")?;
    let games = backup.parts("games")?.into_iter().chain(backup.parts("deleted")?);
    let texts = games.map(|(_, text)| ([PREFIX, "game:"].concat(), text)).chain(backup.unread()?);
    let mut rows: Vec<_> = texts.map(|(key, text)| EarlierRow { key, text, at: 0 }).collect();
    for (_, entry) in backup.parts("entries")? {
        let entry = Fields(json::parts(&entry)?);
        let (key, at) = (json::parse(entry.get("key")?)?, json::parse(entry.get("written")?)?);
        rows.push(EarlierRow { key, text: entry.get("value")?.into(), at });
    }
    Some(rows)
}

/// A merge used to move games and entries to the other person. They go back, and an alias takes its place.
struct Merges(Vec<(String, OldMerge)>);

impl Merges {
    /// Someone who was merged may have had others merged into them before.
    fn first_owner(&self, owner: &str, had: impl Fn(&str, &OldMerge) -> bool) -> Option<String> {
        let earlier = |owner: &&str| {
            self.0
                .iter()
                .find(|(id, merge)| merge.into == **owner && had(id, merge))
                .map(|(id, _)| id.as_str())
        };
        std::iter::successors(earlier(&owner), earlier).take(self.0.len()).last().map(String::from)
    }

    fn give_seats_back(&self, saved: &mut SavedGame) {
        for player in reversi_rules::Player::BOTH {
            let had_seat = |_: &str, merge: &OldMerge| merge.seats.contains(&(saved.id, player));
            if let Some(first) = saved.people[player].as_ref().and_then(|id| self.first_owner(id, had_seat)) {
                saved.people[player] = Some(first);
            }
        }
    }

    fn give_entry_back(&self, row: &mut EarlierRow) {
        let (collection, id) = row.place();
        let Some((owner, rest)) = id.split_once('/') else { return };
        let key_for = |owner: &str| format!("{PREFIX}{collection}:{owner}/{rest}");
        if let Some(first) = self.first_owner(owner, |id, merge| merge.entries.contains(&key_for(id))) {
            let [from, to] = [owner, &first].map(|id| format!(r#""person":"{id}""#));
            (row.key, row.text) = (key_for(&first), row.text.replace(&from, &to));
        }
    }
}

/// `None` if the row cannot be read.
fn upgraded(row: &EarlierRow) -> Option<Row> {
    match row.place() {
        ("pairs", id) => Some(row_of(upgrade::as_of(upgrade::agreement(id, &row.text)?, row.at))),
        ("learning", id) => crate::learn::upgraded(id, &row.text).map(row_of),
        ("settings", _) => Some(row_of(upgrade::as_of(upgrade::read::<Settings>(&row.text)?, row.at))),
        (collection, _) if collection.starts_with("club-") => club::upgraded(row),
        ("" | "game" | "people", _) => None,
        (collection, id) => {
            Some(Row { key: key_of(collection, id), text: upgrade::unchanged(id, &row.text, row.at)? })
        }
    }
}

impl Hall {
    /// Takes in what this device itself stored, with what its boards had out.
    pub async fn take_in(&self, rows: Vec<EarlierRow>) -> Result<()> {
        let mut others = Vec::new();
        for row in rows {
            match row.place() {
                ("board", name) => self.keep_if_free(&[BOARD, name].concat(), &row.text).await?,
                ("backup", _) => self.keep_if_free(reminder::KEY, &row.text).await?,
                // The page kept these while it had no database.
                ("", _) => self.arrive(vec![Row { key: row.key, text: row.text }]).await.map(drop)?,
                _ => others.push(row),
            }
        }
        self.arrive_from_earlier(others).await.map(drop)
    }

    pub(super) async fn arrive_from_earlier(&self, earlier: Vec<EarlierRow>) -> Result<Restored> {
        let (mut roster, mut merges) = (self.roster().await?, Merges(Vec::new()));
        let (mut rows, mut games, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for row in earlier {
            let collection = row.place().0;
            if let Some(game) = (collection == "game").then(|| upgrade::read::<OldGame>(&row.text)).flatten()
            {
                games.push(game);
            } else if let Some(old) =
                (collection == "people").then(|| upgrade::read::<OldPerson>(&row.text)).flatten()
            {
                merges.0.extend(old.merged.clone().map(|merge| (old.id.clone(), merge)));
                let person = upgrade::as_of(Person::from(old), row.at);
                roster.put(person.clone());
                rows.push(row_of(person));
            } else {
                others.push(row);
            }
        }

        // A new person gets the spelling and the help of their latest game, and a pair its agreement.
        games.sort_by_key(|game| Reverse(game.updated));
        let mut agreements = BTreeMap::<String, Kept<Agreement>>::new();
        let tables = others.iter().filter_map(club::OldTable::read);
        let tables: BTreeMap<_, _> = tables.filter_map(|table| Some((table.game?, table))).collect();
        for game in &games {
            rows.extend(game.strangers(&mut roster).into_iter().map(row_of));
            if let Some(agreement) = game.agreement(&roster) {
                agreements.entry(agreement.key()).or_insert(agreement);
            }
            let mut saved = game.saved(&roster);
            tables.get(&saved.id).inspect(|table| table.claim(&mut saved));
            merges.give_seats_back(&mut saved);
            rows.push(row_of(upgrade::game(saved)));
        }
        for mut row in others {
            merges.give_entry_back(&mut row);
            if let Some(mut remembered) = crate::coach::upgraded(&row) {
                rows.append(&mut remembered);
                continue;
            }
            let aside = row.key.strip_prefix(PREFIX).filter(|key| key.starts_with(ASIDE)).unwrap_or(&row.key);
            rows.push(upgraded(&row).unwrap_or_else(|| Row { key: aside.into(), text: row.text.clone() }));
        }
        let restored = self.arrive(rows).await?;
        for (key, agreement) in agreements {
            self.keep_if_free(&key, agreement.text()).await?;
        }
        Ok(restored)
    }
}
