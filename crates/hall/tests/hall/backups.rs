use reversi_records::{Options, read_games};
use reversi_saved::SavedGame;
use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, game, saved};

fn with_games(games: impl IntoIterator<Item = SavedGame>) -> Device {
    let device = Device::default();
    games.into_iter().for_each(|saved| device.put(saved));
    device
}

/// How many games were added, updated, known and unreadable.
fn restore(from: &Device, into: &Device) -> [u64; 4] {
    let games = into.restore(&from.backup())["games"].take();
    ["added", "updated", "known", "unreadable"].map(|kind| games[kind].as_u64().unwrap())
}

#[test]
fn restoring_twice_gives_the_same_shelf_once() {
    // The second is an older link to the first, which was opened as a game of its own.
    let games = [saved(1, "d3c3", 30), SavedGame { thread: 1, ..saved(2, "d3", 20) }, saved(3, "d3c3", 10)];
    let (tablet, phone) = (with_games(games.clone()), Device::default());
    assert_eq!([restore(&tablet, &phone), restore(&tablet, &phone)], [[3, 0, 0, 0], [0, 0, 3, 0]]);
    assert_eq!(phone.all::<SavedGame>(), games);
}

#[test]
fn a_merge_loses_no_move_from_either_side() {
    let tablet = with_games([saved(1, "d3c3", 0), saved(2, "f5", 0), saved(3, "c4c3", 0), saved(4, "e6", 4)]);
    let other_game_with_id_4 = saved(4, DARK_WINS, 14);
    let phone =
        with_games([saved(1, "d3", 0), saved(2, "f5d6", 0), saved(3, "c4e3f6", 0), other_game_with_id_4]);
    assert_eq!([restore(&tablet, &phone), restore(&tablet, &phone)], [[1, 2, 1, 0], [0, 0, 4, 0]]);
    assert_eq!(phone.shelf(), ["c4e3f6", "d3c3", "e6", DARK_WINS, "f5d6"]);

    let mut tab = phone.open();
    tab.send(json!({ "open": 3 }));
    tab.tap("e6");
    assert_eq!(phone.call("shelved", json!([3]))["other_lines"], json!([game("c4c3")]));
}

#[test]
fn a_game_that_is_finished_differently_after_its_backup_is_one_game_counted_once() {
    let device = Device::with_people(&["North", "South"]);
    let mut tab = device.open();
    tab.beat("North", "South");
    let backup = device.backup();
    (0..9).for_each(|_| drop(tab.send("take_back")));
    tab.tap("d3c3b3d2e1d6d7e3f4");
    device.restore(&backup);
    assert_eq!(
        (device.shelf(), tab.wins()),
        (vec!["d3c3b3d2e1d6d7e3f4".into()], json!({ "dark": 1, "light": 0 }))
    );
}

#[test]
fn a_backup_brings_a_deleted_game_back_and_deletes_none() {
    let (tablet, phone) = (with_games([saved(1, "d3", 1), saved(2, "f5", 1)]), Device::default());
    restore(&tablet, &phone);
    tablet.call("delete_game", json!([1]));
    phone.call("delete_game", json!([2]));
    assert_eq!((restore(&tablet, &phone), phone.shelf().len()), ([1, 0, 0, 0], 2));
}

#[test]
fn a_device_keeps_its_own_settings_and_a_new_one_takes_the_backups() {
    let [tablet, phone, new] = [(); 3].map(|()| Device::default());
    tablet.open().send(json!({ "set": { "speak": true } }));
    phone.open().send(json!({ "set": { "large_discs": true } }));
    let speaks = [&phone, &new].map(|device| {
        restore(&tablet, device);
        device.open().see()["settings"]["speak"].take()
    });
    assert_eq!(speaks, [false, true]);
}

#[test]
fn unreadable_rows_travel_untouched_and_overwrite_nothing() {
    let (tablet, phone) = (with_games([saved(1, "d3", 1)]), with_games([saved(8, "f5", 2)]));
    tablet.overwrite("kept:games:7", "{\"version\":3}");
    tablet.overwrite("kept:games:8", "{");
    assert_eq!((restore(&tablet, &phone), phone.shelf()), ([1, 0, 0, 2], vec!["d3".into(), "f5".into()]));
    assert_eq!(phone.call("shelf_counts", json!([]))["unreadable"], 2);
    let third = Device::default();
    restore(&phone, &third);
    assert!(third.stored().iter().any(|(_, text)| text == "{\"version\":3}"));

    let foreign = r#"{"reversi_shelf":2,"rows":{"local:device":7},"unread":[["local:board:","x"]]}"#;
    let blank = Device::default();
    blank.restore(&json!(foreign));
    assert!(blank.stored().iter().all(|(key, _)| key.starts_with("aside:")));
}

#[test]
fn fields_and_collections_from_a_later_release_survive_a_move_and_a_backup() {
    let device = Device::default();
    let mut tab = device.open();
    tab.tap("d3");
    let text = device.stored().into_iter().find(|(key, _)| *key == tab.key()).unwrap().1;
    device.overwrite(&tab.key(), &text.replacen('{', r#"{"later":[7],"#, 1));
    device.overwrite("kept:trophies:1", r#"{"later":[7],"version":2,"history":{}}"#);
    device.open().tap("c3");
    let phone = Device::default();
    restore(&device, &phone);
    let kept = phone.stored().into_iter().filter(|(_, text)| text.contains(r#""later":[7]"#));
    assert_eq!((kept.count(), phone.shelf()), (2, vec!["d3c3".into()]));
}

#[test]
fn other_files_are_refused_by_cause() {
    let (backup, device) = (with_games([saved(1, "d3", 1)]).backup(), Device::default());
    let backup = backup.as_str().unwrap();
    for (text, why) in [
        ("f5d6", "not_a_backup"),
        (&backup[..backup.len() - 20], "damaged"),
        (r#"{"reversi_shelf":1}"#, "damaged"),
        (r#"{"reversi_shelf":3,"games":{}}"#, "newer"),
    ] {
        assert_eq!(device.call("restore", json!([text]))["Err"], why);
    }
    assert_eq!(device.stored(), []);
}

#[test]
fn a_backup_that_an_editor_has_laid_out_again_restores_alike() {
    let (tablet, phone) = (with_games([saved(1, "d3", 1)]), Device::default());
    let value: Value = serde_json::from_str(tablet.backup().as_str().unwrap()).unwrap();
    restore(&tablet, &phone);
    assert_eq!(phone.restore(&json!(format!("{value:#}").replace('\n', "\r\n")))["games"]["known"], 1);
    assert_eq!(phone.all::<SavedGame>(), tablet.all::<SavedGame>());
}

#[test]
fn a_backup_can_also_be_read_as_a_record_with_todays_names() {
    let name = "a\u{2028}\"\\🙂";
    let device = Device::with_people(&[name]);
    device.open().beat(name, "");
    let reading = read_games(device.backup().as_str().unwrap().as_bytes(), &Options::default());
    assert_eq!((reading.games[0].transcript(), reading.problems.len()), (DARK_WINS.into(), 0));
    let phone = Device::default();
    restore(&device, &phone);
    assert_eq!(phone.listed(json!("all"))[0]["summary"]["info"]["dark"], name);
}
