//! The club through merges and forgetting.

use serde_json::{Value, json};

use super::club;
use crate::device::{DAY, Device};

/// Ann came twice, under two names.
fn two_evenings() -> Device {
    let hall = club("Ann Bo");
    hall.beat("Ann", "Bo");
    hall.wait(DAY);
    hall.arrive("Annie Bo");
    hall.beat("Annie", "Bo");
    hall
}

#[test]
fn a_merge_joins_results_and_evenings_and_can_be_undone() {
    let hall = two_evenings();
    let apart = hall.season();
    hall.change("Annie", json!({ "merge_into": "Ann" }));
    assert_eq!([hall.row("Ann"), hall.row("Annie")], [Some([2, 2, 2]), None]);
    assert_eq!((hall.record("Ann"), &hall.page("Bo")["record"][0]["losses"]), ([2, 0, 0], &json!(2)));
    hall.change("Annie", "separate".into());
    assert_eq!((hall.season(), hall.record("Ann")), (apart, [1, 0, 0]));
}

#[test]
fn two_who_are_merged_are_here_if_either_was_and_leave_as_one() {
    let hall = club("Ann Annie Bo");
    hall.leave("Ann");
    hall.change("Annie", json!({ "merge_into": "Ann" }));
    assert_eq!(hall.evening()["here"], json!(["Ann", "Bo"]));
    hall.leave("Ann");
    assert_eq!(hall.evening()["here"], json!(["Bo"]));
}

#[test]
fn a_game_between_two_who_are_merged_counts_for_nobody_and_is_pointed_out() {
    let hall = club("Ann Annie Bo");
    hall.beat("Ann", "Annie");
    hall.change("Annie", json!({ "merge_into": "Ann" }));
    assert_eq!((hall.row("Ann"), hall.record("Ann")), (Some([1, 0, 0]), [0; 3]));
    assert_eq!((&hall.page("Ann")["against_themselves"], hall.pair().len()), (&json!(1), 1));
}

#[test]
fn a_pasted_list_finds_people_under_their_old_spelling() {
    let hall = two_evenings();
    hall.change("Annie", json!({ "merge_into": "Ann" }));
    hall.wait(DAY);
    hall.organize(json!({ "add_names": { "names": ["ANNIE", "B\u{200d}o"], "here": true } }));
    hall.organize(json!({ "add_names": { "names": ["Cy"], "here": false } }));
    assert_eq!(
        (&hall.evening()["here"], hall.names().join(" ")),
        (&json!(["Ann", "Bo"]), "Ann Bo Cy".into())
    );
}

#[test]
fn someone_forgotten_leaves_the_season_and_their_opponents_keep_their_results() {
    let hall = two_evenings();
    let (before, backup) = (hall.season(), hall.backup());
    hall.change("Bo", "forget".into());
    assert_eq!([hall.row("Ann"), hall.row("Bo")], [Some([1, 1, 1]), None]);
    assert_eq!((hall.record("Ann"), &hall.page("Ann")["record"][0]["person"]), ([1, 0, 0], &Value::Null));
    assert!(hall.csv().iter().all(|row| row.contains("Guest") && !row.contains("Bo")));
    assert_eq!(hall.evening()["here"], json!(["Annie"]));
    hall.restore(&backup);
    assert_eq!(hall.season(), before);
}

#[test]
fn a_backup_brings_the_whole_club_and_twice_is_as_once() {
    assert_eq!(Device::default().restore(&club("Ann").backup())["has_club"], false);
    let hall = two_evenings();
    let other = hall.twin();
    assert_eq!(other.restore(&hall.backup())["has_club"], true);
    assert_eq!((other.season(), other.evening()), (hall.season(), hall.evening()));
    assert_eq!(other.record("Bo"), [0, 2, 0]);
}
