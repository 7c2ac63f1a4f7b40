//! What can be wrong with a record, as typed causes and in English.

use std::fmt;

use serde::Serialize;

use super::limits::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NOTE, MAX_WORDS};
use reversi_rules::{Error, Game, Player, SetupFault, Square};

/// Why a game or a whole input was not taken as it stands. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Cause {
    #[error("\"{text}\" is not a square")]
    NotASquare { text: String },
    #[error("{} is already taken", .square.label())]
    Occupied { square: Square },
    #[error("{} flips nothing", .square.label())]
    NoFlip { square: Square },
    #[error("{} must wait until the four center squares are filled", .square.label())]
    OutsideCenter { square: Square },
    #[error("{} comes after the end of the game", .square.label())]
    AfterTheEnd { square: Square },
    #[error("the record gives {} to the wrong player: it is {turn}'s turn", .square.label())]
    WrongPlayer { square: Square, turn: Player },
    #[error("the record has a pass, but {turn} can move")]
    NeedlessPass { turn: Player },
    #[error("the record changes the board by hand in the middle of the game")]
    EditedBoard,
    #[error("the record breaks off here")]
    BreaksOff,
    #[error("this entry has no moves")]
    NoMoves,
    #[error("the recorded result is {recorded}, but the board shows dark {dark}, light {light}")]
    WrongResult { recorded: String, dark: u8, light: u8 },
    #[error("{fault}")]
    BadPosition { fault: SetupFault },
    #[error("{fault}")]
    BadLink { fault: reversi_saved::link::Fault },
    #[error("the rules \"{text}\" are not known")]
    UnknownRules { text: String },
    #[error("the board size is {size}x{size}, and only 8x8 and 6x6 can be played here")]
    BoardSize { size: u32 },
    #[error("this is anti-Reversi, where the fewest discs win, which cannot be played here")]
    AntiReversi,
    #[error("this is chess, not Reversi")]
    Chess,
    #[error("this is another game ({name}), not Reversi")]
    OtherGame { name: String },
    #[error("this is a {name} file; unpack it, or save its games as plain text or CSV")]
    OtherFile { name: &'static str },
    #[error("this is a WTHOR name file; open it together with a .wtb file of games")]
    OnlyNames,
    #[error("this is not text in a known encoding; save it as UTF-8")]
    NotText,
    #[error("the WTHOR name file (.{extension}) cannot be read, so its names are left out")]
    BadNames { extension: &'static str },
    #[error("the file's header promises {promised} games, but it holds {found}")]
    WrongCount { promised: u32, found: usize },
    #[error("the JSON is damaged at line {line}, column {column}")]
    BadJson { line: usize, column: usize },
    #[error("no game was found; expected moves such as f5 d6 c3, or GGF, SGF, PGN or WTHOR")]
    NoGames,
    #[error("the input must be a string or a Uint8Array, and the options an object")]
    BadArgument,
    #[error("the input is too large: the limit is {limit} MB")]
    TooLarge { limit: usize },
    #[error("there are too many games: the limit is {limit}, and the rest were not read")]
    TooManyGames { limit: usize },
    #[error("the record is nested too deeply: the limit is {limit} levels")]
    TooDeep { limit: usize },
    #[error("the line is too long: the limit is {limit} words")]
    TooLong { limit: usize },
    #[error("the note is too long: the limit is {limit} kB, so it ends before \"{text}\"")]
    LongNote { limit: usize, text: String },
}

impl Cause {
    /// The input is past [`MAX_BYTES`].
    pub const TOO_LARGE: Self = Self::TooLarge { limit: MAX_BYTES >> 20 };
    pub(super) const TOO_MANY_GAMES: Self = Self::TooManyGames { limit: MAX_GAMES };
    pub(super) const TOO_DEEP: Self = Self::TooDeep { limit: MAX_DEPTH };
    pub(super) const TOO_LONG: Self = Self::TooLong { limit: MAX_WORDS };

    /// The nearest of the codes that [`Error::code`] gives.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NotASquare { .. } => "bad_square",
            Self::Occupied { .. } => "occupied",
            Self::NoFlip { .. } => "no_flip",
            Self::OutsideCenter { .. } => "outside_center",
            Self::AfterTheEnd { .. } => "game_over",
            Self::BadPosition { .. } => "bad_position",
            Self::UnknownRules { .. } | Self::AntiReversi => "bad_rules",
            _ => "bad_format",
        }
    }

    /// Rules that cannot be read, quoting their start.
    pub fn unknown_rules(text: &str) -> Self {
        Self::UnknownRules { text: excerpt(text) }
    }

    pub(super) fn not_a_square(text: &str) -> Self {
        Self::NotASquare { text: excerpt(text) }
    }

    pub(super) fn long_note(unread: &str) -> Self {
        Self::LongNote { limit: MAX_NOTE / 1000, text: excerpt(unread) }
    }

    pub(super) fn other_game(name: &str) -> Self {
        Self::OtherGame { name: excerpt(name) }
    }

    /// Why the rules refused `square`.
    pub(super) fn refused(square: Square, error: &Error) -> Self {
        match error {
            Error::Occupied(_) => Self::Occupied { square },
            Error::OutsideCenter(_) => Self::OutsideCenter { square },
            Error::BadSquare => Self::not_a_square(&square.label()),
            Error::GameOver => Self::AfterTheEnd { square },
            _ => Self::NoFlip { square },
        }
    }
}

impl From<SetupFault> for Cause {
    fn from(fault: SetupFault) -> Self {
        Self::BadPosition { fault }
    }
}

/// As much of a record's own text as belongs in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// A cause and its place. `Display` gives the whole English message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields, rename = "PlacedCause"))]
pub struct Problem {
    /// What is wrong.
    pub cause: Cause,
    /// Which game of the input, from 1, broken ones counted. `None` for the input as a whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<usize>,
    /// Which disc of the game, from 1. Passes are not counted.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub move_number: Option<usize>,
    /// The line on which the game starts, in a transcript or a spreadsheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The game up to the bad move.
    #[serde(skip)]
    pub partial: Option<Box<Game>>,
    /// The moves as they were written from the bad one on, with `None` for what is no square.
    #[serde(skip)]
    pub rest: Vec<Option<Square>>,
}

impl Problem {
    /// The start of the text that a game's note had no room for.
    pub fn unread_text(&self) -> Option<&str> {
        if let Cause::LongNote { text, .. } = &self.cause { Some(text) } else { None }
    }
}

/// A problem as JavaScript is given it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields, rename = "ProblemReport"))]
pub struct Report {
    #[cfg_attr(feature = "types", ts(as = "reversi_rules::ErrorCode"))]
    code: &'static str,
    /// The place and the cause, in English.
    message: String,
    /// The start of the text that a game's note had no room for.
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<String>,
    #[serde(flatten)]
    problem: Problem,
}

impl From<&Problem> for Report {
    fn from(problem: &Problem) -> Self {
        let (code, unread) = (problem.cause.code(), problem.unread_text().map(String::from));
        Self { code, message: problem.to_string(), unread, problem: problem.clone() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self { cause, game: None, move_number: None, line: None, partial: None, rest: Vec::new() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cause = self.cause.to_string().trim_end_matches('.').to_owned();
        match (self.game, self.move_number) {
            (Some(game), Some(number)) => write!(f, "Game {game}, move {number}: ")?,
            (Some(game), None) => write!(f, "Game {game}: ")?,
            (None, _) => cause.get_mut(..1).map_or((), str::make_ascii_uppercase),
        }
        match self.line.filter(|&line| line > 1) {
            Some(line) => write!(f, "{cause} (line {line})."),
            None => write!(f, "{cause}."),
        }
    }
}
