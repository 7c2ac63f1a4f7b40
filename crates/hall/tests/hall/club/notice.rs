//! The club's notice board holds what was chosen, and nothing else.

use serde_json::{Value, json};

use super::{club, seat};
use crate::device::{DARK_WINS, Device};

fn publish(hall: &Device, change: Value) -> Value {
    hall.call("change_notice", json!([change]));
    let draft = hall.call("notice_draft", json!([]));
    json!(reversi_hall::club::read_notice(draft["code"].as_str().unwrap()).unwrap())["notice"].take()
}

fn with_surnames() -> Device {
    let hall = club("A B C");
    for (id, name) in [("A", "Zoë Day"), ("B", "Bo Diaz"), ("C", "Cy")] {
        hall.change(id, json!({ "name": name }));
    }
    hall
}

#[test]
fn names_are_short_unless_chosen_otherwise_and_anyone_can_be_left_out() {
    let hall = with_surnames();
    hall.beat("A", "B");
    let rows = |change| publish(&hall, change)["table"]["rows"].take();
    let plain = json!([["Bo D.", [1, 1, 0]], ["Cy", [1, 0, 0]], ["Zoë D.", [1, 1, 1]]]);
    assert_eq!(rows(json!({ "title": "Our club" })), plain);
    hall.organize(json!({ "season": { "ranks": [0, true] } }));
    assert_eq!(rows(json!({ "names": "whole" }))[0], json!(["Zoë Day", [1, 1, 1, 1]]));
    assert_eq!(
        rows(json!({ "leave_out": ["A", true] })),
        json!([["Bo Diaz", [2, 1, 1, 0]], ["Cy", [0, 1, 0, 0]]])
    );

    hall.change("A", json!({ "merge_into": "C" }));
    assert_eq!(
        publish(&hall.twin(), json!({ "names": "first" }))["table"]["rows"],
        json!([["Bo", [2, 1, 1, 0]]])
    );
    let bare = publish(&hall, json!({ "table": "nothing" }));
    assert_eq!(bare, json!({ "title": "Our club", "meeting": "", "note": "", "table": null, "game": null }));
}

#[test]
fn it_shows_a_tournament_and_a_game_while_both_players_are_public() {
    let hall = with_surnames();
    hall.organize(
        json!({ "begin_tournament": { "name": "Cup", "kind": "swiss", "rounds": 2, "tie_break": "discs" } }),
    );
    let table = &hall.tables()[0];
    let mut tab = hall.play(table);
    tab.tap(DARK_WINS);
    let draft = hall.call("notice_draft", json!([]));
    assert_eq!(draft["games"], json!([[tab.id(), "1970-01-01", table["people"]]]));
    let shown =
        publish(&hall, json!({ "table": { "tournament": draft["tournaments"][0]["began"] } }))["table"]
            .take();
    assert_eq!(json!([shown["name"], shown["rows"][0][1]]), json!(["Cup", [1, 2, 64]]));
    assert_eq!(publish(&hall, json!({ "game": tab.id() }))["game"]["moves"], DARK_WINS);
    assert_eq!(publish(&hall, json!({ "leave_out": [seat(table, "light"), true] }))["game"], Value::Null);
}
