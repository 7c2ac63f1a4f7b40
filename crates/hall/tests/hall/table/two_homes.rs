//! One game on two devices.

use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, Tab};

/// North's device, on which a game has been set up, and South's.
fn homes(takebacks: &str) -> (Tab, Tab) {
    let other = Device::default();
    other.time.set(1000);
    let mut north = Device::default().open();
    north.sit("North", "South", &[("/home", json!("dark")), ("/terms/takebacks", json!(takebacks))]);
    (north, other.open())
}

fn letter(from: &mut Tab) -> Value {
    let link = from.send("make_letter")["link"].take();
    from.send("sent");
    json!({ "receive": link })
}

/// Gives the recipient's notice.
fn post(from: &mut Tab, to: &mut Tab) -> Value {
    to.send(letter(from))["notice"]["kind"].take()
}

fn play_out(dark: &mut Tab, light: &mut Tab, moves: &str) {
    for start in (0..moves.len()).step_by(2) {
        let (from, to) = if start % 4 == 0 { (&mut *dark, &mut *light) } else { (&mut *light, &mut *dark) };
        from.tap(&moves[start..start + 2]);
        post(from, to);
    }
}

#[test]
fn each_device_plays_its_own_side_sends_and_waits() {
    let (mut north, mut south) = homes("free");
    let needs_sending = |tab: &Tab| tab.see()["live"]["needs_sending"].take();
    assert_eq!(needs_sending(&north), false);
    assert_eq!(north.tap("d3c3")["notice"]["kind"], "other_home_to_move");
    north.send("make_letter");
    assert_eq!(needs_sending(&north), true);
    let sent = letter(&mut north);
    assert_eq!(south.send(sent.clone())["live"]["home"], "light");
    assert_eq!(north.send(sent)["live"]["home"], "dark");
    assert_eq!((needs_sending(&north), needs_sending(&south)), (json!(false), json!(false)));
}

#[test]
fn a_game_that_moves_to_a_tab_of_its_own_keeps_its_home_and_its_unsent_move() {
    let (mut frame, mut tab) = homes("free");
    frame.tap("d3");
    let wanted = json!({ "make_link": { "names": true, "position_only": false, "keeps_home": true } });
    let live = tab.send(json!({ "receive": frame.send(wanted)["link"] }))["live"].take();
    assert_eq!((&live["home"], &live["needs_sending"]), (&json!("dark"), &json!(true)));
}

#[test]
fn both_may_ask_for_the_rematch_and_they_see_one_tally() {
    let (mut north, mut south) = homes("free");
    play_out(&mut north, &mut south, DARK_WINS);
    let waiting = north.send("rematch")["live"]["id"].take();
    south.send("rematch");
    play_out(&mut south, &mut north, DARK_WINS);
    assert_eq!(north.see()["live"]["id"], waiting);
    for tab in [&north, &south] {
        assert_eq!(tab.wins(), json!({ "dark": 1, "light": 1 }));
        assert_eq!(tab.see()["names"], json!({ "dark": "South", "light": "North" }));
    }
}

#[test]
fn a_rematch_sent_without_names_finds_its_people() {
    let (mut north, mut south) = homes("free");
    play_out(&mut north, &mut south, DARK_WINS);
    south.send("rematch");
    south.tap("d3");
    let link = south.send(json!({ "make_link": { "names": false, "position_only": false } }))["link"].take();
    let live = north.send(json!({ "receive": link }))["live"].take();
    assert_eq!(
        (&live["people"], &live["home"]),
        (&json!({ "dark": "South", "light": "North" }), &json!("light"))
    );
}

#[test]
fn a_takeback_and_a_resumed_game_travel_and_the_links_before_them_are_old() {
    let (mut north, mut south) = homes("free");
    north.tap("d3");
    let old = letter(&mut north);
    south.send(old.clone());
    north.send("take_back");
    north.tap("f5");
    assert_eq!(post(&mut north, &mut south), "link_took_back");
    assert_eq!(south.send(old)["notice"]["kind"], "link_older");
    assert_eq!(south.transcript(), "f5");

    south.send("stop");
    post(&mut south, &mut north);
    assert_eq!(north.see()["board"]["outcome"], "unfinished");
    north.send("play_on");
    assert_eq!(post(&mut north, &mut south), "link_continues");
    assert_eq!(south.see()["board"]["turn"], "light");
}

#[test]
fn a_takeback_that_needs_consent_is_asked_for_by_link() {
    for (allowed, left) in [(true, "f5"), (false, "d3")] {
        let (mut north, mut south) = homes("ask");
        play_out(&mut north, &mut south, "d3");
        north.send("take_back");
        north.tap("f5");
        assert_eq!(post(&mut north, &mut south), "link_asks_takeback");
        assert_eq!(south.transcript(), "d3");
        south.send(json!({ "answer_link": allowed }));
        south.tap(if allowed { "f6" } else { "c3" });
        assert_eq!(
            post(&mut south, &mut north),
            if allowed { "link_continues" } else { "takeback_declined" }
        );
        assert!(north.transcript() == south.transcript() && north.transcript().starts_with(left));
    }
}

#[test]
fn an_onlookers_link_undoes_no_move_unasked() {
    let (mut players, mut onlooker) = (Device::default().open(), homes("free").1);
    let share = |tab: &mut Tab| json!({ "receive": tab.send(json!({ "make_link": { "names": true, "position_only": false } }))["link"] });
    players.tap("d3c3");
    onlooker.send(share(&mut players));
    onlooker.send("take_back");
    assert_eq!(players.send(share(&mut onlooker))["notice"]["kind"], "link_asks_takeback");
    assert_eq!(players.transcript(), "d3c3");
}
