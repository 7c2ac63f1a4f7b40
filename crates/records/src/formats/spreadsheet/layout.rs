//! Whether a text is a spreadsheet, and if so its delimiter and its header.

use csv_core::ReaderBuilder;

use super::{
    columns::{Columns, count_moves, moves_in},
    row::Row,
};
use crate::core::{
    board_string,
    field::Field,
    labels::is_column_heads,
    line::MoveLine,
    link::lists_rules,
    names::looks_like_a_name,
    step::opens_a_game,
    text::{first_line, prefix, squares_in},
};

/// How much of a text is looked at to work out its layout.
const SAMPLE_BYTES: usize = 32 * 1024;
const SAMPLE_LINES: usize = 60;

fn is_header(line: &str, delimiters: &[u8]) -> bool {
    delimiters.iter().any(|delimiter| line.as_bytes().contains(delimiter))
        && line.contains(char::is_alphabetic)
        && is_column_heads(line)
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
        let line = first_line(prefix(text, SAMPLE_BYTES));
        let is_one_label = line.split_once(": ").is_some_and(|(_, value)| !value.contains(':'));
        is_header(line, if is_one_label { b"|,;\t" } else { b":|,;\t" })
            && Self::find(text).is_some_and(|layout| layout.header == 0 && layout.body > 0)
    }

    pub fn find(text: &str) -> Option<Self> {
        let mut lines = prefix(text, SAMPLE_BYTES).split_inclusive('\n').take(SAMPLE_LINES);
        let first = lines.next()?;
        let sample = &text[..first.len()
            + lines.take_while(|line| !is_header(line, b"|,;\t")).map(str::len).sum::<usize>()];
        let may_hold_moves =
            squares_in(sample).next().is_some() || !sample.is_ascii() || sample.contains(['=', '-']);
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
            let row = Row::read(&mut reader, &sample[at..]);
            let length = row.length;
            rows.push((at..at + length, row));
            at += length.max(1);
        }
        let rows: Vec<_> = rows.iter().map(|(place, row)| (place.clone(), row.cells())).collect();
        let has_columns = |row: &[&str]| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let is_game =
            |row: &[&str]| row.iter().any(|cell| count_moves(cell) > 0) && !is_column_heads(&row.join(","));
        let first_game = rows.iter().position(|(_, row)| is_game(row))?;
        // Labels down the first column are lines of a transcript.
        if Field::named(rows[first_game].1[0]) == Some(Field::Moves) {
            return None;
        }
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
            // In "Ann, Bo f5d6", the comma is part of a title.
            let has_words = || {
                let line = MoveLine::read(row[cells.start], false);
                looks_like_a_name(line.title) || looks_like_a_name(line.remark)
            };
            plain += usize::from(
                beside().count() == 0
                    || !stands_alone
                    || cells.start == 0 && cells.len() > 1
                    || delimiter == b',' && has_words(),
            );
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
