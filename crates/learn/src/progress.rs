//! What one person has tried, when their moments are due, and which puzzles suit them.

use serde::{Deserialize, Serialize};

use super::{Moment, Past, Puzzle, puzzles};
use reversi_facts::Idea;

const HOUR: u64 = 3_600_000;
/// Days until a moment comes back, after its first attempt, its second, and so on.
const INTERVALS: [u64; 5] = [1, 3, 7, 14, 30];
/// "Tomorrow" should not mean waiting for the same minute.
const EARLY_BY: u64 = 8 * HOUR;
/// A moment rests once it has been solved this often with no slip and no help.
const SOLVES_TO_LEARN: u32 = 2;
/// Steps from one grade to the next. An unaided solve is one step up, any other attempt two down.
const STEPS_IN_A_GRADE: u8 = 3;

/// How a person has fared with one puzzle, board or moment, or a part of that to be [added](Self::add) to the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ProgressRecord"))]
pub struct Record {
    pub item: String,
    pub attempts: u32,
    /// Attempts that ended with no slip and no help.
    pub unaided: u32,
    /// Whether it was ever played to the end.
    pub finished: bool,
    /// When it was last tried, in milliseconds since 1970.
    pub at: u64,
}

impl Record {
    pub fn add(&mut self, more: &Self) {
        self.attempts = self.attempts.saturating_add(more.attempts);
        self.unaided = self.unaided.saturating_add(more.unaided);
        self.finished |= more.finished;
        self.at = self.at.max(more.at);
    }
}

/// All that is known of one person.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LearnProgress"))]
pub struct Progress {
    pub records: Vec<Record>,
    #[cfg_attr(feature = "types", ts(type = "unknown[]"))]
    pub moments: Vec<Moment>,
    pub past: Past,
}

impl Progress {
    pub fn record(&self, item: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.item == item)
    }

    /// Adds to what is known of an item.
    pub fn add(&mut self, more: Record) {
        match self.records.iter_mut().find(|record| record.item == more.item) {
            Some(record) => record.add(&more),
            None => self.records.push(more),
        }
    }

    pub(crate) fn is_finished(&self, item: &str) -> bool {
        self.record(item).is_some_and(|record| record.finished)
    }

    pub fn has_finished(&self, puzzle: &Puzzle) -> bool {
        self.is_finished(&puzzle.id.to_string())
    }

    /// The moments to try now, the longest waiting first.
    pub fn moments_due(&self, now: u64) -> Vec<&Moment> {
        self.schedule().into_iter().filter(|&(due, _)| due <= now).map(|(_, moment)| moment).collect()
    }

    /// Each moment still to be learned, once, with when it is due.
    pub(crate) fn schedule(&self) -> Vec<(u64, &Moment)> {
        let (mut schedule, mut seen) = (Vec::new(), Vec::new());
        for moment in &self.moments {
            let Some(item) = moment.item().filter(|item| !seen.contains(item)) else { continue };
            match self.record(&item) {
                None => schedule.push((0, moment)),
                Some(record) if record.unaided >= SOLVES_TO_LEARN => {}
                Some(record) => {
                    let days = INTERVALS[(record.attempts as usize).clamp(1, INTERVALS.len()) - 1];
                    schedule.push((record.at.saturating_add(days * 24 * HOUR - EARLY_BY), moment));
                }
            }
            seen.push(item);
        }
        schedule.sort_by_key(|&(due, moment)| (due, moment.at));
        schedule
    }

    /// The grade at which this person solves about two puzzles in three.
    pub fn grade(&self) -> u8 {
        let tried = |puzzle: &Puzzle| Some((self.record(&puzzle.id.to_string())?, puzzle.grade));
        let mut history: Vec<_> = puzzles().iter().filter_map(tried).collect();
        history.sort_by_key(|(record, _)| record.at);
        let grade_at = |step: u8| 1 + step / STEPS_IN_A_GRADE;
        // Solving an easier puzzle, or missing a harder one, says nothing new.
        let climb = |step: u8, (record, grade): (&Record, u8)| match record.unaided > 0 {
            true if grade >= grade_at(step) => (step + 1).min(5 * STEPS_IN_A_GRADE - 1),
            false if grade <= grade_at(step) => step.saturating_sub(2),
            _ => step,
        };
        grade_at(history.into_iter().fold(0, climb))
    }

    /// A puzzle to suit this person: one they have not met, as near to their grade as there is.
    /// `chance` picks among equals, and `shown` is left out.
    pub fn another(&self, theme: Option<Idea>, shown: &str, chance: usize) -> &'static Puzzle {
        let grade = self.grade();
        let ranked: Vec<_> = (puzzles().iter())
            .filter(|puzzle| theme.is_none_or(|theme| puzzle.theme == theme))
            .map(|puzzle| {
                let id = puzzle.id.to_string();
                let attempts = self.record(&id).map_or(0, |record| record.attempts);
                ((id == shown, attempts, puzzle.grade.abs_diff(grade)), puzzle)
            })
            .collect();
        let first = ranked.iter().map(|&(rank, _)| rank).min();
        let equals: Vec<_> = ranked.iter().filter(|&&(rank, _)| Some(rank) == first).collect();
        equals[chance % equals.len()].1
    }
}
