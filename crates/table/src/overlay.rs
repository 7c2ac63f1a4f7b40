use serde::{Deserialize, Serialize};

use super::{editor::Editor, lesson::Lesson, notice::Answer, walk::Walk};
use reversi_rules::board_view::BoardView;
use reversi_rules::{Game, Square};

/// Something that the board shows in place of the live game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overlay {
    Walk(Walk),
    Lesson(Lesson),
    Editor(Editor),
}

impl Overlay {
    pub fn tap(&mut self, square: Square) -> Answer {
        match self {
            Self::Walk(walk) => walk.tap(square)?,
            Self::Lesson(lesson) => lesson.tap(square)?,
            Self::Editor(editor) => editor.tap(square),
        }
        Ok(())
    }

    pub fn go_to(&mut self, place: usize) {
        match self {
            Self::Walk(walk) => walk.go_to(place),
            Self::Lesson(lesson) => lesson.go_to(place),
            Self::Editor(_) => {}
        }
    }

    /// The game on the board, unless that is an impossible one in the editor.
    pub fn shown(&self, live: &Game) -> Option<Game> {
        match self {
            Self::Walk(walk) => Some(walk.shown()),
            Self::Lesson(lesson) => Some(lesson.shown()),
            Self::Editor(editor) => editor.game(live.rules()).ok(),
        }
    }

    pub fn board(&self) -> BoardView {
        match self {
            Self::Walk(walk) => {
                let mut view = BoardView::of(&walk.shown());
                view.show_legal = false;
                view
            }
            Self::Lesson(lesson) => lesson.board(),
            Self::Editor(editor) => {
                let mut view = BoardView::bare(editor.board);
                view.turn = Some(editor.turn);
                view
            }
        }
    }
}
