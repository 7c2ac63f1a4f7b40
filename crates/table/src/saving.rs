//! What there is to store after each change.

use reversi_rules::json::to_text;
use reversi_saved::{GameId, Kept, SavedGame, Stamp, Stored, Time};
use serde::{Deserialize, Serialize};

use crate::{Snapshot, Table, live::Pending, options::Mode, overlay::Overlay, sketch::Sketch};

/// Starts the key of a board's row, which means nothing on another device.
pub const BOARD: &str = "local:board:";

/// A row to merge into the store. Without text, a blank game that is no longer needed.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Write {
    pub key: String,
    pub text: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Reply {
    pub view: Snapshot,
    pub writes: Vec<Write>,
    /// The board's row, for this tab to keep as well: a reload must not bring another tab's game.
    pub for_tab: Option<String>,
}

/// Which game a board has out, and what lies over that.
#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    version: u32,
    /// When it was written. The journal can be older than the database.
    #[serde(default)]
    pub at: Time,
    pub(crate) game: GameId,
    pub(crate) begun_under: Vec<String>,
    /// How many moves the game had when `pending` was set.
    pub(crate) moves: usize,
    pub(crate) pending: Option<Pending>,
    #[serde(rename = "aside")]
    pub(crate) overlay: Option<Overlay>,
    pub(crate) sketch: Option<Sketch>,
    #[serde(default)]
    pub(crate) in_lesson_mode: bool,
}

impl StoredBoard {
    const VERSION: u32 = 1;

    pub fn read(text: &str) -> Option<Self> {
        reversi_rules::json::parse::<Self>(text).filter(|board| board.version == Self::VERSION)
    }
}

impl Write {
    pub(crate) fn of<T: Stored>(kept: &Kept<T>) -> Self {
        Self { key: kept.key(), text: Some(kept.text().into()) }
    }

    /// `None` if nothing has changed.
    pub(crate) fn noting<T: Stored>(kept: &mut Kept<T>, stamp: Stamp) -> Option<Self> {
        kept.note(stamp, &[]).then(|| Self::of(kept))
    }
}

impl Table {
    pub(crate) fn stamp(&self) -> Stamp {
        Stamp(self.clock.now(), self.writer)
    }

    pub fn board_key(&self) -> String {
        [BOARD, &self.request.storage_key].concat()
    }

    fn stored_board(&self, at: Time) -> String {
        to_text(&StoredBoard {
            version: StoredBoard::VERSION,
            at,
            game: self.live.kept.id,
            begun_under: self.begun_under.clone(),
            moves: self.live.kept.game.moves().len(),
            pending: self.live.pending,
            overlay: self.overlay.clone(),
            sketch: self.sketch.clone(),
            in_lesson_mode: self.request.mode == Mode::Lesson,
        })
    }

    pub(crate) fn board_text(&self) -> String {
        self.stored_board(0)
    }

    /// Looking at a board saves nothing.
    pub(crate) fn save_changes(&mut self, (game, board): (SavedGame, String)) {
        // A game is dated by its play, whatever is done to its players or their help later.
        if game.id == self.live.kept.id && game.game != self.live.kept.game {
            self.live.kept.updated = self.clock.now();
        }
        if game != *self.live.kept || board != self.board_text() {
            self.save_live();
        }
    }

    pub(crate) fn save_live(&mut self) {
        if self.keeps_games() {
            let stamp = self.stamp();
            self.writes.extend(Write::noting(&mut self.live.kept, stamp));
            self.writes.push(Write { key: self.board_key(), text: Some(self.stored_board(stamp.0)) });
        }
    }

    /// All that this board still holds, for a store that has lost it.
    pub(crate) fn save_again(&mut self) {
        let games = [&self.live.kept].into_iter().chain(&self.walked).filter(|kept| !kept.is_new());
        self.writes.extend(games.map(Write::of).chain(self.roster.rows().map(Write::of)));
        self.writes.extend((!self.settings.is_new()).then(|| Write::of(&self.settings)));
        self.save_live();
    }

    pub(crate) fn save_settings(&mut self) {
        let stamp = self.stamp();
        self.writes.extend(Write::noting(&mut self.settings, stamp));
    }

    pub(crate) fn reply(&mut self) -> Reply {
        let for_tab = (!self.live.kept.is_new()).then(|| self.board_text());
        Reply { view: self.view(), writes: std::mem::take(&mut self.writes), for_tab }
    }
}
