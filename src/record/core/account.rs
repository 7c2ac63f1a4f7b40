//! Whatever looks like a game or a name is either read or reported.
//!
//! The reader gives every part of a text to some format, and then sets that part beside what the
//! format made of it. A game in a comment, in a second column or under an unknown key shows here,
//! with no help from the format.

use super::{
    draft::Draft,
    step::{Step, opens_a_game, playable_from_start},
};
use crate::rules::Square;

/// So many legal moves from the start are no accident, and more than an opening quoted in passing.
const MOVES: usize = 8;

/// The most spaces, numbers and punctuation that can part two moves of a list.
const WIDEST_GAP: usize = 12;

/// What `text` holds that is not in `draft`, each with its place in `text`.
pub fn left_out<'a>(text: &'a str, draft: &'a Draft) -> Vec<(usize, &'a str)> {
    let info = &draft.info;
    let is_player = |name: &str| [&info.dark, &info.light].iter().any(|known| known.as_deref() == Some(name));
    let of_no_color = draft.unplaced.iter().filter(|_| info.dark.is_none() || info.light.is_none());
    let names = draft.displaced.iter().chain(of_no_color).filter(|name| !is_player(name));
    let mut found: Vec<_> =
        names.map(|name| (text.find(name).unwrap_or(text.trim_end().len()), name.as_str())).collect();
    found.extend(other_game(text, draft).map(|at| (at, text[at..].lines().next().unwrap_or_default())));
    found
}

/// Where `text` lists the first moves of a game that is not `draft`.
fn other_game(text: &str, draft: &Draft) -> Option<usize> {
    let read: Vec<Square> = draft.squares().collect();
    let is_other = |start: &[(usize, Square)]| {
        let squares = || start.iter().map(|&(_, square)| square);
        opens_a_game(start[0].1)
            && !read.windows(MOVES).any(|known| squares().eq(known.iter().copied()))
            && playable_from_start(None, &squares().map(Step::from).collect::<Vec<_>>()) == MOVES
    };
    let bytes = text.as_bytes();
    let (mut list, mut at) = (Vec::<(usize, Square)>::new(), 0);
    while at + 1 < bytes.len() {
        let Some(square) = Square::from_name(bytes[at], bytes[at + 1]) else {
            let is_gap = matches!(bytes[at], b'\t' | b'\n' | b' ' | b'"' | b','..=b'9');
            if !is_gap || list.last().is_some_and(|(last, _)| at - last > WIDEST_GAP) {
                list.clear();
            }
            at += 1;
            continue;
        };
        list.push((at, square));
        if let Some(start) = list.last_chunk::<MOVES>().filter(|start| is_other(*start)) {
            return Some(start[0].0);
        }
        if list.len() > 256 {
            list.drain(..list.len() - MOVES);
        }
        at += 2;
    }
    None
}
