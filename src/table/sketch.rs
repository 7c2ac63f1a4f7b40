//! A spare board for trying things while the live game waits.

use serde::{Deserialize, Serialize};

use super::notice::{Answer, Notice};
use crate::board_view::BoardView;
use crate::rules::{Board, Game, Move, Player, Setup, Square, SquareSet, words_for};

/// What a tap on the sketch does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Mark,
    Compare,
}
words_for!(Tool, BadFormat { Move => "move", Mark => "mark", Compare => "compare" });

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    game: Game,
    /// The sketch as it stood before each step.
    earlier: Vec<Game>,
    tool: Tool,
    marks: SquareSet,
    candidates: Vec<Square>,
}

/// One of two moves being compared, with what it opens for the other player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Candidate {
    played: Move,
    cells: Board,
    replies: SquareSet,
    corners: SquareSet,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SketchView {
    game: Game,
    tool: Tool,
    can_step_back: bool,
    comparison: Vec<Candidate>,
}

impl Sketch {
    pub fn new(mut game: Game) -> Self {
        game.resume();
        Self { game, earlier: Vec::new(), tool: Tool::Move, marks: SquareSet::EMPTY, candidates: Vec::new() }
    }

    pub fn tap(&mut self, square: Square) -> Answer {
        match self.tool {
            Tool::Mark => self.marks = self.marks ^ square.into(),
            Tool::Move => {
                let mut next = self.game.clone();
                next.play(square)?;
                self.step_to(next);
            }
            Tool::Compare => {
                self.game.position().after(square)?;
                match self.candidates[..] {
                    [first] if first == square => self.candidates.clear(),
                    [_] => self.candidates.push(square),
                    _ => self.candidates = vec![square],
                }
            }
        }
        Ok(())
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.candidates.clear();
    }

    /// Hands the move to the other side.
    pub fn switch_side(&mut self) -> Answer {
        let position = self.game.position();
        let can_move = |player: &Player| !position.moves_for(*player).is_empty();
        let mut others = Player::BOTH.into_iter().filter(|&player| Some(player) != position.turn());
        let turn = others.find(can_move).ok_or(Notice::SideHasNoMove)?;
        let setup = Setup { board: position.board(), turn, placed: position.placed() };
        let mut next = Game::from_setup(setup, position.rules())?;
        next.info = self.game.info.clone();
        self.step_to(next);
        Ok(())
    }

    pub fn step_back(&mut self) -> Answer {
        self.game = self.earlier.pop().ok_or(Notice::NothingToTakeBack)?;
        self.candidates.clear();
        Ok(())
    }

    fn step_to(&mut self, next: Game) {
        self.earlier.push(std::mem::replace(&mut self.game, next));
        self.candidates.clear();
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> BoardView {
        let mut view = BoardView::of(&self.game);
        view.marks = self.marks;
        view.candidates = self.candidates.clone();
        view
    }

    pub fn view(&self) -> SketchView {
        let candidate = |&square: &Square| {
            let mut after = self.game.position();
            let played = after.play(square).ok()?;
            let replies = after.moves_for(played.player.other());
            Some(Candidate { played, cells: after.board(), replies, corners: replies & SquareSet::CORNERS })
        };
        SketchView {
            game: self.game.clone(),
            tool: self.tool,
            can_step_back: !self.earlier.is_empty(),
            comparison: self.candidates.iter().filter_map(candidate).collect(),
        }
    }
}
