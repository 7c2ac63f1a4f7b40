//! A wrong move beside the right one, to be played out on the board.

use reversi_facts::{Consequence, Upshot};
use reversi_rules::{Game, Square};
use serde::Serialize;

use crate::{Goal, endgame, task::Task};

/// So few are plainly a shortage.
const FEW_MOVES: u8 = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ExerciseShowing"))]
pub struct Showing {
    pub game: Game,
    /// The weaker move, and the better.
    pub moves: [Square; 2],
    /// Without it, the engine has to find the lines.
    pub consequence: Option<Consequence>,
    /// Whether the weaker line shows its cost with no other beside it, and so can be played out at once.
    pub speaks_for_itself: bool,
}

impl Showing {
    /// `game` is the task's start, or a later turn of its ending.
    pub fn new(task: &Task, game: &Game, moves @ [weaker, better]: [Square; 2]) -> Self {
        let to_the_end = |square| endgame::line(&game.position(), square);
        let consequence = match task.goal {
            Goal::Win => Consequence::of_ending(game, &to_the_end(weaker), &to_the_end(better)).ok(),
            Goal::Best => task.in_course.and_then(|board| board.consequence(weaker, better)),
        };
        let speaks_for_itself = consequence.as_ref().is_some_and(|shown| match shown.weaker.upshot {
            Upshot::Ends => true,
            Upshot::CornerTaken { player, .. } => Some(player) != game.turn(),
            Upshot::Moves { player, count } => Some(player) == game.turn() && count <= FEW_MOVES,
            _ => false,
        });
        Self { game: game.clone(), moves, consequence, speaks_for_itself }
    }
}
