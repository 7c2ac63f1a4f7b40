//! Which cells of a row hold its moves.

use std::ops::Range;

use crate::core::{
    cell::read_cell,
    draft::Draft,
    field::Field,
    line::bare_squares,
    step::{Step, playable_from_start},
};

pub fn moves_in(cell: &str) -> Vec<Step> {
    let mut draft = Draft::default();
    if cell.contains(char::is_numeric) {
        read_cell(cell, &mut draft);
    }
    draft.squares().map(Step::from).collect()
}

pub fn count_moves(cell: &str) -> usize {
    bare_squares(cell).map_or_else(|| moves_in(cell).len(), Iterator::count)
}

/// What the header says about each column. With no header, any column can hold anything.
#[derive(Default)]
pub struct Columns {
    pub labels: Vec<String>,
    pub fields: Vec<Option<Field>>,
}

impl Columns {
    pub fn new(row: &[&str]) -> Self {
        let labels: Vec<String> = row.iter().map(|&label| label.into()).collect();
        Self { fields: labels.iter().map(|label| Field::named(label)).collect(), labels }
    }

    pub fn field(&self, column: usize) -> Option<Field> {
        self.fields.get(column).copied().flatten()
    }

    pub fn known(&self) -> usize {
        self.fields.iter().flatten().count()
    }

    /// Whether moves can run on into this column: it has no label, or one such as `Move 2`.
    fn is_open(&self, column: usize) -> bool {
        let is_numbered = |label: &String| label.is_empty() || label.contains(char::is_numeric);
        self.field(column)
            .map_or(self.labels.get(column).is_none_or(is_numbered), |field| field == Field::Moves)
    }

    /// The cells of `row` that hold its moves, and how many those are.
    pub fn moves(&self, row: &[&str]) -> Option<(Range<usize>, usize)> {
        let may_hold = |column| matches!(self.field(column), None | Some(Field::Moves));
        let mut counts: Vec<_> =
            (0..row.len()).map(|at| if may_hold(at) { count_moves(row[at]) } else { 0 }).collect();
        if row.len() != self.labels.len() && counts.iter().all(|&count| count == 0) {
            // A row with a cell too many or too few has its moves under another label.
            counts = row.iter().map(|cell| count_moves(cell)).map(|n| if n > 2 { n } else { 0 }).collect();
        }
        let filled = || (0..row.len()).filter(|&at| counts[at] > 0);
        let opens = |&at: &usize| {
            let cells = filled().filter(|cell| (at..at + 3).contains(cell));
            playable_from_start(None, &cells.flat_map(|cell| moves_in(row[cell])).collect::<Vec<_>>()) > 2
        };
        let start = (filled().find(|&at| self.field(at) == Some(Field::Moves)))
            .or_else(|| filled().rev().max_by_key(|&at| counts[at]).filter(|&at| counts[at] > 2))
            .or_else(|| filled().find(opens))
            .or_else(|| filled().next())?;
        // Where each cell has a move, one without is a slip. After a whole list it is another column.
        let goes_on = |&at: &usize| self.is_open(at) && (counts[start] <= 2 || counts[at] > 0);
        let is_slip = |cell: &str| cell.len() == 2 && cell.bytes().any(|byte| byte.is_ascii_alphabetic());
        let is_move_shaped = |&at: &usize| counts[at] > 0 || is_slip(row[at]);
        let last = (start + 1..row.len()).take_while(goes_on).filter(is_move_shaped).last().unwrap_or(start);
        Some((start..last + 1, counts[start..=last].iter().sum()))
    }
}
