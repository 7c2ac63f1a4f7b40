//! How far a person has come, and the one thing to do next.

use reversi_facts::{Count, Idea};
use reversi_rules::{Board, Level};
use serde::{Deserialize, Serialize};

use crate::{Progress, course::Chapter, puzzles};

/// The item under which the page records the lesson on the rules.
const RULES_LESSON: &str = "rules";

/// What a person's games say about them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LearnerPast"))]
pub struct Past {
    pub has_played: bool,
    /// From the latest review that named one.
    pub habit: Option<Habit>,
    /// What their moves gave away in each recent game that was talked over, the earliest first.
    pub discs_lost: Vec<u16>,
    pub beaten: Vec<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LearnerHabit"))]
pub struct Habit {
    pub idea: Idea,
    /// How often it showed in that game.
    pub count: Option<Count>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ChapterProgress {
    pub chapter: Chapter,
    pub is_test: bool,
    /// The theme of its puzzles.
    pub idea: Option<Idea>,
    pub boards: usize,
    pub done: usize,
    /// The board to open: the first unfinished one, or else the first.
    pub resume_at: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "NextStep"))]
pub enum Next {
    Rules,
    /// With the habit that it is on, if that is why it is next.
    Chapter {
        chapter: Chapter,
        habit: Option<Habit>,
        picture: Board,
    },
    Moments {
        picture: Board,
    },
    Opponent {
        level: Level,
    },
    Puzzles,
}

/// What Learn and a person's page show.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LearnOverview"))]
pub struct Overview {
    pub next: Next,
    pub knows_the_rules: bool,
    pub chapters: Vec<ChapterProgress>,
    pub puzzles_solved: usize,
    pub moments_due: usize,
    pub past: Past,
}

impl ChapterProgress {
    fn is_done(&self) -> bool {
        self.done == self.boards
    }
}

impl Progress {
    pub fn overview(&self, now: u64) -> Overview {
        Overview {
            next: self.next(now),
            knows_the_rules: self.is_finished(RULES_LESSON),
            chapters: Chapter::ALL.map(|chapter| self.chapter(chapter)).into(),
            puzzles_solved: puzzles().iter().filter(|puzzle| self.has_finished(puzzle)).count(),
            moments_due: self.moments_due(now).len(),
            past: self.past.clone(),
        }
    }

    pub fn chapter(&self, chapter: Chapter) -> ChapterProgress {
        let was_done = |place| chapter.former_board(place).is_some_and(|id| self.is_finished(id));
        let boards = chapter.boards().into_iter().enumerate();
        let finished: Vec<_> =
            boards.map(|(place, board)| self.has_finished(&board.puzzle) || was_done(place)).collect();
        ChapterProgress {
            chapter,
            is_test: chapter.is_test(),
            idea: chapter.idea(),
            boards: finished.len(),
            done: finished.iter().filter(|&&done| done).count(),
            resume_at: finished.iter().position(|done| !done).unwrap_or(0),
        }
    }

    /// With nothing more pressing, chapters and opponents take turns.
    pub fn next(&self, now: u64) -> Next {
        let Past { has_played, habit, beaten, .. } = &self.past;
        let chapters = Chapter::ALL.map(|chapter| self.chapter(chapter));
        let open = || chapters.iter().filter(|each| !each.is_done());
        let under_way = open().find(|each| each.done > 0);
        if !(*has_played || self.is_finished(RULES_LESSON) || chapters.iter().any(|each| each.done > 0)) {
            return Next::Rules;
        }
        let offer = |chapter: Chapter, habit| {
            let picture = chapter.opening().unwrap_or(chapter.boards()[0]).puzzle.board;
            Next::Chapter { chapter, habit, picture }
        };
        if let Some(on_habit) = open().find(|each| habit.is_some_and(|habit| each.idea == Some(habit.idea))) {
            return offer(on_habit.chapter, *habit);
        }
        if let Some((game, _)) = self.moments_due(now).first().and_then(|moment| moment.rewound()) {
            return Next::Moments { picture: game.board() };
        }
        let opponent = beaten
            .iter()
            .max_by_key(|level| level.place())
            .map_or(Some(Level::ALL[0]), |level| level.stronger());
        let has_earned =
            |level: Level| under_way.is_none() && level.place() <= chapters.len() - open().count();
        match (opponent, under_way.or(open().next())) {
            (Some(level), _) if has_earned(level) => Next::Opponent { level },
            (_, Some(next)) => offer(next.chapter, None),
            _ => Next::Puzzles,
        }
    }
}
