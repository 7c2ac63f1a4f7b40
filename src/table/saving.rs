//! Saving after every change, bringing a board back, and keeping two tabs from overwriting
//! each other.

use serde::{Deserialize, Serialize};

use super::{
    Table,
    aside::Aside,
    live::{Live, Pending},
    notice::Notice,
    options::Mode,
    sketch::Sketch,
};
use crate::{
    rules::Game,
    store::{GameId, SavedGame, Store, Version, write},
};

/// Which game one board has out, and what lies over it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardState {
    version: Version,
    game: GameId,
    begun_under: Vec<String>,
    /// How many moves the game had when `pending` was set.
    moves: usize,
    pending: Option<Pending>,
    aside: Option<Aside>,
    sketch: Option<Sketch>,
    #[serde(default)]
    in_lesson_mode: bool,
}

pub struct Saves {
    pub store: Box<dyn Store>,
    board_key: String,
    /// The live game's text as this table last saw it in the store.
    pub seen: Option<String>,
    /// Whether the last write failed.
    pub failed: bool,
}

impl Saves {
    pub fn new(store: Box<dyn Store>, storage_key: &str) -> Self {
        Self { store, board_key: format!("reversi:board:{storage_key}"), seen: None, failed: false }
    }
}

impl Table {
    pub(super) fn board_state(&self) -> BoardState {
        BoardState {
            version: Version,
            game: self.live.saved.id,
            begun_under: self.begun_under.clone(),
            moves: self.live.saved.game.moves().len(),
            pending: self.live.pending,
            aside: self.aside.clone(),
            sketch: self.sketch.clone(),
            in_lesson_mode: self.request.mode == Mode::Lesson,
        }
    }

    /// What this board had out: in this tab if it has been here before, or else in any.
    /// The flag says that it is this tab's own.
    fn find_saved(&self) -> Result<(SavedGame, BoardState, bool), Option<Notice>> {
        let (store, board_key) = (&*self.saves.store, &self.saves.board_key);
        let mut damaged = None;
        for (text, own) in [(store.get_for_tab(board_key), true), (store.get(board_key), false)] {
            let Some(text) = text else { continue };
            let state = serde_json::from_str::<BoardState>(&text).ok();
            let is_there =
                state.as_ref().is_none_or(|state| store.get(&SavedGame::key(state.game)).is_some());
            match state.and_then(|state| Some((SavedGame::load(store, state.game)?, state, own))) {
                Some(found) => return Ok(found),
                None => damaged = damaged.or(is_there.then_some(Notice::Unreadable)),
            }
        }
        Err(damaged)
    }

    /// Brings back this board's saved game if it fits the attributes. If not, it stays on the shelf.
    /// True if this tab had left its lesson for the game that came back.
    pub(super) fn restore(&mut self) -> bool {
        let (mut saved, state, own) = match self.find_saved() {
            Ok(found) => found,
            Err(notice) => {
                self.notice = notice;
                return false;
            }
        };
        let described = &self.request.game;
        let same_opponent =
            self.request.terms.computer.is_none_or(|wanted| saved.terms.computer == Some(wanted));
        let same_attributes = state.begun_under.contains(&self.request.signature);
        if same_attributes || same_opponent && saved.game.continues(described) {
            let undisturbed = state.moves == saved.game.moves().len();
            self.take_out(saved);
            self.live.pending = state.pending.filter(|_| undisturbed);
            (self.aside, self.sketch) = (state.aside, state.sketch);
        } else if same_opponent && is_one_turn_ahead(described, &saved.game) {
            saved.adopt_moves(described);
            self.take_out(saved);
            self.notice = Some(Notice::LinkContinues);
        } else {
            self.notice = saved.in_progress().then_some(Notice::PutAside);
            return false;
        }
        self.begun_under = state.begun_under;
        if !same_attributes {
            self.begun_under.push(self.request.signature.clone());
        }
        own && state.in_lesson_mode && self.live.saved.in_progress()
    }

    /// Notes which game this tab has out, so that a reload does not bring another tab's.
    pub(super) fn save_for_tab(&self) {
        if let Ok(text) = serde_json::to_string(&self.board_state()) {
            self.saves.store.set_for_tab(&self.saves.board_key, &text);
        }
    }

    /// Makes `saved` the live game, as the store has it now.
    pub(super) fn take_out(&mut self, saved: SavedGame) {
        self.saves.seen = self.saves.store.get(&SavedGame::key(saved.id));
        self.live = Live::new(saved);
    }

    /// Follows what another tab did to the live game. True if the board changed.
    pub(super) fn catch_up(&mut self) -> bool {
        let id = self.live.saved.id;
        let stored = self.saves.store.get(&SavedGame::key(id));
        if stored.is_none() || stored == self.saves.seen {
            return false;
        }
        match SavedGame::load(&*self.saves.store, id).filter(|_| !self.saves.failed) {
            Some(theirs) if theirs.game == self.live.saved.game => {
                (self.live.saved, self.saves.seen) = (theirs, stored);
                false
            }
            Some(theirs) => {
                self.take_out(theirs);
                self.notice = Some(Notice::ChangedElsewhere);
                true
            }
            // Theirs cannot be read, or ours was never stored: both are kept, as two games.
            None => {
                self.live.saved.id = self.unused_id();
                self.saves.seen = None;
                self.save_game();
                false
            }
        }
    }

    pub(super) fn save_changes(&mut self, game_before: &SavedGame, board_before: &BoardState) {
        let game_changed = self.live.saved != *game_before;
        // Taking a game off the shelf changes the live game, but not that game.
        if game_changed && self.saves.seen != Some(self.live.saved.to_text()) {
            self.live.saved.updated = self.clock.now();
        }
        if game_changed || self.board_state() != *board_before {
            self.save_game();
        }
    }

    /// Saves the live game unless the store has it already, then the board that shows it.
    pub(super) fn save_game(&mut self) {
        let store = &*self.saves.store;
        let (key, text) = (SavedGame::key(self.live.saved.id), self.live.saved.to_text());
        let up_to_date = !self.saves.failed && store.get(&key).is_some_and(|stored| stored == text);
        let game_kept = up_to_date || store.set(&key, &text);
        self.saves.seen = store.get(&key);
        self.saves.failed = !(game_kept && write(store, &self.saves.board_key, &self.board_state()));
        self.save_for_tab();
    }
}

/// Whether `sent` is a neighbor's answer to `saved`. Bare moves name no game, and many games share
/// an opening, so one that goes further is taken for another game.
fn is_one_turn_ahead(sent: &Game, saved: &Game) -> bool {
    let mut further = sent.history().skip(saved.moves().len());
    !saved.moves().is_empty()
        && sent.continues(saved)
        && further.all(|(_, played)| Some(played.player) == saved.turn())
}
