//! Writing GGF.
//!
//! NBoard refuses a property that it does not know, and a move that tournament rules forbid, but it
//! skips comments. So anything of that kind is written as `CO[NAME=value]`, percent-encoded.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::facts::{self, known_tag, letter, one_line, plies};
use crate::{
    core::{
        date,
        result::{Ending, Recorded},
    },
    formats::tree::ggf::{NOTE, TAGS, TEXTS},
};
use reversi_rules::{Board, Game, Player};

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'[').add(b']').add(b'\\').add(b';');

fn comment(name: &str, value: &str) -> String {
    format!("CO[{name}={}]", utf8_percent_encode(value, ESCAPED))
}

/// One game on one line.
pub fn write(game: &Game) -> String {
    let info = &game.info;
    let day = info.date.as_deref().map(|text| date::parts(text).map_or(text.into(), |parts| parts.join(".")));
    let mut text = String::from("(;GM[Othello]");
    for ((_, plain, exact), value) in TEXTS.into_iter().zip([&info.event, &day, &info.dark, &info.light]) {
        let Some(value) = value else {
            text += &if plain == "DT" { String::new() } else { format!("{plain}[?]") };
            continue;
        };
        // Other programs end a value at the first `]`, whatever stands before it.
        let safe = one_line(value).replace('[', "(").replace(']', ")").replace('\\', "/");
        let safe = safe.replace(";)", ",)").replace("(;", "(,");
        text += &format!("{plain}[{safe}]");
        if safe != *value {
            text += &comment(exact, value);
        }
    }
    for (name, tag) in TAGS {
        let written = |value: String| {
            if tag.ends_with("Elo") { format!("{name}[{value}]") } else { comment(name, &value) }
        };
        text.extend(known_tag(game, tag).map(written));
    }
    let result = facts::result(game).and_then(result_text).unwrap_or("?".into());
    text += &format!("TY[{}]RE[{result}]", game.rules().size);
    text.extend(facts::fuller_result(game, &result).map(|result| comment("RE", result)));
    text.extend(facts::rules(game).map(|rules| comment("RU", &rules)));
    text.extend(facts::placed(game).map(|placed| comment("XP", &placed)));
    text.extend(info.note.as_deref().map(|note| comment(NOTE, note)));
    text + &moves(game) + ";)\n"
}

/// The board and the moves. Other programs are given the game from where its center is filled
/// until a player who could move is out of discs.
fn moves(game: &Game) -> String {
    let setup = game.setup();
    let (mut board, mut turn) = (setup.board, setup.turn);
    let is_filled = |board: Board| (board.empty() & board.size().center()).is_empty();
    let mut positions = game.history().map(|(before, _)| before).skip(1).chain([game.position()]);
    let mut text = if is_filled(board) { String::new() } else { comment("BO", &board_text(board, turn)) };
    let (mut has_board, mut is_usual) = (false, true);
    for (player, square) in plies(game) {
        if !has_board && is_filled(board) {
            text += &format!("BO[{}]", board_text(board, player));
            has_board = true;
        }
        is_usual &= !has_board || square.is_some() || board.moves(player).is_empty();
        let (name, value) = (letter(player).to_string(), square.map_or("PA".into(), |square| square.label()));
        text += &if has_board && is_usual { format!("{name}[{value}]") } else { comment(&name, &value) };
        board = square.and_then(|_| positions.next()).map_or(board, |position| position.board());
        turn = player.other();
    }
    if has_board { text } else { text + &format!("BO[{}]", board_text(board, turn)) }
}

fn board_text(board: Board, turn: Player) -> String {
    let (cells, side) = (board.to_string(), usize::from(board.size().side()));
    let rows: Vec<_> = (0..cells.len()).step_by(side).map(|at| &cells[at..at + side]).collect();
    format!("{side} {} {}", rows.join(" "), turn.letter()).replace('X', "*")
}

/// GGF has no way to name only the winner, or a forfeit.
fn result_text(result: Recorded) -> Option<String> {
    match result {
        Recorded::OffTheBoard(margin, Ending::Resignation) => Some(format!("{margin:+.3}:r")),
        Recorded::OffTheBoard(margin, Ending::Time) => Some(format!("{margin:+.3}:t")),
        _ => result.margin().map(|margin| format!("{margin:+.3}")),
    }
}
