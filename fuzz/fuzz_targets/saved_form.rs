#![no_main]

use neighborhood_reversi::{
    record::Query,
    shelf::Shelf,
    store::{MemoryStore, SavedGame, Store},
};

// The input is tried both as one stored game and as a backup file.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let store = MemoryStore::default();
    let saved = SavedGame::from_text(text);
    if let Some(saved) = &saved {
        assert_eq!(SavedGame::from_text(&saved.to_text()).as_ref(), Some(saved));
    }
    store.set(&SavedGame::key(saved.map_or(0, |saved| saved.id)), text);
    let _ = Shelf(&store).restore(text.as_bytes());

    let listing = Shelf(&store).list(&Query::new(""));
    let merged = Shelf(&store).restore(Shelf(&store).backup().as_bytes()).unwrap();
    assert_eq!((merged.added, Shelf(&store).list(&Query::new("")).games.len()), (0, listing.games.len()));
});
