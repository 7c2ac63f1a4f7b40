//! The shelf: listing, deleting, backups and reminders.

mod backups;
mod device;
mod reminders;

use device::Shelf;
use reversi_hall::shelf::Merged;
use reversi_rules::Game;
use reversi_saved::{GameId, MemoryStore, SavedGame, Store, Terms, Time};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(transcript: &str) -> Game {
    let mut game = Game::default();
    game.play_all(transcript).unwrap();
    game
}

fn saved(id: GameId, transcript: &str, updated: Time) -> SavedGame {
    SavedGame::new(id, game(transcript), Terms::default(), updated)
}

fn store_of(games: impl IntoIterator<Item = SavedGame>) -> MemoryStore {
    let store = MemoryStore::default();
    for saved in games {
        store.set(&SavedGame::key(saved.id), &saved.to_text());
    }
    store
}

/// The transcripts on the shelf, in the list's order.
fn shelved(store: &MemoryStore) -> Vec<String> {
    let games = Shelf(store).list("");
    games
        .iter()
        .map(|line| SavedGame::load(store, line["id"].as_u64().unwrap() as GameId).unwrap().game.transcript())
        .collect()
}

#[test]
fn the_list_has_the_latest_first_and_leaves_out_blank_boards() {
    let mut named = saved(2, WIPE_OUT, 30);
    named.game.info.light = Some("Zoë".into());
    let store = store_of([saved(1, "d3", 10), named, saved(3, "", 40), saved(4, "f5d6", 20)]);
    store.set("reversi:game:5", "{\"version\":2}");
    store.set("another-program", "x");
    assert_eq!(shelved(&store), [WIPE_OUT, "f5d6", "d3"]);

    let found = Shelf(&store).list("zoe");
    assert_eq!((found.len(), Shelf(&store).unreadable()), (1, 1));
    assert_eq!(found[0]["summary"]["outcome"], "dark");
    assert_eq!(found[0]["summary"]["score"]["dark"], 13);
}

#[test]
fn a_deleted_game_comes_back_as_it_was() {
    let store = store_of([saved(1, "d3", 10), saved(2, "f5", 20)]);
    let before = SavedGame::load(&store, 1);
    Shelf(&store).with(|archive| archive.delete(1, 30));
    assert_eq!(shelved(&store), ["f5"]);
    Shelf(&store).with(|archive| archive.put_back(1));
    assert_eq!(shelved(&store), ["f5", "d3"]);
    assert_eq!(SavedGame::load(&store, 1), before);
}

#[test]
fn undoing_a_deletion_spares_moves_played_in_another_tab() {
    let store = store_of([saved(1, "d3", 10)]);
    Shelf(&store).with(|archive| archive.delete(1, 30));
    store.set("reversi:game:1", &saved(1, "d3c3", 20).to_text());
    Shelf(&store).with(|archive| archive.put_back(1));
    assert_eq!(shelved(&store), ["d3c3"]);
}

#[test]
fn an_imported_game_is_kept_once_and_counts_for_nobody() {
    let store = MemoryStore::default();
    let (first, id) = Shelf(&store).keep(&[game("d3"), game(WIPE_OUT)], 10);
    let (second, same_id) = Shelf(&store).keep(&[game(WIPE_OUT)], 20);
    assert_eq!((first.added, second.added, second.known, same_id), (2, 0, 1, id));
    assert!(!SavedGame::load(&store, id.unwrap()).unwrap().counts);
}
