use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    Dice,
    hall::{Hall, list},
};
use crate::club::tournament::{Outing, TieBreak, cross_table, round_robin};
use reversi_rules::{ByPlayer, Outcome, Player};
use reversi_saved::club_table::TableResult;

/// Each game is its round, the winner, the loser and their discs. Each bye is its round and who had it.
fn outings<'a>(
    games: &[(u32, &'a str, &'a str, u8, u8)],
    byes: &[(u32, &'a str)],
) -> BTreeMap<&'a str, Vec<Outing>> {
    let mut people: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(round, winner, loser, dark, light) in games {
        let result = Some(TableResult { outcome: Outcome::Dark, score: Some(ByPlayer { dark, light }) });
        people.entry(winner).or_default().push(Outing::game(round, loser, Player::Dark, result));
        people.entry(loser).or_default().push(Outing::game(round, winner, Player::Light, result));
    }
    for &(round, person) in byes {
        people.entry(person).or_default().push(Outing::bye(round, true));
    }
    people
}

#[test]
fn brightwell_gives_the_worked_case() {
    // A beats B with 40 discs, loses to C with 20, and has a bye. B ends on 1 point and C on 3.
    let games = [
        (1, "A", "B", 40, 24),
        (1, "C", "D", 33, 31),
        (2, "C", "A", 44, 20),
        (2, "B", "E", 60, 4),
        (3, "C", "B", 33, 31),
        (3, "D", "E", 64, 0),
    ];
    let people = outings(&games, &[(1, "E"), (2, "D"), (3, "A")]);
    let rows = cross_table(&people, TieBreak::Brightwell);
    let row = |person| rows.iter().find(|row| row.person == person).unwrap();
    assert_eq!([row("A").half_points, row("B").half_points, row("C").half_points], [4, 2, 6]);
    assert_eq!(row("A").brightwell, 46 + 38 + 44);
}

#[test]
fn the_two_tie_breaks_can_disagree_and_empty_squares_go_to_the_winner() {
    let games = [(1, "A", "B", 33, 31), (1, "C", "D", 30, 28), (2, "A", "C", 36, 28), (2, "D", "E", 34, 30)];
    let people = outings(&games, &[(1, "E"), (2, "B")]);
    let order =
        |tie_break| cross_table(&people, tie_break).into_iter().map(|row| row.person).collect::<String>();
    assert_eq!([order(TieBreak::Discs), order(TieBreak::Brightwell)], ["ABECD", "ACBED"]);
    assert_eq!(cross_table(&people, TieBreak::Discs)[3].discs, 36 + 28);
}

#[test]
fn an_opponent_who_withdrew_counts_as_a_bye() {
    let people =
        outings(&[(1, "A", "Gone", 60, 4), (1, "B", "C", 33, 31), (2, "A", "B", 40, 24)], &[(2, "C")]);
    assert_eq!(cross_table(&people, TieBreak::Brightwell)[0].brightwell, (32 + 6 * 2) + (40 + 6));
}

#[test]
fn a_round_robin_follows_the_berger_tables() {
    let written = |entrants: usize| {
        let table = |pair: &ByPlayer<usize>| format!("{}-{}", pair.dark + 1, pair.light + 1);
        let round = |round| round_robin(entrants, round).iter().map(table).collect::<Vec<_>>().join(" ");
        (1..entrants as u32).map(round).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(written(4), "1-4 2-3; 4-3 1-2; 2-4 3-1");
    assert_eq!(written(6), "1-6 2-5 3-4; 6-4 5-3 1-2; 2-6 3-1 4-5; 6-5 1-4 2-3; 3-6 4-2 5-1");
}

fn begin(hall: &Hall, kind: &str, rounds: u32) -> Value {
    hall.attempt(json!({ "begin_tournament": { "name": "Fair", "kind": kind, "rounds": rounds, "tie_break": "discs" } }))
}

fn view(hall: &Hall) -> Value {
    json!(hall.ledger().cross_table(hall.season()["tournaments"][0]["began"].as_u64().unwrap()))
}

fn field(people: usize) -> Hall {
    Hall::of(&(0..people).map(|number| format!("P{number}")).collect::<Vec<_>>().join(" "))
}

/// Gives each person's opponents, with null for a bye.
fn play_out(hall: &Hall, dice: &mut Dice) -> Vec<Vec<String>> {
    loop {
        for table in hall.tables() {
            hall.enter(&table, ["dark", "light", "draw"][(dice.roll() * 2.2) as usize]);
        }
        if hall.evening()["next"].is_null() {
            let opponents =
                |row: &Value| list(&row["outings"]).iter().map(|it| it["opponent"].to_string()).collect();
            return list(&view(hall)["rows"]).iter().map(opponents).collect();
        }
        hall.pair();
    }
}

#[test]
fn a_tournament_runs_its_length_with_no_rematch_and_no_second_bye() {
    for (people, kind, rounds) in [
        (3, "round_robin", 3),
        (6, "round_robin", 5),
        (7, "round_robin", 7),
        (6, "swiss", 5),
        (7, "swiss", 4),
        (13, "swiss", 5),
    ] {
        let hall = field(people);
        assert_eq!(begin(&hall, kind, rounds), Value::Null);
        let opponents = play_out(&hall, &mut Dice(people as u64));
        assert_eq!(opponents.len(), people);
        for met in opponents {
            assert_eq!(
                [met.len(), BTreeSet::from_iter(&met).len()],
                [rounds as usize; 2],
                "{people}, {kind}"
            );
        }
        hall.pair();
        assert_eq!(hall.round()["stage"], Value::Null);
    }
}

#[test]
fn a_swiss_waits_for_its_results_and_then_pairs_the_winners() {
    let hall = field(8);
    begin(&hall, "swiss", 3);
    let first = hall.tables();
    assert_eq!(hall.attempt(hall.pairing()), json!({ "kind": "results_missing", "tables": 4 }));
    first.iter().for_each(|table| hall.enter(table, "dark"));
    let has_won = |person: &Value| first.iter().any(|table| table["people"]["dark"] == *person);
    let winners_at = |table: &Value| ["dark", "light"].map(|side| has_won(&table["people"][side]));
    assert_eq!(
        hall.pair().iter().map(winners_at).collect::<Vec<_>>(),
        [[true; 2], [true; 2], [false; 2], [false; 2]]
    );
}

#[test]
fn a_round_robin_takes_no_latecomer_and_gives_a_win_against_someone_who_left() {
    assert_eq!(begin(&field(17), "round_robin", 0), json!({ "kind": "too_many", "most": 16 }));
    let hall = field(4);
    begin(&hall, "round_robin", 0);
    hall.arrive("Late");
    hall.leave(&hall.tables()[0]["people"]["dark"]);
    assert_eq!(hall.pair().len(), 1);
    assert_eq!(hall.round()["byes"][0][1], true);
    hall.change(json!({ "seat": hall.evening()["waiting"] }));
    assert_eq!(hall.tables()[1]["is_friendly"], true);
    assert_eq!(list(&view(&hall)["rows"]).len(), 4);
}
