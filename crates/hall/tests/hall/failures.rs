//! A failure is never an answer, and never half a change.

use reversi_hall::Refused;
use serde_json::json;

use crate::device::{Device, game};

#[test]
fn whichever_request_fails_a_call_fails_whole_or_gives_its_true_answer() {
    let other = Device::with_people(&["East", "West"]);
    other.open().beat("East", "West");
    let tablet = || {
        let device = Device::seeded(77);
        ["North", "South"].into_iter().for_each(|name| device.add(name));
        let mut tab = device.open();
        tab.beat("North", "South");
        tab
    };
    let (id, plan) = (tablet().id(), tablet().plan("South", "North", json!([{ "takebacks": "ask" }])));
    for (name, arguments) in [
        ("backup", json!([])),
        ("restore", json!([other.backup()])),
        ("people", json!([])),
        ("person_page", json!(["North"])),
        ("change_person", json!(["North", "forget"])),
        ("sit_down", plan),
        ("game_end", json!([id])),
        ("shelf_page", json!(["all", "", "", 9])),
        ("delete_game", json!([id])),
        ("import_games", json!([[game("d3"), game("f5")]])),
        ("suggestion", json!([true])),
    ] {
        let expected = tablet().device.call(name, arguments.clone());
        for requests in 0.. {
            let device = tablet().device;
            let before = device.stored();
            device.faults.requests_left.set(Some(requests));
            match device.try_call(name, arguments.clone()) {
                Err(refused) => assert_eq!((refused, device.stored()), (Refused::Failed, before), "{name}"),
                Ok(answer) => {
                    assert!(answer == expected && requests > 0, "{name} after {requests} requests");
                    break;
                }
            }
        }
    }
}

#[test]
fn play_goes_on_without_the_store_but_a_stored_game_does_not_pass_for_missing() {
    let device = Device::default();
    let mut tab = device.open();
    let first = tab.tap("d3")["live"]["id"].take();
    device.faults.requests_left.set(Some(0));
    tab.send("rematch");
    tab.tap("f5");
    assert_eq!(tab.send(json!({ "open": first }))["notice"]["kind"], "store_failed");
    device.faults.requests_left.set(None);
    tab.send("refresh");
    assert_eq!(device.shelf(), ["d3", "f5"]);
}

#[test]
fn what_a_board_still_holds_is_saved_to_a_store_that_was_wiped() {
    let device = Device::with_people(&["North", "South"]);
    let mut tab = device.open();
    tab.beat("North", "South");
    device.rows.borrow_mut().clear();
    tab.send("save_again");
    assert_eq!(
        (device.open().see()["names"]["dark"].take(), tab.wins()["dark"].take()),
        (json!("North"), json!(1))
    );
}

#[test]
fn a_call_that_the_hall_does_not_have_is_refused() {
    for (name, arguments) in
        [("nothing", json!([])), ("delete_game", json!(["seven"])), ("delete_game", json!([]))]
    {
        assert_eq!(Device::default().try_call(name, arguments), Err(Refused::BadCall));
    }
}
