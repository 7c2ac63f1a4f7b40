//! What each earlier release stored, linked and backed up opens whole. The samples' README lists what is in them.

use reversi_rules::Game;
use reversi_saved::{SavedGame, link};
use serde_json::{Map, Value, json};

use crate::device::Device;

pub fn sample_text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn sample<T: serde::de::DeserializeOwned>(name: &str) -> T {
    serde_json::from_str(&sample_text(name)).unwrap()
}

fn first_tablet() -> Device {
    let entries = sample::<Map<_, _>>("version-1/storage.json").into_iter();
    let device = Device::default();
    device.call(
        "take_in",
        json!([entries.map(|(key, text)| json!({ "key": key, "text": text })).collect::<Value>()]),
    );
    device
}

/// As the page hands them over: the journal, and then the database's rows.
pub fn second(name: &str) -> Device {
    let stored: Value = sample(&format!("version-2/{name}.json"));
    let journal = stored["localStorage"].as_object().unwrap().values();
    let journal = journal.map(|row| serde_json::from_str::<Value>(row.as_str().unwrap()).unwrap());
    let rows: Value = journal
        .chain(stored["rows"].as_array().unwrap().clone())
        .filter(|row| row["text"].is_string())
        .collect();
    let device = Device::default();
    device.time.set(1_798_023_600_000);
    device.call("take_in", json!([rows]));
    device
}

pub fn id_of(device: &Device, name: &str) -> String {
    let people = device.call("people", json!([]));
    people.as_array().unwrap().iter().find(|person| person["name"] == name).unwrap()["id"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn every_board_of_the_first_release_comes_back_as_it_was_left() {
    let tablet = first_tablet();
    for (key, mode, pointer, expected) in [
        ("/#0", "", "/live/game/moves", json!("f5f6e6f4")),
        ("/#0", "", "/settings/invitation/0", json!("The hall")),
        ("sketch", "", "/board/marks", json!(["a1"])),
        ("walk", "", "/view/at", json!(4)),
        ("lesson", "lesson", "/view/kind", json!("lesson")),
        ("editor", "", "/view/kind", json!("editor")),
        ("flipping", "", "/live/pending/flipping", json!(["d4"])),
        ("preview", "", "/board/preview", json!("c4")),
        ("consent", "", "/live/pending/consent", json!("light")),
    ] {
        let seen = tablet.open_with(json!({ "storage-key": key, "mode": mode })).see();
        assert_eq!((seen.pointer(pointer), &seen["notice"]), (Some(&expected), &Value::Null), "{key}");
    }
}

#[test]
fn its_names_become_people_with_their_record_and_their_agreement() {
    let tablet = first_tablet();
    assert_eq!(tablet.names(), ["<b>\"=1+1", "North", "Zoë", "東"]);
    let [zoe, north] = ["Zoë", "North"].map(|name| id_of(&tablet, name));
    let rival = tablet.page(&zoe)["record"][0].take();
    assert_eq!(rival["wins"].as_u64().unwrap() + rival["losses"].as_u64().unwrap(), 3);
    assert_eq!(tablet.open().propose(&zoe, &north)["seating"]["terms"]["takebacks"], "ask");
}

#[test]
fn its_backup_restores_every_game_as_it_was() {
    let (phone, backup) = (Device::default(), sample_text("version-1/backup.json"));
    let merged = phone.restore(&json!(backup))["games"].take();
    assert_eq!([&merged["added"], &merged["unreadable"]], [13, 1]);
    assert_eq!(phone.listed(json!("all")), first_tablet().listed(json!("all")));
    for old in serde_json::from_str::<Value>(&backup).unwrap()["games"].as_array().unwrap() {
        // Each person now has one spelling.
        let games = [&phone.call("shelved", json!([old["id"]]))["game"], &old["game"]];
        assert_eq!(games[0].to_string().to_lowercase(), games[1].to_string().to_lowercase());
    }
}

#[test]
fn links_of_both_versions_and_games_as_json_open() {
    for sent in sample::<Vec<Value>>("version-1/links.json") {
        let saved = link::read(sent["code"].as_str().unwrap(), 0).unwrap();
        assert_eq!(json!(saved.record()), sent["game"]);
        for part in ["takebacks", "stop_at", "help", "advice"] {
            assert_eq!(json!(saved.terms)[part], sent["terms"][part]);
        }
        assert_eq!(
            json!(saved.terms.computer.map(|seat| seat.level.code())),
            sent["terms"]["computer"]["level"]
        );
    }
    for sent in sample::<Vec<Value>>("version-2/links.json") {
        assert_eq!(link::read(sent["code"].as_str().unwrap(), 0).unwrap().game.transcript(), sent["moves"]);
    }
    for data in sample::<Vec<Value>>("version-1/games.json") {
        assert_eq!(json!(serde_json::from_value::<Game>(data.clone()).unwrap()), data);
    }
}

#[test]
fn the_second_releases_tablet_has_its_board_its_games_and_its_people() {
    let tablet = second("tablet");
    let seen = tablet.open_with(json!({ "storage-key": "/#0" })).see();
    assert_eq!(
        json!([
            seen["live"]["game"]["moves"],
            seen["view"]["game"]["moves"],
            seen["names"]["dark"],
            seen["theme"]
        ]),
        json!(["f5f6e6f4", "f5f6e6f4e3c5", "South", "dark"])
    );
    assert_eq!(["all", "imported", "deleted"].map(|section| tablet.listed(json!(section)).len()), [17, 2, 1]);
    for (name, games) in
        [("North", 8), ("South", 7), ("East", 4), ("West", 3), ("Elm", 2), ("Zoë", 1), ("Fern", 1)]
    {
        assert_eq!(tablet.page(&id_of(&tablet, name))["games"], games, "{name}");
    }
    let [north, zoe, fern] = ["North", "Zoë", "Fern"].map(|name| tablet.page(&id_of(&tablet, name)));
    assert_eq!(north["levels_beaten"], json!(["3"]));
    assert_eq!(json!([zoe["person"]["picture"], zoe["person"]["preview"]]), json!(["cat", true]));
    assert_eq!(json!([fern["person"]["hidden"], fern["person"]["marks"]]), json!([true, false]));
    let agreed = tablet.open().propose(&id_of(&tablet, "North"), &id_of(&tablet, "Zoë"));
    assert_eq!(
        json!([
            agreed["preset"],
            agreed["seating"]["rules"]["head_start"],
            agreed["seating"]["terms"]["advice"]
        ]),
        json!(["classic", { "player": "light", "corners": 2 }, { "dark": false, "light": true }])
    );
}

#[test]
fn a_merge_that_it_made_can_still_be_undone() {
    let tablet = second("tablet");
    let north = id_of(&tablet, "North");
    let nord = tablet.page(&north)["aliases"][0]["id"].take();
    tablet.change(nord.as_str().unwrap(), json!("separate"));
    assert_eq!([&tablet.page(&north)["games"], &tablet.page(&id_of(&tablet, "Nord"))["games"]], [7, 1]);
}

#[test]
fn its_backup_gives_the_same_and_sets_nothing_back() {
    let (tablet, phone, backup) =
        (second("tablet"), Device::default(), json!(sample_text("version-2/backup.json")));
    assert_eq!(phone.restore(&backup)["games"]["added"], 17);
    assert_eq!((phone.listed(json!("all")), phone.names()), (tablet.listed(json!("all")), tablet.names()));

    let mut tab = tablet.open_with(json!({ "storage-key": "/#0" }));
    for intent in ["leave", "take_back", "take_back"] {
        tab.send(intent);
    }
    tablet.change(&id_of(&tablet, "Elm"), json!({ "name": "Ash" }));
    let before = (tablet.all::<SavedGame>(), tablet.names());
    assert_eq!(tablet.restore(&backup)["games"]["known"], 17);
    assert_eq!((tablet.all::<SavedGame>(), tablet.names()), before);
}

#[test]
fn its_game_between_two_homes_carries_on() {
    let (mut tablet, mut phone) = (second("tablet").open(), second("phone").open());
    let last = sample::<Vec<Value>>("version-2/links.json").pop().unwrap();
    assert_eq!(tablet.send(json!({ "receive": last["code"] }))["notice"]["kind"], "link_continues");
    tablet.tap("c4");
    let seen = phone.send(json!({ "receive": tablet.send("make_letter")["link"] }));
    assert_eq!((&seen["live"]["home"], phone.device.shelf()), (&json!("light"), vec!["f5d6c3d3c4".into()]));
}
