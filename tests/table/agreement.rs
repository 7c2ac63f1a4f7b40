use serde_json::{Value, json};

use crate::device::{DARK_PASSES, Device};

#[test]
fn a_takeback_can_need_the_other_players_consent() {
    let mut tab = Device::default().open();
    tab.agree(&[("/terms/takebacks", json!("ask"))]);
    tab.tap("d3");
    assert_eq!(tab.send("take_back")["live"]["pending"], json!({ "consent": "light" }));
    tab.send("take_back");
    tab.send(json!({ "consent": false }));
    assert_eq!(tab.transcript(), "d3");
    tab.send("take_back");
    assert_eq!(tab.send(json!({ "consent": true }))["events"], json!([{ "type": "undo" }]));
    assert_eq!(tab.transcript(), "");
}

#[test]
fn takebacks_can_be_ruled_out() {
    let mut tab = Device::default().open();
    tab.agree(&[("/terms/takebacks", json!("none"))]);
    tab.tap("d3");
    assert_eq!(tab.send("take_back")["notice"]["kind"], "no_takebacks");
    tab.send(json!({ "consent": true }));
    assert_eq!(tab.transcript(), "d3");
}

#[test]
fn against_the_computer_a_takeback_returns_to_the_persons_last_turn() {
    let mut tab = Device::default().open_with(json!({ "opponent": "1", "moves": DARK_PASSES }));
    let turn = tab.see()["live"]["computer_turn"].take();
    assert_eq!(tab.tap("e3")["notice"]["kind"], "computer_to_move");
    assert_eq!(tab.send("take_back")["board"]["turn"], "dark");
    tab.send(json!({ "computer_plays": ["a1", turn] }));
    assert_eq!(tab.transcript(), "d3c3b3b2f5a3");
}

#[test]
fn the_stop_time_offers_a_stop_even_after_a_long_sleep() {
    let device = Device::default();
    let mut tab = device.open();
    tab.agree(&[("/terms/stop_at", json!(5000))]);
    assert_eq!(tab.tap("d3")["live"]["time_is_up"], false);
    device.time.set(9_000_000);
    let mut tab = device.open();
    assert_eq!(tab.see()["live"]["time_is_up"], true);
    assert_eq!(tab.see()["live"]["next_agreement"]["terms"]["stop_at"], Value::Null);
    tab.send("play_on");
    assert_eq!(device.open().see()["live"]["time_is_up"], false);
}

#[test]
fn a_game_put_aside_can_be_taken_out_again() {
    let device = Device::default();
    let mut tab = device.open();
    let id = tab.tap("d3")["live"]["saved"]["id"].take();
    tab.send("put_aside");
    assert_eq!(tab.transcript(), "");
    let left_at = device.time.replace(5000);
    assert!(tab.send(json!({ "open": id }))["live"]["saved"]["updated"].as_u64().unwrap() <= left_at);
    assert_eq!(device.open().transcript(), "d3");
}

#[test]
fn in_a_rematch_each_person_keeps_their_help_and_head_start() {
    let mut tab = Device::default().open();
    tab.agree(&[
        ("/names/light", json!(" South ")),
        ("/terms/help/light/preview", json!(true)),
        ("/rules", json!({ "head_start": { "player": "light", "corners": 2 } })),
    ]);
    let agreement = tab.send("rematch")["live"]["next_agreement"].take();
    assert_eq!(agreement["names"], json!({ "dark": "South", "light": "" }));
    assert_eq!(agreement["terms"]["help"]["dark"]["preview"], true);
    assert_eq!(agreement["rules"]["head_start"]["player"], "dark");
}
