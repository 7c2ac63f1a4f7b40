//! Everything that the page decides: it sends an [`Intent`] and draws the [`Snapshot`] it gets.
//!
//! A [`Table`] holds one live game. A walk, a lesson, the position editor or a sketch can lie over
//! that game without touching it.

mod arrivals;
mod aside;
mod board_view;
mod consulting;
mod editor;
mod intent;
mod lesson;
mod live;
mod notice;
mod options;
mod saving;
mod settings;
mod sketch;
mod snapshot;
mod tally;
mod walk;

pub use intent::Intent;
pub use options::Options;
pub use snapshot::Snapshot;

use crate::store::{self, GameId, MemoryStore, SavedGame, Store, Time};
use aside::Aside;
use live::Live;
use notice::Notice;
use options::{Mode, Request};
use saving::Saves;
use settings::Settings;
use sketch::Sketch;

/// What a table needs from the device besides storage.
pub trait Clock {
    /// The time now.
    fn now(&self) -> Time;
    /// A random number.
    fn random(&self) -> u32;
}

/// One board, with its saves.
pub struct Table {
    clock: Box<dyn Clock>,
    saves: Saves,
    request: Request,
    settings: Settings,
    live: Live,
    aside: Option<Aside>,
    sketch: Option<Sketch>,
    /// The attributes under which the live game comes back.
    begun_under: Vec<String>,
    /// An out-of-date link that the players may still choose to open.
    older_link: Option<SavedGame>,
    notice: Option<Notice>,
}

impl Table {
    /// Opens the saved game that fits `options`, or the game that they describe.
    /// Nothing is saved until something changes.
    pub fn open(options: &Options, store: Box<dyn Store>, clock: Box<dyn Clock>) -> Self {
        let request = Request::new(options);
        let settings = store::read(&*store, Settings::KEY).unwrap_or_default();
        // A game shown in a blog post is not the reader's, so it stays off their shelf.
        let store = if request.mode == Mode::Replay { Box::new(MemoryStore::default()) } else { store };
        let described = SavedGame::new(clock.random(), request.game.clone(), request.terms, clock.now());
        let mut table = Self {
            saves: Saves::new(store, &options.storage_key),
            begun_under: vec![request.signature.clone()],
            live: Live::new(described),
            clock,
            request,
            settings,
            aside: None,
            sketch: None,
            older_link: None,
            notice: None,
        };
        table.live.saved.id = table.unused_id();
        let left_the_lesson = table.restore();
        match (table.request.mode, &table.aside) {
            (Mode::Play, _) | (Mode::Lesson, Some(Aside::Lesson(_))) => {}
            (Mode::Lesson, _) if left_the_lesson => {}
            (Mode::Lesson, _) => table.lay_over(Aside::Lesson(Default::default())),
            (Mode::Replay, _) => table.lay_over(Aside::Walk(walk::Walk::new(table.live.saved.game.clone()))),
        }
        if table.saves.seen.is_some() {
            table.save_for_tab();
        }
        table
    }

    /// Carries out an intent, saves what changed, and says what to draw.
    pub fn send(&mut self, intent: Intent) -> Snapshot {
        self.notice = None;
        self.live.events.clear();
        // A tap aimed at a board that another tab has since changed is dropped.
        let was_stale = self.catch_up();
        if !(was_stale && intent.depends_on_board()) {
            let (game, board) = (self.live.saved.clone(), self.board_state());
            if let Err(refusal) = self.carry_out(intent) {
                self.notice = Some(refusal);
            }
            self.save_changes(&game, &board);
        }
        self.snapshot()
    }

    /// Follows a change of the `theme` attribute.
    pub fn set_theme(&mut self, theme: &str) {
        self.request.set_theme(theme);
    }

    /// The live game.
    pub fn game(&self) -> &SavedGame {
        &self.live.saved
    }

    fn lay_over(&mut self, aside: Aside) {
        self.aside = Some(aside);
        self.sketch = None;
    }

    fn unused_id(&self) -> GameId {
        let mut id = self.clock.random();
        while self.saves.store.get(&SavedGame::key(id)).is_some() {
            id = id.wrapping_add(1);
        }
        id
    }
}
