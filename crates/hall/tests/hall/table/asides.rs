use serde_json::json;

use crate::device::Device;

#[test]
fn a_sketch_leaves_the_game_its_save_and_its_events_alone() {
    let device = Device::default();
    let mut tab = device.open();
    let before = tab.tap("d3");
    let row = |key: String| device.stored().into_iter().find(|(stored, _)| *stored == key).unwrap();
    let saved = row(tab.key());

    tab.send("sketch");
    assert_eq!(tab.send("switch_side")["board"]["turn"], "dark");
    let sketched = tab.tap("f6");
    assert_eq!(
        (&sketched["board"]["score"], &sketched["events"]),
        (&json!({ "dark": 6, "light": 0 }), &json!([]))
    );
    assert_eq!(device.open().see()["board"], sketched["board"]);
    tab.send("take_back");
    assert_eq!(tab.send("take_back")["board"], before["board"]);
    assert_eq!(tab.send("take_back")["notice"]["kind"], "nothing_to_take_back");
    assert_eq!(tab.send("leave")["live"], before["live"]);
    assert_eq!(row(tab.key()), saved);
}

#[test]
fn a_comparison_lists_the_replies_and_corners_that_each_move_opens() {
    let mut tab = Device::default().open_with(json!({ "moves": "d3e3f2c2f4g3g5c3d2e2" }));
    tab.send("sketch");
    tab.send(json!({ "tool": "compare" }));
    let comparison = tab.tap("b2a8d6")["view"]["comparison"].take();
    assert_eq!((&comparison[0]["corners"], &comparison[1]["corners"]), (&json!(["a1"]), &json!([])));
    assert!(comparison[0]["replies"].as_array().unwrap().contains(&json!("a1")));
}

#[test]
fn a_sketch_can_start_from_any_move_of_a_walk() {
    let mut tab = Device::default().open();
    tab.tap("d3c3c4");
    tab.send(json!({ "walk": null }));
    tab.send(json!({ "go_to": 1 }));
    tab.send("sketch");
    assert_eq!(tab.tap("c5")["view"]["game"]["moves"], "d3c5");
    assert_eq!(tab.send("leave")["view"]["at"], 1);
    assert_eq!(tab.send(json!({ "go_to": 99 }))["view"]["at"], 3);
}

#[test]
fn the_editor_explains_each_impossible_board() {
    let device = Device::default();
    let mut tab = device.open();
    tab.send("edit");
    assert_eq!(tab.tap("d4")["view"]["impossible"], json!({ "kind": "empty_center", "squares": ["d4"] }));
    assert_eq!(tab.tap("d4b7h1")["view"]["impossible"], json!({ "kind": "adrift", "squares": ["b7"] }));
    assert_eq!(tab.send("play_from_here")["view"]["kind"], "editor");
    assert_eq!(tab.tap("b7b7e5e5")["view"]["impossible"]["kind"], "already_over");
    tab.tap("e5");
    assert_eq!(tab.send("switch_side")["view"]["must_pass"], false);
    tab.send("play_from_here");
    let board = device.open().see()["board"].take();
    assert_eq!((&board["turn"], &board["score"]), (&json!("light"), &json!({ "dark": 4, "light": 1 })));
}
