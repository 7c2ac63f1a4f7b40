//! What the coach says about one position.

use std::cmp::Ordering;

use serde::Serialize;

use super::choice::Choice;
use super::reason::reasons;
use super::{Nudge, Reason};
use crate::engine::Analysis;
use crate::rules::{Error, Position, Square, SquareSet};

/// A third candidate is named only if it is within this many discs of the best.
const THIRD_CANDIDATE_WITHIN: f32 = 6.0;

/// How the game ends for the mover when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Proof {
    Wins,
    Draws,
    Loses,
}

/// A move with the case for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Recommendation {
    /// The move.
    pub square: Square,
    /// One or two, the plainest first.
    pub reasons: Vec<Reason>,
    /// Set only if the search was exact.
    pub proof: Option<Proof>,
}

impl Recommendation {
    pub(super) fn new(choice: &Choice, rivals: &[&Choice], proven: bool) -> Self {
        let proof = choice.margin.partial_cmp(&0.0).filter(|_| proven).map(|sign| match sign {
            Ordering::Greater => Proof::Wins,
            Ordering::Equal => Proof::Draws,
            Ordering::Less => Proof::Loses,
        });
        Self { square: choice.square(), reasons: reasons(choice, rivals), proof }
    }
}

/// The three steps of advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
        let choices = Choice::all(position, analysis)?;
        let first = &choices[0];
        let best = Recommendation::new(first, &first.rivals(&choices), analysis.exact);
        let third = choices.get(2).filter(|third| first.margin - third.margin <= THIRD_CANDIDATE_WITHIN);
        let candidates = choices.iter().take(2).chain(third).map(Choice::square).collect();
        Ok(Self { nudge: Nudge::toward(best.square, &best.reasons[0]), candidates, best })
    }
}

/// The coach's view of two moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Comparison {
    /// `None` if there is little to choose between them.
    pub better: Option<Recommendation>,
}

impl Comparison {
    /// Reads an `analysis` of every move in `position`. An illegal move is refused as in play.
    pub fn new(position: &Position, analysis: &Analysis, moves: [Square; 2]) -> Result<Self, Error> {
        let choices = Choice::all(position, analysis)?;
        let (one, other) = (Choice::find(&choices, moves[0])?, Choice::find(&choices, moves[1])?);
        let (better, worse) = if one.margin >= other.margin { (one, other) } else { (other, one) };
        // "It loses by the least" holds only for the best of all the moves.
        let proven = analysis.exact && (better.margin >= 0.0 || better.margin == choices[0].margin);
        let is_clear = better.is_clearly_better_than(worse);
        Ok(Self { better: is_clear.then(|| Recommendation::new(better, &[worse], proven)) })
    }
}
