//! JSON: Othello Quest's games, eOthello's dumps and this project's own `to_json`, alone, one a
//! line, or in a list.

use std::{collections::BTreeMap, ops::Range};

use serde_json::value::RawValue;

use super::{
    Cause, board_string,
    draft::{Draft, Step},
    field::Field,
    limits::MAX_DEPTH,
    reader::Source,
    text::{read_cell, single_step},
};
use crate::rules::{HouseRules, Player, Setup, SetupFault};

/// Each wrapper is parsed once more, so their depth is bounded to keep the time linear.
const MAX_WRAPPERS: u8 = 6;
const WRAPPERS: [&str; 5] = ["args", "games", "game", "data", "results"];

type Object<'a> = BTreeMap<String, &'a RawValue>;

fn parse<'a, T: serde::Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

/// A string's content, or a number's digits.
fn scalar(value: &RawValue) -> Option<String> {
    let is_number = value.get().starts_with(|c: char| c.is_ascii_digit() || c == '-');
    if is_number { Some(value.get().to_owned()) } else { parse(value) }
}

pub struct Json {
    text: String,
    /// Where the next top-level value starts.
    at: usize,
    /// Values found but not yet read, last first, each with the number of wrappers around it.
    waiting: Vec<(Range<usize>, u8)>,
    rules: Option<HouseRules>,
}

impl Json {
    /// Where the JSON starts, if the text is JSON. Othello Quest's socket puts `5:::` before it.
    pub fn start(text: &str) -> Option<usize> {
        let json = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
        let inside = json.get(1..)?.trim_start();
        let is_json = match json.as_bytes()[0] {
            b'{' => inside.starts_with('"'),
            b'[' => inside.starts_with(['{', '[', '"']),
            _ => false,
        };
        is_json.then_some(text.len() - json.len())
    }

    pub fn new(text: String, start: usize, rules: Option<HouseRules>) -> Result<Self, Cause> {
        if is_too_deep(&text) {
            return Err(Cause::TOO_DEEP);
        }
        Ok(Self { text, at: start, waiting: Vec::new(), rules })
    }

    fn range_of(&self, value: &RawValue) -> Range<usize> {
        let start = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        start..start + value.get().len()
    }

    /// Queues the next top-level value. False at the end of the text.
    fn advance(&mut self) -> Result<bool, Cause> {
        let rest = self.text[self.at..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        match serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            Some(Ok(value)) => {
                let range = self.range_of(value);
                self.at = range.end;
                self.waiting.push((range, 0));
                Ok(true)
            }
            Some(Err(error)) => {
                let lines_before = self.text[..self.text.len() - rest.len()].matches('\n').count();
                self.at = self.text.len();
                Err(Cause::BadJson { line: lines_before + error.line(), column: error.column() })
            }
            None => Ok(false),
        }
    }

    /// Reads the value in `range` as a game, or queues the values that it wraps.
    fn open(&mut self, range: Range<usize>, wrappers: u8) -> Option<Draft> {
        let text = &self.text[range];
        let mut draft = Draft::under(self.rules);
        let inside: Vec<&RawValue> = match text.as_bytes().first()? {
            b'"' => {
                read_cell(&serde_json::from_str::<String>(text).ok()?, &mut draft);
                return Some(draft);
            }
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
                if items.first().is_some_and(|item| item.get().starts_with('"') && item.get().len() == 4) {
                    items.iter().filter_map(|item| step(item)).for_each(|step| draft.push(step));
                    return Some(draft);
                }
                items
            }
            b'{' => {
                let object: Object = serde_json::from_str(text).ok()?;
                let wrapped = WRAPPERS
                    .iter()
                    .find_map(|key| object.get(*key).filter(|v| v.get().starts_with(['[', '{'])));
                let has_moves = read_object(&object, &mut draft);
                match wrapped {
                    _ if has_moves => return Some(draft),
                    Some(wrapped) => vec![wrapped],
                    None if wrappers == 0 && self.text[self.at..].trim().is_empty() => return None,
                    None => {
                        draft.refuse(Cause::NoMoves);
                        return Some(draft);
                    }
                }
            }
            _ => return None,
        };
        if wrappers < MAX_WRAPPERS {
            let may_be_game = |value: &&&RawValue| value.get().starts_with(['{', '[', '"']);
            let ranges: Vec<_> =
                inside.iter().rev().filter(may_be_game).map(|v| (self.range_of(v), wrappers + 1)).collect();
            self.waiting.extend(ranges);
        }
        None
    }
}

/// Notes what `object` says about a game, and says whether it had moves or a position.
fn read_object(object: &Object, draft: &mut Draft) -> bool {
    // Othello Quest keeps the moves, and any other start, under `position`.
    let position: Object = object.get("position").and_then(|value| parse(value)).unwrap_or_default();
    let mut has_moves = false;
    for (key, value) in object.iter().chain(&position) {
        match (key.as_str(), Field::named(key)) {
            ("players", _) => read_players(value, draft),
            ("gtype", _) => draft.set(Field::Variant, &scalar(value).unwrap_or_default()),
            ("setup", _) => match parse::<Option<Setup>>(value) {
                Some(Some(setup)) => {
                    (draft.start, draft.placed) = (Some((setup.board, setup.turn)), Some(setup.placed))
                }
                Some(None) => {}
                None => draft.refuse(SetupFault::Board),
            },
            ("startPos", _) => {
                let board = scalar(value).filter(|board| !board.is_empty());
                let start = board.map(|board| board_string::read(&board).ok_or(SetupFault::Board)?.0);
                start.into_iter().for_each(|start| draft.start_from(start));
            }
            ("info", _) => {
                for (key, value) in parse::<Object>(value).unwrap_or_default() {
                    Field::named(&key)
                        .zip(scalar(value))
                        .into_iter()
                        .for_each(|(field, text)| draft.set(field, &text));
                }
            }
            (_, Some(Field::Rules)) if value.get().starts_with('{') => match parse(value) {
                Some(rules) => draft.rules = Some(rules),
                None => draft.refuse(Cause::unknown_rules(value.get())),
            },
            (_, Some(Field::Moves)) if !has_moves => has_moves = read_moves(value, draft),
            (_, Some(field)) => draft.set_loosely(field, &scalar(value).unwrap_or_default()),
            (_, None) => {}
        }
    }
    has_moves || draft.start.is_some()
}

fn read_moves(moves: &RawValue, draft: &mut Draft) -> bool {
    if let Some(text) = parse::<String>(moves) {
        if !text.is_empty() {
            read_cell(&text, draft);
        }
    } else if let Some(items) = parse::<Vec<&RawValue>>(moves) {
        items.iter().take(300).filter_map(|item| step(item)).for_each(|step| draft.push(step));
    } else {
        return false;
    }
    true
}

/// A move as a string, or as an object. One that has only a status, such as a resignation, is none.
fn step(item: &RawValue) -> Option<Step> {
    let written = match parse::<Object>(item) {
        Some(object) => match ["m", "move", "square"].iter().find_map(|key| object.get(*key)) {
            Some(square) => scalar(square),
            None if object.contains_key("s") || object.keys().all(|key| key == "t") => return None,
            None => None,
        },
        None => scalar(item),
    };
    Some(written.map_or_else(|| Step::stray(item.get()), |text| single_step(&text, None)))
}

/// Dark, then light, each as a name or as an object with one.
fn read_players(players: &RawValue, draft: &mut Draft) {
    for (entry, player) in parse::<Vec<&RawValue>>(players).unwrap_or_default().into_iter().zip(Player::BOTH)
    {
        let name = parse::<Object>(entry).map_or(Some(entry), |object| object.get("name").copied());
        draft.set(Field::Name(player), &name.and_then(scalar).unwrap_or_default());
    }
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            _ if in_string => {}
            b'[' | b'{' if depth == MAX_DEPTH => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

impl Source for Json {
    fn next_draft(&mut self) -> Option<Result<Draft, Cause>> {
        loop {
            match self.waiting.pop() {
                Some((range, wrappers)) => {
                    if let Some(draft) = self.open(range, wrappers) {
                        return Some(Ok(draft));
                    }
                }
                None => match self.advance() {
                    Ok(true) => {}
                    Ok(false) => return None,
                    Err(cause) => return Some(Err(cause)),
                },
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.waiting.last().map_or(self.at, |(range, _)| range.start), self.text.len())
    }
}
