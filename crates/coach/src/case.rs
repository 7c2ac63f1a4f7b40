//! The case for one move.

use std::cmp::Ordering;

use serde::Serialize;

use super::appraisal::{Ranking, Valued};
use reversi_facts::{Choice, Idea, Merit, merits_over};
use reversi_rules::{Move, Square};

/// More moves than this are hard to follow on one board.
const SHOWN_MOVES: usize = 4;

/// How the game ends for the mover when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Proof {
    Wins,
    Draws,
    Loses,
}

impl Proof {
    pub(super) fn of(margin: f32) -> Self {
        match margin.partial_cmp(&0.0) {
            Some(Ordering::Greater) => Self::Wins,
            Some(Ordering::Less) => Self::Loses,
            _ => Self::Draws,
        }
    }
}

/// A move with the one most telling thing to say for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Case {
    /// The move.
    pub square: Square,
    /// Why it is better than `rival`, if a plain fact says so.
    pub reason: Option<Merit>,
    /// The weaker move that the reason sets it against.
    pub rival: Option<Square>,
    /// What there is to learn from it.
    pub idea: Option<Idea>,
    /// The next few moves that are expected, starting with this one.
    pub line: Vec<Move>,
    /// Set only if the search was exact.
    pub proof: Option<Proof>,
}

impl Case {
    /// Sets `choice` against the moves that tempt, or failing that against any weaker one.
    pub(super) fn new(ranking: &Ranking, choice: &Valued) -> Self {
        let case = Self::against(ranking, choice, &ranking.tempting(choice));
        if case.reason.is_some() { case } else { Self::against(ranking, choice, &ranking.weaker(choice)) }
    }

    pub(super) fn against(ranking: &Ranking, choice: &Valued, rivals: &[&Choice]) -> Self {
        let (rival, reason) = merits_over(choice, rivals).next().unzip();
        // "It loses by the least" holds only for the best of all the moves.
        let proven = ranking.exact && (choice.margin >= 0.0 || choice.margin == ranking.best().margin);
        Self {
            square: choice.square(),
            idea: reason.as_ref().map(Merit::idea).or(ranking.exact.then_some(Idea::Counting)),
            reason,
            rival: rival.map(Choice::square),
            line: choice.line.iter().take(SHOWN_MOVES).copied().collect(),
            proof: proven.then(|| Proof::of(choice.margin)),
        }
    }
}
