//! OthBase's XML, as Cassio writes it: a `<game>` element with players, an event and moves in it.

use std::borrow::Cow;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use reversi_rules::HouseRules;

use super::marks;
use crate::{
    core::{draft::Draft, field::Field, line::read_cell},
    problem::Cause,
};

/// Whether `line` only opens or closes the file around the games.
pub fn is_wrapping(line: &str) -> bool {
    let is_name =
        |tag: &str| tag.trim_start_matches('/').bytes().all(|c| c.is_ascii_alphabetic() || c == b'-');
    let is_wrapper =
        |tag: &str| is_name(tag) || ["?xml ", "!DOCTYPE ", " xmlns="].iter().any(|part| tag.contains(part));
    let tags = line.trim().strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    tags.is_some_and(|tags| tags.split("><").all(is_wrapper))
}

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
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let rest = &text[reader.buffer_position() as usize..];
        // The text up to the next tag is an element's value, or else stands loose.
        let mut following = rest.split('<').next().unwrap_or_default();
        let is_end = match event {
            Ok(Event::Start(element)) => {
                take(&element, std::mem::take(&mut following), &mut draft);
                false
            }
            Ok(Event::Empty(element)) => {
                take(&element, "", &mut draft);
                length == 1
            }
            Ok(Event::End(end)) if end.name().as_ref() == "game" => true,
            Ok(Event::Comment(_) | Event::CData(_)) => {
                draft.keep(&text[start..text.len() - rest.len()]);
                false
            }
            Ok(Event::End(_)) => false,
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
        draft.keep(plain(following).trim());
    }
}

/// Cassio leaves an ampersand in a name as it is.
fn plain(text: &str) -> Cow<'_, str> {
    unescape(text).unwrap_or(text.into())
}

fn take(element: &BytesStart, content: &str, draft: &mut Draft) {
    let name = element.name();
    let name = name.as_ref();
    let mut field = Field::named(if name == "move" { "moves" } else { name });
    let mut values = vec![plain(content).trim().to_owned()];
    for attribute in element.attributes().with_checks(false) {
        let Ok(attribute) = attribute else {
            draft.keep(element);
            break;
        };
        let text = plain(&attribute.value);
        match attribute.key.as_ref() {
            "name" => values.insert(0, text.into_owned()),
            "color" | "colour" if name == "player" && Field::named(&text).is_some() => {
                field = Field::named(&text)
            }
            "game" => draft.put(Some(Field::Variant), "game", &text),
            "type" if ["normal", "flat"].contains(&&*text) => {}
            "moves" => read_cell(&text, draft),
            key => draft.label(key, &text),
        }
    }
    for value in values {
        if field == Some(Field::Moves) { read_cell(&value, draft) } else { draft.put(field, name, &value) }
    }
}
