//! The daily puzzles of one week, and which of them a person has solved.

use serde::Serialize;

use crate::catalog::{puzzle_on, read_day};
use crate::{NotFound, Progress, puzzle::Id};
use time::Date;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PuzzleWeek"))]
pub struct Week {
    /// From Monday. A day that is still to come is never solved, even if its puzzle has been met by chance.
    pub solved: Vec<bool>,
    /// Today's place among those.
    pub today: usize,
    /// Today's puzzle.
    pub puzzle: Id,
    /// Whether that was solved at the first try, with no help.
    pub at_first_try: bool,
}

impl Progress {
    /// The week around a day such as `2027-01-05`.
    pub fn week(&self, day: &str) -> Result<Week, NotFound> {
        let date = read_day(day).ok_or(NotFound::BadDay)?;
        let today = date.weekday().number_days_from_monday();
        let is_solved = |place: u8| {
            let day = Date::from_julian_day(date.to_julian_day() + i32::from(place) - i32::from(today));
            place <= today && day.is_ok_and(|day| self.has_finished(puzzle_on(day)))
        };
        let puzzle = puzzle_on(date).id;
        let record = self.record(&puzzle.to_string());
        Ok(Week {
            solved: (0..7).map(is_solved).collect(),
            today: today.into(),
            puzzle,
            at_first_try: record.is_some_and(|record| record.finished && record.unaided == record.attempts),
        })
    }
}
