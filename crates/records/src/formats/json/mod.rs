//! JSON: Othello Quest's games, eOthello's dumps, Egaroucid's saves and this project's own `to_json`, alone, one a
//! line, or in a list.

mod egaroucid;
mod object;

use std::ops::Range;

use object::{Object, parse, read_object, read_steps, text_of};
use reversi_rules::HouseRules;
use serde_json::value::RawValue;

use crate::{
    core::{
        draft::Draft,
        line::read_cell,
        text::{Text, first_line, prefix},
    },
    limits::MAX_DEPTH,
    problem::Cause,
    reader::Found,
};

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
    /// In a backup, what stands beside the games is the shelf's.
    is_backup: bool,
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
        self.end = Some(start + length);
        if is_too_deep(&rest[..length]) {
            return Err(Cause::TOO_DEEP);
        }
        self.waiting.extend(damage.is_none().then_some((start..start + length, 0)));
        damage.map_or(Ok(()), Err)
    }

    /// Reads the value in `range` as a game, or queues the values that it wraps. What is neither goes to `words`.
    fn open(&mut self, text: &str, range: Range<usize>, wrappers: u8, words: &mut Draft) -> Option<Draft> {
        let json = &text[range.clone()];
        let mut draft = Draft::under(self.rules);
        let inside: Vec<&RawValue> = match json.as_bytes().first()? {
            b'"' => {
                read_cell(&serde_json::from_str::<String>(json).ok()?, &mut draft);
                return Some(draft);
            }
            b'[' if wrappers < MAX_WRAPPERS => {
                let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
                if items.first().is_some_and(|item| item.get().starts_with('"') && item.get().len() == 4) {
                    read_steps(&items, &mut draft);
                    return Some(draft);
                }
                items
            }
            b'{' if wrappers < MAX_WRAPPERS => {
                let mut object: Object = serde_json::from_str(json).ok()?;
                self.is_backup |= object.take("reversi_shelf").is_some();
                let is_wrapper = |(key, value): &(String, &RawValue)| {
                    WRAPPERS.contains(&key.as_str()) && value.get().starts_with(['[', '{'])
                };
                let wrapped = object.0.iter().position(is_wrapper).map(|at| object.0.remove(at));
                if self.is_backup && wrapped.is_some() {
                    object.0.clear();
                }
                match (read_object(object, &mut draft), wrapped) {
                    (true, wrapped) => {
                        wrapped.into_iter().for_each(|(key, value)| draft.put(None, &key, value.get()));
                        return Some(draft);
                    }
                    (false, Some((_, wrapped))) => {
                        // The facts of a game that is wrapped alone can stand beside it.
                        if parse(wrapped).is_some_and(|game| read_object(game, &mut draft)) {
                            return Some(draft);
                        }
                        let entries = serde_json::from_str::<Object>(json)
                            .ok()
                            .filter(|_| !self.is_backup)
                            .unwrap_or_default();
                        entries
                            .0
                            .iter()
                            .filter(|(_, value)| !std::ptr::eq(*value, wrapped))
                            .for_each(|(key, value)| words.put(None, key, &text_of(value)));
                        vec![wrapped]
                    }
                    (false, None) if wrappers == 0 && text[range.end..].trim_start().is_empty() => {
                        words.keep(json);
                        return None;
                    }
                    (false, None) => {
                        draft.refuse(Cause::NoMoves);
                        return Some(draft);
                    }
                }
            }
            _ => {
                words.keep(json);
                return None;
            }
        };
        self.waiting.extend(inside.iter().rev().map(|value| (range_of(value, text), wrappers + 1)));
        None
    }

    /// The next game or fault, and the lines of words before it. `at` moves past them.
    pub fn next(&mut self, text: &Text, at: &mut usize) -> (Option<Found>, String) {
        let fault = self.end.is_none().then(|| self.begin(text, *at).err()).flatten();
        let mut words = Draft::default();
        while let Some((range, wrappers)) = self.waiting.pop() {
            if let Some(draft) = self.open(text, range.clone(), wrappers, &mut words) {
                *at = range.end;
                return (Some(Ok(draft)), words.note);
            }
        }
        *at = self.end.unwrap_or(text.len());
        (fault.map(Err), words.note)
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
