//! Reading an input game by game, each with the format that it is written in.

use std::collections::VecDeque;

use super::{
    core::{
        account,
        check::{Entry, check, only},
        draft::Draft,
        marks::{self, Mark},
        mentions::Unclaimed,
        source::{Found, Source},
        text::Text,
    },
    decode,
    formats::{json::Json, pgn, spreadsheet::Spreadsheet, transcript::Transcripts, tree, wthor::Wthor, xml},
    limits::{MAX_BYTES, MAX_GAMES},
    problem::{Cause, Problem},
};
use reversi_rules::{Game, HouseRules};

/// What an input cannot say for itself.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The rules for records that hold none: transcripts, spreadsheets and board strings.
    pub rules: Option<HouseRules>,
    /// WTHOR's file of players (`.JOU`).
    pub players: Option<Vec<u8>>,
    /// WTHOR's file of tournaments (`.TRN`).
    pub tournaments: Option<Vec<u8>>,
}

/// Everything that an input holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The games that can be played through, in the input's order.
    pub games: Vec<Game>,
    /// What is wrong with the others, or with the input as a whole.
    pub problems: Vec<Problem>,
}

/// Reads every game in `input`, whatever its format and encoding.
pub fn read_games(input: &[u8], options: &Options) -> Reading {
    let mut reading = Reading::default();
    for Entry { game, problem } in Reader::new(input, options) {
        reading.games.extend(game);
        reading.problems.extend(problem);
    }
    reading
}

/// [`read_games`] as an iterator, for callers that show progress.
#[derive(Default)]
pub struct Reader {
    text: Text,
    rules: Option<HouseRules>,
    /// How far the input has been read, and its size.
    at: usize,
    size: usize,
    /// The format that has the text at `at`, if it holds several games.
    source: Option<Box<dyn Source>>,
    /// Where the next record with a syntax of its own starts, once that has been looked for.
    mark: Option<(usize, Option<Mark>)>,
    waiting: VecDeque<Entry>,
    unclaimed: Unclaimed,
    games: usize,
    problems: usize,
    /// What to report at the end, unless something has been found.
    last_word: Option<Cause>,
}

impl Reader {
    /// The games are read as they are asked for.
    pub fn new(input: &[u8], options: &Options) -> Self {
        Self::in_language(input, options, "")
    }

    /// `language` is the user's, as a hint to the encoding of an old file.
    pub fn in_language(input: &[u8], options: &Options, language: &str) -> Self {
        Self::open(input, options, language).unwrap_or_else(Self::refusing)
    }

    fn open(input: &[u8], options: &Options, language: &str) -> Result<Self, Cause> {
        let reader = Self { rules: options.rules, ..Self::refusing(Cause::NoGames) };
        if input.len() > MAX_BYTES {
            Err(Cause::TOO_LARGE)
        } else if Wthor::recognises(input) {
            let games = Wthor::new(input, options.players.as_deref(), options.tournaments.as_deref())?;
            Ok(Self { source: Some(Box::new(games)), size: input.len(), ..reader })
        } else {
            let mut text = decode::text_in(input, language)?;
            // Apple's editors end lines this way. In other formats it is only a character in a name.
            if !text.is_ascii()
                && text.contains('\u{2028}')
                && marks::next(&text).is_none()
                && !Spreadsheet::starts(&text)
            {
                text = text.replace('\u{2028}', "\n");
            }
            let text = Text::new(text);
            Ok(Self { size: text.len(), text, ..reader })
        }
    }

    /// A reader that only reports `cause`.
    pub fn refusing(cause: Cause) -> Self {
        Self { last_word: Some(cause), ..Self::default() }
    }

    /// The share of the input that has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.at < self.size { self.at as f64 / self.size as f64 } else { 1.0 }
    }

    /// The next thing in the input. Whatever no other format claims is read as transcripts, so
    /// no part of a text is passed by.
    fn find(&mut self) -> Option<Found> {
        loop {
            if let Some(found) = self.source.as_mut().and_then(|source| source.next(&self.text, &mut self.at))
            {
                return Some(found);
            }
            self.source = None;
            let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
            let known = self.mark.filter(|&(start, _)| start >= self.at);
            let (start, mark) = *self.mark.insert(known.unwrap_or_else(|| {
                marks::next(rest)
                    .map_or((self.text.len(), None), |(start, mark)| (self.at + start, Some(mark)))
            }));
            let (mut draft, length) = match mark.filter(|_| start == self.at) {
                Some(Mark::Pgn) => pgn::read(rest, self.text.has_drops),
                Some(Mark::Tree) => tree::read(rest),
                Some(Mark::Xml) => xml::read(rest, self.rules),
                Some(Mark::Json) => {
                    self.source = Some(Box::new(Json::new(self.rules)));
                    continue;
                }
                None => {
                    self.open_plain_text(start);
                    continue;
                }
            };
            self.at += length;
            // Tags that end an archive have lost their moves, or stand below them.
            if self.games > 0
                && rest[length..].trim_ascii_start().is_empty()
                && rest.trim_ascii_end().ends_with(']')
            {
                draft.refuse_if_empty();
            }
            return Some(Ok(draft));
        }
    }

    fn open_plain_text(&mut self, end: usize) {
        if self.text[self.at..end].trim_ascii().len() < 2 {
            self.at = end;
        } else if let Some(sheet) = Spreadsheet::new(&self.text, self.at..end, self.rules) {
            self.source = Some(Box::new(sheet));
        } else {
            let lines = Transcripts::new(&self.text, self.at..end, self.rules, Spreadsheet::starts);
            self.source = Some(Box::new(lines));
        }
    }

    /// Queues the next thing found, and whatever its text holds beside it. False at the end.
    fn read_more(&mut self) -> bool {
        let from = self.at;
        let found = self.find();
        let nothing = Draft::default();
        let draft = found.as_ref().and_then(|found| found.as_ref().ok()).unwrap_or(&nothing);
        let unclaimed = self.unclaimed.after(&self.text, from..self.at, found.as_ref(), draft);
        self.problems += unclaimed.len();
        self.waiting.extend(unclaimed.into_iter().map(only));
        let left_out = account::left_out(self.text.get(from..self.at).unwrap_or_default(), draft);
        let unread = |(at, text)| Problem::unread(text, self.text.line_at(from + at));
        let mut problems: Vec<Problem> = left_out.into_iter().map(unread).collect();
        let is_more = found.is_some();
        match found {
            Some(Ok(draft)) => {
                self.games += 1;
                self.waiting.push_back(check(draft, self.games));
            }
            Some(Err(problem)) => problems.insert(0, problem),
            None => {}
        }
        if self.games > 0 || problems.iter().any(|problem| problem.unread_text().is_none()) {
            self.last_word = None;
        }
        self.problems += problems.len();
        self.waiting.extend(problems.into_iter().map(only));
        if self.games > MAX_GAMES || self.problems > MAX_GAMES {
            *self = Self::refusing(Cause::TOO_MANY_GAMES);
        }
        is_more
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.waiting.is_empty() && self.read_more() {}
        self.waiting.pop_front().or_else(|| Some(only(self.last_word.take()?.into())))
    }
}
