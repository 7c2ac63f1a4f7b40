#![no_main]

use reversi_hall::shelf::archive::Archive;
use reversi_saved::{MemoryStore, Plain, SavedGame, Store, saved_games};

// The input is tried both as one stored game and as a backup file.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let store = MemoryStore::default();
    let saved = SavedGame::from_text(text);
    if let Some(saved) = &saved {
        assert_eq!(SavedGame::from_text(&saved.to_text()).as_ref(), Some(saved));
    }
    store.set(&SavedGame::key(saved.map_or(0, |saved| saved.id)), text);
    let storage = Plain::shared(&store as &dyn Store);
    let _ = Archive(&storage).restore(text);

    let count = saved_games(&store).count();
    let merged = Archive(&storage).restore(&Archive(&storage).backup()).unwrap().games;
    assert_eq!((merged.added, saved_games(&store).count()), (0, count));
});
