//! The syntax that SGF and GGF share: `(;NAME[value]…)`, whose side lines go into the note.

pub mod ggf;
pub mod sgf;

use std::borrow::Cow;

use super::marks::{pgn_tag, starts_with_property};
use crate::{
    core::{
        draft::Draft,
        text::{first_line, prefix},
    },
    limits::MAX_DEPTH,
    problem::Cause,
};

/// Gathers one game from the properties on its main line.
trait Properties: Default {
    /// Whether a backslash escapes the next character.
    const HAS_ESCAPES: bool;

    /// Takes one value. A property with several is given once for each.
    fn take(&mut self, name: &str, value: &str);

    fn draft(&mut self) -> &mut Draft;

    fn into_draft(self) -> Draft;
}

/// Whether `text` starts with a GGF game: one whose `GM` is a word, or that has a board or a type.
fn is_ggf(text: &str) -> bool {
    // The header is short, and looking further for every game would take quadratic time.
    for piece in prefix(text, 4096).split(']').take(24) {
        let Some((name, value)) = piece.split_once('[') else { break };
        match name.trim_matches(|c: char| !c.is_ascii_alphabetic()) {
            "GM" => return !value.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit()),
            "BO" | "TY" => return true,
            "B" | "W" | "FF" => break,
            _ => {}
        }
    }
    false
}

/// The game that `text` starts with, and its length.
pub fn read(text: &str) -> (Draft, usize) {
    if is_ggf(text) { read_as::<ggf::Ggf>(text) } else { read_as::<sgf::Sgf>(text) }
}

fn read_as<Game: Properties>(text: &str) -> (Draft, usize) {
    let mut game = Game::default();
    let is_bare = !text.starts_with('(');
    let (mut at, mut depth, mut is_whole) = (0, usize::from(is_bare), is_bare);
    let (mut name, mut name_start, mut is_too_deep, mut main_end) = ("", 0, false, None);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            // A game that was cut off must not swallow what follows it.
            b'(' if at > 0 && starts_new_game(&text[at..]) => break,
            b'\n' if !goes_on(&text[at + 1..]) => break,
            b'(' => {
                is_too_deep |= depth == MAX_DEPTH;
                depth += 1;
            }
            b')' if depth <= 1 => {
                (at, is_whole) = (at + 1, true);
                break;
            }
            b')' => (depth, main_end) = (depth - 1, main_end.or(Some((name_start, at)))),
            b'[' => {
                let before = &text[name_start..at];
                let word = before
                    .trim_ascii_end()
                    .rsplit(|c: char| !c.is_ascii_alphanumeric())
                    .next()
                    .unwrap_or_default();
                name = if word.is_empty() { name } else { word };
                let rest = &text[at + 1..];
                let (length, is_closed) = value_length(rest, !Game::HAS_ESCAPES);
                at += length + 1;
                if !is_closed {
                    is_whole = false;
                    break;
                } else if main_end.is_none() {
                    let value = if Game::HAS_ESCAPES { sgf_text } else { ggf_text }(&rest[..length]);
                    game.draft().keep(between(before.trim_ascii_end().strip_suffix(word).unwrap_or(before)));
                    game.take(&capitals(name), &value);
                }
                name_start = at + 1;
            }
            _ => {}
        }
        at += 1;
    }
    let mut draft = game.into_draft();
    let (last_value, end) = main_end.unwrap_or((name_start.min(at), at));
    draft.keep(between(&text[last_value..end]));
    let side_lines = text[end..at].strip_suffix(')').unwrap_or(&text[end..at]);
    draft.keep(side_lines.trim_start_matches([')', ' ', '\n']));
    if is_too_deep {
        draft.refuse(Cause::TOO_DEEP);
    } else if !is_whole && main_end.is_none() {
        draft.push(Cause::BreaksOff);
    }
    (draft, at)
}

/// What stands between two properties, other than the tree's own punctuation.
fn between(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "(;)".contains(c))
}

/// Old SGF spells names out, as in `AddBlack`; only the capitals count.
#[inline]
fn capitals(name: &str) -> Cow<'_, str> {
    let is_short = name.bytes().all(|byte| byte.is_ascii_uppercase());
    match name {
        _ if is_short => name.into(),
        "b" | "w" => name.to_ascii_uppercase().into(),
        _ if !name.starts_with(char::is_uppercase) => name.into(),
        _ => name.matches(|c: char| c.is_ascii_uppercase()).collect(),
    }
}

/// Whether the line that `text` starts with is more of a tree.
fn goes_on(text: &str) -> bool {
    let line = text.trim_start_matches([' ', '\t']);
    let is_value = line.starts_with('[') && pgn_tag(line).is_none() && !line[1..].starts_with(['{', '"']);
    line.starts_with([';', '(', ')', '\n']) || is_value || starts_with_property(line)
}

fn starts_new_game(text: &str) -> bool {
    text.starts_with("(;GM[") || text.starts_with("(;FF[")
}

/// A PGN tag that a value only quotes has its bracket escaped.
fn is_whole_tag(text: &str) -> bool {
    pgn_tag(text).is_some() && first_line(text).trim_end().ends_with("\"]")
}

/// How long the value at the start of `text` is, and whether a bracket closes it.
#[inline]
fn value_length(text: &str, is_ggf: bool) -> (usize, bool) {
    let bytes = text.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b']' => return (at, true),
            b'(' if (bytes[..at].ends_with(b"\n") || is_ggf) && starts_new_game(&text[at..]) => {
                return (at, false);
            }
            b'[' if bytes[..at].ends_with(b"\n") && is_whole_tag(&text[at..]) => return (at, false),
            b'\\' if !is_ggf => at += 1,
            // GGF has no escapes, but some writers borrow SGF's.
            b'\\' if bytes.get(at + 1) == Some(&b']') => {
                let after = text[at + 2..].trim_ascii_start();
                at += usize::from(!starts_with_property(after) && !after.starts_with(";)"));
            }
            _ => {}
        }
        at += 1;
    }
    (text.len(), false)
}

fn ggf_text(value: &str) -> Cow<'_, str> {
    if value.len() > 2 && value.contains(']') { value.replace("\\]", "]").into() } else { value.into() }
}

/// Undoes SGF's escapes. An escaped line end only wraps the text.
fn sgf_text(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(character),
        }
    }
    text.into()
}
