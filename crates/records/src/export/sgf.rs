//! Writing SGF.

use std::cmp::Ordering;

use super::facts::{self, known_tag, letter, one_line};
use crate::{
    core::result::{Ending, Recorded},
    formats::tree::sgf::TAGS,
};
use reversi_rules::{Game, Player};

/// One game on one line, unless its note has several. Squares are in the `f5` style, the only one that Edax reads, and
/// passes are left out, since readers disagree on how to write one.
pub fn write(game: &Game) -> String {
    let info = game.info.clone();
    let mut text = format!("(;FF[4]GM[2]CA[UTF-8]SZ[{}]", game.rules().size);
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
    text.extend(info.note.as_deref().map(game_comment));
    let setup = game.setup();
    for player in Player::BOTH.into_iter().filter(|&player| !setup.board.discs(player).is_empty()) {
        text += &format!("A{}", letter(player));
        text.extend(setup.board.discs(player).iter().map(|square| format!("[{square}]")));
    }
    text += &format!("PL[{}]", letter(setup.turn));
    text.extend(game.history().map(|(_, played)| format!(";{}[{}]", letter(played.player), played.square)));
    text + ")\n"
}

/// A sign that starts a line is escaped, so that no reader takes it for mail's `>` or a new record.
fn game_comment(note: &str) -> String {
    let lines = facts::note_lines(note).map(|line| {
        let is_plain = line.chars().next().is_none_or(|first| first.is_alphabetic() || "\\]".contains(first));
        format!("{}{}", if is_plain { "" } else { "\\" }, line.replace('\\', "\\\\").replace(']', "\\]"))
    });
    format!("GC[{}]", lines.collect::<Vec<_>>().join("\n"))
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
