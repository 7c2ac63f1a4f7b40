use reversi_saved::Store;
use serde_json::json;

use crate::device::Device;

#[test]
fn looking_at_a_board_saves_nothing() {
    let device = Device::default();
    device.open_with(json!({ "moves": "d3" })).send("refresh");
    device.open_with(json!({ "moves": "d3c3", "mode": "replay" })).send(json!({ "go_to": 1 }));
    assert_eq!(device.keys(), [""; 0]);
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
    tab.agree(&[("/names/dark", json!("North"))]);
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
fn a_stale_tab_catches_up_instead_of_overwriting() {
    let device = Device::default();
    let mut first = device.open();
    first.tap("d3");
    device.open().tap("c3");
    assert_eq!(first.tap("c5")["notice"]["kind"], "changed_elsewhere");
    first.tap("c4");
    assert_eq!(device.shelf(), ["d3c3c4"]);
}

#[test]
fn moves_that_could_not_be_saved_are_kept_beside_another_tabs() {
    let device = Device::default();
    let mut first = device.open();
    first.tap("d3");
    device.full.set(true);
    assert_eq!(first.tap("c5")["save_failed"], true);
    device.full.set(false);
    device.open().tap("c3");
    assert_eq!(first.send("refresh")["save_failed"], false);
    assert_eq!(device.shelf(), ["d3c3", "d3c5"]);
}

#[test]
fn saves_from_a_newer_release_are_never_overwritten() {
    for full_at_first in [false, true] {
        let device = Device::default();
        let mut tab = device.open();
        tab.tap("d3");
        let settings = json!({ "set": { "large_discs": true } });
        tab.send(settings.clone());
        let newer = |key: &String| device.get(key).unwrap().replacen("\"version\":1", "\"version\":2", 1);
        let written: Vec<_> = device.keys().iter().map(|key| (key.clone(), newer(key))).collect();
        assert_eq!(written.iter().filter(|(key, text)| device.set(key, text)).count(), 3);

        device.full.set(full_at_first);
        let mut tab = device.open();
        assert_eq!(tab.see()["notice"]["kind"], "unreadable");
        tab.tap("f5");
        device.full.set(false);
        tab.tap("f6");
        tab.send(settings);
        let kept: Vec<_> = device.keys().iter().filter_map(|key| device.get(key)).collect();
        assert!(written.iter().all(|(_, text)| kept.contains(text)));
        assert_eq!(device.open().transcript(), "f5f6");
    }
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
