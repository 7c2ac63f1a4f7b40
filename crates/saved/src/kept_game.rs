//! A game with all that this device knows about it.

use std::ops::{Deref, DerefMut};

use super::{GameId, MatchTerms, People, Post, SavedGame, Storage, Time, schema::StoredGame, tags};
use reversi_rules::json::to_text;
use reversi_rules::{Player, json};

/// [`SavedGame`] is released and cannot gain a field, so new facts go here and in [`StoredGame`].
#[derive(Clone)]
pub struct KeptGame {
    pub saved: SavedGame,
    /// When it was taken off the shelf. It can be put back for a while.
    pub deleted: Option<Time>,
    /// The coach asks "Try again?" after a costly move.
    pub practice: bool,
    /// It has done so.
    pub helped: bool,
    /// The people who were chosen for it. Without them, [`person`](Self::person) goes by the names.
    pub seated: People,
    /// Tells a game that does not count from an imported one.
    pub begun_here: bool,
    pub second_try: bool,
    pub match_terms: MatchTerms,
    /// Set once it has been in a link.
    pub post: Option<Post>,
    /// Each text that it was read from with the part that this release knows, where those differ.
    sources: Vec<(String, String)>,
}

impl From<SavedGame> for KeptGame {
    fn from(saved: SavedGame) -> Self {
        Self {
            saved,
            deleted: None,
            practice: false,
            helped: false,
            seated: People::default(),
            begun_here: false,
            second_try: false,
            match_terms: MatchTerms::default(),
            post: None,
            sources: Vec::new(),
        }
    }
}

impl Deref for KeptGame {
    type Target = SavedGame;

    fn deref(&self) -> &SavedGame {
        &self.saved
    }
}

impl DerefMut for KeptGame {
    fn deref_mut(&mut self) -> &mut SavedGame {
        &mut self.saved
    }
}

impl KeptGame {
    /// `None` if the text is damaged or in a later version.
    pub fn read(text: String) -> Option<Self> {
        let stored: StoredGame = json::parse(&text)?;
        let known = to_text(&stored);
        let mut kept = Self::from(stored);
        if known != text {
            kept.sources.push((text, known));
        }
        Some(kept)
    }

    /// The same, for text that was found under `key`.
    pub fn under(key: &str, text: String) -> Option<Self> {
        Self::read(text).filter(|kept| kept.key() == key)
    }

    /// When it was last played on. `None` for a game that only arrived, whose day is not known.
    pub fn last_played(&self) -> Option<Time> {
        (self.updated > self.started).then_some(self.updated)
    }

    /// Whether there is nothing to keep. An opening that was drawn is no more than the usual start.
    pub fn is_blank(&self) -> bool {
        let is_as_drawn = || {
            (1..=self.game.random_moves()).contains(&self.game.moves().len()) && self.game.turn().is_some()
        };
        self.saved.is_blank() || self.match_terms.even_opening && is_as_drawn()
    }

    /// Whether it has begun and not ended.
    pub fn in_progress(&self) -> bool {
        !self.is_blank() && self.game.turn().is_some()
    }

    pub fn key(&self) -> String {
        SavedGame::key(self.id)
    }

    /// The text to store, with the fields that came from a later release.
    pub fn text(&self) -> String {
        let mut text = to_text(&StoredGame::from(self));
        for (old, known) in &self.sources {
            text = json::keep_unknown(old, known, &text).unwrap_or(text);
        }
        text
    }

    /// Becomes a later copy of itself. That copy may come from an earlier release, so whatever it
    /// says nothing about stays.
    pub fn absorb(&mut self, later: Self) {
        for player in Player::BOTH {
            if later.seated[player].is_some() || later.name(player) != self.name(player) {
                self.seated[player].clone_from(&later.seated[player]);
            }
        }
        self.saved = SavedGame { id: self.id, ..later.saved };
        self.begun_here |= later.begun_here;
        self.second_try |= later.second_try;
        self.match_terms = later.match_terms.unless_usual().unwrap_or(self.match_terms);
        if let Some(post) = later.post {
            // The copy may be the other home's.
            self.post = Some(Post { home: self.home().or(post.home), ..post });
        }
        self.practice |= later.practice;
        self.helped |= later.helped;
        self.sources.splice(..0, later.sources);
    }
}

impl dyn Storage + '_ {
    /// The game under `key`, even a deleted one.
    pub fn game_under(&self, key: &str) -> Option<KeptGame> {
        KeptGame::under(key, self.get(key)?)
    }

    /// The game on the shelf with this id.
    pub fn game(&self, id: GameId) -> Option<KeptGame> {
        self.game_under(&SavedGame::key(id)).filter(|kept| kept.deleted.is_none())
    }

    /// The games with a tag that starts with `prefix`.
    pub fn games(&self, prefix: &str, limit: u32) -> Vec<KeptGame> {
        self.find(prefix, limit).iter().filter_map(|key| self.game_under(key)).collect()
    }

    pub fn put_game(&self, kept: &KeptGame) -> bool {
        self.put(&kept.key(), &kept.text(), tags::of(kept))
    }

    /// The first id from `wanted` on that no game has.
    pub fn unused_id(&self, mut wanted: GameId) -> GameId {
        while self.get(&SavedGame::key(wanted)).is_some() {
            wanted = wanted.wrapping_add(1);
        }
        wanted
    }
}
