//! The pair's tally. It is counted from the shelf, so taking back a final move withdraws the game.

use serde::Serialize;

use crate::{
    rules::{ByPlayer, Outcome, Player},
    store::{Computer, SavedGame, Store, Time, saved_games},
};

/// This many wins or losses in a row suggest another level.
const RUN: usize = 3;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    /// By the colors that the players hold in the live game.
    wins: ByPlayer<u32>,
    draws: u32,
    suggested_level: Option<u8>,
}

impl Tally {
    pub fn of(live: &SavedGame, store: &dyn Store) -> Self {
        let mut tally = Self::default();
        let mut latest: Vec<(Time, Option<Player>)> = Vec::new();
        for saved in saved_games(store).filter(|saved| saved.id != live.id).chain([live.clone()]) {
            let Some(winner) = winner_in_seats_of(live, &saved) else { continue };
            *winner.map_or(&mut tally.draws, |player| &mut tally.wins[player]) += 1;
            latest.insert(latest.partition_point(|&(time, _)| time > saved.updated), (saved.updated, winner));
            latest.truncate(RUN);
        }
        let swept_by =
            |player| latest.len() == RUN && latest.iter().all(|&(_, winner)| winner == Some(player));
        let suggestion = live.terms.computer.and_then(|Computer { side, level }| match () {
            () if swept_by(side) => level.checked_sub(1),
            () if swept_by(side.other()) => level.checked_add(1),
            () => None,
        });
        tally.suggested_level = suggestion.filter(|level| Computer::LEVELS.contains(level));
        tally
    }
}

/// `None` if `saved` does not count for this pair, and `Some(None)` for a draw.
fn winner_in_seats_of(live: &SavedGame, saved: &SavedGame) -> Option<Option<Player>> {
    let swapped = seats_swapped(live, saved).filter(|_| saved.counts)?;
    match (saved.game.outcome()?, swapped) {
        (Outcome::Unfinished, _) => None,
        (Outcome::Draw, _) => Some(None),
        (Outcome::Dark, false) | (Outcome::Light, true) => Some(Some(Player::Dark)),
        (Outcome::Dark, true) | (Outcome::Light, false) => Some(Some(Player::Light)),
    }
}

/// Whether the same pair played `saved` with the other colors. `None` for another pair.
fn seats_swapped(live: &SavedGame, saved: &SavedGame) -> Option<bool> {
    let (ours, theirs) = (people(live), people(saved));
    let known_by_name = ours.dark != ours.light
        && (live.terms.computer.is_some() || !ours.dark.is_empty() && !ours.light.is_empty());
    if !known_by_name {
        (live.series == saved.series).then_some(live.swapped != saved.swapped)
    } else if ours == theirs {
        Some(false)
    } else {
        (ours.dark == theirs.light && ours.light == theirs.dark).then_some(true)
    }
}

/// Each side's identity: a name, or the computer's level behind a space, as no name can begin.
fn people(saved: &SavedGame) -> ByPlayer<String> {
    let mut names = saved.names();
    names.dark.make_ascii_lowercase();
    names.light.make_ascii_lowercase();
    if let Some(Computer { side, level }) = saved.terms.computer {
        names[side] = format!(" {level}");
    }
    names
}
