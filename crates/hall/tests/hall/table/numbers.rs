//! "Show the numbers", in a walk and on a sketch.

use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, Tab};

fn numbers(tab: &mut Tab, wanted: bool) -> Value {
    tab.send(json!({ "numbers": wanted }))
}

fn study(mut seen: Value) -> Value {
    seen["view"]["study"].take()
}

/// The move list, with the side lines in capitals.
fn listed(study: &Value) -> String {
    let name = |ply: &Value| {
        let moves = ply["moves"].as_str().unwrap();
        let square = &moves[moves.len() - 2..];
        if ply["aside"] == true { square.to_uppercase() } else { square.to_owned() }
    };
    study["list"].as_array().unwrap().iter().map(name).collect()
}

#[test]
fn side_lines_are_tried_left_and_found_again_and_the_game_stays() {
    let device = Device::default();
    let mut tab = device.open();
    tab.tap(DARK_WINS);
    assert_eq!(listed(&study(tab.send("review"))), DARK_WINS);
    assert_eq!(tab.send(json!({ "jump": [DARK_WINS, 0] }))["view"]["numbers"], false);
    assert_eq!(tab.tap("e6")["notice"]["kind"], "look_only");
    numbers(&mut tab, true);
    assert_eq!(listed(&study(tab.tap("e6f4"))), DARK_WINS);
    let tried = study(tab.tap("c3c4d3"));
    assert_eq!((&tried["at"], &tried["opening"]), (&json!(2), &json!("tiger")));

    let back = study(tab.send(json!({ "go_to": 1 })));
    assert_eq!((&back["line"], &back["shown"]["moves"]), (&json!(DARK_WINS), &json!("e6")));
    tab.tap("f6");
    let mut tab = device.open();
    let again = study(tab.send(json!({ "jump": ["e6f4c3", 3] })));
    assert_eq!(
        (listed(&again).as_str(), &again["line"]),
        ("e6f4F6e3C3C4D3f6g5d6e7f5c5", &json!("e6f4c3c4d3"))
    );
    assert_eq!(listed(&study(tab.tap("e7"))), "e6f4F6e3C3E7f6g5d6e7f5c5");
    assert_eq!(tab.send(json!({ "jump": ["a1", 1] }))["notice"]["kind"], "no_flip");

    assert_eq!(numbers(&mut tab, false)["board"]["last"]["square"], "f4");
    assert_eq!(tab.transcript(), DARK_WINS);
}

#[test]
fn on_a_sketch_what_was_tried_becomes_a_side_line() {
    let mut tab = Device::default().open();
    tab.tap("f5d6");
    tab.send("sketch");
    tab.tap("c3");
    tab.send(json!({ "tool": "mark" }));
    numbers(&mut tab, true);
    assert_eq!(listed(&study(tab.tap("d3"))), "f5d6C3D3");
    assert_eq!(tab.send(json!({ "jump": ["f5d6", 1] }))["board"]["last"]["square"], "f5");
    assert_eq!(listed(&study(tab.send("switch_side"))), "");
    assert_eq!(tab.transcript(), "f5d6");
}

#[test]
fn in_play_the_numbers_keep_to_the_agreement_and_count_as_advice() {
    for way in [json!("sketch"), json!({ "walk": null })] {
        for allowed in [true, false] {
            let mut tab = Device::default().open();
            tab.agree(&[("/terms/advice/dark", json!(allowed))]);
            tab.tap("f5");
            tab.send(way.clone());
            let seen = numbers(&mut tab, true);
            assert_eq!(seen["live"]["advice_asked"]["light"], u32::from(allowed));
            assert_eq!(seen["notice"]["kind"] == "no_review", !allowed);
            assert_eq!(seen["view"]["subject"].is_object(), allowed);
        }
    }
}

#[test]
fn the_numbers_never_hide_the_coach_from_the_next_person() {
    let mut tab = Device::default().open();
    tab.tap(DARK_WINS);
    tab.send("review");
    numbers(&mut tab, true);
    tab.send("leave");
    assert_eq!(tab.send("review")["view"]["numbers"], false);
    assert_eq!(study(tab.send("sketch")), Value::Null);
}

#[test]
fn a_random_opening_is_left_out_of_the_review_and_of_the_stages() {
    let mut tab = Device::default().open();
    tab.sit("North", "South", &[("/terms/even_opening", json!(true))]);
    while let Some(square) = tab.see()["board"]["legal"][0]["square"].as_str() {
        tab.tap(square);
    }
    tab.send("review");
    let study = study(numbers(&mut tab, true));
    assert_eq!(tab.see()["view"]["subject"]["game"]["tags"], "RandomMoves 8\n");
    let stages = [7, 8, 19, 20, 39, 40].map(|place| &study["list"][place]["stage"]);
    assert_eq!(json!(stages), json!([null, "opening", "opening", "middle", "middle", "end"]));
}
