use std::{cell::Cell, collections::BTreeSet};

use serde_json::{Value, json};

use super::{club, list, seat};
use crate::device::{DAY, Device, Dice};

fn begin(hall: &Device, kind: &str, rounds: u32) -> Value {
    hall.attempt(json!({ "begin_tournament": { "name": "Fair", "kind": kind, "rounds": rounds, "tie_break": "discs" } }))
}

fn view(hall: &Device) -> Value {
    hall.call("club_tournament", json!([hall.season()["tournaments"][0]["began"]]))
}

fn field(people: usize) -> Device {
    club(&(0..people).map(|number| format!("P{number}")).collect::<Vec<_>>().join(" "))
}

/// Gives each person's opponents, with null for a bye.
fn play_out(hall: &Device, dice: &Dice) -> Vec<Vec<String>> {
    loop {
        for table in hall.tables() {
            hall.enter(&table, dice.pick(&["dark", "light", "dark", "light", "draw"]).unwrap());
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
        let opponents = play_out(&hall, &Dice(Cell::new(people as u64)));
        assert_eq!(opponents.len(), people);
        for met in opponents {
            assert_eq!(
                [met.len(), BTreeSet::from_iter(&met).len()],
                [rounds as usize; 2],
                "{people}, {kind}"
            );
        }
        assert_eq!(hall.evening()["winners"][0], view(&hall)["rows"][0]["person"]);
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
fn a_round_robin_takes_no_latecomer_and_says_who_would_forfeit() {
    assert_eq!(begin(&field(17), "round_robin", 0), json!({ "kind": "too_many", "most": 16 }));
    let hall = field(4);
    begin(&hall, "round_robin", 0);
    hall.arrive("Late");
    hall.leave("P0");
    assert_eq!(hall.evening()["away"], json!(["P0"]));
    let forfeited = hall.pair().pop().unwrap();
    let side = if seat(&forfeited, "dark") == "P0" { "dark" } else { "light" };
    assert_eq!(forfeited["forfeit"][side], true);
    hall.organize(json!({ "seat": hall.evening()["waiting"] }));
    assert_eq!(hall.tables()[2]["is_friendly"], true);

    let cell = || {
        let row = list(&view(&hall)["rows"]).into_iter().find(|row| row["person"] == "P0").unwrap();
        json!([row["outings"][1]["half_points"], row["outings"][1]["is_forfeit"]])
    };
    assert_eq!((cell(), list(&view(&hall)["rows"]).len()), (json!([0, true]), 4));
    hall.wait(7 * DAY);
    hall.enter(&forfeited, side);
    assert_eq!(cell(), json!([2, false]));
}

#[test]
fn someone_who_comes_late_to_a_round_robin_gets_their_table_back() {
    let hall = field(4);
    begin(&hall, "round_robin", 0);
    hall.leave("P0");
    hall.pair();
    hall.arrive("P0");
    hall.organize(json!({ "seat": hall.evening()["waiting"] }));
    let states: Value =
        hall.tables().iter().map(|table| json!([table["forfeit"], table["is_friendly"]])).collect();
    assert_eq!(states, json!([[null, false], [null, false]]));
}

#[test]
fn a_swiss_goes_on_another_day_and_names_its_winner_only_after_the_last_result() {
    let hall = field(4);
    begin(&hall, "swiss", 2);
    hall.tables().iter().for_each(|table| hall.enter(table, "dark"));
    hall.wait(7 * DAY);
    hall.arrive("P0 P1 P2");
    assert_eq!((&hall.evening()["away"], &hall.evening()["next"]["round"]), (&json!(["P3"]), &json!(2)));
    hall.arrive("P3");
    let last = hall.pair();
    hall.enter(&last[0], "light");
    assert_eq!((&hall.evening()["winners"], &hall.evening()["next"]), (&json!([]), &Value::Null));
    hall.enter(&last[1], "draw");
    assert_eq!(hall.evening()["winners"], json!([seat(&last[0], "light")]));
}

#[test]
fn a_rematch_and_a_third_color_that_cannot_be_avoided_are_said() {
    let hall = field(4);
    begin(&hall, "swiss", 3);
    let first = hall.tables()[0].clone();
    let [dark, light] = ["dark", "light"].map(|side| seat(&first, side));
    hall.tables().iter().for_each(|table| hall.enter(table, "dark"));
    hall.leave(&[seat(&hall.tables()[1], "dark"), seat(&hall.tables()[1], "light")].join(" "));
    for expected in [json!([]), json!(["dark", "light"])] {
        assert_eq!(hall.pair()[0]["is_rematch"], true);
        hall.organize(json!({ "swap": [dark, light] }));
        assert_eq!((seat(&hall.tables()[0], "dark"), &hall.tables()[0]["color_again"]), (dark, &expected));
        hall.enter(&hall.tables()[0], "draw");
    }
}
