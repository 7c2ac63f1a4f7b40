//! Spreadsheets saved as text: one game a row, with the moves in one of the columns.

use std::io::Cursor;

use csv::{ReaderBuilder, StringRecord};

use super::{
    Cause, board_string,
    draft::Draft,
    field::Field,
    reader::Source,
    text::{MoveLine, fold, lists_rules, opens_a_game, prefix, read_cell},
};
use crate::rules::HouseRules;

/// How much of a file is looked at to work out its layout.
const SAMPLE_BYTES: usize = 32 * 1024;
const SAMPLE_ROWS: usize = 60;
const SAMPLE_COLUMNS: usize = 256;

/// Where things are in a spreadsheet.
pub struct Layout {
    delimiter: u8,
    moves_column: usize,
    /// The header's cells, if there is a header.
    header: StringRecord,
    /// How many rows come before the first game.
    rows_above: usize,
}

pub struct Spreadsheet {
    rows: csv::Reader<Cursor<String>>,
    layout: Layout,
    fields: Vec<Option<Field>>,
    rules: Option<HouseRules>,
}

fn rows<R: std::io::Read>(text: R, delimiter: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text)
}

/// How many moves a cell holds, and whether the first can open a game.
fn moves_in(cell: &str) -> (usize, bool) {
    let mut draft = Draft::default();
    read_cell(cell, &mut draft);
    (draft.squares().count(), draft.squares().next().is_some_and(opens_a_game))
}

fn filled(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().map(str::trim).filter(|cell| !cell.is_empty())
}

impl Layout {
    fn with_delimiter(sample: &str, delimiter: u8) -> Option<Self> {
        let rows: Vec<StringRecord> =
            rows(sample.as_bytes(), delimiter).into_records().flatten().take(SAMPLE_ROWS).collect();
        let cells: Vec<Vec<_>> =
            rows.iter().map(|row| row.iter().take(SAMPLE_COLUMNS).map(moves_in).collect()).collect();
        let column = |index: usize| cells.iter().map(move |row| row.get(index).copied().unwrap_or_default());
        let total = |index: usize| column(index).map(|(count, _)| count).sum::<usize>();
        let width = cells.iter().map(Vec::len).max()?;
        let is_headed =
            |index: usize| rows.iter().any(|row| row.get(index).and_then(Field::named) == Some(Field::Moves));
        let fullest = (0..width).map(total).max()?;
        let candidates = (0..width).rev().filter(|&index| total(index) * 2 >= fullest);
        let moves_column = candidates.max_by_key(|&index| (is_headed(index), total(index)))?;
        let first_game = column(moves_column).position(|(count, _)| count > 0)?;

        let known = |row: &StringRecord| row.iter().filter_map(Field::named).count();
        let could_be_header =
            |&index: &usize| rows[index].len() > moves_column && filled(&rows[index]).count() > 1;
        let header_row = (0..first_game).filter(could_be_header).max_by_key(|&index| known(&rows[index]));
        let header = header_row.map(|index| rows[index].clone()).unwrap_or_default();
        let fields: Vec<_> = header.iter().map(Field::named).collect();

        // Commas also part the moves of one game, and then every column holds some.
        let games = column(moves_column).filter(|&(count, _)| count > 0).count();
        let opening = column(moves_column).filter(|&(_, opens)| opens).count();
        let elsewhere = (0..width).filter(|&index| index != moves_column).map(total).sum::<usize>();
        let is_named = fields.get(moves_column) == Some(&Some(Field::Moves));
        let has_starts = fields.contains(&Some(Field::Position));
        let stands_alone = elsewhere <= games && total(moves_column + 1) == 0;
        let has_header = known(&header) > 0 && header.len() >= rows[first_game].len();
        let holds_games = total(moves_column) > 2 * games && (has_header || stands_alone);
        let has_columns =
            rows.iter().zip(column(moves_column)).all(|(row, (count, _))| count == 0 || row.len() > 1);
        let has_boards = || sample.lines().any(|line| board_string::find(line).is_some());
        let is_spreadsheet = (is_named
            && (has_starts || total(moves_column) > 2 * games || opening == games))
            || (has_columns && holds_games && opening * 2 > games && !has_boards());
        let first_list = cells.iter().position(|row| row.iter().any(|&(count, _)| count > 2));
        let rows_above = match header_row.filter(|_| is_named) {
            Some(index) => index + 1,
            None => first_game.min(first_list.unwrap_or(first_game)),
        };
        is_spreadsheet.then_some(Self { delimiter, moves_column, header, rows_above })
    }

    fn named_columns(&self) -> usize {
        self.header.iter().filter_map(Field::named).count()
    }
}

impl Spreadsheet {
    /// The layout of `text`, if it is a spreadsheet.
    pub fn layout(text: &str) -> Option<Layout> {
        let sample = prefix(text, SAMPLE_BYTES);
        let present = b":|,;\t".iter().filter(|delimiter| sample.as_bytes().contains(delimiter));
        let layouts = present.filter_map(|&delimiter| Layout::with_delimiter(sample, delimiter));
        // Colons mostly follow labels and begin links, so they need a header to count.
        let layouts = layouts.filter(|layout| layout.delimiter != b':' || layout.named_columns() > 1);
        let layouts = layouts.filter(|layout| layout.named_columns() > 0 || !sample.lines().any(lists_rules));
        layouts.max_by_key(|layout| (layout.named_columns(), layout.header.len()))
    }

    pub fn new(text: String, layout: Layout, rules: Option<HouseRules>) -> Self {
        let mut rows = rows(Cursor::new(text), layout.delimiter);
        rows.records().take(layout.rows_above).for_each(drop);
        Self { rows, fields: layout.header.iter().map(Field::named).collect(), layout, rules }
    }

    fn draft(&self, row: &StringRecord) -> Option<Draft> {
        let first = filled(row).next()?;
        let mut draft = Draft::under(self.rules);
        for (field, cell) in self.fields.iter().zip(row) {
            field.iter().for_each(|&field| draft.set_loosely(field, cell));
        }
        let cell = row.get(self.layout.moves_column).unwrap_or_default().trim();
        read_cell(cell, &mut draft);
        if draft.squares().next().is_some() {
            // Moves that were parted by the delimiter, and not quoted, spill past the last column.
            let is_last = self.layout.moves_column + 1 == self.fields.len();
            let spilled =
                row.iter().skip(self.fields.len()).filter(|cell| is_last && !cell.trim().is_empty());
            spilled.filter(|cell| moves_in(cell).0 > 0).for_each(|cell| read_cell(cell, &mut draft));
            return Some(draft);
        }
        // A row with a cell too many or too few has its moves elsewhere, and its names may be too.
        if let Some(moved) = row.iter().find(|cell| MoveLine::read(&fold(cell), false).written() > 2) {
            let mut draft = Draft::under(self.rules);
            read_cell(moved, &mut draft);
            return Some(draft);
        }
        let is_total = prefix(first, 5).eq_ignore_ascii_case("total");
        let is_rule = row.iter().all(|cell| !cell.contains(char::is_alphanumeric));
        let is_note = first.starts_with("# ") || filled(row).count() == 1 || row == &self.layout.header;
        if is_total || is_rule || is_note {
            return None;
        }
        if cell.is_empty() && draft.start.is_none() {
            draft.refuse(Cause::NoMoves);
        }
        Some(draft)
    }
}

impl Source for Spreadsheet {
    fn next_draft(&mut self) -> Option<Result<Draft, Cause>> {
        let mut row = StringRecord::new();
        while self.rows.read_record(&mut row).ok()? {
            if let Some(mut draft) = self.draft(&row) {
                // A row's own position includes the empty lines above it, so count back from its end.
                let (end, text) = (self.rows.position(), self.rows.get_ref().get_ref().as_bytes());
                let has_line_end = text.get((end.byte() as usize).wrapping_sub(1)) == Some(&b'\n');
                let line_ends = row.as_slice().matches('\n').count() + usize::from(has_line_end);
                draft.line = Some((end.line() as usize).saturating_sub(line_ends));
                return Some(Ok(draft));
            }
        }
        None
    }

    fn progress(&self) -> (usize, usize) {
        (self.rows.position().byte() as usize, self.rows.get_ref().get_ref().len())
    }
}
