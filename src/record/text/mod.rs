//! Moves as people type and paste them.
//!
//! `lexer` splits a line into moves and words, `line` tells its moves from its prose, `link`
//! finds them in an address, and `transcripts` decides which lines make up a game.

mod lexer;
mod line;
mod link;
mod transcripts;

use std::borrow::Cow;

pub use lexer::{Lexer, Token};
pub use line::MoveLine;
pub use link::lists_rules;
pub use transcripts::Transcripts;

use super::{
    board_string,
    draft::{Draft, Step},
};
use crate::rules::{Player, Square, SquareSet};

/// Turns full-width letters and typographic dashes into ASCII, and drops invisible characters.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |character: char| match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        // Circled numbers count the moves in Japanese records.
        '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿' => Some(' '),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        _ if character.is_whitespace() && character != '\n' && character != '\t' => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(plain).collect()
}

/// At most the first `bytes` bytes of `text`.
pub fn prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Whether a game can begin on `square` under some house rules with dark first, or the classic ones.
pub fn opens_a_game(square: Square) -> bool {
    const D3_C4_F5_E6: SquareSet = SquareSet(0x0000_1020_0408_0000);
    (D3_C4_F5_E6 | SquareSet::CENTER).contains(square)
}

/// A value that must be exactly one square or a pass.
pub fn single_step(text: &str, player: Option<Player>) -> Step {
    let text = text.trim();
    match text.parse() {
        Ok(square) => Step::Move(square, player),
        Err(_) if lexer::is_pass(text) || matches!(text, "-" | "--") => Step::Pass,
        Err(_) => Step::stray(text),
    }
}

/// Reads text that is known to be one game, such as a cell of a spreadsheet.
pub fn read_cell(text: &str, draft: &mut Draft) {
    let folded = fold(text);
    let mut text = folded.trim();
    if text.is_empty() || link::read(text, draft) {
        return;
    }
    if let Some((start, rest)) = board_string::find(text) {
        draft.start_from(start);
        text = if rest.trim_start().starts_with(';') { "" } else { rest };
    }
    let line = MoveLine::read(text, Lexer::has_drops(text));
    if line.steps.is_empty() && draft.start.is_none() {
        draft.push(Step::stray(text));
    }
    line.add_to(draft);
}
