//! Seasons. Each is only a moment in time, and holds all that happened from then until the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Ledger, Table,
    changes::{Answer, Refusal},
    history_of, read_all,
};
use crate::club::standings::{Standing, rank};
use reversi_saved::{Storage, Time, Version};

const PREFIX: &str = "reversi:club-seasons:";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Season {
    version: Version,
    pub began: Time,
    pub name: String,
    ranks: bool,
    removed: bool,
}

/// The first season needs no row until it is named or ranked.
pub fn read(storage: &dyn Storage) -> Vec<Season> {
    let mut seasons: Vec<Season> = read_all(storage, PREFIX);
    seasons.push(Season::default());
    seasons.retain(|season| !season.removed);
    seasons.sort_by_key(|season| season.began);
    seasons.dedup_by_key(|season| season.began);
    seasons
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SeasonView {
    /// Its place among the seasons.
    place: usize,
    /// The oldest first.
    seasons: Vec<SeasonName>,
    ranks: bool,
    /// Best first, each with how many evenings they came to.
    rows: Vec<(Standing, usize)>,
    /// The latest first.
    evenings: Vec<EveningSummary>,
    tournaments: Vec<TournamentName>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SeasonName {
    began: Time,
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TournamentName {
    began: Time,
    name: String,
    day: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct EveningSummary {
    day: String,
    people: usize,
    games: usize,
    /// Tables without a result.
    open: usize,
}

impl Ledger<'_> {
    pub(super) fn season_at(&self, time: Time) -> usize {
        self.seasons.partition_point(|season| season.began <= time) - 1
    }

    /// The season of this time, or else the present one.
    pub fn season(&self, time: Option<Time>) -> SeasonView {
        let place = self.season_at(time.unwrap_or(Time::MAX));
        let is_in = |time: Time| self.season_at(time) == place;
        let tables: Vec<&Table> = self.tables.iter().filter(|table| is_in(table.kept.paired)).collect();

        let mut came: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for visit in self.visits.iter().filter(|visit| visit.here && is_in(visit.at)) {
            came.entry(&visit.day).or_default().insert(&visit.person);
        }
        for table in &tables {
            came.entry(&table.kept.day).or_default().extend(table.people().map(String::as_str));
        }
        let history = history_of(tables.iter().copied().filter(|table| !table.is_open()));
        let standings = rank(&history, came.values().flatten().copied());
        let (known, forgotten): (Vec<_>, Vec<_>) =
            standings.into_iter().partition(|row| self.names.contains_key(&row.person));
        let with_evenings = |mut row: Standing| {
            row.place -= forgotten.iter().filter(|other| other.share > row.share).count();
            let evenings = came.values().filter(|people| people.contains(row.person.as_str())).count();
            (row, evenings)
        };
        let summary = |(day, people): (&&str, &BTreeSet<&str>)| {
            let games =
                self.tables_on(day).iter().filter(|table| !table.is_bye() && is_in(table.kept.paired));
            let open = games.clone().filter(|table| table.is_open()).count();
            EveningSummary { day: day.to_string(), people: people.len(), games: games.count() - open, open }
        };
        let tournaments = self.tournaments.iter().rev().filter(|each| is_in(each.began)).filter_map(|each| {
            let day = self.tables_of(each.began).next()?.kept.day.clone();
            Some(TournamentName { began: each.began, name: each.plan.name.clone(), day })
        });
        SeasonView {
            place,
            seasons: self
                .seasons
                .iter()
                .map(|each| SeasonName { began: each.began, name: each.name.clone() })
                .collect(),
            ranks: self.seasons[place].ranks,
            rows: known.into_iter().map(with_evenings).collect(),
            evenings: came.iter().rev().map(summary).collect(),
            tournaments: tournaments.collect(),
        }
    }

    fn put_season(&self, season: &Season) {
        self.storage.write(&format!("{PREFIX}{}", season.began), season);
    }

    pub(super) fn begin_season(&self, name: &str) {
        let times =
            self.tables.iter().map(|table| table.kept.paired).chain(self.visits.iter().map(|visit| visit.at));
        let began = times.fold(self.now, Time::max) + 1;
        let ranks = self.seasons.last().is_some_and(|season| season.ranks);
        self.put_season(&Season { began, name: name.trim().into(), ranks, ..Season::default() });
    }

    fn season_from(&self, began: Time) -> Result<Season, Refusal> {
        self.seasons.iter().find(|season| season.began == began).cloned().ok_or(Refusal::Outdated)
    }

    pub(super) fn edit_season(&self, began: Time, name: &str, ranks: bool) -> Answer {
        self.put_season(&Season { name: name.trim().into(), ranks, ..self.season_from(began)? });
        Ok(())
    }

    pub(super) fn undo_season(&self, began: Time) -> Answer {
        self.put_season(&Season { removed: began > 0, ..self.season_from(began)? });
        Ok(())
    }
}
