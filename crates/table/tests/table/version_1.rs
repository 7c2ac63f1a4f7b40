//! What version 1 stored, linked and backed up opens whole, and what later versions add survives.

use reversi_rules::Game;
use reversi_saved::{MemoryStore, SavedGame, Store, link, saved_games};
use serde_json::{Map, Value, json};

use crate::device::{Device, backup, restore};

fn sample<T: serde::de::DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).unwrap()
}

fn tablet() -> Device {
    let device = Device::default();
    for (key, text) in sample::<Map<_, _>>(include_str!("../../../../tests/samples/version-1/storage.json")) {
        device.set(&key, text.as_str().unwrap());
    }
    device
}

#[test]
fn every_board_comes_back_as_it_was_left() {
    for (key, mode, pointer, expected) in [
        ("/#0", "", "/live/game/moves", json!("f5f6e6f4")),
        ("/#0", "", "/settings/invitation/0", json!("The hall")),
        ("sketch", "", "/board/marks", json!(["a1"])),
        ("walk", "", "/view/at", json!(4)),
        ("lesson", "lesson", "/view/step", json!(1)),
        ("editor", "", "/view/kind", json!("editor")),
        ("flipping", "", "/live/pending/flipping", json!(["d4"])),
        ("preview", "", "/board/preview", json!("c4")),
        ("consent", "", "/live/pending/consent", json!("light")),
    ] {
        let seen = tablet().open_with(json!({ "storage-key": key, "mode": mode })).see();
        assert_eq!((seen.pointer(pointer), &seen["notice"]), (Some(&expected), &Value::Null), "{key}");
    }
}

#[test]
fn its_backup_restores_every_game_as_it_was() {
    let phone = MemoryStore::default();
    let merged = restore(&phone, include_str!("../../../../tests/samples/version-1/backup.json"));
    let sorted = |store: &dyn Store| {
        let mut games: Vec<SavedGame> = saved_games(store).filter(|saved| !saved.is_blank()).collect();
        games.sort_by_key(|saved| saved.id);
        games
    };
    assert_eq!((merged.added, merged.unreadable), (13, 1));
    assert_eq!(sorted(&phone), sorted(&tablet()));
}

#[test]
fn its_links_and_its_games_as_json_open() {
    for sent in sample::<Vec<Value>>(include_str!("../../../../tests/samples/version-1/links.json")) {
        let saved = link::decode(sent["code"].as_str().unwrap(), 0).unwrap();
        assert_eq!((json!(saved.game), json!(saved.terms)), (sent["game"].clone(), sent["terms"].clone()));
    }
    for data in sample::<Vec<Value>>(include_str!("../../../../tests/samples/version-1/games.json")) {
        assert_eq!(json!(serde_json::from_value::<Game>(data.clone()).unwrap()), data);
    }
}

#[test]
fn fields_from_a_later_release_survive_a_move_a_setting_and_a_backup() {
    let device = Device::default();
    let mut tab = device.open();
    tab.agree(&[("/rules", json!({ "head_start": { "player": "light", "corners": 1 } }))]);
    tab.tap("d3");
    let settings = json!({ "set": { "large_discs": true } });
    tab.send(json!({ "rename": { "dark": "North", "light": "" } }));
    tab.send(settings.clone());
    for key in device.keys() {
        let known = ["\"version\":1", "\"marks\":true", "\"stuck\":\"pass\"", "\"corners\":1"];
        let add_after = |text: String, field: &str| text.replace(field, &format!("{field},\"later\":[7]"));
        device.set(&key, &known.into_iter().fold(device.get(&key).unwrap(), add_after));
    }
    let later_fields = |store: &dyn Store| -> usize {
        store.keys().iter().map(|key| store.get(key).unwrap().matches("\"later\":[7]").count()).sum()
    };
    assert_eq!(later_fields(&device), 8);

    let mut tab = device.open();
    tab.tap("c3");
    tab.send(settings);
    assert_eq!(tab.send(json!({ "rename": { "dark": "", "light": "" } }))["names"]["dark"], Value::Null);
    assert_eq!((later_fields(&device), device.open().see()["names"]["dark"].take()), (8, Value::Null));

    let phone = MemoryStore::default();
    restore(&phone, &backup(&device));
    assert_eq!(later_fields(&phone), 7, "all but the board's");
}
