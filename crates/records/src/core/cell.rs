//! Text that is known to be one game, such as a cell of a spreadsheet or a string in JSON.

use super::{
    board_string,
    draft::Draft,
    field::Field,
    line::{MoveLine, bare_squares},
    link,
    names::names_players,
    step::Step,
    text::{fold, has_drops},
};

/// Adds the moves, the position or the link in `text` to `draft`. Anything else is a bad move.
pub fn read_cell(text: &str, draft: &mut Draft) {
    if let Some(squares) = bare_squares(text) {
        return squares.for_each(|square| draft.push(square));
    }
    let folded = fold(text);
    let mut text = folded.trim();
    if text.is_empty() || link::read(text, draft) {
        return;
    }
    if let Some((start, rest)) = board_string::find(text) {
        draft.start_from(start);
        text = board_string::moves_after(rest);
    }
    let line = MoveLine::read(text, has_drops(text));
    if line.steps.is_empty() && draft.start.is_none() {
        draft.push(Step::stray(text));
    }
    for words in [line.title, line.remark].map(|words| words.trim_matches([' ', ':', ','])) {
        if names_players(words) {
            draft.set(Field::Someone, words);
        }
    }
    line.add_to(draft);
}
