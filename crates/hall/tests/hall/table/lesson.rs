//! Whatever a learner finds on a board of the lesson has to show that step's idea.

use serde_json::{Value, json};

use crate::device::{Device, Tab};

fn at(name: &str) -> Tab {
    let mut tab = Device::default().open_with(json!({ "mode": "lesson" }));
    let steps = tab.see()["view"]["steps"].as_u64().unwrap();
    assert!((0..steps).any(|step| tab.send(json!({ "go_to": step }))["view"]["name"] == name));
    tab
}

/// What is seen after each legal move of a step.
fn after_each_move(name: &str) -> Vec<Value> {
    let legal = at(name).see()["board"]["legal"].take();
    legal.as_array().unwrap().iter().map(|legal| at(name).tap(legal["square"].as_str().unwrap())).collect()
}

fn flips_of_each_move(name: &str) -> Value {
    after_each_move(name).iter().map(|seen| seen["board"]["last"]["flipped"].clone()).collect()
}

#[test]
fn following_the_hand_finishes_every_step() {
    let mut tab = at("enclose");
    for step in 0..7 {
        let mut seen = tab.send(json!({ "go_to": step }));
        assert_eq!(seen["board"]["cells"].as_str().unwrap().len(), if step < 6 { 36 } else { 64 });
        for _ in 0..2 {
            if let Some(next) = seen["view"]["next"].as_str() {
                seen = tab.tap(next);
            }
        }
        assert_eq!(seen["view"]["stage"], "done", "step {step}");
        assert_eq!(seen["board"]["outcome"].is_null(), seen["view"]["name"] != "count", "step {step}");
    }
    assert_eq!(tab.transcript(), "");
}

#[test]
fn any_first_move_is_answered_by_light_and_by_nobody_else() {
    let seen = after_each_move("enclose");
    assert!(seen.len() == 4 && seen.iter().all(|seen| seen["view"]["stage"] == "answering"));
    let mut tab = at("enclose");
    tab.tap("c2");
    assert_eq!(tab.tap("b2")["notice"]["kind"], "computer_to_move");
}

#[test]
fn the_only_moves_are_a_slant_two_lines_and_a_closed_line() {
    assert_eq!(flips_of_each_move("slant"), json!([["c3", "d4"]]));
    assert_eq!(flips_of_each_move("two_lines"), json!([["f5", "d6", "e6"]]));
    assert_eq!(flips_of_each_move("open_end"), json!([["c6", "d6"]]));
}

#[test]
fn the_hand_waits_for_a_miss_except_where_it_leads_to_one() {
    let hand = |seen: Value| (seen["view"]["points"] == true).then(|| seen["view"]["next"].clone());
    let mut tab = at("slant");
    assert_eq!([hand(tab.see()), hand(tab.tap("a1"))], [None, Some(json!("b2"))]);

    let mut tab = at("open_end");
    assert_eq!(hand(tab.see()), Some(json!("b1")));
    let failed = tab.tap("b1");
    assert_eq!(failed["notice"]["kind"], "no_flip");
    assert_eq!((&failed["board"]["marks"], &failed["view"]["boxes"]), (&json!(["b1"]), &json!(["e1"])));
    assert_eq!([hand(failed), hand(tab.tap("e1"))], [None, Some(json!("b6"))]);
}

#[test]
fn light_passes_after_either_move() {
    let passed: Vec<_> = after_each_move("pass").iter().map(|seen| seen["board"]["passed"].clone()).collect();
    assert_eq!(passed, ["light", "light"]);
}

#[test]
fn the_game_ends_and_only_the_taller_pile_will_do() {
    let mut tab = at("count");
    let end = tab.tap("c6");
    assert_eq!(
        (&end["view"]["stage"], &end["board"]["score"]),
        (&json!("comparing"), &json!({ "dark": 7, "light": 4 }))
    );
    assert_eq!(tab.tap("d5")["notice"]["kind"], "shorter_pile");
    assert_eq!(tab.tap("c5")["view"]["stage"], "done");
}

#[test]
fn the_demonstration_can_become_the_game() {
    let device = Device::default();
    let mut tab = device.open();
    tab.tap("f5");
    tab.send("lesson");
    tab.send(json!({ "go_to": 6 }));
    tab.tap("d3");
    assert_eq!(tab.tap("c5")["notice"], json!({ "kind": "lesson_wants", "square": "c3" }));
    tab.tap("c3");
    assert_eq!(tab.send("play_from_here")["notice"]["kind"], "put_aside");
    assert_eq!(device.shelf(), ["d3c3", "f5"]);
}
