//! What the organizer can do, and why something is refused.

use reversi_rules::{ByPlayer, Game, Outcome, Player, Size};
use reversi_saved::{PersonId, SavedGame, Stored, Time};
use serde::{Deserialize, Serialize};

use super::{
    Reach,
    schema::{ClubRules, ClubTable, Plan, Visit, day_of},
    seasons::SeasonChange,
    table::{Table, now},
};
use crate::{
    Hall, Result,
    club::counts::{BadCount, Entered, TableResult, swapped_if},
};

/// A change that names a round or a table is refused if another tab has taken that away.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ClubChange"))]
pub enum Change {
    Tick {
        people: Vec<PersonId>,
        here: bool,
    },
    /// Adds those who are new, and can tick them all in.
    AddNames {
        names: Vec<String>,
        here: bool,
    },
    PairRound {
        after: u32,
    },
    /// Only while none of its games has begun.
    UndoRound {
        round: u32,
    },
    /// Pairs these people at new tables of the present round.
    Seat(Vec<PersonId>),
    Swap(PersonId, PersonId),
    Table {
        id: String,
        /// Whom the change means by dark.
        dark: PersonId,
        change: TableChange,
    },
    /// Also for the present round's tables that have not begun.
    Size(Size),
    Classic(bool),
    Season(SeasonChange),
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
    /// Settles on one of the results that it shows.
    Confirm(TableResult),
    /// Its moves on paper. If they go to the end, they take the place of what was entered.
    Game(Box<Game>),
    /// Who is not there to play.
    Forfeit(ByPlayer<bool>),
    /// Takes away what was entered. Without that, it parts the table from its games.
    ClearResult,
    TakeHeadStart(bool),
    Size(Size),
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

/// The rows to write, or why there are none.
pub type Decision<Rows = Vec<ClubTable>> = std::result::Result<Rows, Refusal>;

impl Hall {
    pub async fn club_change(&self, change: Change) -> Result<Option<Refusal>> {
        // Pairing goes by everyone's strength, and so by all their results.
        let whole = || self.ledger(None, Reach::Everything);
        let decision = match change {
            Change::Tick { people, here } => self.tick(people, here).await?,
            Change::AddNames { names, here } => {
                let people = self.add_people(&names).await?;
                self.tick(if here { people } else { Vec::new() }, true).await?
            }
            Change::PairRound { after } => whole().await?.pair_round(after),
            Change::UndoRound { round } => self.ledger(None, Reach::Day).await?.undo_round(round),
            Change::Seat(people) => whole().await?.seat(people),
            Change::Swap(one, other) => whole().await?.swap(&one, &other),
            Change::Table { id, dark, change } => self.change_table(&id, &dark, change).await?,
            Change::Size(size) => {
                let ledger = self.ledger(None, Reach::Day).await?;
                self.put(ClubRules { size, ..ledger.rules }).await?;
                let untouched = ledger.round().iter().filter(|table| !table.has_begun());
                Ok(untouched.map(|table| ClubTable { size, ..table.kept.clone() }).collect())
            }
            Change::Classic(classic) => {
                self.put(ClubRules { classic, ..self.get("").await?.unwrap_or_default() }).await?;
                Ok(Vec::new())
            }
            Change::Season(change) => return self.change_season(change).await,
            Change::BeginTournament(plan) => self.begin_tournament(whole().await?, plan).await?,
            Change::EndTournament => self.end_tournament().await.map(|()| Ok(Vec::new()))?,
        };
        match decision {
            Ok(tables) => self.put_tables(tables).await.map(|()| None),
            Err(refusal) => Ok(Some(refusal)),
        }
    }

    /// Gives each new table its id.
    async fn put_tables(&self, tables: Vec<ClubTable>) -> Result<()> {
        for mut table in tables {
            if table.id.ends_with('.') {
                table.id += &format!("{}-{}", self.random(), self.random());
            }
            self.put(table).await?;
        }
        Ok(())
    }

    async fn tick(&self, people: Vec<PersonId>, here: bool) -> Result<Decision> {
        let (roster, day) = (self.roster().await?, self.club_day().await?);
        let at: Time = self.seasons().await?.iter().map(|season| season.began).fold(self.now, Time::max);
        for known in people.iter().filter_map(|id| roster.present(id)) {
            for person in if here { vec![known.id.clone()] } else { roster.ids_of(&known.id) } {
                let visit = Visit { person, day: day.clone(), here, at };
                if here || self.get::<Visit>(&visit.id()).await?.is_some() {
                    self.put(visit).await?;
                }
            }
        }
        Ok(Ok(Vec::new()))
    }

    async fn change_table(&self, id: &str, dark: &str, change: TableChange) -> Result<Decision> {
        let ledger = self.ledger(Some(day_of(id)), Reach::Day).await?;
        let dark = now(&ledger.roster, dark);
        let found =
            ledger.tables.iter().find(|table| table.kept.id == id && !table.is_bye() && table.seats(&dark));
        let Some(table) = found else { return Ok(Err(Refusal::Outdated)) };
        let sets_result = matches!(change, TableChange::Result { .. } | TableChange::Confirm(_));
        let frees_games = match change {
            TableChange::ClearResult => table.kept.result.is_none(),
            _ => matches!(change, TableChange::Remove),
        };
        let is_as_shown = table.people.dark == Some(dark);
        let kept = match changed(table, is_as_shown == table.is_swapped, &change) {
            Ok(kept) => kept,
            Err(refusal) => return Ok(Err(refusal)),
        };
        self.put_anew(kept, if sets_result { &["result"] } else { &[] }).await?;
        if let TableChange::Game(game) = change {
            self.keep_paper_game(table, if is_as_shown { Player::Dark } else { Player::Light }, *game)
                .await?;
        }
        for game in table.games.iter().filter(|_| frees_games) {
            self.put(SavedGame { club_table: None, ..game.clone() }).await?;
        }
        // The organizer has now seen that this round stands, whatever becomes of this table.
        let with_it = |other: &&Table| other.kept.undone.is_some() && other.kept.undone == table.kept.undone;
        let others = ledger.tables.iter().filter(with_it).filter(|other| other.kept.id != id);
        Ok(Ok(others.map(|other| ClubTable { undone: None, ..other.kept.clone() }).collect()))
    }
}

/// `is_swapped` says that the change has the row's two people the other way round.
fn changed(table: &Table, is_swapped: bool, change: &TableChange) -> Decision<ClubTable> {
    let mut kept = ClubTable { removed: false, undone: None, ..table.kept.clone() };
    match *change {
        TableChange::Result { outcome, ref counts } => {
            let entered =
                Entered::read(outcome, counts, table.size).map_err(|why| Refusal::BadCount { why })?;
            (kept.result, kept.size) = (Some(entered.swapped_if(is_swapped)), table.size);
        }
        TableChange::Confirm(result) => {
            (kept.result, kept.size) =
                (Some(Entered::of(result, table.size).swapped_if(is_swapped)), table.size);
        }
        TableChange::Game(ref game) => kept.result = kept.result.filter(|_| game.outcome().is_none()),
        TableChange::ClearResult if kept.result.is_some() => kept.result = None,
        TableChange::ClearResult => (kept.game_result, kept.forfeit) = (None, None),
        TableChange::Remove if table.result.is_none() => (kept.removed, kept.forfeit) = (true, None),
        TableChange::Forfeit(absent) if !table.has_begun() => {
            kept.forfeit = Some(swapped_if(is_swapped, absent))
        }
        TableChange::TakeHeadStart(taken) => kept.takes_head_start = taken,
        TableChange::Size(size) if !table.has_begun() => kept.size = size,
        TableChange::Remove | TableChange::Forfeit(_) | TableChange::Size(_) => {
            return Err(Refusal::Outdated);
        }
    }
    Ok(kept)
}
