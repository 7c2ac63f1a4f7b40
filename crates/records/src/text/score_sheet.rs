//! Score sheets whose numbered moves run down one column and then down the next.

use crate::core::{
    lexer::{Lexer, Token},
    text::{first_line, fold},
};

/// Longer than any row of a sheet.
const MAX_ROW: usize = 200;

/// Each number on `line` that has moves after it, with the text of both. `None` if it is no row.
fn entries(line: &str) -> Option<Vec<(u8, String)>> {
    let line = fold(Some(line).filter(|line| line.len() < MAX_ROW)?);
    let mut entries: Vec<(u8, String)> = Vec::new();
    let mut number = None;
    for lexeme in Lexer::new(&line, false) {
        match lexeme.token {
            Token::Number => number = lexeme.text.parse().ok().or(number),
            Token::Word | Token::Result | Token::Aside => return None,
            Token::Filler => {}
            _ => {
                entries.extend(number.take().map(|number| (number, format!("{number}."))));
                entries.last_mut()?.1.extend([" ", lexeme.text]);
            }
        }
    }
    Some(entries).filter(|entries| !entries.is_empty())
}

/// The sheet at the start of `text` as one line of moves in their order, and how much text it took.
pub fn read(text: &str) -> Option<(String, usize)> {
    let start = text.trim_start_matches([' ', '\t', '|', '"', '(', '0']);
    if !start.starts_with(['1', '１']) {
        return None;
    }
    let mut length = first_line(text).len();
    let mut all = entries(&text[..length])?;
    // The second column starts at the number after the last in the first.
    let [(1, _), (second_column @ 3.., _), ..] = all[..] else { return None };
    let mut latest = 1;
    loop {
        let line = first_line(&text[length..]);
        let follows = |row: &Vec<(u8, String)>| {
            (latest + 1..second_column).contains(&row[0].0)
                && row.get(1).is_none_or(|&(beside, _)| beside >= second_column)
        };
        let Some(row) = entries(line).filter(follows) else { break };
        (latest, length) = (row[0].0, length + line.len());
        all.extend(row);
    }
    all.sort_by_key(|&(number, _)| number);
    let moves: Vec<String> = all.into_iter().map(|(_, moves)| moves).collect();
    (latest > 1 && second_column - latest <= 2).then(|| (moves.join(" "), length))
}
