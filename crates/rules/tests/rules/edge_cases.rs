//! Extreme games from the WTHOR base (Fédération Française d'Othello), eOthello and a mailing list.
//! `tests/node/corpus.test.js` replays the whole collection.

use reversi_rules::{Game, Outcome};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn extreme_games_end_as_they_did() {
    for (name, transcript, passes, score, outcome) in [
        ("an early end with both colors left", "f5f4c3e6f7g6g4e8g8g5h5", 0, (14, 1), Outcome::Dark),
        (
            "a draw with empty squares",
            "f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3d2b5a3c2a4a5e2a2b6a6c7d8e8c1f2c8b8f8g8d1g2e1f1b7a8a7a1h1g7g1b2b1",
            0,
            (31, 31),
            Outcome::Draw,
        ),
        (
            "eleven passes in a row",
            "f5f6e6d6e7f7d7g5c6e8f4c7c8c5c4d3f3g4d8b8e3g3g6h5h6h7h3b3b4a4h2b5f2e2c2c3d2f1e1d1b1g1b2a2a1g2c1h1h4h8g7g8f8a8b7a3a6a5",
            11,
            (61, 1),
            Outcome::Dark,
        ),
        (
            "eighteen flips in one move",
            "f5f4e3d2e2f6d3c5d6c4e6c2f3f1c1d1e1b1c3b4b6g4b5a6a5a4a3a2g2f2b3f7c6h3g5h6d7g6g3a7h5c7c8e7f8e8d8g7h8h7g8b7h1h4h2g1b8b2a8a1",
            1,
            (46, 18),
            Outcome::Dark,
        ),
        (
            "a wipe-out on a full board",
            "f5f6d3f4g5h4f7e7d7f8g4g3h6d8h3h2g7f3e6h8e3g6f2f1g8e8g2h7e1d1c8h5b8d6c7c4c6c5b6c3e2h1b4a4a3g1b5d2a5a7c2b2c1b1b7a8a6a1b3a2",
            6,
            (0, 64),
            Outcome::Light,
        ),
    ] {
        let mut game = Game::default();
        game.play_all(transcript).unwrap();
        assert_eq!(game.history().filter(|(_, played)| played.passed.is_some()).count(), passes, "{name}");
        assert_eq!(
            ((game.score().dark, game.score().light), game.outcome()),
            (score, Some(outcome)),
            "{name}"
        );
    }
}
