use reversi_rules::{ByPlayer, Game, Info, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::{Journey, People, Rivals, Room, Roster, Stored, Terms, Time, homes::Line, tags};

/// A random number that names one game.
pub type GameId = u32;

/// A game on the shelf. The one being played is on the shelf too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    pub id: GameId,
    /// Names the game in links. It is the id, unless that was taken or the game was opened beside another state of itself.
    pub thread: GameId,
    /// Shared by a game and its rematches, for the tally of guests.
    pub series: GameId,
    /// Whether dark sits across the tablet.
    pub swapped: bool,
    /// The rules and the moves. Its own `info` is empty: see [`record`](Self::record).
    pub game: Game,
    /// Ways that the game went in another tab or on another device. They count for nothing.
    pub other_lines: Vec<Game>,
    /// Its names are those of players who are not among `people`.
    pub info: Info,
    pub people: People,
    pub terms: Terms,
    /// How often each player asked the coach.
    pub advice_asked: ByPlayer<u32>,
    /// Whether the result counts in a tally.
    pub counts: bool,
    /// It came from another program's record.
    pub imported: bool,
    pub second_try: bool,
    /// The coach asks "Try again?" after a costly move.
    pub practice: bool,
    /// It has done so.
    pub helped: bool,
    /// The coach has seen it, though its agreement limits advice. If it goes on, it no longer counts.
    pub coach_saw: bool,
    /// Set once it has been in a link.
    pub journey: Option<Journey>,
    /// Set while its moves go through a relay.
    pub room: Option<Room>,
    /// The club's table that it is the game of. The club then counts it, with that table.
    pub club_table: Option<String>,
    pub started: Time,
    /// When it was last played on.
    pub updated: Time,
    /// When it was taken off the shelf. It can be put back for a while.
    pub deleted: Option<Time>,
}

impl Stored for SavedGame {
    const COLLECTION: &str = "games";

    fn id(&self) -> String {
        self.id.to_string()
    }

    fn tags(&self) -> Vec<String> {
        tags::of(self)
    }

    fn counter(&self) -> Option<String> {
        tags::result_of(self)
    }

    /// Of lines that were played apart, one with a result stands, or else the longest.
    fn settle(&mut self, rivals: &Rivals) {
        let outdated = self.settle_journey(rivals);
        let weight = |line: &Game| {
            let has_result = line.outcome().is_some_and(|outcome| outcome != Outcome::Unfinished);
            (!outdated.contains(&Line::of(line)), has_result, line.moves().len())
        };
        let mut others = std::mem::take(&mut self.other_lines);
        others.extend(rivals.of::<Vec<Game>>("other_lines").flatten());
        for mut line in rivals.of::<Game>("game") {
            if weight(&line) > weight(&self.game) {
                std::mem::swap(&mut line, &mut self.game);
            }
            others.push(line);
        }
        for line in others {
            if !self.other_lines.iter().chain([&self.game]).any(|known| known.continues(&line)) {
                self.other_lines.retain(|known| !line.continues(known));
                self.other_lines.push(line);
            }
        }
    }
}

impl SavedGame {
    /// A game between guests that begins now.
    pub fn new(id: GameId, mut game: Game, terms: Terms, now: Time) -> Self {
        let info = std::mem::take(&mut game.info);
        let (thread, series, started, updated) = (id, id, now, now);
        Self { id, thread, series, game, info, terms, counts: true, started, updated, ..Self::default() }
    }

    /// A copy to show or send, with its people as they are today: their ids, names and help. It is not for storing.
    pub fn with_people(&self, roster: &Roster) -> Self {
        let mut shown = self.clone();
        for player in Player::BOTH {
            let person = self.people[player].as_ref().and_then(|id| roster.present(id));
            shown.people[player] = person.map(|person| person.id.clone());
            if let Some(person) = person {
                *shown.name_mut(player) = Some(person.name.clone()).filter(|name| !name.is_empty());
                shown.terms.help[player] = person.help();
            }
        }
        shown
    }

    /// The game with its `info`, as other programs and the engine take it.
    pub fn record(&self) -> Game {
        let mut record = self.game.clone();
        record.info = self.info.clone();
        record
    }

    pub fn name(&self, player: Player) -> Option<&str> {
        if player == Player::Dark { &self.info.dark } else { &self.info.light }.as_deref()
    }

    pub fn name_mut(&mut self, player: Player) -> &mut Option<String> {
        if player == Player::Dark { &mut self.info.dark } else { &mut self.info.light }
    }

    /// Who sits across the tablet.
    pub fn far(&self) -> Player {
        if self.swapped { Player::Dark } else { Player::Light }
    }

    /// `None` for a game that only arrived, whose day is not known.
    pub fn last_played(&self) -> Option<Time> {
        (self.updated > self.started).then_some(self.updated)
    }

    /// Whether nothing has happened in it. An opening that was drawn is no more than the usual start.
    pub fn is_blank(&self) -> bool {
        let (game, moves) = (&self.game, self.game.moves().len());
        let is_as_drawn = self.terms.even_opening && moves <= game.random_moves() && game.turn().is_some();
        game.custom_setup().is_none() && (moves == 0 || is_as_drawn)
    }

    /// A blank board is stored only while it is out, unless another home waits for it.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_blank() || self.home().is_some() || !self.other_lines.is_empty()
    }

    pub fn is_on_shelf(&self) -> bool {
        self.deleted.is_none() && self.is_worth_keeping()
    }

    /// Whether it has begun and not ended.
    pub fn in_progress(&self) -> bool {
        !self.is_blank() && self.game.turn().is_some()
    }

    /// `None` unless it has a result that counts, and `Some(None)` for a draw.
    pub fn counted_winner(&self) -> Option<Option<Player>> {
        match self.game.outcome().filter(|_| self.counts && self.deleted.is_none())? {
            Outcome::Dark => Some(Some(Player::Dark)),
            Outcome::Light => Some(Some(Player::Light)),
            Outcome::Draw => Some(None),
            Outcome::Unfinished => None,
        }
    }
}
