//! A tournament's schedule, points and tie-breaks.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use reversi_rules::{ByPlayer, Player, Size};

use super::{counts::TableResult, history::half_points};

pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_IN_ROUND_ROBIN: usize = 16;
const MOST_SWISS_ROUNDS: u32 = 13;
/// Discs for each point of an opponent's.
const BRIGHTWELL: u32 = 6;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum TournamentKind {
    RoundRobin,
    #[default]
    Swiss,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum TieBreak {
    #[default]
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
    pub is_forfeit: bool,
    discs: u32,
    #[serde(skip)]
    squares: u32,
}

impl Outing {
    /// Empty squares go to the winner. A win without counts is the narrowest one.
    pub fn game(round: u32, opponent: &str, player: Player, result: Option<TableResult>, size: Size) -> Self {
        let squares = u32::from(size.area());
        let half_points = result.and_then(|result| half_points(result.outcome, player));
        let discs = match (half_points, result.and_then(|result| result.score)) {
            (None, _) => 0,
            (Some(0), Some(score)) => score[player].into(),
            (Some(2), Some(score)) => squares.saturating_sub(score[player.other()].into()),
            (Some(half_points), _) => squares / 2 + half_points - 1,
        };
        Self { round, opponent: Some(opponent.into()), half_points, is_forfeit: false, discs, squares }
    }

    /// A bye, or with an opponent a forfeit. A win is worth 40 discs on the full board.
    pub fn unplayed(round: u32, opponent: Option<&str>, is_a_win: bool, size: Size) -> Self {
        let (wins, squares) = (u32::from(is_a_win), u32::from(size.area()));
        let (is_forfeit, opponent) = (opponent.is_some(), opponent.map(String::from));
        Self {
            round,
            opponent,
            half_points: Some(2 * wins),
            is_forfeit,
            discs: wins * squares * 5 / 8,
            squares,
        }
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
    let half_the_board = people.values().flatten().map(|outing| outing.squares / 2).max().unwrap_or_default();
    let total = |outings: &[Outing]| outings.iter().filter_map(|outing| outing.half_points).sum::<u32>();
    let row = |(person, outings): (&&str, &Vec<Outing>)| {
        let half_points = total(outings);
        let against_someone_who_stayed = |round: u32| {
            let was_played = |outing: &&Outing| outing.half_points.is_some() && !outing.is_forfeit;
            let outing = outings.iter().filter(was_played).find(|outing| outing.round == round)?;
            let theirs = people.get(outing.opponent.as_deref()?)?;
            theirs
                .iter()
                .any(|last| last.round == rounds && !(last.is_forfeit && last.half_points == Some(0)))
                .then(|| outing.discs + BRIGHTWELL * total(theirs) / 2)
        };
        let otherwise = half_the_board + BRIGHTWELL * half_points / 2;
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
