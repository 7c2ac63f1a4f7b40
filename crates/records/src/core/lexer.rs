//! Splitting folded text into moves, numbers, results and words.

use super::{
    foreign::is_chess_move,
    step::is_pass,
    text::{drop_at, prefix, square_at, squares_in},
};
use reversi_rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Square),
    Pass,
    /// `--`, which is a pass in some records and a separator in others.
    Dashes,
    /// Shaped like a move, but no square: `z9`, `Nf3`, or the odd letter in `f5d6c`.
    Stray,
    Number,
    Result,
    Word,
    /// A word that changes nothing among moves, such as a color.
    Filler,
    /// A comment, an address, a time or an id.
    Aside,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub token: Token,
    pub text: &'a str,
    pub at: usize,
    /// What stands between this and the lexeme before it.
    pub gap: &'a str,
    /// Whether it shares its word with other moves, as in `f5d6`.
    pub is_glued: bool,
}

const FILLERS: [&str; 26] = [
    "b", "w", "x", "o", "black", "white", "dark", "light", "move", "moves", "play", "plays", "played",
    "then", "and", "to", "negras", "blancas", "oscuro", "claro", "黒", "白", "手", "手目", "黒番", "白番",
];

/// The square that `text` starts with if a hyphen or a space parts it, as in `F-5`.
fn parted_square(text: &str, by: u8) -> Option<Square> {
    match *text.as_bytes() {
        [letter, between, digit, ref rest @ ..] if between == by => {
            Square::from_name(letter, digit).filter(|_| !rest.first().is_some_and(u8::is_ascii_digit))
        }
        _ => None,
    }
}

fn count_while(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Scripts written without spaces never join a word with the moves beside them.
fn is_unspaced(character: char) -> bool {
    character >= '\u{2E80}'
}

/// The length of the result that `text` starts with: `34-30`, `1/2-1/2` or `B+4`, but not a date.
fn result_length(text: &str) -> Option<usize> {
    if let Some(draw) = ["1/2-1/2", "½-½"].into_iter().find(|draw| text.starts_with(draw)) {
        return Some(draw.len());
    }
    if let Some(by) = text.strip_prefix("B+").or_else(|| text.strip_prefix("W+")) {
        return Some(2 + count_while(by, |c| c.is_ascii_alphanumeric())).filter(|_| square_at(by).is_none());
    }
    let first = digits(text);
    // With a colon it is a time, unless it is a whole board's discs.
    if let Some(second) = text[first..].strip_prefix(':') {
        let counts = [&text[..first], &second[..digits(second)]];
        let discs = counts.map(|count| count.parse().unwrap_or(u8::MAX)).map(u16::from);
        return (discs[0] + discs[1] == 64).then_some(first + 1 + counts[1].len());
    }
    let second = text[first..].strip_prefix('-').or_else(|| text[first..].strip_prefix(" - "))?;
    let rest = &second[digits(second)..];
    let goes_on = rest.starts_with(char::is_alphanumeric)
        || rest.starts_with(['-', '/', '.']) && digits(&rest[1..]) > 0;
    (matches!((first, digits(second)), (1 | 2, 1 | 2)) && !goes_on).then_some(text.len() - rest.len())
}

/// The length of the markup that `text` starts with, as a web page or a terminal leaves it in a copy.
fn markup_length(text: &str) -> Option<usize> {
    let (end, is_markup): (_, fn(&str) -> bool) = match text.as_bytes().first()? {
        b'<' => ('>', |tag| {
            ["p", "br", "b", "i", "pre", "code", "div", "li", "tr", "td"]
                .contains(&tag.trim_matches(['/', ' ']))
        }),
        b'&' => (';', |name| name == "nbsp"),
        0x1B => ('m', |_| true),
        _ => return None,
    };
    prefix(text, 16).find(end).filter(|&at| is_markup(&text[1..at])).map(|at| at + 1)
}

/// What archives are made of, told at a glance: a square by itself, or a move's number.
fn plain_token(text: &[u8]) -> Option<(Token, usize)> {
    match *text {
        [b'1'..=b'9', b'.', b' ', ..] => Some((Token::Number, 1)),
        [b'1'..=b'9', b'0'..=b'9', b'.', b' ', ..] => Some((Token::Number, 2)),
        [letter, digit] | [letter, digit, b' ', ..] => {
            Some((Token::Move(Square::from_name(letter, digit)?), 2))
        }
        _ => None,
    }
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// Where the word of glued moves that is being read ends.
    glued_until: usize,
    /// Whether the text has PlayStrategy's moves, where one square twice is a pass.
    has_drops: bool,
    skips_asides: bool,
}

impl<'a> Lexer<'a> {
    pub const fn new(text: &'a str, has_drops: bool) -> Self {
        Self { text, at: 0, glued_until: 0, has_drops, skips_asides: true }
    }

    /// Takes what stands in brackets for moves and words like any other.
    pub const fn looking_into_brackets(self) -> Self {
        Self { skips_asides: false, ..self }
    }

    /// What comes next, if it counts for anything, and its length.
    fn piece(&mut self) -> Option<(Option<Token>, usize)> {
        let rest = &self.text[self.at..];
        let first = rest.chars().next()?;
        Some(if self.at < self.glued_until {
            let (token, length) = self.glued(rest);
            (Some(token), length)
        } else if first.is_alphanumeric() {
            let same_script = |c: char| c.is_alphanumeric() && is_unspaced(c) == is_unspaced(first);
            let (token, length) = self.word(rest, count_while(rest, same_script));
            (Some(token), length)
        } else if matches!(first, '+' | '-')
            && digits(&rest[1..]) > 0
            && self.text[..self.at].ends_with([' ', '('])
        {
            // An evaluation.
            (Some(Token::Aside), 1 + count_while(&rest[1..], |c| c.is_ascii_digit() || c == '.'))
        } else if first == '-' {
            let dashes = count_while(rest, |c| c == '-');
            ((dashes == 2 && !rest[2..].starts_with('>')).then_some(Token::Dashes), dashes)
        } else {
            let aside = self.aside_length(rest, first).map(|length| (Some(Token::Aside), length));
            aside.unwrap_or_else(|| (None, markup_length(rest).unwrap_or(first.len_utf8())))
        })
    }

    /// The length of the comment that `rest` starts with.
    fn aside_length(&self, rest: &str, first: char) -> Option<usize> {
        let bracket = |close| prefix(rest, 200).find(close).map(|at| at + 1).filter(|_| self.skips_asides);
        // In "Game # 3" and "f5//0.2", the sign starts no comment.
        let is_comment = self.text[..self.at].chars().next_back().is_none_or(char::is_whitespace)
            && digits(rest[first.len_utf8()..].trim_start()) == 0;
        match first {
            '#' | '%' if is_comment => Some(rest.len()),
            '/' if is_comment && rest.starts_with("//") => Some(rest.len()),
            '$' => Some(1 + digits(&rest[1..])),
            '{' => bracket('}'),
            // Brackets around moves are only punctuation; with a word inside, they hold a remark.
            '(' | '[' => bracket(if first == '(' { ')' } else { ']' }).filter(|&end| {
                let mut words = rest[..end].split(|c: char| !c.is_alphanumeric());
                words.any(|word| word.len() > 1 && word.chars().all(char::is_alphabetic) && !is_pass(word))
            }),
            '\u{2600}'..='\u{26A9}' | '\u{1F000}'.. => Some(first.len_utf8()),
            _ => None,
        }
    }

    /// `F-5` is always a square. `f 5` is one only beside another, since `a 5` is also English.
    fn parted(&self, rest: &str) -> Option<Square> {
        let is_gap = |c: char| " ,;".contains(c);
        parted_square(rest, b'-').or_else(|| {
            let square = parted_square(rest, b' ')?;
            let before = self.text[..self.at].trim_end_matches(is_gap);
            let neighbors =
                [before.get(before.len().wrapping_sub(3)..), Some(rest[3..].trim_start_matches(is_gap))];
            neighbors.into_iter().flatten().any(|text| parted_square(text, b' ').is_some()).then_some(square)
        })
    }

    /// The next piece of a word such as `f5d6PAc3`.
    fn glued(&mut self, rest: &str) -> (Token, usize) {
        let word = &rest[..self.glued_until - self.at];
        if let Some(square) = square_at(word) {
            // In `1.f52.d6` and `h133-31`, the digits after the square start something else.
            let extra = digits(&word[2..]);
            let ends_in_number = 2 + extra == word.len() && !word[2..].starts_with('0');
            let after = &rest[2 + extra..];
            let is_numbered = after.starts_with(['.', ')']) && square_at(after[1..].trim_start()).is_some();
            if extra > 0 && ends_in_number && (is_numbered || result_length(&rest[2..]).is_some()) {
                self.glued_until = self.at + 2;
                return (Token::Move(square), 2);
            } else if extra == 0 {
                return (Token::Move(square), 2);
            }
        }
        if let Some(length) = [4, 2].into_iter().find(|&length| word.get(..length).is_some_and(is_pass)) {
            return (Token::Pass, length);
        }
        let next_square = word.char_indices().skip(1).map(|(at, _)| at).find(|&at| {
            square_at(&word[at..]).is_some()
                || word.as_bytes()[at - 1].is_ascii_digit() && digits(&word[at..]) == 0
        });
        (Token::Stray, next_square.unwrap_or(word.len()))
    }

    /// What the word at the start of `rest` is.
    fn word(&mut self, rest: &str, length: usize) -> (Token, usize) {
        let word = &rest[..length];
        let number = digits(word);
        if let Some(square) = square_at(word).filter(|_| length == 2) {
            return (Token::Move(square), 2);
        } else if let Some(length) = result_length(rest) {
            return (Token::Result, length);
        } else if number == length {
            // Dates, times and decimals are one number.
            let figures = &rest[..count_while(rest, |c| c.is_ascii_digit() || ".:/-".contains(c))];
            let length = figures.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
            return (if length <= 2 { Token::Number } else { Token::Aside }, length);
        } else if rest[length..].starts_with("://") || rest.starts_with("www.") {
            return (Token::Aside, count_while(rest, |c| !c.is_whitespace()));
        } else if number > 0 && square_at(&word[number..]).is_some() && number <= 2 {
            return (Token::Number, number);
        } else if let Some(square) = drop_at(rest) {
            return (Token::Move(square), 4);
        } else if let Some(square) = self.parted(rest) {
            return (Token::Move(square), 3);
        } else if is_pass(word) || self.has_drops && square_at(word).is_some() && word[..2] == word[2..] {
            return (Token::Pass, length);
        } else if rest.starts_with("O-O") && square_at(&rest[3..]).is_none() {
            return (Token::Stray, 3);
        } else if is_chess_move(word) {
            return (Token::Stray, length);
        } else if length == 3 && word.starts_with(['B', 'W']) && square_at(&word[1..]).is_some() {
            return (Token::Filler, 1);
        } else if FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler)) {
            return (Token::Filler, length);
        }
        let squares = squares_in(word).count();
        let opens = square_at(word).is_some();
        if (squares >= 2 && squares * 4 >= length)
            || (opens && (length <= 4 || square_at(&word[2..]).is_some()))
        {
            self.glued_until = self.at + length;
            return self.glued(rest);
        }
        let figures = word.bytes().filter(u8::is_ascii_digit).count();
        let is_move_shaped =
            (1..=2).contains(&figures) && word.chars().count() == figures + 1 && !word.contains(is_unspaced);
        (if is_move_shaped { Token::Stray } else { Token::Word }, length)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Lexeme<'a>> {
        let (from, bytes) = (self.at, self.text.as_bytes());
        loop {
            self.at += bytes[self.at..].iter().take_while(|byte| matches!(byte, b' ' | b'.')).count();
            let at = self.at;
            let (token, length) = match plain_token(&bytes[at..]).filter(|_| at >= self.glued_until) {
                Some((token, length)) => (Some(token), length),
                None => self.piece()?,
            };
            self.at += length;
            if let Some(token) = token {
                let (text, gap) = (&self.text[at..self.at], &self.text[from..at]);
                return Some(Lexeme { token, text, at, gap, is_glued: at < self.glued_until });
            }
        }
    }
}
