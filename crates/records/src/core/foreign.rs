//! Recognising other games and other boards, so that they are refused by name.

use super::step::Step;
use crate::problem::Cause;
use reversi_rules::{Size, Square};

/// Why a game of this variant cannot be played, judging by its name.
pub fn variant(name: &str) -> Option<Cause> {
    // The numbers are eOthello's.
    let name = match name.trim_end_matches(".0") {
        "1" => "anti".into(),
        "2" => "grand".into(),
        "3" => "octagon".into(),
        name => name.to_ascii_lowercase(),
    };
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let words = || name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if has(&["chess"]) {
        Some(Cause::Chess)
    } else if has(&["misere", "misère", "reversed"]) || words().any(|word| word.starts_with("anti")) {
        Some(Cause::AntiReversi)
    } else if has(&["octagon"]) {
        Some(Cause::other_game("octagon board"))
    } else if has(&["grand r", "grand o", "10x10", "flipello10"]) || words().eq(["grand"]) {
        Some(Cause::BoardSize { size: 10 })
    } else {
        [4, 12].into_iter().find(|n| has(&[&format!("{n}x{n}")])).map(|size| Cause::BoardSize { size })
    }
}

/// Whether a title announces anti-Reversi. Stricter than [`variant`], since titles hold names.
pub fn announces_anti(title: &str) -> bool {
    let letters: String =
        title.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    letters.contains("antireversi") || letters.contains("antiothello")
}

/// A size that is written as `8`, `8:8` or `8x8`.
pub fn size(text: &str) -> Option<Result<Size, Cause>> {
    let mut sides =
        text.split([':', 'x', '×']).map(|side| side.trim().trim_end_matches(".0").parse::<u32>().ok());
    let width = sides.next()??;
    let height = sides.next().unwrap_or(Some(width))?;
    let known = Size::BOTH.into_iter().find(|size| [width, height] == [u32::from(size.side()); 2]);
    Some(known.ok_or(Cause::BoardSize { size: if width == 8 { height } else { width } }))
}

/// Whether `word` is a move that only chess has, such as `Nf3`, `exd5` or `O-O`.
pub fn is_chess_move(word: &str) -> bool {
    match *word.as_bytes() {
        [b'O', b'-', b'O'] => true,
        [first, ref between @ .., file, rank] if file.is_ascii_lowercase() && between.len() <= 2 => {
            let is_piece =
                b"KQRN".contains(&first) && between.iter().all(|c| b"abcdefgh12345678x".contains(c));
            let is_capture = b"abcdefghB".contains(&first) && between == b"x";
            (is_piece || is_capture) && Square::from_name(file, rank).is_some()
        }
        _ => false,
    }
}

fn is_on_ten_by_ten(word: &str) -> bool {
    let Some((file, rank)) = word.split_at_checked(1) else { return false };
    ("a"..="j").contains(&file.to_ascii_lowercase().as_str()) && matches!(rank.parse(), Ok(1..=10))
}

/// Names the game that a move list belongs to, if it went wrong within its first moves.
pub fn diagnose(steps: &[Step], played: usize) -> Option<Cause> {
    // Chess can open with the four center squares, so five moves prove nothing.
    if played > 5 {
        return None;
    }
    let squares = || steps.iter().filter_map(Step::square);
    let strays = || steps.iter().filter_map(Step::stray_text);
    let first = squares().next().map(|square| square.to_string());
    let opens_with =
        |squares: [&str; 4]| played < 4 && first.as_deref().is_some_and(|f| squares.contains(&f));
    let from_and_to: String = squares().take(2).map(|square| square.to_string()).collect();
    if strays().any(is_chess_move) || played == 0 && ["e2e4", "d2d4", "g1f3"].contains(&from_and_to.as_str())
    {
        Some(Cause::Chess)
    } else if opens_with(["e4", "d5", "g6", "f7"]) && strays().any(is_on_ten_by_ten)
        || played < 3 && strays().filter(|word| is_on_ten_by_ten(word)).count() >= 4
    {
        Some(Cause::BoardSize { size: 10 })
    } else {
        None
    }
}
