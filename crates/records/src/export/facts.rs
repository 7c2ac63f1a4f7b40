//! What the writers share.

use crate::core::{
    draft::{implied_setup, tag},
    result::{Recorded, number, tournament_count},
};
use reversi_rules::{ByPlayer, Game, HouseRules, Player, Square};

/// The house rules, unless they are the usual ones.
pub fn rules(game: &Game) -> Option<String> {
    (game.rules() != HouseRules::NEIGHBORHOOD).then(|| game.rules().to_string())
}

/// How many discs each player had placed at the start, unless the board implies it.
pub fn placed(game: &Game) -> Option<String> {
    let setup = game.setup();
    let ByPlayer { dark, light } = setup.placed;
    (setup != implied_setup(setup.board, setup.turn, game.rules())).then(|| format!("{dark},{light}"))
}

/// The tournament count of a finished board, unless the game was lost on time or the like.
/// Before the end, a resignation or whatever was recorded.
pub fn result(game: &Game) -> Option<Recorded> {
    let recorded = game.info.result.as_deref().and_then(Recorded::parse);
    if let Some(player) =
        game.resigned().filter(|&player| recorded.and_then(Recorded::resigned) != Some(player))
    {
        return Recorded::parse(Recorded::resignation_text(player));
    }
    if game.position().turn().is_some() || matches!(recorded, Some(Recorded::OffTheBoard(..))) {
        return recorded;
    }
    let ByPlayer { dark, light } = tournament_count(game.board());
    Some(Recorded::Discs(dark, light))
}

/// The recorded result, where neither the board nor `written` says as much.
pub fn fuller_result<'a>(game: &'a Game, written: &str) -> Option<&'a str> {
    let (known, written) = (result(game), Recorded::parse(written));
    let is_said = match known {
        Some(Recorded::Discs(..)) => game.position().turn().is_none() || known == written,
        Some(_) => known == written,
        None => false,
    };
    game.info.result.as_deref().filter(|_| !is_said)
}

/// One of the game's tags. Other programs take a rating only as a plain number.
pub fn known_tag(game: &Game, name: &str) -> Option<String> {
    let value = tag(&game.tags, name)?;
    if name.ends_with("Elo") {
        number(value).map(|rating| rating.to_string())
    } else {
        Some(value.to_owned())
    }
}

/// The players in strict alternation, with `None` for a pass.
pub fn plies(game: &Game) -> Vec<(Player, Option<Square>)> {
    let mut plies = Vec::new();
    let mut due = game.setup().turn;
    for (_, played) in game.history() {
        if played.player != due {
            plies.push((due, None));
        }
        plies.push((played.player, Some(played.square)));
        due = played.player.other();
    }
    plies
}

/// `B` or `W`.
pub const fn letter(player: Player) -> char {
    match player {
        Player::Dark => 'B',
        Player::Light => 'W',
    }
}

/// No format lets a name hold a line end or another control character.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn note_lines(note: &str) -> impl Iterator<Item = String> {
    note.lines().map(|line| line.replace(|c: char| c.is_control() && c != '\t', " "))
}
