//! Lines of text to games. A game may fill one line, run over several, or have one move a line.

use std::borrow::Cow;

use super::{
    Lexer, MoveLine, Token, fold,
    line::Certainty,
    link::{self, is_address},
    prefix,
};
use crate::{
    record::{
        Cause, board_string,
        draft::{Draft, Step},
        field::Field,
        foreign::announces_anti,
        limits::MAX_WORDS,
        reader::Source,
    },
    rules::{HouseRules, Info, Position},
};

/// More moves than this cannot be one game.
const SQUARES: usize = 64;

/// How many moves are enough to tell which game a line belongs to.
const LOOK_AHEAD: usize = 8;

pub struct Transcripts {
    text: String,
    at: usize,
    line: usize,
    rules: Option<HouseRules>,
    has_drops: bool,
    /// Whether no line is sure to hold moves, so that doubtful ones are taken as moves.
    trusts_doubtful: bool,
    /// Whether the title of the whole text announces anti-Reversi.
    is_anti: bool,
    /// The game being gathered.
    open: Option<Open>,
    /// What titles and labels have said about the game to come.
    next: Draft,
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

/// How many of `steps` can be played in turn from `position`.
fn playable(position: Option<Position>, steps: &[Step]) -> usize {
    let Some(mut position) = position else { return 0 };
    let moves = steps.iter().filter(|step| **step != Step::Pass);
    moves.map_while(|step| position.play(step.square()?).ok()).count()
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

impl Transcripts {
    pub fn new(text: String, rules: Option<HouseRules>) -> Self {
        // Apple's editors end lines this way. In other formats it is only a character in a name.
        let text = if text.contains('\u{2028}') { text.replace('\u{2028}', "\n") } else { text };
        let has_drops = Lexer::has_drops(&text);
        let is_sure = |line: &str| {
            let folded = fold(line);
            let bare = without_asides(&folded);
            let moves = MoveLine::read(&bare, has_drops);
            moves.certainty == Certainty::Sure && moves.written() > 0
                || board_string::find(&bare).is_some()
                || link::read(&folded, &mut Draft::default())
        };
        let trusts_doubtful = text.len() <= 1 << 16 && !text.lines().any(is_sure);
        let next = Draft::under(rules);
        Self {
            text,
            at: 0,
            line: 0,
            rules,
            has_drops,
            trusts_doubtful,
            is_anti: false,
            open: None,
            next,
            after_break: false,
        }
    }

    /// Opens a game with what has been said about it, and hands back the one before.
    fn begin(&mut self, is_whole: bool) -> Option<Draft> {
        let mut draft = std::mem::replace(&mut self.next, Draft::under(self.rules));
        draft.line = Some(self.line);
        if self.is_anti {
            draft.refuse(Cause::AntiReversi);
        }
        self.after_break = false;
        self.open.replace(Open { draft, lines: 0, latest: 0, is_whole }).map(|open| open.draft)
    }

    /// Takes one line, with `following` to look ahead in. Gives a game that the line has closed.
    fn take(&mut self, line: &str, following: &str) -> Option<Draft> {
        let folded = fold(line);
        if link::read(&folded, &mut self.next) {
            return self.begin(true);
        }
        let bare = without_asides(&folded);
        if let Some((start, rest)) = board_string::find(&bare) {
            return self.take_board(start, rest);
        }
        let moves = MoveLine::read(&bare, self.has_drops);
        if self.holds_moves(&moves) {
            return self.take_moves(moves, following);
        }
        if let Some(open) = self.open.as_mut().filter(|open| !self.after_break && open.may_hide_a_move(&bare))
        {
            open.draft.push(Step::stray(bare.trim()));
            return None;
        }
        let label =
            line.split_once([':', '：']).and_then(|(label, value)| Some((Field::named(label)?, value)));
        let is_below = self.open.is_some() && (!self.after_break || following.trim_start().is_empty());
        match (label, &mut self.open) {
            (None | Some((Field::Result, _)), Some(open)) if moves.result.is_some() && is_below => {
                moves.add_to(&mut open.draft);
            }
            (Some((field @ (Field::Result | Field::Winner), value)), Some(open)) if is_below => {
                open.draft.set_loosely(field, value);
            }
            // Between two games, with nothing else said about the second, it could be either's.
            (Some((Field::Result | Field::Winner, _)), Some(_)) if self.next.info == Info::default() => {}
            (Some((field, value)), _) => self.next.set_loosely(field, value),
            _ if bare.contains(char::is_alphabetic) && !bare.starts_with("```") => self.take_title(line),
            _ => {}
        }
        self.after_break = true;
        None
    }

    fn take_title(&mut self, title: &str) {
        let title = prefix(title, 200).trim_matches(|c: char| c.is_whitespace() || ":,;|-=*\"".contains(c));
        if announces_anti(title) {
            self.next.refuse(Cause::AntiReversi);
            self.is_anti |= self.open.is_none();
        }
        if self.next.info.event.is_none() && Field::named(title).is_none() {
            self.next.set(Field::Event, title);
        }
    }

    fn take_board(&mut self, start: board_string::Start, rest: &str) -> Option<Draft> {
        self.next.start_from(start);
        // After a semicolon, OBF lists the possible moves with their scores.
        let is_whole = rest.trim_start().starts_with(';');
        if !is_whole {
            MoveLine::read(rest, false).add_to(&mut self.next);
        }
        self.begin(is_whole)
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
            if line.certainty == Certainty::Sure {
                self.take_title(line.title);
            }
            self.begin(false)
        } else {
            self.next = Draft::under(self.rules);
            None
        };
        self.after_break = line.result.is_some();
        if let Some(open) = &mut self.open {
            open.lines += 1;
            open.latest = line.written();
            line.add_to(&mut open.draft);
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
        let restarts_count = line.number == Some(1) && so_far > 1;
        if open.is_whole || restarts_count || (written > SQUARES / 2 && so_far + written > SQUARES) {
            return true;
        }
        let position = open.draft.position();
        let (as_new, as_more) = (self.playable_from_start(&line.steps), playable(position, &line.steps));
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

    fn playable_from_start(&self, steps: &[Step]) -> usize {
        let fresh = Draft::playing(self.rules, &steps[..1]);
        fresh.position().map_or(0, |after_first| 1 + playable(Some(after_first), &steps[1..]))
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
        let has_title = self.next.info.event.is_some() || !line.title.is_empty();
        match (self.playable_from_start(&steps) == steps.len(), playable(position, &steps) == steps.len()) {
            (true, false) => true,
            (false, true) => false,
            (true, true) if self.after_break && steps.len() >= 3 => true,
            _ => line.written() >= if has_title { 2 } else { 3 },
        }
    }
}

/// A board drawn as eight rows, as one line with what follows it, and how many lines it took.
fn diagram(text: &str) -> Option<(String, usize)> {
    let mut lines = text.lines();
    let mut cells = String::new();
    for _ in 0..8 {
        cells += &board_string::diagram_row(&fold(lines.next()?))?;
    }
    let turn = lines.take(3).enumerate().map(|(index, line)| (format!("{cells} {line}"), 9 + index));
    let mut with_turn =
        turn.filter(|(line, _)| board_string::read(line).is_some_and(|(start, _)| start.is_ok()));
    Some(with_turn.next().unwrap_or_else(|| (cells.clone(), 8)))
}

impl Source for Transcripts {
    fn next_draft(&mut self) -> Option<Result<Draft, Cause>> {
        let text = std::mem::take(&mut self.text);
        let mut closed = None;
        while closed.is_none() && self.at < text.len() {
            let rest = &text[self.at..];
            if rest.starts_with('\n') {
                (self.at, self.line, self.after_break) = (self.at + 1, self.line + 1, true);
                continue;
            }
            let drawn = diagram(rest);
            let lines = drawn.as_ref().map_or(1, |(_, lines)| *lines);
            let length: usize = rest.split_inclusive('\n').take(lines).map(str::len).sum();
            let (line, following) = rest.split_at(length);
            self.line += 1;
            closed = self.take(drawn.as_ref().map_or(line, |(cells, _)| cells), following);
            (self.at, self.line) = (self.at + length, self.line + lines - 1);
        }
        self.text = text;
        closed.or_else(|| self.open.take().map(|open| open.draft)).map(Ok)
    }

    fn progress(&self) -> (usize, usize) {
        (self.at, self.text.len())
    }
}
