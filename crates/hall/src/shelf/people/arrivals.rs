//! Finding the people in games that came from elsewhere: the first release, a backup or a link.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{Archive, Person, Roster};
use crate::shelf::merge::Merger;
use reversi_rules::Player;
use reversi_saved::{
    ALL, GameId, KeptGame,
    players::{id_for, plain_name},
    tags,
};

/// Someone else's game, sent to be looked at, brings nobody to this device.
fn introduces(kept: &KeptGame) -> bool {
    let is_only_shown = kept.post.as_ref().is_some_and(|post| post.received && post.home.is_none());
    kept.counts && kept.deleted.is_none() && !is_only_shown
}

/// Whether a game that seats the one would have to change for the other.
fn differ(one: &Person, other: &Person) -> bool {
    let [one_went, other_went] = [one, other].map(|person| person.merged.as_ref().map(|merge| &merge.into));
    one.name != other.name || one_went != other_went
}

impl Archive<'_> {
    /// Has `bring` merge games and people in, and then matches them up. Of the other games it reads only
    /// those of people who came or changed. The storage must find its own writes at once.
    pub(in crate::shelf) fn welcome<T>(self, bring: impl FnOnce(&mut Merger) -> T) -> T {
        let (before, mut merger) = (Roster::of(self), Merger::new(self.0));
        let outcome = bring(&mut merger);
        let mut roster = Roster::of(self);

        let mut games: BTreeMap<_, _> = merger.into_games().map(|kept| (kept.key(), Some(kept))).collect();
        for person in
            roster.all().filter(|person| before.get(&person.id).is_none_or(|old| differ(old, person)))
        {
            for id in BTreeSet::from([person.id.clone(), id_for(&person.name)]) {
                for key in self.0.find(&tags::person(&id), ALL) {
                    games.entry(key).or_insert_with_key(|key| self.0.game_under(key));
                }
            }
        }
        let mut games: Vec<_> = games.into_values().flatten().collect();
        // A new person gets the spelling and the help of their latest game.
        games.sort_by_key(|kept| Reverse(kept.updated));
        roster.join_namesakes();
        for kept in games {
            roster.meet(kept);
        }
        roster.refile_club_tables(&[]);
        outcome
    }

    pub fn meet_players_of(self, game: GameId) {
        let mut roster = Roster::of(self);
        if let Some(kept) = self.0.game(game) {
            roster.meet(kept);
        }
    }
}

impl Roster<'_> {
    fn join_namesakes(&mut self) {
        let present: Vec<_> = self.all().filter(|person| person.merged.is_none()).cloned().collect();
        for mut person in present {
            if let Some(first) = self.named(&person.name).filter(|first| first.id != person.id) {
                self.merge(&mut person, &first.id.clone());
                self.put(person);
            }
        }
    }

    /// Adds whoever is new, and has the game follow any renaming or merging that it missed.
    fn meet(&mut self, mut kept: KeptGame) {
        for player in Player::BOTH {
            let Some((id, name)) = kept.person(player).zip(kept.name(player)) else { continue };
            match self.present(&id).or_else(|| self.named(name)) {
                Some(known)
                    if known.id == id
                        && (known.name == name || plain_name(&known.name) == plain_name(name)) => {}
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
