use reversi_rules::{Game, Info};
use serde_json::{Value, json};

use crate::device::{DARK_WINS, DAY, Device, game, saved};

fn moves(device: &Device, section: Value) -> Value {
    device.listed(section).iter().map(|listed| listed["summary"]["moves"].clone()).collect()
}

#[test]
fn the_list_has_the_latest_first_a_stretch_at_a_time_and_no_blank_boards() {
    let device = Device::with_people(&["Zoë"]);
    let mut named = saved(2, DARK_WINS, 30);
    named.people.light = Some("Zoë".into());
    [saved(1, "d3", 10), named, saved(3, "", 40), saved(4, "f5d6", 20)]
        .into_iter()
        .for_each(|game| device.put(game));
    assert_eq!(moves(&device, json!("all")), json!([9, 2, 1]));
    let next = device.call("shelf_page", json!(["all", "", "", 2]))["next"].take();
    let rest = device.call("shelf_page", json!(["all", "", next, 2]));
    assert_eq!((&rest["games"][0]["id"], &rest["next"]), (&json!(1), &Value::Null));

    device.call("set_note", json!([4, "Played in the\ngarden"]));
    for (query, id) in [("zoe", 2), ("GARDEN", 4)] {
        let found = device.call("shelf_page", json!(["all", query, "", 9]))["games"].take();
        assert_eq!((&found[0]["id"], &found[1]), (&json!(id), &Value::Null));
    }
}

#[test]
fn the_shelf_sorts_games_by_what_they_need_and_keeps_deleted_ones_for_30_days() {
    let device = Device::default();
    let mut tab = device.open();
    tab.sit("North", "South", &[("/home", json!("dark"))]);
    tab.tap("d3");
    tab.sit("", "", &[]);
    tab.tap("d3c3");
    tab.beat("", "");
    device.call("import_games", json!([[game("f5d6c3")]]));
    let sections = [
        json!("waiting"),
        json!("unfinished"),
        json!("past"),
        json!("imported"),
        json!({ "person": "South" }),
    ];
    assert_eq!(json!(sections.map(|section| moves(&device, section))), json!([[1], [2], [9], [3], [1]]));

    device.time.set(DAY);
    device.call("delete_game", json!([tab.id()]));
    for (time, left) in [(31 * DAY, json!([9])), (31 * DAY + 1, json!([]))] {
        device.time.set(time);
        device.call("drop_expired", json!([]));
        assert_eq!(moves(&device, json!("deleted")), left);
    }
}

#[test]
fn a_game_that_was_deleted_for_good_is_gone_and_not_damaged() {
    let device = Device::default();
    let mut tab = device.open();
    let id = tab.tap("d3")["live"]["id"].take();
    device.call("delete_game", json!([id]));
    device.call("drop_deleted", json!([]));
    assert_eq!(
        (device.call("put_back", json!([id])), device.call("shelved", json!([id]))),
        (json!(false), Value::Null)
    );
    assert_eq!(device.open().send(json!({ "open": id }))["notice"]["kind"], "gone");
}

#[test]
fn a_deleted_game_leaves_its_board_and_comes_back_to_it_as_it_was() {
    let device = Device::default();
    let mut tab = device.open();
    tab.tap("d3c3");
    let (id, before) = (tab.id(), tab.saved());
    device.call("delete_game", json!([id]));
    assert_eq!(
        (tab.send("refresh")["notice"]["kind"].take(), tab.transcript()),
        (json!("deleted"), String::new())
    );
    device.call("put_back", json!([id]));
    tab.send("refresh");
    assert_eq!((tab.saved(), device.shelf().len()), (before, 1));
}

fn record(dark: &str, date: &str, event: &str) -> Game {
    let mut record = game(DARK_WINS);
    let [dark, date, event] =
        [dark, date, event].map(|text| Some(text.to_owned()).filter(|text| !text.is_empty()));
    record.info = Info { dark, date, event, ..Info::default() };
    record
}

#[test]
fn a_record_is_kept_once_however_its_format_words_it_and_counts_for_nobody() {
    let device = Device::default();
    let import = |record: Game| device.call("import_games", json!([[record]]));
    let id = import(record("Tastet Marc", "1980", "World Championship"))[1].take();
    assert_eq!(import(record("Marc TASTET", "1980-10-26", "World Championship - 1980"))[1], id);
    assert_eq!(import(record("", "", ""))[1], id);
    for other in [record("Tastet Anne", "1980", ""), record("Tastet Marc", "1980-10-27", "")] {
        assert_eq!(import(other)[0]["added"], 1);
    }
    assert_eq!(device.call("shelved", json!([id]))["game"]["info"]["date"], "1980-10-26");
    assert_eq!(device.call("game_end", json!([id]))["tally"]["wins"]["dark"], 0);
    assert!(device.names().is_empty());
}
