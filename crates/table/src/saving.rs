//! Saving after every change, bringing a board back, and following other tabs.

use serde::{Deserialize, Serialize};

use super::{
    Table,
    live::{Live, Pending},
    notice::Notice,
    options::Mode,
    overlay::Overlay,
    settings::Settings,
    sketch::Sketch,
};
use reversi_rules::json::{self, to_text};
use reversi_saved::{
    BOARD_PREFIX, GameId, KeptGame, SavedGame, Storage, Version,
    copies::{self, Source, Winner},
    post::state_of,
};

/// The stored form of a board: which game it has out, and what lies over that.
#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    version: Version,
    game: GameId,
    begun_under: Vec<String>,
    /// How many moves the game had when `pending` was set.
    moves: usize,
    pending: Option<Pending>,
    #[serde(rename = "aside", default)]
    overlay: Option<Overlay>,
    #[serde(default)]
    sketch: Option<Sketch>,
    #[serde(default)]
    in_lesson_mode: bool,
}

/// The texts of the live game and of its board.
#[derive(PartialEq)]
pub struct SavedForm {
    id: GameId,
    state: String,
    game: String,
    board: String,
}

pub struct Saves {
    pub storage: Box<dyn Storage>,
    board_key: String,
    pub keeps_games: bool,
    /// The live game's text as this table last saw it in the storage.
    pub seen: Option<String>,
    /// Whether the last write failed.
    pub failed: bool,
    /// The game that was deleted while it was out. It comes back if that is undone.
    deleted: Option<GameId>,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>, storage_key: &str, keeps_games: bool) -> Self {
        let board_key = format!("{BOARD_PREFIX}{storage_key}");
        Self { storage, board_key, keeps_games, seen: None, failed: false, deleted: None }
    }

    /// What this board had out: in this tab if it has been here before, or else in any.
    /// The flag says that it is this tab's own, and the notice that something could not be read.
    pub fn last_board(&self) -> (Option<(KeptGame, StoredBoard, bool)>, Option<Notice>) {
        let storage = &self.storage;
        let mut notice = None;
        for (text, own) in
            [(storage.get_for_tab(&self.board_key), true), (storage.get(&self.board_key), false)]
        {
            let Some(text) = text else { continue };
            let Some(board) = json::parse::<StoredBoard>(&text) else {
                notice = Some(Notice::Unreadable);
                continue;
            };
            let key = SavedGame::key(board.game);
            match storage.get(&key).map(|text| KeptGame::under(&key, text)) {
                Some(Some(kept)) if kept.deleted.is_none() => return (Some((kept, board, own)), notice),
                Some(None) => notice = Some(Notice::Unreadable),
                _ => {}
            }
        }
        (None, notice)
    }
}

impl Table {
    fn stored_board(&self) -> StoredBoard {
        StoredBoard {
            version: Version,
            game: self.live.kept.id,
            begun_under: self.begun_under.clone(),
            moves: self.live.kept.game.moves().len(),
            pending: self.live.pending,
            overlay: self.overlay.clone(),
            sketch: self.sketch.clone(),
            in_lesson_mode: self.request.mode == Mode::Lesson,
        }
    }

    pub(super) fn saved_form(&self) -> SavedForm {
        SavedForm {
            id: self.live.kept.id,
            state: state_of(&self.live.kept.game),
            game: self.live.kept.text(),
            board: to_text(&self.stored_board()),
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.saves.failed || !self.saves.storage.is_saved(&self.live.kept.key())
    }

    /// Brings back this board's saved game if it fits the attributes. If not, it stays on the shelf.
    /// True if this tab had left its lesson for the game that came back.
    pub(super) fn restore(&mut self) -> bool {
        let (mut kept, board, own) = match self.saves.last_board() {
            (Some(found), _) => found,
            (None, notice) => {
                self.notice = notice;
                return false;
            }
        };
        let same_attributes = board.begun_under.contains(&self.request.signature);
        let same_opponent =
            self.request.terms.computer.is_none_or(|wanted| kept.terms.computer == Some(wanted));
        match copies::winner(&kept, &self.live.kept, Source::Attributes) {
            winner if same_attributes || same_opponent && winner == Winner::Kept => {
                let undisturbed = board.moves == kept.game.moves().len();
                self.take_out(kept);
                self.live.pending = board.pending.filter(|_| undisturbed);
                (self.overlay, self.sketch) = (board.overlay, board.sketch);
            }
            Winner::Offered if same_opponent => {
                kept.adopt_moves(&self.request.game);
                self.take_out(kept);
                self.notice = Some(Notice::LinkContinues);
                self.keep_editor(board.overlay);
            }
            _ => {
                self.notice = kept.in_progress().then_some(Notice::PutAside);
                self.keep_editor(board.overlay);
                return false;
            }
        }
        self.begun_under = board.begun_under;
        if !same_attributes {
            self.begun_under.push(self.request.signature.clone());
        }
        own && board.in_lesson_mode && self.live.kept.in_progress()
    }

    /// Notes which game this tab has out, so that a reload does not bring another tab's.
    pub(super) fn save_for_tab(&self) {
        self.saves.storage.set_for_tab(&self.saves.board_key, &to_text(&self.stored_board()));
    }

    /// Makes `kept` the live game, as the storage has it now.
    pub(super) fn take_out(&mut self, kept: KeptGame) {
        self.saves.seen = self.saves.storage.get(&kept.key());
        self.live = Live::new(kept);
    }

    pub(super) fn keep_settings(&mut self, settings: Settings) {
        self.saves.storage.write(Settings::KEY, &settings);
        self.settings = settings;
    }

    /// Follows what the shelf and other tabs did. True if the board changed.
    pub(super) fn catch_up(&mut self) -> bool {
        let storage = &self.saves.storage;
        if let Some(settings) = storage.read(Settings::KEY) {
            self.settings = settings;
        }
        if let Some(put_back) = self.saves.deleted.and_then(|id| storage.game(id)) {
            self.saves.deleted = None;
            if self.live.kept.is_blank() {
                self.replace_live(put_back);
                self.save_game();
                return true;
            }
        }
        self.changed_elsewhere().is_some_and(|text| self.follow(KeptGame::under(&self.live.kept.key(), text)))
    }

    /// The text that someone else has put under the live game's key.
    pub(super) fn changed_elsewhere(&self) -> Option<String> {
        self.saves.storage.get(&self.live.kept.key()).filter(|text| Some(text) != self.saves.seen.as_ref())
    }

    /// `theirs` is what has appeared under the live game's key, if it can be read.
    fn follow(&mut self, theirs: Option<KeptGame>) -> bool {
        let source = if self.is_unsaved() { Source::UnawareTab } else { Source::Tab };
        let ours = &self.live.kept;
        let Some(theirs) = theirs.filter(|theirs| copies::winner(ours, theirs, source) == Winner::Offered)
        else {
            self.live.kept.id = self.unused_id();
            self.save_game();
            return false;
        };
        let (is_same_game, pending) = (state_of(&theirs.game) == state_of(&ours.game), self.live.pending);
        self.saves.failed = false;
        if theirs.deleted.is_some() {
            self.replace_live(self.cleared());
            self.save_game();
            (self.saves.deleted, self.notice) = (Some(theirs.id), Some(Notice::Deleted));
            return true;
        }
        self.take_out(theirs);
        if is_same_game {
            self.live.pending = pending;
        } else {
            self.notice = Some(Notice::ChangedElsewhere);
        }
        !is_same_game
    }

    pub(super) fn save_changes(&mut self, before: &SavedForm) {
        let after = self.saved_form();
        if after == *before {
            return;
        }
        // A game is dated by its play, whatever is done to its names or its help later.
        if after.id == before.id && after.state != before.state {
            self.live.kept.updated = self.clock.now();
        }
        self.save_game();
    }

    /// Saves the live game unless the storage has it already, then the board that shows it.
    pub(super) fn save_game(&mut self) {
        if !self.saves.keeps_games {
            return;
        }
        let (storage, kept) = (&self.saves.storage, &self.live.kept);
        let up_to_date = !self.is_unsaved() && storage.get(&kept.key()) == Some(kept.text());
        let game_lasts = up_to_date || storage.put_game(kept);
        self.saves.seen = storage.get(&kept.key());
        self.saves.failed = !(game_lasts && storage.write(&self.saves.board_key, &self.stored_board()));
        self.save_for_tab();
    }
}
