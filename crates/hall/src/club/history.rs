//! What has been played so far, and the checks on a program's account of it.

use std::collections::BTreeSet;

use serde::Deserialize;
use time::{Date, Month};

use super::{MOST_PEOPLE, counts};
use reversi_rules::{ByPlayer, HeadStart, Outcome, Player, Size};

const MOST_RESULTS: usize = 200_000;

/// Two people at one board. While it has no result, it is unfinished.
#[derive(Clone, Deserialize)]
#[serde(expecting = "a result: { day, dark, light, winner }")]
pub struct Meeting {
    pub day: String,
    pub dark: String,
    pub light: String,
    pub winner: Outcome,
    pub score: Option<ByPlayer<u8>>,
    #[serde(skip)]
    pub head_start: Option<HeadStart>,
}

impl Meeting {
    pub fn person(&self, player: Player) -> &str {
        if player == Player::Dark { &self.dark } else { &self.light }
    }
}

/// 2 for a win and 1 for a draw. `None` for an unfinished game.
pub fn half_points(outcome: Outcome, player: Player) -> Option<u32> {
    match (outcome, player) {
        (Outcome::Unfinished, _) => None,
        (Outcome::Draw, _) => Some(1),
        (Outcome::Dark, Player::Dark) | (Outcome::Light, Player::Light) => Some(2),
        _ => Some(0),
    }
}

#[derive(Clone, Deserialize)]
#[serde(expecting = "a bye: { day, person }")]
pub struct Bye {
    pub day: String,
    pub person: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct History {
    pub results: Vec<Meeting>,
    pub byes: Vec<Bye>,
}

/// What `pair_round` is asked.
#[derive(Deserialize)]
pub struct Question {
    pub present: Vec<String>,
    pub day: String,
    #[serde(default)]
    pub results: Vec<Meeting>,
    #[serde(default)]
    pub byes: Vec<Bye>,
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.chars().take(40).collect::<String>())
}

fn read_day(day: &str) -> Option<Date> {
    let month = Month::try_from(day.get(5..7)?.parse::<u8>().ok()?).ok()?;
    let date = Date::from_calendar_date(day.get(..4)?.parse().ok()?, month, day.get(8..)?.parse().ok()?);
    date.ok().filter(|date| date.to_string() == day)
}

pub fn check_day(day: &str) -> Result<(), String> {
    read_day(day).map(drop).ok_or_else(|| format!("{} is not a day such as \"2027-01-05\".", quoted(day)))
}

pub fn check_present(present: &[String]) -> Result<(), String> {
    if present.len() > MOST_PEOPLE {
        return Err(format!(
            "A round seats at most {MOST_PEOPLE} people, and {} are present.",
            present.len()
        ));
    }
    let mut seen = BTreeSet::new();
    match present.iter().find(|&person| !seen.insert(person)) {
        Some(twice) => Err(format!("{} is among those present twice.", quoted(twice))),
        None => Ok(()),
    }
}

impl History {
    pub fn check(&self) -> Result<(), String> {
        if self.results.len().max(self.byes.len()) > MOST_RESULTS {
            return Err(format!("A season has at most {MOST_RESULTS} results, and as many byes."));
        }
        for (place, result) in self.results.iter().enumerate() {
            check_result(result).map_err(|why| format!("Result {}: {why}", place + 1))?;
        }
        for (place, bye) in self.byes.iter().enumerate() {
            check_day(&bye.day).map_err(|why| format!("Bye {}: {why}", place + 1))?;
        }
        Ok(())
    }
}

fn check_result(result: &Meeting) -> Result<(), String> {
    check_day(&result.day)?;
    if result.dark == result.light {
        return Err(format!("{} cannot play both colors.", quoted(&result.dark)));
    }
    let check = |score| counts::check(result.winner, score, Size::Full).map_err(|why| why.to_string());
    result.score.map_or(Ok(()), check)
}
