//! Resigning, and starting from a random even opening.

use serde_json::{Value, json};

use crate::device::{Device, Tab};

fn keen(term: &'static str, more: &[(&'static str, Value)]) -> (Device, Tab) {
    let device = Device::default();
    let mut tab = device.open();
    tab.sit("North", "South", &[&[(term, json!(true))], more].concat());
    (device, tab)
}

const RESIGNING: &str = "/terms/resigning";
const EVEN: &str = "/terms/even_opening";

fn resign(tab: &mut Tab, player: &str) -> Value {
    tab.send(json!({ "resign": player }))
}

fn play_first_legal(tab: &mut Tab) -> Value {
    let square = tab.see()["board"]["legal"][0]["square"].take();
    tab.tap(square.as_str().unwrap())
}

fn post(from: &mut Tab, to: &mut Tab) -> Value {
    let link = from.send("make_letter")["link"].take();
    from.send("sent");
    to.send(json!({ "receive": link }))
}

fn other_home() -> Tab {
    let device = Device::default();
    device.time.set(1000);
    device.open()
}

#[test]
fn nobody_resigns_unless_that_was_agreed() {
    let mut tab = Device::default().open();
    tab.tap("d3");
    let seen = resign(&mut tab, "dark");
    assert_eq!((&seen["notice"]["kind"], &seen["board"]["outcome"]), (&json!("no_resigning"), &Value::Null));
}

#[test]
fn whoever_resigns_loses_even_with_more_discs_and_that_lasts() {
    let (device, mut tab) = keen(RESIGNING, &[]);
    tab.tap("d3");
    assert_eq!(resign(&mut tab, "dark")["events"][0]["detail"]["outcome"], "light");
    let mut tab = device.open();
    for intent in ["refresh", "play_on", "stop"] {
        let seen = tab.send(intent);
        assert_eq!(seen["board"]["early_end"], json!({ "kind": "resigned", "player": "dark" }));
        assert_eq!(tab.wins(), json!({ "dark": 0, "light": 1 }));
    }
    tab.send("rematch");
    tab.tap("d3");
    resign(&mut tab, "light");
    assert_eq!(tab.wins(), json!({ "dark": 2, "light": 0 }));
}

#[test]
fn a_resignation_is_taken_back_as_a_move_is() {
    for (takebacks, turn) in [("free", json!("light")), ("ask", json!("light")), ("none", Value::Null)] {
        let (_, mut tab) = keen(RESIGNING, &[("/terms/takebacks", json!(takebacks))]);
        tab.tap("d3");
        resign(&mut tab, "light");
        let mut seen = tab.send("take_back");
        if takebacks == "ask" {
            assert_eq!(seen["live"]["pending"]["consent"], "dark");
            seen = tab.send(json!({ "consent": true }));
        }
        assert_eq!((&seen["board"]["turn"], tab.transcript()), (&turn, "d3".into()));
    }
}

#[test]
fn nobody_resigns_for_the_computer() {
    let (_, mut tab) = keen(RESIGNING, &[("/terms/computer", json!({ "side": "light", "level": "2" }))]);
    assert_eq!(tab.tap("d3")["live"]["may_resign"], json!({ "dark": true, "light": false }));
    assert_eq!(resign(&mut tab, "light")["notice"]["kind"], "no_resigning");
}

#[test]
fn a_resignation_travels_to_the_other_home() {
    let ((_, mut north), mut south) = (keen(RESIGNING, &[("/home", json!("dark"))]), other_home());
    assert_eq!(north.tap("d3")["live"]["may_resign"], json!({ "dark": false, "light": false }));
    post(&mut north, &mut south);
    assert_eq!(resign(&mut south, "light")["live"]["needs_sending"], true);
    let live = post(&mut south, &mut north)["live"].take();
    assert_eq!((&north.wins()["dark"], &live["can_take_back"]), (&json!(1), &json!(false)));
    south.send("take_back");
    south.tap("c3");
    assert_eq!(post(&mut south, &mut north)["board"]["turn"], "dark");
}

#[test]
fn an_even_opening_is_nobodys_move() {
    let (device, mut tab) = keen(EVEN, &[]);
    let opening = tab.transcript();
    assert_eq!((opening.len(), &tab.see()["live"]["in_progress"]), (16, &json!(false)));
    assert_eq!(play_first_legal(&mut tab)["live"]["in_progress"], true);
    let mut tab = device.open();
    tab.send("take_back");
    assert_eq!(tab.send("take_back")["notice"]["kind"], "nothing_to_take_back");
    assert_eq!(tab.transcript(), opening);

    tab.send("rematch");
    assert!(tab.transcript().len() == 16 && tab.transcript() != opening);
    assert_eq!(
        device.all::<reversi_saved::SavedGame>(),
        [tab.saved()],
        "an opening that nobody played on is not kept"
    );

    let link = tab.send(json!({ "make_link": { "names": false, "position_only": true } }))["link"].take();
    assert_eq!(other_home().send(json!({ "receive": link }))["live"]["in_progress"], true);
}

#[test]
fn two_homes_that_both_ask_for_the_rematch_draw_one_opening() {
    let (_, mut north) = keen(EVEN, &[(RESIGNING, json!(true)), ("/home", json!("dark"))]);
    let mut south = other_home();
    play_first_legal(&mut north);
    assert_eq!(post(&mut north, &mut south)["live"]["game"], north.see()["live"]["game"]);
    resign(&mut south, "light");
    post(&mut south, &mut north);
    north.send("rematch");
    south.send("rematch");
    assert_eq!((north.transcript().len(), north.transcript()), (16, south.transcript()));
}

#[test]
fn both_survive_a_backup_and_every_record_that_has_room_for_them() {
    use reversi_records::{Collection, Format, Options, Reader, export};
    use reversi_rules::{Game, Outcome};

    let (device, mut tab) = keen(EVEN, &[(RESIGNING, json!(true))]);
    play_first_legal(&mut tab);
    let played = resign(&mut tab, "dark")["live"].take();

    let restored = Device::default();
    restored.restore(&device.backup());
    let listed = restored.all::<reversi_saved::SavedGame>().remove(0);
    assert_eq!(listed.game.outcome(), Some(Outcome::Light));
    let mut other = restored.open();
    assert_eq!(
        (other.send(json!({ "open": listed.id }))["live"].take(), other.wins()),
        (played.clone(), tab.wins())
    );

    let game: Game = serde_json::from_value(played["game"].clone()).unwrap();
    let [ggf, sgf, pgn] = [Format::Ggf, Format::Sgf, Format::Pgn].map(|format| export(&game, format));
    assert!(ggf.contains("RE[-64.000:r]") && sgf.contains("RE[W+R]") && pgn.contains("\"resignation\""));
    let link = format!("https://example.org/#game={}", tab.send("make_letter")["link"].as_str().unwrap());
    for record in [ggf, sgf, pgn, link, played["game"].to_string()] {
        let mut read = Collection::default();
        read.add(Reader::new(record.as_bytes(), &Options::default()));
        read.read(5);
        read.end_resigned_games();
        let read = json!(read.games[0]);
        assert!(
            ["moves", "resigned", "tags"].iter().all(|part| read[part] == played["game"][part]),
            "{record}"
        );
    }
}
