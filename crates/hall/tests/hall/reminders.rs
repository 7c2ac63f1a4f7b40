use reversi_hall::shelf::Suggestion::{Backup, HomeScreen};

use super::*;

const DAY: Time = 24 * 60 * 60 * 1000;

fn play(store: &MemoryStore, ids: std::ops::Range<GameId>, when: Time) {
    for id in ids {
        store.set(&SavedGame::key(id), &saved(id, WIPE_OUT, when).to_text());
    }
}

#[test]
fn a_backup_is_suggested_weekly_once_there_is_something_to_lose() {
    let store = MemoryStore::default();
    let shelf = Shelf(&store);
    play(&store, 0..2, 0);
    assert_eq!(shelf.remind(true, 0), None);
    play(&store, 2..3, 0);
    assert_eq!([0, DAY, 7 * DAY].map(|now| shelf.remind(true, now)), [Some(Backup), None, Some(Backup)]);
    assert_eq!(shelf.suggestion(true), Some(Backup));
}

#[test]
fn the_home_screen_is_suggested_once_after_a_backup() {
    let store = MemoryStore::default();
    let shelf = Shelf(&store);
    play(&store, 0..3, 0);
    shelf.backed_up(DAY);
    assert_eq!(
        [false, true, true].map(|can_install| shelf.remind(can_install, DAY)),
        [None, Some(HomeScreen), None]
    );

    play(&store, 3..22, 2 * DAY);
    assert_eq!(shelf.suggestion(false), None);
    play(&store, 22..23, 2 * DAY);
    assert_eq!(shelf.suggestion(false), Some(Backup));
}
