use reversi_saved::{GameId, Time};
use serde_json::{Value, json};

use crate::device::{DARK_WINS, DAY, Device, saved};

fn play(device: &Device, ids: std::ops::Range<GameId>, when: Time) {
    ids.for_each(|id| device.put(saved(id, DARK_WINS, when)));
}

fn ask(device: &Device, call: &str, can_install: bool, now: Time) -> Value {
    device.time.set(now);
    device.call(call, json!([can_install]))
}

#[test]
fn a_backup_is_suggested_once_there_is_something_to_lose() {
    let device = Device::default();
    play(&device, 0..2, 0);
    assert_eq!(ask(&device, "suggestion", true, 0), Value::Null);
    play(&device, 2..3, 0);
    assert_eq!(ask(&device, "suggestion", true, 7 * DAY), "backup");
}

#[test]
fn the_home_screen_is_suggested_after_a_backup() {
    let device = Device::default();
    play(&device, 0..3, 0);
    ask(&device, "backed_up", true, DAY);
    let said = [false, true].map(|can_install| ask(&device, "suggestion", can_install, DAY));
    assert_eq!(json!(said), json!([null, "home_screen"]));

    play(&device, 3..22, 2 * DAY);
    assert_eq!(ask(&device, "suggestion", false, 2 * DAY), Value::Null);
    play(&device, 22..23, 2 * DAY);
    assert_eq!(ask(&device, "suggestion", false, 2 * DAY), "backup");
}
