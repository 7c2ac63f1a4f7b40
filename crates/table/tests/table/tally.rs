use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device};

fn wins(mut seen: Value) -> Value {
    seen["live"]["tally"]["wins"].take()
}

#[test]
fn wins_follow_the_people_when_they_swap_colors() {
    let mut tab = Device::default().open();
    assert_eq!(wins(tab.tap(DARK_WINS)), json!({ "dark": 1, "light": 0 }));
    tab.send("rematch");
    assert_eq!(wins(tab.tap(DARK_WINS)), json!({ "dark": 1, "light": 1 }));
}

#[test]
fn a_pair_is_known_by_its_names_among_other_pairs() {
    let mut tab = Device::default().open();
    let mut play = |dark: &str, light: &str| {
        tab.agree(&[("/names", json!({ "dark": dark, "light": light }))]);
        wins(tab.tap(DARK_WINS))
    };
    play("North", "South");
    assert_eq!(play("North", "East"), json!({ "dark": 1, "light": 0 }));
    play("north ", "South");
    assert_eq!(play("South", "North"), json!({ "dark": 1, "light": 2 }));
}

#[test]
fn a_final_move_taken_back_and_a_stopped_game_count_for_nobody() {
    let mut tab = Device::default().open();
    tab.tap(DARK_WINS);
    tab.send("take_back");
    let seen = tab.send("stop");
    assert_eq!(seen["events"][0]["detail"]["outcome"], "unfinished");
    assert_eq!(wins(seen), json!({ "dark": 0, "light": 0 }));
    tab.send("rematch");
    assert_eq!(wins(tab.tap(DARK_WINS)), json!({ "dark": 1, "light": 0 }));
}

#[test]
fn a_second_try_from_a_walk_does_not_count() {
    let device = Device::default();
    let mut tab = device.open();
    tab.agree(&[("/names", json!({ "dark": "North", "light": "South" }))]);
    tab.tap(DARK_WINS);
    tab.send(json!({ "walk": null }));
    tab.send(json!({ "go_to": 8 }));
    tab.send("play_from_here");
    assert_eq!(wins(tab.tap("c5")), json!({ "dark": 1, "light": 0 }));
    assert_eq!(device.shelf(), [DARK_WINS, DARK_WINS]);
}
