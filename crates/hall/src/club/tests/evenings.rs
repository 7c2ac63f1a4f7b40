use serde_json::{Value, json};

use super::hall::{DARK_WINS, HOUR, Hall, ids, list};

#[test]
fn a_latecomer_plays_whoever_sat_out_and_the_other_tables_stay() {
    let hall = Hall::of("A B C D E");
    let before = hall.pair();
    let sitter = hall.round()["byes"][0][0].clone();
    hall.arrive("Late");
    hall.change(json!({ "seat": hall.evening()["waiting"] }));
    let after = hall.tables();
    assert_eq!(after[..2], before);
    assert_eq!(after[2]["number"], 3);
    assert!(after[2]["people"].as_object().unwrap().values().any(|person| *person == sitter));
    assert_eq!(hall.round()["byes"], json!([]));
}

#[test]
fn two_who_have_finished_can_be_paired_and_nobody_else() {
    let hall = Hall::of("A B C D");
    let tables = hall.pair();
    let two = json!({ "seat": [tables[0]["people"]["dark"], tables[1]["people"]["dark"]] });
    hall.enter(&tables[0], "dark");
    assert_eq!(hall.attempt(two.clone())["kind"], "outdated");
    hall.enter(&tables[1], "draw");
    hall.change(two);
    assert_eq!(hall.tables().len(), 3);
}

#[test]
fn a_swap_changes_two_seats_and_refuses_a_result_meant_for_the_old_pair() {
    let hall = Hall::of("A B C D E");
    let before = hall.pair();
    let (leaver, sitter) = (&before[0]["people"]["light"], hall.round()["byes"][0][0].clone());
    hall.leave(leaver);
    assert_eq!(hall.evening()["left"], json!([leaver]));
    hall.change(json!({ "swap": [leaver, sitter] }));
    let after = hall.tables();
    assert_eq!(after[0]["people"], json!({ "dark": before[0]["people"]["dark"], "light": sitter }));
    assert_eq!((&after[1], &hall.round()["byes"]), (&before[1], &json!([])));
    assert_eq!(hall.count(&before[0], "dark".into(), "", "")["kind"], "outdated");

    hall.change(json!({ "swap": [after[1]["people"]["dark"], after[1]["people"]["light"]] }));
    assert_eq!(hall.tables()[1]["people"]["dark"], before[1]["people"]["light"]);
}

#[test]
fn two_tabs_pair_a_round_once_and_it_can_be_undone_until_it_has_a_result() {
    let hall = Hall::of("A B C D");
    let asked = hall.pairing();
    hall.change(asked.clone());
    assert_eq!(hall.attempt(asked)["kind"], "outdated");
    let undo = json!({ "undo_round": { "round": 1 } });
    hall.change(undo.clone());
    assert_eq!(hall.round(), Value::Null);
    hall.enter(&hall.pair()[0], "light");
    assert_eq!(hall.attempt(undo)["kind"], "outdated");
}

#[test]
fn too_few_and_too_many_are_refused() {
    let alone = Hall::of("A");
    assert_eq!(alone.attempt(alone.pairing()), json!({ "kind": "too_few", "fewest": 2 }));
    let crowd = Hall::of(&(0..401).map(|number| format!("P{number}")).collect::<Vec<_>>().join(" "));
    assert_eq!(crowd.attempt(crowd.pairing()), json!({ "kind": "too_many", "most": 400 }));
}

#[test]
fn counts_are_read_as_typed_and_impossible_ones_are_explained() {
    let hall = Hall::of("A B");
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
    let hall = Hall::of("A B");
    let table = &hall.pair()[0];
    hall.wait(7 * 24 * HOUR);
    assert_eq!(hall.round(), Value::Null);
    for (outcome, tally) in
        [("dark", [1, 0, 0]), ("draw", [0, 0, 1]), ("unfinished", [0, 0, 0]), ("light", [0, 1, 0])]
    {
        hall.enter(table, outcome);
        assert_eq!(hall.tally(table), tally);
        assert_eq!(hall.row("A").unwrap()[1], u64::from(outcome != "unfinished"));
    }
    hall.at(table, "clear_result".into());
    assert_eq!(hall.tally(table), [0, 0, 0]);
}

#[test]
fn a_game_on_the_tablet_files_its_result_and_counts_once() {
    let hall = Hall::of("A B");
    let table = &hall.pair()[0];
    let outcome = || hall.tables()[0]["result"]["outcome"].clone();
    hall.play(table, 7, "");
    hall.at(table, json!({ "play_on_tablet": 7 }));
    hall.play(table, 7, DARK_WINS);
    assert_eq!(hall.tables()[0]["result"], json!({ "outcome": "dark", "score": { "dark": 13, "light": 0 } }));
    assert_eq!(hall.tally(table), [1, 0, 0]);

    hall.resign(table, 7, "f5", reversi_rules::Player::Light);
    assert_eq!((outcome(), &hall.tables()[0]["result"]["score"]), ("dark".into(), &Value::Null));
    hall.play(table, 7, DARK_WINS);

    // The last move is taken back, and played again.
    hall.ledger().copy_game_results();
    hall.play(table, 7, &DARK_WINS[..16]);
    assert_eq!((outcome(), hall.tally(table)), (Value::Null, [0, 0, 0]));
    hall.play(table, 7, DARK_WINS);

    hall.enter(table, "light");
    assert_eq!((outcome(), hall.tally(table)), ("light".into(), [0, 1, 0]));
    hall.at(table, "clear_result".into());
    assert_eq!((outcome(), hall.tally(table)), ("dark".into(), [1, 0, 0]));

    hall.archive().delete(7, 0);
    hall.archive().drop_deleted("");
    assert_eq!(outcome(), "dark");
}

#[test]
fn an_evening_goes_on_past_midnight() {
    let hall = Hall::of("A B");
    hall.wait(23 * HOUR);
    hall.pair();
    hall.wait(2 * HOUR);
    hall.arrive("C D");
    assert_eq!(hall.pair().len(), 2);
    assert_eq!((&hall.evening()["day"], &hall.round()["number"]), (&json!("2027-01-01"), &json!(2)));
    hall.wait(12 * HOUR);
    assert_eq!(hall.evening()["here"], json!([]));
}

#[test]
fn a_new_season_starts_empty_and_keeps_the_old_one() {
    let hall = Hall::of("A B Watcher");
    hall.beat("A", "B");
    hall.wait(24 * HOUR);
    hall.arrive("A B");
    hall.beat("A", "B");
    assert_eq!([hall.row("A"), hall.row("Watcher")], [Some([2, 2, 2]), Some([1, 0, 0])]);
    let old = hall.season();
    assert_eq!(old["ranks"], false);

    hall.change(json!({ "new_season": { "name": "Spring" } }));
    assert_eq!(hall.row("A"), None);
    hall.beat("B", "A");
    assert_eq!(hall.row("A"), Some([1, 1, 0]));
    assert_eq!(json!(hall.ledger().season(Some(0)))["rows"], old["rows"]);
    assert_eq!(list(&hall.season()["seasons"]).len(), 2);
}

#[test]
fn in_the_csv_a_name_stays_text() {
    let hall = Hall::of("=1+1 Zoë,\"Z\"");
    hall.change(json!({ "seat": ids("=1+1 Zoë,\"Z\"") }));
    let table = &hall.tables()[0];
    if table["people"]["dark"] != ids("=1+1")[0] {
        hall.change(json!({ "swap": ids("=1+1 Zoë,\"Z\"") }));
    }
    hall.count(&hall.tables()[0], Value::Null, "40", "");
    let words = json!({
        "header": vec!["h"; 12], "dark": "Dark won", "light": "", "draw": "", "unfinished": "", "bye": "", "guest": "",
        "tournament": "",
    });
    let file = hall.ledger().csv(0, &serde_json::from_value(words).unwrap());
    let row = r#""2027-01-01",1,1,"'=1+1","Zoë,""Z""","Dark won","'=1+1",40,24,,,"#;
    assert_eq!(file.lines().skip(1).collect::<Vec<_>>(), [row]);
}
