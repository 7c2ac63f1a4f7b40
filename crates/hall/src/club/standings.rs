//! The season's table. It goes by the share of games won, so a missed week costs nothing.

use std::collections::BTreeMap;

use serde::Serialize;

use super::history::{History, half_points};
use reversi_rules::{Error, Player};

#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "SeasonRow"))]
pub struct Standing {
    pub person: String,
    /// Finished games.
    pub played: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub unfinished: u32,
    pub byes: u32,
    /// The share won, with a draw as half. One more win and one more loss keep a single game from topping the table.
    pub share: f64,
    /// Equal shares have the same place.
    pub place: usize,
}

/// Best first. Those who have finished no game come last.
pub fn rank<'a>(history: &'a History, others: impl Iterator<Item = &'a str>) -> Vec<Standing> {
    let mut by_person: BTreeMap<&str, Standing> =
        others.map(|person| (person, Standing::default())).collect();
    for meeting in &history.results {
        for player in Player::BOTH {
            let row = by_person.entry(meeting.person(player)).or_default();
            *match half_points(meeting.winner, player) {
                None => &mut row.unfinished,
                Some(0) => &mut row.losses,
                Some(1) => &mut row.draws,
                Some(_) => &mut row.wins,
            } += 1;
        }
    }
    for bye in &history.byes {
        by_person.entry(&bye.person).or_default().byes += 1;
    }
    let finish = |(person, row): (&str, Standing)| {
        let played = row.wins + row.draws + row.losses;
        let share = f64::from(2 * row.wins + row.draws + 2) / f64::from(2 * played + 4);
        Standing { person: person.into(), played, share: if played == 0 { 0.0 } else { share }, ..row }
    };
    let mut rows: Vec<_> = by_person.into_iter().map(finish).collect();
    rows.sort_by(|one, other| other.share.total_cmp(&one.share).then(other.wins.cmp(&one.wins)));
    for place in 0..rows.len() {
        rows[place].place = rows.partition_point(|row| row.share > rows[place].share) + 1;
    }
    rows
}

/// The table for a program that keeps its own results.
pub fn standings(history: &History) -> Result<Vec<Standing>, Error> {
    history.check().map_err(Error::BadFormat)?;
    Ok(rank(history, std::iter::empty()))
}
