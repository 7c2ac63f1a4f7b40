//! Finds the puzzles and the course's boards in games between the computer's human-like levels.

mod candidates;
mod course;
mod games;
mod grade;
mod proof;
mod selection;
mod syllabus;

use std::fmt::Display;

use reversi_learn::catalog::{GRADES_OF_A_WEEK, WEEKS};

/// What to make. The same recipe gives the same files with any number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub seed: u64,
    /// How many games to search for puzzles, and half as many as the course is found in.
    pub games: u32,
    /// The length of the calendar, at seven puzzles a week.
    pub weeks: usize,
}

impl Default for Recipe {
    /// The recipe of the built-in files.
    fn default() -> Self {
        Self { seed: 1, games: 10_000, weeks: WEEKS }
    }
}

/// The games held too few boards of some kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games hold too few {0}: play more of them")]
pub struct Shortage(String);

impl Recipe {
    pub fn puzzle_count(&self) -> usize {
        self.weeks * GRADES_OF_A_WEEK.len()
    }

    pub fn course_games(&self) -> u32 {
        self.games.saturating_mul(2)
    }

    /// The file of puzzles, Monday first. It reports each game played, then each puzzle chosen.
    pub fn puzzles(self, played: impl Fn() + Sync, chosen: impl Fn()) -> Result<String, Shortage> {
        let games = games::play_each(self.seed, 0..self.games, played, candidates::in_game);
        selection::calendar(&games, self, chosen).map(lines)
    }

    /// The file of every chapter's boards, in order. It reports each game played.
    pub fn course(self, played: impl Fn() + Sync) -> Result<String, Shortage> {
        let numbers = u32::MAX - self.course_games()..u32::MAX;
        course::choose(&games::play_each(self.seed, numbers, played, |_, positions| positions)).map(lines)
    }
}

fn lines(boards: Vec<impl Display>) -> String {
    boards.iter().map(|board| format!("{board}\n")).collect()
}
