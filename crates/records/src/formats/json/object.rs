//! What one JSON object says about a game.

use std::fmt;

use reversi_rules::{Player, Setup, SetupFault, Square};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::egaroucid;
use crate::{
    core::{
        draft::Draft,
        field::{Field, TAGS},
        line::read_cell,
        result::Recorded,
        step::Step,
    },
    problem::Cause,
};

/// Objects that hold more of a game's own entries. The last is Othello Quest's.
const HEADERS: [&str; 8] = ["info", "headers", "tags", "meta", "metadata", "players", "names", "position"];

/// An object's entries in the order in which they were written, with any that repeat a key.
#[derive(Default)]
pub struct Object<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    pub fn take(&mut self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().position(|entry| entry.0 == key).map(|at| self.0.remove(at).1)
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Self, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

pub fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

fn object(value: &RawValue) -> Option<Object<'_>> {
    value.get().starts_with('{').then(|| parse(value))?
}

/// A string's content, or any other value as it was written.
pub fn text_of(value: &RawValue) -> String {
    match value.get() {
        "null" => String::new(),
        json => json.starts_with('"').then(|| parse(value)).flatten().unwrap_or_else(|| json.to_owned()),
    }
}

/// Notes what `entries` say about a game, and says whether they had moves or a position.
pub fn read_object(mut entries: Object, draft: &mut Draft) -> bool {
    let spread = |(key, value): (String, _)| match object(value).filter(|_| HEADERS.contains(&key.as_str())) {
        Some(inner) => inner.0,
        None => vec![(key, value)],
    };
    let is_ours = entries.0.iter().any(|(key, value)| key == "rules" && value.get().starts_with('{'));
    entries.0 = entries.0.into_iter().flat_map(spread).collect();
    // Othello Quest's start is a board, or the moves of a set opening.
    entries.take("startPos").map(|start| read_moves(start, draft));
    let mut has_moves = egaroucid::read(&mut entries, draft);
    for (key, value) in entries.0 {
        match (key.as_str(), Field::named(&key)) {
            ("version" | "stopped", _) if is_ours => {}
            ("resigned", _) if is_ours => {
                draft.label("result", parse(value).map(Recorded::resignation_text).unwrap_or_default())
            }
            ("tags", _) if is_ours => {
                for (name, value) in text_of(value).lines().filter_map(|line| line.split_once(' ')) {
                    draft.put(TAGS.into_iter().find(|tag| *tag == name).map(Field::Tag), name, value);
                }
            }
            ("setup" | "start", _) if is_ours || key == "setup" => match parse::<Option<Setup>>(value) {
                Some(Some(setup)) => {
                    (draft.start, draft.placed) = (Some((setup.board, setup.turn)), Some(setup.placed))
                }
                Some(None) => {}
                None => draft.refuse(SetupFault::Board),
            },
            ("players" | "names", _) if value.get().starts_with('[') => {
                // Dark comes first, unless the entries say otherwise.
                let colors = Player::BOTH
                    .map(|player| Some(Field::Name(player)))
                    .into_iter()
                    .chain(std::iter::repeat(None));
                for (player, field) in
                    parse::<Vec<&RawValue>>(value).unwrap_or_default().into_iter().zip(colors)
                {
                    read_fact(field, &key, player, draft);
                }
            }
            ("gtype", _) => read_fact(Some(Field::Variant), &key, value, draft),
            (_, Some(Field::Rules)) if is_ours => {
                match serde_json::from_str(&value.get().to_ascii_lowercase()) {
                    Ok(rules) => draft.rules = Some(rules),
                    Err(_) => draft.refuse(Cause::unknown_rules(value.get())),
                }
            }
            (_, Some(Field::Moves)) if !has_moves && read_moves(value, draft) => has_moves = true,
            (_, field) => read_fact(field, &key, value, draft),
        }
    }
    has_moves || !draft.is_empty()
}

/// A player or an event can be an object with a name in it.
fn read_fact(field: Option<Field>, key: &str, value: &RawValue, draft: &mut Draft) {
    let named = object(value).filter(|_| field.is_some()).and_then(|mut entries| {
        let name = ["name", "username", "nickname"].iter().find_map(|key| entries.take(key))?;
        Some((name, entries))
    });
    let Some((name, mut entries)) = named else {
        return draft.put(field.filter(|_| !value.get().starts_with(['{', '['])), key, &text_of(value));
    };
    let color = ["color", "side"].iter().find_map(|key| entries.take(key)).map(text_of);
    draft.put(color.and_then(|color| Field::named(&color)).or(field), key, &text_of(name));
    draft.put(None, key, if entries.0.is_empty() { "" } else { value.get() });
}

fn read_moves(moves: &RawValue, draft: &mut Draft) -> bool {
    // An archive's lists are `["f5","d6"]`, and parsing each move again would take a quarter of its time.
    let square = |item: &[u8]| match *item {
        [b'[' | b',', b'"', letter, digit, b'"'] => Square::from_name(letter, digit),
        _ => None,
    };
    let items = moves.get().strip_suffix(']').map(|list| list.as_bytes().chunks(5));
    if let Some(squares) = items.and_then(|items| items.map(square).collect::<Option<Vec<_>>>()) {
        squares.into_iter().for_each(|square| draft.push(square));
    } else if let Some(text) = parse::<String>(moves) {
        read_cell(&text, draft);
    } else if let Some(items) = parse::<Vec<&RawValue>>(moves) {
        read_steps(&items, draft);
    } else {
        return false;
    }
    true
}

/// A move is a string, or an object with its square and its time. A status, such as a resignation, is none.
pub fn read_steps(items: &[&RawValue], draft: &mut Draft) {
    for &item in items {
        let Some(mut entries) = object(item) else {
            draft.push(Step::single(&text_of(item), None));
            continue;
        };
        entries.take("t");
        match ["m", "move", "square"].iter().find_map(|key| entries.take(key)) {
            Some(square) => draft.push(Step::single(&text_of(square), None)),
            None if entries.0.iter().all(|(key, _)| key != "s") && !entries.0.is_empty() => {
                draft.push(Step::stray(item.get()))
            }
            None => {}
        }
        draft.keep(if entries.0.is_empty() { "" } else { item.get() });
    }
}
