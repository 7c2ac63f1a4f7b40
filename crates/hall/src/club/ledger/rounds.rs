//! Pairing the day's rounds, and mending the present one.

use reversi_rules::{ByPlayer, Player};
use reversi_saved::PersonId;

use super::{
    Ledger,
    changes::{Decision, Refusal},
    schema::{ClubTable, Stage},
    table::{Table, history_of},
};
use crate::club::{
    MOST_PEOPLE,
    pairing::{Aim, Round, pair},
    strength::Strengths,
};

/// Two people at a table, or one who sits out, before they have a row.
pub struct Seats {
    pub dark: PersonId,
    pub light: Option<PersonId>,
    pub forfeit: Option<ByPlayer<bool>>,
}

impl Seats {
    pub fn bye(person: PersonId, is_a_win: bool) -> Self {
        Self { dark: person, light: None, forfeit: is_a_win.then_some(ByPlayer { dark: false, light: true }) }
    }

    pub fn table(ByPlayer { dark, light }: ByPlayer<PersonId>) -> Self {
        Self { dark, light: Some(light), forfeit: None }
    }

    pub fn of(round: Round, bye_is_a_win: bool) -> Vec<Self> {
        let bye = round.bye.map(|person| Self::bye(person, bye_is_a_win));
        round.tables.into_iter().map(Self::table).chain(bye).collect()
    }
}

pub fn check_number(people: usize, fewest: usize, most: usize) -> Decision<()> {
    match people {
        _ if people < fewest => Err(Refusal::TooFew { fewest }),
        _ if people > most => Err(Refusal::TooMany { most }),
        _ => Ok(()),
    }
}

impl Ledger {
    fn strengths(&self) -> Strengths {
        Strengths::of(&history_of(self.tables.iter()).results)
    }

    fn pair_friendly(&self, people: &[PersonId], strengths: &Strengths) -> Round {
        let began = self.seasons.last().map_or(0, |season| season.began);
        let counted =
            self.tables.iter().filter(|table| table.kept.paired >= began || table.day() == self.day);
        let met = counted.filter(|table| table.is_bye() || table.forfeit().is_none());
        pair(people, &self.day, &history_of(met), &Aim::Friendly(strengths))
    }

    /// A row in the place of `like`, with an id still to be finished. An uneven pair is offered a head start, unless
    /// they play in a tournament.
    fn new_table(&self, seats: Seats, like: &ClubTable, strengths: &Strengths) -> ClubTable {
        let (Seats { dark, light, forfeit }, &ClubTable { paired, round, stage, size, .. }) = (seats, like);
        let number = if light.is_some() { like.number } else { 0 };
        let head_start =
            light.as_ref().filter(|_| stage.is_none()).and_then(|it| strengths.head_start(&dark, it));
        let id = format!("{}.", self.day);
        ClubTable {
            id,
            paired,
            round,
            number,
            stage,
            size,
            dark,
            light,
            forfeit,
            head_start,
            ..ClubTable::default()
        }
    }

    fn place(&self, round: u32, number: u32, stage: Option<Stage>) -> ClubTable {
        ClubTable { paired: self.now, round, number, stage, size: self.rules.size, ..ClubTable::default() }
    }

    pub(super) fn pair_round(&self, after: u32) -> Decision {
        let here = self.here();
        if after != self.round_number() {
            return Err(Refusal::Outdated);
        }
        check_number(here.len(), 2, MOST_PEOPLE)?;
        let strengths = self.strengths();
        let (mut seats, stage) = match self.next_stage() {
            Some((tournament, stage)) => (self.pair_stage(tournament, stage)?, Some(stage)),
            None => (Seats::of(self.pair_friendly(&here, &strengths), false), None),
        };
        seats.sort_by_key(|seats| (seats.light.is_none(), seats.forfeit.is_some()));
        let table =
            |(seats, number)| self.new_table(seats, &self.place(after + 1, number, stage), &strengths);
        Ok(seats.into_iter().zip(1..).map(table).collect())
    }

    pub(super) fn can_undo_round(&self) -> bool {
        !self.round().is_empty() && !self.round().iter().any(Table::has_begun)
    }

    pub(super) fn undo_round(&self, round: u32) -> Decision {
        if round != self.round_number() || !self.can_undo_round() {
            return Err(Refusal::Outdated);
        }
        let undone = |table: &Table| {
            let forfeit = table.kept.forfeit.filter(|_| table.is_bye());
            ClubTable { undone: Some(self.now), forfeit, ..table.kept.clone() }
        };
        Ok(self.round().iter().map(undone).collect())
    }

    /// Those who are here, and have no game in this round.
    pub(super) fn waiting(&self) -> Vec<PersonId> {
        self.here_without(|table| !table.is_bye() && table.forfeit().is_none())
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

    /// Two whose game in this round was forfeited make that up.
    pub(super) fn seat(&self, mut people: Vec<PersonId>) -> Decision {
        people.sort();
        people.dedup();
        check_number(people.len(), 2, MOST_PEOPLE)?;
        let free = self.free();
        if !people.iter().all(|person| free.contains(person)) {
            return Err(Refusal::Outdated);
        }
        let mut rows = Vec::new();
        for table in self.round().iter().filter(|table| !table.is_bye() && table.forfeit().is_some()) {
            if table.seated().all(|person| people.contains(person)) {
                people.retain(|person| !table.seats(person));
                rows.push(ClubTable { forfeit: None, ..table.kept.clone() });
            }
        }
        let strengths = self.strengths();
        let next = self.round().iter().map(|table| table.number + 1).max().unwrap_or(1);
        for (number, pair) in (next..).zip(self.pair_friendly(&people, &strengths).tables) {
            let place = self.place(self.round_number().max(1), number, self.stage_for(&pair));
            rows.push(self.new_table(Seats::table(pair), &place, &strengths));
        }
        Ok(rows)
    }

    /// Those at tables that have not begun, and those who wait. A round robin's seats are fixed.
    pub(super) fn movable(&self) -> Vec<PersonId> {
        if self.is_round_robin() || !self.round().iter().any(Table::is_untouched) {
            return Vec::new();
        }
        let in_the_round = |table: &&Table| table.is_untouched() && table.kept.stage == self.stage();
        let seated = self.round().iter().filter(in_the_round).flat_map(Table::seated);
        let has_forfeit = |person: &PersonId| {
            self.round()
                .iter()
                .any(|table| !table.is_bye() && table.kept.stage.is_some() && table.seats(person))
        };
        seated.cloned().chain(self.waiting().into_iter().filter(|person| !has_forfeit(person))).collect()
    }

    /// Each takes the other's seat, bye or place among those who wait.
    pub(super) fn swap(&self, one: &PersonId, other: &PersonId) -> Decision {
        let movable = self.movable();
        if one == other || !movable.contains(one) || !movable.contains(other) {
            return Err(Refusal::Outdated);
        }
        let (strengths, here, mut rows) = (self.strengths(), self.here(), Vec::new());
        let can_change = |table: &&Table| table.is_bye() || table.is_untouched();
        for table in self.round().iter().filter(can_change).filter(|it| it.seats(one) || it.seats(other)) {
            if table.seats(one) && table.seats(other) {
                rows.push(ClubTable { colors_swapped: !table.is_swapped, ..table.kept.clone() });
                continue;
            }
            let successor = |player: Player| {
                table.people[player].as_ref().map(|id| {
                    if id == one {
                        other
                    } else if id == other {
                        one
                    } else {
                        id
                    }
                })
            };
            let (dark, light) =
                (successor(Player::Dark).cloned().unwrap_or_default(), successor(Player::Light).cloned());
            rows.push(ClubTable { removed: true, ..table.kept.clone() });
            // Someone who has gone home does not sit out.
            if light.is_some() || here.contains(&dark) {
                rows.push(self.new_table(
                    Seats { dark, light, forfeit: table.kept.forfeit },
                    &table.kept,
                    &strengths,
                ));
            }
        }
        Ok(rows)
    }
}
