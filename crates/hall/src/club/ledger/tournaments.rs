//! Running a tournament. While it has rounds left, they are the rounds that an evening pairs.

use std::collections::{BTreeMap, BTreeSet};

use reversi_rules::{ByPlayer, Player};
use reversi_saved::{PersonId, Time};
use serde::Serialize;

use super::{
    Ledger, Reach,
    changes::{Decision, Refusal},
    rounds::{Seats, check_number},
    schema::{Entrant, Plan, Stage, Tournament},
    table::{Table, history_of},
};
use crate::{
    Hall, Result,
    club::{
        MOST_PEOPLE,
        pairing::{Aim, pair},
        tournament::{
            CrossRow, FEWEST_ENTRANTS, MOST_IN_ROUND_ROBIN, Outing, TournamentKind, cross_table, round_robin,
            round_robin_rounds, swiss_rounds,
        },
    },
};

/// The tournaments that those who are here could play.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "TournamentChoices"))]
pub struct Choices {
    round_robin_rounds: Option<u32>,
    most_swiss_rounds: u32,
    /// Enough to leave one unbeaten player at most.
    usual_swiss_rounds: u32,
}

impl Choices {
    pub fn among(people: usize) -> Self {
        Self {
            round_robin_rounds: (people <= MOST_IN_ROUND_ROBIN).then(|| round_robin_rounds(people)),
            most_swiss_rounds: *swiss_rounds(people).end(),
            usual_swiss_rounds: people.next_power_of_two().ilog2(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TournamentView {
    plan: Plan,
    rounds_paired: u32,
    has_rounds_left: bool,
    /// Tables without a result.
    open: usize,
    /// Nobody, until the last result is in.
    pub(super) winners: Vec<PersonId>,
    pub(super) rows: Vec<CrossRow>,
}

impl Hall {
    pub async fn club_tournament(&self, began: Time) -> Result<Option<TournamentView>> {
        Ok(self.ledger(None, Reach::Everything).await?.cross_table(began))
    }

    /// Stores the tournament, and gives its first round.
    pub(super) async fn begin_tournament(&self, mut ledger: Ledger, plan: Plan) -> Result<Decision> {
        let tournament = match ledger.plan_tournament(plan) {
            Ok(tournament) => tournament,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if tournament.plan.kind == TournamentKind::RoundRobin {
            let mut drawn = ledger.here();
            drawn.sort_by_cached_key(|_| self.random());
            for (number, person) in drawn.into_iter().enumerate() {
                let entrant = Entrant { person, tournament: tournament.began, number };
                ledger.entrants.push(entrant.clone());
                self.put(entrant).await?;
            }
        }
        ledger.tournaments.push(tournament.clone());
        self.put(tournament).await.map(|()| ledger.pair_round(ledger.round_number()))
    }

    pub(super) async fn end_tournament(&self) -> Result<()> {
        match self.ledger(None, Reach::Day).await?.next_stage() {
            Some((tournament, _)) => self.put(Tournament { ended: true, ..tournament.clone() }).await,
            None => Ok(()),
        }
    }
}

impl Ledger {
    pub(super) fn tournament(&self, began: Time) -> Option<&Tournament> {
        self.tournaments.iter().find(|tournament| tournament.began == began)
    }

    pub(super) fn tables_of(&self, began: Time) -> impl Iterator<Item = &Table> {
        self.tables
            .iter()
            .filter(move |table| table.kept.stage.is_some_and(|stage| stage.tournament == began))
    }

    fn rounds_paired(&self, began: Time) -> u32 {
        self.tables_of(began).filter_map(|table| Some(table.kept.stage?.round)).max().unwrap_or_default()
    }

    pub(super) fn next_stage(&self) -> Option<(&Tournament, Stage)> {
        let tournament = self.tournaments.last().filter(|tournament| !tournament.ended)?;
        let stage = Stage { tournament: tournament.began, round: self.rounds_paired(tournament.began) + 1 };
        (stage.round <= tournament.plan.rounds).then_some((tournament, stage))
    }

    /// The present round's.
    pub(super) fn stage(&self) -> Option<Stage> {
        self.round().iter().find_map(|table| table.kept.stage)
    }

    pub(super) fn is_round_robin(&self) -> bool {
        let tournament = self.stage().and_then(|stage| self.tournament(stage.tournament));
        tournament.is_some_and(|tournament| tournament.plan.kind == TournamentKind::RoundRobin)
    }

    /// A table that is added belongs to the tournament if the round could have been paired with it.
    pub(super) fn stage_for(&self, pair: &ByPlayer<PersonId>) -> Option<Stage> {
        let stage = self.stage()?;
        let has_played = |table: &Table| {
            table.kept.stage.is_some()
                && !table.is_bye()
                && (table.seats(&pair.dark) || table.seats(&pair.light))
        };
        let is_among = |id: &PersonId| *id == pair.dark || *id == pair.light;
        let is_theirs = |due: &Seats| is_among(&due.dark) && due.light.as_ref().is_some_and(is_among);
        let fits = !self.is_round_robin()
            || self.pair_round_robin(self.tournament(stage.tournament)?, stage.round).iter().any(is_theirs);
        (fits && !self.round().iter().any(has_played)).then_some(stage)
    }

    fn plan_tournament(&self, mut plan: Plan) -> Decision<Tournament> {
        let (entrants, is_round_robin) = (self.here().len(), plan.kind == TournamentKind::RoundRobin);
        check_number(
            entrants,
            FEWEST_ENTRANTS,
            if is_round_robin { MOST_IN_ROUND_ROBIN } else { MOST_PEOPLE },
        )?;
        if is_round_robin {
            plan.rounds = round_robin_rounds(entrants);
        }
        if self.next_stage().is_some() || !is_round_robin && !swiss_rounds(entrants).contains(&plan.rounds) {
            return Err(Refusal::Outdated);
        }
        plan.name = plan.name.trim().into();
        let began = self.tournaments.last().map_or(self.now, |last| self.now.max(last.began + 1));
        Ok(Tournament { began, plan, entrants, ended: false })
    }

    pub(super) fn pair_stage(&self, tournament: &Tournament, stage: Stage) -> Decision<Vec<Seats>> {
        if tournament.plan.kind == TournamentKind::RoundRobin {
            let seats = self.pair_round_robin(tournament, stage.round);
            return if seats.is_empty() { Err(Refusal::TooFew { fewest: 2 }) } else { Ok(seats) };
        }
        let open = self.tables_of(tournament.began).filter(|table| table.is_open()).count();
        if open > 0 {
            return Err(Refusal::ResultsMissing { tables: open });
        }
        let rows = self.cross_rows(tournament);
        let aim = Aim::Swiss {
            half_points: rows.iter().map(|row| (row.person.as_str(), row.half_points)).collect(),
            later_rounds: tournament.plan.rounds - stage.round,
        };
        Ok(Seats::of(
            pair(&self.here(), &self.day, &history_of(self.tables_of(tournament.began)), &aim),
            true,
        ))
    }

    /// Whoever is away forfeits. Sitting out in an odd field, as everyone does once, is no win.
    fn pair_round_robin(&self, tournament: &Tournament, round: u32) -> Vec<Seats> {
        let here = self.here();
        let entrant = |number: usize| {
            let is_it = |each: &&Entrant| (each.tournament, each.number) == (tournament.began, number);
            self.entrants.iter().find(is_it).map(|each| each.person.clone())
        };
        let seats = |due: ByPlayer<usize>| match (entrant(due.dark), entrant(due.light)) {
            (Some(dark), Some(light)) if dark != light => {
                let away = ByPlayer { dark: !here.contains(&dark), light: !here.contains(&light) };
                Some(Seats { dark, light: Some(light), forfeit: Some(away).filter(|it| it.dark || it.light) })
            }
            (dark, light) => {
                let was_forgotten = dark != light && due.dark.max(due.light) < tournament.entrants;
                Some(Seats::bye(dark.or(light).filter(|person| here.contains(person))?, was_forgotten))
            }
        };
        round_robin(tournament.entrants, round).into_iter().filter_map(seats).collect()
    }

    /// Those who belong in the tournament's next round and are not ticked in.
    pub(super) fn away(&self) -> Vec<PersonId> {
        let Some((tournament, stage)) = self.next_stage() else { return Vec::new() };
        let mut due = BTreeSet::new();
        if tournament.plan.kind == TournamentKind::RoundRobin {
            for Seats { dark, light, .. } in self.pair_round_robin(tournament, stage.round) {
                due.extend(light.into_iter().flat_map(|light| [dark.clone(), light]));
            }
        } else {
            let before = Some(Stage { round: stage.round - 1, ..stage });
            let tables = self.tables.iter().filter(|table| table.kept.stage == before);
            due.extend(tables.flat_map(Table::seated).cloned());
        }
        let here = self.here();
        due.into_iter().filter(|id| !here.contains(id) && self.roster.present(id).is_some()).collect()
    }

    fn cross_rows(&self, tournament: &Tournament) -> Vec<CrossRow> {
        let mut people: BTreeMap<&str, Vec<Outing>> = BTreeMap::new();
        for table in self.tables_of(tournament.began) {
            let (round, size) = (table.kept.stage.map_or(0, |stage| stage.round), table.size);
            for player in Player::BOTH.into_iter().filter(|_| table.is_bye() || table.pair().is_some()) {
                let Some(person) = &table.people[player] else { continue };
                let outing = match (table.people[player.other()].as_deref(), table.forfeit()) {
                    (Some(opponent), None) => Outing::game(round, opponent, player, table.result, size),
                    (opponent, away) => {
                        Outing::unplayed(round, opponent, away.is_some_and(|it| !it[player]), size)
                    }
                };
                people.entry(person).or_default().push(outing);
            }
        }
        cross_table(&people, tournament.plan.tie_break)
    }

    pub(super) fn cross_table(&self, began: Time) -> Option<TournamentView> {
        let tournament = self.tournament(began)?;
        let has_rounds_left = self.next_stage().is_some_and(|(_, stage)| stage.tournament == began);
        let (open, rows) =
            (self.tables_of(began).filter(|it| it.is_open()).count(), self.cross_rows(tournament));
        let has_won = |row: &&CrossRow| !has_rounds_left && open == 0 && row.place == 1;
        Some(TournamentView {
            plan: tournament.plan.clone(),
            rounds_paired: self.rounds_paired(began),
            winners: rows.iter().filter(has_won).map(|row| row.person.clone()).collect(),
            has_rounds_left,
            open,
            rows,
        })
    }
}
