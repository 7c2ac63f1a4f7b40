//! The disc counts of a paper game.

use std::cmp::Ordering;

use serde::Serialize;

use reversi_rules::{ByPlayer, Outcome, caseless::caseless};
use reversi_saved::club_table::TableResult;

pub const SQUARES: u8 = 64;
const CENTER: u32 = 4;

#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadCount {
    #[error("A count is a whole number from 0 to 64.")]
    NotACount,
    #[error("The counts add up to {total}, and the board has 64 squares.")]
    TooMany { total: u32 },
    #[error("The counts add up to {total}, and a game starts with 4 discs.")]
    TooFew { total: u32 },
    #[error("A count of {} to {} does not fit that winner.", score.dark, score.light)]
    OtherWinner { score: ByPlayer<u8> },
}

pub fn outcome_of(score: ByPlayer<u8>) -> Outcome {
    match score.dark.cmp(&score.light) {
        Ordering::Greater => Outcome::Dark,
        Ordering::Less => Outcome::Light,
        Ordering::Equal => Outcome::Draw,
    }
}

pub fn check(outcome: Outcome, score: ByPlayer<u8>) -> Result<(), BadCount> {
    match u32::from(score.dark) + u32::from(score.light) {
        total if total > SQUARES.into() => Err(BadCount::TooMany { total }),
        total if total < CENTER => Err(BadCount::TooFew { total }),
        _ if outcome != Outcome::Unfinished && outcome != outcome_of(score) => {
            Err(BadCount::OtherWinner { score })
        }
        _ => Ok(()),
    }
}

fn read_count(typed: &str) -> Result<Option<u8>, BadCount> {
    // This also narrows a Japanese keyboard's digits.
    match caseless(typed).trim() {
        "" => Ok(None),
        digits => digits.parse().ok().filter(|&count| count <= SQUARES).map(Some).ok_or(BadCount::NotACount),
    }
}

/// One count alone stands for a full board. Without an outcome, the counts decide.
pub fn read_result(outcome: Option<Outcome>, typed: &ByPlayer<String>) -> Result<TableResult, BadCount> {
    let score = match (read_count(&typed.dark)?, read_count(&typed.light)?) {
        (Some(dark), Some(light)) => Some(ByPlayer { dark, light }),
        _ if outcome == Some(Outcome::Unfinished) => None,
        (Some(dark), None) => Some(ByPlayer { dark, light: SQUARES - dark }),
        (None, Some(light)) => Some(ByPlayer { dark: SQUARES - light, light }),
        (None, None) => None,
    };
    let outcome = outcome.or(score.map(outcome_of)).ok_or(BadCount::NotACount)?;
    score.map_or(Ok(()), |score| check(outcome, score))?;
    Ok(TableResult { outcome, score })
}
