//! Boards written out cell by cell, followed by the player to move, as in OBF.

use super::{Cause, fen};
use crate::rules::{Board, Player, SetupFault, Square};

/// A position, or why it cannot be used.
pub type Start = Result<(Board, Player), Cause>;

/// The most cells that a line is searched for: a 12x12 board, the turn, and one too many.
const MAX_CELLS: usize = 146;

/// What a character puts on a square. The digits are Egaroucid's.
fn cell(character: char) -> Option<Option<Player>> {
    match character {
        'X' | 'x' | '*' | 'B' | 'b' | '0' | '●' => Some(Some(Player::Dark)),
        'O' | 'o' | 'W' | 'w' | '1' | '○' => Some(Some(Player::Light)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

/// The position on a line, perhaps after a short label, and the text that follows it.
pub fn find(line: &str) -> Option<(Start, &str)> {
    let line = line.trim_start();
    let after_labels = line.match_indices([' ', '\t', ',', ':', '"']).map(|(at, _)| &line[at + 1..]);
    let mut faulty = None;
    for found in [line].into_iter().chain(after_labels.take(4)).filter_map(read) {
        if found.0.is_ok() {
            return Some(found);
        }
        faulty.get_or_insert(found);
    }
    faulty
}

/// The position at the very start of `text`, and the text that follows it.
pub fn read(text: &str) -> Option<(Start, &str)> {
    let first_word = text.bytes().take(100).take_while(|c| c.is_ascii_alphanumeric() || *c == b'/');
    let first_word = &text[..first_word.count()];
    if first_word.matches('/').count() == 7 && first_word.contains(['p', 'P']) {
        return Some((fen::read(text, fen::Dialect::Edax), ""));
    }
    let mut cells =
        text.char_indices().filter(|&(_, c)| !" \t\n/|".contains(c)).map_while(|(at, character)| {
            let end = at + character.len_utf8();
            // In `b3`, the letter starts a move.
            let starts_move =
                matches!(character, 'b' | 'B') && text[end..].starts_with(|c| ('1'..='8').contains(&c));
            cell(character).filter(|_| !starts_move).map(|owner| (owner, end))
        });
    let cells: Vec<_> = cells.by_ref().take(MAX_CELLS).collect();
    let count = |player| cells.iter().filter(|(owner, _)| *owner == Some(player)).count();
    let &(_, end) = cells.last()?;
    let is_number = text[..end].bytes().all(|c| !c.is_ascii_alphabetic() && c != b'-' && c.is_ascii());
    let has_both = count(Player::Dark) >= 2 && count(Player::Light) >= 2 && !is_number;
    if let Some(&(_, board_end)) = cells.get(63)
        && let Some((turn, rest)) = turn(&text[board_end..])
        && (cells.len() <= 65 || text[board_end..].starts_with([' ', '\t', '\n']))
        && (has_both || cells.iter().any(|(owner, _)| owner.is_none()) || !text.starts_with('*'))
    {
        let mut board = Board::default();
        for (square, &(owner, _)) in Square::all().zip(&cells) {
            owner.into_iter().for_each(|player| board.put(player, square.into()));
        }
        return Some((Ok((board, turn)), rest));
    }
    let cause = match cells.len() {
        _ if !has_both => return None,
        64 => SetupFault::Turn.into(),
        count @ (16 | 17 | 36 | 37 | 100 | 101 | 144 | 145) => {
            Cause::BoardSize { size: count.isqrt() as u32 }
        }
        48.. => SetupFault::Board.into(),
        _ => return None,
    };
    Some((Err(cause), ""))
}

/// The player named at the start of `text`, and what follows.
fn turn(text: &str) -> Option<(Player, &str)> {
    let text = text.trim_start_matches([' ', '\t', '\n', ',', ';', '"']);
    let words =
        [("black", Player::Dark), ("dark", Player::Dark), ("white", Player::Light), ("light", Player::Light)];
    for (word, player) in words {
        if text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)) {
            return Some((player, &text[word.len()..]));
        }
    }
    let mut characters = text.chars();
    let player = cell(characters.next()?)??;
    let rest = characters.as_str();
    let is_move =
        matches!(*rest.as_bytes(), [letter, digit, ..] if Square::from_name(letter, digit).is_some());
    (is_move || !rest.starts_with(|c: char| c.is_alphanumeric() || c == '.')).then_some((player, rest))
}

/// The eight cells of one row of a diagram, without the row numbers beside them.
pub fn diagram_row(line: &str) -> Option<String> {
    if line.len() > 80 {
        return None;
    }
    let cells: String = line.chars().filter(|c| !c.is_whitespace() && *c != '|').collect();
    let bare = cells.trim_matches(|c: char| c.is_ascii_digit());
    let is_row = |row: &&str| row.chars().count() == 8 && row.chars().all(|c| cell(c).is_some());
    [cells.as_str(), bare].into_iter().find(is_row).map(str::to_owned)
}
