//! The text of an input, and small things that every format does with text.

use std::{
    borrow::Cow,
    cell::Cell,
    ops::{Deref, Range},
};

use reversi_rules::Square;

/// An input's text, with the marks of its journey by mail undone. Every line keeps its number.
pub struct Text {
    text: String,
    /// The place that was last asked about, and the line ends before it.
    counted: Cell<(usize, usize)>,
    /// Whether it has PlayStrategy's moves, such as `P@e3`.
    pub has_drops: bool,
}

impl Text {
    pub fn new(text: String) -> Self {
        let text = with_whole_squares(unquoted(text));
        Self { has_drops: has_drops(&text), text, counted: Cell::default() }
    }

    /// The number of the line that `at` is on, from 1.
    pub fn line_at(&self, at: usize) -> usize {
        let (known, before) = self.counted.get();
        let between = &self.as_bytes()[known.min(at)..known.max(at)];
        let line_ends = memchr::memchr_iter(b'\n', between).count();
        let before = if at < known { before - line_ends } else { before + line_ends };
        self.counted.set((at, before));
        before + 1
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

fn unquoted(text: String) -> String {
    fn bare(mut line: &str) -> &str {
        while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
            line = rest.strip_prefix(' ').unwrap_or(rest);
        }
        line
    }
    if text.contains('>') { text.split_inclusive('\n').map(bare).collect() } else { text }
}

/// Where a line was broken inside a square, as in `f5d6c` and `3d3`, moves the digit up.
fn with_whole_squares(text: String) -> String {
    let is_gap = |byte: &&u8| b" ,-./".contains(byte);
    let is_square = |pair: &[u8]| Square::from_name(pair[0], pair[1]).is_some();
    let mut bytes = text.into_bytes();
    let mut from = 0;
    while let Some(end) = memchr::memchr(b'\n', &bytes[from..]).map(|length| from + length) {
        if let ([before @ .., letter], [digit, after @ ..]) = (&bytes[from..end], &bytes[end + 1..])
            && is_square(&[*letter, *digit])
        {
            let follows_a_move = before.windows(2).rev().take(7).any(is_square);
            // In `1 f5 B`, the letter names the player.
            let is_player = *letter == b'B' && matches!(before, [.., b'a'..=b'h', _, b' ']);
            let after = &after[after.iter().take(2).take_while(is_gap).count()..];
            let number = after.iter().take(2).take_while(|byte| byte.is_ascii_digit()).count();
            let goes_on = matches!(after, [] | [b'\n', ..])
                || after.get(..2).is_some_and(is_square)
                || number > 0 && after.get(number) == Some(&b'.') && bytes[end + 2] == b' ';
            let ends_word = before.last().is_some_and(u8::is_ascii_alphabetic);
            if follows_a_move && goes_on && !is_player && !ends_word {
                bytes.swap(end, end + 1);
            }
        }
        from = end + 1;
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// The square of a PlayStrategy move at the start of `text`. Its rows count from the bottom.
pub fn drop_at(text: &str) -> Option<Square> {
    let name = text.strip_prefix("P@").or_else(|| text.strip_prefix("p@"))?;
    let square = square_at(name).filter(|_| !name[2..].starts_with(char::is_alphanumeric))?;
    Square::at(square.column(), 7 - square.row())
}

pub fn has_drops(text: &str) -> bool {
    text.match_indices('@').any(|(at, _)| text.get(at.wrapping_sub(1)..).and_then(drop_at).is_some())
}

/// The square that `text` starts with.
pub fn square_at(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [letter, digit, ..] => Square::from_name(letter, digit),
        _ => None,
    }
}

/// Every square that `text` spells, even inside a word, and its place.
pub fn squares_in(text: &str) -> impl Iterator<Item = (usize, Square)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            at += 1 + bytes.get(at + 1..)?.iter().position(|byte| matches!(byte, b'1'..=b'8'))?;
            if let Some(square) = Square::from_name(bytes[at - 1], bytes[at]) {
                return Some((at - 1, square));
            }
        }
    })
}

/// The first line of `text`, with its end.
pub fn first_line(text: &str) -> &str {
    &text[..memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |end| end + 1)]
}

/// Turns full-width letters and typographic dashes into ASCII, and invisible characters into
/// spaces. Each character gives one, so that [`unfolded`] can find its way back.
pub fn fold(text: &str) -> Cow<'_, str> {
    let plain = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // Circled numbers count the moves in Japanese records.
        '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿' => ' ',
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

/// What was `written` at this place of its `folded` text.
pub fn unfolded<'a>(written: &'a str, folded: &str, place: Range<usize>) -> &'a str {
    let back =
        |at| written.char_indices().nth(folded[..at].chars().count()).map_or(written.len(), |(at, _)| at);
    if written.is_ascii() { &written[place] } else { &written[back(place.start)..back(place.end)] }
}

/// At most the first `bytes` bytes of `text`.
pub fn prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
