use serde::{Deserialize, Serialize};

use super::{Agreement, Store, Terms, Time, Version};
use reversi_rules::{ByPlayer, Game};

/// A random number that names one game.
pub type GameId = u32;

/// Each game has a key of its own, so two tabs with two games never write the same one.
pub const GAME_PREFIX: &str = "reversi:game:";

/// A game on the shelf. The one being played is on the shelf too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The version of the saved form.
    pub version: Version,
    /// Names this copy on this device.
    pub id: GameId,
    /// Names the game across devices and copies: links carry it.
    pub thread: GameId,
    /// Shared by a game and its rematches, for the tally of players without names.
    pub series: GameId,
    /// Whether the players hold other colors than in the first game of the series.
    pub swapped: bool,
    /// The moves, the rules and, in its `info`, the names.
    pub game: Game,
    /// The rest of the agreement.
    pub terms: Terms,
    /// How often each player asked the coach.
    pub advice_asked: ByPlayer<u32>,
    /// Whether the result counts in a tally. Imported games and second tries do not.
    pub counts: bool,
    /// When it began.
    pub started: Time,
    /// When it last changed.
    pub updated: Time,
}

impl SavedGame {
    /// A game that begins now.
    pub fn new(id: GameId, game: Game, terms: Terms, now: Time) -> Self {
        Self {
            version: Version,
            id,
            thread: id,
            series: id,
            swapped: false,
            game,
            terms,
            advice_asked: ByPlayer::default(),
            counts: true,
            started: now,
            updated: now,
        }
    }

    /// Where the game with this id is stored.
    pub fn key(id: GameId) -> String {
        format!("{GAME_PREFIX}{id}")
    }

    /// Reads the stored text. `None` if it is damaged or from a newer release.
    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// The text to store.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The stored game with this id, if it can be read.
    pub fn load(store: &dyn Store, id: GameId) -> Option<Self> {
        Self::from_text(&store.get(&Self::key(id))?).filter(|saved| saved.id == id)
    }

    /// Whether there is nothing to keep: no move and no set-up position.
    pub fn is_blank(&self) -> bool {
        self.game.moves().is_empty() && self.game.custom_setup().is_none()
    }

    /// Whether it has begun and not ended.
    pub fn in_progress(&self) -> bool {
        !self.is_blank() && self.game.turn().is_some()
    }

    /// The players' names, empty where none was given.
    pub fn names(&self) -> ByPlayer<String> {
        let info = &self.game.info;
        ByPlayer {
            dark: info.dark.clone().unwrap_or_default(),
            light: info.light.clone().unwrap_or_default(),
        }
    }

    /// Names the players. Spaces around a name are dropped.
    pub fn set_names(&mut self, names: &ByPlayer<String>) {
        let given = |name: &str| Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        self.game.info.dark = given(&names.dark);
        self.game.info.light = given(&names.light);
    }

    /// Takes the moves of a later copy of this game, keeping what is known about the players.
    pub fn adopt_moves(&mut self, later: &Game) {
        let info = std::mem::take(&mut self.game.info);
        self.game = later.clone();
        self.game.info = info;
    }

    /// What the players agreed for this game.
    pub fn agreement(&self) -> Agreement {
        Agreement { names: self.names(), rules: self.game.rules(), terms: self.terms }
    }
}

/// Every stored game that can be read, in no particular order.
pub fn saved_games(store: &dyn Store) -> impl Iterator<Item = SavedGame> {
    let load = |key: String| SavedGame::load(store, key.strip_prefix(GAME_PREFIX)?.parse().ok()?);
    store.keys().into_iter().filter_map(load)
}
