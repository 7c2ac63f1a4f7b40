//! A board to solve, wherever it came from.

use reversi_facts::Idea;
use reversi_rules::{Game, Square, SquareSet};

use crate::{Goal, Moment, Puzzle, course::CourseBoard, ideas::picks};

#[derive(Clone, Debug)]
pub struct Task {
    /// Its name in a person's progress.
    pub item: String,
    pub start: Game,
    pub goal: Goal,
    pub theme: Option<Idea>,
    pub solution: Vec<Square>,
    /// Every first move that is accepted.
    pub sound: SquareSet,
    /// In a person's own game, the move that they made.
    pub played_then: Option<Square>,
    pub in_course: Option<&'static CourseBoard>,
}

impl Task {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self {
            item: puzzle.id.to_string(),
            start: puzzle.game(),
            goal: puzzle.goal,
            theme: Some(puzzle.theme),
            solution: puzzle.solution.clone(),
            sound: puzzle.solution[0].into(),
            played_then: None,
            in_course: None,
        }
    }

    pub fn of_course(board: &'static CourseBoard) -> Self {
        Self { sound: board.sound, in_course: Some(board), ..Self::of_puzzle(&board.puzzle) }
    }

    pub fn of_moment(moment: &Moment) -> Option<Self> {
        let (start, played) = moment.rewound()?;
        // The coach's idea is about the slip. It makes a hint only if it also points to the answer.
        let theme = moment.idea.filter(|&idea| picks(idea, &start.position()).contains(moment.best));
        Some(Self {
            item: moment.item()?,
            start,
            goal: Goal::Best,
            theme,
            solution: vec![moment.best],
            sound: moment.good | moment.best.into(),
            played_then: Some(played),
            in_course: None,
        })
    }

    /// The wrong first move that a learner is likeliest to have weighed.
    pub fn tempting(&self) -> Option<Square> {
        let flips =
            |&square: &Square| self.start.turn().map(|mover| self.start.board().flips(mover, square).len());
        let greediest = || (self.start.legal_moves() & !self.sound).iter().max_by_key(flips);
        self.played_then.or(self.in_course.map(CourseBoard::tempting)).or_else(greediest)
    }
}
