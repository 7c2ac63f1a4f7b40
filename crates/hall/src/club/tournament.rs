//! A tournament's schedule, points and tie-breaks.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{counts::SQUARES, history::half_points};
use reversi_rules::{ByPlayer, Player};
use reversi_saved::club_table::TableResult;

pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_IN_ROUND_ROBIN: usize = 16;
const MOST_SWISS_ROUNDS: u32 = 13;
/// Discs for each point of an opponent's.
const BRIGHTWELL: u32 = 6;
const HALF_THE_BOARD: u32 = SQUARES as u32 / 2;
const DISCS_FOR_A_BYE: u32 = 40;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum TournamentKind {
    RoundRobin,
    Swiss,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum TieBreak {
    Discs,
    Brightwell,
}

pub fn round_robin_rounds(entrants: usize) -> u32 {
    entrants.next_multiple_of(2).saturating_sub(1) as u32
}

/// Any more rounds would need a rematch.
pub fn swiss_rounds(entrants: usize) -> RangeInclusive<u32> {
    1..=round_robin_rounds(entrants).min(MOST_SWISS_ROUNDS)
}

/// A round of the Berger tables, counting rounds from 1 and entrants from 0. In an odd field, the one who is paired
/// with the number after the last sits out.
pub fn round_robin(entrants: usize, round: u32) -> Vec<ByPlayer<usize>> {
    let last = round_robin_rounds(entrants) as usize;
    let tables = last.div_ceil(2);
    let turned =
        |number: usize| if number == last { last } else { (number + (round as usize - 1) * tables) % last };
    let mut pairs: Vec<_> =
        (0..tables).map(|table| ByPlayer { dark: turned(table), light: turned(last - table) }).collect();
    if let Some(first) = pairs.first_mut().filter(|_| round.is_multiple_of(2)) {
        first.swap();
    }
    pairs
}

/// What one person did in one round.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Outing {
    pub round: u32,
    /// Nobody, for a bye.
    pub opponent: Option<String>,
    /// `None` for a game with no winner so far.
    pub half_points: Option<u32>,
    discs: u32,
}

impl Outing {
    /// Empty squares go to the winner. A win without counts is the narrowest one.
    pub fn game(round: u32, opponent: &str, player: Player, result: Option<TableResult>) -> Self {
        let half_points = result.and_then(|result| half_points(result.outcome, player));
        let discs = match (half_points, result.and_then(|result| result.score)) {
            (None, _) => 0,
            (Some(0), Some(score)) => score[player].into(),
            (Some(2), Some(score)) => SQUARES.saturating_sub(score[player.other()]).into(),
            (Some(half_points), _) => HALF_THE_BOARD + half_points - 1,
        };
        Self { round, opponent: Some(opponent.into()), half_points, discs }
    }

    pub fn bye(round: u32, is_a_win: bool) -> Self {
        let wins = u32::from(is_a_win);
        Self { round, opponent: None, half_points: Some(2 * wins), discs: DISCS_FOR_A_BYE * wins }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct CrossRow {
    pub person: String,
    pub place: usize,
    pub half_points: u32,
    pub discs: u32,
    pub brightwell: u32,
    pub outings: Vec<Outing>,
}

/// Best first: by points, then by the tie-break, then by discs. Those still equal share a place.
pub fn cross_table(people: &BTreeMap<&str, Vec<Outing>>, tie_break: TieBreak) -> Vec<CrossRow> {
    let rounds = people.values().flatten().map(|outing| outing.round).max().unwrap_or_default();
    let total = |outings: &[Outing]| outings.iter().filter_map(|outing| outing.half_points).sum::<u32>();
    let row = |(person, outings): (&&str, &Vec<Outing>)| {
        let half_points = total(outings);
        let against_someone_who_stayed = |round: u32| {
            let outing =
                outings.iter().find(|outing| outing.round == round && outing.half_points.is_some())?;
            let theirs = people.get(outing.opponent.as_deref()?)?;
            theirs
                .iter()
                .any(|last| last.round == rounds)
                .then(|| outing.discs + BRIGHTWELL * total(theirs) / 2)
        };
        let otherwise = HALF_THE_BOARD + BRIGHTWELL * half_points / 2;
        CrossRow {
            person: person.to_string(),
            place: 0,
            half_points,
            discs: outings.iter().map(|outing| outing.discs).sum(),
            brightwell: (1..=rounds)
                .map(|round| against_someone_who_stayed(round).unwrap_or(otherwise))
                .sum(),
            outings: outings.clone(),
        }
    };
    let merit = |row: &CrossRow| {
        Reverse((
            row.half_points,
            if tie_break == TieBreak::Brightwell { row.brightwell } else { 0 },
            row.discs,
        ))
    };
    let mut rows: Vec<_> = people.iter().map(row).collect();
    rows.sort_by_key(merit);
    for place in 0..rows.len() {
        rows[place].place = rows.partition_point(|row| merit(row) < merit(&rows[place])) + 1;
    }
    rows
}
