//! One game on two devices, whatever is late, lost, repeated or crossed.
//!
//! A link holds the whole game and a revision. All such states are in one order, and a device keeps the latest that it
//! has met, so two devices that have met the same states have the same game.
//!
//! A revision counts rounds, and changes within a round. Dark's home has the odd rounds and light's the even ones. Acting
//! on a state from the other home begins a round, and acting again only adds to it. So a reply outranks whatever its
//! sender had not seen: a takeback that crosses with it comes too late.

use std::cmp::Ordering;

use reversi_rules::{Game, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::{Journey, Rivals, Room, SavedGame};

/// In revisions. Each change takes two, as odd ones are refusals. The first releases stayed in round 0.
const ROUND: u16 = 128;
const STOPPED: char = '.';

/// A game's moves and how it was called off, as text that only grows while the game goes forward.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(String);

impl Line {
    pub(crate) fn of(game: &Game) -> Self {
        let mut text = game.transcript();
        match game.outcome().filter(|_| game.is_stopped()) {
            Some(Outcome::Unfinished) => text.push(STOPPED),
            Some(by_resigning) => text.push_str(by_resigning.name()),
            None => {}
        }
        Self(text)
    }

    /// Whether getting there takes nothing back. Playing on after a stop does not.
    fn leads_to(&self, later: &Self) -> bool {
        later.0.starts_with(self.0.trim_end_matches(STOPPED))
    }

    fn rank(&self, revision: u16) -> (u16, usize, &str) {
        (revision, self.0.len(), &self.0)
    }
}

/// What a link is to a game between two homes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Known,
    Older,
    Continues,
    /// It answers a move that this home has since taken back, or went past.
    Crosses,
    /// It says no to this home's takeback.
    Refuses,
    TakesBack,
}

fn owner_of(revision: u16) -> Player {
    if revision / ROUND % 2 == 1 { Player::Dark } else { Player::Light }
}

/// The revision of what `home` does next.
fn after(revision: u16, home: Player) -> u16 {
    revision.saturating_add(if owner_of(revision) == home { 2 } else { ROUND - revision % ROUND })
}

impl Journey {
    /// The lines that the other home may be building on.
    fn known_there(&self) -> impl Iterator<Item = &Line> {
        self.withdrawn.iter().chain([&self.shared])
    }

    /// The revision that a link of this line would get.
    fn standing(&self, line: &Line) -> u16 {
        match self.home {
            _ if *line == self.shared => self.revision,
            Some(home) => after(self.revision, home),
            // A game that is only shown keeps to links of version 1 for as long as it can.
            None if line.0.starts_with(&self.shared.0) => self.revision,
            None => (self.revision | 1).saturating_add(1),
        }
    }
}

impl SavedGame {
    /// Notes that the game, as it stands, goes into a link.
    pub fn share(&mut self) {
        let line = Line::of(&self.game);
        let journey = self.journey.get_or_insert_default();
        journey.revision = journey.standing(&line);
        journey.delivered &= journey.shared == line;
        let before = std::mem::replace(&mut journey.shared, line);
        if journey.home.is_some() && !before.leads_to(&journey.shared) && !journey.withdrawn.contains(&before)
        {
            journey.withdrawn.push(before);
        }
    }

    /// For a game that both homes begin alike, so that its start is news to neither.
    pub fn begin_in(&mut self, room: Room) {
        let (home, shared) = (self.home(), Line::of(&self.game));
        (self.journey, self.room) =
            (Some(Journey { home, shared, delivered: true, ..Journey::default() }), Some(room));
    }

    /// In a room every change is shared at once, and counts as delivered until the page says otherwise.
    pub fn share_in_room(&mut self) {
        let line = Line::of(&self.game);
        if self.room.is_some() && self.journey.as_ref().is_some_and(|journey| journey.shared != line) {
            self.share();
            self.journey.get_or_insert_default().delivered = true;
        }
    }

    /// Whether the game as it was last shared is this home's doing, or nobody's yet.
    pub fn has_last_word(&self) -> bool {
        self.revision() == 0 || Some(owner_of(self.revision())) == self.home()
    }

    /// Whether this is the game between two homes that the link is about.
    pub fn is_meant_by(&self, link: &Self) -> bool {
        let (own, theirs) = (&self.game, &link.game);
        self.home().is_some()
            && self.thread == link.thread
            && own.rules() == theirs.rules()
            && own.setup() == theirs.setup()
    }

    pub fn weigh(&self, link: &Self) -> Arrival {
        let journey = self.journey.clone().unwrap_or_default();
        let (own, theirs) = (Line::of(&self.game), Line::of(&link.game));
        if theirs.rank(link.revision()).cmp(&own.rank(journey.standing(&own))) != Ordering::Greater {
            return if theirs == own { Arrival::Known } else { Arrival::Older };
        }
        let taken_back = || journey.known_there().filter(|line| !line.leads_to(&own));
        match () {
            () if link.revision() % 2 == 1 && taken_back().next().is_some() => Arrival::Refuses,
            () if taken_back().any(|line| line.leads_to(&theirs)) => Arrival::Crosses,
            () if own.leads_to(&theirs) => Arrival::Continues,
            () if journey.shared.leads_to(&theirs) => Arrival::Crosses,
            () => Arrival::TakesBack,
        }
    }

    /// Keeps the game as it is, in a revision that outranks the link.
    pub fn refuse(&mut self, link: &Self) {
        self.share();
        let journey = self.journey.get_or_insert_default();
        journey.revision = journey.home.map_or(link.revision(), |home| after(link.revision(), home)) | 1;
        journey.delivered = self.room.is_some();
    }

    /// Whether the link has a move or a resignation for this home's side that was not made here.
    pub fn is_spoken_for_by(&self, link: &Self) -> bool {
        let (journey, mut own_part) = (self.journey.clone().unwrap_or_default(), link.game.clone());
        if link.game.resigned() != journey.home {
            let players =
                link.game.history().zip(1..).filter(|((_, played), _)| Some(played.player) == journey.home);
            own_part.rewind_to(players.last().map_or(0, |(_, count)| count));
        }
        let own_part = Line::of(&own_part);
        !journey.known_there().chain([&Line::of(&self.game)]).any(|known| own_part.leads_to(known))
    }

    /// Of two copies of a game between two homes, the later revision stands. Gives the lines that it has outdated.
    pub(crate) fn settle_journey(&mut self, rivals: &Rivals) -> Vec<Line> {
        let mut outdated = Vec::new();
        let Some(own) = &mut self.journey else { return outdated };
        for mut rival in rivals.of::<Journey>("journey").filter(|rival| rival.home.is_some()) {
            if rival.revision > own.revision {
                rival.home = own.home.or(rival.home);
                std::mem::swap(own, &mut rival);
            }
            outdated.extend((rival.revision < own.revision).then_some(rival.shared));
        }
        outdated.retain(|line| *line != own.shared);
        outdated
    }
}
