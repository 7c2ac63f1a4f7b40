use serde_json::{Value, json};

use super::{club, ids, list, seat};
use crate::device::DAY;

const HOUR: u64 = DAY / 24;

#[test]
fn a_latecomer_plays_whoever_sat_out_and_the_other_tables_stay() {
    let hall = club("A B C D E");
    let before = hall.pair();
    let sitter = hall.round()["byes"][0][0].clone();
    hall.arrive("Late");
    hall.organize(json!({ "seat": hall.evening()["waiting"] }));
    let after = hall.tables();
    assert_eq!(after[..2], before);
    assert_eq!(after[2]["number"], 3);
    assert!(after[2]["people"].as_object().unwrap().values().any(|person| *person == sitter));
    assert_eq!(hall.round()["byes"], json!([]));
}

#[test]
fn two_who_have_finished_can_be_paired_and_nobody_else() {
    let hall = club("A B C D");
    let tables = hall.pair();
    let two = json!({ "seat": [tables[0]["people"]["dark"], tables[1]["people"]["dark"]] });
    hall.enter(&tables[0], "dark");
    assert_eq!(hall.attempt(two.clone())["kind"], "outdated");
    hall.enter(&tables[1], "draw");
    hall.organize(two);
    assert_eq!(hall.tables().len(), 3);
}

#[test]
fn a_swap_changes_two_seats_and_refuses_a_result_meant_for_the_old_pair() {
    let hall = club("A B C D E");
    let before = hall.pair();
    let (leaver, sitter) = (&before[0]["people"]["light"], hall.round()["byes"][0][0].clone());
    hall.leave(leaver.as_str().unwrap());
    assert_eq!(hall.tables()[0]["left"], json!({ "dark": false, "light": true }));
    hall.organize(json!({ "swap": [leaver, sitter] }));
    let after = hall.tables();
    assert_eq!(after[0]["people"], json!({ "dark": before[0]["people"]["dark"], "light": sitter }));
    assert_eq!((&after[1], &hall.round()["byes"]), (&before[1], &json!([])));
    assert_eq!(hall.count(&before[0], "dark".into(), "", "")["kind"], "outdated");

    hall.organize(json!({ "swap": [after[1]["people"]["dark"], after[1]["people"]["light"]] }));
    assert_eq!(hall.tables()[1]["people"]["dark"], before[1]["people"]["light"]);
    // A tab that still shows the old colors means the person.
    hall.enter(&before[1], "dark");
    assert_eq!(hall.winner(&before[1]), before[1]["people"]["dark"]);
}

#[test]
fn two_tabs_pair_a_round_once_and_it_can_be_undone_until_it_has_a_result() {
    let hall = club("A B C D");
    let asked = hall.pairing();
    hall.organize(asked.clone());
    assert_eq!(hall.attempt(asked)["kind"], "outdated");
    let undo = json!({ "undo_round": { "round": 1 } });
    hall.organize(undo.clone());
    assert_eq!(hall.round(), Value::Null);
    hall.enter(&hall.pair()[0], "light");
    assert_eq!(hall.attempt(undo)["kind"], "outdated");
}

#[test]
fn too_few_and_too_many_are_refused() {
    let alone = club("A");
    assert_eq!(alone.attempt(alone.pairing()), json!({ "kind": "too_few", "fewest": 2 }));
    let crowd = club(&(0..401).map(|number| format!("P{number}")).collect::<Vec<_>>().join(" "));
    assert_eq!(crowd.attempt(crowd.pairing()), json!({ "kind": "too_many", "most": 400 }));
}

#[test]
fn counts_are_read_as_typed_and_impossible_ones_are_explained() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    for (outcome, dark, light, why) in [
        (None, "40", "30", "too_many"),
        (None, "1", "2", "too_few"),
        (None, "-3", "", "not_a_count"),
        (None, "65", "", "not_a_count"),
        (None, "3.5", "20", "not_a_count"),
        (None, "", "", "not_a_count"),
        (Some("dark"), "20", "44", "other_winner"),
        (Some("draw"), "33", "", "other_winner"),
    ] {
        assert_eq!(hall.count(table, json!(outcome), dark, light)["why"]["kind"], why, "{dark} to {light}");
        assert_eq!(hall.tables()[0]["result"], Value::Null);
    }
    for (outcome, dark, light, result) in [
        (None, " ３８ ", "", json!({ "outcome": "dark", "score": { "dark": 38, "light": 26 } })),
        (Some("light"), "0", "13", json!({ "outcome": "light", "score": { "dark": 0, "light": 13 } })),
        (
            Some("unfinished"),
            "20",
            "9",
            json!({ "outcome": "unfinished", "score": { "dark": 20, "light": 9 } }),
        ),
    ] {
        hall.count(table, json!(outcome), dark, light);
        assert_eq!(hall.tables()[0]["result"], result);
    }
}

#[test]
fn a_result_counts_once_however_often_it_is_corrected_even_a_week_later() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    hall.wait(7 * DAY);
    assert_eq!(hall.round(), Value::Null);
    for (outcome, tally) in
        [("dark", [1, 0, 0]), ("draw", [0, 0, 1]), ("unfinished", [0, 0, 0]), ("light", [0, 1, 0])]
    {
        hall.enter(table, outcome);
        assert_eq!(hall.record(seat(table, "dark")), tally);
        assert_eq!(hall.row("A").unwrap()[1], u64::from(outcome != "unfinished"));
    }
    hall.at(table, "clear_result".into());
    assert_eq!(hall.record(seat(table, "dark")), [0, 0, 0]);
}

#[test]
fn an_evening_goes_on_past_midnight() {
    let hall = club("A B");
    hall.wait(23 * HOUR);
    hall.pair();
    hall.wait(2 * HOUR);
    hall.arrive("C D");
    assert_eq!(hall.pair().len(), 2);
    assert_eq!(
        (&hall.evening()["summary"]["day"], &hall.round()["number"]),
        (&json!("1970-01-01"), &json!(2))
    );
    hall.wait(12 * HOUR);
    assert_eq!(hall.evening()["here"], json!([]));
}

#[test]
fn a_new_season_starts_empty_and_keeps_the_old_one() {
    let hall = club("A B Watcher");
    hall.beat("A", "B");
    hall.wait(DAY);
    hall.arrive("A B");
    hall.beat("A", "B");
    assert_eq!([hall.row("A"), hall.row("Watcher")], [Some([2, 2, 2]), Some([1, 0, 0])]);
    let old = hall.season();
    assert_eq!(old["ranks"], false);

    hall.organize(json!({ "season": "begin" }));
    assert_eq!(hall.row("A"), None);
    hall.beat("B", "A");
    assert_eq!(hall.row("A"), Some([1, 1, 0]));
    assert_eq!(hall.call("club_season", json!([0]))["rows"], old["rows"]);
    let began = list(&hall.season()["seasons"])[1]["began"].clone();
    hall.organize(json!({ "season": { "name": [began, " Spring "] } }));
    assert_eq!(hall.season()["seasons"][1]["name"], "Spring");
    hall.organize(json!({ "season": { "undo": began } }));
    assert_eq!(hall.row("A"), Some([2, 3, 2]));
}

#[test]
fn in_the_csv_a_name_stays_text() {
    let hall = club("=1+1 Zoë,\"Z\"");
    hall.organize(json!({ "seat": ids("=1+1 Zoë,\"Z\"") }));
    let table = &hall.tables()[0];
    if table["people"]["dark"] != ids("=1+1")[0] {
        hall.organize(json!({ "swap": ids("=1+1 Zoë,\"Z\"") }));
    }
    hall.count(&hall.tables()[0], Value::Null, "40", "");
    let row = r#""1970-01-01",1,1,"'=1+1","Zoë,""Z""","Dark won","'=1+1",40,24,,,,"8×8""#;
    assert_eq!(hall.csv(), [row]);
}

#[test]
fn a_count_that_was_filled_in_is_worked_out_again() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    hall.count(table, Value::Null, "40", "");
    let shown = hall.table(table);
    assert_eq!(
        json!([shown["typed"], shown["result"]["score"]["light"]]),
        json!([{ "dark": 40, "light": null }, 24])
    );
    hall.count(table, Value::Null, "30", "");
    assert_eq!(
        hall.table(table)["result"],
        json!({ "outcome": "light", "score": { "dark": 30, "light": 34 } })
    );
}

#[test]
fn the_small_board_has_its_own_counts_and_is_kept_with_its_table() {
    let hall = club("A B C D");
    let tables = hall.pair();
    hall.count(&tables[0], Value::Null, "40", "");
    hall.organize(json!({ "size": 6 }));
    assert_eq!(
        hall.count(&tables[1], Value::Null, "40", "")["why"],
        json!({ "kind": "not_a_count", "squares": 36 })
    );
    hall.count(&tables[1], Value::Null, "20", "");
    let lights: Value = hall.tables().iter().map(|table| table["result"]["score"]["light"].clone()).collect();
    assert_eq!(lights, json!([24, 16]));

    let next = hall.pair();
    hall.at(&next[0], json!({ "size": 8 }));
    assert_eq!(hall.tables().iter().map(|table| table["size"].clone()).collect::<Value>(), json!([8, 6]));
}

#[test]
fn whoever_is_left_alone_gets_the_win_and_the_game_can_be_made_up() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    let (stayer, leaver) = (seat(table, "dark"), seat(table, "light"));
    hall.leave(leaver);
    assert_eq!(hall.at(table, json!({ "forfeit": hall.table(table)["left"] })), Value::Null);
    assert_eq!([hall.row(stayer), hall.row(leaver)], [Some([1, 1, 1]), None]);
    assert!(hall.csv()[0].contains(&format!(r#""Forfeit","{stayer}",,"#)));
    assert_eq!((hall.record(stayer), &hall.evening()["waiting"]), ([0; 3], &json!([stayer])));

    hall.wait(7 * DAY);
    hall.enter(table, "light");
    assert_eq!([hall.row(stayer), hall.row(leaver)], [Some([1, 1, 0]), Some([1, 1, 1])]);
}

#[test]
fn an_unfinished_game_is_in_no_total() {
    let hall = club("A B C D E F");
    let tables = hall.pair();
    hall.enter(&tables[0], "draw");
    hall.enter(&tables[1], "unfinished");
    let summary = json!({ "day": "1970-01-01", "people": 6, "games": 1, "open": 1, "disputed": 0 });
    assert_eq!([&hall.season()["evenings"][0], &hall.evening()["summary"]], [&summary; 2]);
}

#[test]
fn games_on_paper_are_worth_a_backup() {
    let hall = club("A B C D");
    let suggestion = || hall.call("suggestion", json!([true]));
    assert_eq!(suggestion(), Value::Null);
    hall.pair();
    assert_eq!(suggestion(), "backup");
    hall.call("backed_up", json!([]));
    hall.pair();
    assert_eq!(suggestion(), "home_screen");
    hall.pair();
    assert_eq!(suggestion(), "backup");
}
