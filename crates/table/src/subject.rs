use reversi_rules::{ByPlayer, Game, Player};
use reversi_saved::{GUEST, GameId, PersonId, SavedGame, Time};
use serde::{Deserialize, Serialize};

/// A game as the coach reviews and remembers it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Subject {
    /// Its rules and moves alone.
    pub game: Game,
    /// Against the computer, the review is the person's alone.
    pub about: Option<Player>,
    /// Whose mistakes these are to learn from: a person's or "guest". Not the computer's, nor those of a game from elsewhere.
    pub learners: ByPlayer<Option<PersonId>>,
    /// Set if it shows how they play. A second try repeats another game's moves.
    pub id: Option<GameId>,
    pub started: Time,
}

impl Subject {
    /// `saved` is the game with its people, if this device has it.
    pub(crate) fn new(walked: &Game, saved: Option<&SavedGame>) -> Self {
        let mut game = walked.clone();
        game.resume();
        (game.info, game.tags) = Default::default();
        game.note_random_moves(walked.random_moves());
        let Some(saved) = saved else { return Self { game, ..Self::default() } };
        let learner = |player| {
            let is_here = !saved.imported && !saved.terms.is_computer(player);
            is_here.then(|| saved.people[player].clone().unwrap_or(GUEST.into()))
        };
        Self {
            game,
            about: saved.terms.computer.map(|computer| computer.side.other()),
            learners: ByPlayer::from_fn(learner),
            id: (!saved.second_try).then_some(saved.id),
            started: saved.started,
        }
    }
}
