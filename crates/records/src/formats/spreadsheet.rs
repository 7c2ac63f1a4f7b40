//! Spreadsheets saved as text: a header, then one game a row, with its moves in one cell or in a run of cells.

use std::ops::Range;

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::core::{
    draft::Draft,
    field::Field,
    line::{bare_squares, read_cell},
    step::{Step, opens_a_game},
    text::{first_line, prefix},
};

/// Cells past this many are read as one.
const MAX_COLUMNS: usize = 256;
/// How far below a header its first game is looked for.
const SAMPLE_BYTES: usize = 16 * 1024;
const SAMPLE_ROWS: usize = 20;

pub struct Spreadsheet {
    reader: csv_core::Reader,
    delimiter: char,
    columns: Vec<(String, Option<Field>)>,
}

fn steps_in(cell: &str) -> Vec<Step> {
    let mut draft = Draft::default();
    if cell.contains(char::is_numeric) {
        read_cell(cell, &mut draft);
    }
    draft.squares().map(Step::from).collect()
}

fn count_moves(cell: &str) -> usize {
    bare_squares(cell).map_or_else(|| steps_in(cell).len(), Iterator::count)
}

fn known_labels(line: &str, delimiter: char) -> usize {
    line.split(delimiter).take(MAX_COLUMNS).filter(|cell| Field::named(cell).is_some()).count()
}

/// The delimiter of `line`, if it could be a header.
fn delimiter_of(line: &str, below: &str) -> Option<char> {
    let could_part = |&(known, cells, delimiter): &(usize, usize, char)| match delimiter {
        // Colons mostly follow labels.
        ':' => known > 1 && !line.contains(": "),
        _ if known > 0 => true,
        // With no known label, it must be all words, over a row of as many cells.
        _ => {
            let is_words =
                line.split(delimiter).all(|cell| cell.contains(char::is_alphabetic) && !cell.contains(": "));
            cells > 2 && is_words && first_line(below).matches(delimiter).count() + 1 == cells
        }
    };
    let present = [':', '|', ',', ';', '\t'].into_iter().filter(|&delimiter| line.contains(delimiter));
    let counted =
        present.map(|delimiter| (known_labels(line, delimiter), line.split(delimiter).count(), delimiter));
    let (known, _, delimiter) = counted.filter(could_part).max()?;
    // Players can be called "Dark" and "Light", but then their moves stand beside them.
    let moves: usize = line.split(delimiter).take(16).map(count_moves).sum();
    (moves <= usize::from(known > 0)).then_some(delimiter)
}

impl Spreadsheet {
    /// The sheet whose header `text` starts with, and that header's length.
    pub fn at(text: &str) -> Option<(Self, usize)> {
        let text = prefix(text, SAMPLE_BYTES);
        let line = first_line(text);
        let delimiter = delimiter_of(line, &text[line.len()..])?;
        let reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        let mut sheet = Self { reader, delimiter, columns: Vec::new() };
        let (labels, header) = sheet.row(text);
        sheet.columns =
            labels.into_iter().map(|label| (prefix(&label, 100).into(), Field::named(&label))).collect();
        let (mut at, mut games) = (header, Vec::new());
        for _ in 0..SAMPLE_ROWS {
            let (row, length) = sheet.row(&text[at..]);
            match sheet.moves(&row) {
                // Labels down the first column are lines of free text.
                _ if row.first().and_then(|cell| Field::named(cell)) == Some(Field::Moves) => break,
                Some(cells) if sheet.has(Field::Moves) || sheet.has_other_cells(&row, &cells) => {
                    games.push(row[cells].iter().flat_map(|cell| steps_in(cell)).collect::<Vec<_>>());
                }
                // A nearer header heads the rows below.
                None if known_labels(&row.join(","), ',') == 0 && length > 0 => {}
                _ => break,
            }
            at += length;
            if games.len() == 2 || games.iter().any(|moves| moves.len() > 2) {
                break;
            }
        }
        sheet.reader.reset();
        // A score sheet has a row for each move or pair of moves.
        let opens = |moves: &Vec<Step>| moves.first().and_then(Step::square).is_some_and(opens_a_game);
        let is_sheet = games.iter().any(|moves| moves.len() > 2)
            || sheet.has(Field::Moves)
                && (sheet.has(Field::Position) || !games.is_empty() && games.iter().all(opens));
        is_sheet.then_some((sheet, header))
    }

    /// Whether `row` is more than a list of moves with commas in it.
    fn has_other_cells(&self, row: &[String], moves: &Range<usize>) -> bool {
        let is_named =
            || row.len() == self.columns.len() && self.columns.iter().any(|column| column.1.is_some());
        if moves.start == 0 {
            moves.end < row.len() && is_named()
        } else {
            count_moves(&row[0]) == 0 || is_named()
        }
    }

    /// The cells of the row that `text` starts with, without their quotes, and its length.
    fn row(&mut self, text: &str) -> (Vec<String>, usize) {
        let (mut bytes, mut ends) = (vec![0; 512], [0; MAX_COLUMNS + 1]);
        let (mut length, mut written, mut columns) = (0, 0, 0);
        loop {
            columns = columns.min(MAX_COLUMNS);
            let (result, read, wrote, cells) = self.reader.read_record(
                &text.as_bytes()[length..],
                &mut bytes[written..],
                &mut ends[columns..],
            );
            (length, written, columns) = (length + read, written + wrote, columns + cells);
            match result {
                ReadRecordResult::OutputFull => bytes.resize(2 * bytes.len(), 0),
                ReadRecordResult::InputEmpty | ReadRecordResult::OutputEndsFull => {}
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        let starts = [0].into_iter().chain(ends);
        let cell =
            |(start, &end): (usize, &usize)| String::from_utf8_lossy(&bytes[start..end]).trim().to_owned();
        (starts.zip(&ends[..columns]).map(cell).collect(), length)
    }

    fn field(&self, column: usize) -> Option<Field> {
        self.columns.get(column)?.1
    }

    fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.1 == Some(field))
    }

    /// The cells of `row` that hold its moves.
    fn moves(&self, row: &[String]) -> Option<Range<usize>> {
        // A row with a cell too many or too few has its moves under another label.
        let count = |at: usize| match (self.field(at), count_moves(&row[at])) {
            (None | Some(Field::Moves), count) => count,
            (_, count) if count > 2 && row.len() != self.columns.len() => count,
            _ => 0,
        };
        let counts: Vec<usize> = (0..row.len()).map(count).collect();
        let filled = || (0..row.len()).filter(|&at| counts[at] > 0);
        let start = (filled().find(|&at| self.field(at) == Some(Field::Moves)))
            .or_else(|| filled().rev().max_by_key(|&at| counts[at]).filter(|&at| counts[at] > 2))
            .or_else(|| filled().find(|&at| self.is_open(at)))?;
        // Where each cell has a move, one without is a slip. After a whole list it is another column.
        let goes_on = |&at: &usize| self.is_open(at) && (counts[start] <= 2 || counts[at] > 0);
        let is_move_shaped =
            |&at: &usize| counts[at] > 0 || row[at].len() == 2 && row[at].contains(char::is_alphabetic);
        Some(
            start
                ..1 + (start + 1..row.len())
                    .take_while(goes_on)
                    .filter(is_move_shaped)
                    .last()
                    .unwrap_or(start),
        )
    }

    /// Whether moves can run on into this column: it has no label, or one such as `Move 2`.
    fn is_open(&self, column: usize) -> bool {
        match self.columns.get(column) {
            Some((label, None)) => label.is_empty() || label.contains(char::is_numeric),
            Some((_, field)) => *field == Some(Field::Moves),
            None => true,
        }
    }

    /// Reads the row that `text` starts with into `draft`, and gives its length. `None` for a line
    /// that is no game's row, such as a title or a total.
    pub fn read(&mut self, text: &str, draft: &mut Draft) -> Option<usize> {
        let line = first_line(text);
        let opens_a_cell = line.starts_with('"') && line.matches('"').count() % 2 == 1;
        let is_label = self.delimiter != ':'
            && line
                .split_once(": ")
                .is_some_and(|(label, _)| !label.contains(self.delimiter) && Field::named(label).is_some());
        (!is_label && (line.contains(self.delimiter) || opens_a_cell)).then_some(())?;
        let (row, length) = self.row(text);
        let named = self.columns.iter().position(|column| column.1 == Some(Field::Moves));
        let moves = self.moves(&row).or_else(|| {
            let is_entry = row.len() == self.columns.len()
                && row.iter().filter(|cell| cell.contains(char::is_alphanumeric)).count() > 1
                && !prefix(&row[0], 5).eq_ignore_ascii_case("total")
                && known_labels(line, self.delimiter) == 0;
            is_entry.then(|| named.map_or(0..0, |at| at..at + 1))
        })?;
        // A name with a comma and no quotes pushes the later cells under the wrong labels.
        let is_shifted = row.len() != self.columns.len() && named.is_some_and(|at| at != moves.start);
        for (at, cell) in row.iter().enumerate().filter(|(at, cell)| !moves.contains(at) && !cell.is_empty())
        {
            let (label, field) = self
                .columns
                .get(at)
                .filter(|_| !is_shifted)
                .map_or(("", None), |(label, field)| (label, *field));
            draft.put(field, label, cell);
        }
        row[moves].iter().for_each(|cell| read_cell(cell, draft));
        draft.refuse_if_empty();
        Some(length)
    }
}
