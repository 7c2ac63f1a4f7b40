//! The club as a device keeps it. Each table, visit, season and tournament is a row of its own, and all that is shown
//! is counted from the rows.

mod changes;
mod csv;
mod evening;
mod games;
mod publishing;
mod rounds;
mod schema;
mod seasons;
mod table;
mod tournaments;
pub mod upgrade;

use std::collections::BTreeSet;

pub use changes::{Change, Refusal};
pub use csv::CsvWords;
pub use evening::{ClubRound, Evening};
pub use games::FiledAt;
pub use publishing::{NoticeChange, NoticeDraft};
use reversi_saved::{PersonId, Roster, SavedGame, Time, tags};
use schema::{ClubRules, Season, Tournament, day_of};
pub use schema::{ClubTable, Entrant, Visit};
pub use seasons::SeasonView;
use table::Table;
pub use tournaments::TournamentView;

use crate::{Hall, Result, rows::ALL};

const HOUR: Time = 60 * 60 * 1000;
/// An evening goes on past midnight for so long after its last table was paired.
const LONGEST_ROUND: Time = 3 * HOUR;

/// The rows that a question needs, as they stand.
struct Ledger {
    roster: Roster,
    now: Time,
    /// The day that it is about.
    day: String,
    /// In the order of their days, rounds and numbers.
    tables: Vec<Table>,
    /// Of those who are ticked in, by their present ids.
    visits: Vec<Visit>,
    rules: ClubRules,
    /// The oldest first. There is always one.
    seasons: Vec<Season>,
    /// The oldest first.
    tournaments: Vec<Tournament>,
    entrants: Vec<Entrant>,
}

/// How much of the club is read.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// One day, and the other days of its tournaments and of the latest. This is quick however old the club is.
    Day,
    Everything,
}

impl Hall {
    fn day_at(&self, time: Time) -> String {
        let seconds = (self.clock.local(time) / 1000) as i64;
        time::UtcDateTime::from_unix_timestamp(seconds).map_or(time::Date::MAX, |it| it.date()).to_string()
    }

    /// The day of the present evening.
    async fn club_day(&self) -> Result<String> {
        let (today, earlier) = (self.day_at(self.now), self.day_at(self.now.saturating_sub(LONGEST_ROUND)));
        if earlier == today || !self.all::<ClubTable>(&today).await?.is_empty() {
            return Ok(today);
        }
        let is_fresh = |table: &ClubTable| self.now.abs_diff(table.paired) < LONGEST_ROUND;
        Ok(if self.all(&earlier).await?.iter().any(is_fresh) { earlier } else { today })
    }

    /// The tables whose ids start so, even those that were taken away.
    async fn tables(&self, roster: &Roster, start: &str) -> Result<Vec<Table>> {
        let games = self.tagged::<SavedGame>(&[tags::CLUB_TABLES, start].concat(), ALL).await?;
        Ok(Table::read(self.all(start).await?, games, roster))
    }

    async fn ledger(&self, day: Option<&str>, reach: Reach) -> Result<Ledger> {
        let day = match day {
            Some(day) => day.into(),
            None => self.club_day().await?,
        };
        let roster = self.roster().await?;
        let mut tournaments = self.all::<Tournament>("").await?;
        tournaments.sort_by_key(|tournament| tournament.began);
        let mut tables = self.tables(&roster, if reach == Reach::Day { &day } else { "" }).await?;
        let staged = tables.iter().filter(|table| table.day() == day).filter_map(|table| table.kept.stage);
        let running: BTreeSet<_> =
            staged.map(|stage| stage.tournament).chain(tournaments.last().map(|last| last.began)).collect();
        let (mut entrants, mut other_days) = (Vec::new(), BTreeSet::new());
        for began in running {
            entrants.append(&mut self.tagged::<Entrant>(&Entrant::of(began), ALL).await?);
            let rounds = self.tagged::<ClubTable>(&ClubTable::of_tournament(began), ALL).await?;
            other_days.extend(rounds.iter().map(|table| day_of(&table.id).to_owned()));
        }
        for other in other_days.into_iter().filter(|other| reach == Reach::Day && *other != day) {
            tables.append(&mut self.tables(&roster, &other).await?);
        }

        let mut visits: Vec<Visit> = match reach {
            Reach::Day => self.tagged(&Visit::on(&day), ALL).await?,
            Reach::Everything => self.all("").await?,
        };
        visits.retain(|visit| visit.here && roster.present(&visit.person).is_some());
        let ids =
            visits.iter_mut().map(|it| &mut it.person).chain(entrants.iter_mut().map(|it| &mut it.person));
        ids.for_each(|id| *id = table::now(&roster, id));

        let seasons = self.seasons().await?;
        // A clock that was set back must not write into an earlier season.
        let now = seasons.iter().map(|season| season.began).fold(self.now, Time::max);
        let (tables, rules) = (table::standing(tables), self.get("").await?.unwrap_or_default());
        Ok(Ledger { roster, now, day, tables, visits, rules, seasons, tournaments, entrants })
    }
}

impl Ledger {
    fn tables_on(&self, day: &str) -> &[Table] {
        let from = &self.tables[self.tables.partition_point(|table| table.day() < day)..];
        &from[..from.partition_point(|table| table.day() == day)]
    }

    /// The tables of the day's latest round.
    fn round(&self) -> &[Table] {
        self.tables_on(&self.day).chunk_by(Table::in_one_round).next_back().unwrap_or_default()
    }

    fn round_number(&self) -> u32 {
        self.round().first().map_or(0, |table| table.kept.round)
    }

    /// Someone who had two names is here if either is ticked in.
    fn here(&self) -> Vec<PersonId> {
        let visits = self.visits.iter().filter(|visit| visit.day == self.day);
        Vec::from_iter(visits.map(|visit| visit.person.clone()).collect::<BTreeSet<_>>())
    }
}
