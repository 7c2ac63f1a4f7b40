//! Two moves side by side.

use serde::Serialize;

use super::appraisal::{Ranking, Valued};
use super::{Appraisal, Case};
use reversi_facts::{Merit, merits};
use reversi_rules::{Error, Position, Square};

/// One of the two moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Contender {
    /// The move.
    pub square: Square,
    /// The final margin in whole discs for the player who makes it.
    pub score: i32,
    /// Every fact that favors it over the other, whichever the search prefers. The most telling is first.
    pub reasons: Vec<Merit>,
}

/// The coach's view of two moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Contrast {
    /// In the order that they were given.
    pub moves: [Contender; 2],
    /// `None` if they are about equal.
    pub better: Option<Case>,
}

impl Contrast {
    /// Reads the `appraisal` of `position`. An illegal move is refused as in play.
    pub fn new(position: &Position, appraisal: &Appraisal, moves: [Square; 2]) -> Result<Self, Error> {
        let ranking = Ranking::new(position, appraisal)?;
        let (one, other) = (ranking.find(moves[0])?, ranking.find(moves[1])?);
        let pairs: [(&Valued, &Valued); 2] = [(one, other), (other, one)];
        let better = pairs.into_iter().find(|(choice, rival)| choice.is_clearly_better_than(rival));
        Ok(Self {
            moves: pairs.map(|(choice, rival)| Contender {
                square: choice.square(),
                score: choice.margin.round() as i32,
                reasons: merits(choice, rival),
            }),
            better: better.map(|(choice, rival)| Case::against(&ranking, choice, rival, None)),
        })
    }
}
