//! Whole Swiss tournaments, played by chance. A search of every way to seat each round says what was possible.

use std::collections::BTreeMap;

use reversi_rules::{Outcome, Player};

use super::{Dice, NOBODY, can_seat, meeting, people};
use crate::club::{
    history::{Bye, History, half_points},
    pairing::{Aim, Round, pair},
};

#[derive(Default)]
struct Swiss {
    entrants: Vec<String>,
    history: History,
    half_points: BTreeMap<String, u32>,
}

impl Swiss {
    /// Shows each round to `check`, with the number of rounds after it, before it is played.
    fn play(entrants: usize, rounds: u32, seed: u64, mut check: impl FnMut(&Self, &Round, u32)) {
        let mut dice = Dice(seed);
        let mut swiss = Self { entrants: people(entrants), ..Self::default() };
        for later_rounds in (0..rounds).rev() {
            let day = format!("{seed}.{later_rounds}");
            let points = swiss.half_points.iter().map(|(person, &points)| (person.as_str(), points));
            let aim = Aim::Swiss { half_points: points.collect(), later_rounds };
            let round = pair(&swiss.entrants, &day, &swiss.history, &aim);
            check(&swiss, &round, later_rounds);
            for table in &round.tables {
                let winner = [Outcome::Dark, Outcome::Light, Outcome::Draw][(dice.roll() * 2.1) as usize];
                swiss.history.results.push(meeting(&day, &table.dark, &table.light, winner));
                for player in Player::BOTH {
                    *swiss.half_points.entry(table[player].clone()).or_default() +=
                        half_points(winner, player).unwrap();
                }
            }
            if let Some(person) = round.bye {
                *swiss.half_points.entry(person.clone()).or_default() += 2;
                swiss.history.byes.push(Bye { day, person });
            }
        }
    }

    fn seats(&self) -> Vec<&str> {
        let nobody = (self.entrants.len() % 2 == 1).then_some(NOBODY);
        self.entrants.iter().map(String::as_str).chain(nobody).collect()
    }

    fn have_met(&self, one: &str, other: &str) -> bool {
        let games = self.history.results.iter().map(|game| (&*game.dark, &*game.light));
        let byes = self.history.byes.iter().map(|bye| (&*bye.person, NOBODY));
        games.chain(byes).any(|pair| pair == (one, other) || pair == (other, one))
    }

    fn had_twice(&self, person: &str, player: Player) -> bool {
        let games =
            self.history.results.iter().rev().filter(|game| game.dark == person || game.light == person);
        games.take(2).filter(|game| game.person(player) == person).count() == 2
    }

    /// Those who have won every round, if they are two.
    fn two_unbeaten(&self, rounds: u32) -> Option<[&str; 2]> {
        let unbeaten = self.half_points.iter().filter(|&(_, &points)| points == 2 * rounds);
        unbeaten.map(|(person, _)| person.as_str()).collect::<Vec<_>>().try_into().ok()
    }
}

fn meet(round: &Round, two: [&str; 2]) -> bool {
    round.tables.iter().any(|table| two.contains(&&*table.dark) && two.contains(&&*table.light))
}

#[test]
fn the_two_unbeaten_meet_in_the_last_round() {
    for (entrants, rounds) in [(4, 2), (5, 3), (6, 3), (7, 3), (8, 3), (9, 4), (12, 4), (16, 4), (27, 5)] {
        let mut finals = 0;
        for seed in 0..if entrants < 10 { 400 } else { 60 } {
            Swiss::play(entrants, rounds, seed, |swiss, round, later| {
                if let Some(two) = swiss.two_unbeaten(rounds - 1).filter(|_| later == 0) {
                    assert!(meet(round, two), "{entrants} entrants, seed {seed}");
                    finals += 1;
                }
            });
        }
        assert!(finals >= 10, "{entrants} entrants had only {finals} such last rounds");
    }
}

#[test]
fn no_length_of_tournament_needs_a_rematch_or_a_second_bye() {
    for entrants in 3..=14usize {
        for rounds in 1..entrants.next_multiple_of(2) as u32 {
            for seed in 0..[20, 2, 1][entrants.saturating_sub(9).div_ceil(3)] {
                Swiss::play(entrants, rounds, seed, |swiss, round, _| {
                    let games = round.tables.iter().map(|table| (&*table.dark, &*table.light));
                    let mut pairs = games.chain(round.bye.as_deref().map(|person| (person, NOBODY)));
                    let repeats = pairs.any(|(one, other)| swiss.have_met(one, other));
                    assert!(!repeats, "{entrants} entrants, {rounds} rounds, seed {seed}");
                });
            }
        }
    }
}

#[test]
fn a_color_comes_three_times_running_only_where_it_must() {
    let mut forced = 0;
    for (entrants, rounds) in [(4, 3), (5, 3), (6, 3), (7, 4), (8, 3), (8, 4), (10, 5), (12, 6), (16, 5)] {
        for seed in 0..if entrants < 10 { 200 } else { 30 } {
            Swiss::play(entrants, rounds, seed, |swiss, round, later| {
                let thirds =
                    |player| round.tables.iter().any(|table| swiss.had_twice(&table[player], player));
                if !Player::BOTH.into_iter().any(thirds) {
                    return;
                }
                let top = swiss.half_points.values().max();
                let leads = |person: &str| swiss.half_points.get(person) == top;
                let leaders_meet = round.tables.iter().any(|table| leads(&table.dark) && leads(&table.light));
                let suits = |one: &str, other: &str| {
                    let clash = |player| swiss.had_twice(one, player) && swiss.had_twice(other, player);
                    !swiss.have_met(one, other) && !Player::BOTH.into_iter().any(clash)
                };
                let is_for_the_final = later == 0 && leaders_meet && entrants > 6;
                assert!(
                    is_for_the_final || !can_seat(&swiss.seats(), &suits),
                    "{entrants} entrants, seed {seed}"
                );
                forced += 1;
            });
        }
    }
    assert!(forced > 0, "the exception was never tried");
}

#[test]
fn the_bye_goes_to_one_of_the_last() {
    for seed in 0..100 {
        Swiss::play(9, 2, seed, |swiss, round, _| {
            let sitter = swiss.half_points.get(round.bye.as_ref().unwrap());
            assert_eq!(sitter, swiss.half_points.values().min(), "seed {seed}");
        });
    }
}
