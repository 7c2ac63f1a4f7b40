//! One person at the Learn screens: their progress, and the board that they are working on.

use serde::{Deserialize, Serialize};

use super::trainer::{Trainer, TrainerView};
use super::{NotFound, Progress, Puzzle, Record, course::Chapter, find, task::Task};
use reversi_facts::Idea;
use reversi_rules::Square;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LearnRequest"))]
pub enum Request {
    /// A puzzle by its id or its day.
    Puzzle(String),
    /// A puzzle to suit this person. `chance` is any number.
    Another {
        theme: Option<Idea>,
        chance: u32,
    },
    /// A board of a chapter, counted from 0. Without one, where the person left off.
    Chapter {
        chapter: Chapter,
        board: Option<usize>,
    },
    /// The next moment that is due from the person's own games.
    Moment,
    Tap(Square),
    Retry,
    Help,
}

/// Where the board comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ExerciseSource"))]
pub enum Source {
    Puzzle { grade: u8 },
    Chapter { chapter: Chapter, board: usize, boards: usize, is_test: bool },
    Moment { others_due: usize },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Exercise {
    pub source: Source,
    #[serde(flatten)]
    pub view: TrainerView,
    /// What the request added to the person's progress, to be added to what is stored.
    pub gain: Option<Record>,
}

#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub progress: Progress,
    open: Option<(Source, Trainer)>,
}

impl Learner {
    pub fn new(progress: Progress) -> Self {
        Self { progress, open: None }
    }

    /// Carries out a request at the time `now`. A refusal leaves the open board as it was.
    pub fn send(&mut self, request: Request, now: u64) -> Result<Exercise, NotFound> {
        if let Some((source, task)) = self.task_for(&request, now)? {
            self.open = Some((source, Trainer::new(task)));
        }
        let (source, trainer) = self.open.as_mut().ok_or(NotFound::NothingOpen)?;
        let before = trainer.record(now);
        match request {
            Request::Tap(square) => trainer.tap(square),
            Request::Retry => trainer.retry(),
            Request::Help => trainer.ask_for_help(),
            _ => {}
        }
        let changed = trainer.record(now).filter(|record| Some(record) != before.as_ref());
        let gain = changed.map(|record| Record { attempts: u32::from(before.is_none()), ..record });
        if let Some(gain) = &gain {
            self.progress.add(gain.clone());
        }
        Ok(Exercise { source: *source, view: trainer.view(), gain })
    }

    fn task_for(&self, request: &Request, now: u64) -> Result<Option<(Source, Task)>, NotFound> {
        let shown = self.open.as_ref().map_or("", |(_, trainer)| trainer.item());
        let of_puzzle = |puzzle: &Puzzle| (Source::Puzzle { grade: puzzle.grade }, Task::of_puzzle(puzzle));
        Ok(Some(match *request {
            Request::Puzzle(ref name) => of_puzzle(find(name)?),
            Request::Another { theme, chance } => {
                of_puzzle(self.progress.another(theme, shown, chance as usize))
            }
            Request::Chapter { chapter, board } => {
                let boards = chapter.boards();
                let board = board.unwrap_or_else(|| self.progress.chapter(chapter).resume_at);
                let task = Task::of_course(boards.get(board).ok_or(NotFound::UnknownId)?);
                (Source::Chapter { chapter, board, boards: boards.len(), is_test: chapter.is_test() }, task)
            }
            Request::Moment => {
                let due: Vec<_> =
                    self.progress.moments_due(now).into_iter().filter_map(Task::of_moment).collect();
                // A moment that was skipped is still due, and waits for the others.
                let next =
                    due.iter().position(|task| task.item == shown).map_or(0, |place| (place + 1) % due.len());
                let task = due.get(next).ok_or(NotFound::NothingDue)?.clone();
                (Source::Moment { others_due: due.len() - 1 }, task)
            }
            Request::Tap(_) | Request::Retry | Request::Help => return Ok(None),
        }))
    }
}
