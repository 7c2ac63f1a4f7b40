//! The shelf as a list, a stretch at a time.

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use reversi_rules::{Level, Player, openings::names::OpeningName};
use reversi_rules::{Query, Summary};
use reversi_saved::{GameId, KeptGame, Time, players::PersonId, tags};

/// Each has the latest game first.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Section {
    All,
    /// Games between two homes that wait for this one.
    Waiting,
    /// The other games in play.
    Unfinished,
    /// Those in neither of the two.
    Past,
    Deleted,
    Person(PersonId),
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Listed {
    id: GameId,
    /// Its last move, or else its arrival.
    updated: Time,
    /// False for a game that only arrived, which has no date but the one in its record.
    was_played: bool,
    imported: bool,
    deleted: Option<Time>,
    computer: Option<(Player, Level)>,
    /// Between two homes, the side that is played here.
    home: Option<Player>,
    needs_sending: bool,
    second_try: bool,
    resigned: Option<Player>,
    #[cfg_attr(feature = "types", ts(as = "Option<String>"))]
    opening: Option<OpeningName>,
    summary: Summary,
}

impl From<&KeptGame> for Listed {
    fn from(kept: &KeptGame) -> Self {
        Self {
            id: kept.id,
            updated: kept.updated,
            was_played: kept.last_played().is_some(),
            imported: kept.is_imported(),
            deleted: kept.deleted,
            computer: kept.terms.computer.and_then(|seat| Some((seat.side, Level::from_code(seat.level)?))),
            home: kept.home(),
            needs_sending: kept.needs_sending(),
            second_try: kept.second_try,
            resigned: kept.game.resigned(),
            opening: kept.game.opening(),
            summary: (&kept.game).into(),
        }
    }
}

/// A stretch of the shelf.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Page {
    games: Vec<Listed>,
    /// Where the next stretch starts, unless this is the last.
    next: Option<String>,
}

impl Archive<'_> {
    /// Of the `length` games that follow `after`, those whose names, event or date match `query`.
    pub fn page(self, section: &Section, query: &Query, after: &str, length: u32) -> Page {
        let prefix = match section {
            Section::All | Section::Past => tags::SHELF.into(),
            Section::Waiting => tags::WAITING.into(),
            Section::Unfinished => tags::UNFINISHED.into(),
            Section::Deleted => tags::DELETED.into(),
            Section::Person(id) => tags::games_of(id),
        };
        let keys = self.0.find_after(&prefix, after, length);
        let games: Vec<_> = keys.iter().filter_map(|key| self.0.game_under(key)).collect();
        let is_wanted = |kept: &&KeptGame| {
            query.matches(&kept.game.info)
                && !(matches!(section, Section::Past) && tags::in_play(kept).is_some())
        };
        let last = games.last().filter(|_| keys.len() == length as usize);
        Page {
            games: games.iter().filter(is_wanted).map(Listed::from).collect(),
            next: last.and_then(|last| tags::of(last).into_iter().find(|tag| tag.starts_with(&prefix))),
        }
    }
}
