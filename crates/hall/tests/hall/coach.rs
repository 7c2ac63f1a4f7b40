//! What the coach remembers, and the agreement on advice.

use reversi_hall::{KeptMoment, KeptReport};
use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, Tab};

const NO_ADVICE: (&str, Value) = ("/terms/advice/dark", Value::Bool(false));

/// Dark grabbed on so many of 16 early turns, and slipped at the third move.
fn review(grabs: u8) -> String {
    let moment = json!({ "move": 3, "kind": "mistake", "player": "dark", "sound": ["d3"], "case": { "square": "d3", "idea": "grabbing" } });
    let report = json!({ "habit": "grabbing", "costs": { "grabbing": 1.0 }, "grabs": { "times": grabs, "chances": 16 } });
    json!({ "moments": [moment], "reports": { "dark": report, "light": {} } }).to_string()
}

fn subject_after(tab: &mut Tab, dark: &str, moves: &str) -> Value {
    tab.sit(dark, "Ken", &[]);
    tab.tap(moves);
    tab.send("stop");
    let subject = tab.send("review")["view"]["subject"].take();
    tab.send("leave");
    subject
}

#[test]
fn the_next_review_counts_the_habit_again_through_an_alias() {
    let device = Device::default();
    let mut tab = device.open();
    let first = subject_after(&mut tab, "Rosie", DARK_WINS);
    assert_eq!(device.call("recall_review", json!([first]))["review"], Value::Null);
    assert_eq!(device.call("remember_review", json!([first, review(14)]))["dark"], Value::Null);

    let second = subject_after(&mut tab, "Rosa", "e6f4e3f6");
    device.change("Rosie", json!({ "merge_into": "Rosa" }));
    assert_eq!(
        device.call("recall_review", json!([second]))["earlier"]["dark"],
        json!([{ "grabbing": 1.0 }])
    );
    let follow_up = device.call("remember_review", json!([second, review(4)]))["dark"].take();
    assert_eq!(
        json!([follow_up["now"]["times"], follow_up["before"]["times"], follow_up["trend"]]),
        json!([4, 14, "down"])
    );
    assert_eq!(device.all::<KeptMoment>().len(), 1, "the same slip in two games is one moment");

    let stored = device.stored();
    assert_eq!(device.call("remember_review", json!([second, review(4)]))["dark"], follow_up);
    assert_eq!(device.stored(), stored);
    assert_eq!(
        device.call("recall_review", json!([first]))["earlier"]["dark"],
        json!([]),
        "a later game is no part of its past"
    );

    device.change("Rosa", json!("forget"));
    assert!(device.all::<KeptMoment>().is_empty());
    assert!(device.all::<KeptReport>().iter().all(|kept| kept.id.starts_with("Ken/")));
}

#[test]
fn only_the_last_twenty_reviews_are_kept() {
    let device = Device::default();
    let mut tab = device.open();
    let mut subjects = Vec::new();
    for _ in 0..21 {
        let square = tab.see()["board"]["legal"][0]["square"].take();
        tab.send(json!({ "tap": square }));
        subjects.push(tab.send("review")["view"]["subject"].take());
        tab.send("leave");
        device.call("remember_review", json!([subjects.last(), review(1)]));
    }
    let is_kept = |subject: &Value| device.call("recall_review", json!([subject]))["review"].is_string();
    assert_eq!(subjects.iter().map(is_kept).position(|kept| kept), Some(1));
}

#[test]
fn what_the_last_release_remembered_is_still_there() {
    let device = Device::default();
    device.restore(&include_str!("../../../../tests/samples/version-2/backup.json").into());
    assert_eq!((device.all::<KeptMoment>().len(), device.all::<KeptReport>().len()), (7, 4));

    let mut tab = device.open();
    tab.send(json!({ "sit_down": crate::device::seating("2712429742", "3408175532", &[]) }));
    tab.tap(DARK_WINS);
    let mut subject = tab.send("review")["view"]["subject"].take();
    subject["started"] = json!(2_000_000_000_000_u64);
    let recalled = device.call("recall_review", json!([subject]));
    assert!(recalled["earlier"]["dark"][0]["quiet_moves"].is_number());
    let review: Value = serde_json::from_str(recalled["review"].as_str().unwrap()).unwrap();
    assert_eq!(review["moves"][3]["cost"], json!({ "discs": 5, "question_marks": 1 }));
    assert_eq!(review["habits"]["light"]["shown"], json!([8]));

    device.call("remember_review", json!([subject, recalled["review"]]));
    assert_eq!((device.all::<KeptMoment>().len(), device.all::<KeptReport>().len()), (7, 4));
}

#[test]
fn a_game_without_advice_that_the_coach_has_seen_goes_on_as_practice() {
    let stop = [json!("stop")];
    let routes: [(&[Value], Value); 6] = [
        (&stop, json!("review")),
        (&[json!("stop"), json!({ "walk": null })], json!({ "numbers": true })),
        (&[json!("stop"), json!("sketch")], json!({ "numbers": true })),
        (&[json!("stop"), json!("sketch")], json!("consult")),
        (&[json!({ "walk": null })], json!("play_from_here")),
        (&[json!("edit"), json!({ "paint": ["a1", "dark"] })], json!("play_from_here")),
    ];
    for ((way, question), goes_ahead) in routes.iter().flat_map(|route| [(route, false), (route, true)]) {
        let mut tab = Device::default().open();
        tab.sit("Rosa", "Ken", &[NO_ADVICE]);
        let id = tab.tap("f5d6")["live"]["id"].take();
        way.iter().for_each(|intent| drop(tab.send(intent.clone())));
        let before = tab.see()["view"].take();
        let asked = tab.send(question.clone());
        assert_eq!(
            (&asked["notice"]["kind"], &asked["view"]),
            (&json!("would_be_practice"), &before),
            "{question}"
        );
        if goes_ahead {
            assert_ne!(tab.send("go_ahead")["notice"]["kind"], "would_be_practice");
        }
        let mut tab = tab.device.open();
        tab.send(json!({ "open": id }));
        tab.send("play_on");
        assert_eq!((tab.id(), tab.saved().counts), (id, !goes_ahead), "{question}");
    }
}

#[test]
fn a_finished_game_is_reviewed_freely_and_is_practice_only_if_taken_back() {
    let mut tab = Device::default().open();
    tab.sit("Rosa", "Ken", &[NO_ADVICE, ("/terms/takebacks", json!("free"))]);
    tab.tap(DARK_WINS);
    assert!(tab.send("review")["view"]["subject"].is_object());
    tab.send("leave");
    assert!(tab.saved().counts);
    assert_eq!(tab.send("take_back")["notice"]["kind"], "now_practice");
    assert!(!tab.saved().counts);
}

#[test]
fn another_paper_board_and_a_stopped_game_with_advice_leave_no_trace() {
    let mut tab = Device::default().open();
    subject_after(&mut tab, "Rosa", "f5d6");
    assert_eq!(tab.send("play_on")["live"]["advice_asked"], json!({ "dark": 0, "light": 0 }));
    assert!(tab.saved().counts);

    tab.sit("Rosa", "Ken", &[NO_ADVICE]);
    tab.tap("f5");
    tab.send("edit");
    for square in ["a", "b", "c"].iter().flat_map(|column| (2..8).map(move |row| format!("{column}{row}"))) {
        tab.send(json!({ "paint": [square, "light"] }));
    }
    assert_eq!(tab.send("play_from_here")["view"]["kind"], "live");
}

#[test]
fn in_practice_the_coach_looks_once_at_each_of_the_persons_moves() {
    let mut tab = Device::default().open_with(json!({ "opponent": "3" }));
    assert_eq!(tab.tap("f5")["live"]["second_look"], false);
    assert_eq!(tab.send(json!({ "practice": true }))["live"]["second_look"], true);
    assert_eq!(tab.send("helped")["live"]["second_look"], false);
    tab.send("take_back");
    assert_eq!(tab.tap("f5")["live"]["second_look"], true);
}
