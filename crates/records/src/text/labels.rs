//! Words in free text: a known label, as in `Black: Ann`, fills its field, and all else goes into the note.

use reversi_rules::Player;

use crate::core::{
    draft::Draft,
    field::Field,
    line::{MoveLine, Shape},
    text::prefix,
};

pub struct Label<'a> {
    pub field: Field,
    value: &'a str,
    /// The label and its value.
    written: &'a str,
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;|/、".contains(character)
}

/// The label that `line` starts with.
pub fn starting(line: &str) -> Option<Field> {
    let (label, _) = prefix(line, 60).split_once([':', '：'])?;
    Field::named(label).filter(|_| !label.contains([',', ';', '\t', '|']))
}

/// The labels on a line, as in `Black: Ann, White: Bob`, and the text before them.
pub fn labels_in(line: &str) -> (&str, Vec<Label<'_>>) {
    let (mut starts, mut from) = (Vec::<(usize, Field, usize)>::new(), 0);
    for (at, colon) in prefix(line, 1000).match_indices([':', '：']).take(16) {
        let words =
            line[from..at].trim_end().rmatch_indices(is_gap).map(|(gap, text)| from + gap + text.len());
        let mut candidates: Vec<usize> = words.take(3).collect();
        candidates.extend((from == 0).then_some(0));
        // Within a title only a player's label counts: "World Cup Tournament: Final" has none.
        let label = candidates.into_iter().rev().find_map(|start| {
            let field = Field::named(&line[start..at])?;
            (start == 0 || !starts.is_empty() || field.player().is_some()).then_some((start, field))
        });
        from = at + colon.len();
        starts.extend(label.map(|(start, field)| (start, field, from)));
        if matches!(label, Some((_, Field::Note))) {
            break;
        }
    }
    let Some(&(first, ..)) = starts.first() else {
        return without_colon(line).map_or((line, Vec::new()), |label| ("", vec![label]));
    };
    let ends = starts
        .iter()
        .skip(1)
        .map(|next| line[..next.0].trim_end_matches(is_gap).trim_end_matches(" vs").len());
    let label = |(&(start, field, from), end): (&(usize, Field, usize), usize)| {
        let end = end.max(from);
        // Markdown's bold closes after the colon.
        Label { field, value: line[from..end].trim_start_matches("**").trim(), written: &line[start..end] }
    };
    (&line[..first], starts.iter().zip(ends.chain([line.len()])).map(label).collect())
}

/// A label such as `Black = Ann`, a row such as `Black,Ann,,`, or a result on a line of its own.
fn without_colon(line: &str) -> Option<Label<'_>> {
    let pair = || {
        let (label, value) = line.split_once(" - ").or_else(|| line.split_once(['=', '\t', ';', ',']))?;
        let is_sentence = line[label.len()..].starts_with(", ");
        let value = value.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
        let is_header = prefix(value, 1000).split([',', ';', '\t']).any(|cell| Field::named(cell).is_some());
        Some((Field::named(label).filter(|_| !is_sentence && !is_header)?, value))
    };
    let is_result = line.len() < 20 && MoveLine::read(line, false).shape == Shape::Result;
    let (field, value) =
        if is_result { (Field::Result, line.trim().trim_matches(['(', ')'])) } else { pair()? };
    Some(Label { field, value, written: line })
}

/// The player in `Ann (Black)` or `B: Ann`. One such line alone could be a title.
pub fn with_color(line: &str) -> Option<(Player, &str)> {
    let line = line.trim();
    let before = [("B:", Player::Dark), ("W:", Player::Light)]
        .into_iter()
        .find_map(|(mark, player)| Some((player, line.strip_prefix(mark)?)));
    before.or_else(|| {
        let (name, color) = line.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
        Some((Field::named(color)?.player()?, name))
    })
}

/// Gives `draft` these lines of words.
pub fn describe(draft: &mut Draft, text: &str) {
    let has_both =
        Player::BOTH.iter().all(|&player| text.lines().filter_map(with_color).any(|it| it.0 == player));
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        if with_color(line).is_some_and(|(player, name)| has_both && draft.set(Field::Name(player), name)) {
            continue;
        }
        let (title, labels) = labels_in(line);
        let is_bare_label = labels.is_empty()
            && Field::named(title).is_some_and(|it| matches!(it, Field::Moves | Field::Position));
        draft.keep(if is_bare_label { "" } else { title });
        for Label { field, value, written } in labels {
            if !value.is_empty() && !draft.set(field, value) {
                draft.keep(written);
            }
        }
    }
}
