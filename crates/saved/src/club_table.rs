//! One table of one round of a club evening. The club writes these, and tallies count them by their tags.

use serde::{Deserialize, Serialize};

use super::{GameId, KeptGame, People, SavedGame, Storage, Time, Version, players::PersonId, tags};
use reversi_rules::json::to_text;
use reversi_rules::{ByPlayer, HeadStart, Outcome, Player, json};

pub const PREFIX: &str = "reversi:club-tables:";
/// Starts the id that stands in for someone who was forgotten.
pub const FORGOTTEN: &str = "forgotten-";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TableResult {
    pub outcome: Outcome,
    pub score: Option<ByPlayer<u8>>,
}

/// A round of a tournament.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub tournament: Time,
    pub round: u32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ClubTable {
    pub version: Version,
    /// It starts with the day and a full stop.
    pub id: String,
    pub day: String,
    pub paired: Time,
    pub round: u32,
    pub number: u32,
    pub stage: Option<Stage>,
    /// As they were seated. Someone who sits out has the dark seat to themselves.
    pub seats: People,
    /// Kept apart from the seats, so that a merge can be undone.
    pub merged_into: People,
    pub head_start: Option<HeadStart>,
    /// Without this, the head start is only an offer.
    pub takes_head_start: bool,
    /// As the organizer entered it. It overrules the game on the tablet.
    pub result: Option<TableResult>,
    pub game: Option<GameId>,
    /// A copy, for when that game is no longer on the shelf.
    pub game_result: Option<TableResult>,
    /// The row stays, or an older backup would bring the table back.
    pub removed: bool,
}

impl ClubTable {
    pub fn key(&self) -> String {
        format!("{PREFIX}{}", self.id)
    }

    pub fn under(key: &str, text: &str) -> Option<Self> {
        key.starts_with(PREFIX).then(|| json::parse::<Self>(text))?.filter(|table| table.key() == key)
    }

    pub fn person(&self, player: Player) -> Option<&PersonId> {
        self.merged_into[player].as_ref().or(self.seats[player].as_ref())
    }

    /// `None` for a bye, and for two who have turned out to be one person.
    pub fn pair(&self) -> Option<ByPlayer<&str>> {
        let (dark, light) = self.person(Player::Dark).zip(self.person(Player::Light))?;
        (dark != light).then_some(ByPlayer { dark, light })
    }

    /// `None` unless it counts in a tally, and `Some(None)` for a draw. A game on the tablet counts by itself.
    pub fn counted_winner(&self) -> Option<Option<Player>> {
        tags::winner_of(self.result.filter(|_| !self.removed)?.outcome)
    }

    pub fn tags(&self) -> Vec<String> {
        let mut all = vec![self.key()];
        if let Some((pair, winner)) = self.pair().zip(self.counted_winner()) {
            // Letters sort after the dates of the pair's games, so a search for the latest of those finds them first.
            all.push(format!("{}paper/{}", tags::pair_results(pair, winner), self.id));
            all.extend(Player::BOTH.map(|player| tags::paper_results(pair[player]) + &self.id));
        }
        all
    }
}

impl dyn Storage + '_ {
    /// The tables with a tag that starts with `prefix`.
    pub fn club_tables(&self, prefix: &str) -> Vec<ClubTable> {
        self.club_tables_after(prefix, "")
    }

    pub fn club_tables_after(&self, prefix: &str, after: &str) -> Vec<ClubTable> {
        let keys = self.find_after(prefix, after, super::ALL);
        keys.iter().filter_map(|key| ClubTable::under(key, &self.get(key)?)).collect()
    }

    /// The table's game on the tablet, even a deleted one, and the color that the table's dark player has in it.
    pub fn game_of(&self, table: &ClubTable) -> Option<(KeptGame, Player)> {
        let (kept, pair) = (self.game_under(&SavedGame::key(table.game?))?, table.pair()?);
        let has = |side: Player, id: &str| kept.person(side).map_or(id.starts_with(FORGOTTEN), |it| it == id);
        let side =
            Player::BOTH.into_iter().find(|&side| has(side, pair.dark) && has(side.other(), pair.light))?;
        Some((kept, side))
    }

    /// Writes a table as if at `time`.
    pub fn put_club_table(&self, table: &ClubTable, time: Time) {
        let (key, new) = (table.key(), to_text(table));
        let with_later_fields = self
            .get(&key)
            .and_then(|old| json::keep_unknown(&old, &to_text(&ClubTable::under(&key, &old)?), &new));
        self.put_as_of(&key, &with_later_fields.unwrap_or(new), table.tags(), time);
        self.count_once(table);
    }

    /// Of a table's result and its game on the tablet, leaves only one counting.
    pub fn count_once(&self, table: &ClubTable) {
        let counts = table.result.is_none() || table.removed;
        if let Some((mut kept, _)) = self.game_of(table).filter(|(kept, _)| kept.counts != counts) {
            (kept.counts, kept.begun_here) = (counts, !counts);
            self.put_game(&kept);
        }
    }
}
