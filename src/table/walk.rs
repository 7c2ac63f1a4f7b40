//! A walk through a game, move by move.

use serde::{Deserialize, Serialize};

use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    game: Box<Game>,
    /// How many moves are on the board.
    at: usize,
    /// Whether the coach was asked to talk this game over.
    #[serde(default)]
    pub reviewed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WalkView {
    game: Game,
    at: usize,
    reviewed: bool,
}

impl Walk {
    pub fn view(&self) -> WalkView {
        WalkView { game: self.game().clone(), at: self.at, reviewed: self.reviewed }
    }

    pub fn new(game: Game) -> Self {
        Self { game: Box::new(game), at: 0, reviewed: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn go_to(&mut self, at: usize) {
        self.at = at.min(self.game.moves().len());
    }

    /// The game so far. At its end, a stopped game is still stopped.
    pub fn shown(&self) -> Game {
        let mut game = self.game().clone();
        if self.at < game.moves().len() {
            game.rewind_to(self.at);
        }
        game
    }
}
