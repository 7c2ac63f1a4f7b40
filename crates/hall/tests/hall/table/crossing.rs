//! Two homes reach one game, by link and by relay, whatever is late, lost, repeated or crossed.

use std::cell::Cell;

use reversi_rules::Player;
use reversi_saved::{Room, SavedGame, link};
use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, Dice, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Link,
    Relay,
}
use Way::{Link, Relay};

fn room() -> Room {
    Room { relay: "http://127.0.0.1/relay".into(), key: "k".repeat(32) }
}

/// Dark's device and light's, once the first link or the invitation has been opened.
fn homes(way: Way, changes: &[(&str, Value)]) -> [Tab; 2] {
    let (mut dark, mut light) = (Device::default().open(), Device::default().open());
    dark.sit(
        "North",
        "South",
        &[&[("/home", json!("dark")), ("/terms/resigning", json!(true))], changes].concat(),
    );
    if way == Relay {
        dark.send(json!({ "room": { "use": room() } }));
    }
    let code = way.write(&mut dark);
    light.send(if way == Link {
        json!({ "receive": code })
    } else {
        json!({ "room": { "join": [code, room()] } })
    });
    [dark, light]
}

fn takebacks(agreed: &str) -> [(&'static str, Value); 1] {
    [("/terms/takebacks", json!(agreed))]
}

impl Way {
    fn write(self, from: &mut Tab) -> Value {
        if self == Relay {
            return from.see()["live"]["relayed"]["letter"].take();
        }
        let code = from.send("make_letter")["link"].take();
        from.send("sent");
        code
    }

    /// Gives the notice.
    fn read(self, to: &mut Tab, code: &Value) -> Value {
        let intent =
            if self == Link { json!({ "receive": code }) } else { json!({ "room": { "hear": code } }) };
        to.send(intent)["notice"]["kind"].take()
    }

    fn post(self, from: &mut Tab, to: &mut Tab) -> Value {
        self.read(to, &self.write(from))
    }

    fn play(self, [dark, light]: &mut [Tab; 2], moves: &str) {
        for start in (0..moves.len()).step_by(2) {
            let is_darks = dark.see()["board"]["turn"] == "dark";
            let (from, to) = if is_darks { (&mut *dark, &mut *light) } else { (&mut *light, &mut *dark) };
            from.tap(&moves[start..start + 2]);
            self.post(from, to);
        }
    }
}

#[test]
fn a_reply_stands_against_a_takeback_that_crossed_it_and_the_leftover_erases_nothing() {
    for (way, agreed) in [(Link, "free"), (Link, "ask"), (Relay, "free"), (Relay, "ask")] {
        let mut both = homes(way, &takebacks(agreed));
        way.play(&mut both, "d3");
        let [dark, light] = &mut both;
        light.tap("c3");
        dark.send("take_back");
        dark.tap("f5");
        let leftover = way.write(dark);
        assert_eq!(way.post(light, dark), "link_crossed");
        way.play(&mut both, "b3b2f5");
        way.read(&mut both[1], &leftover);
        assert_eq!(both.each_ref().map(|tab| tab.device.shelf()), [["d3c3b3b2f5"]; 2]);
        assert_eq!(both[1].see()["live"]["holds_link"], false);
    }
}

#[test]
fn playing_on_without_an_answer_counts_as_no() {
    for way in [Link, Relay] {
        let mut both = homes(way, &takebacks("ask"));
        way.play(&mut both, "d3");
        let [dark, light] = &mut both;
        dark.send("take_back");
        dark.tap("f5");
        assert_eq!(way.post(dark, light), "link_asks_takeback");
        assert_eq!(light.tap("c3")["live"]["holds_link"], false);
        assert_eq!(light.send(json!({ "answer_link": true }))["notice"]["kind"], "gone");
        way.post(light, dark);
        assert_eq!([dark.transcript(), light.transcript()], ["d3c3"; 2]);
    }
}

#[test]
fn a_game_and_a_rematch_wait_on_both_shelves_before_their_first_move() {
    for way in [Link, Relay] {
        let mut both = homes(way, &[]);
        assert_eq!(both.each_ref().map(|tab| tab.device.shelf()), [[""]; 2]);
        way.play(&mut both, DARK_WINS);
        let [dark, light] = &mut both;
        dark.send("rematch");
        assert_eq!(way.post(dark, light) == "rematch_waits", way == Relay);
        for tab in both.iter_mut() {
            tab.sit("", "", &[]);
            assert_eq!(tab.device.shelf(), ["", DARK_WINS]);
        }
    }
}

#[test]
fn a_device_that_missed_the_end_hears_of_it_after_the_rematch_has_begun() {
    let mut both = homes(Relay, &[]);
    Relay.play(&mut both, &DARK_WINS[..16]);
    let [north, south] = &mut both;
    north.tap("c5");
    north.send("rematch");
    assert_eq!(Relay.post(north, south), "rematch_waits");
    let answer = north.send(json!({ "room": { "hear": Relay.write(south) } }))["link"].take();
    Relay.read(south, &answer);
    assert_eq!(south.see()["board"]["outcome"], "dark");
    south.send("rematch");
    south.tap("f5");
    Relay.post(south, north);
    assert_eq!(both.each_ref().map(|tab| tab.device.shelf()), [[DARK_WINS, "f5"]; 2]);
}

#[test]
fn a_backup_from_before_a_takeback_and_a_deleted_game_make_no_second_copy() {
    let mut both = homes(Link, &[]);
    Link.play(&mut both, "d3c3");
    let [dark, light] = &mut both;
    let backups = [dark.device.backup(), light.device.backup()];
    light.send("take_back");
    let taken_back = Link.write(light);
    Link.read(dark, &taken_back);
    for backup in &backups {
        dark.device.restore(backup);
        assert_eq!(dark.device.shelf(), ["d3"]);
    }
    let id = dark.id();
    dark.device.call("delete_game", json!([id]));
    Link.read(dark, &taken_back);
    dark.device.call("put_back", json!([id]));
    assert_eq!((dark.device.shelf(), dark.see()["live"]["home"].take()), (vec!["d3".into()], json!("dark")));
}

#[test]
fn the_relay_changes_nothing_that_is_not_the_other_sides_to_change() {
    let mut both = homes(Relay, &takebacks("none"));
    Relay.play(&mut both, "d3");
    let [dark, light] = &mut both;
    let made_up = |change: &dyn Fn(&mut SavedGame)| {
        let mut saved = light.saved();
        change(&mut saved);
        saved.share();
        json!(link::write(&saved, Some(Player::Dark)))
    };
    let before = dark.saved();
    for (code, notice) in [
        (made_up(&|saved| saved.game.play_all("c3b3").unwrap()), json!("link_moves_for_you")),
        (made_up(&|saved| saved.game.resign(Player::Dark)), json!("link_moves_for_you")),
        (made_up(&|saved| saved.game.rewind_to(0)), json!("link_asks_takeback")),
        (made_up(&|saved| saved.thread ^= 1), Value::Null),
        (made_up(&|saved| saved.series ^= 1), Value::Null),
        (made_up(&|saved| saved.game = reversi_rules::Game::new("classic".parse().unwrap())), Value::Null),
        (Relay.write(dark), Value::Null),
        (json!("2O0mwuZ"), Value::Null),
    ] {
        assert_eq!(Relay.read(dark, &code), notice);
        assert_eq!(dark.device.all::<SavedGame>(), std::slice::from_ref(&before));
    }
    assert_eq!(dark.send(json!({ "set_home": null }))["live"]["relayed"], Value::Null);
}

#[test]
fn an_invitation_says_who_invites_and_is_agreed_to_once() {
    let [mut dark, light] = homes(Relay, &[]);
    let text =
        Relay.write(&mut dark).as_str().unwrap().to_owned() + &link::invitation::write(&room()).unwrap();
    for (device, is_joined) in [(&Device::default(), false), (&light.device, true)] {
        let expected = json!({ "room": room(), "host": "North", "side": "light", "is_joined": is_joined });
        assert_eq!(device.call("read_invitation", json!([text]))["Ok"], expected);
    }
}

/// One of the things that a player can do, by lot. Whatever is not allowed is refused by the table.
fn act(tab: &mut Tab, dice: &Dice) {
    let seen = tab.see();
    let legal = seen["board"]["legal"].as_array().unwrap();
    match dice.roll() % 16 {
        0..=2 => tab.send("take_back"),
        3 => tab.send("stop"),
        4 | 5 => tab.send("play_on"),
        6 => tab.send(json!({ "resign": seen["live"]["home"] })),
        _ if legal.is_empty() => tab.send("take_back"),
        _ => tab.send(json!({ "tap": legal[dice.roll() as usize % legal.len()]["square"] })),
    };
}

#[test]
fn whatever_happens_on_the_way_both_devices_reach_one_game() {
    let mut notices = std::collections::BTreeSet::new();
    for seed in 0..120u64 {
        let dice = Dice(Cell::new(seed));
        let way = [Link, Relay][seed as usize % 2];
        let mut changes = takebacks(["free", "ask", "none"][seed as usize % 3]).to_vec();
        if seed % 5 == 0 {
            changes.push(("/rules", json!(reversi_rules::HouseRules::SMALL)));
        }
        let mut both = homes(way, &changes);
        let mut posted: [Vec<Value>; 2] = Default::default();
        let mut backups = both.each_ref().map(|tab| tab.device.backup());
        for _ in 0..80 {
            let who = dice.roll() as usize % 2;
            let (tab, waiting) = (&mut both[who], &posted[1 - who]);
            match dice.roll() % 20 {
                0..=6 => act(tab, &dice),
                7..=10 => posted[who].push(way.write(tab)),
                11..=16 if !waiting.is_empty() => {
                    let late =
                        (dice.roll() as usize % waiting.len()) * usize::from(dice.roll().is_multiple_of(3));
                    let notice = way.read(tab, &waiting[waiting.len() - 1 - late]);
                    // The third answer is to leave the question open.
                    if let (true, answer @ 0..=1) = (notice == "link_asks_takeback", dice.roll() % 3) {
                        tab.send(json!({ "answer_link": answer == 1 }));
                    }
                    notices.extend(notice.as_str().map(String::from));
                }
                17 => *tab = tab.device.open(),
                18 => backups[who] = tab.device.backup(),
                _ => {
                    tab.device.restore(&backups[who]);
                    tab.send("refresh");
                }
            }
        }
        // Now the post gets through, twice each way. Half of the pairs say no to everything.
        for _ in 0..2 {
            for [from, to] in [[0, 1], [1, 0]] {
                let code = way.write(&mut both[from]);
                if way.read(&mut both[to], &code) == "link_asks_takeback" {
                    both[to].send(json!({ "answer_link": seed % 4 < 2 }));
                }
            }
        }
        let [dark, light] = both.each_ref().map(Tab::saved);
        assert_eq!(dark.game, light.game, "seed {seed}");
        assert_eq!(both.each_ref().map(|tab| tab.device.shelf().len()), [1, 1], "seed {seed}");
        assert!(dark.game.turn().is_none() || dark.waits_here() != light.waits_here(), "seed {seed}");
    }
    let expected = [
        "link_asks_takeback",
        "link_continues",
        "link_crossed",
        "link_older",
        "link_took_back",
        "takeback_declined",
    ];
    assert_eq!(Vec::from_iter(notices), expected);
}
