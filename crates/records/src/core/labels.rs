//! Labels in plain text, as in `Black: Ann`, and the heads of columns.

use super::{
    field::Field,
    text::{prefix, squares_in},
};
use reversi_rules::Player;

const CELL_ENDS: [char; 5] = [',', ';', '\t', '|', ':'];

pub type Label<'a> = (Field, &'a str);

/// The labels on a line, as in `Black: Ann, White: Bob`, and the text before them.
pub fn labels_in(line: &str) -> (&str, Vec<Label<'_>>) {
    let line = prefix(line, 1000).trim();
    let is_gap = |c: char| c.is_whitespace() || ",;|/、".contains(c);
    let (mut starts, mut from) = (Vec::<(usize, Field, usize)>::new(), 0);
    for (at, colon) in line.match_indices([':', '：']).take(16) {
        let word_starts =
            line[from..at].trim_end().rmatch_indices(is_gap).map(|(gap, text)| from + gap + text.len());
        let mut candidates: Vec<usize> = word_starts.take(3).collect();
        candidates.extend((from == 0).then_some(0));
        // Within a title only a player's label counts: "World Cup Tournament: Final" has none.
        let label = candidates.into_iter().rev().find_map(|start| {
            let field = Field::named(&line[start..at])?;
            (start == 0 || !starts.is_empty() || matches!(field, Field::Name(_))).then_some((start, field))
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
    let value = |index: usize, from| match starts.get(index + 1) {
        Some(&(end, ..)) => line[from..end].trim_matches(is_gap).trim_end_matches(" vs"),
        None => &line[from..],
    };
    // Markdown's bold closes after the colon.
    let value = |index, from| value(index, from).trim_start_matches("**");
    (
        &line[..first],
        starts.iter().enumerate().map(|(index, &(_, field, from))| (field, value(index, from))).collect(),
    )
}

/// The label that `line` starts with.
pub fn starting_label(line: &str) -> Option<Field> {
    let (label, _) = prefix(line, 60).split_once([':', '：'])?;
    Field::named(label).filter(|_| !label.contains([',', ';', '\t', '|']))
}

/// A label such as `Black = Ann`, or a row of a sheet such as `Black,Ann,,`.
fn without_colon(line: &str) -> Option<Label<'_>> {
    let (label, value) = line.split_once(" - ").or_else(|| line.split_once(['=', '\t', ';', ',']))?;
    let value = value.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let field =
        Field::named(label).filter(|field| matches!(field, Field::Name(_) | Field::Date | Field::Event))?;
    let is_sentence = value.starts_with(char::is_lowercase) && value.contains(' ');
    (!is_sentence && !is_column_heads(line)).then_some((field, value))
}

/// Whether `line` is a header with a column for each player.
pub fn heads_both_players(line: &str) -> bool {
    let heads = |player| line.split(CELL_ENDS).any(|cell| Field::named(cell) == Some(Field::Name(player)));
    Player::BOTH.into_iter().all(heads)
}

pub fn has_a_player(labels: &[Label]) -> bool {
    labels.iter().any(|(field, _)| field.player().is_some())
}

/// Whether `line` only says what stands below it, as `No. Black White` and `A B C D` do.
pub fn is_column_heads(line: &str) -> bool {
    let cells = || line.split(CELL_ENDS).take(256).filter(|cell| !cell.trim().is_empty());
    // Players can be called "Dark" and "Light", but then their moves stand beside them.
    if cells().take(16).flat_map(squares_in).nth(2).is_some() {
        return false;
    }
    let fields: Vec<Field> = cells().filter_map(Field::named).collect();
    let is_head = |word: &str| {
        matches!(word.as_bytes(), [] | [b'A'..=b'H' | b'a'..=b'h'])
            || Field::named(word).is_some()
            || ["no", "move"].iter().any(|head| word.eq_ignore_ascii_case(head))
    };
    (fields.len() > 1 || fields.contains(&Field::Moves) && cells().count() > 1)
        || line.split(|c: char| !c.is_alphanumeric()).all(is_head)
}
