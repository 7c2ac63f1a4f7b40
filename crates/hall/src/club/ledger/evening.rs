//! Today's evening and any day's rounds, as the page shows them.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Ledger, Table, in_one_round, tournaments::Choices};
use reversi_rules::{ByPlayer, HeadStart, Player};
use reversi_saved::{
    GameId, Time,
    club_table::{Stage, TableResult},
    players::PersonId,
};

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Evening {
    day: String,
    rounds: Vec<ClubRound>,
    here: Vec<PersonId>,
    /// They had a table, and have been ticked out.
    left: Vec<PersonId>,
    /// Here, and with no table in the present round.
    waiting: Vec<PersonId>,
    /// The same, with those who have finished.
    free: Vec<PersonId>,
    movable: Vec<PersonId>,
    can_undo: bool,
    /// Set if the next round is a tournament's.
    next: Option<StageView>,
    tournament_choices: Choices,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct StageView {
    tournament: Time,
    name: String,
    round: u32,
    rounds: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClubRound {
    number: u32,
    stage: Option<StageView>,
    tables: Vec<ClubTableView>,
    /// Each with whether that counts as a win.
    byes: Vec<(PersonId, bool)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ClubTableView {
    id: String,
    number: u32,
    people: ByPlayer<PersonId>,
    result: Option<TableResult>,
    is_by_hand: bool,
    /// Its game on the tablet, while that is on the shelf.
    game: Option<GameId>,
    head_start: Option<HeadStart>,
    takes_head_start: bool,
    /// An extra game in a tournament's round.
    is_friendly: bool,
    is_rematch: bool,
}

impl Ledger<'_> {
    pub fn evening(&self) -> Evening {
        let here = self.here();
        let seated: BTreeSet<_> = self.tables_on(&self.today).iter().flat_map(Table::people).collect();
        Evening {
            day: self.today.clone(),
            rounds: self.rounds_on(&self.today),
            left: seated.into_iter().filter(|person| !here.contains(person)).cloned().collect(),
            waiting: self.waiting(),
            free: self.free(),
            movable: self.movable(),
            can_undo: self.can_undo_round(),
            next: self.next_stage().and_then(|(_, stage)| self.show_stage(stage)),
            tournament_choices: Choices::among(here.len()),
            here,
        }
    }

    pub fn rounds_on(&self, day: &str) -> Vec<ClubRound> {
        let mut met = BTreeSet::new();
        self.tables_on(day).chunk_by(in_one_round).map(|round| self.show(round, &mut met)).collect()
    }

    fn show_stage(&self, Stage { tournament, round }: Stage) -> Option<StageView> {
        let plan = &self.tournament(tournament)?.plan;
        Some(StageView { tournament, name: plan.name.clone(), round, rounds: plan.rounds })
    }

    fn show(&self, round: &[Table], met: &mut BTreeSet<BTreeSet<PersonId>>) -> ClubRound {
        let stage = round.iter().find_map(|table| table.kept.stage);
        let (byes, tables): (Vec<_>, Vec<_>) = round.iter().partition(|table| table.is_bye());
        let person = |table: &Table, player| table.kept.person(player).cloned().unwrap_or_default();
        let show_table = |table: &Table| ClubTableView {
            id: table.kept.id.clone(),
            number: table.kept.number,
            people: ByPlayer::from_fn(|player| person(table, player)),
            result: table.result(),
            is_by_hand: table.kept.result.is_some(),
            game: table.kept.game.filter(|_| table.has_game),
            head_start: table.kept.head_start,
            takes_head_start: table.kept.takes_head_start,
            is_friendly: table.kept.stage != stage,
            is_rematch: !met.insert(table.people().cloned().collect()) && table.kept.stage.is_none(),
        };
        ClubRound {
            number: round[0].kept.round,
            stage: stage.and_then(|stage| self.show_stage(stage)),
            tables: tables.into_iter().map(show_table).collect(),
            byes: byes
                .into_iter()
                .map(|bye| (person(bye, Player::Dark), bye.kept.result.is_some()))
                .collect(),
        }
    }
}
