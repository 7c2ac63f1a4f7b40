//! Running a tournament. While it has rounds left, they are the rounds that an evening pairs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Ledger, Table,
    changes::{Answer, Refusal},
    history_of, read_all,
    rounds::{Seats, check_number},
};
use crate::club::{
    MOST_PEOPLE,
    pairing::{Aim, pair},
    tournament::{
        CrossRow, FEWEST_ENTRANTS, MOST_IN_ROUND_ROBIN, Outing, TieBreak, TournamentKind, cross_table,
        round_robin, round_robin_rounds, swiss_rounds,
    },
};
use reversi_rules::{ByPlayer, Player};
use reversi_saved::{Storage, Time, Version, club_table::Stage, fingerprint, players::PersonId};

const TOURNAMENTS: &str = "reversi:club-tournaments:";
const ENTRANTS: &str = "reversi:club-entrants:";

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "TournamentPlan"))]
pub struct Plan {
    pub name: String,
    pub kind: TournamentKind,
    /// A round robin sets its own.
    pub rounds: u32,
    pub tie_break: TieBreak,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tournament {
    version: Version,
    /// Also its id.
    pub began: Time,
    pub plan: Plan,
    entrants: usize,
    /// It was ended before its last round.
    ended: bool,
}

/// Someone's number in a round robin. Its key starts with the person, so it is merged and forgotten with them.
#[derive(Serialize, Deserialize)]
pub struct Entrant {
    version: Version,
    person: PersonId,
    tournament: Time,
    number: usize,
}

pub fn read(storage: &dyn Storage) -> (Vec<Tournament>, Vec<Entrant>) {
    let mut tournaments: Vec<Tournament> = read_all(storage, TOURNAMENTS);
    tournaments.sort_by_key(|tournament| tournament.began);
    (tournaments, read_all(storage, ENTRANTS))
}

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
    rows: Vec<CrossRow>,
}

impl Ledger<'_> {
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
        let is_theirs =
            |due: &ByPlayer<PersonId>| due == pair || (&due.light, &due.dark) == (&pair.dark, &pair.light);
        let fits = !self.is_round_robin()
            || self
                .pair_round_robin(self.tournament(stage.tournament)?, stage.round)
                .tables
                .iter()
                .any(is_theirs);
        (fits && !self.round().iter().any(has_played)).then_some(stage)
    }

    /// Stores the tournament, and pairs its first round.
    pub(super) fn begin_tournament(mut self, mut plan: Plan) -> Answer {
        let mut here = self.here();
        let is_round_robin = plan.kind == TournamentKind::RoundRobin;
        check_number(
            here.len(),
            FEWEST_ENTRANTS,
            if is_round_robin { MOST_IN_ROUND_ROBIN } else { MOST_PEOPLE },
        )?;
        if self.next_stage().is_some() || !is_round_robin && !swiss_rounds(here.len()).contains(&plan.rounds)
        {
            return Err(Refusal::Outdated);
        }
        let began = self.tournaments.last().map_or(self.now, |last| self.now.max(last.began + 1));
        plan.name = plan.name.trim().into();
        let entrants = here.len();
        if is_round_robin {
            plan.rounds = round_robin_rounds(entrants);
            here.sort_by_cached_key(|person| fingerprint(&format!("{person}{began}")));
            for (number, person) in here.into_iter().enumerate() {
                let entrant = Entrant { version: Version, person, tournament: began, number };
                self.storage.write(&format!("{ENTRANTS}{}/{began}", entrant.person), &entrant);
                self.entrants.push(entrant);
            }
        }
        let tournament = Tournament { version: Version, began, plan, entrants, ended: false };
        self.put_tournament(&tournament);
        self.tournaments.push(tournament);
        self.pair_round()
    }

    fn put_tournament(&self, tournament: &Tournament) {
        self.storage.write(&format!("{TOURNAMENTS}{}", tournament.began), tournament);
    }

    pub(super) fn end_tournament(&self) {
        if let Some((tournament, _)) = self.next_stage() {
            self.put_tournament(&Tournament { ended: true, ..tournament.clone() });
        }
    }

    pub(super) fn pair_stage(&self, tournament: &Tournament, stage: Stage) -> Result<Seats, Refusal> {
        if tournament.plan.kind == TournamentKind::RoundRobin {
            let seats = self.pair_round_robin(tournament, stage.round);
            return check_number(2 * seats.tables.len() + seats.byes.len(), 1, MOST_PEOPLE).map(|()| seats);
        }
        let open = self.tables_of(tournament.began).filter(|table| table.is_open()).count();
        if open > 0 {
            return Err(Refusal::ResultsMissing { tables: open });
        }
        // Over however many days it runs, a tournament is one evening.
        let mut history = history_of(self.tables_of(tournament.began));
        let days = history.results.iter_mut().map(|each| &mut each.day);
        days.chain(history.byes.iter_mut().map(|each| &mut each.day))
            .for_each(|day| day.clone_from(&self.today));
        let rows = self.cross_rows(tournament);
        let aim = Aim::Swiss(rows.iter().map(|row| (row.person.as_str(), row.half_points)).collect());
        Ok(Seats::of(pair(&self.here(), &self.today, &history, &aim), true))
    }

    /// Someone whose opponent is away wins. Sitting out in an odd field, as everyone does once, is no win.
    fn pair_round_robin(&self, tournament: &Tournament, round: u32) -> Seats {
        let here = self.here();
        let entrant = |number: usize| {
            let is_it = |each: &&Entrant| (each.tournament, each.number) == (tournament.began, number);
            self.entrants
                .iter()
                .filter(is_it)
                .map(|each| each.person.clone())
                .find(|person| here.contains(person))
        };
        let mut seats = Seats::default();
        for due in round_robin(tournament.entrants, round) {
            match (entrant(due.dark), entrant(due.light)) {
                (Some(dark), Some(light)) => seats.tables.push(ByPlayer { dark, light }),
                (dark, light) => {
                    let is_a_win = due.dark.max(due.light) < tournament.entrants;
                    seats.byes.extend(dark.or(light).map(|person| (person, is_a_win)));
                }
            }
        }
        seats
    }

    fn cross_rows(&self, tournament: &Tournament) -> Vec<CrossRow> {
        let mut people: BTreeMap<&str, Vec<Outing>> = BTreeMap::new();
        for table in self.tables_of(tournament.began) {
            let round = table.kept.stage.map_or(0, |stage| stage.round);
            match (table.kept.pair(), table.people().next()) {
                (Some(pair), _) => {
                    for player in Player::BOTH {
                        let outing = Outing::game(round, pair[player.other()], player, table.result());
                        people.entry(pair[player]).or_default().push(outing);
                    }
                }
                (None, Some(person)) if table.is_bye() => {
                    people.entry(person).or_default().push(Outing::bye(round, table.result().is_some()));
                }
                _ => {}
            }
        }
        cross_table(&people, tournament.plan.tie_break)
    }

    pub fn cross_table(&self, began: Time) -> Option<TournamentView> {
        let tournament = self.tournament(began)?;
        Some(TournamentView {
            plan: tournament.plan.clone(),
            rounds_paired: self.rounds_paired(began),
            has_rounds_left: self.next_stage().is_some_and(|(_, stage)| stage.tournament == began),
            open: self.tables_of(began).filter(|table| table.is_open()).count(),
            rows: self.cross_rows(tournament),
        })
    }
}
