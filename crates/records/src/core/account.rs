//! Whatever looks like a game or a name is either read or reported.
//!
//! The reader gives every part of a text to some format, and then sets that part beside what the
//! format made of it. A game in a comment, in a second column or under an unknown key shows here,
//! with no help from the format.

use super::{
    draft::Draft,
    step::{Step, opens_a_game, playable_from_start},
    text::squares_in,
};
use reversi_rules::Square;

/// So many legal moves from the start are no accident, and more than an opening quoted in passing.
const MOVES: usize = 8;

/// The most spaces, numbers and punctuation that can part two moves of a list.
const WIDEST_GAP: usize = 10;

const LONGEST_LIST: usize = 256;

/// What `text` holds that is not in `draft`, each with its place in `text`.
pub fn left_out<'a>(text: &'a str, draft: &'a Draft) -> Vec<(usize, &'a str)> {
    let info = &draft.info;
    let is_player = |name: &str| [&info.dark, &info.light].iter().any(|known| known.as_deref() == Some(name));
    let of_no_color = draft.unplaced.iter().filter(|_| !draft.has_both_names());
    // One capitalized value is likelier an opening or a status than a player.
    let unlabelled = Some(&draft.unlabelled).filter(|names| !draft.has_a_name() && names.contains(','));
    let names = draft.displaced.iter().chain(of_no_color).chain(unlabelled).filter(|name| !is_player(name));
    let mut found: Vec<_> =
        names.map(|name| (text.find(name).unwrap_or(text.trim_end().len()), name.as_str())).collect();
    found.extend(other_game(text, draft).map(|at| (at, text[at..].lines().next().unwrap_or_default())));
    found
}

/// Where `text` lists the first moves of a game that is not `draft`.
fn other_game(text: &str, draft: &Draft) -> Option<usize> {
    let is_gap = |byte: &u8| matches!(byte, b'\t' | b'\n' | b' ' | b'"' | b','..=b'9');
    let (mut list, mut end) = (Vec::with_capacity(64), 0);
    for (at, square) in squares_in(text) {
        if at - end > WIDEST_GAP || !text.as_bytes()[end..at].iter().all(is_gap) {
            if list.len() >= MOVES
                && let Some(start) = other_game_in(&list, draft)
            {
                return Some(start);
            }
            list.clear();
        }
        // Of an endless list only the start is looked at.
        if list.len() < LONGEST_LIST {
            list.push((at, square));
        }
        end = at + 2;
    }
    other_game_in(&list, draft)
}

fn other_game_in(list: &[(usize, Square)], draft: &Draft) -> Option<usize> {
    if list.len() < MOVES || list.iter().map(|&(_, square)| square).eq(draft.squares()) {
        return None;
    }
    let read: Vec<Square> = draft.squares().collect();
    let is_other = |start: &&[(usize, Square)]| {
        let squares = || start.iter().map(|&(_, square)| square);
        opens_a_game(start[0].1)
            && !read.windows(MOVES).any(|known| squares().eq(known.iter().copied()))
            && playable_from_start(None, &squares().map(Step::from).collect::<Vec<_>>()) == MOVES
    };
    list.windows(MOVES).find(is_other).map(|start| start[0].0)
}
