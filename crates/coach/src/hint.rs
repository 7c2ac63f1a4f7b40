//! Advice for the player to move.

use serde::Serialize;

use super::appraisal::{ABOUT_EQUAL, Ranking, Valued};
use super::{Appraisal, Case};
use reversi_rules::{Error, Position, Size, Square, SquareSet};

const MOST_CANDIDATES: usize = 3;

/// The squares around a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Quarter {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Quarter {
    pub(super) fn of(square: Square, size: Size) -> Self {
        let half = size.side() / 2;
        match (square.row() < half, square.column() < half) {
            (true, true) => Self::TopLeft,
            (true, false) => Self::TopRight,
            (false, true) => Self::BottomLeft,
            (false, false) => Self::BottomRight,
        }
    }
}

/// All the steps of advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// Where the best move lies: the first step when it has no reason to ask about.
    pub quarter: Quarter,
    /// Up to three sound moves, which may be the best alone. As a set, they do not give away which is first.
    pub candidates: SquareSet,
    /// The best move.
    pub best: Case,
    /// The other moves that are about as good.
    pub equals: SquareSet,
    /// Whether no legal move is clearly worse, so that there is nothing to find.
    pub any_will_do: bool,
}

impl Hint {
    /// Reads the `appraisal` of `position`.
    pub fn new(position: &Position, appraisal: &Appraisal) -> Result<Self, Error> {
        let ranking = Ranking::new(position, appraisal)?;
        let (best, others) = (ranking.best(), &ranking.moves[1..]);
        let is_sound =
            |each: &&Valued| best.margin - each.margin <= ABOUT_EQUAL && ranking.keeps_result(each);
        let equals = others.iter().filter(|other| !best.is_clearly_better_than(other));
        Ok(Self {
            quarter: Quarter::of(best.square(), position.size()),
            candidates: ranking
                .moves
                .iter()
                .filter(is_sound)
                .take(MOST_CANDIDATES)
                .map(|each| each.square())
                .collect(),
            best: Case::new(&ranking, best),
            equals: equals.map(|each| each.square()).collect(),
            any_will_do: ranking.weaker(best).is_empty(),
        })
    }
}
