//! The club as a device keeps it. Each table, visit, season and tournament is a row of its own, so two tabs or two
//! backups add up, and all that is shown is counted from the rows.

mod changes;
mod csv;
mod evening;
mod rounds;
mod seasons;
mod tournaments;

use std::collections::BTreeMap;

pub use changes::Change;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use {changes::Refusal, evening::Evening, seasons::SeasonView, tournaments::TournamentView};

use super::{
    counts,
    history::{Bye, History, Meeting},
};
use reversi_rules::{ByPlayer, Outcome, Player};
use reversi_saved::{
    ALL, Storage, Time, Version,
    club_table::{self, ClubTable, TableResult},
    players::PersonId,
};

const VISITS: &str = "reversi:club-visits:";
/// An evening goes on past midnight for so long after its last table was paired.
const LONGEST_ROUND: Time = 3 * 60 * 60 * 1000;

/// That someone was ticked in or out. Its key starts with the person, so it is merged and forgotten with them.
#[derive(Serialize, Deserialize)]
struct Visit {
    version: Version,
    person: PersonId,
    day: String,
    here: bool,
    at: Time,
}

/// A stored table, with what the shelf says of its game on the tablet.
struct Table {
    kept: ClubTable,
    game_result: Option<TableResult>,
    has_game: bool,
    has_moves: bool,
}

impl Table {
    fn read(storage: &dyn Storage, kept: ClubTable) -> Self {
        let Some((game, side)) = storage.game_of(&kept) else {
            return Self { game_result: kept.game_result, has_game: false, has_moves: false, kept };
        };
        let discs = game.game.score();
        let score = ByPlayer { dark: discs[side], light: discs[side.other()] };
        let game_result = game.game.outcome().map(|outcome| {
            let outcome = match (outcome, side) {
                (Outcome::Dark, Player::Light) => Outcome::Light,
                (Outcome::Light, Player::Light) => Outcome::Dark,
                (outcome, _) => outcome,
            };
            // The count at a resignation says nothing of the margin.
            let has_count = game.game.resigned().is_none() && counts::check(outcome, score).is_ok();
            TableResult { outcome, score: has_count.then_some(score) }
        });
        let has_game = game.deleted.is_none();
        Self { game_result, has_game, has_moves: has_game && !game.is_blank(), kept }
    }

    fn result(&self) -> Option<TableResult> {
        self.kept.result.or(self.game_result)
    }

    fn people(&self) -> impl Iterator<Item = &PersonId> {
        Player::BOTH.into_iter().filter_map(|player| self.kept.person(player))
    }

    fn seats(&self, person: &str) -> bool {
        self.people().any(|seated| seated == person)
    }

    fn is_bye(&self) -> bool {
        self.kept.seats.light.is_none()
    }

    /// Two people are still playing, or have not handed in their result.
    fn is_open(&self) -> bool {
        !self.is_bye() && self.result().is_none()
    }

    fn meeting(&self) -> Option<Meeting> {
        let (kept, pair) = (&self.kept, self.kept.pair()?);
        Some(Meeting {
            day: kept.day.clone(),
            dark: pair.dark.into(),
            light: pair.light.into(),
            winner: self.result().map_or(Outcome::Unfinished, |result| result.outcome),
            score: self.result().and_then(|result| result.score),
            head_start: kept.head_start.filter(|_| kept.takes_head_start),
        })
    }
}

fn history_of<'a>(tables: impl Iterator<Item = &'a Table>) -> History {
    let mut history = History::default();
    for table in tables {
        history.results.extend(table.meeting());
        let sitter = table.people().next().filter(|_| table.is_bye());
        history.byes.extend(sitter.map(|person| Bye { day: table.kept.day.clone(), person: person.clone() }));
    }
    history
}

pub struct Ledger<'a> {
    storage: &'a dyn Storage,
    now: Time,
    today: String,
    /// Everyone whom the device knows.
    names: BTreeMap<PersonId, String>,
    /// In the order of their days, rounds and numbers.
    tables: Vec<Table>,
    visits: Vec<Visit>,
    /// The oldest first. There is always one.
    seasons: Vec<seasons::Season>,
    tournaments: Vec<tournaments::Tournament>,
    entrants: Vec<tournaments::Entrant>,
}

fn read_all<T: DeserializeOwned>(storage: &dyn Storage, prefix: &str) -> Vec<T> {
    storage.find(prefix, ALL).iter().filter_map(|key| storage.read(key)).collect()
}

impl<'a> Ledger<'a> {
    /// `None` while the storage has yet to fetch something. With `only_from`, it has the tables from that day on
    /// and no visits, which is quick however old the club is.
    pub fn open(
        storage: &'a dyn Storage,
        day: &str,
        now: Time,
        names: BTreeMap<PersonId, String>,
        only_from: Option<&str>,
    ) -> Option<Self> {
        let first = only_from.map(|day| format!("{}{day}", club_table::PREFIX)).unwrap_or_default();
        let stored =
            storage.club_tables_after(club_table::PREFIX, &first).into_iter().filter(|kept| !kept.removed);
        let mut tables: Vec<_> = stored.map(|kept| Table::read(storage, kept)).collect();
        tables.sort_by_cached_key(|Table { kept, .. }| {
            (kept.day.clone(), kept.round, kept.paired, kept.number)
        });
        number_apart(&mut tables);
        let mut visits: Vec<Visit> = if only_from.is_some() { Vec::new() } else { read_all(storage, VISITS) };
        visits.retain(|visit| names.contains_key(&visit.person));
        let goes_on = |last: &&Table| *last.kept.day < *day && now.abs_diff(last.kept.paired) < LONGEST_ROUND;
        let today = tables.last().filter(goes_on).map_or(day, |last| &last.kept.day).to_owned();
        let seasons = seasons::read(storage);
        let (tournaments, entrants) = tournaments::read(storage);
        // A clock that was set back must not write into an earlier season.
        let now = seasons.iter().map(|season| season.began).fold(now, Time::max);
        let ledger = Self { storage, now, today, names, tables, visits, seasons, tournaments, entrants };
        (!storage.is_waiting()).then_some(ledger)
    }

    fn tables_on(&self, day: &str) -> &[Table] {
        let from = &self.tables[self.tables.partition_point(|table| *table.kept.day < *day)..];
        &from[..from.partition_point(|table| table.kept.day == day)]
    }

    /// The tables of today's latest round.
    fn round(&self) -> &[Table] {
        self.tables_on(&self.today).chunk_by(in_one_round).next_back().unwrap_or_default()
    }

    fn round_number(&self) -> u32 {
        self.round().first().map_or(0, |table| table.kept.round)
    }

    fn here(&self) -> Vec<PersonId> {
        let visits = self.visits.iter().filter(|visit| visit.here && visit.day == self.today);
        visits.map(|visit| visit.person.clone()).collect()
    }

    fn put(&self, table: &ClubTable) {
        self.storage.put_club_table(table, self.now);
    }

    fn remove(&self, table: &Table) {
        self.put(&ClubTable { removed: true, ..table.kept.clone() });
    }
}

fn in_one_round(one: &Table, other: &Table) -> bool {
    (&one.kept.day, one.kept.round) == (&other.kept.day, other.kept.round)
}

/// Two tablets may have run the same evening before one's backup came to the other.
fn number_apart(tables: &mut [Table]) {
    for round in tables.chunk_by_mut(in_one_round) {
        let mut last = 0;
        for table in round.iter_mut().filter(|table| !table.is_bye()) {
            last = table.kept.number.max(last + 1);
            table.kept.number = last;
        }
    }
}
