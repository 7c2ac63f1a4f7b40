//! Finding the people in games that came from elsewhere: the first release, a backup or a link.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Archive, Roster};
use crate::{
    rules::Player,
    store::{ALL, GameId, KeptGame, players::plain_name, tags},
};

/// Someone else's game, sent to be looked at, brings nobody to this device.
fn introduces(kept: &KeptGame) -> bool {
    let is_only_shown = kept.post.as_ref().is_some_and(|post| post.received && post.home.is_none());
    kept.counts && kept.deleted.is_none() && !is_only_shown
}

impl Archive<'_> {
    /// After many games have come at once. Two people with one name become one.
    pub fn meet_everyone(self) {
        let mut roster = Roster::of(self);
        let present: Vec<_> = roster.all().filter(|person| person.merged.is_none()).cloned().collect();
        for mut person in present {
            if let Some(first) = roster.named(&person.name).filter(|first| first.id != person.id) {
                roster.merge(&mut person, &first.id.clone());
                roster.put(person);
            }
        }
        let keys: BTreeSet<_> = self.0.find(tags::PERSON, ALL).into_iter().collect();
        let mut games: Vec<_> = keys.iter().filter_map(|key| self.0.game_under(key)).collect();
        // A new person gets the spelling and the help of their latest game.
        games.sort_by_key(|kept| Reverse(kept.updated));
        for kept in games {
            roster.meet(kept);
        }
        roster.refile_club_tables(&[]);
    }

    pub fn meet_players_of(self, game: GameId) {
        let mut roster = Roster::of(self);
        if let Some(kept) = self.0.game(game) {
            roster.meet(kept);
        }
    }
}

impl Roster<'_> {
    /// Adds whoever is new, and has the game follow any renaming or merging that it missed.
    fn meet(&mut self, mut kept: KeptGame) {
        for player in Player::BOTH {
            let Some((id, name)) = kept.person(player).zip(kept.name(player)) else { continue };
            match self.present(&id).or_else(|| self.named(name)) {
                Some(known) if known.id == id && plain_name(&known.name) == plain_name(name) => {}
                Some(known) => {
                    kept.seat(player, Some(known.id.clone()), &known.name);
                    self.archive.0.put_game(&kept);
                }
                None if introduces(&kept) => drop(self.add(id, name, kept.terms.help[player], kept.updated)),
                None => {}
            }
        }
    }
}
