use serde::Serialize;

use super::{
    Table,
    aside::Aside,
    board_view::BoardView,
    editor::EditorView,
    lesson::LessonView,
    live::{Event, Pending},
    notice::Notice,
    options::{BadOption, Mode},
    settings::{Settings, Theme},
    sketch::SketchView,
    tally::Tally,
    walk::Walk,
};
use crate::{
    rules::ByPlayer,
    store::{Agreement, SavedGame},
};

/// What lies on top, and so what the board shows.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum View {
    Live,
    Sketch(Box<SketchView>),
    Walk(Walk),
    Lesson(LessonView),
    Editor(EditorView),
}

#[derive(Clone, Debug, Serialize)]
struct LiveView {
    saved: SavedGame,
    /// Whether a new game would interrupt this one.
    in_progress: bool,
    pending: Option<Pending>,
    can_take_back: bool,
    can_ask_advice: bool,
    time_is_up: bool,
    computer_turn: Option<String>,
    next_agreement: Agreement,
    tally: Option<Tally>,
}

/// Everything that the page draws, as plain data. `src/wasm/table.d.ts` describes it field by field.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    mode: Mode,
    view: View,
    board: BoardView,
    /// The names in the game that the board shows.
    names: ByPlayer<Option<String>>,
    live: LiveView,
    theme: Theme,
    settings: Settings,
    save_failed: bool,
    notice: Option<Notice>,
    bad_options: Vec<BadOption>,
    events: Vec<Event>,
}

impl Table {
    /// What to draw now.
    pub fn snapshot(&self) -> Snapshot {
        let game = &self.live.saved.game;
        let (view, board, info) = match (&self.sketch, &self.aside) {
            (Some(sketch), _) => {
                (View::Sketch(Box::new(sketch.view())), sketch.board(), sketch.game().info.clone())
            }
            (None, Some(aside)) => {
                let view = match aside {
                    Aside::Walk(walk) => View::Walk(walk.clone()),
                    Aside::Lesson(lesson) => View::Lesson(lesson.view()),
                    Aside::Editor(editor) => View::Editor(editor.view(game.rules())),
                };
                (view, aside.board(), aside.shown(game).unwrap_or_default().info)
            }
            (None, None) => (View::Live, self.live.view(), game.info.clone()),
        };
        Snapshot {
            mode: self.request.mode,
            live: self.live_view(matches!(view, View::Live)),
            view,
            board,
            names: ByPlayer { dark: info.dark, light: info.light },
            theme: self.settings.theme.unwrap_or(self.request.theme),
            settings: self.settings.clone(),
            save_failed: self.saves.failed,
            notice: self.notice,
            bad_options: self.request.faults.clone(),
            events: self.live.events.clone(),
        }
    }

    fn live_view(&self, on_top: bool) -> LiveView {
        let saved = &self.live.saved;
        let in_play = saved.game.turn().is_some();
        LiveView {
            saved: saved.clone(),
            in_progress: saved.in_progress(),
            pending: self.live.pending,
            can_take_back: self.live.may_take_back().is_ok(),
            can_ask_advice: self.live.may_ask_advice().is_ok(),
            time_is_up: in_play && saved.terms.stop_at.is_some_and(|time| time <= self.clock.now()),
            // The computer waits while something lies over the game, so that its move is seen.
            computer_turn: self.live.computer_turn().filter(|_| on_top),
            next_agreement: self.next_agreement(),
            tally: (on_top && !in_play).then(|| Tally::of(saved, &*self.saves.store)),
        }
    }
}
