//! A table's game on the tablet is one thing with its table.

use serde_json::{Value, json};

use super::{club, seat};
use crate::device::{DARK_WINS, DAY};

#[test]
fn it_files_its_result_and_counts_once_whatever_is_entered() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    let (dark, mut tab) = (seat(table, "dark"), hall.play(table));
    tab.tap(DARK_WINS);
    assert_eq!(
        hall.table(table)["result"],
        json!({ "outcome": "dark", "score": { "dark": 13, "light": 0 } })
    );
    assert_eq!((tab.wins(), hall.record(dark)), (json!({ "dark": 1, "light": 0 }), [1, 0, 0]));
    let filed =
        json!({ "id": table["id"], "day": "1970-01-01", "round": 1, "number": 1, "is_overruled": false });
    assert_eq!(tab.game_end()["club"], filed);

    tab.send("take_back");
    assert_eq!((&hall.table(table)["result"], hall.record(dark)), (&Value::Null, [0; 3]));
    tab.tap(&DARK_WINS[16..]);

    hall.enter(table, "light");
    assert_eq!((tab.wins(), hall.record(dark)), (json!({ "dark": 0, "light": 1 }), [0, 1, 0]));
    assert_eq!(tab.game_end()["club"]["is_overruled"], true);
    hall.at(table, "clear_result".into());
    assert_eq!((hall.row(dark), hall.record(dark)), (Some([1, 1, 1]), [1, 0, 0]));

    hall.at(table, "clear_result".into());
    assert_eq!((hall.row(dark), hall.record(dark)), (Some([1, 0, 0]), [1, 0, 0]));
}

#[test]
fn a_game_that_is_tapped_in_from_paper_becomes_the_result() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    let mut game = hall.call("club_scoresheet", json!([table["id"]]));
    assert_eq!(
        json!([game["info"]["dark"], game["info"]["date"]]),
        json!([seat(table, "dark"), "1970-01-01"])
    );
    hall.enter(table, "draw");
    game["moves"] = DARK_WINS.into();
    assert_eq!(hall.at(table, json!({ "game": game })), Value::Null);
    assert_eq!(
        hall.table(table)["result"],
        json!({ "outcome": "dark", "score": { "dark": 13, "light": 0 } })
    );
    assert_eq!((hall.record(seat(table, "dark")), hall.shelf()), ([1, 0, 0], vec![DARK_WINS.into()]));
}

#[test]
fn a_resignation_files_no_count() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    let mut tab = hall.open();
    tab.choose(seat(table, "dark"), seat(table, "light"), json!([{ "resigning": true }]));
    tab.tap("f5");
    tab.send(json!({ "resign": "light" }));
    assert_eq!(hall.table(table)["result"], json!({ "outcome": "dark", "score": null }));
}

#[test]
fn it_stays_with_its_table_when_the_two_swap_seats_anywhere() {
    for swaps_on_the_board in [false, true] {
        let hall = club("A B");
        let table = &hall.pair()[0];
        let (dark, light, mut tab) = (seat(table, "dark"), seat(table, "light"), hall.play(table));
        if swaps_on_the_board {
            tab.send(json!({ "seat": ["dark", light] }));
        } else {
            hall.organize(json!({ "swap": [dark, light] }));
        }
        tab.tap(DARK_WINS);
        let winner = if swaps_on_the_board { light } else { dark };
        assert_eq!((hall.winner(table), hall.record(winner)), (json!(winner), [1, 0, 0]));
        assert_eq!(seat(&hall.table(table), "dark"), winner);
    }
}

#[test]
fn a_game_that_goes_on_after_its_table_was_given_away_is_still_filed() {
    let hall = club("A B C");
    let table = &hall.pair()[0];
    let mut tab = hall.play(table);
    hall.organize(json!({ "swap": [seat(table, "light"), hall.round()["byes"][0][0]] }));
    tab.tap(DARK_WINS);
    assert_eq!((hall.winner(table), hall.tables().len()), (table["people"]["dark"].clone(), 2));
    assert_eq!(hall.record(seat(table, "dark")), [1, 0, 0]);
}

#[test]
fn two_who_share_a_table_play_its_game_from_new_game_and_only_once() {
    let hall = club("A B C D");
    let tables = hall.pair();
    let (dark, light, mut tab) = (seat(&tables[0], "dark"), seat(&tables[0], "light"), hall.open());
    tab.beat(dark, seat(&tables[1], "dark"));
    assert_eq!(hall.evening()["summary"]["games"], 0);
    assert_eq!(tab.beat(light, dark), json!({ "dark": 1, "light": 0 }));
    assert_eq!(hall.winner(&tables[0]), light);
    assert_eq!(tab.beat(light, dark), json!({ "dark": 2, "light": 0 }));
    assert_eq!(hall.row(light), Some([1, 1, 1]));

    hall.wait(DAY);
    tab.beat(seat(&tables[1], "dark"), seat(&tables[1], "light"));
    assert_eq!(hall.winner(&tables[1]), Value::Null);
}

#[test]
fn it_has_the_clubs_rules_and_leaves_the_pairs_own_alone() {
    let hall = club("A B");
    let mut tab = hall.open();
    let own = json!([{ "preset": "classic" }, { "head_start": { "player": "dark", "corners": 1 } }, { "even_opening": true }]);
    let own = tab.choose("A", "B", own)["live"]["seating"]["rules"].take();
    hall.organize(json!({ "size": 6 }));
    let table = &hall.pair()[0];
    let small = json!("small".parse::<reversi_rules::HouseRules>().unwrap());
    for mut seen in [hall.play(table).see(), tab.choose("A", "B", json!([]))] {
        let seating = seen["live"]["seating"].take();
        assert_eq!((&seating["rules"], &seating["terms"]["even_opening"]), (&small, &json!(false)));
    }
    hall.at(table, json!("remove"));
    assert_eq!(tab.propose("A", "B")["seating"]["rules"], own);
    assert_eq!(hall.call("club_seating", json!([table["id"], tab.see()["live"]["seating"]])), Value::Null);
}

#[test]
fn a_head_start_that_was_taken_goes_with_its_person() {
    let hall = club("Strong Weak");
    (0..9).for_each(|_| hall.beat("Strong", "Weak"));
    let (table, tab) = (&hall.pair()[0], hall.open());
    let given = || tab.propose("Weak", "Strong")["seating"]["rules"]["head_start"]["player"].take();
    assert_eq!(
        (seat(table, table["head_start"]["player"].as_str().unwrap()), given()),
        ("Weak", Value::Null)
    );
    hall.at(table, json!({ "take_head_start": true }));
    assert_eq!(given(), "dark");
    hall.organize(json!({ "swap": ["Strong", "Weak"] }));
    assert_eq!(given(), "dark");
}

#[test]
fn deleting_it_leaves_the_season_and_the_tally_in_step() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    let (winner, mut tab) = (seat(table, "light"), hall.open());
    tab.beat(winner, seat(table, "dark"));
    let figures = || (hall.row(winner), hall.record(winner), hall.csv());
    let before = figures();
    assert_eq!(before.1, [1, 0, 0]);
    hall.call("delete_game", json!([tab.id()]));
    assert_eq!(figures(), before);
    hall.call("drop_deleted", json!([]));
    assert_eq!((figures(), hall.shelf()), (before, vec![]));
    hall.at(table, "clear_result".into());
    assert_eq!((hall.row(winner), hall.record(winner)), (Some([1, 0, 0]), [0; 3]));
}

#[test]
fn an_unfinished_one_leaves_its_table_when_either_is_taken_away() {
    let hall = club("A B");
    let table = &hall.pair()[0];
    let mut tab = hall.play(table);
    tab.tap("e6");
    assert_eq!((&hall.table(table)["game"], &hall.evening()["can_undo"]), (&tab.id(), &json!(false)));
    hall.call("delete_game", json!([tab.id()]));
    assert_eq!(hall.table(table), *table);
    hall.call("put_back", json!([tab.id()]));
    hall.at(table, json!("remove"));
    assert_eq!((hall.table(table), tab.saved().club_table), (Value::Null, None));
}
