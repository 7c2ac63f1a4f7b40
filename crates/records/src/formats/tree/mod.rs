//! The syntax that SGF and GGF share: `(;NAME[value]…)`, of which only the main line is read.

pub mod ggf;
pub mod sgf;

use std::borrow::Cow;

use crate::{
    core::{
        draft::Draft,
        marks::{pgn_tag, starts_with_property},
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
    let (mut at, mut depth, mut on_main_line, mut is_whole) = (0, usize::from(is_bare), true, is_bare);
    let (mut name, mut name_start, mut is_too_deep) = ("", 0, false);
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
            b')' => (depth, on_main_line) = (depth - 1, false),
            b'[' => {
                name = name_in(&text[name_start..at]).unwrap_or(name);
                let rest = &text[at + 1..];
                let (length, is_closed) = value_length(rest, !Game::HAS_ESCAPES);
                at += length + 1;
                if !is_closed {
                    is_whole = false;
                    break;
                } else if on_main_line {
                    game.take(
                        &capitals(name),
                        &if Game::HAS_ESCAPES { sgf_text } else { ggf_text }(&rest[..length]),
                    );
                }
                name_start = at + 1;
            }
            b';' => (name, name_start) = ("", at + 1),
            _ => {}
        }
        at += 1;
    }
    let mut draft = game.into_draft();
    if is_too_deep {
        draft.refuse(Cause::TOO_DEEP);
    } else if !is_whole && on_main_line {
        draft.push(Cause::BreaksOff);
    }
    (draft, at)
}

/// The name in the text before a value. Without one, the value is a second one of the property before.
fn name_in(text: &str) -> Option<&str> {
    match text.as_bytes() {
        name if name.iter().any(u8::is_ascii_uppercase) => Some(text.trim_ascii_start()),
        [.., b'b'] => Some("B"),
        [.., b'w'] => Some("W"),
        _ => None,
    }
}

/// Old SGF spells names out, as in `AddBlack`; only the capitals count.
#[inline]
fn capitals(name: &str) -> Cow<'_, str> {
    let is_short = name.bytes().all(|byte| byte.is_ascii_uppercase());
    if is_short { name.into() } else { name.matches(|c: char| c.is_ascii_uppercase()).collect() }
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

/// Undoes SGF's escapes. An escaped line end only wraps the text, and any other is a space.
fn sgf_text(value: &str) -> Cow<'_, str> {
    if !value.bytes().any(|byte| matches!(byte, b'\\' | b'\n')) {
        return value.into();
    }
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            '\n' => text.push(' '),
            _ => text.push(character),
        }
    }
    text.into()
}
