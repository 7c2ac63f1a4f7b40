//! Working out a spreadsheet's delimiter, its header, and which cells of a row hold the moves.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::{
    record::core::{
        board_string,
        cell::read_cell,
        draft::Draft,
        field::Field,
        labels::is_column_heads,
        line::bare_squares,
        link::lists_rules,
        step::{Step, opens_a_game, playable_from_start},
        text::{first_line, prefix},
    },
    rules::Square,
};

/// How much of a text is looked at to work out its layout.
const SAMPLE_BYTES: usize = 32 * 1024;
const SAMPLE_LINES: usize = 60;

/// Cells past this many are read as one.
const MAX_COLUMNS: usize = 256;

/// The cells of the row that `text` starts with, and its length.
pub fn read_row(reader: &mut csv_core::Reader, text: &str) -> (Vec<String>, usize) {
    let (mut cells, mut cell, mut length, mut piece) = (Vec::new(), Vec::new(), 0, [0; 256]);
    loop {
        let (result, read, written) = reader.read_field(&text.as_bytes()[length..], &mut piece);
        cell.extend_from_slice(&piece[..written]);
        length += read;
        match result {
            ReadFieldResult::Field { record_end: false } if cells.len() == MAX_COLUMNS => cell.push(b' '),
            ReadFieldResult::Field { record_end } => {
                cells.push(String::from_utf8_lossy(&cell).trim().to_owned());
                cell.clear();
                if record_end {
                    return (cells, length);
                }
            }
            ReadFieldResult::End => return (cells, length),
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

/// The moves that a cell holds.
pub fn moves_in(cell: &str) -> Vec<Step> {
    if let Some(squares) = bare_squares(cell) {
        return squares.map(Step::from).collect();
    }
    let mut draft = Draft::default();
    if cell.contains(char::is_numeric) {
        read_cell(cell, &mut draft);
    }
    draft.squares().map(Step::from).collect()
}

fn is_header(line: &str, delimiters: &[u8]) -> bool {
    delimiters.iter().any(|delimiter| line.as_bytes().contains(delimiter))
        && line.contains(char::is_alphabetic)
        && is_column_heads(line)
}

/// What the header says about each column. With no header, any column can hold anything.
#[derive(Default)]
pub struct Columns {
    pub labels: Vec<String>,
    pub fields: Vec<Option<Field>>,
}

impl Columns {
    fn new(labels: Vec<String>) -> Self {
        Self { fields: labels.iter().map(|label| Field::named(label)).collect(), labels }
    }

    pub fn field(&self, column: usize) -> Option<Field> {
        self.fields.get(column).copied().flatten()
    }

    fn known(&self) -> usize {
        self.fields.iter().flatten().count()
    }

    /// Whether moves can run on into this column: it has no label, or one such as `Move 2`.
    fn is_open(&self, column: usize) -> bool {
        let is_numbered = |label: &String| label.is_empty() || label.contains(char::is_numeric);
        self.field(column)
            .map_or(self.labels.get(column).is_none_or(is_numbered), |field| field == Field::Moves)
    }

    /// The cells of `row` that hold its moves, and those moves.
    pub fn moves(&self, row: &[String]) -> Option<(Range<usize>, Vec<Step>)> {
        let may_hold = |column| matches!(self.field(column), None | Some(Field::Moves));
        let mut cells: Vec<_> =
            (0..row.len()).map(|at| if may_hold(at) { moves_in(&row[at]) } else { vec![] }).collect();
        if row.len() != self.labels.len() && cells.iter().all(Vec::is_empty) {
            // A row with a cell too many or too few has its moves under another label.
            cells = row
                .iter()
                .map(|cell| Some(moves_in(cell)).filter(|moves| moves.len() > 2).unwrap_or_default())
                .collect();
        }
        let filled = || (0..row.len()).filter(|&at| !cells[at].is_empty());
        let opens = |&at: &usize| playable_from_start(None, &cells[at..row.len().min(at + 3)].concat()) > 2;
        let start = (filled().find(|&at| self.field(at) == Some(Field::Moves)))
            .or_else(|| filled().rev().max_by_key(|&at| cells[at].len()).filter(|&at| cells[at].len() > 2))
            .or_else(|| filled().find(opens))
            .or_else(|| filled().next())?;
        // Where each cell has a move, one without is a slip. After a whole list it is another column.
        let goes_on = |&at: &usize| self.is_open(at) && (cells[start].len() <= 2 || !cells[at].is_empty());
        let is_slip = |cell: &str| cell.len() == 2 && cell.bytes().any(|byte| byte.is_ascii_alphabetic());
        let is_move_shaped = |&at: &usize| !cells[at].is_empty() || is_slip(&row[at]);
        let last = (start + 1..row.len()).take_while(goes_on).filter(is_move_shaped).last().unwrap_or(start);
        Some((start..last + 1, cells[start..=last].concat()))
    }
}

pub struct Layout {
    pub delimiter: u8,
    pub columns: Columns,
    /// Where the header starts, and where the games do. Without a header they are the same.
    pub header: usize,
    pub body: usize,
}

impl Layout {
    /// Whether `text` starts with the header of a spreadsheet.
    pub fn is_at_header(text: &str) -> bool {
        is_header(first_line(prefix(text, SAMPLE_BYTES)), b":|,;\t")
            && Self::find(text).is_some_and(|layout| layout.header == 0 && layout.body > 0)
    }

    pub fn find(text: &str) -> Option<Self> {
        let mut lines = prefix(text, SAMPLE_BYTES).split_inclusive('\n').take(SAMPLE_LINES);
        let first = lines.next()?;
        let sample = &text[..first.len()
            + lines.take_while(|line| !is_header(line, b"|,;\t")).map(str::len).sum::<usize>()];
        let has_square =
            sample.as_bytes().windows(2).any(|pair| Square::from_name(pair[0], pair[1]).is_some());
        let may_hold_moves = has_square || !sample.is_ascii() || sample.contains(['=', '-']);
        // Colons mostly follow labels and begin links, so they need a header to count.
        let could_part =
            |delimiter: &&u8| if **delimiter == b':' { first } else { sample }.as_bytes().contains(delimiter);
        let delimiters = b":|,;\t".iter().filter(could_part).filter(|_| may_hold_moves);
        let layouts = delimiters.filter(|&&delimiter| delimiter != b':' || is_column_heads(first));
        let layouts = layouts.filter_map(|&delimiter| Self::with_delimiter(sample, delimiter));
        let layouts = layouts.filter(|layout| layout.delimiter != b':' || layout.columns.known() > 1);
        let layouts = layouts.filter(|layout| layout.columns.known() > 0 || !sample.lines().any(lists_rules));
        layouts.max_by_key(|layout| (layout.columns.known(), layout.columns.labels.len()))
    }

    fn with_delimiter(sample: &str, delimiter: u8) -> Option<Self> {
        let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
        let (mut rows, mut at) = (Vec::new(), 0);
        while at < sample.len() {
            let (row, length) = read_row(&mut reader, &sample[at..]);
            rows.push((at..at + length, row));
            at += length.max(1);
        }
        let has_columns = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let is_game = |row: &[String]| {
            row.iter().any(|cell| !moves_in(cell).is_empty()) && !is_column_heads(&row.join(","))
        };
        let first_game = rows.iter().position(|(_, row)| is_game(row))?;
        let above = rows[..first_game].iter().filter(|(_, row)| has_columns(row));
        let headers = above.map(|(place, row)| (place.clone(), Columns::new(row.clone())));
        let fits = |columns: &Columns| {
            columns.fields.contains(&Some(Field::Moves))
                || columns.known() > 1
                || columns.labels.len() > 2
                || columns.labels.len() == rows[first_game].1.len()
        };
        let header = headers.filter(|(_, columns)| fits(columns)).max_by_key(|(_, columns)| columns.known());
        let body = rows[first_game].0.start;
        let (place, columns) = header.unwrap_or((body..body, Columns::default()));

        // Commas also part the moves of one game, and a score sheet has a row for each pair of them.
        let (mut games, mut opening, mut moves, mut plain) = (0, 0, 0, 0);
        for (_, row) in
            rows[first_game..].iter().filter(|(_, row)| row.len() > 1 || columns.labels.is_empty())
        {
            let Some((cells, steps)) = columns.moves(row) else { continue };
            let beside =
                || row[..cells.start].iter().chain(&row[cells.end..]).filter(|cell| !cell.is_empty());
            let stands_alone = beside().map(|cell| moves_in(cell).len()).sum::<usize>() <= 1;
            games += 1;
            moves += steps.len();
            opening += usize::from(steps[0].square().is_some_and(opens_a_game));
            plain +=
                usize::from(beside().count() == 0 || !stands_alone || cells.start == 0 && cells.len() > 1);
        }
        let has = |field| columns.fields.contains(&Some(field));
        let is_sheet = if has(Field::Moves) {
            has(Field::Position) || moves > 2 * games || opening == games && games > 0
        } else {
            let has_boards = || sample.lines().any(|line| board_string::find(line).is_some());
            moves > 2 * games && opening * 2 > games && (plain == 0 || columns.known() > 0) && !has_boards()
        };
        is_sheet.then_some(Self { delimiter, columns, header: place.start, body: place.end })
    }
}
