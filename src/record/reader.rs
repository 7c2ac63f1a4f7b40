//! Reading an input game by game.

use super::{
    Cause, Problem, detect,
    draft::Draft,
    limits::{MAX_BYTES, MAX_GAMES},
};
use crate::rules::{Game, HouseRules};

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

/// One step through an input. A game whose recorded result is wrong has both parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game, unless it is broken.
    pub game: Option<Game>,
    /// What is wrong, if anything.
    pub problem: Option<Problem>,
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

/// A parser of one format.
pub(super) trait Source {
    /// The next game, or something that is wrong with the input as a whole.
    fn next_draft(&mut self) -> Option<Result<Draft, Cause>>;

    /// How many bytes have been read, and how many there are.
    fn progress(&self) -> (usize, usize);
}

/// [`read_games`] as an iterator, for callers that show progress.
pub struct Reader {
    source: Option<Box<dyn Source>>,
    /// What to report once the source is spent.
    last_word: Option<Cause>,
    games: usize,
}

impl Reader {
    /// Detects the format. The games are read as they are asked for.
    pub fn new(input: &[u8], options: &Options) -> Self {
        if input.len() > MAX_BYTES {
            return Self::refusing(Cause::TOO_LARGE);
        }
        match detect::source(input, options) {
            Ok(source) => Self { source: Some(source), last_word: Some(Cause::NoGames), games: 0 },
            Err(cause) => Self::refusing(cause),
        }
    }

    /// A reader that only reports `cause`.
    pub fn refusing(cause: Cause) -> Self {
        Self { source: None, last_word: Some(cause), games: 0 }
    }

    /// The share of the input that has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let (read, size) = self.source.as_ref().map_or((1, 1), |source| source.progress());
        read.min(size) as f64 / size.max(1) as f64
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let cause = match self.source.as_mut().and_then(|source| source.next_draft()) {
            Some(Ok(draft)) if self.games < MAX_GAMES => {
                self.games += 1;
                self.last_word = None;
                return Some(draft.finish(self.games));
            }
            Some(Ok(_)) => {
                self.source = None;
                Cause::TOO_MANY_GAMES
            }
            Some(Err(cause)) => cause,
            None => {
                self.source = None;
                self.last_word.take()?
            }
        };
        self.last_word = None;
        Some(Entry { game: None, problem: Some(cause.into()) })
    }
}
