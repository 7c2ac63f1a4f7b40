//! A walk through a game, move by move.

use serde::{Deserialize, Serialize};

use super::{
    notice::{Answer, Notice},
    study::{Study, StudyView},
};
use reversi_rules::{ByPlayer, Game, Square};
use reversi_saved::{Computer, GameId, KeptGame};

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
    /// Set while the numbers are shown, with what is on the board then.
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<(Study, Box<Game>)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct WalkView {
    game: Game,
    /// The game from where its players took over.
    chosen: Game,
    study: Option<StudyView>,
    at: usize,
    reviewed: bool,
    computer: Option<Computer>,
    people: Option<ByPlayer<Option<String>>>,
}

impl Walk {
    pub fn view(&self) -> WalkView {
        let Self { game, at, reviewed, computer, people, .. } = self.clone();
        let study = self.study.as_ref().map(|(study, shown)| study.view(shown));
        WalkView { chosen: game.after_random_moves(), study, game: *game, at, reviewed, computer, people }
    }

    pub fn new(game: Game) -> Self {
        Self {
            game: Box::new(game),
            id: None,
            at: 0,
            reviewed: false,
            computer: None,
            people: None,
            study: None,
        }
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
        if let Some((_, shown)) = &mut self.study {
            shown.clone_from(&self.game);
            shown.rewind_to(self.at);
        }
    }

    /// The numbers come with the review, which finds the mistakes. Without them, a side line is left.
    pub fn show_numbers(&mut self, wanted: bool) {
        self.study = wanted.then(|| (Study::new(self.game().clone()), self.game.clone()));
        self.reviewed |= wanted;
        self.go_to(self.at);
    }

    pub fn tap(&mut self, square: Square) -> Answer {
        self.follow(|study, shown| study.play(shown, square))
    }

    pub fn jump(&mut self, line: &str, count: usize) -> Answer {
        self.follow(|study, _| study.jump(line, count))
    }

    fn follow(&mut self, step: impl FnOnce(&mut Study, Game) -> Result<Game, Notice>) -> Answer {
        let (study, shown) = self.study.as_mut().ok_or(Notice::LookOnly)?;
        **shown = step(study, (**shown).clone())?;
        self.at = study.fork(shown);
        Ok(())
    }

    /// The game so far. At its end, a stopped game is still stopped, unless it is being studied.
    pub fn shown(&self) -> Game {
        if let Some((_, shown)) = &self.study {
            return (**shown).clone();
        }
        let mut game = self.game().clone();
        if self.at < game.moves().len() {
            game.rewind_to(self.at);
        }
        game
    }
}
