//! What one JSON object says about a game.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::egaroucid;
use crate::{
    core::{
        cell::read_cell,
        draft::{Draft, tag},
        field::{Field, TAGS},
        result::Recorded,
        step::Step,
    },
    problem::Cause,
};
use reversi_rules::{Player, Setup, SetupFault, Square};

/// Objects that hold a game's facts.
const HEADERS: [&str; 5] = ["info", "headers", "tags", "meta", "metadata"];

pub type Object<'a> = BTreeMap<String, &'a RawValue>;

pub fn parse<'a, T: serde::Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

/// A string's content, a number's digits, or the name in an object.
fn scalar(value: &RawValue) -> Option<String> {
    match value.get().as_bytes().first()? {
        b'"' => parse(value),
        b'{' => parse(
            ["name", "username", "nickname"].iter().find_map(|key| parse::<Object>(value)?.remove(*key))?,
        ),
        b'0'..=b'9' | b'-' => Some(value.get().to_owned()),
        _ => None,
    }
}

/// Notes what `object` says about a game, and says whether it had moves or a position.
pub fn read_object(object: &Object, draft: &mut Draft) -> bool {
    // Othello Quest keeps the moves, and any other start, under `position`.
    let position: Object = object.get("position").and_then(|value| parse(value)).unwrap_or_default();
    let entries = || object.iter().chain(&position).map(|(key, value)| (key.as_str(), *value));
    // That start is a board, or the moves of a set opening.
    entries().filter(|(key, _)| *key == "startPos").for_each(|(_, start)| _ = read_moves(start, draft));
    let mut has_moves = egaroucid::read(entries(), draft);
    for (key, value) in entries() {
        match (key, Field::named(key)) {
            ("players" | "names", _) => read_players(value, draft),
            ("gtype", _) => draft.set(Field::Variant, &scalar(value).unwrap_or_default()),
            ("setup", _) => match parse::<Option<Setup>>(value) {
                Some(Some(setup)) => {
                    (draft.start, draft.placed) = (Some((setup.board, setup.turn)), Some(setup.placed))
                }
                Some(None) => {}
                None => draft.refuse(SetupFault::Board),
            },
            ("startPos", _) => {}
            ("resigned", _) => {
                draft.set(Field::Result, parse(value).map(Recorded::resignation_text).unwrap_or_default())
            }
            ("tags", _) if value.get().starts_with('"') => {
                let tags = scalar(value).unwrap_or_default();
                TAGS.into_iter()
                    .for_each(|name| draft.set(Field::Tag(name), tag(&tags, name).unwrap_or_default()));
            }
            _ if HEADERS.contains(&key) => read_labels(value, draft),
            (_, Some(Field::Rules)) if value.get().starts_with('{') => {
                match serde_json::from_str(&value.get().to_ascii_lowercase()) {
                    Ok(rules) => draft.rules = Some(rules),
                    Err(_) => draft.refuse(Cause::unknown_rules(value.get())),
                }
            }
            (_, Some(Field::Moves)) if !has_moves => has_moves = read_moves(value, draft),
            (_, Some(field)) => draft.set_loosely(field, &scalar(value).unwrap_or_default()),
            (_, None) if value.get().starts_with('"') => {
                draft.set_unknown(&scalar(value).unwrap_or_default())
            }
            (_, None) => {}
        }
    }
    has_moves || !draft.is_empty()
}

fn read_labels(labels: &RawValue, draft: &mut Draft) {
    for (key, value) in parse::<Object>(labels).unwrap_or_default() {
        draft.label(&key, &scalar(value).unwrap_or_default());
    }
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
        items.iter().take(300).filter_map(|item| step(item)).for_each(|step| draft.push(step));
    } else {
        return false;
    }
    true
}

/// A move as a string, or as an object. One that has only a status, such as a resignation, is none.
pub fn step(item: &RawValue) -> Option<Step> {
    let written = match Some(item).filter(|item| item.get().starts_with('{')).and_then(parse::<Object>) {
        Some(object) => match ["m", "move", "square"].iter().find_map(|key| object.get(*key)) {
            Some(square) => scalar(square),
            None if object.contains_key("s") || object.keys().all(|key| key == "t") => return None,
            None => None,
        },
        None => scalar(item),
    };
    Some(written.map_or_else(|| Step::stray(item.get()), |text| Step::single(&text, None)))
}

/// Players by their colors, or a list of them. Dark comes first, unless the entries say otherwise.
fn read_players(players: &RawValue, draft: &mut Draft) {
    read_labels(players, draft);
    draft.set(Field::Someone, &parse::<String>(players).unwrap_or_default());
    for (entry, player) in parse::<Vec<&RawValue>>(players).unwrap_or_default().into_iter().zip(Player::BOTH)
    {
        let color =
            parse::<Object>(entry).and_then(|mut entry| entry.remove("color").or(entry.remove("side")));
        let field = color.and_then(|color| Field::named(&scalar(color)?)).unwrap_or(Field::Name(player));
        draft.set(field, &scalar(entry).unwrap_or_default());
    }
}
