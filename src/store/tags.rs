//! The tags by which games are found, so that no question has to read the whole shelf.
//!
//! Tags are stored beside their game. After a change to one that is released, every game has to be
//! written again.

use super::{Computer, GameId, KeptGame, SavedGame, Time, fingerprint};
use crate::rules::{ByPlayer, Game, Outcome, Player};

/// The games that the shelf lists, the latest first.
pub const SHELF: &str = "shelf/";
/// The latest first.
pub const DELETED: &str = "deleted/";
/// Games in play in which someone may not be advised.
pub const UNADVISED: &str = "unadvised/";
/// Damaged, or in a later version.
pub const UNREADABLE: &str = "unreadable/";

/// The copies of one game, even deleted ones.
pub fn thread(thread: GameId) -> String {
    format!("thread/{thread}/")
}

/// Games with the same moves, and a few others.
pub fn moves(game: &Game) -> String {
    format!("moves/{}/", fingerprint(&game.transcript()))
}

/// The counted games of this game's pair that the person now playing `winner` won, or else the
/// drawn ones. The latest first.
pub fn results(saved: &SavedGame, winner: Option<Player>) -> String {
    let people = people(saved);
    let are_known = people.dark != people.light
        && (saved.terms.computer.is_some() || !people.dark.is_empty() && !people.light.is_empty());
    let dark_is_first = if are_known { people.dark < people.light } else { !saved.swapped };
    let first = if dark_is_first { Player::Dark } else { Player::Light };
    let result = winner.map_or("draw", |winner| if winner == first { "first" } else { "second" });
    if are_known {
        // The lengths keep one pair's names from reading as the start of another's.
        let (first, second) = (&people[first], &people[first.other()]);
        format!("pair/{}/{}/{first}{second}/{result}/", first.len(), second.len())
    } else {
        format!("series/{}/{result}/", saved.series)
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

/// `None` unless the game counts in a tally, and `Some(None)` for a draw.
pub fn counted_winner(saved: &SavedGame) -> Option<Option<Player>> {
    match saved.game.outcome().filter(|_| saved.counts)? {
        Outcome::Dark => Some(Some(Player::Dark)),
        Outcome::Light => Some(Some(Player::Light)),
        Outcome::Draw => Some(None),
        Outcome::Unfinished => None,
    }
}

/// Whether the agreement of a game in play keeps advice from this side's player.
pub fn bars_advice(saved: &SavedGame, player: Player) -> bool {
    saved.game.turn().is_some() && !saved.terms.advice[player] && !saved.terms.is_computer(player)
}

/// Counting down from a number with more digits than any time makes the latest sort first.
fn dated(prefix: &str, time: Time, id: GameId) -> String {
    format!("{prefix}{}/{id}", 9_999_999_999_999_999u64.saturating_sub(time))
}

pub fn place_on_shelf(kept: &KeptGame) -> String {
    dated(SHELF, kept.updated, kept.id)
}

pub fn of(kept: &KeptGame) -> Vec<String> {
    let mut tags = vec![thread(kept.thread)];
    if let Some(time) = kept.deleted {
        tags.push(dated(DELETED, time, kept.id));
    } else if !kept.is_blank() {
        tags.push(place_on_shelf(kept));
        tags.push(moves(&kept.game));
        if let Some(winner) = counted_winner(kept) {
            tags.push(dated(&results(kept, winner), kept.updated, kept.id));
        }
        if Player::BOTH.into_iter().any(|player| bars_advice(kept, player)) {
            tags.push(UNADVISED.into());
        }
    }
    tags
}

/// The tags for whatever is under a game's key.
pub fn of_stored(key: &str, read: Option<&KeptGame>) -> Vec<String> {
    read.map_or_else(|| vec![format!("{UNREADABLE}{key}")], of)
}
