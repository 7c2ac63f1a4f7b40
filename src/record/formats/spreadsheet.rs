//! Spreadsheets saved as text: one game a row, with its moves in one cell or in a run of cells.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    labels::{is_column_heads, starting_label},
    transcript::Transcripts,
};
use crate::{
    record::{
        core::{
            board_string,
            cell::read_cell,
            draft::Draft,
            field::{Field, looks_like_a_name, names_players},
            line::bare_squares,
            link::lists_rules,
            source::{Found, Source},
            step::{Step, opens_a_game, playable_from_start},
            text::{Text, first_line, prefix},
        },
        problem::Cause,
    },
    rules::HouseRules,
};

/// How much of a text is looked at to work out its layout.
const SAMPLE_BYTES: usize = 32 * 1024;
const SAMPLE_LINES: usize = 60;

/// Cells past this many are read as one.
const MAX_COLUMNS: usize = 256;

/// The cells of the row that `text` starts with, and its length.
fn read_row(reader: &mut csv_core::Reader, text: &str) -> (Vec<String>, usize) {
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
fn moves_in(cell: &str) -> Vec<Step> {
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
struct Columns {
    labels: Vec<String>,
    fields: Vec<Option<Field>>,
}

impl Columns {
    fn new(labels: Vec<String>) -> Self {
        Self { fields: labels.iter().map(|label| Field::named(label)).collect(), labels }
    }

    fn field(&self, column: usize) -> Option<Field> {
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
    fn moves(&self, row: &[String]) -> Option<(Range<usize>, Vec<Step>)> {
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

struct Layout {
    delimiter: u8,
    columns: Columns,
    /// Where the header starts, and where the games do. Without a header they are the same.
    header: usize,
    body: usize,
}

impl Layout {
    fn find(text: &str) -> Option<Self> {
        let mut lines = prefix(text, SAMPLE_BYTES).split_inclusive('\n').take(SAMPLE_LINES);
        let first = lines.next()?;
        let sample = &text[..first.len()
            + lines.take_while(|line| !is_header(line, b"|,;\t")).map(str::len).sum::<usize>()];
        // Colons mostly follow labels and begin links, so they need a header to count.
        let could_part =
            |delimiter: &&u8| if **delimiter == b':' { first } else { sample }.as_bytes().contains(delimiter);
        let delimiters = b":|,;\t".iter().filter(could_part).filter(|_| sample.contains(char::is_numeric));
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

pub struct Spreadsheet {
    reader: csv_core::Reader,
    delimiter: u8,
    columns: Columns,
    /// The header's place in the text, and where the sheet must end.
    header: Range<usize>,
    end: usize,
    rules: Option<HouseRules>,
    /// The reader of lines that are no rows: titles, and games written in another way.
    lines: Option<Transcripts>,
    has_reported_names: bool,
}

impl Spreadsheet {
    /// Whether a spreadsheet starts here.
    pub fn starts(text: &str) -> bool {
        let has_heads = |layout: Layout| layout.header == 0 && layout.body > 0;
        is_header(first_line(prefix(text, SAMPLE_BYTES)), b":|,;\t")
            && Layout::find(text).is_some_and(has_heads)
    }

    /// The spreadsheet in `place`, if that holds one.
    pub fn new(text: &Text, place: Range<usize>, rules: Option<HouseRules>) -> Option<Self> {
        let Layout { delimiter, columns, header, body } = Layout::find(&text[place.clone()])?;
        let header = place.start + header..place.start + body;
        Some(Self {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            lines: Some(Transcripts::new(text, place.start..header.start, rules, |_| false)),
            delimiter,
            columns,
            header,
            end: place.end,
            rules,
            has_reported_names: false,
        })
    }

    fn draft(&mut self, row: &[String]) -> Option<Draft> {
        let columns = &self.columns;
        let named = columns.fields.iter().position(|&field| field == Some(Field::Moves));
        let mut draft = Draft::under(self.rules);
        let moves = match columns.moves(row) {
            Some((cells, _)) => cells,
            None => {
                let mut filled = row.iter().filter(|cell| cell.contains(char::is_alphanumeric));
                let first = filled.next()?;
                let is_note = first.starts_with("# ") || prefix(first, 5).eq_ignore_ascii_case("total");
                if is_note || filled.next().is_none() || *row == columns.labels {
                    return None;
                }
                named.filter(|&at| at < row.len()).map_or(0..0, |at| at..at + 1)
            }
        };
        // A name with a comma and no quotes pushes the later cells under the wrong labels.
        let is_shifted = row.len() > columns.labels.len() && named.is_some_and(|at| at < moves.start);
        let mut unlabelled = Vec::new();
        for (at, cell) in row.iter().enumerate().filter(|(at, _)| !moves.contains(at)) {
            match columns.field(at) {
                _ if is_shifted => unlabelled.extend(looks_like_a_name(cell).then_some(at)),
                Some(Field::Someone) | None if looks_like_a_name(cell) && moves_in(cell).is_empty() => {
                    unlabelled.push(at)
                }
                Some(field) => draft.set_loosely(field, cell),
                _ => {}
            }
        }
        row[moves].iter().for_each(|cell| read_cell(cell, &mut draft));
        if draft.steps().is_empty() && draft.start.is_none() {
            draft.refuse(Cause::NoMoves);
        }
        // One column of words may be anything. Two are players, and are reported once for the sheet.
        let is_person = |&at: &usize| columns.field(at).is_some() || names_players(&row[at]);
        let are_names = unlabelled.len() > 1
            || unlabelled.iter().any(is_person)
            || unlabelled.iter().any(|&at| at < columns.labels.len())
                && draft.info.dark.is_some() != draft.info.light.is_some();
        if are_names
            && (is_shifted || !self.has_reported_names)
            && (draft.info.dark.is_none() || draft.info.light.is_none())
        {
            draft.unplaced.push(unlabelled.iter().map(|&at| row[at].as_str()).collect::<Vec<_>>().join(", "));
            self.has_reported_names = true;
        }
        Some(draft)
    }
}

impl Source for Spreadsheet {
    fn next(&mut self, text: &Text, at: &mut usize) -> Option<Found> {
        loop {
            if let Some(found) = self.lines.as_mut().and_then(|lines| lines.next(text, at)) {
                return Some(found);
            }
            self.lines = None;
            *at = self.header.end.max(*at);
            let rest = Some(&text[*at..self.end]).filter(|rest| !rest.is_empty())?;
            let is_no_row = |line: &&str| {
                !line.as_bytes().contains(&self.delimiter)
                    || self.delimiter != b':' && starting_label(line).is_some()
            };
            let no_rows = rest.split_inclusive('\n').take_while(is_no_row);
            match *at + no_rows.map(str::len).sum::<usize>() {
                // What follows the last row may be a sheet of another kind.
                end if end > *at && *at > self.header.end && (end == self.end || Self::starts(rest)) => {
                    return None;
                }
                end if end > *at => {
                    self.lines = Some(Transcripts::new(text, *at..end, self.rules, Self::starts));
                    continue;
                }
                _ => {}
            }
            let (row, length) = read_row(&mut self.reader, rest);
            let (line, draft) = (text.line_at(*at), self.draft(&row));
            if draft.as_ref().is_some_and(|draft| draft.squares().next().is_none()) && Self::starts(rest) {
                return None;
            }
            *at += length;
            if let Some(mut draft) = draft {
                draft.line = Some(line);
                return Some(Ok(draft));
            }
        }
    }
}
