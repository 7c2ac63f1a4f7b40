//! The shelf as a list, a stretch at a time.

use reversi_rules::{Game, Player, Query, Summary, openings::names::OpeningName};
use reversi_saved::{Computer, GameId, People, PersonId, Roster, SavedGame, Time, tags};
use serde::{Deserialize, Serialize};

use crate::{
    Hall, Result,
    rows::{ALL, ASIDE},
};

/// Each has the latest game first.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Section {
    All,
    /// Games between two homes that wait for this one.
    Waiting,
    /// The neighbors' other games in play.
    Unfinished,
    /// Their games that have ended.
    Past,
    /// Games from other programs' records.
    Imported,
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
    people: People,
    computer: Option<Computer>,
    /// Between two homes, the side that is played here.
    home: Option<Player>,
    needs_sending: bool,
    second_try: bool,
    resigned: Option<Player>,
    #[cfg_attr(feature = "types", ts(as = "Option<String>"))]
    opening: Option<OpeningName>,
    /// With today's names.
    summary: Summary,
}

impl From<SavedGame> for Listed {
    fn from(saved: SavedGame) -> Self {
        let game = &saved.game;
        Self {
            id: saved.id,
            updated: saved.updated,
            was_played: saved.last_played().is_some(),
            imported: saved.imported,
            deleted: saved.deleted,
            computer: saved.terms.computer,
            home: saved.home(),
            needs_sending: saved.needs_sending(),
            second_try: saved.second_try,
            resigned: game.resigned(),
            opening: game.opening(),
            summary: (&saved.record()).into(),
            people: saved.people,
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

/// One game, whole.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Shelved {
    listed: Listed,
    game: Game,
    /// Ways that it went in another tab or on another device.
    other_lines: Vec<Game>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ShelfCounts {
    /// Games between two homes that wait for this one.
    waiting: usize,
    /// Games that are damaged or from a newer release. They stay stored, and go into backups.
    unreadable: usize,
}

impl Hall {
    /// Of the `length` games that follow `after`, those whose names, event, date or note match `query`.
    pub async fn shelf_page(
        &self,
        section: Section,
        query: String,
        after: String,
        length: u32,
    ) -> Result<Page> {
        let roster = self.roster().await?;
        let prefixes = match section {
            Section::All => vec![tags::SHELF.into()],
            Section::Waiting => vec![tags::WAITING.into()],
            Section::Unfinished => vec![tags::UNFINISHED.into()],
            Section::Past => vec![tags::PAST.into()],
            Section::Imported => vec![tags::IMPORTED.into()],
            Section::Deleted => vec![tags::DELETED.into()],
            Section::Person(id) => tags_of_person(&roster, &id),
        };
        let games = self.latest(&prefixes, &after, length).await?;
        let (query, next) =
            (Query::new(&query), games.last().filter(|_| games.len() == length as usize).map(tags::place));
        let shown = games.iter().map(|saved| saved.with_people(&roster));
        Ok(Page { games: shown.filter(|saved| query.matches(&saved.info)).map(Listed::from).collect(), next })
    }

    /// The latest games under any of these tags, each once.
    pub(crate) async fn latest(
        &self,
        prefixes: &[String],
        after: &str,
        length: u32,
    ) -> Result<Vec<SavedGame>> {
        let mut games = std::collections::BTreeMap::new();
        for prefix in prefixes {
            for kept in self.kept_tagged::<SavedGame>(prefix, after, length).await? {
                games.insert(tags::place(&kept), kept.into_value());
            }
        }
        Ok(games.into_values().take(length as usize).collect())
    }

    /// A person's latest games on the shelf, with their people as they are today.
    pub async fn games_of(&self, roster: &Roster, person: &str, most: u32) -> Result<Vec<SavedGame>> {
        let games = self.latest(&tags_of_person(roster, person), "", most).await?;
        Ok(games.iter().map(|saved| saved.with_people(roster)).collect())
    }

    pub async fn shelf_counts(&self) -> Result<ShelfCounts> {
        let unreadable = self.rows(ASIDE).await?.iter().filter(|row| row.key.contains(":game")).count();
        Ok(ShelfCounts { waiting: self.tagged::<SavedGame>(tags::WAITING, ALL).await?.len(), unreadable })
    }

    /// Even a deleted game. `None` if it is gone for good.
    pub async fn shelved(&self, id: GameId) -> Result<Option<Shelved>> {
        let Some(saved) = self.get::<SavedGame>(&id.to_string()).await? else { return Ok(None) };
        let shown = saved.with_people(&self.roster().await?);
        let as_record = |game| SavedGame { game, ..shown.clone() }.record();
        let other_lines = saved.other_lines.into_iter().map(as_record).collect();
        Ok(Some(Shelved { game: shown.record(), other_lines, listed: shown.into() }))
    }

    /// False if the game is gone for good.
    pub async fn set_note(&self, id: GameId, note: String) -> Result<bool> {
        self.edit_game(id, |saved| saved.info.note = Some(note).filter(|note| !note.trim().is_empty())).await
    }
}

fn tags_of_person(roster: &Roster, person: &str) -> Vec<String> {
    roster.ids_of(person).iter().map(|id| tags::person(id)).collect()
}
