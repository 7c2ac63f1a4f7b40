//! The puzzles, and which belongs to which day.

use std::sync::LazyLock;

use serde::Serialize;
use time::{Date, Month};

use super::Puzzle;

/// The first lines of the puzzle file are a calendar that repeats: this many weeks, Monday first.
/// Later puzzles go after them, so that no day's puzzle changes.
pub const WEEKS: usize = 156;
/// Each weekday's grade, from Monday.
pub const GRADES_OF_A_WEEK: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("data/puzzles.txt").lines();
    lines.map(|line| line.parse().expect("the generator wrote this line")).collect()
});

/// Why there is no board to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum NotFound {
    #[error("There is no puzzle with that id.")]
    UnknownId,
    #[error("That is not a day of the calendar. Write it as year-month-day, such as 2027-01-05.")]
    BadDay,
    #[error("No moment from this person’s games is due.")]
    NothingDue,
    #[error("No board is open.")]
    NothingOpen,
}

pub fn puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

/// The puzzle of a day such as `2027-01-05`.
pub fn puzzle_for(day: &str) -> Result<&'static Puzzle, NotFound> {
    read_day(day).map(puzzle_on).ok_or(NotFound::BadDay)
}

pub(crate) fn puzzle_on(day: Date) -> &'static Puzzle {
    // Julian day 0 was a Monday.
    &PUZZLES[day.to_julian_day() as usize % (WEEKS * GRADES_OF_A_WEEK.len())]
}

/// The puzzle that an id or a day names.
pub fn find(name: &str) -> Result<&'static Puzzle, NotFound> {
    let name = name.trim().to_ascii_lowercase();
    if name.starts_with(|first: char| first.is_ascii_digit()) && name.contains(['-', '/', '.']) {
        return puzzle_for(&name);
    }
    PUZZLES.iter().find(|puzzle| puzzle.id.to_string() == name).ok_or(NotFound::UnknownId)
}

pub(crate) fn read_day(text: &str) -> Option<Date> {
    let parts: Vec<_> = text.split('-').collect();
    let [year, month, day] = parts[..] else { return None };
    let is_plain = [year.len(), month.len(), day.len()] == [4, 2, 2] && !text.contains('+');
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().filter(|_| is_plain)
}
