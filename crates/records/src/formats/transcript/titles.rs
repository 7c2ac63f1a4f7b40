//! Giving a game the title and the labels that stand around its moves.

use crate::{
    core::{
        draft::Draft,
        field::Field,
        foreign::announces_anti,
        labels::{Label, is_column_heads, labels_in},
        names::{is_bare_name, is_two_names, looks_like_a_name, names_players},
        text::prefix,
    },
    problem::Cause,
};

/// Whether `title` says who played, or may.
pub fn may_name_players(title: &str) -> bool {
    names_players(title) || is_two_names(title)
}

/// Makes `title` the event. A later title only joins it if it may say who played.
pub fn add_title(draft: &mut Draft, title: &str, has_players: bool) {
    let title = prefix(title, 200).trim_matches(|c: char| c.is_whitespace() || ":,;|-=*\"".contains(c));
    let has_players = has_players || !draft.has_a_name() && (is_two_names(title) || is_bare_name(title));
    if announces_anti(title) {
        draft.refuse(Cause::AntiReversi);
    }
    match &mut draft.info.event {
        _ if title.starts_with("```") || title.starts_with('<') && title.ends_with('>') => {}
        None if !is_column_heads(title) => draft.set(Field::Event, title),
        Some(event) if has_players && event.len() < 400 => event.extend([", ", title]),
        _ => {}
    }
}

/// A title that says who played is not lost to a label for the event.
pub fn add_labels<'a>(game: &mut Draft, labels: impl IntoIterator<Item = Label<'a>>) {
    for (field, value) in labels {
        if field == Field::Event && may_name_players(value) {
            add_title(game, value, true);
            continue;
        }
        let title = game.info.event.take_if(|title| field == Field::Event && may_name_players(title));
        game.set_loosely(field, value);
        title.iter().for_each(|title| add_title(game, title, true));
    }
}

/// Takes the words before or after the moves on their line. Those after only count if they name players.
pub fn add_beside(draft: &mut Draft, words: &str, is_before: bool) {
    if words.contains(char::is_alphabetic) {
        let (title, labels) = labels_in(words);
        let names = title.split([',', ';', '\t', '|']).filter(|part| looks_like_a_name(part));
        let has_players = names_players(title) || names.count() > 1;
        if is_before || has_players {
            add_title(draft, title, has_players);
        }
        add_labels(draft, labels);
    }
}
