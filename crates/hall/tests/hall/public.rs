//! A public table's lock.

use reversi_hall::Refused;
use reversi_saved::{Clock, Time};
use serde_json::{Value, json};

use crate::device::{DAY, Device};

const MINUTE: Time = 60_000;

fn locked() -> Device {
    let device = Device::with_people(&["Ann"]);
    device.time.set(DAY);
    assert_eq!(device.call("lock_table", json!(["2468"])), json!(true));
    device
}

fn guess(device: &Device, code: &str) -> Value {
    device.call("unlock_table", json!([code]))
}

fn is_for_guests(device: &Device) -> bool {
    device.transact(async |hall| hall.for_guests(false).await).unwrap().is_some()
}

#[test]
fn a_locked_device_answers_nothing_until_the_code_is_given() {
    let device = locked();
    for (name, arguments) in [("people", json!([])), ("backup", json!([])), ("lock_table", json!(["1111"]))] {
        assert_eq!(device.try_call(name, arguments), Err(Refused::Locked));
    }
    let given = device.transact(async |hall| hall.for_guests(false).await).unwrap().unwrap();
    assert!(given.iter().all(|row| row.key.contains("settings")));
    assert_eq!(guess(&device, " ２４ 68"), json!({ "kind": "open" }));
    assert!(!is_for_guests(&device));
    assert_eq!(device.call("people", json!([]))[0]["name"], "Ann");
}

#[test]
fn a_code_has_four_digits_or_more() {
    let device = Device::default();
    for code in ["", "123", "abcd", "12.34"] {
        assert_eq!(device.call("lock_table", json!([code])), json!(false));
    }
    assert!(!is_for_guests(&device));
}

#[test]
fn guessing_is_slowed_even_for_the_right_code() {
    let device = locked();
    let mut pauses = Vec::new();
    for _ in 0..12 {
        device.time.set(device.now() + 15 * MINUTE);
        pauses.push(guess(&device, "0000")["seconds"].take());
    }
    assert_eq!(json!(pauses), json!([0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900]));
    assert_eq!(guess(&device, "2468"), json!({ "kind": "too_soon", "seconds": 900 }));
    device.time.set(0);
    assert_eq!(guess(&device, "2468")["kind"], "open", "a clock that was put back");
}

#[test]
fn without_the_code_someone_must_stay_for_half_an_hour() {
    let device = locked();
    let wait = |minutes: Time| {
        device.time.set(device.now() + minutes * MINUTE - 1);
        device.call("wait_to_unlock", json!([])).as_u64().unwrap() / MINUTE
    };
    assert_eq!([wait(1), wait(1), wait(2), wait(60)], [30, 29, 27, 30]);
    assert!((1..30).all(|waited| wait(1) == 30 - waited) && is_for_guests(&device));
    assert_eq!(wait(1), 0);
    assert_eq!(device.call("people", json!([]))[0]["name"], "Ann");
}
