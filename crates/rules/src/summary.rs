use serde::Serialize;

use crate::{Board, ByPlayer, Game, HouseRules, Info, Outcome, Player};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Summary {
    /// Names, date, event and recorded result.
    pub info: Info,
    /// The rules it is played under.
    pub rules: HouseRules,
    /// The discs after its last move.
    pub board: Board,
    /// The plain disc count.
    pub score: ByPlayer<u8>,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// Who is to move, if anyone.
    pub turn: Option<Player>,
    /// How many discs were played.
    pub moves: usize,
}

impl From<&Game> for Summary {
    fn from(game: &Game) -> Self {
        Self {
            info: game.info.clone(),
            rules: game.rules(),
            board: game.board(),
            score: game.score(),
            outcome: game.outcome(),
            turn: game.turn(),
            moves: game.moves().len(),
        }
    }
}
