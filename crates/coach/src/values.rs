//! The value of every legal move, for the analysis board.

use reversi_engine::{Analysis, Limits};
use reversi_facts::Cost;
use reversi_rules::Square;
use serde::{Deserialize, Serialize};

use super::REVIEW_NODES;

/// How long to search. Only ending the worker interrupts a search, so the glances are too short to need it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    /// For the first values.
    Glance,
    /// All that a position gets while a review needs the engine.
    SecondGlance,
    /// Until the values are proven.
    Full,
}

impl Effort {
    /// The search for it.
    pub const fn limits(self) -> Limits {
        match self {
            Self::Glance => Limits::nodes(60_000),
            Self::SecondGlance => Limits::nodes(REVIEW_NODES + 100_000),
            Self::Full => Limits::EXACT,
        }
        .for_every_move()
    }
}

/// A legal move on the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Worth {
    /// The move.
    pub square: Square,
    /// The final margin in whole discs for the player who makes it.
    pub score: i32,
    /// Whether no move scores more.
    pub best: bool,
    /// Set once the search knows better than the review, so that the list of moves agrees with the board.
    pub cost: Option<Cost>,
}

/// One search of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Values {
    /// Best first.
    pub moves: Vec<Worth>,
    /// The play expected.
    pub line: Vec<Square>,
    /// Whether the values are proven.
    pub exact: bool,
    /// How many moves ahead the search looked.
    pub depth: u8,
}

impl Values {
    /// Reads an `analysis` of every move.
    pub fn new(analysis: &Analysis) -> Self {
        let (best, is_deep) = (analysis.best(), analysis.exact || analysis.nodes > REVIEW_NODES);
        let moves = analysis.moves.iter().map(|each| Worth {
            square: each.square,
            score: each.score(),
            best: each.score() == best.score(),
            cost: is_deep.then(|| Cost::of((best.score() - each.score()) as f32)),
        });
        Self { moves: moves.collect(), line: best.line.clone(), exact: analysis.exact, depth: analysis.depth }
    }
}
