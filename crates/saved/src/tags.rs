//! The tags by which games are found, so that no question has to read the whole shelf.
//!
//! Each is one of the prefixes here, followed by [`dated`]. They hold ids as the game does: whoever asks about a
//! person asks for each of their ids.

use reversi_rules::{ByPlayer, Game, Level, Player, Size};

use crate::{Computer, GUEST, GameId, SavedGame, Time, fingerprint};

/// Every game on the shelf. Each is also under one of the next four.
pub const SHELF: &str = "shelf/";
/// Games between two homes that wait for this one.
pub const WAITING: &str = "waiting/";
pub const UNFINISHED: &str = "unfinished/";
pub const PAST: &str = "past/";
pub const IMPORTED: &str = "imported/";
pub const DELETED: &str = "deleted/";
/// The id of a [`club_table`] follows.
pub const CLUB_TABLES: &str = "table/";

/// Who may have won, where nobody stands for a draw.
pub const RESULTS: [Option<Player>; 3] = [Some(Player::Dark), Some(Player::Light), None];

/// This person's games on the shelf.
pub fn person(id: &str) -> String {
    format!("person/{id}/")
}

/// Games in which this person, or any guest, beat a level with no head start and no "Try again?".
pub fn beaten(id: &str, size: Size, level: Level) -> String {
    format!("beaten/{id}/{size}/{level}/")
}

/// A game and its rematches, if they have been in links.
pub fn travelled(series: GameId) -> String {
    format!("travelled/{series}/")
}

/// The games that a link may be about, even deleted ones.
pub fn thread(thread: GameId) -> String {
    format!("thread/{thread}/")
}

/// The games of a club's table, even blank and deleted ones.
pub fn club_table(id: &str) -> String {
    format!("{CLUB_TABLES}{id}/")
}

/// Games with the same moves, and a few others.
pub fn moves(game: &Game) -> String {
    format!("moves/{}/", fingerprint(&game.transcript()))
}

/// The counted games of this game's pair on its board that whoever now plays `winner` won, or else the drawn ones. The store
/// keeps count of them under the same text.
pub fn results(saved: &SavedGame, winner: Option<Player>) -> String {
    let mut sides = ByPlayer::from_fn(|player| saved.people[player].clone().unwrap_or_default());
    if let Some(Computer { side, level }) = saved.terms.computer {
        sides[side] = format!("level{level}");
    }
    let size = saved.game.rules().size;
    let won = |first| winner.map_or("draw", |winner| if winner == first { "first" } else { "second" });
    let first = if sides.dark < sides.light { Player::Dark } else { Player::Light };
    if saved.terms.computer.is_none() && sides[first].is_empty() {
        return format!("series/{}/{size}/{}/", saved.series, won(saved.far().other()));
    }
    format!("pair/{}/{}/{size}/{}/", sides[first], sides[first.other()], won(first))
}

pub(crate) fn result_of(saved: &SavedGame) -> Option<String> {
    saved.counted_winner().filter(|_| saved.club_table.is_none()).map(|winner| results(saved, winner))
}

/// Counting down from a number with more digits than any time makes the latest sort first.
pub fn dated(time: Time, id: GameId) -> String {
    format!("{}/{id}", 9_999_999_999_999_999u64.saturating_sub(time))
}

/// What ends each of a game's tags.
pub fn place(saved: &SavedGame) -> String {
    dated(saved.deleted.unwrap_or(saved.updated), saved.id)
}

fn section(saved: &SavedGame) -> &'static str {
    match saved.game.turn() {
        _ if saved.waits_here() => WAITING,
        _ if saved.imported => IMPORTED,
        Some(_) => UNFINISHED,
        None => PAST,
    }
}

fn level_beaten(saved: &SavedGame) -> Option<String> {
    let (Computer { side, level }, game) = (saved.terms.computer?, &saved.game);
    let is_fair = !saved.helped
        && game.custom_setup().is_none()
        && game.rules().head_start.is_none_or(|start| start.player() == side);
    (is_fair && saved.counted_winner()? == Some(side.other()))
        .then(|| beaten(saved.people[side.other()].as_deref().unwrap_or(GUEST), game.rules().size, level))
}

pub(crate) fn of(saved: &SavedGame) -> Vec<String> {
    let mut prefixes = vec![thread(saved.thread)];
    let mut add = |prefix: Option<String>| prefixes.extend(prefix);
    add(saved.club_table.as_deref().map(club_table));
    add(saved.deleted.map(|_| DELETED.into()));
    if saved.is_on_shelf() {
        add(Some(SHELF.into()));
        add(Some(section(saved).into()));
        add(Some(moves(&saved.game)));
        add(saved.people.dark.as_deref().map(person));
        add(saved.people.light.as_deref().map(person));
        add(saved.journey.as_ref().map(|_| travelled(saved.series)));
        add(result_of(saved));
        add(level_beaten(saved));
    }
    let place = place(saved);
    prefixes.into_iter().map(|prefix| prefix + &place).collect()
}
