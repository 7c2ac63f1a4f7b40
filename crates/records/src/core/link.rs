//! Games inside addresses, and inside the attributes of an embedded board.

use percent_encoding::percent_decode_str;

use super::{
    draft::Draft,
    field::Field,
    line::MoveLine,
    result::Recorded,
    step::{Step, playable_from_start},
    text::{fold, has_drops},
};
use crate::problem::Cause;
use reversi_rules::SetupFault;
use reversi_saved::link;

fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Every `key=value` and `key="value"` whose key is known.
fn parameters(text: &str) -> impl Iterator<Item = (Field, String)> {
    text.match_indices('=').take(64).filter_map(|(at, _)| {
        let key = text[..at].rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
        let field = Field::named(key)?;
        let rest = &text[at + 1..];
        let value = match rest.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(['"', '\'']).next(),
            // Typed by hand, as in `moves=f5 d6`, the list can have spaces.
            None if field == Field::Moves && !text.contains("://") => rest.split(['&', '#']).next(),
            None => rest.split(['&', '#', ' ', '"', '<', '>', ')']).next(),
        };
        Some((field, decoded(value?)))
    })
}

/// The longest part of an address that is nothing but moves from the start of a game.
fn unnamed_moves(text: &str) -> Option<String> {
    let addresses = text.split_whitespace().filter(|word| is_address(word));
    let parts =
        addresses.flat_map(|address| address.split(['/', '?', '&', '#', '=', '"', '>', ')'])).take(64);
    let is_game = |part: &String| {
        let line = MoveLine::read(part, false);
        line.written() > 1 && playable_from_start(None, &line.steps) >= line.written().min(3)
    };
    parts.map(decoded).filter(is_game).max_by_key(String::len)
}

pub fn is_address(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || (word.contains('=') && word.contains(['?', '&', '#']))
}

/// Whether a link in `text` lists house rules, whose commas part no columns.
pub fn lists_rules(text: &str) -> bool {
    parameters(text).any(|(field, value)| field == Field::Rules && value.contains(','))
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
            (draft.info, draft.tags) = (game.info, game.tags);
            draft.set(Field::Result, resignation.unwrap_or_default());
        }
        Err(fault) => draft.refuse(Cause::BadLink { fault }),
    }
}

/// Fills `draft` from a link in `text`. False, with `draft` untouched, if no link holds a game.
pub fn read(text: &str, draft: &mut Draft) -> bool {
    if !text.contains('=') && !text.contains("://") && !text.contains("www.") {
        return false;
    }
    // Other sites number their games, so a fragment of digits alone is not a damaged link of ours.
    let is_ours = |code: &str| code.starts_with(|c: char| c.is_ascii_digit()) && code.parse::<u64>().is_err();
    if link::code_in(text).is_some_and(is_ours) {
        read_shared(text, draft);
        return true;
    }
    let parameters: Vec<_> = parameters(text).collect();
    let value =
        |wanted| parameters.iter().find(|(field, _)| *field == wanted).map(|(_, value)| value.clone());
    let is_count = |value: &String| value.parse::<u32>().is_ok();
    let moves = value(Field::Moves).filter(|moves| !is_count(moves)).or_else(|| unnamed_moves(text));
    let position = value(Field::Position).filter(|position| position.len() > 16);
    if moves.is_none() && position.is_none() {
        return false;
    }
    for (field, value) in &parameters {
        // On other sites these two are mostly about the picture.
        if !matches!(field, Field::Size | Field::Variant) || matches!(value.as_str(), "6" | "10" | "anti") {
            draft.set_loosely(*field, value);
        }
    }
    if position.is_some() && draft.start.is_none() {
        draft.refuse(SetupFault::Board);
    }
    let moves = moves.unwrap_or_default();
    let moves = fold(&moves);
    let line = MoveLine::read(&moves, has_drops(&moves));
    if line.steps.is_empty() && !moves.trim().is_empty() {
        draft.push(Step::stray(&moves));
    }
    line.add_to(draft);
    true
}
