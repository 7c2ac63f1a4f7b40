//! Reading an input game by game, within the limits.

use reversi_rules::{Game, HouseRules};

use crate::{
    core::{
        check::{Entry, check},
        draft::Draft,
    },
    decode,
    formats::wthor::Wthor,
    limits::{MAX_BYTES, MAX_GAMES},
    problem::{Cause, Problem},
    text::Records,
};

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

/// A game, or a problem that belongs to no game.
pub type Found = Result<Draft, Cause>;

pub trait Source: Iterator<Item = Found> {
    /// The share that has been read, from 0 to 1.
    fn progress(&self) -> f64;
}

/// [`read_games`] as an iterator, for callers that show progress.
#[derive(Default)]
pub struct Reader {
    source: Option<Box<dyn Source>>,
    games: usize,
    faults: usize,
    /// The size of the notes so far. A sheet's notes repeat its header, so they can outgrow the input.
    noted: usize,
    /// What to report next.
    waiting: Option<Problem>,
}

impl Reader {
    /// The games are read as they are asked for.
    pub fn new(input: &[u8], options: &Options) -> Self {
        Self::in_language(input, options, "")
    }

    /// `language` is the user's, as a hint to the encoding of an old file.
    pub fn in_language(input: &[u8], options: &Options, language: &str) -> Self {
        let open = || -> Result<Box<dyn Source>, Cause> {
            Ok(match input.len() {
                size if size > MAX_BYTES => return Err(Cause::TOO_LARGE),
                _ if Wthor::recognises(input) => Box::new(Wthor::new(input, options)?),
                _ => Box::new(Records::new(decode::text_in(input, language)?, options.rules)),
            })
        };
        open().map_or_else(Self::refusing, |source| Self { source: Some(source), ..Self::default() })
    }

    /// A reader that only reports `cause`.
    pub fn refusing(cause: Cause) -> Self {
        Self { waiting: Some(cause.into()), ..Self::default() }
    }

    /// The share of the input that has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.source.as_ref().map_or(1.0, |source| source.progress())
    }

    fn stop(&mut self, cause: Cause) -> Entry {
        self.source = None;
        Problem::from(cause).into()
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if let Some(problem) = self.waiting.take() {
            return Some(problem.into());
        }
        Some(match self.source.as_mut()?.next() {
            None if self.games + self.faults > 0 => return None,
            None => self.stop(Cause::NoGames),
            Some(_) if self.noted > 2 * MAX_BYTES => self.stop(Cause::TOO_LARGE),
            Some(Ok(mut draft)) if self.games < MAX_GAMES => {
                self.games += 1;
                self.waiting =
                    draft.cut_note().map(|cause| Problem { game: Some(self.games), ..cause.into() });
                self.noted += draft.note.len();
                check(draft, self.games)
            }
            Some(Err(cause)) if self.faults < MAX_GAMES => {
                self.faults += 1;
                Problem::from(cause).into()
            }
            Some(_) => self.stop(Cause::TOO_MANY_GAMES),
        })
    }
}
