use serde::Serialize;

use super::reason::reasons;
use super::{Nudge, Reason};
use crate::coach::appraisal::{Ranking, Valued};
use crate::coach::{Appraisal, Contrast, Hint, Proof};
use crate::engine::Analysis;
use crate::facts::Choice;
use crate::rules::{Error, Position, Square, SquareSet};

/// A move with the case for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[deprecated = "use `Case`"]
pub struct Recommendation {
    /// The move.
    pub square: Square,
    /// One or two, the plainest first.
    pub reasons: Vec<Reason>,
    /// Set only if the search was exact.
    pub proof: Option<Proof>,
}

impl Recommendation {
    pub(super) fn new(choice: &Valued, rivals: &[&Choice], proof: Option<Proof>) -> Self {
        Self { square: choice.square(), reasons: reasons(choice, rivals), proof }
    }
}

/// The three steps of advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[deprecated = "use `Hint`"]
pub struct Advice {
    /// Where to look.
    pub nudge: Nudge,
    /// The two or three best moves. As a set, they do not give away which is first.
    pub candidates: SquareSet,
    /// The best move.
    pub best: Recommendation,
}

impl Advice {
    /// Reads an `analysis` of every move in `position`.
    pub fn new(position: &Position, analysis: &Analysis) -> Result<Self, Error> {
        let appraisal = Appraisal::new(position, analysis);
        let (hint, ranking) = (Hint::new(position, &appraisal)?, Ranking::new(position, &appraisal)?);
        let best = Recommendation::new(ranking.best(), &ranking.tempting(ranking.best()), hint.best.proof);
        Ok(Self { nudge: Nudge::toward(best.square, &best.reasons[0]), candidates: hint.candidates, best })
    }
}

/// The coach's view of two moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[deprecated = "use `Contrast`"]
pub struct Comparison {
    /// `None` if there is little to choose between them.
    pub better: Option<Recommendation>,
}

impl Comparison {
    /// Reads an `analysis` of every move in `position`. An illegal move is refused as in play.
    pub fn new(position: &Position, analysis: &Analysis, moves: [Square; 2]) -> Result<Self, Error> {
        let appraisal = Appraisal::new(position, analysis);
        let Some(case) = Contrast::new(position, &appraisal, moves)?.better else {
            return Ok(Self { better: None });
        };
        let ranking = Ranking::new(position, &appraisal)?;
        let worse = ranking.find(moves[usize::from(moves[0] == case.square)])?;
        Ok(Self { better: Some(Recommendation::new(ranking.find(case.square)?, &[worse], case.proof)) })
    }
}
