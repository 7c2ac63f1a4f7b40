use serde_json::json;

use crate::device::Device;

#[test]
fn marks_are_per_player() {
    let mut tab = Device::default().open();
    assert_eq!(tab.agree(&[("/terms/help/dark/marks", json!(false))])["board"]["show_legal"], false);
    assert_eq!(tab.tap("d3")["board"]["show_legal"], true);
}

#[test]
fn show_me_first_needs_two_taps_on_the_same_square() {
    let mut tab = Device::default().open();
    tab.agree(&[("/terms/help/dark/preview", json!(true))]);
    assert_eq!(tab.tap("a1")["notice"]["kind"], "no_flip");
    let lines = tab.tap("c4d3")["board"]["lines"].take();
    assert_eq!(lines, json!([{ "from": "d3", "direction": "down", "discs": ["d4"], "to": "d5" }]));
    assert_eq!(tab.transcript(), "");
    tab.tap("d3c3");
    assert_eq!(tab.transcript(), "d3c3");
}

#[test]
fn flipping_by_hand_holds_the_next_turn_until_every_line_is_turned() {
    let device = Device::default();
    let mut tab = device.open_with(json!({ "moves": "c4c3f5c5b5f4" }));
    tab.send(json!({ "set_help": ["dark", { "flip_myself": true }] }));

    let seen = tab.tap("d3d4");
    assert_eq!((&seen["board"]["turn"], &seen["board"]["score"]["light"]), (&json!("dark"), &json!(4)));
    assert_eq!(tab.tap("c3")["notice"]["kind"], "not_enclosed");

    // Light tries to move, after a reload.
    let mut tab = device.open();
    let seen = tab.tap("c2");
    let ends: Vec<_> = seen["board"]["lines"].as_array().unwrap().iter().map(|line| &line["to"]).collect();
    assert_eq!(ends, ["f5", "b5"]);
    assert_eq!(tab.transcript(), "c4c3f5c5b5f4d3");
    assert_eq!(tab.tap("c4e4")["board"]["turn"], "light");
}
