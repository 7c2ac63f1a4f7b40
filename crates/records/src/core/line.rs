//! A line of moves: its steps, and the words around them as they were written.

use std::ops::Range;

use reversi_rules::Square;

use super::{
    board_string,
    draft::Draft,
    field::Field,
    lexer::{Lexeme, Lexer, Token},
    link,
    step::{Step, opens_a_game, playable_from_start},
    text::{fold, has_drops, prefix, unfolded},
};
use crate::{limits::MAX_WORDS, problem::Cause};

/// Whether a line's squares are moves. A title can hold a square too: "Table B2".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Moves,
    /// One square after a name, as in "Ann: f5". A run of such lines is a game.
    Named,
    /// Only passes, or things that are shaped like moves, as in "z9". They can only continue a game.
    Strays,
    /// Only a result.
    Result,
    Prose,
}

#[derive(Debug, Default)]
pub struct MoveLine<'a> {
    pub shape: Shape,
    /// The number just before the first move.
    pub number: Option<u32>,
    pub steps: Vec<Step>,
    pub result: Option<String>,
    /// What stands before the moves.
    pub title: &'a str,
    /// The comments among the moves, and what follows them.
    pub remarks: Vec<&'a str>,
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

/// Adds text that is known to be one game, such as a cell of a spreadsheet: moves, a position or a link.
pub fn read_cell(text: &str, draft: &mut Draft) {
    if let Some(squares) = bare_squares(text) {
        squares.for_each(|square| draft.push(square));
    } else if let Some(around) = link::read(text, draft) {
        around.into_iter().for_each(|words| draft.keep(words));
    } else if let Some((start, label, rest)) = board_string::find(text) {
        draft.start_from(start);
        draft.keep(label);
        read_after_board(rest, draft);
    } else {
        read_moves(text, draft);
    }
}

/// Adds the moves or the scores that follow a position.
pub fn read_after_board(rest: &str, draft: &mut Draft) {
    let list = rest.trim().trim_start_matches([';', ' ']);
    if board_string::is_scored(rest) {
        draft.keep(list);
    } else {
        MoveLine::read(list, false).add_to(draft);
    }
}

/// Adds text that must be moves. Anything else is a bad move.
pub fn read_moves(text: &str, draft: &mut Draft) {
    let line = MoveLine::read(text, has_drops(text));
    if line.steps.is_empty() && line.result.is_none() && !text.trim().is_empty() {
        draft.push(Step::single(text, None));
    } else {
        line.add_to(draft);
    }
}

fn is_move(lexeme: &Lexeme) -> bool {
    matches!(lexeme.token, Token::Move(_))
}

fn is_move_like(lexeme: &Lexeme) -> bool {
    is_move(lexeme) || lexeme.token == Token::Stray
}

fn is_step(lexeme: &Lexeme) -> bool {
    is_move_like(lexeme) || lexeme.token == Token::Pass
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

/// Where the moves begin: at the first, unless that stands apart from a game's opening, as in "Table B2: f5 d6".
fn first_move(lexemes: &[Lexeme]) -> Option<usize> {
    let mut candidates = (0..lexemes.len()).filter(|&at| is_move_like(&lexemes[at]));
    let first = candidates.next()?;
    let is_title = |at: usize| {
        let (title, moves) = lexemes.split_at(at);
        let after_colon =
            moves[0].gap.contains(':') && moves.get(1).is_some_and(|next| !next.gap.contains(':'));
        let stands_apart =
            after_colon || moves[0].is_glued && first > 0 || count(&title[first..], is_word) > 0;
        let has_no_moves = match title[first].token {
            _ if is_opening(&title[first]) => {
                count(&title[..first], is_word) > 0 && after_colon || moves[0].is_glued
            }
            Token::Stray => count(&title[..first], is_word) > 0 || stands_apart,
            _ => stands_apart,
        };
        let is_list = is_opening(&moves[0]) && count(&moves[..moves.len().min(4)], is_move) >= 2;
        is_list
            && has_no_moves
            && count(title, is_move) <= 1
            && !title.iter().any(|it| it.is_glued && is_move(it))
    };
    Some(candidates.take(4).find(|&at| is_title(at)).unwrap_or(first))
}

fn steps(run: &[Lexeme]) -> Vec<Step> {
    let moves = count(run, is_move);
    let dashes_separate = moves > 2 && count(run, |lexeme| lexeme.token == Token::Dashes) + 1 >= moves;
    let step = |lexeme: &Lexeme| match lexeme.token {
        Token::Move(square) => Some(square.into()),
        Token::Stray | Token::Word => Some(Step::stray(lexeme.text)),
        Token::Pass => Some(Step::Pass),
        Token::Dashes if !dashes_separate => Some(Step::Pass),
        _ => None,
    };
    run.iter().filter_map(step).collect()
}

/// `run` is the moves up to the first word among them.
fn shape(before: &[Lexeme], run: &[Lexeme], after: &[Lexeme]) -> Shape {
    let (moves, later) = (count(run, is_move), count(after, is_move));
    let (has_title, has_remark) = (count(before, is_word) > 0, count(after, is_word) > 0);
    let is_numbered = before.last().is_some_and(|last| last.token == Token::Number);
    match moves {
        0 if !has_title && !has_remark => Shape::Strays,
        _ if !has_title && (moves > 1 || later > 1 || moves == 1 && (is_numbered || !has_remark)) => {
            Shape::Moves
        }
        1 if has_title && !has_remark && run[0].gap.contains([':', ',', ';', '\t', '|']) => Shape::Named,
        _ if moves > 1 && is_opening(&run[0]) || moves > 2 && !has_remark || moves + later >= 8 => {
            Shape::Moves
        }
        _ => Shape::Prose,
    }
}

impl<'a> MoveLine<'a> {
    pub fn read(text: &'a str, has_drops: bool) -> Self {
        if let Some(squares) = bare_squares(text).filter(|_| !has_drops) {
            return Self { steps: squares.map(Step::from).collect(), ..Self::default() };
        }
        // The start of an endless line is enough to refuse it.
        let start = prefix(text, 1 << 18);
        if start.len() < text.len() && Lexer::new(start, false).nth(MAX_WORDS).is_some() {
            return Self { steps: vec![Cause::TOO_LONG.into()], ..Self::default() };
        }
        let folded = fold(text);
        let line = Self::lexed(text, &folded, Lexer::new(&folded, has_drops));
        if line.shape == Shape::Moves || !folded.contains(['(', '[', '{']) {
            return line;
        }
        // Brackets with a word in them hold a remark, unless the only game on the line is there.
        let inside = Self::lexed(text, &folded, Lexer::new(&folded, has_drops).looking_into_brackets());
        if playable_from_start(None, &inside.steps) > 2 { inside } else { line }
    }

    fn lexed(text: &'a str, folded: &str, lexer: Lexer) -> Self {
        let lexemes: Vec<Lexeme> = lexer.take(MAX_WORDS + 1).collect();
        if lexemes.len() > MAX_WORDS {
            return Self { steps: vec![Cause::TOO_LONG.into()], ..Self::default() };
        }
        let written = |place: Range<usize>| {
            unfolded(text, folded, place).trim_matches(|c: char| c.is_whitespace() || ",;:|".contains(c))
        };
        let end = |lexeme: &Lexeme| lexeme.at + lexeme.text.len();
        let is_syntax = |it: &Lexeme| matches!(it.token, Token::Filler | Token::Pass | Token::Dashes);
        let Some(start) = first_move(&lexemes) else {
            let mut others = lexemes.iter().filter(|it| !is_syntax(it) && it.token != Token::Number);
            return match (others.next(), others.next()) {
                (Some(only), None) if only.token == Token::Result && !folded.contains(char::is_lowercase) => {
                    Self { shape: Shape::Result, result: Some(only.text.into()), ..Self::default() }
                }
                (None, _) => Self { shape: Shape::Strays, steps: steps(&lexemes), ..Self::default() },
                _ => Self { shape: Shape::Prose, title: text.trim(), ..Self::default() },
            };
        };
        let (before, rest) = lexemes.split_at(start);
        let words = rest.iter().position(is_word).unwrap_or(rest.len());
        let (run, after) = rest.split_at(1 + rest[..words].iter().rposition(is_step).unwrap_or_default());
        let number = before.iter().rfind(|it| !is_syntax(it)).filter(|it| it.token == Token::Number);
        let has_title = before.iter().filter(|it| !is_syntax(it)).count() > usize::from(number.is_some());
        let mut line = Self {
            shape: shape(before, run, after),
            number: number.and_then(|number| number.text.parse().ok()),
            steps: steps(if has_title { run } else { &lexemes[..start + run.len()] }),
            ..Self::default()
        };
        if has_title {
            let is_counted =
                |number: &&Lexeme| folded[end(number)..].starts_with(['.', ')']) && number.text == "1";
            let label = before.last().filter(|last| Field::named(last.text) == Some(Field::Moves));
            line.title = written(0..number.filter(is_counted).or(label).unwrap_or(&run[0]).at);
        }
        let asides = run.iter().filter(|it| matches!(it.token, Token::Aside | Token::Result));
        line.remarks.extend(asides.map(|aside| written(aside.at..end(aside))));

        // The result may follow a last pass, or the number of a move that never came.
        let is_idle = |it: &&Lexeme| {
            it.token == Token::Dashes || it.token == Token::Number && folded[end(it)..].starts_with('.')
        };
        let mut taken = after.iter().take_while(is_idle).count();
        if let Some(result) = after.get(taken).filter(|it| it.token == Token::Result) {
            (line.result, taken) = (Some(result.text.into()), taken + 1);
        }
        if taken < after.len() {
            let remark = written(end(&rest[run.len() + taken - 1])..folded.len());
            line.remarks.push(remark.trim_end_matches(" *"));
            line.add_slips(&after[taken..], !run[run.len() - 1].is_glued);
        }
        line
    }

    /// A word after the moves is a fault if moves follow it, or if it could be a mistyped one of a spaced list.
    fn add_slips(&mut self, remark: &[Lexeme], is_spaced: bool) {
        let Some(at) = remark.iter().position(is_word) else { return };
        let word = remark[at].text;
        let is_typo = word.len() <= 2 || word.len() == 3 && word.contains(|c: char| c.is_ascii_digit());
        match remark.iter().rposition(is_move) {
            Some(last) => self.steps.extend(steps(&remark[at..=last])),
            None if is_typo && is_spaced && at + 1 == remark.len() && self.result.is_none() => {
                self.steps.push(Step::stray(word))
            }
            None => {}
        }
    }

    /// How many moves the line has, counting the bad ones but no passes.
    pub fn written(&self) -> usize {
        self.steps.iter().filter(|step| **step != Step::Pass).count()
    }

    /// Gives `draft` the steps and the result, and the words to its note.
    pub fn add_to(self, draft: &mut Draft) {
        self.steps.into_iter().for_each(|step| draft.push(step));
        draft.keep(self.title);
        draft.put(Some(Field::Result), "", &self.result.unwrap_or_default());
        self.remarks.into_iter().for_each(|remark| draft.keep(remark));
    }
}
