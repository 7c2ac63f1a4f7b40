//! Pairing today's rounds, and mending the present one.

use super::{
    Ledger, Table,
    changes::{Answer, Refusal},
    history_of,
};
use crate::club::{
    MOST_PEOPLE,
    pairing::{Aim, Round, pair},
    strength::Strengths,
};
use reversi_rules::{ByPlayer, Outcome, Player};
use reversi_saved::{
    People,
    club_table::{ClubTable, Stage, TableResult},
    players::PersonId,
};

const A_WIN_FOR_A_BYE: TableResult = TableResult { outcome: Outcome::Dark, score: None };

/// A round that is about to be stored.
#[derive(Default)]
pub struct Seats {
    pub tables: Vec<ByPlayer<PersonId>>,
    /// Each with whether it counts as a win.
    pub byes: Vec<(PersonId, bool)>,
}

impl Seats {
    pub fn of(round: Round, bye_is_a_win: bool) -> Self {
        Self {
            tables: round.tables,
            byes: round.bye.map(|person| (person, bye_is_a_win)).into_iter().collect(),
        }
    }
}

pub fn check_number(people: usize, fewest: usize, most: usize) -> Answer {
    match people {
        _ if people < fewest => Err(Refusal::TooFew { fewest }),
        _ if people > most => Err(Refusal::TooMany { most }),
        _ => Ok(()),
    }
}

impl Ledger<'_> {
    fn strengths(&self) -> Strengths {
        Strengths::of(&history_of(self.tables.iter()).results)
    }

    fn pair_friendly(&self, people: &[PersonId], strengths: &Strengths) -> Round {
        let began = self.seasons.last().map_or(0, |season| season.began);
        let counted =
            self.tables.iter().filter(|table| table.kept.paired >= began || table.kept.day == self.today);
        pair(people, &self.today, &history_of(counted), &Aim::Friendly(strengths))
    }

    /// The time in its id keeps it apart from another device's table.
    fn new_table(&self, round: u32, number: u32, seats: People, stage: Option<Stage>) -> ClubTable {
        let (day, paired) = (self.today.clone(), self.now);
        let id = format!("{day}.{round}.{number}.{paired}");
        let mut table = ClubTable { id, day, paired, round, number, seats, stage, ..ClubTable::default() };
        while self.storage.get(&table.key()).is_some() {
            table.id.push('+');
        }
        table
    }

    /// Offers an uneven pair a head start, unless they play in a tournament.
    fn put_with_offer(&self, mut table: ClubTable, strengths: &Strengths) {
        let pair = table.pair().filter(|_| table.stage.is_none());
        (table.head_start, table.takes_head_start) =
            (pair.and_then(|pair| strengths.head_start(pair.dark, pair.light)), false);
        self.put(&table);
    }

    pub(super) fn put_round(&self, seats: Seats, stage: Option<Stage>, strengths: &Strengths) {
        let round = self.round_number() + 1;
        for (number, ByPlayer { dark, light }) in (1..).zip(seats.tables) {
            let seats = ByPlayer { dark: Some(dark), light: Some(light) };
            self.put_with_offer(self.new_table(round, number, seats, stage), strengths);
        }
        for (person, is_a_win) in seats.byes {
            let bye = self.new_table(round, 0, ByPlayer { dark: Some(person), light: None }, stage);
            self.put(&ClubTable { result: is_a_win.then_some(A_WIN_FOR_A_BYE), ..bye });
        }
    }

    pub(super) fn pair_round(&self) -> Answer {
        let here = self.here();
        check_number(here.len(), 2, MOST_PEOPLE)?;
        let strengths = self.strengths();
        match self.next_stage() {
            Some((tournament, stage)) => {
                self.put_round(self.pair_stage(tournament, stage)?, Some(stage), &strengths)
            }
            None => self.put_round(Seats::of(self.pair_friendly(&here, &strengths), false), None, &strengths),
        }
        Ok(())
    }

    pub(super) fn can_undo_round(&self) -> bool {
        !self.round().is_empty() && self.round().iter().all(|table| table.is_bye() || is_untouched(table))
    }

    /// Those who are here, and have no table in this round.
    pub(super) fn waiting(&self) -> Vec<PersonId> {
        self.here_without(|table| !table.is_bye())
    }

    /// The same, with those who have finished.
    pub(super) fn free(&self) -> Vec<PersonId> {
        self.here_without(Table::is_open)
    }

    fn here_without(&self, counts: fn(&Table) -> bool) -> Vec<PersonId> {
        let (mut people, round) = (self.here(), self.round());
        people.retain(|person| !round.iter().any(|table| counts(table) && table.seats(person)));
        people
    }

    pub(super) fn seat(&self, mut people: Vec<PersonId>) -> Answer {
        people.sort();
        people.dedup();
        check_number(people.len(), 2, MOST_PEOPLE)?;
        let free = self.free();
        if !people.iter().all(|person| free.contains(person)) {
            return Err(Refusal::Outdated);
        }
        let strengths = self.strengths();
        let next = self.round().iter().map(|table| table.kept.number + 1).max().unwrap_or(1);
        for (number, pair) in (next..).zip(self.pair_friendly(&people, &strengths).tables) {
            let stage = self.stage_for(&pair);
            // A friendly game takes no tournament's bye away.
            let ends = |bye: &&Table| bye.is_bye() && bye.kept.stage == stage;
            let byes = self.round().iter().filter(ends);
            byes.filter(|bye| bye.seats(&pair.dark) || bye.seats(&pair.light))
                .for_each(|bye| self.remove(bye));
            let seats = ByPlayer { dark: Some(pair.dark), light: Some(pair.light) };
            self.put_with_offer(self.new_table(self.round_number().max(1), number, seats, stage), &strengths);
        }
        Ok(())
    }

    /// Those at tables that have not begun, and those who wait. A round robin's seats are fixed.
    pub(super) fn movable(&self) -> Vec<PersonId> {
        if self.is_round_robin() || !self.round().iter().any(is_untouched) {
            return Vec::new();
        }
        let in_the_round = |table: &&Table| is_untouched(table) && table.kept.stage == self.stage();
        let seated = self.round().iter().filter(in_the_round).flat_map(Table::people);
        seated.cloned().chain(self.waiting()).collect()
    }

    /// Each takes the other's seat, bye or place among those who wait.
    pub(super) fn swap(&self, one: &PersonId, other: &PersonId) -> Answer {
        let movable = self.movable();
        if !movable.contains(one) || !movable.contains(other) {
            return Err(Refusal::Outdated);
        }
        let strengths = self.strengths();
        let changes = |table: &&Table| table.seats(one) || table.seats(other);
        for table in self.round().iter().filter(|table| table.is_bye() || is_untouched(table)).filter(changes)
        {
            let mut kept = ClubTable { game: None, ..table.kept.clone() };
            for player in Player::BOTH {
                let Some(seated) = table.kept.person(player).filter(|&id| id == one || id == other) else {
                    continue;
                };
                kept.seats[player] = Some(if seated == one { other } else { one }.clone());
                kept.merged_into[player] = None;
            }
            // Someone who has gone home does not sit out.
            kept.removed =
                table.is_bye() && !kept.seats.dark.as_ref().is_some_and(|id| self.here().contains(id));
            self.put_with_offer(kept, &strengths);
        }
        Ok(())
    }
}

fn is_untouched(table: &Table) -> bool {
    table.is_open() && !table.has_moves
}
