//! A walk through a game, move by move.

use serde::{Deserialize, Serialize};

use super::{
    notice::{Answer, Notice},
    study::{Study, StudyView},
    subject::Subject,
};
use reversi_rules::{Game, Square};
use reversi_saved::{Computer, GameId, SavedGame};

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
    /// Set while the numbers are shown, with what is on the board then.
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<(Study, Box<Game>)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct WalkView {
    id: Option<GameId>,
    game: Game,
    /// Set once the coach has been asked.
    subject: Option<Subject>,
    /// Whether asking would count as advice.
    in_play: bool,
    study: StudyView,
    numbers: bool,
    at: usize,
    computer: Option<Computer>,
}

impl Walk {
    /// `saved` is the game with its people, if this device has it.
    pub fn view(&self, saved: Option<&SavedGame>) -> WalkView {
        let mut game = self.game().clone();
        game.info = saved.map_or(game.info, |saved| saved.info.clone());
        let plain = || Study::new(self.game().clone()).view(&self.shown());
        WalkView {
            id: saved.map(|saved| saved.id),
            subject: self.reviewed.then(|| Subject::new(&game, saved)),
            in_play: saved.is_some_and(SavedGame::in_progress),
            game,
            study: self.study.as_ref().map_or_else(plain, |(study, shown)| study.view(shown)),
            numbers: self.study.is_some(),
            at: self.at,
            computer: saved.and_then(|saved| saved.terms.computer),
        }
    }

    pub fn new(game: Game) -> Self {
        Self { game: Box::new(game), id: None, at: 0, reviewed: false, study: None }
    }

    pub fn of(saved: &SavedGame) -> Self {
        Self { id: Some(saved.id), ..Self::new(saved.game.clone()) }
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
        if self.study.is_none() {
            self.go_to(count);
            return Ok(());
        }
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
