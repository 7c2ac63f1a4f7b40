//! A game's result, and the disc counts that are typed for one on paper.

use std::cmp::Ordering;

use reversi_rules::{ByPlayer, Outcome, Player, Size, caseless::caseless};
use serde::{Deserialize, Serialize};

const CENTER: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TableResult {
    pub outcome: Outcome,
    pub score: Option<ByPlayer<u8>>,
}

/// A result as it was entered. A count that was not typed is worked out each time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entered {
    pub outcome: Outcome,
    pub typed: ByPlayer<Option<u8>>,
}

#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadCount {
    #[error("A count is a whole number from 0 to {squares}.")]
    NotACount { squares: u8 },
    #[error("The counts add up to {total}, and the board has {squares} squares.")]
    TooMany { total: u32, squares: u8 },
    #[error("The counts add up to {total}, and a game starts with 4 discs.")]
    TooFew { total: u32 },
    #[error("A count of {dark} to {light} does not fit that winner.")]
    OtherWinner { dark: u8, light: u8 },
}

/// The same for each person, if `swap` has them play the other color.
pub fn swapped_if<T>(swap: bool, mut both: ByPlayer<T>) -> ByPlayer<T> {
    if swap {
        both.swap();
    }
    both
}

fn outcome_swapped_if(swap: bool, outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Dark if swap => Outcome::Light,
        Outcome::Light if swap => Outcome::Dark,
        outcome => outcome,
    }
}

fn outcome_of(score: ByPlayer<u8>) -> Outcome {
    match score.dark.cmp(&score.light) {
        Ordering::Greater => Outcome::Dark,
        Ordering::Less => Outcome::Light,
        Ordering::Equal => Outcome::Draw,
    }
}

pub fn check(outcome: Outcome, score: ByPlayer<u8>, size: Size) -> Result<(), BadCount> {
    let (ByPlayer { dark, light }, squares) = (score, size.area());
    match u32::from(dark) + u32::from(light) {
        total if total > squares.into() => Err(BadCount::TooMany { total, squares }),
        total if total < CENTER => Err(BadCount::TooFew { total }),
        _ if outcome != Outcome::Unfinished && outcome != outcome_of(score) => {
            Err(BadCount::OtherWinner { dark, light })
        }
        _ => Ok(()),
    }
}

/// One count alone stands for a full board.
fn score_of(typed: ByPlayer<Option<u8>>, size: Size) -> Option<ByPlayer<u8>> {
    let rest = |other: Option<u8>| Some(size.area().saturating_sub(other?));
    Some(ByPlayer { dark: typed.dark.or(rest(typed.light))?, light: typed.light.or(rest(typed.dark))? })
}

impl TableResult {
    pub fn swapped_if(self, swap: bool) -> Self {
        Self {
            outcome: outcome_swapped_if(swap, self.outcome),
            score: self.score.map(|it| swapped_if(swap, it)),
        }
    }
}

impl Entered {
    /// Without an outcome, the counts decide.
    pub fn read(outcome: Option<Outcome>, texts: &ByPlayer<String>, size: Size) -> Result<Self, BadCount> {
        let not_a_count = || BadCount::NotACount { squares: size.area() };
        // This also narrows a Japanese keyboard's digits.
        let count = |text: &str| match caseless(text).trim() {
            "" => Ok(None),
            digits => {
                digits.parse().ok().filter(|&count| count <= size.area()).map(Some).ok_or_else(not_a_count)
            }
        };
        let typed = ByPlayer { dark: count(&texts.dark)?, light: count(&texts.light)? };
        let outcome = outcome.or(score_of(typed, size).map(outcome_of)).ok_or_else(not_a_count)?;
        let entered = Self { outcome, typed };
        entered.result(size).score.map_or(Ok(()), |score| check(outcome, score, size)).map(|()| entered)
    }

    /// On a full board the winner's count is enough, and then correcting it works the other out again.
    pub fn of(TableResult { outcome, score }: TableResult, size: Size) -> Self {
        let mut typed = ByPlayer::from_fn(|player| score.map(|score| score[player]));
        let is_full = score.is_some_and(|it| it.dark.checked_add(it.light) == Some(size.area()));
        if is_full && outcome != Outcome::Unfinished {
            typed[if outcome == Outcome::Light { Player::Dark } else { Player::Light }] = None;
        }
        Self { outcome, typed }
    }

    pub fn result(self, size: Size) -> TableResult {
        let is_known = self.outcome != Outcome::Unfinished || self.typed.dark.and(self.typed.light).is_some();
        TableResult { outcome: self.outcome, score: score_of(self.typed, size).filter(|_| is_known) }
    }

    pub fn swapped_if(self, swap: bool) -> Self {
        Self { outcome: outcome_swapped_if(swap, self.outcome), typed: swapped_if(swap, self.typed) }
    }
}
