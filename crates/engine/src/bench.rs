//! A fixed piece of work, whose node count shows whether a change altered the search.

use super::{Engine, Limits};
use reversi_rules::{Error, Game};

const GAME: &str =
    "e4e5d4d5f6d3c5b6c2d2e2f5d6c3f4e7e3g5c7g4h5d8b3e6b4b2e8f7g7f8c4b1c1a4b8g6a1a3a5b5c6f3h6h7g2b7g8d7h8";

/// House rules, how many moves of the game are played, and how far to search.
const SEARCHES: [(&str, usize, Limits); 7] = [
    ("classic", 1, Limits::nodes(200_000)),
    ("classic,discs:shared", 10, Limits::depth(14)),
    ("classic,discs:shared", 24, Limits::depth(13)),
    ("classic,stuck:ends_game", 30, Limits::depth(9).for_every_move()),
    ("classic,discs:shared", 46, Limits::EXACT),
    ("classic,discs:shared", 49, Limits::EXACT.for_every_move()),
    ("classic", 47, Limits::EXACT),
];

impl Engine {
    /// Runs the fixed bench and gives its node count, which is the same on every platform.
    pub fn bench(&mut self) -> Result<u64, Error> {
        let search = |(rules, moves, limits): (&str, usize, Limits)| {
            let mut game = Game::new(rules.parse()?);
            game.play_all(&GAME[..2 * moves])?;
            Ok(self.analyze(&game.position(), limits, &())?.nodes)
        };
        SEARCHES.into_iter().map(search).sum()
    }
}
