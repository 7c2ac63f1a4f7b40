//! What the page draws. None of it is stored, so it can change with the page.

use reversi_rules::{ByPlayer, Game, Player, Square, SquareSet, board_view::BoardView};
use reversi_saved::{GameId, People, Person, SavedGame, Seating, Terms, Time};
use serde::Serialize;

use crate::{
    Table,
    editor::EditorView,
    lesson::LessonView,
    live::{Event, Pending},
    notice::Notice,
    options::{BadOption, Mode},
    overlay::Overlay,
    room::RoomView,
    settings::{Settings, Theme},
    sketch::SketchView,
    walk::WalkView,
};

/// What lies on top, and so what the board shows.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
enum TableView {
    Live,
    Sketch(Box<SketchView>),
    Walk(Box<WalkView>),
    Lesson(LessonView),
    Editor(EditorView),
}

/// What the table is in the middle of. Only a preview and advice can go together.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PendingView {
    preview: Option<Square>,
    flipping: Option<SquareSet>,
    missed: Option<SquareSet>,
    consent: Option<Player>,
    advice: Option<u8>,
}

impl PendingView {
    fn of(pending: Pending) -> Option<Self> {
        let mut view = Self::default();
        match pending {
            Pending::Preview(square) => view.preview = Some(square),
            Pending::Flipping(discs) => view.flipping = Some(discs),
            Pending::Missed(discs) => view.missed = Some(discs),
            Pending::Consent(player) | Pending::ConsentWhileFlipping(player, _) => {
                view.consent = Some(player)
            }
            Pending::Advice(step) => view.advice = Some(step),
            Pending::AdvisedPreview(step, square) => (view.advice, view.preview) = (Some(step), Some(square)),
            Pending::Finished => return None,
        }
        Some(view)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LiveView {
    /// Differs from game to game.
    id: GameId,
    /// What the engine, a picture or an export is handed.
    game: Game,
    /// With each person's own help.
    terms: Terms,
    people: People,
    /// Between two homes, the side that is played on this device.
    home: Option<Player>,
    /// Whether the other home has yet to be sent what was done here.
    needs_sending: bool,
    /// Set while a relay carries the moves.
    relayed: Option<RoomView>,
    /// Whether a link waits for `answer_link` or `open_older_link`.
    holds_link: bool,
    second_try: bool,
    /// Who sits across the tablet. People keep their seats when they swap colors.
    far: Player,
    advice_asked: ByPlayer<u32>,
    last_played: Option<Time>,
    /// Whether a new game would interrupt this one.
    in_progress: bool,
    pending: Option<PendingView>,
    practice: bool,
    helped: bool,
    can_take_back: bool,
    can_ask_advice: bool,
    may_resign: ByPlayer<bool>,
    time_is_up: bool,
    /// Set while the computer is to move. Its answer has to quote this.
    computer_turn: Option<String>,
    /// Whether the coach is to look at the last move first.
    second_look: bool,
    /// How these players sit, as the starting point for the next game.
    seating: Seating,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Snapshot {
    mode: Mode,
    view: TableView,
    board: BoardView,
    /// The names in the game that the board shows.
    names: ByPlayer<Option<String>>,
    /// Its players, where they are among this device's people.
    seated: ByPlayer<Option<Person>>,
    live: LiveView,
    theme: Theme,
    settings: Settings,
    save_failed: bool,
    notice: Option<Notice>,
    bad_options: Vec<BadOption>,
    events: Vec<Event>,
    /// The code for `#game=`, in answer to `make_link`.
    link: Option<String>,
}

impl Table {
    pub(crate) fn view(&self) -> Snapshot {
        let live = self.live.kept.with_people(&self.roster);
        let subject = match &self.overlay {
            None => Some(live.clone()),
            Some(Overlay::Walk(_)) => self.subject().map(|saved| saved.with_people(&self.roster)),
            Some(Overlay::Lesson(_) | Overlay::Editor(_)) => None,
        };
        let (view, board) = match (&self.sketch, &self.overlay) {
            (Some(sketch), _) => (TableView::Sketch(Box::new(sketch.view())), sketch.board()),
            (None, None) => (TableView::Live, self.live.view(live.terms.help)),
            (None, Some(overlay)) => {
                let view = match overlay {
                    Overlay::Walk(walk) => TableView::Walk(Box::new(walk.view(subject.as_ref()))),
                    Overlay::Lesson(lesson) => TableView::Lesson(lesson.view()),
                    Overlay::Editor(editor) => TableView::Editor(editor.view(live.game.rules())),
                };
                (view, overlay.board())
            }
        };
        let SavedGame { info, people, .. } = subject.unwrap_or_else(|| match &self.overlay {
            Some(Overlay::Walk(walk)) => SavedGame { info: walk.game().info.clone(), ..SavedGame::default() },
            _ => SavedGame::default(),
        });
        Snapshot {
            mode: self.request.mode,
            live: self.live_view(&live, matches!(view, TableView::Live)),
            view,
            board,
            names: ByPlayer { dark: info.dark, light: info.light },
            seated: ByPlayer::from_fn(|player| self.roster.present(people[player].as_ref()?).cloned()),
            theme: self.settings.theme.unwrap_or(self.request.theme),
            settings: Settings::clone(&self.settings),
            save_failed: self.is_unsaved,
            notice: self.notice,
            bad_options: self.request.faults.clone(),
            events: self.live.events.clone(),
            link: self.link.clone(),
        }
    }

    fn live_view(&self, saved: &SavedGame, on_top: bool) -> LiveView {
        let mut seating = Seating::of(saved);
        seating.terms.forget_past_stop(self.clock.now());
        LiveView {
            id: saved.id,
            game: saved.record(),
            terms: Terms { stop_at: self.present_stop(), ..saved.terms },
            people: saved.people.clone(),
            home: saved.home(),
            needs_sending: saved.needs_sending(),
            relayed: RoomView::of(saved),
            holds_link: self.held_link().is_some(),
            second_try: saved.second_try,
            far: saved.home().map_or(saved.far(), Player::other),
            advice_asked: saved.advice_asked,
            last_played: saved.last_played(),
            in_progress: saved.in_progress(),
            pending: self.live.pending.and_then(PendingView::of),
            practice: saved.practice,
            helped: saved.helped,
            can_take_back: self.live.preview().is_some() || self.live.may_take_back().is_ok(),
            can_ask_advice: self.live.may_ask_advice().is_ok(),
            may_resign: ByPlayer::from_fn(|player| self.live.may_resign(player)),
            time_is_up: self.time_is_up(),
            // The computer waits while something lies over the game, so that its move is seen.
            computer_turn: self.live.computer_turn().filter(|_| on_top),
            second_look: self.live.wants_second_look(),
            seating,
        }
    }
}
