//! A costly move from a person's own game, as the coach keeps it.

use serde::{Deserialize, Serialize};

use super::puzzle::Id;
use reversi_facts::Idea;
use reversi_rules::{Game, Square, SquareSet};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moment {
    pub game: Game,
    /// The costly move, counted from 1.
    #[serde(rename = "move")]
    pub number: usize,
    pub best: Square,
    /// The moves that are about as good as the best.
    pub good: SquareSet,
    pub idea: Option<Idea>,
    /// When it was kept, in milliseconds since 1970.
    pub at: u64,
}

impl Moment {
    /// The game just before the move, and the move. `None` if the moment does not fit its game.
    pub fn rewound(&self) -> Option<(Game, Square)> {
        let before = self.number.checked_sub(1)?;
        let played = *self.game.moves().get(before)?;
        let mut game = self.game.clone();
        game.rewind_to(before);
        game.legal_moves().contains(self.best).then_some((game, played))
    }

    /// Its name in a person's progress. The same slip in two games is one thing to learn.
    pub fn item(&self) -> Option<String> {
        let (game, _) = self.rewound()?;
        Some(format!("own-{}", Id::of(game.board(), game.turn()?)))
    }
}
