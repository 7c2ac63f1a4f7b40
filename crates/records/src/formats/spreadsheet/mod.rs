//! Spreadsheets saved as text: one game a row, with its moves in one cell or in a run of cells.

mod columns;
mod layout;
mod row;

use std::ops::Range;

use columns::{Columns, count_moves};
use csv_core::ReaderBuilder;
use layout::Layout;
use row::Row;

use super::transcript::Transcripts;
use crate::core::{
    cell::read_cell,
    draft::Draft,
    field::Field,
    labels::starting_label,
    names::{looks_like_a_name, names_players},
    source::{Found, Source},
    text::{Text, prefix},
};
use reversi_rules::HouseRules;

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
        Layout::is_at_header(text)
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

    fn draft(&mut self, row: &[&str]) -> Option<Draft> {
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
                Some(Field::Someone) | None if looks_like_a_name(cell) && count_moves(cell) == 0 => {
                    unlabelled.push(at)
                }
                Some(field) => draft.set_loosely(field, cell),
                _ => {}
            }
        }
        row[moves].iter().for_each(|cell| read_cell(cell, &mut draft));
        draft.refuse_if_empty();
        // One column of words may be anything. Two are players, and are reported once for the sheet.
        let is_person = |&at: &usize| columns.field(at).is_some() || names_players(row[at]);
        let are_names = unlabelled.len() > 1
            || unlabelled.iter().any(is_person)
            || unlabelled.iter().any(|&at| at < columns.labels.len()) && draft.has_a_name();
        if are_names && (is_shifted || !self.has_reported_names) && !draft.has_both_names() {
            draft.unplaced.push(unlabelled.iter().map(|&at| row[at]).collect::<Vec<_>>().join(", "));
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
                let opens_a_cell = line.starts_with('"') && line.matches('"').count() % 2 == 1;
                !line.as_bytes().contains(&self.delimiter) && !opens_a_cell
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
            let row = Row::read(&mut self.reader, rest);
            let (line, draft) = (text.line_at(*at), self.draft(&row.cells()));
            if draft.as_ref().is_some_and(|draft| draft.squares().next().is_none()) && Self::starts(rest) {
                return None;
            }
            *at += row.length;
            if let Some(mut draft) = draft {
                draft.line = Some(line);
                return Some(Ok(draft));
            }
        }
    }
}
