//! The club through merges, forgetting and backups.

use serde_json::{Value, json};

use super::hall::{DARK_WINS, HOUR, Hall, list};
use crate::shelf::Suggestion;
use reversi_rules::{HeadStart, Player};
use reversi_saved::{
    Agreement, Seating,
    club_table::{ClubTable, PREFIX},
    players::id_for,
};

fn change(hall: &Hall, name: &str, change: Value) {
    assert!(hall.archive().change_person(&id_for(name), &serde_json::from_value(change).unwrap()).is_ok());
}

/// Each opponent's name, with the wins and the losses against them.
fn record(hall: &Hall, name: &str) -> Value {
    let page = json!(hall.archive().person_page(&id_for(name)));
    list(&page["record"]).iter().map(|rival| json!([rival["name"], rival["wins"], rival["losses"]])).collect()
}

/// Ann came twice, under two names.
fn two_evenings() -> Hall {
    let hall = Hall::of("Ann Bo");
    hall.beat("Ann", "Bo");
    hall.wait(24 * HOUR);
    hall.arrive("Annie Bo");
    hall.beat("Annie", "Bo");
    hall
}

#[test]
fn a_merge_joins_results_and_evenings_and_can_be_undone() {
    let hall = two_evenings();
    let apart = hall.season();
    change(&hall, "Annie", json!({ "merge_into": id_for("Ann") }));
    assert_eq!([hall.row("Ann"), hall.row("Annie")], [Some([2, 2, 2]), None]);
    assert_eq!(record(&hall, "Bo"), json!([["Ann", 0, 2]]));
    assert!(list(&hall.evening()["here"]).contains(&id_for("Ann").into()));
    change(&hall, "Annie", "separate".into());
    assert_eq!(hall.season(), apart);
    assert_eq!(record(&hall, "Ann"), json!([["Bo", 1, 0]]));
}

#[test]
fn a_game_between_two_who_are_merged_counts_for_nobody() {
    let hall = Hall::of("Ann Annie Bo");
    hall.beat("Ann", "Annie");
    change(&hall, "Annie", json!({ "merge_into": id_for("Ann") }));
    assert_eq!((hall.row("Ann"), record(&hall, "Ann")), (Some([1, 0, 0]), json!([])));
    assert_eq!(hall.pair().len(), 1);
}

#[test]
fn nothing_is_left_of_someone_forgotten_but_their_opponents_results() {
    let hall = two_evenings();
    let (before, backup) = (hall.season(), hall.archive().backup());
    change(&hall, "Bo", "forget".into());
    assert!(!hall.archive().backup().contains(&id_for("Bo")));
    assert_eq!([hall.row("Ann"), hall.row("Bo")], [Some([1, 1, 1]), None]);
    assert_eq!(record(&hall, "Ann"), json!([[null, 1, 0]]));
    hall.restore(&backup);
    assert_eq!(hall.season(), before);
}

#[test]
fn a_backup_brings_the_whole_club_and_twice_is_as_once() {
    let hall = two_evenings();
    let (other, backup) = (Hall::default(), hall.archive().backup());
    other.wait(hall.now.get());
    for _ in 0..2 {
        other.restore(&backup);
        assert_eq!((other.season(), other.evening()), (hall.season(), hall.evening()));
        assert_eq!(record(&other, "Bo"), record(&hall, "Bo"));
    }
}

#[test]
fn an_older_backup_undoes_no_correction_and_brings_no_table_back() {
    let hall = Hall::of("A B C D");
    let tables = hall.pair();
    hall.enter(&tables[0], "dark");
    let backup = hall.archive().backup();
    hall.enter(&tables[0], "light");
    hall.at(&tables[1], "remove".into());
    hall.restore(&backup);
    assert_eq!((hall.tables().len(), hall.tally(&tables[0])), (1, [0, 1, 0]));
}

#[test]
fn a_game_that_was_finished_on_another_tablet_is_not_counted_beside_its_paper_result() {
    let (hall, other) = (Hall::of("A B"), Hall::default());
    let table = &hall.pair()[0];
    hall.play(table, 7, "e6");
    hall.at(table, json!({ "play_on_tablet": 7 }));
    other.restore(&hall.archive().backup());
    other.play(table, 7, DARK_WINS);
    hall.enter(table, "dark");
    hall.restore(&other.archive().backup());
    assert_eq!(hall.tally(table), [1, 0, 0]);
}

#[test]
fn two_tablets_that_ran_one_evening_add_up() {
    let (hall, other) = (Hall::of("A B"), Hall::of("C D"));
    other.wait(HOUR);
    hall.beat("A", "B");
    other.beat("C", "D");
    hall.restore(&other.archive().backup());
    assert_eq!(hall.tables().iter().map(|table| table["number"].clone()).collect::<Value>(), json!([1, 2]));
    assert_eq!(hall.row("C"), Some([1, 1, 1]));
}

#[test]
fn a_restore_says_whether_it_brought_a_club() {
    let hall = Hall::of("Ann reversi:club-tables:");
    let has_club = || Hall::default().archive().restore(&hall.archive().backup()).unwrap().has_club;
    assert!(!has_club());
    hall.pair();
    assert!(has_club());
}

#[test]
fn games_on_paper_are_worth_a_backup() {
    let hall = Hall::of("A B C D");
    assert_eq!(hall.archive().suggestion(true), None);
    hall.pair();
    assert_eq!(hall.archive().suggestion(true), Some(Suggestion::Backup));
    hall.archive().backed_up(hall.now.get());
    hall.pair();
    assert_eq!(hall.archive().suggestion(true), Some(Suggestion::HomeScreen));
    hall.pair();
    assert_eq!(hall.archive().suggestion(true), Some(Suggestion::Backup));
}

#[test]
fn a_game_on_the_tablet_starts_as_its_table_does() {
    let hall = Hall::of("Ann Bo");
    let table = &hall.pair()[0];
    let storage = hall.archive().0;
    let offer = HeadStart::new(Player::Light, 2).ok();
    storage.put_club_table(&ClubTable { head_start: offer, ..storage.club_tables(PREFIX).remove(0) }, 0);

    // The two have just played each other by link, with other corners and an even opening.
    let people = serde_json::from_value(table["people"].clone()).unwrap();
    let mut before = Seating { people, home: Some(Player::Dark), ..Agreement::default().into() };
    before.agreement.rules.head_start = HeadStart::new(Player::Dark, 1).ok();
    before.match_terms.even_opening = true;
    let seat = || hall.archive().seat_club_table(table["id"].as_str().unwrap(), before.clone(), 0);

    let seating = seat().unwrap();
    assert_eq!(json!(seating.people), table["people"]);
    assert_eq!((seating.agreement.rules.head_start, seating.home), (None, None));
    assert!(!seating.match_terms.even_opening);
    hall.at(table, json!({ "take_head_start": true }));
    assert_eq!(seat().unwrap().agreement.rules.head_start, offer);
    hall.at(table, json!("remove"));
    assert!(seat().is_none());
}
