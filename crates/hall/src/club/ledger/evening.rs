//! The present evening and any day's rounds, as the page shows them.

use reversi_rules::{ByPlayer, HeadStart, Player, Size};
use reversi_saved::{GameId, PersonId, Time};
use serde::Serialize;

use super::{
    Ledger, Reach,
    schema::{ClubRules, Stage},
    seasons::EveningSummary,
    table::Table,
    tournaments::Choices,
};
use crate::{
    Hall, Result,
    club::{
        counts::{TableResult, swapped_if},
        pairing::Colors,
        tournament::TournamentKind,
    },
};

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Evening {
    summary: EveningSummary,
    rounds: Vec<ClubRound>,
    rules: ClubRules,
    here: Vec<PersonId>,
    /// Here, and with no game in the present round.
    waiting: Vec<PersonId>,
    /// The same, with those who have finished.
    free: Vec<PersonId>,
    movable: Vec<PersonId>,
    can_undo: bool,
    /// Set if the next round is a tournament's.
    next: Option<StageView>,
    /// They would forfeit that round, or in a Swiss miss it.
    away: Vec<PersonId>,
    /// Of the present round's tournament, once its last result is in.
    winners: Vec<PersonId>,
    tournament_choices: Choices,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct StageView {
    tournament: Time,
    name: String,
    kind: TournamentKind,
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
pub struct ClubTableView {
    id: String,
    number: u32,
    people: ByPlayer<PersonId>,
    size: Size,
    result: Option<TableResult>,
    /// The counts that were typed, if the result was entered by hand.
    typed: Option<ByPlayer<Option<u8>>>,
    /// Other results that it was given at the same time, on another tablet.
    rivals: Vec<TableResult>,
    /// Who gave it up by not being there.
    forfeit: Option<ByPlayer<bool>>,
    /// Who has been ticked out before it began.
    left: Option<ByPlayer<bool>>,
    /// Its game, once that has begun and while it is on the shelf.
    game: Option<GameId>,
    is_on_tablet: bool,
    head_start: Option<HeadStart>,
    takes_head_start: bool,
    /// An extra game in a tournament's round.
    is_friendly: bool,
    /// The two have met on this day, or in this tournament.
    is_rematch: bool,
    /// In a Swiss, who has their color for the third time running or more.
    color_again: Vec<Player>,
}

impl Hall {
    pub async fn club_evening(&self) -> Result<Evening> {
        Ok(self.ledger(None, Reach::Day).await?.evening())
    }

    pub async fn club_rounds(&self, day: String) -> Result<Vec<ClubRound>> {
        Ok(self.ledger(Some(&day), Reach::Day).await?.rounds())
    }
}

impl Ledger {
    fn evening(&self) -> Evening {
        let here = self.here();
        let tournament = self.stage().and_then(|stage| self.cross_table(stage.tournament));
        Evening {
            summary: EveningSummary::of(&self.day, self.tables_on(&self.day).iter(), here.iter()),
            rounds: self.rounds(),
            rules: self.rules,
            waiting: self.waiting(),
            free: self.free(),
            movable: self.movable(),
            can_undo: self.can_undo_round(),
            next: self.next_stage().and_then(|(_, stage)| self.show_stage(stage)),
            away: self.away(),
            winners: tournament.map(|view| view.winners).unwrap_or_default(),
            tournament_choices: Choices::among(here.len()),
            here,
        }
    }

    fn rounds(&self) -> Vec<ClubRound> {
        let here = self.here();
        let show = |round: &[Table]| {
            let stage = round.iter().find_map(|table| table.kept.stage);
            let (byes, tables): (Vec<_>, Vec<_>) = round.iter().partition(|table| table.is_bye());
            let bye = |bye: &Table| Some((bye.people.dark.clone()?, bye.kept.forfeit.is_some()));
            ClubRound {
                number: round[0].kept.round,
                stage: stage.and_then(|stage| self.show_stage(stage)),
                tables: tables.into_iter().map(|table| self.show_table(table, stage, &here)).collect(),
                byes: byes.into_iter().filter_map(bye).collect(),
            }
        };
        self.tables_on(&self.day).chunk_by(Table::in_one_round).map(show).collect()
    }

    fn show_stage(&self, Stage { tournament, round }: Stage) -> Option<StageView> {
        let plan = &self.tournament(tournament)?.plan;
        Some(StageView { tournament, name: plan.name.clone(), kind: plan.kind, round, rounds: plan.rounds })
    }

    /// The tables up to this one: its tournament's, or else its day's.
    fn up_to<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Table> {
        let tournament = table.kept.stage.map(|stage| stage.tournament);
        let belongs = move |other: &&Table| match tournament {
            Some(_) => other.kept.stage.map(|stage| stage.tournament) == tournament,
            None => other.day() == table.day() && other.forfeit().is_none(),
        };
        self.tables.iter().take_while(move |&other| !std::ptr::eq(other, table)).filter(belongs)
    }

    fn show_table(&self, table: &Table, stage: Option<Stage>, here: &[PersonId]) -> ClubTableView {
        let people = ByPlayer::from_fn(|player| table.people[player].clone().unwrap_or_default());
        let left = ByPlayer::from_fn(|player| !here.contains(&people[player]));
        let tournament = table.kept.stage.and_then(|stage| self.tournament(stage.tournament));
        let is_swiss = tournament.is_some_and(|tournament| tournament.plan.kind == TournamentKind::Swiss);
        let has_color_again = |&player: &Player| {
            let mut colors = Colors::default();
            for pair in self.up_to(table).chain([table]).filter_map(Table::pair) {
                Player::BOTH
                    .into_iter()
                    .filter(|&it| pair[it] == people[player])
                    .for_each(|it| colors.add(it));
            }
            colors.times_running() > 2
        };
        ClubTableView {
            id: table.kept.id.clone(),
            number: table.number,
            size: table.size,
            result: table.result,
            typed: table.kept.result.map(|entered| swapped_if(table.is_swapped, entered.typed)),
            rivals: table.rivals.clone(),
            forfeit: table.forfeit(),
            left: Some(left).filter(|left| (left.dark || left.light) && table.is_untouched()),
            game: table.game().map(|game| game.id),
            is_on_tablet: table.games.iter().any(|game| game.deleted.is_none()),
            head_start: table.head_start().map(|(start, _)| start),
            takes_head_start: table.head_start_taken().is_some(),
            is_friendly: table.kept.stage != stage,
            is_rematch: self
                .up_to(table)
                .any(|other| other.seats(&people.dark) && other.seats(&people.light)),
            color_again: Player::BOTH.into_iter().filter(|_| is_swiss).filter(has_color_again).collect(),
            people,
        }
    }
}
