//! Everything that the page decides: it sends an intent, and draws the snapshot that it gets.
//!
//! A [`Table`] holds one live game. A walk, a lesson, the position editor or a sketch can lie over
//! that game without touching it.

mod consulting;
mod editor;
mod intent;
mod lesson;
mod links;
mod live;
mod notice;
mod options;
mod overlay;
mod saving;
mod seating;
mod settings;
mod sketch;
mod stop_time;
mod study;
mod tally;
mod view;
mod walk;

pub use intent::Intent;
pub use options::Options;
pub use view::Snapshot;

use live::Live;
use notice::{Answer, Notice};
use options::{Mode, Request};
use overlay::Overlay;
use reversi_rules::json::{self, to_text};
use reversi_saved::{GameId, KeptGame, SavedGame, Storage, Time};
use saving::Saves;
use settings::Settings;
use sketch::Sketch;

/// What a table needs from the device besides storage.
pub trait Clock {
    /// The time now.
    fn now(&self) -> Time;
    /// A random number.
    fn random(&self) -> u32;
    /// What the device's own clock reads at `time`.
    #[doc(hidden)]
    fn local(&self, time: Time) -> Time {
        time
    }
}

/// One board, with its saves.
pub struct Table {
    clock: Box<dyn Clock>,
    saves: Saves,
    request: Request,
    settings: Settings,
    live: Live,
    overlay: Option<Overlay>,
    sketch: Option<Sketch>,
    /// The attributes under which the live game comes back.
    begun_under: Vec<String>,
    /// A link that would undo moves, until the players have said what to do with it.
    older_link: Option<KeptGame>,
    notice: Option<Notice>,
    link: Option<String>,
}

impl Table {
    /// Opens the saved game that fits `options`, or the game that they describe.
    pub fn open(options: &Options, storage: Box<dyn Storage>, clock: Box<dyn Clock>) -> Self {
        let request = Request::new(options);
        let described = SavedGame::new(clock.random(), request.game.clone(), request.terms, clock.now());
        let mut table = Self {
            settings: storage.read(Settings::KEY).unwrap_or_default(),
            // A game shown in a blog post is not the reader's, so it stays off their shelf.
            saves: Saves::new(storage, &options.storage_key, request.mode != Mode::Replay),
            begun_under: vec![request.signature.clone()],
            live: Live::new(described.into()),
            clock,
            request,
            overlay: None,
            sketch: None,
            older_link: None,
            notice: None,
            link: None,
        };
        table.live.kept.id = table.unused_id();
        let left_the_lesson = table.saves.keeps_games && table.restore();
        match (table.request.mode, &table.overlay) {
            (Mode::Play | Mode::Puzzle, _)
            | (Mode::Lesson, Some(Overlay::Lesson(_) | Overlay::Editor(_))) => {}
            (Mode::Lesson, _) if left_the_lesson => {}
            (Mode::Lesson, _) => table.lay_over(Overlay::Lesson(Default::default())),
            (Mode::Replay, _) => table.lay_over(Overlay::Walk(walk::Walk::new(table.live.kept.game.clone()))),
        }
        if table.saves.seen.is_some() {
            table.save_for_tab();
        }
        table
    }

    /// The same, or `None` until `storage` has fetched the settings and what this board had out.
    pub fn open_in_page(options: &Options, storage: Box<dyn Storage>, clock: Box<dyn Clock>) -> Option<Self> {
        let saves = Saves::new(storage, &options.storage_key, true);
        saves.storage.get(Settings::KEY);
        saves.last_board();
        (!saves.storage.is_waiting()).then(|| Self::open(options, saves.storage, clock))
    }

    /// The live game.
    pub fn game(&self) -> &SavedGame {
        &self.live.kept
    }

    /// Follows a change of the `theme` attribute.
    pub fn set_theme(&mut self, theme: &str) {
        self.request.set_theme(theme);
    }

    /// The page's own exchange, as JSON, which may change in any release. `None` if the intent is
    /// unknown, or has to wait for the storage.
    #[doc(hidden)]
    pub fn exchange(&mut self, intent: &str) -> Option<String> {
        self.take(json::parse(intent)?).then(|| to_text(&self.view()))
    }

    /// Catches up with other tabs, makes a change, and saves it.
    fn change(&mut self, is_aimed_at_board: bool, change: impl FnOnce(&mut Self) -> Answer) -> bool {
        (self.notice, self.link) = (None, None);
        self.live.events.clear();
        // A tap aimed at a board that another tab has since changed is dropped.
        if self.catch_up() && is_aimed_at_board {
            return true;
        }
        let before = self.saved_form();
        if let Err(refusal) = change(self) {
            self.notice = Some(refusal);
        }
        self.save_changes(&before);
        true
    }

    fn lay_over(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
        self.sketch = None;
    }

    /// A position that is half copied exists nowhere else, so it stays over a game that a link brings.
    fn keep_editor(&mut self, before: Option<Overlay>) {
        if let Some(editor @ Overlay::Editor(_)) = before {
            self.lay_over(editor);
            self.notice = self
                .notice
                .filter(|notice| matches!(notice, Notice::LinkOlder | Notice::LinkAsksTakeback))
                .or(Some(Notice::LinkWaits));
        }
    }

    fn unused_id(&self) -> GameId {
        self.saves.storage.unused_id(self.clock.random())
    }
}
