//! Names that stand after a color, around "vs" or in a cell of HTML, in whatever syntax.
//! They show what a format has passed by.

use std::{collections::VecDeque, mem::take, ops::Range};

use super::{
    draft::Draft,
    field::Field,
    line::MoveLine,
    names::{is_bare_name, is_capitalized, looks_like_a_name},
    source::Found,
    text::{Text, prefix},
};
use crate::problem::Problem;
use reversi_rules::Player::{self, Dark, Light};

/// Fewer than [`Field::named`] knows, because every word of a record is compared with them.
const COLORS: [(&str, Player); 6] =
    [("black", Dark), ("dark", Dark), ("pb", Dark), ("white", Light), ("light", Light), ("pw", Light)];

const MOST_BYTES: usize = 16 * 1024;
const MOST_MENTIONS: usize = 4;
/// How many mentions are looked up in a game, which takes a search of all its words.
const MOST_LOOKUPS: usize = 16;
/// How many words of a mention are compared, where it may be spelled otherwise.
const MOST_WORDS: usize = 4;

/// Mentions wait for one more game before they are reported, because a game's text runs on to the next one's moves.
#[derive(Default)]
pub struct Unclaimed {
    /// Each with its line.
    names: Vec<(String, usize)>,
    /// The latest of what formats have reported themselves.
    reported: VecDeque<String>,
}

impl Unclaimed {
    /// Takes what was `found` in `place`, or nothing at the end, and the game in it, which may be empty.
    /// Gives the names that no game can now take.
    pub fn after(
        &mut self,
        text: &Text,
        place: Range<usize>,
        found: Option<&Found>,
        draft: &Draft,
    ) -> Vec<Problem> {
        if let Some(unread) = found.and_then(|found| found.as_ref().err()?.unread_text()) {
            self.reported.push_front(unread.into());
            self.reported.truncate(2 * MOST_MENTIONS);
            if place.is_empty() {
                return Vec::new();
            }
        }
        let mut due = take(&mut self.names);
        due.retain(|(name, _)| !is_known(name, draft));
        let waiting = if found.is_some() { &mut self.names } else { &mut due };
        let mentioned = missing(text.get(place.clone()).unwrap_or_default(), draft).into_iter();
        waiting.extend(mentioned.map(|(at, name)| (name.into(), text.line_at(place.start + at))));
        let is_new = |problem: &Problem| {
            problem.unread_text().is_some_and(|name| !self.reported.iter().any(|known| known.contains(name)))
        };
        due.iter().map(|(name, line)| Problem::unread(name, *line)).filter(is_new).collect()
    }
}

/// The players whom `text` mentions and `draft` lacks, each with their place in `text`.
fn missing<'a>(text: &'a str, draft: &Draft) -> Vec<(usize, &'a str)> {
    let is_only_moves = text.len() <= 3 * draft.steps().len() + 1;
    if draft.has_both_names() || is_only_moves {
        return Vec::new();
    }
    let text = prefix(text, MOST_BYTES);
    let place = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let names = [(Dark, &draft.info.dark), (Light, &draft.info.light)];
    let mention = |word: &'a str| {
        let (start, end) = (place(word), place(word) + word.len());
        if word.eq_ignore_ascii_case("vs") {
            return around(text, start, end);
        } else if word == "td" && text[..start].ends_with('<') && !draft.has_a_name() {
            return value(&text[end..]).filter(|name| is_bare_name(name));
        }
        let &(_, player) = COLORS.iter().find(|(color, _)| word.eq_ignore_ascii_case(color))?;
        let is_open = names.contains(&(player, &None)) && !text[..start].ends_with('/');
        value(&text[end..]).filter(|_| is_open)
    };
    // Kept text can be spelled otherwise in the record, as in `%5BAnn` or `Zo\u00EB`, so words are compared.
    let is_escape = |word| text[..place(word)].ends_with(|c: char| c.is_ascii_digit() || "%\\&#".contains(c));
    let is_respelled =
        |name| words(name).take(MOST_WORDS).all(|word| is_escape(word) || is_known(word, draft));
    let is_kept = |label, name| is_known(name, draft) || is_known(label, draft) && is_respelled(name);
    let mentions = words(text).filter_map(|word| Some((word, mention(word)?))).take(MOST_LOOKUPS);
    let lost = mentions.filter(|&(label, name)| !is_kept(label, name));
    lost.take(MOST_MENTIONS).map(|(_, name)| (place(name), name)).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1)
}

/// Whether `draft` holds `phrase` anywhere, even as a name that it has no place for. "Bob" does not hold "Bo".
fn is_known(phrase: &str, draft: &Draft) -> bool {
    let holds = |kept: &str| {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let is_whole =
            |at| !kept[..at].ends_with(is_letter) && !kept[at + phrase.len()..].starts_with(is_letter);
        kept.match_indices(phrase).any(|(at, _)| is_whole(at))
    };
    let info = &draft.info;
    let facts = [&info.dark, &info.light, &info.event, &info.date, &info.result].into_iter().flatten();
    let mut kept = facts.chain([&draft.tags]).chain(&draft.unplaced).chain(&draft.displaced);
    kept.any(|kept| holds(prefix(kept, MOST_BYTES)))
}

/// The name in what follows a label: `: Ann`, `":"ann"`, `[ann]` or `>Ann<`.
fn value(rest: &str) -> Option<&str> {
    let value = rest.trim_start_matches([' ', ':', '=', '*', '"', '\'', '>', '[']);
    let gap = &rest[..rest.len() - value.len()];
    let name = prefix(value, 100).split(['"', '\'', '<', ']', '}', ')', ',', ';', '\t', '\n']).next()?.trim();
    // Two letters in brackets are a square of SGF.
    let is_enclosed = gap.ends_with(['>', '[']) && name.len() > 2 || gap.len() > 1 && gap.ends_with('"');
    let is_name =
        (is_enclosed || is_capitalized(name)) && looks_like_a_name(name) && Field::named(name).is_none();
    (is_name && !gap.trim().is_empty() && MoveLine::read(name, false).steps.is_empty()).then_some(name)
}

/// The "vs" from `start` to `end`, with the name on either side.
fn around(text: &str, start: usize, end: usize) -> Option<&str> {
    let is_gap = |c: char| !c.is_alphabetic();
    let one = text[..start].strip_suffix(' ')?.rsplit(is_gap).next()?;
    let after = text[end..].trim_start_matches('.').strip_prefix(' ')?;
    let other = after.split(is_gap).next()?;
    let is_name = |word: &str| is_capitalized(word) && Field::named(word).is_none();
    (is_name(one) && is_name(other))
        .then(|| &text[start - 1 - one.len()..text.len() - after.len() + other.len()])
}
