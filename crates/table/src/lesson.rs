//! The lesson that needs no reading: a few nearly empty boards, each with something to find.

use serde::{Deserialize, Serialize};

use super::notice::{Answer, Notice};
use reversi_rules::board_view::BoardView;
use reversi_rules::{Board, Game, HouseRules, Player, Setup, Size, Square, SquareSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LessonStep"))]
enum Step {
    /// Any first move, and light's answer.
    #[default]
    Enclose,
    Slant,
    TwoLines,
    /// The hand first points at a line with nothing at its far end.
    OpenEnd,
    Pass,
    Count,
    /// D3 and C3, both played by the learner.
    FullBoard,
}

const STEPS: [Step; 7] =
    [Step::Enclose, Step::Slant, Step::TwoLines, Step::OpenEnd, Step::Pass, Step::Count, Step::FullBoard];

fn squares(names: &str) -> SquareSet {
    Square::list(names).flatten().collect()
}

impl Step {
    /// Every legal move from here shows the step's idea, so whichever the learner finds is right.
    fn start(self) -> Game {
        let (dark, light) = match self {
            Self::FullBoard => return Game::default(),
            Self::Enclose => ("d3c4", "c3d4"),
            Self::Slant => ("e5", "c3d3c4d4"),
            Self::TwoLines => ("c3d3c4d4f4c6", "f5d6e6"),
            Self::OpenEnd => ("c3d3c4d4e6", "c1d1c6d6"),
            Self::Pass => ("c3d3c4d4a1f6", "b1f5"),
            Self::Count => ("c3d3c4d4a6", "a1b1e1f1b6"),
        };
        let mut board = Board::new(Size::Small);
        board.put(Player::Dark, squares(dark));
        board.put(Player::Light, squares(light));
        Game::from_setup(Setup::new(board, Player::Dark), HouseRules::SMALL).unwrap_or_default()
    }

    fn moves(self) -> usize {
        1 + usize::from(matches!(self, Self::Enclose | Self::Pass | Self::FullBoard))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LessonStage"))]
enum Stage {
    Finding,
    /// Light is to answer. The page taps for it, once the learner's move has been seen.
    Answering,
    /// The discs are in two piles, dark's on the left, and the taller one is to be tapped.
    Comparing,
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    showing: Step,
    played: Vec<Square>,
    /// The taps that came to nothing since the last move.
    misses: u8,
    missed: Option<Square>,
    has_compared: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LessonView {
    name: Step,
    step: usize,
    steps: usize,
    stage: Stage,
    /// The square to tap next.
    next: Option<Square>,
    /// Whether the hand points there at once. If not, it waits until the learner seems stuck.
    points: bool,
    /// Squares to look at.
    boxes: SquareSet,
}

impl Lesson {
    pub fn go_to(&mut self, step: usize) {
        *self = Self { showing: STEPS[step.min(STEPS.len() - 1)], ..Self::default() };
    }

    pub fn tap(&mut self, square: Square) -> Answer {
        let outcome = self.try_square(square);
        (self.misses, self.missed) = match outcome {
            Ok(()) => (0, None),
            Err(_) => (self.misses.saturating_add(1), Some(square)),
        };
        outcome
    }

    fn try_square(&mut self, square: Square) -> Answer {
        let mut game = self.shown();
        let next = self.next(&game).ok_or(Notice::LookOnly)?;
        match self.stage(&game) {
            Stage::Answering if square != next => return Err(Notice::ComputerToMove),
            Stage::Comparing if square.column() >= Size::Small.side() / 2 => return Err(Notice::ShorterPile),
            Stage::Comparing => self.has_compared = true,
            _ => {
                game.play(square)?;
                if self.showing == Step::FullBoard && square != next {
                    return Err(Notice::LessonWants(next));
                }
                self.played.push(square);
            }
        }
        Ok(())
    }

    pub fn shown(&self) -> Game {
        let mut game = self.showing.start();
        for &square in &self.played {
            _ = game.play(square);
        }
        game
    }

    fn stage(&self, game: &Game) -> Stage {
        match (self.showing, game.turn()) {
            (Step::Count, None) if !self.has_compared => Stage::Comparing,
            (step, _) if game.moves().len() >= step.moves() => Stage::Done,
            (Step::Enclose, Some(Player::Light)) => Stage::Answering,
            _ => Stage::Finding,
        }
    }

    fn is_luring(&self) -> bool {
        self.showing == Step::OpenEnd && self.played.is_empty() && self.misses == 0
    }

    fn next(&self, game: &Game) -> Option<Square> {
        match (self.stage(game), self.showing) {
            (Stage::Done, _) => None,
            (Stage::Comparing, _) => squares("b4").first(),
            // The last of them lies in another direction than the hand's first move.
            (Stage::Answering, _) => game.legal_moves().iter().last(),
            (_, Step::FullBoard) => squares(if self.played.is_empty() { "d3" } else { "c3" }).first(),
            _ if self.is_luring() => squares("b1").first(),
            _ => game.legal_moves().first(),
        }
    }

    pub fn board(&self) -> BoardView {
        let game = self.shown();
        let stage = self.stage(&game);
        let mut view = BoardView::of(&game);
        // On so empty a board a move often ends the game, which is for one step alone to show.
        if game.turn().is_none() && self.showing != Step::Count {
            view.hold_back(SquareSet::EMPTY);
            view.turn = None;
        }
        view.show_legal = stage == Stage::Finding && self.showing == Step::Pass && !self.played.is_empty();
        let in_vain = game.board().empty() & !game.legal_moves();
        view.marks = self
            .missed
            .filter(|&square| stage == Stage::Finding && in_vain.contains(square))
            .into_iter()
            .collect();
        view
    }

    pub fn view(&self) -> LessonView {
        let game = self.shown();
        let stage = self.stage(&game);
        let needs_a_hand = match self.showing {
            Step::Enclose | Step::FullBoard => true,
            Step::OpenEnd => self.misses != 1,
            _ => self.misses > 0,
        };
        LessonView {
            name: self.showing,
            step: self.showing as usize,
            steps: STEPS.len(),
            stage,
            next: self.next(&game),
            points: needs_a_hand && matches!(stage, Stage::Finding | Stage::Comparing),
            boxes: match (self.showing, self.played.len()) {
                (Step::OpenEnd, 0) if self.missed == squares("b1").first() => squares("e1"),
                (Step::Pass, 1) => game.board().discs(Player::Light),
                _ => SquareSet::EMPTY,
            },
        }
    }
}
