//! Cutting a text into lines. A drawn board, a score sheet or a line for each player counts as one.

use std::borrow::Cow;

use super::score_sheet;
use crate::{
    core::{
        board_string,
        labels::{has_a_player, labels_in, starting_label},
        lexer::Lexer,
        line::MoveLine,
        link::is_address,
        names,
        text::{first_line, prefix, squares_in},
    },
    limits::MAX_WORDS,
};
use reversi_rules::SetupFault;

/// A line that spells more squares holds moves, and is not searched for a board that lacks its turn.
const MOST_SQUARES_IN_A_LABEL: usize = 4;

/// The player to move, where it stands below a board: the position, and the text that it took.
fn turn_below(board: &str, below: &str) -> Option<(String, usize)> {
    let is_border = |line: &str| line.chars().all(|c| "abcdefghABCDEFGH+-|".contains(c) || c.is_whitespace());
    let mut length = 0;
    for line in below.split_inclusive('\n').take(3) {
        length += line.len();
        let whole = format!("{} {}", board.trim_end(), prefix(line, 1000));
        if board_string::find(&whole).is_some_and(|(start, _)| start.is_ok()) {
            return Some((whole, length));
        } else if !is_border(line) {
            break;
        }
    }
    None
}

/// Two lines such as `Black Ann` and `White Bob`, or two bare names, as one. One alone could be a title: `Black Friday`.
fn both_players(text: &str) -> Option<(String, usize)> {
    let is_words = |line: &&str| (3..100).contains(&line.len()) && squares_in(line).next().is_none();
    let first = Some(first_line(text)).filter(is_words)?;
    let second = Some(first_line(&text[first.len()..])).filter(is_words)?;
    let length = first.len() + second.len();
    let player = |line| {
        let named = starting_label(line).is_none().then(|| names::with_color(line))??;
        MoveLine::read(line, false).steps.is_empty().then_some(named)
    };
    let Some((one_color, one)) = player(first) else {
        let is_mute = |moves: MoveLine| moves.steps.is_empty() && moves.result.is_none();
        let is_bare = |line| names::is_bare_name(line) && is_mute(MoveLine::read(line, false));
        let are_bare = is_bare(first) && is_bare(second) && player(second).is_none();
        return are_bare.then(|| (format!("{}, {}", first.trim(), second.trim()), length));
    };
    let (other_color, other) = player(second).filter(|&(color, _)| color != one_color)?;
    Some((format!("{one_color}: {one}\t{other_color}: {other}"), length))
}

/// The next line of `text`, or several that make one, and how much text that is.
pub fn next_line(text: &str) -> (Cow<'_, str>, usize) {
    let line = first_line(text);
    // The start of an endless line is enough to refuse it.
    let start = prefix(line, 1 << 18);
    if start.len() < line.len() && Lexer::new(start, false).nth(MAX_WORDS).is_some() {
        return (start.into(), line.len());
    }
    let joined =
        board_string::diagram(text).or_else(|| score_sheet::read(text)).or_else(|| both_players(text));
    let (line, length) = joined.map_or((line.into(), line.len()), |(line, length)| (Cow::from(line), length));
    let lacks_turn = line.len() < 200
        && squares_in(&line).nth(MOST_SQUARES_IN_A_LABEL).is_none()
        && board_string::find(&line).is_some_and(|(start, _)| start == Err(SetupFault::Turn.into()));
    match lacks_turn.then(|| turn_below(&line, &text[length..])).flatten() {
        Some((whole, more)) => (whole.into(), length + more),
        None => (line, length),
    }
}

/// The line with its comment and any addresses left out.
pub fn without_asides(line: &str) -> Cow<'_, str> {
    let line = line.trim();
    let is_numbered = line.starts_with('#') && line[1..].starts_with(|c: char| c.is_ascii_digit());
    if line.starts_with(['#', '%']) && !is_numbered || line.starts_with("//") {
        return "".into();
    }
    if memchr::memchr3(b'#', b'/', b'.', line.as_bytes()).is_none() {
        return line.into();
    }
    let comment = [" # ", " // "].iter().filter_map(|mark| line.find(mark)).min();
    // In "Game # 3: f5 d6", the sign starts no comment.
    let comment = comment.filter(|&at| line[..at].contains(|c: char| c.is_ascii_digit()));
    let line = &line[..comment.unwrap_or(line.len())];
    if !line.contains("://") && !line.contains("www.") {
        return line.into();
    }
    line.split_whitespace().filter(|word| !is_address(word)).collect::<Vec<_>>().join(" ").into()
}

/// What a line of comment says, if that is who played.
pub fn players_in_comment(line: &str) -> &str {
    let words = line.trim().trim_start_matches(['#', '%', '/', ' ']);
    if words.is_empty() {
        return words;
    }
    let (title, labels) = labels_in(words);
    if names::names_players(title) || has_a_player(&labels) { words } else { "" }
}
