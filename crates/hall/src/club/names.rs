//! Reading a list of names, as it is typed, pasted from a message or saved from a spreadsheet.

use std::collections::BTreeSet;

use csv_core::{ReadFieldResult, ReaderBuilder};
use serde::Serialize;

use super::MOST_PEOPLE;
use reversi_saved::players::{LONGEST_NAME, plain_name};

const MOST_BYTES: usize = 1_000_000;
/// A header is looked for in this many rows.
const TOP_ROWS: usize = 20;
const DELIMITERS: [u8; 4] = *b"\t;,|";

// Words in the game's three languages, as `label` gives them.
const WHOLE_NAME: &str = "name|names|name s|full name|your name|your full name|what is your name|\
    first and last name|player|players|player name|player s name|member|members|member name|member s name|\
    person|people|participant|participants|participant name|attendee|attendees|attendee name|who|nombre|\
    nombres|tu nombre|nombre completo|nombre y apellido|nombre y apellidos|jugador|jugadores|socio|socios|\
    participante|participantes|名前|お名前|なまえ|氏名|参加者|参加者名|会員名|メンバー";
const GIVEN_NAME: &str = "first name|firstname|first|given name|forename|名";
const FAMILY_NAME: &str = "last name|lastname|last|surname|family name|apellido|apellidos|姓|名字|苗字";
const NO_NAME: &str = "yes|no|true|false|x|n a|sí|si|はい|いいえ|total|totals|合計";
const IN_A_TITLE: &str = "club|reversi|othello|list|members|lista|socios";
const IN_A_JAPANESE_TITLE: [&str; 4] = ["名簿", "クラブ", "リバーシ", "一覧"];

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadList {
    NoNames,
    TooLarge,
    TooMany { most: usize },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NameList {
    /// More than one if the columns have no header, as "Ann, Lee" may be one person or two.
    pub readings: Vec<Vec<String>>,
    /// Names that stand more than once, and are taken once.
    pub repeated: Vec<String>,
    /// Lines that gave no name.
    pub left_out: Vec<String>,
}

type Row = Vec<String>;

fn label(cell: &str) -> String {
    plain_name(&cell.replace(|c: char| !c.is_alphanumeric(), " ")).trim().into()
}

fn is_among(words: &str, cell: &str) -> bool {
    let label = label(cell);
    words.split('|').any(|word| word == label)
}

/// The rows that hold anything. If a quote is never closed, quotes mean nothing.
fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .quoting(text.matches('"').count().is_multiple_of(2))
        .build();
    let (mut input, mut output) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut rows, mut row, mut length) = (Vec::new(), Row::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                let cell = String::from_utf8_lossy(&output[..std::mem::take(&mut length)]);
                row.push(cell.split_whitespace().collect::<Vec<_>>().join(" "));
                if record_end {
                    rows.extend(
                        Some(std::mem::take(&mut row)).filter(|row| row.iter().any(|cell| !cell.is_empty())),
                    );
                }
            }
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

fn is_figure(text: &str) -> bool {
    text.chars().all(|c| c.is_numeric() || " +-–—_=*()./:,%$€£✓✔○".contains(c)) && !text.starts_with('=')
        || text.chars().all(|c| c == '=')
}

/// The name in a cell, without its number or bullet, or an address or phone number after it.
fn name_in(cell: &str) -> Option<String> {
    let after_number = cell.trim_start_matches(char::is_numeric);
    let numbered =
        after_number.strip_prefix(['.', ')', '．', '）', ':', ' ']).filter(|_| after_number != cell);
    let bulleted = || cell.strip_prefix(['-', '–', '*'])?.strip_prefix(' ');
    let text = numbered.or(cell.strip_prefix(['•', '・', '·', '☐'])).or_else(bulleted).unwrap_or(cell);
    let is_address =
        |word: &str| word.split_once('@').is_some_and(|(own, host)| !own.is_empty() && host.contains('.'));
    let mut words: Vec<_> = text.split(' ').filter(|word| !word.is_empty() && !is_address(word)).collect();
    let figures = words.len() - words.iter().rev().take_while(|word| is_figure(word)).count();
    if words[figures..].concat().chars().filter(|c| c.is_numeric()).count() != 1 {
        words.truncate(figures);
    }
    let name = words.join(" ").trim_matches(['"', '“', '”', ' ', ',', ';']).to_owned();
    let is_remark = name.starts_with("# ") || name.ends_with([':', '：']) || name.starts_with("sep=");
    let is_name = !is_figure(&name) && !is_remark && !is_among(NO_NAME, &name);
    (is_name && name.chars().count() <= LONGEST_NAME).then_some(name)
}

/// The columns that make up a name, in the order in which it is said.
fn name_columns(header: &Row) -> Option<Vec<usize>> {
    let find = |words| header.iter().position(|cell| is_among(words, cell));
    Some(match (find(GIVEN_NAME).or(find(WHOLE_NAME)), find(FAMILY_NAME)) {
        (Some(given), Some(family)) if !label(&header[family]).is_ascii() => vec![family, given],
        (Some(given), Some(family)) => vec![given, family],
        (given, family) => vec![find(WHOLE_NAME).or(given).or(family)?],
    })
}

fn is_title(row: &Row) -> bool {
    let text = label(&row.join(" "));
    text.split(' ').any(|word| is_among(IN_A_TITLE, word))
        || IN_A_JAPANESE_TITLE.iter().any(|word| text.contains(word))
}

fn line_of(row: &Row) -> String {
    let cells: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect();
    cells.join(", ").chars().take(LONGEST_NAME).collect()
}

/// The names under a header, if there is one.
fn under_header(text: &str, left_out: &mut Vec<String>) -> Option<Vec<String>> {
    let with_header = |delimiter| {
        let rows = rows(text, delimiter);
        let headers = rows.iter().take(TOP_ROWS).enumerate().filter(|(_, row)| name_columns(row).is_some());
        // A title such as "Members" may stand above the header.
        let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
        let (place, header) = headers.rev().max_by_key(|(_, row)| filled(row))?;
        Some(((filled(header), header.len()), place, rows))
    };
    let (_, place, rows) =
        DELIMITERS.into_iter().rev().filter_map(with_header).max_by_key(|(width, ..)| *width)?;
    let columns = name_columns(&rows[place])?;
    let mut names = Vec::new();
    for row in rows[place + 1..].iter().filter(|row| name_columns(row).as_ref() != Some(&columns)) {
        let parts: Vec<_> = columns.iter().filter_map(|&column| name_in(row.get(column)?)).collect();
        let is_total =
            row.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| label(cell).starts_with("total"));
        match name_in(&parts.join(" ")).filter(|_| !is_total) {
            Some(name) => names.push(name),
            None => left_out.push(line_of(row)),
        }
    }
    // Under a heading that has no columns, the names may run along a line.
    let is_heading = rows[place].len() == 1 && rows.len() == place + 2;
    (!is_heading).then_some(names)
}

fn without_header(text: &str, left_out: &mut Vec<String>) -> Vec<Vec<String>> {
    let text = text.replace(['、', '，'], ",");
    let lines_with = |delimiter: &u8| text.lines().filter(|line| line.as_bytes().contains(delimiter)).count();
    let mut found: Vec<Row> = Vec::new();
    for row in rows(&text, DELIMITERS.into_iter().rev().max_by_key(lines_with).unwrap_or(b',')) {
        let names: Row = row.iter().filter_map(|cell| name_in(cell)).collect();
        if names.is_empty() || found.is_empty() && (is_title(&row) || name_columns(&row).is_some()) {
            left_out.push(line_of(&row));
        } else {
            found.push(names);
        }
    }
    if let [line] = &mut found[..]
        && line.len() > 1
    {
        let last = format!(" {}", line.pop().unwrap_or_default());
        let two =
            [" and ", " & ", " y "].into_iter().find_map(|word| last.split_once(word)).unwrap_or((&last, ""));
        line.extend([two.0, two.1].into_iter().filter_map(|name| name_in(name.trim_end_matches('.'))));
        return found;
    }
    let each_row = |name: fn(&Row) -> String| found.iter().map(name).collect::<Vec<_>>();
    let joined = each_row(|row| row[..row.len().min(2)].join(" "));
    let turned = each_row(|row| row.iter().take(2).rev().cloned().collect::<Vec<_>>().join(" "));
    let mut readings = vec![joined, turned, each_row(|row| row[0].clone()), found.concat()];
    let is_running_text = found.iter().any(|row| row.len() != found[0].len() || row.len() > 3);
    if is_running_text {
        readings.rotate_right(1);
    }
    readings.dedup();
    readings
}

pub fn read_names(text: &str) -> Result<NameList, BadList> {
    if text.len() > MOST_BYTES {
        return Err(BadList::TooLarge);
    }
    let text =
        text.replace(['\u{feff}', '\u{200b}', '\u{1a}', '\0'], "").replace("\r\n", "\n").replace('\r', "\n");
    let mut left_out = Vec::new();
    let mut readings = under_header(&text, &mut left_out).map(|names| vec![names]).unwrap_or_else(|| {
        left_out.clear();
        without_header(&text, &mut left_out)
    });
    let mut repeated = Vec::new();
    for (place, names) in readings.iter_mut().enumerate() {
        let mut seen = BTreeSet::new();
        let again = names.extract_if(.., |name| !seen.insert(plain_name(name))).collect::<BTreeSet<_>>();
        repeated.extend(again.into_iter().filter(|_| place == 0));
        names.retain(|name| name.chars().count() <= LONGEST_NAME);
    }
    readings.retain(|names| !names.is_empty());
    if readings.first().ok_or(BadList::NoNames)?.len() > MOST_PEOPLE {
        return Err(BadList::TooMany { most: MOST_PEOPLE });
    }
    readings.retain(|names| names.len() <= MOST_PEOPLE);
    Ok(NameList { readings, repeated, left_out })
}
