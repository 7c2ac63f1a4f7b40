use reversi_hall::shelf::NotRestored;
use reversi_records::{Options, read_games};

use super::*;

fn restore(from: &MemoryStore, into: &dyn Store) -> Merged {
    Shelf(into).restore(Shelf(from).backup().as_bytes()).unwrap()
}

#[test]
fn restoring_twice_gives_the_same_shelf_once() {
    // The second is an older link to the first, which was opened as a game of its own.
    let games = [saved(1, "d3c3", 30), SavedGame { thread: 1, ..saved(2, "d3", 20) }, saved(3, "d3c3", 10)];
    let (tablet, phone) = (store_of(games.clone()), MemoryStore::default());
    assert_eq!(restore(&tablet, &phone), Merged { added: 3, ..Merged::default() });
    assert_eq!(restore(&tablet, &phone), Merged { known: 3, ..Merged::default() });
    assert_eq!([1, 2, 3].map(|id| SavedGame::load(&phone, id).unwrap()), games);
}

#[test]
fn a_merge_loses_no_move_from_either_side() {
    let tablet = store_of([saved(1, "d3c3", 1), saved(2, "f5", 2), saved(3, "c4c3", 3), saved(4, "e6", 4)]);
    let other_game_with_id_4 = SavedGame { thread: 9, ..saved(4, WIPE_OUT, 14) };
    let phone =
        store_of([saved(1, "d3", 11), saved(2, "f5d6", 12), saved(3, "c4e3", 13), other_game_with_id_4]);
    assert_eq!(restore(&tablet, &phone), Merged { added: 2, updated: 1, known: 1, ..Merged::default() });
    assert_eq!(shelved(&phone), [WIPE_OUT, "c4e3", "f5d6", "e6", "c4c3", "d3c3"]);
    assert_eq!(restore(&tablet, &phone), Merged { known: 4, ..Merged::default() });
}

#[test]
fn with_equal_moves_the_later_names_win() {
    let named = |name: &str, updated| {
        let mut saved = saved(1, "d3", updated);
        saved.game.info.dark = Some(name.into());
        store_of([saved])
    };
    let shelf = named("An", 2);
    assert_eq!(restore(&named("A", 1), &shelf).known, 1);
    assert_eq!(restore(&named("Ann", 3), &shelf).updated, 1);
    assert_eq!(SavedGame::load(&shelf, 1).unwrap().names().dark, "Ann");
}

#[test]
fn unreadable_games_travel_untouched_and_overwrite_nothing() {
    let (tablet, phone) = (store_of([saved(1, "d3", 1)]), store_of([saved(8, "f5", 2)]));
    tablet.set("reversi:game:7", "{\"version\":2}");
    tablet.set("reversi:game:8", "{");
    assert_eq!(restore(&tablet, &phone), Merged { added: 1, unreadable: 2, ..Merged::default() });
    assert_eq!(phone.get("reversi:game:7").unwrap(), "{\"version\":2}");
    assert_eq!(shelved(&phone), ["f5", "d3"]);

    let foreign = br#"{"reversi_shelf":1,"games":[7],"unread":[["reversi:settings","x"]]}"#;
    assert_eq!(Shelf(&phone).restore(foreign).unwrap().unreadable, 2);
    assert_eq!(phone.get("reversi:settings"), None);
}

#[test]
fn other_files_are_refused_by_cause() {
    let backup = Shelf(&store_of([saved(1, "d3", 1)])).backup();
    let store = MemoryStore::default();
    let refusal = |text: &str| Shelf(&store).restore(text.as_bytes()).unwrap_err();
    assert_eq!(refusal("f5d6"), NotRestored::NotABackup);
    assert_eq!(refusal(&backup[..backup.len() - 20]), NotRestored::Damaged);
    assert_eq!(refusal(r#"{"reversi_shelf":2,"games":{}}"#), NotRestored::Newer);
    assert!(store.keys().is_empty());
}

#[test]
fn a_full_store_is_reported() {
    struct Full;
    impl Store for Full {
        fn get(&self, _: &str) -> Option<String> {
            None
        }
        fn set(&self, _: &str, _: &str) -> bool {
            false
        }
        fn remove(&self, _: &str) {}
        fn keys(&self) -> Vec<String> {
            Vec::new()
        }
    }
    assert_eq!(restore(&store_of([saved(1, "d3", 1)]), &Full), Merged { not_saved: 1, ..Merged::default() });
}

#[test]
fn a_backup_can_also_be_read_as_a_record() {
    let backup = Shelf(&store_of([saved(1, "d3", 2), saved(2, WIPE_OUT, 1)])).backup();
    let reading = read_games(backup.as_bytes(), &Options::default());
    assert_eq!((reading.games, reading.problems), (vec![game("d3"), game(WIPE_OUT)], vec![]));
}

#[test]
fn any_name_survives_a_backup() {
    let mut named = saved(1, "d3", 1);
    named.game.info.dark = Some("a\u{2028}\r\n\0\"\\\u{FEFF}🙂".into());
    let phone = MemoryStore::default();
    restore(&store_of([named.clone()]), &phone);
    assert_eq!(SavedGame::load(&phone, 1), Some(named));
}
