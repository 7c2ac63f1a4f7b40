//! Every way into a game, from every kind of game that may be on the board.

use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, Tab, seating};

/// What the seating decision settles.
#[derive(Debug, PartialEq)]
struct Seats {
    people: Value,
    names: Value,
    far: Value,
    computer: Value,
    rules: Value,
    takebacks: Value,
    counts: Value,
}

fn seats(tab: &Tab) -> Seats {
    let seen = tab.see();
    let live = &seen["live"];
    assert_eq!(seen["view"]["kind"], "live");
    Seats {
        people: live["people"].clone(),
        names: seen["names"].clone(),
        far: live["far"].clone(),
        computer: live["terms"]["computer"].clone(),
        rules: live["game"]["rules"].clone(),
        takebacks: live["terms"]["takebacks"].clone(),
        counts: json!(tab.saved().counts),
    }
}

fn nobody() -> Seats {
    seats(&Device::default().open())
}

/// North and South, who allow no takebacks, with North across the tablet.
fn own_terms() -> [(&'static str, Value); 2] {
    [("/far", json!("dark")), ("/terms/takebacks", json!("none"))]
}

fn north_and_south() -> Seats {
    let pair = json!({ "dark": "North", "light": "South" });
    Seats { people: pair.clone(), names: pair, far: json!("dark"), takebacks: json!("none"), ..nobody() }
}

type Step = fn(&mut Tab);

const ON_THE_BOARD: [(&str, Step); 5] = [
    ("their finished game", |_| {}),
    ("their rematch, finished", |tab| {
        tab.send("rematch");
        tab.tap(DARK_WINS);
    }),
    ("a classic game", |tab| {
        tab.sit("East", "West", &[("/rules", json!({ "opening": "free", "first": "light" }))]);
        tab.tap("d4");
    }),
    ("a game against the computer", |tab| {
        tab.sit("East", "", &[("/terms/computer", json!({ "side": "light", "level": "3" }))]);
        tab.tap("d3");
    }),
    ("a finished game with a head start", |tab| {
        tab.sit("East", "West", &[("/rules", json!({ "head_start": { "player": "dark", "corners": 2 } }))]);
        tab.tap(DARK_WINS);
    }),
];

#[test]
fn no_way_into_a_game_inherits_from_the_one_on_the_board() {
    for (board, put_on_board) in ON_THE_BOARD {
        let check = |way: &str, intents: &dyn Fn(&Value, &Value) -> Value, expected: Seats| {
            let mut tab = Device::default().open();
            let first = tab.sit("North", "South", &own_terms())["live"]["id"].take();
            tab.tap(DARK_WINS);
            let link =
                tab.send(json!({ "make_link": { "names": false, "position_only": false } }))["link"].take();
            put_on_board(&mut tab);
            for intent in intents(&first, &link).as_array().unwrap() {
                tab.send(intent.clone());
            }
            assert_eq!(seats(&tab), expected, "{way}, after {board}");
        };
        let chosen = seating("North", "South", &own_terms());
        let uncounted = |seats| Seats { counts: json!(false), ..seats };
        let swapped = json!({ "dark": "South", "light": "North" });
        let swapped =
            Seats { people: swapped.clone(), names: swapped, far: json!("light"), ..north_and_south() };

        check("new", &|_, _| json!([{ "sit_down": chosen }]), north_and_south());
        check("shelf", &|id, _| json!([{ "open": id }]), north_and_south());
        check("link", &|_, link| json!([{ "receive": link }]), north_and_south());
        check("rematch", &|id, _| json!([{ "open": id }, "rematch"]), swapped);
        check(
            "second try",
            &|id, _| json!([{ "look": id }, { "go_to": 4 }, "play_from_here"]),
            uncounted(north_and_south()),
        );
        check("putting aside", &|_, _| json!(["put_aside"]), nobody());
    }
}

#[test]
fn a_position_from_the_editor_counts_only_for_those_who_say_so() {
    let mut tab = Device::with_people(&["North", "South"]).open_with(json!({ "opponent": "3" }));
    tab.send("edit");
    tab.send("play_from_here");
    assert_eq!(seats(&tab), Seats { counts: json!(false), ..nobody() });
    tab.send("edit");
    tab.send(json!({ "play_out": seating("North", "South", &own_terms()) }));
    assert_eq!(seats(&tab), north_and_south());
}

#[test]
fn the_lesson_leaves_any_game_alone_and_its_own_game_is_for_those_who_sat_down() {
    for (board, put_on_board) in ON_THE_BOARD {
        let mut tab = Device::default().open();
        tab.sit("North", "South", &own_terms());
        tab.tap(DARK_WINS);
        put_on_board(&mut tab);
        let before = tab.see()["live"].take();
        tab.send("lesson");
        assert_eq!(tab.send("leave")["live"], before, "{board}");
        tab.send("lesson");
        assert_eq!(tab.send("play_from_here")["live"]["people"], before["people"], "{board}");
    }
}

#[test]
fn a_second_try_without_names_keeps_the_tally_and_the_seats() {
    let mut tab = Device::default().open();
    tab.tap(DARK_WINS);
    tab.send("rematch");
    tab.tap(DARK_WINS);
    for intent in [json!({ "walk": null }), json!({ "go_to": 8 }), json!("play_from_here")] {
        tab.send(intent);
    }
    let live = tab.tap("c5")["live"].take();
    assert_eq!(tab.wins(), json!({ "dark": 1, "light": 1 }));
    assert_eq!((&live["far"], &live["second_try"]), (&json!("dark"), &json!(true)));
}

#[test]
fn the_next_pairs_win_does_not_go_to_those_who_put_their_game_aside() {
    let mut tab = Device::default().open();
    tab.sit("North", "South", &[]);
    tab.tap("d3");
    tab.send("put_aside");
    tab.tap(DARK_WINS);
    tab.sit("North", "South", &[]);
    tab.tap(DARK_WINS);
    assert_eq!(tab.wins(), json!({ "dark": 1, "light": 0 }));
}

#[test]
fn a_new_game_after_a_rematch_leaves_each_at_their_edge() {
    let mut tab = Device::default().open();
    tab.send("rematch");
    assert_eq!(tab.choose("", "", json!([]))["live"]["far"], "dark");
    tab.sit("North", "South", &[]);
    let live = tab.choose("South", "North", json!([]))["live"].take();
    assert_eq!((&live["far"], &live["people"]["dark"]), (&json!("dark"), &json!("South")));
}

#[test]
fn a_game_that_is_named_a_week_later_keeps_its_date() {
    let device = Device::default();
    let mut tab = device.open();
    device.time.set(1000);
    let played = tab.tap(DARK_WINS)["live"]["last_played"].take();
    device.time.set(7 * 24 * 60 * 60 * 1000);
    device.add("South");
    let live = tab.send(json!({ "seat": ["light", "South"] }))["live"].take();
    assert_eq!((&live["last_played"], &live["people"]["light"]), (&played, &json!("South")));
    assert!(played.is_u64());
}
