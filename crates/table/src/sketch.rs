//! A spare board for trying things while the live game waits.

use serde::{Deserialize, Serialize};

use super::{
    notice::{Answer, Notice},
    study::{Study, StudyView},
    subject::Subject,
};
use reversi_rules::board_view::BoardView;
use reversi_rules::{Board, Game, Move, Player, Setup, Square, SquareSet, words_for};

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
    /// Set while the numbers are shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<Study>,
}

/// One of two moves being compared, with what it opens for the other player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Candidate {
    played: Move,
    cells: Board,
    replies: SquareSet,
    corners: SquareSet,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SketchView {
    game: Game,
    tool: Tool,
    can_step_back: bool,
    comparison: Vec<Candidate>,
    study: Option<StudyView>,
    /// Set with it.
    subject: Option<Subject>,
}

impl Sketch {
    pub fn new(mut game: Game) -> Self {
        game.resume();
        Self {
            game,
            earlier: Vec::new(),
            tool: Tool::Move,
            marks: SquareSet::EMPTY,
            candidates: Vec::new(),
            study: None,
        }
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

    /// What has been sketched so far becomes a side line.
    pub fn show_numbers(&mut self, wanted: bool) {
        let begun_from = self.earlier.iter().find(|game| game.setup() == self.game.setup());
        self.study = wanted.then(|| Study::new(begun_from.unwrap_or(&self.game).clone()));
        self.tool = Tool::Move;
        self.moved();
    }

    pub fn jump(&mut self, line: &str, count: usize) -> Answer {
        let next = self.study.as_mut().ok_or(Notice::LookOnly)?.jump(line, count)?;
        // However long people look about, one step leads back to where they began.
        if self.earlier.is_empty() {
            self.earlier.push(self.game.clone());
        }
        self.game = next;
        Ok(())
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
        self.moved();
        Ok(())
    }

    fn step_to(&mut self, next: Game) {
        self.earlier.push(std::mem::replace(&mut self.game, next));
        self.moved();
    }

    fn moved(&mut self) {
        self.candidates.clear();
        if let Some(study) = &mut self.study {
            study.note(&self.game);
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> BoardView {
        let mut view = BoardView::of(&self.game);
        view.marks = if self.study.is_some() { SquareSet::EMPTY } else { self.marks };
        view.candidates = self.candidates.clone();
        view
    }

    pub fn view(&self) -> SketchView {
        let candidate = |&square: &Square| {
            let mut after = self.game.position();
            let played = after.play(square).ok()?;
            let replies = after.moves_for(played.player.other());
            Some(Candidate {
                played,
                cells: after.board(),
                replies,
                corners: replies & after.board().size().corners(),
            })
        };
        SketchView {
            game: self.game.clone(),
            tool: self.tool,
            can_step_back: !self.earlier.is_empty(),
            comparison: self.candidates.iter().filter_map(candidate).collect(),
            study: self.study.as_ref().map(|study| study.view(&self.game)),
            subject: self.study.as_ref().map(|study| Subject::new(study.game(), None)),
        }
    }
}
