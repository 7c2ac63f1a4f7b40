//! The pair's tally. It is counted from the shelf, so taking back a final move withdraws the game.

use serde::Serialize;

use reversi_rules::{ByPlayer, Level, Player};
use reversi_saved::{
    KeptGame, Storage, Time,
    tags::{self, RESULTS},
};

/// This many wins or losses in a row suggest another level.
const RUN: usize = 3;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Tally {
    /// By the colors that the players hold in the live game.
    wins: ByPlayer<u32>,
    draws: u32,
    /// As `terms.computer` would hold it.
    suggested_level: Option<u8>,
}

impl Tally {
    /// `None` until the storage has counted.
    pub fn of(live: &KeptGame, storage: &dyn Storage) -> Option<Self> {
        let suggested_level = suggest_level(live, storage).map(Level::code);
        let [dark, light, draws] = RESULTS.map(|winner| {
            let earlier = storage.count(&tags::results(live, winner), &live.key())?;
            Some(earlier + u32::from(tags::counted_winner(live) == Some(winner)))
        });
        Some(Self { wins: ByPlayer { dark: dark?, light: light? }, draws: draws?, suggested_level })
    }
}

fn suggest_level(live: &KeptGame, storage: &dyn Storage) -> Option<Level> {
    let computer = live.terms.computer?;
    let mut latest: Vec<(Time, Option<Player>)> = Vec::new();
    let mut note =
        |when: Time, winner| latest.insert(latest.partition_point(|&(time, _)| time > when), (when, winner));
    for winner in RESULTS {
        for earlier in storage.games(&tags::results(live, winner), RUN as u32 + 1) {
            if earlier.id != live.id {
                note(earlier.updated, winner);
            }
        }
    }
    if let Some(winner) = tags::counted_winner(live) {
        note(live.updated, winner);
    }
    let run = latest.get(..RUN)?;
    let swept_by = run[0].1.filter(|&player| run.iter().all(|&(_, winner)| winner == Some(player)))?;
    let level = Level::from_code(computer.level)?;
    if swept_by == computer.side { level.gentler() } else { level.stronger() }
}
