//! Telling the moves on a line from the title before them and the remarks after them.

use super::{
    draft::Draft,
    foreign::is_chess_move,
    lexer::{Lexeme, Lexer, Token},
    names::names_players,
    result::Recorded,
    step::{Step, opens_a_game, playable_from_start},
};
use crate::{limits::MAX_WORDS, problem::Cause};
use reversi_rules::Square;

/// Words that can stand beside a result on a line of its own.
const RESULT_WORDS: [&str; 9] = ["result", "score", "final", "wins", "won", "win", "by", "draw", "結果"];

/// How sure it is that a line's squares are moves. A title can hold a square too: "Table B2".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Certainty {
    #[default]
    Sure,
    /// One square after a label, as in "Ann: f5".
    Labelled,
    /// One square and then words, as in "f5 was next".
    Remarked,
    /// Only things that are shaped like moves, as in "z9".
    Strays,
}

/// What one line holds. Prose has no steps.
#[derive(Debug, Default)]
pub struct MoveLine<'a> {
    pub title: &'a str,
    /// The number just before the first move.
    pub number: Option<u32>,
    pub steps: Vec<Step>,
    pub certainty: Certainty,
    pub result: Option<(&'a str, Recorded)>,
    /// What follows the moves.
    pub remark: &'a str,
}

/// The squares of a text that is nothing else, as in `f5d6c3` or `f5 d6 c3`. Archives are made of these.
pub fn bare_squares(text: &str) -> Option<impl Iterator<Item = Square>> {
    let bytes = text.trim_ascii().as_bytes();
    let names = bytes.chunks(if bytes.get(2) == Some(&b' ') { 3 } else { 2 });
    let square = |name: &[u8]| match *name {
        [letter, digit] | [letter, digit, b' '] => Square::from_name(letter, digit),
        _ => None,
    };
    let is_bare = (1..=64).contains(&names.len()) && names.clone().all(|name| square(name).is_some());
    is_bare.then(|| names.filter_map(square))
}

fn is_move_like(lexeme: &Lexeme) -> bool {
    matches!(lexeme.token, Token::Move(_) | Token::Stray)
}

fn is_move(lexeme: &Lexeme) -> bool {
    matches!(lexeme.token, Token::Move(_))
}

fn is_word(lexeme: &Lexeme) -> bool {
    lexeme.token == Token::Word
}

fn is_opening(lexeme: &Lexeme) -> bool {
    matches!(lexeme.token, Token::Move(square) if opens_a_game(square))
}

fn count(lexemes: &[Lexeme], test: fn(&Lexeme) -> bool) -> usize {
    lexemes.iter().filter(|lexeme| test(lexeme)).count()
}

/// Where the moves begin: at the first move, unless that belongs to a title.
fn first_move(lexemes: &[Lexeme]) -> Option<usize> {
    let candidates = lexemes.iter().enumerate().filter(|(_, lexeme)| is_move_like(lexeme));
    let candidates: Vec<usize> = candidates.map(|(index, _)| index).take(5).collect();
    let first = *candidates.first()?;
    let ends_title = |&index: &usize| {
        let (title, moves) = lexemes.split_at(index);
        let starts_list = is_opening(&moves[0]) && count(&moves[..moves.len().min(4)], is_move) >= 2;
        let after_colon =
            moves[0].gap.contains(':') && moves.get(1).is_some_and(|next| !next.gap.contains(':'));
        let stands_apart = after_colon || moves[0].is_glued || count(&title[first..], is_word) > 0;
        let starts_with_word = count(&title[..first], is_word) > 0;
        let is_title = match title[first].token {
            _ if is_opening(&title[first]) => starts_with_word && after_colon,
            Token::Stray => starts_with_word || stands_apart && !title[first].is_glued,
            _ => after_colon || starts_with_word && stands_apart,
        };
        starts_list && is_title && !title.iter().any(|lexeme| lexeme.is_glued && is_opening(lexeme))
    };
    Some(candidates[1..].iter().copied().find(ends_title).unwrap_or(first))
}

/// The result among `lexemes`. In a sentence, the winner's count may come first.
fn result<'a>(lexemes: &[Lexeme<'a>]) -> Option<(&'a str, Recorded)> {
    let found = lexemes.iter().find(|lexeme| lexeme.token == Token::Result)?;
    let is_label =
        |word: &&Lexeme| RESULT_WORDS[..3].iter().any(|label| word.text.eq_ignore_ascii_case(label));
    let in_sentence = lexemes.iter().filter(|lexeme| is_word(lexeme)).any(|word| !is_label(&word))
        || found.gap.contains(char::is_alphabetic);
    Some(match Recorded::parse(found.text)? {
        Recorded::Discs(first, second) if in_sentence => (found.text, Recorded::EitherOrder(first, second)),
        recorded => (found.text, recorded),
    })
}

/// The steps in a stretch of lexemes that holds no words.
fn steps(run: &[Lexeme]) -> Vec<Step> {
    let moves = count(run, is_move);
    let dashes_separate = moves > 2 && count(run, |lexeme| lexeme.token == Token::Dashes) + 1 >= moves;
    let last_move = run.iter().rposition(is_move_like).unwrap_or_default();
    let step = |(index, lexeme): (usize, &Lexeme)| match lexeme.token {
        Token::Move(square) => Some(square.into()),
        Token::Stray => Some(Step::stray(lexeme.text)),
        Token::Pass => Some(Step::Pass),
        Token::Dashes if !dashes_separate && index < last_move => Some(Step::Pass),
        _ => None,
    };
    run.iter().enumerate().filter_map(step).collect()
}

impl<'a> MoveLine<'a> {
    /// Reads one line of folded text.
    pub fn read(text: &'a str, has_drops: bool) -> Self {
        if let Some(squares) = bare_squares(text).filter(|_| !has_drops) {
            let mut steps = Vec::with_capacity(text.len() / 2);
            steps.extend(squares.map(Step::from));
            return Self { steps, ..Self::default() };
        }
        let line = Self::lexed(text, Lexer::new(text, has_drops));
        if line.written() > 1 || !text.contains(['(', '[', '{']) {
            return line;
        }
        // Brackets with a word in them hold a remark, unless the only game on the line is there.
        let inside = Self::lexed(text, Lexer::new(text, has_drops).looking_into_brackets());
        let is_game = line.number.is_none() && playable_from_start(None, &inside.steps) > 2;
        if !is_game || !line.steps.is_empty() && line.certainty == Certainty::Sure {
            return line;
        }
        Self { title: Some(inside.title).filter(|title| names_players(title)).unwrap_or_default(), ..inside }
    }

    fn lexed(text: &'a str, lexer: Lexer<'a>) -> Self {
        let lexemes: Vec<Lexeme> = lexer.take(MAX_WORDS + 1).collect();
        if lexemes.len() > MAX_WORDS {
            return Self { steps: vec![Cause::TOO_LONG.into()], ..Self::default() };
        }
        let Some(start) = first_move(&lexemes) else { return Self::without_moves(text, &lexemes) };
        let (before, rest) = lexemes.split_at(start);
        let (run, after) = rest.split_at(rest.iter().position(is_word).unwrap_or(rest.len()));
        let number = before.last().filter(|last| last.token == Token::Number);
        let (words_before, moves) = (count(before, is_word), count(run, is_move));
        let is_short = moves <= 2 && !(run[0].is_glued && is_opening(&run[0]));
        let certainty = match moves {
            _ if words_before == 0 && run.iter().any(|lexeme| is_chess_move(lexeme.text)) => Certainty::Sure,
            0 if words_before + after.len() == 0 => Certainty::Strays,
            0 if words_before == 0 && count(after, is_move) > 1 => Certainty::Sure,
            0 => return Self::without_moves(text, &lexemes),
            1 if words_before > 0 && is_short && run[0].gap.contains([':', ',', ';', '\t', '|']) => {
                Certainty::Labelled
            }
            _ if words_before > 0
                && is_short
                && (moves == 1 || !is_opening(&run[0]))
                && count(after, is_move) < 3 =>
            {
                return Self::without_moves(text, &lexemes);
            }
            1 if !after.is_empty() && number.is_none() && count(after, is_move) == 0 => Certainty::Remarked,
            _ => Certainty::Sure,
        };
        let leading_passes = before.iter().filter(|lexeme| words_before == 0 && lexeme.token == Token::Pass);
        let last = run.iter().rposition(is_move_like).unwrap_or_default();
        let mut line = Self {
            title: if words_before > 0 { &text[..number.unwrap_or(&run[0]).at] } else { "" },
            number: number.and_then(|number| number.text.parse().ok()),
            steps: leading_passes.map(|_| Step::Pass).chain(steps(run)).collect(),
            certainty,
            result: result(&rest[last..]),
            remark: &text[run[last].at + run[last].text.len()..],
        };
        line.add_remark(after);
        line
    }

    /// A word after the moves is a fault if it could be a mistyped move, or if moves follow it.
    fn add_remark(&mut self, remark: &[Lexeme]) {
        let Some(word) = remark.first() else { return };
        let later_moves = count(remark, is_move);
        let is_typo =
            word.text.len() <= 2 || word.text.len() == 3 && word.text.contains(|c: char| c.is_ascii_digit());
        if later_moves > 0 || (remark.len() == 1 && is_typo && word.gap == " ") {
            self.steps.push(Step::stray(word.text));
        }
        // A square or two in a remark do no harm to a finished game. More are a second game.
        if later_moves > 2 {
            self.steps.extend(steps(remark));
        }
    }

    /// Prose, a pass, or a result on a line of its own.
    fn without_moves(text: &'a str, lexemes: &[Lexeme<'a>]) -> Self {
        let is_result_word =
            |word: &Lexeme| RESULT_WORDS.iter().any(|known| word.text.eq_ignore_ascii_case(known));
        if lexemes.iter().any(|lexeme| is_move_like(lexeme) || is_word(lexeme) && !is_result_word(lexeme)) {
            return Self { title: text, ..Self::default() };
        }
        Self { steps: steps(lexemes), result: result(lexemes), ..Self::default() }
    }

    /// How many moves the line has, counting the bad ones but no passes.
    pub fn written(&self) -> usize {
        self.steps.iter().filter(|step| **step != Step::Pass).count()
    }

    pub fn add_to(self, draft: &mut Draft) {
        self.steps.into_iter().for_each(|step| draft.push(step));
        if let Some((text, recorded)) = self.result.filter(|_| draft.recorded.is_none()) {
            draft.set_result(text, Some(recorded));
        }
    }
}
