use serde_json::{Value, json};

use crate::device::{DARK_PASSES, DARK_WINS, DAY, Device};

#[test]
fn a_takeback_can_need_the_other_players_consent() {
    let mut tab = Device::default().open();
    tab.agree(&[("/terms/takebacks", json!("ask"))]);
    tab.tap("d3");
    assert_eq!(tab.send("take_back")["live"]["pending"]["consent"], "light");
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
    assert_eq!(tab.see()["live"]["seating"]["terms"]["stop_at"], Value::Null);
    tab.send("play_on");
    assert_eq!(device.open().see()["live"]["time_is_up"], false);
}

#[test]
fn a_game_put_aside_can_be_taken_out_again() {
    let device = Device::default();
    let mut tab = device.open();
    let id = tab.tap("d3")["live"]["id"].take();
    tab.send("put_aside");
    assert_eq!(tab.transcript(), "");
    let left_at = device.time.replace(5000);
    tab.send(json!({ "open": id }));
    assert!(tab.saved().updated <= left_at);
    assert_eq!(device.open().transcript(), "d3");
}

#[test]
fn in_a_rematch_each_person_keeps_their_help_and_head_start() {
    let mut tab = Device::default().open();
    tab.agree(&[
        ("/terms/help/light/preview", json!(true)),
        ("/rules", json!({ "head_start": { "player": "light", "corners": 2 } })),
    ]);
    let agreement = tab.send("rematch")["live"]["seating"].take();
    assert_eq!(agreement["terms"]["help"]["dark"]["preview"], true);
    assert_eq!(agreement["rules"]["head_start"]["player"], "dark");
}

#[test]
fn the_stop_time_comes_on_any_screen_outlasts_a_rematch_and_lapses_overnight() {
    let device = Device::default();
    let mut tab = device.open();
    tab.agree(&[("/terms/stop_at", json!(5000))]);
    tab.tap(DARK_WINS);
    device.time.set(6000);
    for intent in ["refresh", "sketch", "leave", "rematch", "ask_advice"] {
        assert_eq!(tab.send(intent)["live"]["time_is_up"], true, "{intent}");
    }
    device.time.set(DAY - 1);
    assert_eq!(tab.send("refresh")["live"]["time_is_up"], true);
    device.time.set(DAY);
    let live = tab.send("refresh")["live"].take();
    assert_eq!((&live["time_is_up"], &live["terms"]["stop_at"]), (&json!(false), &Value::Null));

    tab.agree(&[("/terms/stop_at", json!(2 * DAY - 1000))]);
    device.time.set(2 * DAY + 1000);
    assert_eq!(tab.send("refresh")["live"]["time_is_up"], true, "a sitting may run past midnight");
}

#[test]
fn take_back_during_a_preview_only_drops_the_preview() {
    for takebacks in ["free", "ask", "none"] {
        let mut tab = Device::default().open();
        tab.agree(&[("/terms/help/light/preview", json!(true)), ("/terms/takebacks", json!(takebacks))]);
        assert_eq!(tab.tap("d3c3")["live"]["can_take_back"], true);
        assert_eq!(tab.send("take_back")["live"]["pending"], Value::Null);
        assert_eq!(tab.transcript(), "d3");
    }
}

#[test]
fn the_last_discs_are_turned_by_hand_before_the_win_whatever_is_asked() {
    let mut tab = Device::default().open();
    tab.agree(&[("/terms/takebacks", json!("ask"))]);
    tab.tap(&DARK_WINS[..16]);
    tab.send(json!({ "set_help": ["dark", { "flip_myself": true }] }));
    let placed = tab.tap("c5");
    assert_eq!((placed["events"].as_array().unwrap().len(), &placed["board"]["outcome"]), (1, &Value::Null));
    assert_eq!(tab.send("take_back")["board"], placed["board"]);
    assert_eq!(tab.send(json!({ "consent": false }))["board"], placed["board"]);
    let ended = tab.tap("d4d5e5f5d6");
    assert_eq!((&ended["events"][0]["type"], &ended["board"]["outcome"]), (&json!("end"), &json!("dark")));
}

#[test]
fn only_a_games_own_agreement_keeps_the_coach_from_it() {
    let mut tab = Device::default().open();
    tab.agree(&[("/terms/advice/light", json!(false))]);
    let strict = tab.tap("d3c3c4")["live"]["id"].take();
    assert_eq!(tab.send("review")["notice"]["kind"], "no_review");
    tab.send("put_aside");
    tab.tap("d3c3");
    assert!(tab.send("review")["view"]["subject"].is_object());
    tab.send(json!({ "look": strict }));
    assert_eq!(tab.send("review")["notice"]["kind"], "no_review");
}
