//! What the organizer can do, and why something is refused.

use serde::{Deserialize, Serialize};

use super::{Ledger, VISITS, Visit, tournaments::Plan};
use crate::club::{
    counts::{BadCount, read_result},
    history::read_day,
};
use reversi_rules::{ByPlayer, Outcome};
use reversi_saved::{GameId, Time, Version, club_table::ClubTable, players::PersonId};

/// A change that names a round or a table's people is refused if another tab has altered those.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ClubChange"))]
pub enum Change {
    Tick {
        people: Vec<PersonId>,
        here: bool,
    },
    PairRound {
        after: u32,
    },
    /// Only while the round has no result.
    UndoRound {
        round: u32,
    },
    /// Pairs these people at new tables of the present round.
    Seat(Vec<PersonId>),
    Swap(PersonId, PersonId),
    Table {
        id: String,
        people: ByPlayer<PersonId>,
        change: TableChange,
    },
    NewSeason {
        name: String,
    },
    EditSeason {
        began: Time,
        name: String,
        ranks: bool,
    },
    /// Its games go to the season before.
    UndoSeason {
        began: Time,
    },
    BeginTournament(Plan),
    EndTournament,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum TableChange {
    /// The counts are as they were typed. Without an outcome, they decide it.
    Result {
        outcome: Option<Outcome>,
        counts: ByPlayer<String>,
    },
    ClearResult,
    TakeHeadStart(bool),
    PlayOnTablet(GameId),
    Remove,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ClubRefusal"))]
pub enum Refusal {
    TooFew {
        fewest: usize,
    },
    TooMany {
        most: usize,
    },
    /// A Swiss round is paired by the points so far.
    ResultsMissing {
        tables: usize,
    },
    BadCount {
        why: BadCount,
    },
    /// What was asked no longer fits what is stored.
    Outdated,
}

impl Change {
    /// For the changes that come by the dozen, the first day whose tables they need.
    pub fn needs_only_from(&self, today: &str) -> Option<String> {
        match self {
            // Yesterday's evening may be going on.
            Self::Tick { .. } => Some(read_day(today)?.previous_day()?.to_string()),
            Self::Table { id, .. } => id.split('.').next().map(String::from),
            _ => None,
        }
    }
}

pub type Answer = Result<(), Refusal>;

impl Ledger<'_> {
    /// The ledger is then out of date.
    pub fn change(self, change: Change) -> Answer {
        self.copy_game_results();
        match change {
            Change::Tick { people, here } => self.tick(people, here),
            Change::PairRound { after } if after == self.round_number() => self.pair_round()?,
            Change::UndoRound { round } if round == self.round_number() && self.can_undo_round() => {
                self.round().iter().for_each(|table| self.remove(table));
            }
            Change::PairRound { .. } | Change::UndoRound { .. } => return Err(Refusal::Outdated),
            Change::Seat(people) => self.seat(people)?,
            Change::Swap(one, other) => self.swap(&one, &other)?,
            Change::Table { id, people, change } => self.change_table(&id, &people, change)?,
            Change::NewSeason { name } => self.begin_season(&name),
            Change::EditSeason { began, name, ranks } => self.edit_season(began, &name, ranks)?,
            Change::UndoSeason { began } => self.undo_season(began)?,
            Change::BeginTournament(plan) => self.begin_tournament(plan)?,
            Change::EndTournament => self.end_tournament(),
        }
        Ok(())
    }

    /// So that a table keeps its result when its game leaves the shelf.
    pub fn copy_game_results(&self) {
        for table in self.tables.iter().filter(|table| table.game_result != table.kept.game_result) {
            let copied = ClubTable { game_result: table.game_result, ..table.kept.clone() };
            self.storage.put_club_table(&copied, self.storage.written_at(&copied.key()));
        }
    }

    fn tick(&self, people: Vec<PersonId>, here: bool) {
        for person in people.into_iter().filter(|person| self.names.contains_key(person)) {
            let key = format!("{VISITS}{person}/{}", self.today);
            self.storage.write(
                &key,
                &Visit { version: Version, person, day: self.today.clone(), here, at: self.now },
            );
        }
    }

    fn change_table(&self, id: &str, people: &ByPlayer<PersonId>, change: TableChange) -> Answer {
        let table = self.tables.iter().find(|table| table.kept.id == id);
        let table = table
            .filter(|table| table.people().eq([&people.dark, &people.light]))
            .ok_or(Refusal::Outdated)?;
        let mut kept = ClubTable { game_result: table.game_result, ..table.kept.clone() };
        match change {
            TableChange::Result { outcome, counts } => {
                kept.result = Some(read_result(outcome, &counts).map_err(|why| Refusal::BadCount { why })?);
            }
            TableChange::ClearResult => kept.result = None,
            TableChange::TakeHeadStart(taken) => kept.takes_head_start = taken,
            TableChange::PlayOnTablet(game) if table.is_open() => kept.game = Some(game),
            TableChange::PlayOnTablet(_) => return Err(Refusal::Outdated),
            TableChange::Remove => kept.removed = true,
        }
        self.put(&kept);
        Ok(())
    }
}
