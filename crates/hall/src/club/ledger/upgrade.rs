//! The club's rows of version 1.

use reversi_rules::{ByPlayer, HeadStart, Player, Size};
use reversi_saved::{
    GameId, People, SavedGame, Stored, Time,
    upgrade::{as_of, read},
};
use serde::Deserialize;

use super::schema::{ClubTable, Entrant, Season, Stage, Tournament, Visit};
use crate::{
    EarlierRow, Row,
    backup::row_of,
    club::counts::{Entered, TableResult},
};

#[derive(Deserialize)]
pub struct OldTable {
    id: String,
    paired: Time,
    round: u32,
    number: u32,
    stage: Option<Stage>,
    seats: People,
    merged_into: People,
    head_start: Option<HeadStart>,
    takes_head_start: bool,
    result: Option<TableResult>,
    pub game: Option<GameId>,
    game_result: Option<TableResult>,
    removed: bool,
}

impl OldTable {
    pub fn read(row: &EarlierRow) -> Option<Self> {
        (row.place().0 == ClubTable::COLLECTION).then(|| read(&row.text))?
    }

    /// The table used to name its game, which stopped counting while an entered result overruled it.
    pub fn claim(&self, saved: &mut SavedGame) {
        let sits = |id: &String| {
            Player::BOTH
                .into_iter()
                .any(|it| self.merged_into[it].as_ref().or(self.seats[it].as_ref()) == Some(id))
        };
        if !self.removed
            && Player::BOTH.into_iter().all(|player| saved.people[player].as_ref().is_none_or(sits))
        {
            (saved.club_table, saved.counts) = (Some(self.id.clone()), true);
        }
    }

    fn upgraded(self) -> Option<ClubTable> {
        let Self { id, paired, round, number, stage, head_start, takes_head_start, removed, .. } = self;
        let (dark, light) = (self.seats.dark?, self.seats.light);
        let is_a_win = light.is_none() && self.result.is_some();
        Some(ClubTable {
            result: self
                .result
                .filter(|_| light.is_some() && !removed)
                .map(|result| Entered::of(result, Size::Full)),
            game_result: self.game_result.filter(|_| !removed),
            forfeit: is_a_win.then_some(ByPlayer { dark: false, light: true }),
            id,
            paired,
            round,
            number,
            stage,
            dark,
            light,
            head_start,
            takes_head_start,
            removed,
            ..ClubTable::default()
        })
    }
}

/// `None` unless it is a readable row of the club.
pub fn upgraded(row: &EarlierRow) -> Option<Row> {
    fn as_row<T: Stored>(value: Option<T>, written: Time) -> Option<Row> {
        Some(row_of(as_of(value?, written)))
    }
    match row.place().0 {
        ClubTable::COLLECTION => as_row(OldTable::read(row)?.upgraded(), row.at),
        Visit::COLLECTION => as_row(read::<Visit>(&row.text), row.at),
        Season::COLLECTION => as_row(read::<Season>(&row.text), row.at),
        Tournament::COLLECTION => as_row(read::<Tournament>(&row.text), row.at),
        Entrant::COLLECTION => as_row(read::<Entrant>(&row.text), row.at),
        _ => None,
    }
}
