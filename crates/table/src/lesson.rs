//! The lesson: real positions, each with one move to make.

use serde::{Deserialize, Serialize};

use super::notice::{Answer, Notice};
use reversi_rules::board_view::BoardView;
use reversi_rules::{Game, Square};

struct Step {
    /// The page looks up its words by this name.
    name: &'static str,
    /// The moves that lead to the position.
    moves: &'static str,
    /// The move that the learner makes, if any.
    answer: &'static str,
    /// Squares to point at once it is made.
    look_at: &'static str,
}

const fn step(name: &'static str, moves: &'static str, answer: &'static str, look_at: &'static str) -> Step {
    Step { name, moves, answer, look_at }
}

const TEMPTING: &str = "d3e3f2c2f4g3g5c3d2e2";

const STEPS: [Step; 11] = [
    step("rules", "", "", ""),
    step("first_move", "", "d3", ""),
    step("reply", "d3", "c3", ""),
    step("directions", "c4c3f5c5b5f4", "d3", ""),
    step("ripple", "e6f6d3c5", "g6", "e5"),
    step("pass", "d3c3b3b2f5a3a1", "c1", ""),
    step("ending", "f5f4c3e6f7g6g4e8g8g5", "h5", ""),
    step("corner", "d3c3e6f4b3b2", "a1", ""),
    step("edge", "e6f6c4e7e8d8", "c8", ""),
    step("biggest", TEMPTING, "b2", "a1"),
    step("quiet", TEMPTING, "d6", ""),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    step: usize,
    answered: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LessonView {
    name: &'static str,
    step: usize,
    steps: usize,
    /// Whether the learner has yet to make this step's move.
    waiting: bool,
}

impl Lesson {
    fn current(&self) -> &'static Step {
        &STEPS[self.step.min(STEPS.len() - 1)]
    }

    fn wanted(&self) -> Option<Square> {
        self.current().answer.parse().ok().filter(|_| !self.answered)
    }

    pub fn go_to(&mut self, step: usize) {
        *self = Self { step: step.min(STEPS.len() - 1), answered: false };
    }

    pub fn tap(&mut self, square: Square) -> Answer {
        let wanted = self.wanted().ok_or(Notice::LookOnly)?;
        self.shown().play(square)?;
        self.answered = square == wanted;
        if self.answered { Ok(()) } else { Err(Notice::LessonWants(wanted)) }
    }

    pub fn shown(&self) -> Game {
        let step = self.current();
        let mut game = Game::default();
        let legal = game.play_all(&[step.moves, if self.answered { step.answer } else { "" }].concat());
        debug_assert_eq!(legal, Ok(()), "lesson step {}", step.name);
        game
    }

    pub fn board(&self) -> BoardView {
        let game = self.shown();
        let mut view = BoardView::of(&game);
        view.show_legal = false;
        view.preview = self.wanted();
        if self.answered {
            view.show_last_lines(&game);
            view.marks = Square::list(self.current().look_at).flatten().collect();
        }
        view
    }

    pub fn view(&self) -> LessonView {
        LessonView {
            name: self.current().name,
            step: self.step,
            steps: STEPS.len(),
            waiting: self.wanted().is_some(),
        }
    }
}
