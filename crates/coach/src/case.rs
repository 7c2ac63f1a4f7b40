//! The case for one move.

use std::{cmp::Ordering, mem::discriminant};

use reversi_facts::{Choice, Exception, Idea, Maxim, Merit, merits, merits_over};
use reversi_rules::{Move, Square};
use serde::Serialize;

use super::appraisal::{Ranking, Valued};

/// More moves than this are hard to follow in a sentence.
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
    /// Whether the reason holds for at most half of the legal moves. If not, it only says what is wrong with `rival`.
    pub singles_out: bool,
    /// Why the reason matters. A review gives each maxim once.
    pub maxim: Option<Maxim>,
    /// The rule of thumb that the move is right to break.
    pub exception: Option<Exception>,
    /// The weaker move to play out beside it.
    pub foil: Option<Square>,
    /// What there is to learn from it.
    pub idea: Option<Idea>,
    /// The next few moves that are expected, starting with this one.
    pub line: Vec<Move>,
    /// Set only if the search was exact.
    pub proof: Option<Proof>,
}

/// The facts that favor `choice` over `rival` and are worth saying, the most telling first.
pub(super) fn reasons(choice: &Choice, rival: &Choice) -> impl Iterator<Item = Merit> {
    // In the last fifth of a game it is time to count, and which discs lie outside teaches nothing.
    let is_late = 5 * u16::from(choice.before.board().empty().len()) <= choice.before.size().area().into();
    let is_apt = move |merit: &Merit| !is_late || merit.idea() != Idea::QuietMoves;
    merits(choice, rival)
        .into_iter()
        .filter(is_apt)
        .filter(|merit| merit.matters() && !merit.is_belied_by(choice))
}

impl Case {
    /// What sets `choice` apart: from the moves that tempt, or failing that from any weaker one.
    pub(super) fn new(ranking: &Ranking, choice: &Valued) -> Self {
        let (all, weaker, tempting) = (ranking.choices(), ranking.weaker(choice), ranking.tempting(choice));
        let exception = ranking.exception(choice);
        // An exception has to be made out against the moves that keep the rule.
        let keeps_rule = |other: &&Choice| exception.is_none_or(|rule| rule.is_kept_by(other, choice));
        let telling = |rivals: &[&Choice]| {
            let rivals: Vec<_> = rivals.iter().copied().filter(keeps_rule).collect();
            let against = |&rival| reasons(choice, rival).map(move |merit| (rival, merit));
            let found: Vec<(&Choice, _)> = rivals.iter().flat_map(against).collect();
            // The kinds come in the order of how telling they are, whichever rival each holds against.
            merits_over(choice, &rivals).find_map(|(_, kind)| {
                let mut of_kind =
                    found.iter().filter(|(_, merit)| discriminant(merit) == discriminant(&kind));
                let (rival, merit) = of_kind.find(|(rival, merit)| merit.singles_out(rival, &all))?;
                Some((rival.square(), merit.clone()))
            })
        };
        let (rival, reason) = telling(&tempting).or_else(|| telling(&weaker)).unzip();
        let others = if exception.is_some() { weaker } else { tempting.into_iter().rev().collect() };
        let foil = rival.or(others.into_iter().find(keeps_rule).map(Choice::square));
        Self { singles_out: reason.is_some(), rival, foil, ..Self::resting_on(ranking, choice, reason) }
    }

    /// What makes `choice` better than one `rival`. A reason of the `favored` idea comes first.
    pub(super) fn against(ranking: &Ranking, choice: &Valued, rival: &Choice, favored: Option<Idea>) -> Self {
        let reason = reasons(choice, rival).min_by_key(|merit| Some(merit.idea()) != favored);
        Self {
            rival: reason.is_some().then(|| rival.square()),
            singles_out: reason.as_ref().is_some_and(|merit| merit.singles_out(rival, &ranking.choices())),
            foil: Some(rival.square()),
            ..Self::resting_on(ranking, choice, reason)
        }
    }

    fn resting_on(ranking: &Ranking, choice: &Valued, reason: Option<Merit>) -> Self {
        // "It loses by the least" holds only for the best of all the moves.
        let proven = ranking.exact && (choice.margin >= 0.0 || choice.margin == ranking.best().margin);
        let exception = ranking.exception(choice);
        Self {
            square: choice.square(),
            idea: reason.as_ref().map(Merit::idea).or(ranking.exact.then_some(Idea::Counting)),
            maxim: reason.as_ref().and_then(Merit::maxim).filter(|_| exception.is_none()),
            exception,
            reason,
            rival: None,
            singles_out: false,
            foil: None,
            line: choice.line.iter().take(SHOWN_MOVES).copied().collect(),
            proof: proven.then(|| Proof::of(choice.margin)),
        }
    }
}
