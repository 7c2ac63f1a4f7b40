//! A walk through a game, move by move.

use serde::{Deserialize, Serialize};

use crate::rules::{ByPlayer, Game};
use crate::store::{Computer, GameId, KeptGame};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    game: Box<Game>,
    /// Which of this device's games it is, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    /// How many moves are on the board.
    at: usize,
    /// Whether the coach was asked to talk this game over.
    #[serde(default)]
    pub reviewed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Computer>,
    /// Who played, if the game is one of this device's own. A guest is `None`.
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<ByPlayer<Option<String>>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WalkView {
    game: Game,
    at: usize,
    reviewed: bool,
    computer: Option<Computer>,
    people: Option<ByPlayer<Option<String>>>,
}

impl Walk {
    pub fn view(&self) -> WalkView {
        let Self { game, at, reviewed, computer, people, .. } = self.clone();
        WalkView { game: *game, at, reviewed, computer, people }
    }

    pub fn new(game: Game) -> Self {
        Self { game: Box::new(game), id: None, at: 0, reviewed: false, computer: None, people: None }
    }

    /// A walk that knows who played.
    pub fn of(kept: &KeptGame) -> Self {
        let people = (!kept.is_imported()).then(|| kept.people());
        Self { id: Some(kept.id), computer: kept.terms.computer, people, ..Self::new(kept.game.clone()) }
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
