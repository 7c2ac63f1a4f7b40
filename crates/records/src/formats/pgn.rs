//! PGN: lines of `[Tag "value"]`, then moves. Every site has its own dialect, so move numbers
//! and a move's place in a pair are not trusted.

use std::cmp::Ordering;

use crate::{
    core::{
        board_string,
        draft::Draft,
        fen,
        field::{Field, TAGS},
        foreign,
        lexer::{Lexer, Token},
        line::MoveLine,
        link::is_address,
        marks::{self, pgn_tag},
        result::{Ending, Recorded},
        step::{Step, playable, playable_from_start},
        text::{first_line, fold},
    },
    limits::MAX_DEPTH,
    problem::Cause,
};
use reversi_rules::SquareSet;

/// How `Termination` says why a game was lost, and SGF's letter for the same.
pub const ENDINGS: [(Ending, &str, char); 3] = [
    (Ending::Time, "time forfeit", 'T'),
    (Ending::Resignation, "resignation", 'R'),
    (Ending::Forfeit, "forfeit", 'F'),
];

/// The game that `text` starts with, and its length.
pub fn read(text: &str, has_drops: bool) -> (Draft, usize) {
    let mut draft = Draft::default();
    let moves = read_tags(text, &mut draft);
    let rest = read_moves(moves, has_drops, &mut draft);
    draft.refuse_if(is_pawn_chess(&draft).then_some(Cause::Chess));
    (draft, text.len() - rest.len())
}

/// A tag's value and the text after the tag. A quote only ends it before `]`, since not every
/// writer escapes the quotes in a name.
fn tag_value(text: &str) -> (String, &str) {
    let mut value = String::with_capacity(32);
    let mut characters = text.chars();
    // A word processor curls the quotes.
    let quote = if characters.next() == Some('“') { '”' } else { '"' };
    while let Some(character) = characters.next().filter(|&c| c != '\n') {
        let rest = characters.as_str();
        match character {
            '\\' if rest.starts_with(['\\', '"']) => value.extend(characters.next()),
            _ if character == quote => match rest.trim_start_matches(' ').strip_prefix(']') {
                Some(after) => return (value, after),
                None => value.push(character),
            },
            _ => value.push(character),
        }
    }
    (value.trim_end_matches(['"', ']']).to_owned(), characters.as_str())
}

fn skip_space(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}

/// Reads the tags, and gives the text after them.
fn read_tags<'a>(mut rest: &'a str, draft: &mut Draft) -> &'a str {
    let (mut first, mut fen, mut dialect, mut ending) = (None, None, fen::Dialect::Edax, None);
    loop {
        let tag = skip_space(rest);
        let Some((name, inside)) = pgn_tag(tag) else { break };
        // A game without moves ends where its first tag comes again after an empty line.
        if first == Some(name) && rest[..rest.len() - tag.len()].matches('\n').count() > 1 {
            break;
        }
        first.get_or_insert(name);
        let value;
        (value, rest) = tag_value(inside);
        let is = |tag: &&str| name.eq_ignore_ascii_case(tag);
        if let Some(tag) = TAGS.into_iter().find(is) {
            draft.set(Field::Tag(tag), &value);
        } else if is(&"FEN") {
            fen = Some(value).filter(|fen| !fen.trim().is_empty());
        } else if ["Variant", "Game"].iter().any(is) {
            draft.refuse_if(refuse_variant(&value));
        } else if is(&"Termination") {
            ending = ENDINGS.into_iter().find(|(_, word, _)| value.to_lowercase().contains(&word[..4]));
        } else if ["P1", "P2"].iter().any(is) {
            dialect = fen::Dialect::PlayStrategy;
            draft.label(name, &value);
        } else if !is(&"GameType") {
            // PlayOK numbers its games in a way of its own.
            draft.label(name, &value);
        }
    }
    if let Some(fen) = fen {
        let cells = board_string::read(&fen).filter(|_| !fen.contains(['p', 'P']));
        draft.start_from(cells.map_or_else(|| fen::read(&fen, dialect), |(start, _)| start));
    }
    if let (Some((.., letter)), Some(Recorded::Winner(winner @ (Ordering::Greater | Ordering::Less)))) =
        (ending, draft.recorded)
    {
        draft.set(Field::Result, &format!("{}+{letter}", if winner.is_gt() { 'B' } else { 'W' }));
    }
    rest
}

/// Reads the moves, leaving out comments and variations, and gives the text after them.
fn read_moves<'a>(mut rest: &'a str, has_drops: bool, draft: &mut Draft) -> &'a str {
    let (mut depth, mut in_comment, mut is_over, mut remark) = (0_usize, false, false, None);
    loop {
        let is_mark = |byte| matches!(byte, b'{' | b'}' | b'(' | b')' | b';' | b'[' | b'\n');
        let words;
        (words, rest) = rest.split_at(rest.bytes().position(is_mark).unwrap_or(rest.len()));
        let is_main_line = depth == 0 && !in_comment;
        if is_main_line && !words.trim_ascii().is_empty() {
            is_over = take_words(&fold(words), has_drops, draft, &mut remark);
        }
        let Some(mark) = rest.bytes().next() else { break };
        let line = || first_line(&rest[1..]).trim_end_matches('\n');
        let mut skipped = 0;
        match mark {
            // Not even a comment that was never closed swallows the next record.
            b'\n'
                if marks::opening(rest[1..].trim_start_matches([' ', '\t', '\u{FEFF}']), true).is_some() =>
            {
                break;
            }
            b'}' => in_comment = false,
            _ if in_comment => {}
            b'\n' if rest[1..].starts_with('%') => skipped = line().len(),
            b'\n' if is_main_line && !goes_on(line(), is_over, has_drops, draft) => break,
            _ if pgn_tag(rest).is_some() || marks::opening(rest, false).is_some() => break,
            b';' => skipped = line().len(),
            b'{' => in_comment = true,
            b'(' if depth == MAX_DEPTH => {
                draft.refuse(Cause::TOO_DEEP);
                rest = &rest[first_line(rest).len()..];
                return &rest[marks::next(rest).map_or(rest.len(), |(at, _)| at)..];
            }
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        rest = &rest[1 + skipped..];
    }
    // Unlike "resigns", a last word of two letters is likely a mistyped move.
    remark.filter(|word| word.len() <= 2).into_iter().for_each(|word| draft.push(Step::stray(&word)));
    if in_comment || depth > 0 {
        draft.push(Cause::BreaksOff);
    }
    rest
}

/// Whether `line` is more of this game. Not every dialect closes a game with its result.
fn goes_on(line: &str, is_over: bool, has_drops: bool, draft: &Draft) -> bool {
    let words = fold(line[..memchr::memchr3(b'{', b'(', b';', line.as_bytes()).unwrap_or(line.len())].trim());
    let number = words.split_once('.').and_then(|(number, _)| number.parse::<u8>().ok());
    if words.is_empty() || is_over || draft.steps().is_empty() || number > Some(1) {
        return words.is_empty() || !is_over;
    } else if board_string::find(line).is_some() || is_address(line) {
        return false;
    }
    let moves = MoveLine::read(&words, has_drops);
    if moves.steps.is_empty() {
        let has_result = || Lexer::new(&words, false).any(|lexeme| lexeme.token == Token::Result);
        return words.len() <= 2 || !words.contains(char::is_alphabetic) || has_result();
    }
    let as_new = playable_from_start(None, &moves.steps);
    let starts_a_game = as_new > 0 && {
        let position = draft.position();
        let has_ended = position.is_some_and(|position| position.turn().is_none());
        has_ended
            || number == Some(1) && draft.steps().len() > 1
            || as_new > playable(position, &moves.steps).max(1)
    };
    moves.title.is_empty() && !starts_a_game
}

/// Adds the moves in `words`, and says whether a result closed the game. `remark` is a word that
/// is only a fault if more moves follow it, unlike "resigns".
fn take_words(words: &str, has_drops: bool, draft: &mut Draft, remark: &mut Option<String>) -> bool {
    let mut is_over = false;
    for lexeme in Lexer::new(words, has_drops) {
        match lexeme.token {
            Token::Move(square) => {
                remark.take().into_iter().for_each(|word| draft.push(Step::stray(&word)));
                draft.push(square);
                is_over = false;
            }
            Token::Pass | Token::Dashes => draft.push(Step::Pass),
            Token::Stray => draft.push(Step::stray(lexeme.text)),
            Token::Word if remark.is_none() => *remark = Some(lexeme.text.to_owned()),
            Token::Result => {
                if draft.info.result.is_none() {
                    draft.set(Field::Result, lexeme.text);
                }
                is_over = true;
            }
            Token::Word | Token::Number => {}
        }
    }
    is_over || words.trim_end().ends_with('*')
}

fn refuse_variant(name: &str) -> Option<Cause> {
    let lower = name.trim().to_ascii_lowercase();
    let usual = [
        "othello", "reversi", "flipello", "xot", "standard", "normal", "position", "8x8", "classic", "random",
    ];
    let is_usual = lower.len() < 2 || usual.iter().any(|word| lower.contains(word));
    foreign::variant(name).or_else(|| (!is_usual).then(|| Cause::other_game(name)))
}

/// Pawn moves alone can pass for a classic opening, but not for longer than four moves.
fn is_pawn_chess(draft: &Draft) -> bool {
    let from_center = draft.squares().next().is_some_and(|first| SquareSet::CENTER.contains(first));
    from_center
        && draft.rules.is_none()
        && draft.start.is_none()
        && playable_from_start(None, draft.steps()) < 5
}
