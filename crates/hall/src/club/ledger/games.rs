//! Where the club meets the rest of the hall: a table's game on the tablet, and its result in a tally.

use reversi_rules::{ByPlayer, Game, HeadStart, HouseRules, Outcome, Player, Size};
use reversi_saved::{Chair, PersonId, Roster, SavedGame, Seating, tags};
use serde::Serialize;

use super::{
    Ledger, Reach,
    schema::{ClubTable, day_of},
    table::{Table, now, result_of},
};
use crate::{Hall, Result, club::counts::swapped_if, rows::ALL};

/// A finished game of the club, from one person's side.
pub struct ClubResult {
    /// As they are known now. It is the same person if the two have been merged.
    pub opponent: PersonId,
    /// As if the person had played dark. `None` for a draw.
    pub winner: Option<Player>,
    pub size: Size,
}

/// The table that a game is played for.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FiledAt {
    id: String,
    day: String,
    round: u32,
    number: u32,
    /// A result that was entered by hand stands in its place.
    is_overruled: bool,
}

impl Ledger {
    /// Makes it the table's game, under the club's rules, in whichever colors the two sit.
    fn seat_at(&self, table: &Table, mut seating: Seating) -> Seating {
        let is_swapped = seating.people.dark.as_ref().map(|id| now(&self.roster, id)) != table.people.dark;
        let for_them = |start: HeadStart| if is_swapped { start.swapped() } else { start };
        let head_start = table.head_start_taken().map(for_them);
        seating.rules = HouseRules { size: table.size, head_start, ..self.rules.house_rules() };
        seating.terms.even_opening = false;
        Seating { club_table: Some(table.kept.id.clone()), home: None, ..seating }
    }
}

impl Hall {
    /// For a game on the tablet that starts as the table's paper board would. `None` if it needs no game.
    pub async fn club_seating(&self, id: String, before: Seating) -> Result<Option<Seating>> {
        let ledger = self.ledger(Some(day_of(&id)), Reach::Day).await?;
        let table = ledger.tables.iter().find(|table| table.kept.id == id && table.result.is_none());
        let Some((table, pair)) = table.zip(table.and_then(Table::pair)) else { return Ok(None) };
        let chairs = ByPlayer::from_fn(|player| Chair::Person(pair[player].into()));
        let seating = ledger.seat_at(table, self.usual_seating(&ledger.roster, &chairs, before).await?);
        self.note_seated(&ledger.roster, &seating).await.map(|()| Some(seating))
    }

    /// The start of a table's game, for tapping in what was played on paper.
    pub async fn club_scoresheet(&self, id: String) -> Result<Option<Game>> {
        let ledger = self.ledger(Some(day_of(&id)), Reach::Day).await?;
        Ok(ledger.tables.iter().find(|table| table.kept.id == id).map(|table| {
            let seating =
                ledger.seat_at(table, Seating { people: table.people.clone(), ..Seating::default() });
            let mut start = seating.begin(0, Game::new(seating.rules), 0);
            start.info.date = Some(ledger.day.clone());
            start.with_people(&ledger.roster).record()
        }))
    }

    /// Shelves it as the table's game, in which dark is whoever the table has as `dark`.
    pub(super) async fn keep_paper_game(&self, table: &Table, dark: Player, game: Game) -> Result<()> {
        let mut id = self.random();
        while self.get::<SavedGame>(&id.to_string()).await?.is_some() {
            id = self.random();
        }
        let people = swapped_if(dark == Player::Light, table.people.clone());
        let seating = Seating { people, club_table: Some(table.kept.id.clone()), ..Seating::default() };
        self.put(seating.begin(id, game, self.now)).await
    }

    /// The same seating, at the table that its two people have this evening if that still needs a result.
    pub(crate) async fn at_open_table(&self, seating: Seating) -> Result<Seating> {
        let (Some(dark), Some(light)) = (&seating.people.dark, &seating.people.light) else {
            return Ok(seating);
        };
        let ledger = self.ledger(None, Reach::Day).await?;
        let is_theirs = |table: &&Table| [dark, light].iter().all(|id| table.seats(&now(&ledger.roster, id)));
        let mut tables = ledger.tables_on(&ledger.day).iter().filter(|table| table.result.is_none());
        Ok(match tables.rfind(is_theirs) {
            Some(table) => ledger.seat_at(table, seating),
            None => seating,
        })
    }

    pub(crate) async fn filed_at(&self, saved: &SavedGame) -> Result<Option<FiledAt>> {
        let Some(id) = &saved.club_table else { return Ok(None) };
        let Ledger { tables, day, .. } = self.ledger(Some(day_of(id)), Reach::Day).await?;
        Ok(tables.into_iter().find(|table| table.kept.id == *id).map(|Table { kept, number, .. }| FiledAt {
            is_overruled: kept.result.is_some(),
            round: kept.round,
            id: kept.id,
            day,
            number,
        }))
    }

    /// Each of a person's finished tables once, or only those against one opponent. A forfeit was no game.
    pub(crate) async fn club_results(
        &self,
        roster: &Roster,
        id: &str,
        against: Option<&str>,
    ) -> Result<Vec<ClubResult>> {
        let opponents = against.map_or(vec![String::new()], |other| {
            roster.ids_of(other).into_iter().map(|other| other + "/").collect()
        });
        let (mut rows, mut games) = (Vec::<ClubTable>::new(), Vec::new());
        for own in roster.ids_of(id) {
            for other in &opponents {
                rows.append(&mut self.tagged(&(ClubTable::of_person(&own) + other), ALL).await?);
            }
        }
        rows.sort_by(|one, other| one.id.cmp(&other.id));
        rows.dedup_by(|one, other| one.id == other.id);
        for row in rows.iter().filter(|row| row.result.is_none()) {
            games.append(&mut self.tagged(&tags::club_table(&row.id), ALL).await?);
        }
        let result = |table: Table| {
            let own = if table.people.dark == Some(now(roster, id)) { Player::Dark } else { Player::Light };
            let winner = match table.result?.swapped_if(own == Player::Light).outcome {
                Outcome::Unfinished => return None,
                Outcome::Draw => None,
                Outcome::Dark => Some(Player::Dark),
                Outcome::Light => Some(Player::Light),
            };
            Some(ClubResult { opponent: table.people[own.other()].clone()?, winner, size: table.size })
        };
        Ok(Table::read(rows, games, roster).into_iter().filter_map(result).collect())
    }

    /// Before a game leaves the device for good, its table takes over its result.
    pub(crate) async fn keep_club_result(&self, saved: &SavedGame) -> Result<()> {
        let Some(id) = &saved.club_table else { return Ok(()) };
        let roster = self.roster().await?;
        let table = self.tables(&roster, id).await?.into_iter().find(|table| table.kept.id == *id);
        let Some(table) = table.filter(|table| table.games.first().is_some_and(|it| it.id == saved.id))
        else {
            return Ok(());
        };
        let head_start = table.head_start_taken().map(|it| if table.is_swapped { it.swapped() } else { it });
        self.put(ClubTable {
            game_result: result_of(saved, &table.kept, &roster),
            colors_swapped: table.is_swapped,
            size: table.size,
            takes_head_start: head_start.is_some(),
            head_start,
            ..table.kept
        })
        .await
    }
}
