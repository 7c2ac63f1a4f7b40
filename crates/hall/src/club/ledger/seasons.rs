//! A season's table, its evenings and its tournaments.

use std::collections::{BTreeMap, BTreeSet};

use reversi_rules::{Outcome, Player};
use reversi_saved::{PersonId, Time};
use serde::{Deserialize, Serialize};

use super::{
    Ledger, Reach,
    changes::Refusal,
    schema::Season,
    table::{Table, history_of},
};
use crate::{
    Hall, Result,
    club::{
        history::Meeting,
        standings::{Standing, rank},
    },
};

/// Each names its season by when that began.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum SeasonChange {
    Begin,
    Name(Time, String),
    Ranks(Time, bool),
    /// Its games go to the season before.
    Undo(Time),
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SeasonView {
    /// Its place among the seasons.
    place: usize,
    /// The oldest first.
    seasons: Vec<SeasonName>,
    pub(super) ranks: bool,
    /// Best first, each with how many evenings they came to.
    pub(super) rows: Vec<(Standing, usize)>,
    /// The latest first.
    evenings: Vec<EveningSummary>,
    pub(super) tournaments: Vec<TournamentName>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SeasonName {
    began: Time,
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TournamentName {
    began: Time,
    name: String,
    day: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct EveningSummary {
    day: String,
    people: usize,
    /// Those that were played to their end.
    games: usize,
    /// Tables without a result.
    open: usize,
    /// Tables with two.
    disputed: usize,
    #[serde(skip)]
    came: BTreeSet<PersonId>,
}

impl EveningSummary {
    /// Someone who was ticked out again still came, if they had a table.
    pub(super) fn of<'a>(
        day: &str,
        tables: impl Iterator<Item = &'a Table> + Clone,
        ticked_in: impl Iterator<Item = &'a PersonId>,
    ) -> Self {
        let were_there = |table: &'a Table| {
            let was_there = move |&player: &Player| table.forfeit().is_none_or(|away| !away[player]);
            Player::BOTH.into_iter().filter(was_there).filter_map(|player| table.people[player].as_ref())
        };
        let came: BTreeSet<_> = tables.clone().flat_map(were_there).chain(ticked_in).cloned().collect();
        let count = |counts: fn(&Table) -> bool| tables.clone().filter(|table| counts(table)).count();
        let (games, open) = (count(Table::is_finished), count(Table::is_open));
        Self {
            day: day.into(),
            people: came.len(),
            games,
            open,
            disputed: count(|it| !it.rivals.is_empty()),
            came,
        }
    }
}

impl Hall {
    /// The season of this time, or else the present one.
    pub async fn club_season(&self, time: Option<Time>) -> Result<SeasonView> {
        Ok(self.ledger(None, Reach::Everything).await?.season(time.unwrap_or(Time::MAX)))
    }

    /// The oldest first. The first needs no row until it is named or ranked.
    pub(super) async fn seasons(&self) -> Result<Vec<Season>> {
        let mut seasons: Vec<Season> = self.all("").await?;
        seasons.push(Season::default());
        seasons.retain(|season| !season.removed);
        seasons.sort_by_key(|season| season.began);
        seasons.dedup_by_key(|season| season.began);
        Ok(seasons)
    }

    pub(super) async fn change_season(&self, change: SeasonChange) -> Result<Option<Refusal>> {
        let seasons = self.seasons().await?;
        let from = |began: Time| seasons.iter().find(|season| season.began == began).cloned();
        let season = match change {
            SeasonChange::Begin => {
                let Ledger { tables, visits, now, .. } = self.ledger(None, Reach::Everything).await?;
                let times =
                    tables.iter().map(|table| table.kept.paired).chain(visits.iter().map(|visit| visit.at));
                let ranks = seasons.last().is_some_and(|season| season.ranks);
                Some(Season { began: times.fold(now, Time::max) + 1, ranks, ..Season::default() })
            }
            SeasonChange::Name(began, name) => {
                from(began).map(|it| Season { name: name.trim().into(), ..it })
            }
            SeasonChange::Ranks(began, ranks) => from(began).map(|it| Season { ranks, ..it }),
            SeasonChange::Undo(began) => from(began).map(|it| Season { removed: began > 0, ..it }),
        };
        let Some(season) = season else { return Ok(Some(Refusal::Outdated)) };
        self.put(season).await.map(|()| None)
    }
}

/// A forfeit is a win for whoever stayed, and costs the other nothing: here nobody has their seat.
fn walkover(table: &Table) -> Option<Meeting> {
    let (pair, away) = (table.pair()?, table.forfeit()?);
    let stayed = Player::BOTH.into_iter().find(|&player| !away[player])?;
    Some(Meeting {
        dark: pair[stayed].into(),
        light: String::new(),
        winner: Outcome::Dark,
        ..table.meeting()?
    })
}

impl Ledger {
    pub(super) fn season_at(&self, time: Time) -> usize {
        self.seasons.partition_point(|season| season.began <= time) - 1
    }

    pub(super) fn season(&self, time: Time) -> SeasonView {
        let place = self.season_at(time);
        let is_in = |time: Time| self.season_at(time) == place;
        let belongs = |table: &&Table| is_in(table.kept.paired);
        let tables = self.tables.iter().filter(belongs);

        let mut days: BTreeMap<&str, Vec<&PersonId>> =
            tables.clone().map(|it| (it.day(), Vec::new())).collect();
        for visit in self.visits.iter().filter(|visit| is_in(visit.at)) {
            days.entry(&visit.day).or_default().push(&visit.person);
        }
        let summary = |(day, ticked_in): (&str, Vec<_>)| {
            EveningSummary::of(day, self.tables_on(day).iter().filter(belongs), ticked_in.into_iter())
        };
        let evenings: Vec<_> = days.into_iter().rev().map(summary).collect();

        let mut history = history_of(tables.clone().filter(|table| table.is_bye() || table.result.is_some()));
        history.results.extend(tables.filter_map(walkover));
        let standings = rank(&history, evenings.iter().flat_map(|evening| &evening.came).map(String::as_str));
        let (known, nameless): (Vec<_>, Vec<_>) =
            standings.into_iter().partition(|row| self.roster.present(&row.person).is_some());
        let with_evenings = |mut row: Standing| {
            row.place -= nameless.iter().filter(|other| other.share > row.share).count();
            let came = evenings.iter().filter(|evening| evening.came.contains(&row.person)).count();
            (row, came)
        };
        let tournaments = self.tournaments.iter().rev().filter(|each| is_in(each.began)).filter_map(|each| {
            let day = self.tables_of(each.began).next()?.day().into();
            Some(TournamentName { began: each.began, name: each.plan.name.clone(), day })
        });
        SeasonView {
            place,
            seasons: self
                .seasons
                .iter()
                .map(|it| SeasonName { began: it.began, name: it.name.clone() })
                .collect(),
            ranks: self.seasons[place].ranks,
            rows: known.into_iter().map(with_evenings).collect(),
            tournaments: tournaments.collect(),
            evenings,
        }
    }
}
