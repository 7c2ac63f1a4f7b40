//! Boards written out cell by cell, followed by the player to move, as in OBF.

use super::{
    fen,
    text::{first_line, fold, square_at},
};
use crate::problem::Cause;
use reversi_rules::{Board, Player, SetupFault, Size};

/// A position, or why it cannot be used.
pub type Start = Result<(Board, Player), Cause>;

/// The most cells that a line is searched for: a 12x12 board, the turn, and one too many.
const MAX_CELLS: usize = 146;

/// What a character puts on a square. The digits are Egaroucid's.
fn cell(character: char) -> Option<Option<Player>> {
    match character {
        'X' | 'x' | '*' | 'B' | 'b' | '0' | '●' => Some(Some(Player::Dark)),
        'O' | 'o' | 'W' | 'w' | '1' | '○' => Some(Some(Player::Light)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

/// The position on a line, with the short label before it and the text after it.
pub fn find(line: &str) -> Option<(Start, &str, &str)> {
    // Too few cells for any board, as in most titles.
    line.chars().filter(|&character| character == '/' || cell(character).is_some()).nth(14)?;
    let indent = line.len() - line.trim_start().len();
    let after_labels =
        line[indent..].match_indices([' ', '\t', ',', ':', '"']).map(|(at, _)| indent + at + 1);
    let starts = [indent].into_iter().chain(after_labels.take(4));
    let found = starts.filter_map(|at| read(&line[at..]).map(|(start, rest)| (start, &line[..at], rest)));
    found.min_by_key(|(start, ..)| start.is_err())
}

/// The position at the very start of `text`, and the text that follows it.
pub fn read(text: &str) -> Option<(Start, &str)> {
    let first_word = text.bytes().take(100).take_while(|c| c.is_ascii_alphanumeric() || *c == b'/');
    let first_word = &text[..first_word.count()];
    if matches!(first_word.matches('/').count(), 5 | 7) && first_word.contains(['p', 'P']) {
        return Some((fen::read(text, fen::Dialect::Edax), ""));
    }
    let mut cells = Vec::new();
    for (at, character) in text.char_indices().filter(|(_, c)| !matches!(c, ' ' | '\t' | '\n' | '/' | '|')) {
        // In `b3`, the letter starts a move.
        let starts_move = matches!(character, 'b' | 'B') && square_at(&text[at..]).is_some();
        let Some(owner) = cell(character).filter(|_| !starts_move && cells.len() < MAX_CELLS) else { break };
        cells.push((owner, at + character.len_utf8()));
    }
    let (count, end) = (cells.len(), cells.last()?.1);
    let is_number = text[..end].bytes().all(|c| !c.is_ascii_alphabetic() && c != b'-' && c.is_ascii());
    let [dark, light] = Player::BOTH.map(|player| cells.iter().filter(|cell| cell.0 == Some(player)).count());
    let has_both = dark.min(light) >= 1 && dark + light >= 4 && !is_number;
    let size = if count <= 37 { Size::Small } else { Size::Full };
    let area = usize::from(size.area());
    if let Some(&(_, board_end)) = cells.get(area - 1)
        && let Some((turn, rest)) = turn(&text[board_end..])
        && (count <= area + 1 || text[board_end..].starts_with([' ', '\t', '\n']))
        && (has_both || dark + light < count || !text.starts_with('*'))
    {
        let mut board = Board::new(size);
        for (square, &(owner, _)) in size.squares().iter().zip(&cells) {
            owner.into_iter().for_each(|player| board.put(player, square.into()));
        }
        return Some((Ok((board, turn)), rest));
    }
    let cause = match count {
        _ if !has_both => return None,
        36 | 64 => SetupFault::Turn.into(),
        16 | 17 | 100 | 101 | 144 | 145 => Cause::BoardSize { size: count.isqrt() as u32 },
        48.. => SetupFault::Board.into(),
        _ => return None,
    };
    Some((Err(cause), ""))
}

/// The player named at the start of `text`, and what follows.
fn turn(text: &str) -> Option<(Player, &str)> {
    let text = text.trim_start_matches([' ', '\t', '\n', ',', ';', '"']);
    let words =
        [("black", Player::Dark), ("dark", Player::Dark), ("white", Player::Light), ("light", Player::Light)];
    for (word, player) in words {
        if text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)) {
            // With a colon, it labels a name.
            return Some((player, &text[word.len()..])).filter(|(_, rest)| !rest.starts_with(':'));
        }
    }
    let mut characters = text.chars();
    let player = cell(characters.next()?)??;
    let rest = characters.as_str();
    (square_at(rest).is_some() || !rest.starts_with(|c: char| c.is_alphanumeric() || c == '.'))
        .then_some((player, rest))
}

/// Whether what follows a position is OBF's list of the possible moves with their scores, as in
/// `; G8:+18`. Edax lists the moves that were played in the same place.
pub fn is_scored(rest: &str) -> bool {
    let list = rest.trim_start().strip_prefix(';').map(str::trim_start);
    list.is_some_and(|list| list.is_empty() || list.bytes().take(5).any(|byte| byte == b':'))
}

/// A board drawn in rows at the start of `text`: its cells, with the player to move if a remark
/// beside the rows names one, then those remarks, and how much text it took.
pub fn diagram(text: &str) -> Option<(String, String, usize)> {
    Size::BOTH.into_iter().find_map(|size| rows(text, size.side().into()))
}

fn rows(text: &str, side: usize) -> Option<(String, String, usize)> {
    let (mut cells, mut remarks, mut mover, mut length) = (String::new(), String::new(), None, 0);
    for number in ('1'..='8').take(side) {
        let line = Some(first_line(&text[length..])).filter(|line| (side..200).contains(&line.len()))?;
        length += line.len();
        let line = fold(line.trim());
        let (row, remark) = line
            .strip_prefix(number)
            .and_then(|line| row(line, number, side))
            .or_else(|| row(&line, number, side))?;
        cells += &row;
        remarks.extend(
            Some([remark.trim(), "\n"]).filter(|[remark, _]| !remark.is_empty()).into_iter().flatten(),
        );
        let named = |phrase| turn(remark.split_once(phrase)?.0.rsplit(' ').next()?);
        mover = mover
            .or([" to move", " to play", "'s turn"].into_iter().find_map(named).map(|(player, _)| player));
    }
    cells.extend(mover.into_iter().flat_map(|player| [' ', player.letter()]));
    Some((cells, remarks, length))
}

/// The cells that `line` starts with, and the remark after them and the row's number.
fn row(line: &str, number: char, side: usize) -> Option<(String, &str)> {
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let mut marks = line.char_indices().filter(|&(_, c)| !is_gap(c));
    let cells: String = marks.by_ref().take(side).map(|(_, c)| cell(c).map(|_| c)).collect::<Option<_>>()?;
    let remark = marks.next().map_or("", |(at, _)| &line[at..]);
    let remark = remark.strip_prefix(number).unwrap_or(remark);
    let is_longer =
        !remark.is_empty() && remark.chars().filter(|&c| !is_gap(c)).take(4).all(|c| cell(c).is_some());
    (cells.chars().count() == side && !is_longer).then_some((cells, remark))
}
