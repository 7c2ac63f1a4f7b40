//! Writing SGF.

use std::cmp::Ordering;

use super::facts::{self, known_tag, letter, one_line};
use crate::{
    core::result::{Ending, Recorded},
    formats::tree::sgf::TAGS,
};
use reversi_rules::{Game, Player};

/// One game on one line. Squares are in the `f5` style, the only one that Edax reads, and
/// passes are left out, since readers disagree on how to write one.
pub fn write(game: &Game) -> String {
    let info = game.info.clone();
    let mut text = String::from("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
    let properties = [
        ("EV", info.event),
        ("DT", info.date),
        ("PB", info.dark),
        ("PW", info.light),
        ("RE", facts::result(game).and_then(result_text)),
        ("RU", facts::rules(game)),
        ("XP", facts::placed(game)),
    ];
    for (name, value) in properties.into_iter().chain(TAGS.map(|(name, tag)| (name, known_tag(game, tag)))) {
        let escaped = value.as_deref().map(|value| one_line(value).replace('\\', "\\\\").replace(']', "\\]"));
        text.extend(escaped.map(|value| format!("{name}[{value}]")));
    }
    let setup = game.setup();
    for player in Player::BOTH.into_iter().filter(|&player| !setup.board.discs(player).is_empty()) {
        text += &format!("A{}", letter(player));
        text.extend(setup.board.discs(player).iter().map(|square| format!("[{square}]")));
    }
    text += &format!("PL[{}]", letter(setup.turn));
    text.extend(game.history().map(|(_, played)| format!(";{}[{}]", letter(played.player), played.square)));
    text + ")\n"
}

fn result_text(result: Recorded) -> Option<String> {
    let by = match result {
        Recorded::OffTheBoard(_, Ending::Resignation) => "R".into(),
        Recorded::OffTheBoard(_, Ending::Time) => "T".into(),
        Recorded::OffTheBoard(_, Ending::Forfeit) => "F".into(),
        Recorded::OffTheBoard(_, Ending::Other) => "?".into(),
        _ => result.margin().map(|margin| margin.abs().to_string()).unwrap_or_default(),
    };
    Some(match result.winner()? {
        Ordering::Greater => format!("B+{by}"),
        Ordering::Less => format!("W+{by}"),
        // A draw by agreement must not be held against the board.
        Ordering::Equal if matches!(result, Recorded::OffTheBoard(..)) => return None,
        Ordering::Equal => "0".into(),
    })
}
