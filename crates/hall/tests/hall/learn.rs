use serde_json::{Value, json};

use crate::device::Device;
use crate::earlier::{id_of, second};

fn attempt(device: &Device, person: &str, item: &str, is_solved: bool) {
    let gain = json!({ "item": item, "attempts": 1, "unaided": u8::from(is_solved), "finished": is_solved, "at": 5 });
    device.call("add_learning", json!([person, gain]));
}

/// Attempts, unaided solves, and whether it was finished.
fn fared(device: &Device, person: &str, item: &str) -> Value {
    let learning = device.call("learning", json!([[person]]));
    let record =
        learning["progress"]["records"].as_array().unwrap().iter().find(|record| record["item"] == item);
    record.map_or(Value::Null, |record| json!([record["attempts"], record["unaided"], record["finished"]]))
}

#[test]
fn tries_on_two_devices_add_up_however_often_they_are_restored() {
    let (tablet, phone) = (Device::seeded(1), Device::seeded(2));
    attempt(&tablet, "guest", "board", true);
    phone.restore(&tablet.backup());
    attempt(&tablet, "guest", "board", false);
    attempt(&phone, "guest", "board", false);
    for _ in 0..2 {
        tablet.restore(&phone.backup());
        phone.restore(&tablet.backup());
        assert_eq!(
            [&tablet, &phone].map(|device| fared(device, "guest", "board")),
            [json!([3, 1, true]), json!([3, 1, true])]
        );
    }
}

#[test]
fn a_merge_gives_the_better_progress_on_each_board_and_can_be_undone() {
    let device = Device::with_people(&["North", "South"]);
    let [north, south] = ["North", "South"].map(|name| id_of(&device, name));
    for (person, item, is_solved) in
        [(&north, "one", true), (&south, "one", false), (&north, "two", false), (&south, "two", true)]
    {
        attempt(&device, person, item, is_solved);
    }
    device.change(&south, json!({ "merge_into": north }));
    assert_eq!(
        ["one", "two"].map(|item| fared(&device, &north, item)),
        [json!([2, 1, true]), json!([2, 1, true])]
    );
    assert_eq!(device.call("learning", json!([[south]]))["person"]["name"], "North");
    device.change(&south, json!("separate"));
    assert_eq!(fared(&device, &north, "two"), json!([1, 0, false]));
}

#[test]
fn someone_who_was_forgotten_leaves_nothing_to_the_guest() {
    let device = Device::with_people(&["North"]);
    let north = id_of(&device, "North");
    attempt(&device, &north, "one", true);
    device.change(&north, json!("forget"));
    attempt(&device, &north, "two", true);
    let learning = device.call("learning", json!([[north]]));
    assert_eq!((&learning["person"], &learning["progress"]["records"]), (&Value::Null, &json!([])));
    assert!(device.stored().iter().all(|(key, _)| !key.contains("learning")));
}

#[test]
fn progress_from_the_last_release_stays_and_is_added_to() {
    let tablet = second("tablet");
    assert_eq!(fared(&tablet, "3408175532", "own-kf4pv4w"), json!([1, 0, true]));
    attempt(&tablet, "3408175532", "own-kf4pv4w", true);
    assert_eq!(fared(&tablet, "3408175532", "own-kf4pv4w"), json!([2, 1, true]));
}

#[test]
fn of_two_devices_of_the_last_release_the_better_progress_stands() {
    let device = Device::default();
    for (at, attempts, finished) in [(1, 3, true), (2, 1, false)] {
        let text = json!({ "version": 1, "item": "one", "attempts": attempts, "unaided": 0, "finished": finished, "at": at });
        device.call(
            "take_in",
            json!([[{ "key": "reversi:learning:guest/one", "text": text.to_string(), "at": at }]]),
        );
    }
    assert_eq!(fared(&device, "guest", "one"), json!([3, 0, true]));
}
