use serde_json::json;

use crate::device::Device;

#[test]
fn looking_at_a_board_saves_nothing() {
    let device = Device::default();
    device.open_with(json!({ "moves": "d3" })).send("refresh");
    device.open_with(json!({ "moves": "d3c3", "mode": "replay" })).send(json!({ "go_to": 1 }));
    assert_eq!(device.stored(), []);
}

#[test]
fn a_game_comes_back_under_the_same_attributes_whatever_rules_were_chosen() {
    let device = Device::default();
    let mut tab = device.open_with(json!({ "moves": "f5" }));
    tab.agree(&[("/rules/opening", json!("free"))]);
    tab.tap("d4");
    assert_eq!(device.open_with(json!({ "moves": "F5" })).transcript(), "d4");
}

#[test]
fn a_game_comes_back_if_it_continues_the_described_one() {
    let device = Device::default();
    device.open().tap("d3c3");
    let mut tab = device.open_with(json!({ "moves": "d3" }));
    assert_eq!(tab.transcript(), "d3c3");
    tab.send("take_back");
    tab.send("take_back");
    assert_eq!(device.open_with(json!({ "moves": "d3" })).transcript(), "");
}

#[test]
fn attributes_that_extend_the_saved_game_continue_it_with_its_names() {
    let device = Device::default();
    let mut tab = device.open();
    tab.sit("North", "", &[]);
    tab.tap("d3");
    let seen = device.open_with(json!({ "moves": "d3c3" })).tap("c4");
    assert_eq!(seen["names"]["dark"], "North");
    assert_eq!(device.shelf(), ["d3c3c4"]);
}

#[test]
fn any_other_saved_game_is_put_aside() {
    for attributes in [
        json!({ "moves": "f5" }),
        json!({ "moves": "d3c3c4e3" }),
        json!({ "rules": "neighborhood,stuck:ends_game" }),
        json!({ "opponent": "2" }),
    ] {
        let device = Device::default();
        device.open().tap("d3c3");
        let mut tab = device.open_with(attributes);
        assert_eq!(tab.see()["notice"]["kind"], "put_aside");
        tab.tap("c4f6d6");
        assert_eq!(device.shelf().len(), 2);
        assert!(device.shelf().contains(&"d3c3".into()));
    }
}

#[test]
fn boards_with_different_keys_are_independent() {
    let device = Device::default();
    device.open_with(json!({ "storage-key": "one" })).tap("d3");
    assert_eq!(device.open_with(json!({ "storage-key": "two" })).transcript(), "");
}

#[test]
fn a_board_takes_what_it_saved_under_a_former_key() {
    let device = Device::default();
    device.open_with(json!({ "storage-key": "one" })).tap("d3");
    let moved = json!({ "storage-key": "two", "former-storage-key": "one" });
    device.open_with(moved.clone()).tap("c3");
    assert_eq!(device.open_with(moved).transcript(), "d3c3");
}

#[test]
fn a_tab_follows_another_even_through_a_takeback() {
    let device = Device::default();
    let mut first = device.open();
    first.tap("d3");
    device.open().tap("c3");
    assert_eq!(first.send("refresh")["notice"]["kind"], "changed_elsewhere");
    first.tap("c4");
    device.open().send("take_back");
    first.send("refresh");
    assert_eq!((first.transcript(), device.shelf()), ("d3c3".into(), vec!["d3c3".into()]));
}

#[test]
fn moves_that_another_tab_never_saw_are_kept_as_another_line_of_the_one_game() {
    for is_full in [false, true] {
        let device = Device::default();
        let mut first = device.open();
        first.tap("d3");
        let mut second = device.open();
        second.is_deaf = true;
        device.faults.is_full.set(is_full);
        first.tap("c5");
        device.faults.is_full.set(false);
        second.tap("c3");
        first.send("refresh");
        second.send("refresh");
        let saved = first.saved();
        let mut lines = [saved.game.transcript(), saved.other_lines[0].transcript()];
        lines.sort();
        assert_eq!((lines, device.shelf().len()), (["d3c3".into(), "d3c5".into()], 1));
        assert_eq!(first.transcript(), second.transcript());
    }
}

#[test]
fn saves_from_a_newer_release_are_never_overwritten() {
    let device = Device::default();
    let mut tab = device.open();
    tab.tap("d3");
    tab.send(json!({ "set": { "speak": true } }));
    let newer = |(key, text): (String, String)| {
        (key, text.replace("\"version\":2", "\"version\":3").replacen("{\"version\":1", "{\"version\":3", 1))
    };
    let written: Vec<_> = device.stored().into_iter().map(newer).collect();
    written.iter().for_each(|(key, text)| device.overwrite(key, text));

    let mut tab = device.open();
    assert_eq!(tab.see()["notice"]["kind"], "unreadable");
    tab.tap("f5f6");
    tab.send(json!({ "set": { "speak": true } }));
    let kept: Vec<_> = device.stored().into_iter().map(|(_, text)| text).collect();
    assert!(written.len() == 3 && written.iter().all(|(_, text)| kept.contains(text)));
    assert_eq!(device.open().transcript(), "f5f6");
}

#[test]
fn each_bad_attribute_is_named() {
    for name in ["rules", "position", "moves", "mode", "opponent", "opponent-side", "theme"] {
        let mut tab = Device::default().open_with(json!({ name: "é9" }));
        assert_eq!(tab.see()["bad_options"][0]["attribute"], name);
        tab.tap("d3");
        assert_eq!(tab.transcript(), "d3");
    }
}
