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

/// The row that `text` starts with, for [`cells`], and its length.
pub fn read_row(reader: &mut csv_core::Reader, text: &str) -> (String, usize) {
    let (mut row, mut columns, mut length, mut piece) = (Vec::new(), 0, 0, [0; 256]);
    loop {
        let (result, read, written) = reader.read_field(&text.as_bytes()[length..], &mut piece);
        row.extend_from_slice(&piece[..written]);
        length += read;
        match result {
            ReadFieldResult::Field { record_end: false } => {
                // Decoding leaves no `\r` in a text, so it can part the cells.
                row.push(if columns < MAX_COLUMNS { b'\r' } else { b' ' });
                columns += 1;
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            _ => return (String::from_utf8(row).unwrap_or_default(), length),
        }
    }
}

pub fn cells(row: &str) -> Vec<&str> {
    row.split(['\r']).map(str::trim).collect()
}

fn moves_in(cell: &str) -> Vec<Step> {
    let mut draft = Draft::default();
    if cell.contains(char::is_numeric) {
        read_cell(cell, &mut draft);
    }
    draft.squares().map(Step::from).collect()
}

pub fn count_moves(cell: &str) -> usize {
    bare_squares(cell).map_or_else(|| moves_in(cell).len(), Iterator::count)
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
    fn new(row: &[&str]) -> Self {
        let labels: Vec<String> = row.iter().map(|&label| label.into()).collect();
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
        let rows: Vec<_> = rows.iter().map(|(place, row)| (place.clone(), cells(row))).collect();
        let has_columns = |row: &[&str]| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let is_game =
            |row: &[&str]| row.iter().any(|cell| count_moves(cell) > 0) && !is_column_heads(&row.join(","));
        let first_game = rows.iter().position(|(_, row)| is_game(row))?;
        let above = rows[..first_game].iter().filter(|(_, row)| has_columns(row));
        let headers = above.map(|(place, row)| (place.clone(), Columns::new(row)));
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
            let Some((cells, count)) = columns.moves(row) else { continue };
            let beside =
                || row[..cells.start].iter().chain(&row[cells.end..]).filter(|cell| !cell.is_empty());
            let stands_alone = beside().map(|cell| count_moves(cell)).sum::<usize>() <= 1;
            games += 1;
            moves += count;
            opening += usize::from(moves_in(row[cells.start])[0].square().is_some_and(opens_a_game));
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
