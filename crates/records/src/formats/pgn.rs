//! PGN: lines of `[Tag "value"]`, then moves. Every site has its own dialect, so move numbers
//! and a move's place in a pair are not trusted.

use std::cmp::Ordering;

use reversi_rules::SquareSet;

use super::marks::{self, pgn_tag};
use crate::{
    core::{
        board_string,
        draft::Draft,
        fen,
        field::{Field, TAGS},
        foreign,
        lexer::{Lexer, Token},
        line::MoveLine,
        result::{Ending, Recorded},
        step::{implied_rules, playable_from_start},
        text::{first_line, fold, prefix},
    },
    limits::MAX_DEPTH,
    problem::Cause,
};

/// How `Termination` says why a game was lost, and SGF's letter for the same.
pub const ENDINGS: [(Ending, &str, char); 3] = [
    (Ending::Time, "time forfeit", 'T'),
    (Ending::Resignation, "resignation", 'R'),
    (Ending::Forfeit, "forfeit", 'F'),
];

/// The game that `text` starts with, its length, and whether a result closed it.
pub fn read(text: &str, has_drops: bool) -> (Draft, usize, bool) {
    let mut draft = Draft::default();
    let moves = read_tags(text, &mut draft);
    let (main_line, length, is_cut) = main_line(moves, &mut draft);
    let line = MoveLine::read(&main_line, has_drops);
    let is_closed = line.result.is_some() || main_line.trim_end().ends_with('*');
    line.add_to(&mut draft);
    if is_cut {
        draft.push(Cause::BreaksOff);
    }
    draft.refuse_if(is_pawn_chess(&draft).then_some(Cause::Chess));
    (draft, text.len() - moves.len() + length, is_closed)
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

/// Reads the tags, and gives the text after them.
fn read_tags<'a>(mut rest: &'a str, draft: &mut Draft) -> &'a str {
    let (mut first, mut fen, mut dialect, mut ending) = (None, None, fen::Dialect::Edax, None);
    loop {
        let tag = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let Some((name, inside)) = pgn_tag(tag) else { break };
        // A game without moves ends where its first tag comes again after an empty line.
        if first == Some(name) && rest[..rest.len() - tag.len()].matches('\n').count() > 1 {
            break;
        }
        first.get_or_insert(name);
        let value;
        (value, rest) = tag_value(inside);
        let is = |tag: &&str| name.eq_ignore_ascii_case(tag);
        let mut field = TAGS.into_iter().find(is).map(Field::Tag).or_else(|| Field::named(name));
        if is(&"FEN") {
            fen = Some(value).filter(|fen| !fen.trim().is_empty());
            continue;
        } else if is(&"SetUp") {
            continue;
        } else if is(&"Termination") {
            ending = ENDINGS.into_iter().find(|(_, word, _)| value.to_lowercase().contains(&word[..4]));
            if ending.is_some_and(|(_, word, _)| word == value) && draft.recorded.is_some() {
                continue;
            }
        } else if ["Variant", "Game"].iter().any(is) {
            draft.refuse_if(refuse_variant(&value));
            field = Some(Field::Variant);
        } else if is(&"Score") && draft.recorded.is_none_or(|result| result.margin().is_none()) {
            // The export's fuller form of the result.
            (draft.info.result, field) = (None, Some(Field::Margin));
        } else if is(&"Result") {
            field = Some(Field::Margin);
        } else if is(&"GameType") {
            // PlayOK numbers its games in a way of its own.
            field = None;
        } else if ["P1", "P2"].iter().any(is) {
            dialect = fen::Dialect::PlayStrategy;
        }
        draft.put(field, name, &value);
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

/// The text of the moves without its comments and variations, which go into the note. Also how much
/// of `text` that took, and whether it breaks off inside one of them.
fn main_line(text: &str, draft: &mut Draft) -> (String, usize, bool) {
    let mut moves = String::new();
    let (mut at, mut depth, mut in_comment, mut aside) = (0, 0_usize, false, 0);
    loop {
        let is_mark = |byte| matches!(byte, b'{' | b'}' | b'(' | b')' | b';' | b'[' | b'\n');
        let words = &text[at..text[at..].bytes().position(is_mark).map_or(text.len(), |length| at + length)];
        let is_main = depth == 0 && !in_comment;
        moves.extend(is_main.then_some([words, " "]).into_iter().flatten());
        at += words.len();
        let Some(&mark) = text.as_bytes().get(at) else { break };
        let below =
            if mark == b'\n' { text[at + 1..].trim_start_matches([' ', '\t', '\n', '\u{FEFF}']) } else { "" };
        let blank = text.len() - at - below.len();
        aside = if is_main { at } else { aside };
        match mark {
            // Not even a comment that was never closed swallows the next record.
            b'\n' if marks::opening(below, true).is_some() => break,
            b'}' if in_comment => {
                in_comment = false;
                draft.keep(if depth == 0 { text[aside + 1..at].trim() } else { "" });
            }
            b'\n' if !is_main => at += blank - 1,
            _ if in_comment => {}
            b'\n' if !goes_on(&moves, first_line(below)) => break,
            b'\n' if below.starts_with('%') => {
                draft.keep(first_line(below)[1..].trim());
                at += blank + first_line(below).trim_end().len() - 1;
            }
            b'\n' => at += blank - 1,
            _ if pgn_tag(&text[at..]).is_some() || marks::opening(&text[at..], false).is_some() => break,
            b';' => {
                let comment = first_line(&text[at..]).trim_end();
                draft.keep(if is_main { comment[1..].trim() } else { "" });
                at += comment.len() - 1;
            }
            b'{' => in_comment = true,
            b'(' if depth == MAX_DEPTH => {
                draft.refuse(Cause::TOO_DEEP);
                return (moves, at + first_line(&text[at..]).len(), false);
            }
            b'(' => depth += 1,
            b')' if depth > 0 => {
                depth -= 1;
                draft.keep(if depth == 0 { &text[aside..=at] } else { "" });
            }
            _ => {}
        }
        at += 1;
    }
    let is_cut = in_comment || depth > 0;
    draft.keep(if is_cut { &text[aside..at] } else { "" });
    (moves, at, is_cut)
}

/// Whether the line `below` is more of PGN's moves. Not every dialect closes a game with its result.
/// Any other line is free text, and may still continue the game.
fn goes_on(above: &str, below: &str) -> bool {
    let is_result = |word: &str| word == "*" || Lexer::new(word, false).any(|it| it.token == Token::Result);
    let below = fold(prefix(below, 1000));
    let is_more = match Lexer::new(&below, false).next() {
        _ if below.starts_with(['{', '(', ';', '%', '*', '$']) => true,
        Some(first) if first.token == Token::Number => first.text != "1" || above.trim().len() < 8,
        Some(first) => {
            matches!(first.token, Token::Move(_) | Token::Pass | Token::Dashes | Token::Result)
                && !first.is_glued
        }
        None => false,
    };
    is_more && !above.split_whitespace().next_back().is_some_and(|last| is_result(&fold(last)))
}

fn refuse_variant(name: &str) -> Option<Cause> {
    let lower = name.trim().to_ascii_lowercase();
    let usual = [
        "othello", "reversi", "flipello", "xot", "standard", "normal", "position", "8x8", "6x6", "classic",
        "random",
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
        && implied_rules(draft.steps(), draft.size).size.is_full()
        && playable_from_start(None, draft.steps()) < 5
}
