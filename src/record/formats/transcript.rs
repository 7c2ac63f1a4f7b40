//! Lines of text to games. A game may fill one line, run over several, or have one move a line.

use std::{borrow::Cow, ops::Range};

use super::score_sheet;
use crate::{
    record::{
        core::{
            board_string,
            draft::Draft,
            field::{Field, looks_like_a_name, names_players},
            foreign::announces_anti,
            labels::{Between, add_labels, add_title, labels_in, starting_label},
            lexer::{Lexer, Token},
            line::{Certainty, MoveLine, bare_squares},
            link::{self, is_address},
            source::{Found, Source},
            step::{Step, playable, playable_from_start},
            text::{Text, first_line, fold, prefix},
        },
        limits::MAX_WORDS,
        problem::{Cause, Problem},
    },
    rules::{HouseRules, Position, SetupFault},
};

/// More moves than this cannot be one game.
const SQUARES: usize = 64;

/// How many moves are enough to tell which game a line belongs to.
const LOOK_AHEAD: usize = 8;

pub struct Transcripts {
    /// The text that is still to be read.
    place: Range<usize>,
    /// Whether another format takes over at the start of a text.
    gives_way: fn(&str) -> bool,
    rules: Option<HouseRules>,
    has_drops: bool,
    /// Whether no line is sure to hold moves, so that doubtful ones are taken as moves.
    trusts_doubtful: bool,
    /// Whether the title of the whole text announces anti-Reversi.
    is_anti: bool,
    /// The game being gathered.
    open: Option<Open>,
    between: Between,
    /// Whether an empty line, a title or a result has come since the last move.
    after_break: bool,
}

struct Open {
    draft: Draft,
    /// How many lines of moves it has, and how many moves the latest held.
    lines: usize,
    latest: usize,
    /// A link or an OBF line is a whole game, which no further line continues.
    is_whole: bool,
}

impl Open {
    /// Whether, in a list of single moves, a sentence names a square that could be the next one.
    /// Passing over it would give the later moves to the wrong players.
    fn may_hide_a_move(&self, sentence: &str) -> bool {
        let is_next = |square| self.draft.position().is_some_and(|at| at.legal_moves().contains(square));
        let mut words = Lexer::new(sentence, false).take(MAX_WORDS);
        self.lines > 1
            && self.latest == 1
            && words.any(|word| matches!(word.token, Token::Move(square) if is_next(square)))
    }
}

/// The line with its comment and any addresses left out.
fn without_asides(line: &str) -> Cow<'_, str> {
    let line = line.trim();
    let is_numbered = line.starts_with('#') && line[1..].starts_with(|c: char| c.is_ascii_digit());
    if line.starts_with(['#', '%']) && !is_numbered || line.starts_with("//") {
        return "".into();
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

/// Whether names stand below the last moves of `text`.
fn ends_in_names(text: &str) -> bool {
    let end = (text.len().saturating_sub(2000)..text.len()).find_map(|at| text.get(at..)).unwrap_or_default();
    let is_note = |line| starting_label(line) == Some(Field::Note);
    let last_lines = end.lines().rev().take(20);
    let mut below =
        last_lines.take_while(|&line| is_note(line) || MoveLine::read(&fold(line), false).written() < 2);
    below.any(|line| labels_in(line).1.iter().any(|(field, _)| matches!(field, Field::Name(_))))
}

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

/// The next line of `text`, or several that make one, and how much text that is.
fn next_line(text: &str) -> (Cow<'_, str>, usize) {
    let line = first_line(text);
    // The start of an endless line is enough to refuse it.
    let start = prefix(line, 1 << 18);
    if start.len() < line.len() && Lexer::new(start, false).nth(MAX_WORDS).is_some() {
        return (start.into(), line.len());
    }
    let joined = board_string::diagram(text).or_else(|| score_sheet::read(text));
    let (line, length) = joined.map_or((line.into(), line.len()), |(line, length)| (Cow::from(line), length));
    let lacks_turn = line.len() < 200
        && board_string::find(&line).is_some_and(|(start, _)| start == Err(SetupFault::Turn.into()));
    match lacks_turn.then(|| turn_below(&line, &text[length..])).flatten() {
        Some((whole, more)) => (whole.into(), length + more),
        None => (line, length),
    }
}

impl Transcripts {
    pub fn new(
        text: &Text,
        place: Range<usize>,
        rules: Option<HouseRules>,
        gives_way: fn(&str) -> bool,
    ) -> Self {
        let is_sure = |line: &str| {
            let folded = fold(line);
            let bare = without_asides(&folded);
            let moves = MoveLine::read(&bare, text.has_drops);
            moves.certainty == Certainty::Sure && moves.written() > 0
                || board_string::find(&bare).is_some()
                || link::read(&folded, &mut Draft::default())
        };
        Self {
            between: Between::new(rules, ends_in_names(&text[place.clone()])),
            trusts_doubtful: place.len() == text.len() && text.len() <= 1 << 16 && !text.lines().any(is_sure),
            place,
            gives_way,
            rules,
            has_drops: text.has_drops,
            is_anti: false,
            open: None,
            after_break: false,
        }
    }

    /// Opens a game with what has been said about it, and hands back the one before.
    fn begin(&mut self, is_whole: bool, fill: impl FnOnce(&mut Draft)) -> Option<Draft> {
        let mut closed = self.open.take().map(|open| open.draft);
        let mut draft = self.between.begin(closed.as_mut(), self.rules);
        draft.refuse_if(self.is_anti.then_some(Cause::AntiReversi));
        fill(&mut draft);
        self.open = Some(Open { draft, lines: 0, latest: 0, is_whole });
        self.after_break = false;
        closed
    }

    /// Takes one line, with `following` to look ahead in. Gives a game that the line has closed.
    fn take(&mut self, line: &str, following: &str) -> Option<Draft> {
        if bare_squares(line).is_some() {
            let moves = MoveLine::read(line, self.has_drops);
            return self.take_moves(moves, following);
        }
        let folded = fold(line);
        if link::read(&folded, &mut Draft::default()) {
            return self.begin(true, |draft| _ = link::read(&folded, draft));
        }
        let bare = without_asides(&folded);
        if let Some((start, rest)) = board_string::find(&bare) {
            let moves = MoveLine::read(board_string::moves_after(rest), false);
            let is_whole = moves.steps.is_empty() && rest.contains(';');
            return self.begin(is_whole, |draft| {
                draft.start_from(start);
                moves.add_to(draft);
            });
        }
        let moves = MoveLine::read(&bare, self.has_drops);
        let label = starting_label(&bare);
        // "Black: A1 Club" is no move, unless the lines above have one each.
        let is_value = moves.certainty != Certainty::Sure
            && moves.remark.contains(char::is_alphabetic)
            && self.open.as_ref().is_some_and(|open| open.latest > 2);
        let is_note = label == Some(Field::Note) || label.is_some() && is_value;
        if !is_note && self.holds_moves(&moves) {
            return self.take_moves(moves, following);
        }
        let is_below = !self.after_break || following.trim_start().is_empty();
        match &mut self.open {
            Some(open) if !self.after_break && !is_note && open.may_hide_a_move(&bare) => {
                open.draft.push(Step::stray(bare.trim()));
                return None;
            }
            Some(open) if moves.result.is_some() && label.is_none() && is_below => {
                moves.add_to(&mut open.draft)
            }
            open => {
                self.is_anti |= open.is_none() && label.is_none() && announces_anti(prefix(&bare, 200));
                let said = if bare.contains(char::is_alphabetic) { line } else { "" };
                self.between.take_line(said, open.as_mut().map(|open| &mut open.draft));
            }
        }
        self.after_break = true;
        None
    }

    fn holds_moves(&self, line: &MoveLine) -> bool {
        let going_on = self.open.as_ref().filter(|open| !open.is_whole && !self.after_break);
        let position = || going_on.and_then(|open| open.draft.position()).filter(|at| at.turn().is_some());
        match line.certainty {
            _ if line.steps.is_empty() => false,
            Certainty::Sure => line.written() > 0 || self.open.is_some(),
            _ if self.trusts_doubtful => true,
            Certainty::Strays => position().is_some(),
            Certainty::Labelled | Certainty::Remarked => {
                position().is_some() && going_on.is_some_and(|open| open.latest <= 2)
                    || playable(position(), &line.steps) > 0
            }
        }
    }

    fn take_moves(&mut self, line: MoveLine, following: &str) -> Option<Draft> {
        let closed = if self.starts_a_game(&line, following) {
            let title = if line.certainty == Certainty::Sure { line.title } else { "" };
            self.is_anti |= self.open.is_none() && announces_anti(prefix(title, 200));
            self.begin(false, |draft| add_beside(draft, title, true))
        } else {
            self.between.settle(self.open.as_mut().map(|open| &mut open.draft), self.rules);
            None
        };
        self.after_break = line.result.is_some();
        if let Some(open) = &mut self.open {
            open.lines += 1;
            open.latest = line.written();
            let remark = line.remark;
            line.add_to(&mut open.draft);
            add_beside(&mut open.draft, remark, false);
        }
        closed
    }

    /// Whether `line` starts a game or continues the open one. Mostly only one reading is legal.
    /// Where neither is, the line continues, so that a slip is reported and not read as two games.
    fn starts_a_game(&self, line: &MoveLine, following: &str) -> bool {
        let Some(open) = &self.open else { return true };
        let (written, so_far) = (line.written(), open.draft.squares().count());
        if written == 0 {
            return false;
        }
        // A line that was broken inside "11." starts no new count.
        let goes_on =
            || playable(open.draft.position(), &line.steps) > playable_from_start(self.rules, &line.steps);
        let restarts_count = line.number == Some(1) && so_far > 1 && !goes_on();
        if open.is_whole || restarts_count || (written > SQUARES / 2 && so_far + written > SQUARES) {
            return true;
        }
        let position = open.draft.position();
        let (as_new, as_more) =
            (playable_from_start(self.rules, &line.steps), playable(position, &line.steps));
        let is_list = open.lines <= 1 || self.after_break;
        // In a list of games, one that goes wrong early fits no better than a chance continuation.
        let fits_neither = open.lines == 1 && !self.after_break && written > 2 && as_more < written.min(4);
        if position.is_some_and(|position| position.turn().is_none()) {
            as_new > 0 || written > 2
        } else if as_new > as_more || as_new > 0 && fits_neither {
            as_new > 3 || is_list && (written > 1 || self.after_break)
        } else if as_new == written {
            is_list && open.draft.start.is_none() && self.settles_as_new(line, following, position)
        } else {
            // The first move is wrong in both readings. In a list, that spares the game before.
            let is_alike = position.is_some() || written > open.latest;
            let is_plain = line.number.is_none() && open.draft.start.is_none();
            as_more == 0 && is_list && is_alike && is_plain && written > 2
        }
    }

    /// Decides a line that is legal both ways, as `e6 f4` is after `f5 f6`, by the lines below it.
    /// If they do not tell, three moves that are legal from the start are rarely so by chance.
    fn settles_as_new(&self, line: &MoveLine, following: &str, position: Option<Position>) -> bool {
        let mut steps = line.steps.clone();
        for next in prefix(following, 400).lines() {
            let folded = fold(next);
            let next = MoveLine::read(&folded, self.has_drops);
            if next.steps.is_empty() || steps.len() >= LOOK_AHEAD {
                break;
            }
            steps.extend(next.steps.into_iter().take(LOOK_AHEAD));
        }
        steps.retain(|step| *step != Step::Pass);
        let has_title = self.between.has_title() || !line.title.is_empty();
        match (
            playable_from_start(self.rules, &steps) == steps.len(),
            playable(position, &steps) == steps.len(),
        ) {
            (true, false) => true,
            (false, true) => false,
            (true, true) if self.after_break && steps.len() >= 3 => true,
            _ => line.written() >= if has_title { 2 } else { 3 },
        }
    }
}

/// Takes the words before or after the moves on their line. Those after only count if they name players.
fn add_beside(draft: &mut Draft, words: &str, is_before: bool) {
    if words.contains(char::is_alphabetic) {
        let (title, labels) = labels_in(words);
        let names = title.split([',', ';', '\t', '|']).filter(|part| looks_like_a_name(part));
        let has_players = names_players(title) || names.count() > 1;
        if is_before || has_players {
            add_title(draft, title, has_players);
        }
        add_labels(draft, labels);
    }
}

impl Source for Transcripts {
    fn next(&mut self, text: &Text, at: &mut usize) -> Option<Found> {
        while !self.place.is_empty() && self.between.strays.is_empty() {
            let (start, rest) = (self.place.start, &text[self.place.clone()]);
            let (line, length) = next_line(rest);
            if start > *at && bare_squares(&line).is_none() && (self.gives_way)(rest) {
                self.place.end = start;
                break;
            }
            self.place.start += length;
            let closed = self.take(&line, &rest[length..]);
            if let Some(open) = &mut self.open {
                open.draft.line.get_or_insert_with(|| text.line_at(start));
            }
            if let Some(closed) = closed {
                *at = start;
                return Some(Ok(closed));
            }
        }
        if self.place.is_empty() {
            let mut last = self.open.take().map(|open| open.draft);
            self.between.settle(last.as_mut(), self.rules);
            if let Some(last) = last {
                *at = self.place.end;
                return Some(Ok(last));
            }
        }
        if self.between.strays.is_empty() {
            *at = self.place.end;
            return None;
        }
        let name = self.between.strays.remove(0);
        let from = self.place.start.saturating_sub(4096);
        let found = memchr::memmem::rfind(&text.as_bytes()[from..self.place.start], name.as_bytes());
        let place = found.map_or(self.place.start, |at| from + at);
        Some(Err(Problem::unread(&name, text.line_at(place))))
    }
}
