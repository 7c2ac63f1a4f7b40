use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, saved};

#[test]
fn wins_follow_guests_when_they_swap_colors() {
    let mut tab = Device::default().open();
    tab.tap(DARK_WINS);
    assert_eq!(tab.wins(), json!({ "dark": 1, "light": 0 }));
    tab.send("rematch");
    tab.tap(DARK_WINS);
    assert_eq!(tab.wins(), json!({ "dark": 1, "light": 1 }));
}

#[test]
fn a_pair_is_known_among_other_pairs() {
    let mut tab = Device::with_people(&["North", "South", "East"]).open();
    tab.beat("North", "South");
    assert_eq!(tab.beat("North", "East"), json!({ "dark": 1, "light": 0 }));
    tab.beat("North", "South");
    assert_eq!(tab.beat("South", "North"), json!({ "dark": 1, "light": 2 }));
}

#[test]
fn a_pair_keeps_the_small_board_and_it_has_a_tally_of_its_own() {
    let mut tab = Device::with_people(&["North", "South"]).open();
    tab.beat("North", "South");
    tab.choose("North", "South", json!([{ "size": 6 }]));
    while let Some(square) = tab.see()["board"]["legal"][0]["square"].as_str() {
        tab.tap(square);
    }
    let tally = tab.game_end()["tally"].take();
    let games: u64 = [&tally["wins"]["dark"], &tally["wins"]["light"], &tally["draws"]]
        .map(|count| count.as_u64().unwrap())
        .iter()
        .sum();
    assert_eq!((games, &tally["size"]), (1, &json!(6)));
    tab.send("put_aside");
    assert_eq!(tab.propose("South", "North")["seating"]["rules"]["size"], 6);
    assert_eq!(tab.device.page("North")["record"].as_array().unwrap().len(), 2);
}

#[test]
fn a_final_move_taken_back_a_stopped_game_and_a_deleted_one_count_for_nobody() {
    let mut tab = Device::default().open();
    tab.tap(DARK_WINS);
    tab.send("take_back");
    assert_eq!(tab.send("stop")["events"][0]["detail"]["outcome"], "unfinished");
    assert_eq!(tab.wins(), json!({ "dark": 0, "light": 0 }));
    tab.send("rematch");
    tab.tap(DARK_WINS);
    for (call, wins) in [("delete_game", 0), ("put_back", 1)] {
        tab.device.call(call, json!([tab.id()]));
        assert_eq!(tab.wins(), json!({ "dark": wins, "light": 0 }));
    }
}

#[test]
fn a_second_try_from_a_walk_does_not_count() {
    let mut tab = Device::with_people(&["North", "South"]).open();
    tab.beat("North", "South");
    for intent in [json!({ "walk": null }), json!({ "go_to": 8 }), json!("play_from_here")] {
        tab.send(intent);
    }
    tab.tap("c5");
    assert_eq!(tab.wins(), json!({ "dark": 1, "light": 0 }));
    assert_eq!(tab.device.shelf(), [DARK_WINS, DARK_WINS]);
}

#[test]
fn three_wins_in_a_row_suggest_a_head_start_or_a_smaller_one() {
    let mut tab = Device::with_people(&["North", "South"]).open();
    for _ in 0..3 {
        assert_eq!(tab.propose("South", "North")["fairer"], Value::Null);
        tab.beat("North", "South");
    }
    let corner = json!({ "player": "dark", "corners": 1 });
    assert_eq!(tab.game_end()["could_be_fairer"], true);
    assert_eq!(tab.propose("South", "North")["fairer"], json!({ "winner": "light", "head_start": corner }));
    for _ in 0..3 {
        tab.choose("South", "North", json!([{ "head_start": corner }]));
        assert_eq!(tab.propose("South", "North")["fairer"], Value::Null);
        tab.tap(DARK_WINS);
    }
    assert_eq!(tab.propose("South", "North")["fairer"], json!({ "winner": "dark", "head_start": null }));
}

#[test]
fn a_level_is_beaten_only_without_help_and_three_wins_suggest_the_next() {
    let mut tab = Device::with_people(&["North"]).open();
    for (level, is_helped, suggested) in
        [("4", true, None), ("3", false, None), ("3", false, None), ("3", false, Some("4"))]
    {
        tab.choose("North", "computer", json!([{ "level": level }, { "practice": true }]));
        if is_helped {
            tab.send("helped");
        }
        for start in (0..DARK_WINS.len()).step_by(4) {
            let turn = tab.tap(&DARK_WINS[start..start + 2])["live"]["computer_turn"].take();
            if let Some(answer) = DARK_WINS.get(start + 2..start + 4) {
                tab.send(json!({ "computer_plays": [answer, turn] }));
            }
        }
        assert_eq!(tab.game_end()["suggested_level"], json!(suggested));
    }
    assert_eq!(tab.device.page("North")["levels_beaten"], json!(["3"]));
    assert_eq!(tab.device.call("levels_beaten", json!(["guest", 8])), json!([]));
}

#[test]
fn opening_playing_and_a_games_end_read_no_more_rows_on_a_long_shelf() {
    let rows_read = |games: u32| {
        let device = Device::with_people(&["North", "South"]);
        for id in 0..games {
            let mut earlier = saved(id, DARK_WINS, 0);
            (earlier.people.dark, earlier.people.light) = (Some("North".into()), Some("South".into()));
            device.put(earlier);
        }
        device.faults.rows_read.set(0);
        assert_eq!(device.open().beat("North", "South")["dark"], games + 1);
        device.faults.rows_read.get()
    };
    assert_eq!(rows_read(5), rows_read(60));
}
