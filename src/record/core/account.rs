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
const WIDEST_GAP: usize = 10;

const LONGEST_LIST: usize = 256;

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
    let is_other = |start: &[Square]| {
        opens_a_game(start[0])
            && !read.windows(MOVES).any(|known| known == start)
            && playable_from_start(None, &start.iter().copied().map(Step::from).collect::<Vec<_>>()) == MOVES
    };
    let bytes = text.as_bytes();
    let is_gap = |byte: &u8| matches!(byte, b'\t' | b'\n' | b' ' | b'"' | b','..=b'9');
    let (mut list, mut places) = (Vec::with_capacity(64), Vec::with_capacity(64));
    let mut squares = bytes
        .windows(2)
        .enumerate()
        .filter_map(|(at, pair)| Some((at, Square::from_name(pair[0], pair[1])?)));
    loop {
        let next = squares.next();
        let gap = places.last().zip(next).map(|(&last, (at, _))| &bytes[last + 2..at]);
        if !gap.is_some_and(|gap| gap.len() <= WIDEST_GAP && gap.iter().all(is_gap)) {
            if list.len() >= MOVES
                && list != read
                && let Some(index) = list.windows(MOVES).position(is_other)
            {
                return Some(places[index]);
            }
            list.clear();
            places.clear();
        }
        let (at, square) = next?;
        // Of an endless list only the start is looked at.
        if list.len() == LONGEST_LIST {
            list.pop();
            places.pop();
        }
        list.push(square);
        places.push(at);
    }
}
