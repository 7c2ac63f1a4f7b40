//! Text as a table of cells, and the name in a cell.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    Row,
    headings::{Heading, label},
};

/// Where two part as many rows, the earlier one wins.
const DELIMITERS: [char; 6] = ['\t', ';', ',', '|', '、', '，'];
const ANSWERS: &str = "yes|no|y|n|true|false|x|n a|sí|si|はい|いいえ";
/// Fewer digits after a name may be part of it, as in "Tom 2".
const DIGITS_IN_A_PHONE_NUMBER: usize = 5;

/// Marks of direction and other unseen characters that come with copied text. The joiners stay: scripts need them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
        || c.is_control() && !c.is_whitespace()
}

/// The rows that hold anything, all of one width. `None` if that takes more than `most` cells.
pub fn table_of(text: &str, most: usize) -> Option<Vec<Row>> {
    let text = text.replace(is_invisible, "").replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().filter(|line| !line.trim().is_empty()).count() > most {
        return None;
    }
    let mut rows = recipients(&text).unwrap_or_else(|| {
        let readings = DELIMITERS.into_iter().rev().filter(|&it| it == ',' || text.contains(it));
        let parted = |rows: &Vec<Row>| rows.iter().filter(|row| row.len() > 1).count();
        readings.map(|delimiter| delimited(&text, delimiter)).max_by_key(parted).unwrap_or_default()
    });
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    part_last_two(&mut rows);
    mark_numbering(&mut rows);

    let width = rows.iter().map(Vec::len).max().unwrap_or_default();
    let mut is_filled = vec![false; width];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        is_filled[column] |= !cell.is_empty();
    }
    let filled: Vec<_> = (0..width).filter(|&column| is_filled[column]).collect();
    let squared = |row: &Row| filled.iter().map(|&it| row.get(it).cloned().unwrap_or_default()).collect();
    (rows.len().saturating_mul(filled.len()) <= most).then(|| rows.iter().map(squared).collect())
}

fn tidy(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A mail's recipients, as in `"Lee, Ann" <ann@example.org>; Bo <bo@example.org>`: each address ends a row.
fn recipients(text: &str) -> Option<Vec<Row>> {
    let is_bracketed = |piece: &str| piece.rsplit_once('<').is_some_and(|(_, it)| is_address(it));
    let first_line = text.lines().find(|line| !line.trim().is_empty())?;
    let is_a_table = text.contains('\t') || Heading::among(&delimited(first_line, ',')).is_some();
    let row = |piece: &str| {
        let piece = ["To:", "Cc:", "Para:"].iter().find_map(|it| piece.strip_prefix(it)).unwrap_or(piece);
        vec![tidy(piece.trim_matches([',', ';', ' ']))]
    };
    (!is_a_table && text.split_terminator('>').any(is_bracketed))
        .then(|| text.split_inclusive(['>', '\n']).map(str::trim).map(row).collect())
}

/// As CSV. If a quote is never closed, quotes mean nothing.
fn delimited(text: &str, delimiter: char) -> Vec<Row> {
    // The reader wants a delimiter of one byte, and a quote straight after it.
    let byte = if delimiter.is_ascii() { delimiter } else { ',' };
    let text =
        text.replace(delimiter, &byte.to_string()).replace(&format!("{byte} \""), &format!("{byte}\""));
    let quoting = text.matches('"').count().is_multiple_of(2);
    let mut reader = ReaderBuilder::new().delimiter(byte as u8).quoting(quoting).build();
    let (mut input, mut output) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut rows, mut row, mut length) = (Vec::new(), Row::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                row.push(tidy(&String::from_utf8_lossy(&output[..std::mem::take(&mut length)])));
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
            }
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

/// One line may end as a sentence does: "Ann, Bo and Cy."
fn part_last_two(rows: &mut [Row]) {
    let [row] = rows else { return };
    let [_, .., last] = &row[..] else { return };
    let last = format!(" {last}");
    if let Some((one, other)) = [" and ", " & ", " y "].into_iter().find_map(|word| last.split_once(word)) {
        row.pop();
        row.extend([one, other.trim_end_matches('.')].map(tidy));
    }
}

/// Where the lines are numbered "1 Ann", "2 Bo", each number gets the full stop that tells it from "4 Corners Cy".
fn mark_numbering(rows: &mut [Row]) {
    let starts_with_a_digit = |row: &&mut Row| row[0].starts_with(char::is_numeric);
    let mut numbered: Vec<_> = rows.iter_mut().filter(starts_with_a_digit).collect();
    let counts_up = |(row, number): (&&mut Row, usize)| row[0].starts_with(&number.to_string());
    if numbered.len() > 1 && numbered.iter().zip(1..).all(counts_up) {
        for row in &mut numbered {
            let digits = row[0].len() - row[0].trim_start_matches(char::is_numeric).len();
            if row[0][digits..].starts_with(' ') {
                row[0].insert(digits, '.');
            }
        }
    }
}

fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(own, host)| !own.is_empty() && host.contains('.'))
}

pub fn is_answer(cell: &str) -> bool {
    let label = label(cell);
    ANSWERS.split('|').any(|answer| answer == label)
}

/// A number, a date, a tick, a rule of dashes, or nothing.
pub fn is_figure(text: &str) -> bool {
    text.chars().all(|c| c.is_numeric() || " +-–—_=`*()./:,%$€£✓✔○".contains(c)) && !text.starts_with('=')
        || text.chars().all(|c| c == '=')
}

/// The name in a cell, without its number or bullet, its quotes, or an address or phone number after it.
pub fn name_in(cell: &str) -> Option<String> {
    let after_number = cell.trim_start_matches(char::is_numeric);
    let numbered = after_number.strip_prefix(['.', ')', '．', '）', ':']).filter(|_| after_number != cell);
    let bulleted = || cell.strip_prefix(['-', '–', '*'])?.strip_prefix(' ');
    let text = numbered.or(cell.strip_prefix(['•', '・', '·', '☐'])).or_else(bulleted).unwrap_or(cell);
    let text = text.rsplit_once('<').filter(|(_, it)| is_address(it)).map_or(text, |(before, _)| before);
    let mut words: Vec<_> = text.split(' ').filter(|word| !word.is_empty() && !is_address(word)).collect();
    let figures = words.len() - words.iter().rev().take_while(|word| is_figure(word)).count();
    let digits = words[figures..].concat().chars().filter(|c| c.is_numeric()).count();
    if digits == 0 || digits >= DIGITS_IN_A_PHONE_NUMBER {
        words.truncate(figures);
    }
    let name = words.join(" ");
    let name = name.trim_matches([',', ';', ' ']);
    let inside = name.strip_prefix(['"', '“']).and_then(|it| it.strip_suffix(['"', '”']));
    let name = inside.filter(|it| !it.contains(['"', '“'])).unwrap_or(name).trim();
    (!is_figure(name)).then(|| name.into())
}
