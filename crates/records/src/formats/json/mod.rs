//! JSON: Othello Quest's games, eOthello's dumps, Egaroucid's saves and this project's own `to_json`, alone, one a
//! line, or in a list.

mod egaroucid;
mod object;

use std::ops::Range;

use object::{Object, parse, read_object, step};
use serde_json::value::RawValue;

use crate::{
    core::{
        cell::read_cell,
        draft::Draft,
        source::{Found, Source},
        text::{Text, first_line, prefix},
    },
    limits::MAX_DEPTH,
    problem::Cause,
};
use reversi_rules::HouseRules;

/// Each wrapper is parsed once more, so their depth is bounded to keep the time linear.
const MAX_WRAPPERS: u8 = 6;
const WRAPPERS: [&str; 5] = ["args", "games", "game", "data", "results"];

/// One value at the top level of a text, with the games that it holds.
#[derive(Default)]
pub struct Json {
    /// Where it ends, once it has been parsed.
    end: Option<usize>,
    /// Values found but not yet read, last first, each with the number of wrappers around it.
    waiting: Vec<(Range<usize>, u8)>,
    rules: Option<HouseRules>,
}

fn range_of(value: &RawValue, text: &str) -> Range<usize> {
    let start = value.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + value.get().len()
}

impl Json {
    pub fn new(rules: Option<HouseRules>) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Queues the value at `start`, and finds its end even if it is damaged.
    fn begin(&mut self, text: &Text, start: usize) -> Result<(), Cause> {
        let rest = &text[start..];
        if is_too_deep(prefix(rest, 2 * MAX_DEPTH).lines().next().unwrap_or_default()) {
            self.end = Some(start + first_line(rest).len());
            return Err(Cause::TOO_DEEP);
        }
        let value = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next();
        let (length, damage) = match value.transpose() {
            Ok(value) => (value.map_or(rest.len(), |value| value.get().len()), None),
            Err(error) => {
                // The damage shows late where a line was cut short, so the line that shows it may be sound.
                let is_inside = |&(index, line): &(usize, &str)| {
                    index == 0 || index + 1 < error.line() || line.starts_with([' ', '\t', '"', '}', ']'])
                };
                let lines = rest.split_inclusive('\n').enumerate().take_while(is_inside);
                let line = text.line_at(start) + error.line() - 1;
                (
                    lines.map(|(_, line)| line.len()).sum(),
                    Some(Cause::BadJson { line, column: error.column() }),
                )
            }
        };
        let commas = rest[length..].bytes().take_while(|byte| b", ".contains(byte)).count();
        self.end = Some(start + length + commas);
        if is_too_deep(&rest[..length]) {
            return Err(Cause::TOO_DEEP);
        }
        self.waiting.extend(damage.is_none().then_some((start..start + length, 0)));
        damage.map_or(Ok(()), Err)
    }

    /// Reads the value in `range` as a game, or queues the values that it wraps.
    fn open(&mut self, text: &str, range: Range<usize>, wrappers: u8) -> Option<Draft> {
        let json = &text[range.clone()];
        let mut draft = Draft::under(self.rules);
        let inside: Vec<&RawValue> = match json.as_bytes().first()? {
            b'"' => {
                read_cell(&serde_json::from_str::<String>(json).ok()?, &mut draft);
                return Some(draft);
            }
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
                if items.first().is_some_and(|item| item.get().starts_with('"') && item.get().len() == 4) {
                    items.iter().filter_map(|item| step(item)).for_each(|step| draft.push(step));
                    return Some(draft);
                }
                items
            }
            b'{' => {
                let object: Object = serde_json::from_str(json).ok()?;
                let is_nested = |value: &&&RawValue| value.get().starts_with(['[', '{']);
                match WRAPPERS.iter().find_map(|key| object.get(*key).filter(is_nested)) {
                    _ if read_object(&object, &mut draft) => return Some(draft),
                    // The facts of a game that is wrapped alone can stand beside it.
                    Some(wrapped) if parse(wrapped).is_some_and(|game| read_object(&game, &mut draft)) => {
                        return Some(draft);
                    }
                    Some(wrapped) => vec![wrapped],
                    None if wrappers == 0 && text[range.end..].trim_start().is_empty() => return None,
                    None => {
                        draft.refuse(Cause::NoMoves);
                        return Some(draft);
                    }
                }
            }
            _ => return None,
        };
        if wrappers < MAX_WRAPPERS {
            let games = inside.iter().rev().filter(|value| value.get().starts_with(['{', '[', '"']));
            self.waiting.extend(games.map(|value| (range_of(value, text), wrappers + 1)));
        }
        None
    }
}

/// Whether the value that `text` starts with is nested past the limit.
fn is_too_deep(text: &str) -> bool {
    if memchr::memchr2_iter(b'[', b'{', text.as_bytes()).nth(MAX_DEPTH).is_none() {
        return false;
    }
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            _ if in_string => {}
            b'[' | b'{' if depth == MAX_DEPTH => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth <= 1 => return false,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    false
}

impl Source for Json {
    fn next(&mut self, text: &Text, at: &mut usize) -> Option<Found> {
        let fault = self.end.is_none().then(|| self.begin(text, *at).err()).flatten();
        while let Some((range, wrappers)) = self.waiting.pop() {
            if let Some(draft) = self.open(text, range.clone(), wrappers) {
                *at = range.end;
                return Some(Ok(draft));
            }
        }
        *at = self.end?;
        fault.map(|cause| Err(cause.into()))
    }
}
