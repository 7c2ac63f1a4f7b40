//! How the page opens a table, and how the first download's hands its board over to the whole one.

use serde::{Deserialize, Serialize};

use super::{
    Clock, Options, Table,
    live::Pending,
    options::{Mode, Request},
    play::IS_WHOLE,
    saving::Saves,
    settings::Settings,
};
use crate::store::Storage;

/// What a table in plain play holds that the storage may not.
#[derive(Serialize, Deserialize)]
struct State {
    game: String,
    pending: Option<Pending>,
    begun_under: Vec<String>,
    seen: Option<String>,
    failed: bool,
}

impl Table {
    /// `None` until `storage` has fetched the settings and what this board had out, and in the first
    /// download if that is more than plain play.
    pub(crate) fn open_in_page(
        options: &Options,
        storage: Box<dyn Storage>,
        clock: Box<dyn Clock>,
    ) -> Option<Self> {
        let saves = Saves::new(storage, &options.storage_key, true);
        saves.storage.get(Settings::KEY);
        let request = Request::new(options);
        let is_readable = saves.last_board().1.is_none();
        let is_plain = matches!(request.mode, Mode::Play | Mode::Puzzle) && request.faults.is_empty();
        // A refusal must leave the storage with nothing more to fetch, or the page would ask for ever.
        let can_open = !saves.storage.is_waiting() && (IS_WHOLE || is_readable && is_plain);
        can_open.then(|| Self::open_on(options, saves.storage, clock))
    }

    #[cfg(feature = "first-download")]
    pub(crate) fn hand_over(&self) -> String {
        crate::store::to_text(&State {
            game: self.live.kept.text(),
            pending: self.live.pending,
            begun_under: self.begun_under.clone(),
            seen: self.saves.seen.clone(),
            failed: self.saves.failed,
        })
    }

    #[cfg(not(feature = "first-download"))]
    pub(crate) fn take_over(&mut self, state: &str) -> Option<()> {
        let state: State = crate::json::parse(state)?;
        self.live = super::Live::new(crate::store::KeptGame::read(state.game)?);
        (self.live.pending, self.begun_under) = (state.pending, state.begun_under);
        (self.saves.seen, self.saves.failed) = (state.seen, state.failed);
        (self.overlay, self.sketch) = (None, None);
        Some(())
    }
}
