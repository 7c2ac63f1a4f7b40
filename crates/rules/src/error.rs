use serde::Serialize;

use super::{Square, words_for};

/// Why a call was refused. The message is one that a player can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Not the name or the index of a square on this board.
    #[error("That is not a square. Squares run from A1 to H8, or to F6 on the small board.")]
    BadSquare,
    /// The square has a disc on it.
    #[error("{} is already taken.", .0.label())]
    Occupied(Square),
    /// A disc there would enclose no line.
    #[error("{} flips nothing.", .0.label())]
    NoFlip(Square),
    /// In the free opening, the center is filled first.
    #[error("{} must wait until the four center squares are filled.", .0.label())]
    OutsideCenter(Square),
    /// The game has ended or was stopped.
    #[error("The game is over.")]
    GameOver,
    /// Unknown or impossible house rules.
    #[error("{0}")]
    BadRules(String),
    /// A set-up position that cannot be played from.
    #[error("{0}")]
    BadPosition(#[from] SetupFault),
    /// Data that is not in the format it should have.
    #[error("{0}")]
    BadFormat(String),
}

impl Error {
    /// The same refusal, of a move in a transcript.
    pub fn at_move(self, number: usize) -> Self {
        Self::BadFormat(format!("Move {number}: {self}"))
    }

    /// The stable code that programs test for.
    pub const fn code(&self) -> &'static str {
        let code = match self {
            Self::BadSquare => ErrorCode::BadSquare,
            Self::Occupied(_) => ErrorCode::Occupied,
            Self::NoFlip(_) => ErrorCode::NoFlip,
            Self::OutsideCenter(_) => ErrorCode::OutsideCenter,
            Self::GameOver => ErrorCode::GameOver,
            Self::BadRules(_) => ErrorCode::BadRules,
            Self::BadPosition(_) => ErrorCode::BadPosition,
            Self::BadFormat(_) => ErrorCode::BadFormat,
        };
        code.name()
    }
}

/// The kinds of [`Error`], without their details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ErrorCode {
    BadSquare,
    Occupied,
    NoFlip,
    OutsideCenter,
    GameOver,
    BadRules,
    BadPosition,
    BadFormat,
}
words_for!(ErrorCode, BadFormat {
    BadSquare => "bad_square",
    Occupied => "occupied",
    NoFlip => "no_flip",
    OutsideCenter => "outside_center",
    GameOver => "game_over",
    BadRules => "bad_rules",
    BadPosition => "bad_position",
    BadFormat => "bad_format",
});

/// What is wrong with a set-up position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum SetupFault {
    /// The text is not as many cells as the rules' board has.
    #[error(
        "A board is 64 characters, or 36 under the rules of the small board: X for dark, O for light and - for empty."
    )]
    Board,
    /// Nobody is named as the player to move.
    #[error("The turn must be dark (X) or light (O).")]
    Turn,
    /// A center square is empty outside the free opening.
    #[error("The four center squares must be filled.")]
    EmptyCenter,
    /// The counts of placed discs do not add up.
    #[error("The discs placed by dark and light must add up to the discs on the board.")]
    Placed,
    /// A player has placed more than their half of the discs.
    #[error("With 32 discs each, nobody can have placed more than 32, or 18 on the small board.")]
    TooManyPlaced,
}

/// An `Error` with a readable `message` and a `code`.
#[cfg(target_arch = "wasm32")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property on a new `Error` cannot fail.
        let _ = js_sys::Reflect::set(&thrown, &"code".into(), &error.code().into());
        thrown.into()
    }
}
