//! OthBase's XML, as Cassio writes it: a `<game>` element with players, an event and moves in it.

use std::borrow::Cow;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::{
    core::{cell::read_cell, draft::Draft, field::Field, marks},
    problem::Cause,
};
use reversi_rules::HouseRules;

/// The game that `text` starts with, and its length.
pub fn read(text: &str, rules: Option<HouseRules>) -> (Draft, usize) {
    // A game that was cut off must not swallow the next record.
    let next_line_mark =
        |&at: &usize| marks::opening(text[at..].strip_prefix('\n').unwrap_or(&text[at..]), true).is_some();
    let end = memchr::memchr2_iter(b'\n', b'<', text.as_bytes()).skip(1).find(next_line_mark);
    let text = &text[..end.unwrap_or(text.len())];
    let (mut draft, mut reader, mut length) = (Draft::under(rules), Reader::from_str(text), 1);
    reader.config_mut().allow_dangling_amp = true;
    loop {
        let event = reader.read_event();
        let rest = &text[reader.buffer_position() as usize..];
        let is_end = match event {
            Ok(Event::Start(element)) => {
                take(&element, rest.split('<').next().unwrap_or_default(), &mut draft);
                false
            }
            Ok(Event::Empty(element)) => {
                take(&element, "", &mut draft);
                length == 1
            }
            Ok(Event::End(end)) => end.name().as_ref() == "game",
            Ok(Event::Eof) | Err(_) => {
                draft.push(Cause::BreaksOff);
                return (draft, length);
            }
            Ok(_) => continue,
        };
        length = text.len() - rest.len();
        if is_end {
            draft.refuse_if_empty();
            return (draft, length);
        }
    }
}

/// Cassio leaves an ampersand in a name as it is.
fn plain(text: &str) -> Cow<'_, str> {
    unescape(text).unwrap_or(text.into())
}

fn take(element: &BytesStart, content: &str, draft: &mut Draft) {
    let mut field = Field::named(element.name().as_ref());
    let mut value = plain(content).into_owned();
    for attribute in element.attributes().with_checks(false).flatten() {
        let text = plain(&attribute.value);
        match attribute.key.as_ref() {
            "name" => value = text.into_owned(),
            "color" | "colour" => field = Field::named(&text).or(field),
            "game" => draft.set(Field::Variant, &text),
            "type" => {}
            "moves" => read_cell(&text, draft),
            key => draft.label(key, &text),
        }
    }
    match field {
        Some(Field::Moves) => read_cell(&value, draft),
        Some(field) => draft.set_loosely(field, &value),
        None if element.name().as_ref() == "move" => read_cell(&value, draft),
        None => draft.set_unknown(&value),
    }
}
