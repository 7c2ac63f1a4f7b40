//! OthBase's XML, as Cassio writes it: a `<game>` element with players, an event and moves in it.

use std::borrow::Cow;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::{
    record::{
        core::{cell::read_cell, draft::Draft, field::Field, marks},
        problem::Cause,
    },
    rules::HouseRules,
};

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
        match event {
            Ok(Event::Start(element)) => {
                take(&element, rest.split('<').next().unwrap_or_default(), &mut draft)
            }
            Ok(Event::Empty(element)) if length == 1 => {
                take(&element, "", &mut draft);
                break (with_moves(draft), text.len() - rest.len());
            }
            Ok(Event::Empty(element)) => take(&element, "", &mut draft),
            Ok(Event::End(end)) if end.name().as_ref() == "game" => {
                break (with_moves(draft), text.len() - rest.len());
            }
            Ok(Event::Eof) | Err(_) => {
                draft.push(Cause::BreaksOff);
                break (draft, length);
            }
            Ok(Event::End(_)) => {}
            Ok(_) => continue,
        }
        length = text.len() - rest.len();
    }
}

fn with_moves(mut draft: Draft) -> Draft {
    if draft.steps().is_empty() && draft.start.is_none() {
        draft.refuse(Cause::NoMoves);
    }
    draft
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
        None => {}
    }
}
