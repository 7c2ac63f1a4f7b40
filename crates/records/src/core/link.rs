//! Games inside addresses, and inside the attributes of an embedded board.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use reversi_rules::{Info, SetupFault};
use reversi_saved::link;

use super::{
    draft::Draft,
    field::Field,
    line::{MoveLine, read_moves},
    result::Recorded,
    step::playable_from_start,
};
use crate::problem::Cause;

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Every `key=value` and `key="value"`.
fn parameters(link: &str) -> impl Iterator<Item = (&str, String)> {
    link.match_indices('=').take(64).filter_map(|(at, _)| {
        let key = link[..at].rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
        let rest = &link[at + 1..];
        let value = match rest.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(['"', '\'']).next(),
            None => rest.split(['&', '#', '"', '<', '>', ')']).next(),
        };
        Some((key, decoded(value?)))
    })
}

/// The longest part of an address that is nothing but moves from the start of a game.
fn unnamed_moves(link: &str) -> Option<String> {
    let is_game = |part: &String| {
        let line = MoveLine::read(part, false);
        line.written() > 1 && playable_from_start(None, &line.steps) >= line.written().min(3)
    };
    link.split(['/', '?', '&', '#', '=', '"', '>', ')'])
        .take(64)
        .map(decoded)
        .filter(is_game)
        .max_by_key(String::len)
}

/// The place of the address or the tag in `text`.
fn find(text: &str) -> Option<Range<usize>> {
    if let Some(start) = ["<reversi-table", "[reversi "].iter().find_map(|tag| text.find(tag)) {
        let end = text[start..].rfind(['>', ']']).map_or(text.len(), |end| start + end + 1);
        return Some(start..end);
    }
    let is_address = |word: &&str| word.contains("://") || word.starts_with("www.") || word.contains('=');
    let address = text.split_whitespace().filter(is_address).max_by_key(|word| word.len())?;
    let start = address.as_ptr().addr() - text.as_ptr().addr();
    // Typed by hand, as in `moves=f5 d6`, the list can have spaces.
    Some(start..if address.contains("://") { start + address.len() } else { text.len() })
}

/// Fills `draft` from a link that the share sheet made.
fn read_shared(text: &str, draft: &mut Draft) {
    match link::read(text, 0) {
        Ok(saved) => {
            let game = saved.record();
            draft.rules = Some(game.rules());
            if let Some(setup) = game.custom_setup() {
                (draft.start, draft.placed) = (Some((setup.board, setup.turn)), Some(setup.placed));
            }
            game.moves().iter().for_each(|&square| draft.push(square));
            let resignation = game.resigned().map(Recorded::resignation_text);
            draft.keep(game.info.note.as_deref().unwrap_or_default());
            let Info { dark, light, date, event, result, .. } = game.info;
            let facts =
                [("Black", dark), ("White", light), ("Date", date), ("Event", event), ("Result", result)];
            facts.iter().for_each(|(label, value)| draft.label(label, value.as_deref().unwrap_or_default()));
            draft.tags += &game.tags;
            draft.set(Field::Result, resignation.unwrap_or_default());
        }
        Err(fault) => draft.refuse(Cause::BadLink { fault }),
    }
}

/// Fills `draft` from a link in `text`, and gives the words before and after it. `None`, with `draft`
/// untouched, if no link holds a game.
pub fn read<'a>(text: &'a str, draft: &mut Draft) -> Option<[&'a str; 2]> {
    let place = (text.contains(['=', '/'])).then(|| find(text))??;
    let (link, around) = (&text[place.clone()], [text[..place.start].trim(), text[place.end..].trim()]);
    // Other sites number their games, so a fragment of digits alone is not a damaged link of ours.
    let is_ours = |code: &str| code.starts_with(|c: char| c.is_ascii_digit()) && code.parse::<u64>().is_err();
    if link::code_in(link).is_some_and(is_ours) {
        read_shared(link, draft);
        return Some(around);
    }
    let parameters: Vec<_> = parameters(link).map(|(key, value)| (Field::named(key), key, value)).collect();
    let value = |wanted| {
        parameters.iter().find(|(field, ..)| *field == Some(wanted)).map(|(.., value)| value.clone())
    };
    let named = value(Field::Moves).filter(|moves| moves.parse::<u32>().is_err());
    let moves = named.or_else(|| link.contains(['/', '?', '#']).then(|| unnamed_moves(link))?);
    let position = value(Field::Position).filter(|position| position.len() > 16);
    moves.as_ref().or(position.as_ref())?;
    // Another site's address says where the game is from. It is kept whole, with its unknown parts in it.
    let is_foreign =
        link.contains("://") && !link.contains("#moves=") && !link.contains("&moves=") && position.is_none();
    draft.keep(if is_foreign { link } else { "" });
    for (field, key, value) in parameters.iter().filter(|(.., value)| Some(value) != moves.as_ref()) {
        // On other sites these two are mostly about the picture.
        let is_look = matches!(field, Some(Field::Size | Field::Variant))
            && !["6", "10", "anti"].contains(&value.as_str());
        if !field.is_some_and(|field| !is_look && draft.set(field, value)) && !is_foreign {
            draft.put(None, key, value);
        }
    }
    if position.is_some() && draft.start.is_none() {
        draft.refuse(SetupFault::Board);
    }
    read_moves(&moves.unwrap_or_default(), draft);
    Some(around)
}
