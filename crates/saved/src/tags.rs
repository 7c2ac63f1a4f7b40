//! The tags by which games are found, so that no question has to read the whole shelf.
//!
//! Tags are stored beside their game. After a change to one that is released, every game has to be
//! written again.

use super::{Computer, GameId, KeptGame, SavedGame, Time, fingerprint, players::GUEST};
use reversi_rules::{ByPlayer, Game, Outcome, Player};

/// The games that the shelf lists, the latest first.
pub const SHELF: &str = "shelf/";
/// The latest first.
pub const DELETED: &str = "deleted/";
/// Games between two homes that wait for this one, the latest first.
pub const WAITING: &str = "waiting/";
/// The other games in play, but for imported ones. The latest first.
pub const UNFINISHED: &str = "unfinished/";
/// Every game that has a person in it.
pub const PERSON: &str = "person/";
/// Damaged, or in a later version.
pub const UNREADABLE: &str = "unreadable/";

/// Who may have won, where nobody stands for a draw.
pub const RESULTS: [Option<Player>; 3] = [Some(Player::Dark), Some(Player::Light), None];

/// Every game with this person in it, even a blank or deleted one.
pub fn person(id: &str) -> String {
    format!("{PERSON}{id}/")
}

/// Those of them that the shelf lists, the latest first.
pub fn games_of(id: &str) -> String {
    person(id) + SHELF
}

/// Games in which this person, or any guest, beat the computer's level with no head start and no "Try again?".
pub fn beaten(id: &str, level: u8) -> String {
    format!("beaten/{id}/{level}/")
}

/// A game and its rematches, if they have been in links. The latest first.
pub fn travelled(series: GameId) -> String {
    format!("travelled/{series}/")
}

/// The copies of one game, even deleted ones.
pub fn thread(thread: GameId) -> String {
    format!("thread/{thread}/")
}

/// Games with the same moves, and a few others.
pub fn moves(game: &Game) -> String {
    format!("moves/{}/", fingerprint(&game.transcript()))
}

/// The counted games of this game's pair that the person now playing `winner` won, or else the
/// drawn ones. The latest first. `www/platform/storage/database.js` knows these, and keeps count of them.
pub fn results(saved: &KeptGame, winner: Option<Player>) -> String {
    let people = sides(saved);
    let are_known = people.dark != people.light
        && (saved.terms.computer.is_some() || !people.dark.is_empty() && !people.light.is_empty());
    if are_known {
        pair_results(ByPlayer { dark: &people.dark, light: &people.light }, winner)
    } else {
        format!("series/{}/{}/", saved.series, result_for(saved.far().other(), winner))
    }
}

/// The same for two people. Their results on paper have this tag too.
pub fn pair_results(people: ByPlayer<&str>, winner: Option<Player>) -> String {
    let first = if people.dark < people.light { Player::Dark } else { Player::Light };
    format!("pair/{}/{}/{}/", people[first], people[first.other()], result_for(first, winner))
}

fn result_for(first: Player, winner: Option<Player>) -> &'static str {
    winner.map_or("draw", |winner| if winner == first { "first" } else { "second" })
}

/// The club's tables at which this person won, lost or drew on paper.
pub fn paper_results(id: &str) -> String {
    format!("paper/{id}/")
}

/// Each side's person or the computer's level, and nothing for a guest.
fn sides(kept: &KeptGame) -> ByPlayer<String> {
    let mut sides = ByPlayer::from_fn(|player| kept.person(player).unwrap_or_default());
    if let Some(Computer { side, level }) = kept.terms.computer {
        sides[side] = format!("level{level}");
    }
    sides
}

/// `None` unless the game counts in a tally, and `Some(None)` for a draw.
pub fn counted_winner(saved: &SavedGame) -> Option<Option<Player>> {
    winner_of(saved.game.outcome().filter(|_| saved.counts)?)
}

/// `None` for an unfinished game, and `Some(None)` for a draw.
pub fn winner_of(outcome: Outcome) -> Option<Option<Player>> {
    match outcome {
        Outcome::Dark => Some(Some(Player::Dark)),
        Outcome::Light => Some(Some(Player::Light)),
        Outcome::Draw => Some(None),
        Outcome::Unfinished => None,
    }
}

/// Counting down from a number with more digits than any time makes the latest sort first.
pub fn dated(prefix: &str, time: Time, id: GameId) -> String {
    format!("{prefix}{}/{id}", 9_999_999_999_999_999u64.saturating_sub(time))
}

/// [`WAITING`] or [`UNFINISHED`], for a game that comes before the rest of the shelf.
pub fn in_play(kept: &KeptGame) -> Option<&'static str> {
    if kept.waits_here() {
        Some(WAITING)
    } else {
        (kept.in_progress() && !kept.is_imported()).then_some(UNFINISHED)
    }
}

pub fn of(kept: &KeptGame) -> Vec<String> {
    let mut tags = vec![thread(kept.thread)];
    let is_listed = kept.deleted.is_none() && !kept.is_blank();
    let mut add_dated =
        |prefix: &str| tags.push(dated(prefix, kept.deleted.unwrap_or(kept.updated), kept.id));
    for id in Player::BOTH.into_iter().filter_map(|player| kept.person(player)) {
        add_dated(&if is_listed { games_of(&id) } else { person(&id) });
    }
    if kept.deleted.is_some() {
        add_dated(DELETED);
    }
    if !is_listed {
        return tags;
    }
    add_dated(SHELF);
    add_dated(&moves(&kept.game));
    if let Some(prefix) = in_play(kept) {
        add_dated(prefix);
    }
    if kept.post.is_some() {
        add_dated(&travelled(kept.series));
    }
    if let Some(winner) = counted_winner(kept) {
        add_dated(&results(kept, winner));
        if let Some(Computer { side, level }) = kept.terms.computer
            && winner == Some(side.other())
            && !kept.helped
            && kept.game.custom_setup().is_none()
            && kept.game.rules().head_start.is_none_or(|start| start.player() == side)
        {
            add_dated(&beaten(kept.person(side.other()).as_deref().unwrap_or(GUEST), level));
        }
    }
    tags
}

/// The tags for whatever is under a game's key.
pub fn of_stored(key: &str, read: Option<&KeptGame>) -> Vec<String> {
    read.map_or_else(|| vec![format!("{UNREADABLE}{key}")], of)
}
