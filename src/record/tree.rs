//! The syntax that SGF and GGF share: `(;NAME[value]…)`, of which only the main line is read.

use std::borrow::Cow;

use super::{Cause, draft::Draft, ggf::GgfGame, limits::MAX_DEPTH, reader::Source, sgf::SgfGame};

/// Gathers one game from the properties on its main line.
pub trait Properties {
    /// Takes one value. A property with several is given once for each.
    fn take(&mut self, name: &str, value: &str);

    fn into_draft(self) -> Draft;
}

pub struct Trees {
    text: String,
    at: usize,
}

/// Whether `text` starts with a property's name and its opening bracket.
fn starts_with_property(text: &str) -> bool {
    let name = text.bytes().take(20).take_while(u8::is_ascii_alphabetic).count();
    text.starts_with(|c: char| c.is_ascii_uppercase()) && text[name..].trim_ascii_start().starts_with('[')
}

/// Whether `text` starts with a game, or with a variation.
fn starts_with_tree(text: &str) -> bool {
    let node = text.strip_prefix('(').and_then(|rest| rest.trim_ascii_start().strip_prefix(';'));
    node.map(str::trim_ascii_start)
        .is_some_and(|node| node.starts_with([';', '(']) || starts_with_property(node))
}

/// Whether `text` starts with a GGF game: one whose `GM` is a word, or that has a board or a type.
fn starts_with_ggf(text: &str) -> bool {
    for piece in text.split(']').take(24) {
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

fn next_tree(text: &str) -> Option<usize> {
    let may_open = |pair: &[u8]| pair[0] == b'(' && (pair[1] == b';' || pair[1].is_ascii_whitespace());
    text.as_bytes().windows(2).zip(0..).position(|(pair, at)| may_open(pair) && starts_with_tree(&text[at..]))
}

impl Trees {
    /// Where the first game starts. PlayStrategy also gives bare nodes, with no tree around them.
    pub fn start(text: &str) -> Option<usize> {
        next_tree(text).or_else(|| {
            let is_move = |at: &usize| {
                let node = text[at + 1..].trim_ascii_start();
                node.starts_with("B[") || node.starts_with("W[")
            };
            text.match_indices(';').map(|(at, _)| at).find(is_move)
        })
    }

    pub const fn new(text: String, start: usize) -> Self {
        Self { text, at: start }
    }

    fn read_game(&mut self, mut game: impl Properties, is_ggf: bool) -> Draft {
        let text = self.text.as_str();
        let start = self.at;
        let is_bare = !text[start..].starts_with('(');
        let (mut depth, mut on_main_line, mut name) = (usize::from(is_bare), true, String::new());
        let mut name_is_done = false;
        let mut fault = (!is_bare).then_some(Cause::BreaksOff);
        while let Some(&byte) = text.as_bytes().get(self.at) {
            match byte {
                // A game that was cut off must not swallow the next one.
                b'(' if self.at > start && starts_new_game(&text[self.at..]) => break,
                b'(' if depth == MAX_DEPTH => {
                    fault = Some(Cause::TOO_DEEP);
                    on_main_line = false;
                    depth += 1;
                }
                b'(' => depth += 1,
                b')' if depth <= 1 => {
                    self.at += 1;
                    fault = fault.filter(|cause| *cause != Cause::BreaksOff);
                    break;
                }
                b')' => (depth, on_main_line) = (depth - 1, false),
                b'[' => {
                    let rest = &text[self.at + 1..];
                    let (length, is_closed) = value_length(rest, is_ggf);
                    if is_closed && on_main_line {
                        game.take(
                            &name,
                            &if is_ggf { ggf_text(&rest[..length]) } else { sgf_text(&rest[..length]) },
                        );
                    }
                    if !is_closed {
                        fault.get_or_insert(Cause::BreaksOff);
                    }
                    self.at += length + usize::from(is_closed);
                    name_is_done = true;
                }
                b';' => name.clear(),
                // Old SGF spells names out, as in `AddBlack`; only the capitals count.
                b'A'..=b'Z' => {
                    if std::mem::take(&mut name_is_done) {
                        name.clear();
                    }
                    name.push(byte.into());
                }
                // A move whose letter is lower case or missing must not pass for a second value.
                b'b' | b'w'
                    if text.as_bytes().get(self.at + 1) == Some(&b'[')
                        && (name_is_done || name.is_empty()) =>
                {
                    name = char::from(byte.to_ascii_uppercase()).into();
                }
                _ => {}
            }
            self.at += 1;
        }
        let mut draft = game.into_draft();
        match fault {
            Some(Cause::BreaksOff) if !on_main_line => {}
            Some(Cause::BreaksOff) => draft.push(Cause::BreaksOff),
            Some(cause) => draft.refuse(cause),
            None => {}
        }
        draft
    }
}

fn starts_new_game(text: &str) -> bool {
    text.starts_with("(;GM[") || text.starts_with("(;FF[")
}

/// How long the value at the start of `text` is, and whether a bracket closes it.
fn value_length(text: &str, is_ggf: bool) -> (usize, bool) {
    let bytes = text.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b']' => return (at, true),
            b'(' if (bytes[..at].ends_with(b"\n") || is_ggf) && starts_new_game(&text[at..]) => {
                return (at, false);
            }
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
    if value.contains(']') { value.replace("\\]", "]").into() } else { value.into() }
}

/// Undoes SGF's escapes. An escaped line end only wraps the text, and any other is a space.
fn sgf_text(value: &str) -> Cow<'_, str> {
    if !value.contains(['\\', '\n']) {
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

impl Source for Trees {
    fn next_draft(&mut self) -> Option<Result<Draft, Cause>> {
        let rest = self.text.get(self.at..)?;
        if !(rest.starts_with(';') && starts_with_property(rest[1..].trim_ascii_start())) {
            self.at += next_tree(rest)?;
        }
        // The header is short, and looking further for every game would take quadratic time.
        let header = super::text::prefix(&self.text[self.at..], 4096);
        Some(Ok(if starts_with_ggf(header) {
            self.read_game(GgfGame::default(), true)
        } else {
            self.read_game(SgfGame::default(), false)
        }))
    }

    fn progress(&self) -> (usize, usize) {
        (self.at, self.text.len())
    }
}
