//! Boards written out cell by cell, followed by the player to move, as in OBF.

use super::{
    fen,
    text::{first_line, fold, square_at},
};
use crate::problem::Cause;
use reversi_rules::{Board, ByPlayer, Player, SetupFault, Square};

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

/// The position on a line, perhaps after a short label, and the text that follows it.
pub fn find(line: &str) -> Option<(Start, &str)> {
    let line = Some(line.trim_start()).filter(|line| line.len() >= 15)?;
    // Too few cells for any board, as in most titles.
    line.chars().filter(|&character| character == '/' || cell(character).is_some()).nth(6)?;
    let after_labels = line.match_indices([' ', '\t', ',', ':', '"']).map(|(at, _)| &line[at + 1..]);
    let mut faulty = None;
    for found in [line].into_iter().chain(after_labels.take(4)).filter_map(read) {
        if found.0.is_ok() {
            return Some(found);
        }
        faulty.get_or_insert(found);
    }
    faulty
}

/// The position at the very start of `text`, and the text that follows it.
pub fn read(text: &str) -> Option<(Start, &str)> {
    let first_word = text.bytes().take(100).take_while(|c| c.is_ascii_alphanumeric() || *c == b'/');
    let first_word = &text[..first_word.count()];
    if first_word.matches('/').count() == 7 && first_word.contains(['p', 'P']) {
        return Some((fen::read(text, fen::Dialect::Edax), ""));
    }
    let (mut board, mut count, mut discs) = (Board::default(), 0, ByPlayer::<usize>::default());
    let (mut end, mut board_end) = (0, None);
    for (at, character) in text.char_indices().filter(|(_, c)| !matches!(c, ' ' | '\t' | '\n' | '/' | '|')) {
        // In `b3`, the letter starts a move.
        let starts_move = matches!(character, 'b' | 'B') && square_at(&text[at..]).is_some();
        let Some(owner) = cell(character).filter(|_| !starts_move && count < MAX_CELLS) else { break };
        if let Some(player) = owner {
            discs[player] += 1;
            board.put(player, Square::from_index(count as u8).into_iter().collect());
        }
        (count, end) = (count + 1, at + character.len_utf8());
        board_end = board_end.or((count == 64).then_some(end));
    }
    let is_number = text[..end].bytes().all(|c| !c.is_ascii_alphabetic() && c != b'-' && c.is_ascii());
    let ByPlayer { dark, light } = discs;
    let has_both = dark.min(light) >= 1 && dark + light >= 4 && !is_number;
    if let Some(board_end) = board_end
        && let Some((turn, rest)) = turn(&text[board_end..])
        && (count <= 65 || text[board_end..].starts_with([' ', '\t', '\n']))
        && (has_both || dark + light < count || !text.starts_with('*'))
    {
        return Some((Ok((board, turn)), rest));
    }
    let cause = match count {
        _ if !has_both => return None,
        64 => SetupFault::Turn.into(),
        16 | 17 | 36 | 37 | 100 | 101 | 144 | 145 => Cause::BoardSize { size: count.isqrt() as u32 },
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

/// The moves in what follows a position. After a semicolon Edax lists those that were played, but
/// OBF lists the possible ones with their scores, as in `G8:+18`.
pub fn moves_after(rest: &str) -> &str {
    let is_scored = |list: &str| list.trim_start().bytes().take(5).any(|byte| byte == b':');
    match rest.trim_start().strip_prefix(';') {
        Some(list) if is_scored(list) || list.trim_start().starts_with(['%', '#']) => "",
        list => list.unwrap_or(rest),
    }
}

/// A board drawn as eight rows at the start of `text`, as one line, and how much text it took.
/// The line ends with the player to move, if a remark beside the rows names one.
pub fn diagram(text: &str) -> Option<(String, usize)> {
    let (mut cells, mut mover, mut length) = (String::new(), None, 0);
    for number in '1'..='8' {
        let line = Some(first_line(&text[length..])).filter(|line| (8..200).contains(&line.len()))?;
        length += line.len();
        let line = fold(line.trim());
        let (row, remark) =
            line.strip_prefix(number).and_then(|line| row(line, number)).or_else(|| row(&line, number))?;
        cells += &row;
        let named = |phrase| turn(remark.split_once(phrase)?.0.rsplit(' ').next()?);
        mover = mover
            .or([" to move", " to play", "'s turn"].into_iter().find_map(named).map(|(player, _)| player));
    }
    Some((mover.map_or(cells.clone(), |player| format!("{cells} {}", player.letter())), length))
}

/// The eight cells that `line` starts with, and the remark after them and the row's number.
fn row(line: &str, number: char) -> Option<(String, &str)> {
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let mut marks = line.char_indices().filter(|&(_, c)| !is_gap(c));
    let cells: String = marks.by_ref().take(8).map(|(_, c)| cell(c).map(|_| c)).collect::<Option<_>>()?;
    let remark = marks.next().map_or("", |(at, _)| &line[at..]);
    let remark = remark.strip_prefix(number).unwrap_or(remark);
    let is_longer =
        !remark.is_empty() && remark.chars().filter(|&c| !is_gap(c)).take(4).all(|c| cell(c).is_some());
    (cells.chars().count() == 8 && !is_longer).then_some((cells, remark))
}
