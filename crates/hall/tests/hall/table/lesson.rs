//! What each step of the lesson claims has to be true on its board.

use reversi_rules::{Board, Player, Square};
use serde_json::{Value, json};

use crate::device::Device;

/// The board before and after the step's move.
fn step(name: &str) -> (Value, Value) {
    let mut tab = Device::default().open_with(json!({ "mode": "lesson" }));
    let steps = tab.see()["view"]["steps"].as_u64().unwrap();
    let mut seen = (0..steps).map(|step| tab.send(json!({ "go_to": step })));
    let before = seen.find(|seen| seen["view"]["name"] == name).unwrap()["board"].take();
    let after = tab.tap(before["preview"].as_str().unwrap())["board"].take();
    (before, after)
}

fn has_move(board: &Value, square: &str) -> bool {
    board["legal"].as_array().unwrap().iter().any(|legal| legal["square"] == square)
}

#[test]
fn one_move_flips_three_lines() {
    assert_eq!(step("directions").1["lines"].as_array().unwrap().len(), 3);
}

#[test]
fn a_flipped_disc_encloses_e5_without_flipping_it() {
    let after = step("ripple").1;
    let board: Board = after["cells"].as_str().unwrap().parse().unwrap();
    assert_eq!(after["last"]["flipped"], json!(["f6"]));
    let lines = board.lines(Player::Dark, "f6".parse::<Square>().unwrap());
    assert_eq!((lines[0].discs.to_string(), lines[0].to.to_string()), ("e5".into(), "d4".into()));
}

#[test]
fn dark_passes_and_a_game_ends_early() {
    assert_eq!(step("pass").1["passed"], "dark");
    let end = step("ending").1;
    assert_eq!(
        (&end["early_end"]["kind"], &end["score"]),
        (&json!("neither_can_move"), &json!({ "dark": 14, "light": 1 }))
    );
}

#[test]
fn a_corner_is_taken_and_an_edge_disc_flips() {
    assert_eq!(step("corner").1["last"]["square"], "a1");
    assert_eq!(step("edge").1["last"]["flipped"], json!(["d8"]));
}

#[test]
fn the_biggest_flip_opens_a_corner_and_the_quiet_move_does_not() {
    let (before, after) = step("biggest");
    let big: Vec<_> = before["legal"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|legal| legal["flips"].as_u64() >= Some(4))
        .collect();
    assert_eq!(big, [&json!({ "square": "b2", "flips": 4 })]);
    assert!(has_move(&after, "a1"));
    let (same, quiet) = step("quiet");
    assert_eq!((&same["cells"], quiet["last"]["flipped"].as_array().unwrap().len()), (&before["cells"], 1));
    assert!(!["a1", "h1", "a8", "h8"].iter().any(|corner| has_move(&quiet, corner)));
}

#[test]
fn the_demonstration_can_become_the_game() {
    let device = Device::default();
    let mut tab = device.open();
    tab.tap("f5");
    tab.send("lesson");
    tab.send(json!({ "go_to": 2 }));
    assert_eq!(tab.tap("c5")["notice"], json!({ "kind": "lesson_wants", "square": "c3" }));
    tab.tap("c3");
    assert_eq!(tab.send("play_from_here")["notice"]["kind"], "put_aside");
    assert_eq!(device.shelf(), ["d3c3", "f5"]);
}
