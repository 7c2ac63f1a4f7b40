//! Adding games to a shelf without doubling any and without losing a move.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use reversi_rules::{Game, Player};
use reversi_saved::{
    ALL, GameId, KeptGame, Storage,
    copies::{self, Source, Winner},
    tags,
};

/// What became of the games that were offered to a shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Merged {
    /// New to the shelf.
    pub added: usize,
    /// On the shelf, but further on in the copy that was offered.
    pub updated: usize,
    /// On the shelf already, at least as far on.
    pub known: usize,
    /// Damaged, or from a newer release.
    pub unreadable: usize,
    /// The store would not take them.
    pub not_saved: usize,
}

pub struct Merger<'a> {
    storage: &'a dyn Storage,
    /// The games under each tag that has been looked up, with what has been merged since.
    tagged: BTreeMap<String, Vec<KeptGame>>,
    /// Games that stand for an offered one already. Two offered games are two games, even if one
    /// continues the other.
    claimed: BTreeSet<GameId>,
    pub merged: Merged,
}

impl<'a> Merger<'a> {
    pub fn new(storage: &'a dyn Storage) -> Self {
        Self { storage, tagged: BTreeMap::new(), claimed: BTreeSet::new(), merged: Merged::default() }
    }

    /// The games that have been added, and those that were compared with an offered one.
    pub fn into_games(self) -> impl Iterator<Item = KeptGame> {
        self.tagged.into_values().flatten()
    }

    fn games(&mut self, tag: &str) -> Vec<KeptGame> {
        self.tagged.remove(tag).unwrap_or_else(|| self.storage.games(tag, ALL))
    }

    /// Keeps whichever copy wins, or both. A game that was deleted here comes back.
    pub fn merge(&mut self, offered: KeptGame) {
        let tag = tags::thread(offered.thread);
        let mut copies = self.games(&tag);
        let is_free =
            |kept: &KeptGame| !self.claimed.contains(&kept.id) || copies::have_same_moves(kept, &offered);
        let free = copies.iter().enumerate().filter(|(_, kept)| is_free(kept));
        match copies::counterpart(free.map(|(place, kept)| (place, &kept.saved)), &offered, Source::Backup) {
            Some(place) => self.settle(&mut copies[place], offered),
            None => copies.extend(self.add(offered)),
        }
        self.tagged.insert(tag, copies);
    }

    fn settle(&mut self, kept: &mut KeptGame, offered: KeptGame) {
        self.claimed.insert(kept.id);
        if offered.deleted.is_some() {
            return;
        }
        let comes_back = kept.deleted.take().is_some();
        let wins = if copies::winner(kept, &offered, Source::Backup) == Winner::Offered {
            kept.absorb(offered);
            true
        } else {
            take_names(kept, &offered)
        };
        let merged = &mut self.merged;
        *match () {
            () if !wins && !comes_back => &mut merged.known,
            () if !self.storage.put_game(kept) => &mut merged.not_saved,
            () if comes_back => &mut merged.added,
            () => &mut merged.updated,
        } += 1;
    }

    /// Adds a game from a record, unless the shelf has it. Gives the id under which it can be opened.
    pub fn add_record(&mut self, offered: KeptGame) -> Option<GameId> {
        let tag = tags::moves(&offered.game);
        let mut alike = self.games(&tag);
        let id = match alike.iter_mut().find(|kept| is_same_game(&kept.game, &offered.game)) {
            Some(kept) => {
                self.complete(kept, offered);
                Some(kept.id)
            }
            None => self.add(offered).inspect(|added| alike.push(added.clone())).map(|added| added.id),
        };
        self.tagged.insert(tag, alike);
        id
    }

    /// Gives a game that came from one record the facts that only another has.
    fn complete(&mut self, kept: &mut KeptGame, offered: KeptGame) {
        let (before, is_imported) = (kept.game.info.clone(), !kept.counts);
        let (known, new) = (&mut kept.game.info, offered.saved.game.info);
        if is_imported {
            known.dark = known.dark.take().or(new.dark);
            known.light = known.light.take().or(new.light);
            known.date = known.date.take().or(new.date);
            known.event = known.event.take().or(new.event);
        }
        let merged = &mut self.merged;
        *if kept.game.info == before || self.storage.put_game(kept) {
            &mut merged.known
        } else {
            &mut merged.not_saved
        } += 1;
    }

    fn add(&mut self, mut kept: KeptGame) -> Option<KeptGame> {
        kept.id = self.storage.unused_id(kept.id);
        self.claimed.insert(kept.id);
        let lasts = self.storage.put_game(&kept);
        if kept.deleted.is_none() {
            *if lasts { &mut self.merged.added } else { &mut self.merged.not_saved } += 1;
        }
        // Where storage is blocked, a stand-in holds the game for as long as the page is open.
        self.storage.get(&kept.key()).map(|_| kept)
    }
}

/// Naming a player does not make a copy a later one. True if `kept` lacked a name that `offered` has.
fn take_names(kept: &mut KeptGame, offered: &KeptGame) -> bool {
    let mut has_changed = false;
    for player in Player::BOTH {
        if let (None, Some(name)) = (kept.name(player), offered.name(player)) {
            kept.seat(player, offered.seated[player].clone(), name);
            (kept.counts, kept.begun_here, has_changed) = (offered.counts, offered.begun_here, true);
        }
    }
    has_changed
}

/// Formats spell a result differently and leave out different facts, so only the moves and a fact
/// that both records state can tell two games apart.
fn is_same_game(one: &Game, other: &Game) -> bool {
    let plain = |text: &str| text.replace(char::is_control, " ").trim().to_owned();
    let agree = |a: &Option<String>, b: &Option<String>| {
        a.as_deref().zip(b.as_deref()).is_none_or(|(a, b)| plain(a) == plain(b))
    };
    let (a, b) = (&one.info, &other.info);
    one.continues(other)
        && other.continues(one)
        && agree(&a.dark, &b.dark)
        && agree(&a.light, &b.light)
        && agree(&a.date, &b.date)
        && agree(&a.event, &b.event)
}
