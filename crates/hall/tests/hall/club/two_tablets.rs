//! Two tablets run one evening, and exchange backups.

use serde_json::{Value, json};

use super::{club, seat};
use crate::device::{DARK_WINS, Device};

fn exchange(one: &Device, other: &Device) {
    one.restore(&other.backup());
    other.restore(&one.backup());
    assert_eq!((one.evening(), one.season()), (other.evening(), other.season()));
}

#[test]
fn an_entered_result_stands_whatever_the_other_did_later_without_seeing_it() {
    let deeds: [fn(&Device, &Value); 7] = [
        |b, _| b.organize(json!({ "undo_round": { "round": 1 } })),
        |b, table| drop(b.at(table, json!("remove"))),
        |b, table| drop(b.play(table)),
        |b, table| drop(b.open().beat(seat(table, "light"), seat(table, "dark"))),
        |b, table| b.organize(json!({ "swap": [seat(table, "dark"), seat(table, "light")] })),
        |b, table| b.organize(json!({ "swap": [seat(table, "dark"), b.round()["byes"][0][0]] })),
        |b, table| drop(b.at(table, json!({ "forfeit": { "dark": true, "light": false } }))),
    ];
    for (place, deed) in deeds.into_iter().enumerate() {
        let a = club("A B C D E");
        let table = &a.pair()[0];
        let (b, winner) = (a.twin(), seat(table, "dark"));
        a.count(table, Value::Null, "40", "");
        b.wait(60_000);
        deed(&b, table);
        exchange(&a, &b);
        assert_eq!((b.winner(table), b.record(winner)), (json!(winner), [1, 0, 0]), "deed {place}");
        assert_eq!((b.row(winner), &b.table(table)["rivals"]), (Some([1, 1, 1]), &json!([])), "deed {place}");
    }
}

#[test]
fn a_round_that_was_played_comes_back_whole_and_stays() {
    let a = club("A B C D E");
    let table = &a.pair()[0];
    let (b, round) = (a.twin(), a.round());
    a.enter(table, "draw");
    b.organize(json!({ "undo_round": { "round": 1 } }));
    exchange(&a, &b);
    b.at(table, json!("clear_result"));
    assert_eq!(b.round(), round);
}

#[test]
fn two_different_results_are_both_shown_until_someone_chooses() {
    for chosen in ["/result", "/rivals/0"] {
        let a = club("A B");
        let table = &a.pair()[0];
        let b = a.twin();
        a.count(table, Value::Null, "40", "");
        b.enter(table, "light");
        exchange(&a, &b);
        let shown = a.table(table);
        assert_ne!(shown["result"]["outcome"], shown["rivals"][0]["outcome"]);
        assert_eq!(a.evening()["summary"]["disputed"], 1);
        assert_eq!(a.record("A").iter().sum::<u64>(), 1);

        a.at(table, json!({ "confirm": shown.pointer(chosen) }));
        exchange(&a, &b);
        assert_eq!(
            (shown.pointer(chosen), &b.table(table)["rivals"]),
            (Some(&b.table(table)["result"]), &json!([]))
        );
    }
}

#[test]
fn one_result_that_both_entered_is_no_dispute() {
    let a = club("A B");
    let table = &a.pair()[0];
    let b = a.twin();
    a.count(table, Value::Null, "40", "");
    b.count(table, json!("dark"), "", "24");
    exchange(&a, &b);
    assert_eq!(a.evening()["summary"]["disputed"], 0);
}

#[test]
fn a_table_that_was_played_on_both_counts_once_and_shows_both_games() {
    let a = club("A B");
    let table = &a.pair()[0];
    let b = a.twin();
    a.open().beat("A", "B");
    b.open().beat("B", "A");
    exchange(&a, &b);
    assert_eq!(
        (a.record("A").iter().sum::<u64>(), &a.table(table)["rivals"][0]["outcome"]),
        (1, &json!("light"))
    );
}

#[test]
fn a_game_that_was_finished_on_the_other_is_not_counted_beside_its_paper_result() {
    let a = club("A B");
    let table = &a.pair()[0];
    let mut tab = a.play(table);
    tab.tap("e6");
    let b = a.twin();
    let mut other = b.open();
    other.send(json!({ "open": tab.id() }));
    other.tap(&DARK_WINS[2..]);
    a.enter(table, "dark");
    exchange(&a, &b);
    assert_eq!(a.record(seat(table, "dark")), [1, 0, 0]);
}

#[test]
fn an_older_backup_undoes_no_correction_and_brings_no_table_back() {
    let hall = club("A B C D");
    let tables = hall.pair();
    hall.enter(&tables[0], "dark");
    let backup = hall.backup();
    hall.enter(&tables[0], "light");
    hall.at(&tables[1], "remove".into());
    let before = hall.evening();
    hall.restore(&backup);
    assert_eq!((hall.evening(), hall.tables().len()), (before, 1));
}

#[test]
fn two_that_each_paired_their_own_people_add_up() {
    let (a, b) = (club("A B"), club("C D"));
    a.beat("A", "B");
    b.beat("C", "D");
    exchange(&a, &b);
    assert_eq!(a.tables().iter().map(|table| table["number"].clone()).collect::<Value>(), json!([1, 2]));
    assert_eq!(a.row("C"), Some([1, 1, 1]));
}
