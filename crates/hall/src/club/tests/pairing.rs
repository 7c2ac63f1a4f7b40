use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Dice, NOBODY, can_seat, meeting, people};
use crate::club::{
    history::{Bye, History, Question},
    pair_round,
    pairing::Round,
    standings,
    strength::Strengths,
};
use reversi_rules::{ByPlayer, Outcome, Player};

const EVENINGS: usize = 20;

fn day(evening: usize) -> String {
    format!("2027-{:02}-{:02}", evening / 4 + 1, evening % 4 * 7 + 1)
}

fn paired(present: &[String], day: &str, history: &History) -> Round {
    let (results, byes) = (history.results.clone(), history.byes.clone());
    pair_round(Question { present: present.into(), day: day.into(), results, byes }).unwrap()
}

/// People are numbered by their true strength, over 1,200 Elo points.
struct Club {
    members: usize,
    dice: Dice,
    history: History,
}

impl Club {
    fn gap(&self, dark: &str, light: &str) -> f64 {
        (dark.parse::<f64>().unwrap() - light.parse::<f64>().unwrap()) * 1200.0 / self.members as f64
    }

    fn is_new(&self, day: &str, one: &str, other: &str) -> bool {
        let today = self.history.results.iter().rev().take_while(|game| game.day == day);
        let has_sat_out = |person| self.history.byes.iter().any(|bye| bye.day == day && bye.person == person);
        match other {
            NOBODY => !has_sat_out(one),
            _ => today.clone().all(|game| BTreeSet::from([&*game.dark, &game.light]) != [one, other].into()),
        }
    }

    /// Plays a round after checking it, and says whether it had a rematch or a second bye.
    fn play(&mut self, present: &[String], day: &str) -> bool {
        let round = paired(present, day, &self.history);
        let mut pairs: Vec<_> = round.tables.iter().map(|table| (&*table.dark, &*table.light)).collect();
        pairs.extend(round.bye.as_deref().map(|person| (person, NOBODY)));
        let mut seats: Vec<_> = present.iter().map(String::as_str).collect();
        seats.extend((present.len() % 2 == 1).then_some(NOBODY));
        let mut seated: Vec<_> = pairs.iter().flat_map(|&(one, other)| [one, other]).collect();
        seats.sort_unstable();
        seated.sort_unstable();
        assert_eq!(seated, seats);

        let repeats = !pairs.iter().all(|(one, other)| self.is_new(day, one, other));
        assert!(
            !repeats || !can_seat(&seats, &|one, other| self.is_new(day, one, other)),
            "{day}: {round:?}"
        );

        for ByPlayer { dark, light } in &round.tables {
            let dark_wins = self.dice.roll() < 1.0 / (1.0 + 10f64.powf(-self.gap(dark, light) / 400.0));
            let winner = if dark_wins { Outcome::Dark } else { Outcome::Light };
            self.history.results.push(meeting(day, dark, light, winner));
        }
        self.history.byes.extend(round.bye.map(|person| Bye { day: day.into(), person }));
        repeats
    }

    fn worst_colors(&self) -> i32 {
        let mut darker: BTreeMap<&str, i32> = BTreeMap::new();
        for game in &self.history.results {
            *darker.entry(&game.dark).or_default() += 1;
            *darker.entry(&game.light).or_default() -= 1;
        }
        darker.values().map(|count| count.abs()).max().unwrap_or_default()
    }

    /// People miss evenings, come late and leave early.
    fn season(members: usize, seed: u64) -> Self {
        let mut club = Self { members, dice: Dice(seed), history: History::default() };
        for evening in 0..EVENINGS {
            let mut came = people(members);
            came.retain(|_| club.dice.roll() < 0.75);
            for _ in 0..3 + seed % 2 {
                let mut present = came.clone();
                present.retain(|_| club.dice.roll() < 0.9);
                club.play(&present, &day(evening));
                assert!(club.worst_colors() <= 3, "{members} members, seed {seed}, evening {evening}");
            }
        }
        club
    }
}

#[test]
fn over_whole_seasons_everyone_is_seated_nothing_repeats_needlessly_and_colors_stay_within_three() {
    for members in [2, 3, 4, 5, 6, 7, 9, 14, 23] {
        for seed in 0..if members < 10 { 12 } else { 3 } {
            assert!(!Club::season(members, seed).history.results.is_empty());
        }
    }
}

#[test]
fn a_small_group_all_meet_before_anyone_meets_twice() {
    for members in 2..=10usize {
        let mut club = Club::season(members, 1);
        for round in 1..members.next_multiple_of(2) {
            assert!(!club.play(&people(members), "2028-01-01"), "{members} people, round {round}");
        }
        assert!(club.play(&people(members), "2028-01-01"));
    }
}

#[test]
fn people_meet_more_opponents_than_by_lot_and_nearer_ones() {
    let club = Club::season(30, 2);
    let games = &club.history.results;
    let pairs: BTreeSet<_> = games.iter().map(|game| BTreeSet::from([&game.dark, &game.light])).collect();
    let possible = 30.0 * 29.0 / 2.0;
    let pairs_by_lot = possible * (1.0 - (1.0 - 1.0f64 / possible).powi(games.len() as i32));
    assert!(pairs.len() as f64 > pairs_by_lot, "{} of {pairs_by_lot}", pairs.len());

    let later = &games[games.len() / 4..];
    let gap =
        later.iter().map(|game| club.gap(&game.dark, &game.light).abs()).sum::<f64>() / later.len() as f64;
    let gap_by_lot = 1200.0 * 31.0 / 30.0 / 3.0;
    assert!(gap < 0.8 * gap_by_lot, "{gap} against {gap_by_lot}");
}

#[test]
fn regulars_take_turns_to_sit_out() {
    let mut club = Club { members: 7, dice: Dice(3), history: History::default() };
    for round in 0..21 {
        club.play(&people(7), &day(round / 3));
    }
    assert!(standings(&club.history).unwrap().iter().all(|row| row.byes == 3));
}

#[test]
fn the_order_of_those_present_does_not_matter() {
    let (club, mut present) = (Club::season(14, 4), people(13));
    let round = paired(&present, "2028-01-01", &club.history);
    present.reverse();
    assert_eq!(paired(&present, "2028-01-01", &club.history), round);
}

#[test]
fn only_an_uneven_pair_is_offered_corners() {
    let wins = |count| Strengths::of(&vec![meeting("2027-01-05", "Strong", "Weak", Outcome::Dark); count]);
    assert_eq!(wins(1).head_start("Strong", "Weak"), None);
    assert_eq!(wins(9).head_start("Strong", "Weak").map(|start| start.player()), Some(Player::Light));
    assert_eq!(wins(9).head_start("Weak", "Strong").map(|start| start.player()), Some(Player::Dark));
    assert_eq!(wins(500).head_start("Weak", "Strong").map(|start| start.corners()), Some(4));
}

#[test]
fn a_missed_week_costs_no_place_and_a_bye_is_neither_played_nor_won() {
    let mut history = History::default();
    for (person, wins, losses) in [("Every week", 6, 6), ("Half the weeks", 5, 1), ("Once", 1, 0)] {
        for (count, winner) in [(wins, Outcome::Dark), (losses, Outcome::Light), (1, Outcome::Unfinished)] {
            history.results.extend(vec![meeting("2027-01-05", person, "Other", winner); count]);
        }
    }
    history.byes.push(Bye { day: "2027-01-05".into(), person: "Sat out".into() });
    let rows = standings(&history).unwrap();
    let rows: Vec<_> = rows.iter().map(|row| (&*row.person, row.played, row.wins)).collect();
    let expected = [
        ("Half the weeks", 6, 5),
        ("Once", 1, 1),
        ("Every week", 12, 6),
        ("Other", 19, 7),
        ("Sat out", 0, 0),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_bad_question_is_refused_with_its_cause() {
    let result = |dark: &str, score: Value| json!([{ "day": "2027-01-05", "dark": dark, "light": "B", "winner": "dark", "score": score }]);
    for (key, value, cause) in [
        ("present", json!(people(401)), "at most 400 people, and 401"),
        ("present", json!(["A", "B", "A"]), "\"A\" is among those present twice"),
        ("day", json!("2027-02-30"), "not a day"),
        ("day", json!("5/1/2027"), "not a day"),
        ("results", result("B", Value::Null), "Result 1: \"B\" cannot play both"),
        ("results", result("A", json!({ "dark": 40, "light": 30 })), "add up to 70"),
        ("results", result("A", json!({ "dark": 20, "light": 44 })), "does not fit that winner"),
    ] {
        let mut question = json!({ "present": ["A", "B"], "day": "2027-01-05" });
        question[key] = value;
        let refusal = pair_round(serde_json::from_value(question).unwrap()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
