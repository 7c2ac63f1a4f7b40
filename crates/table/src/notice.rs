use serde::Serialize;

use reversi_rules::{Error, Square};
use reversi_saved::link::Fault;

/// Something to tell the players once. The page has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "square", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Notice {
    Occupied(Square),
    NoFlip(Square),
    OutsideCenter(Square),
    GameOver,
    /// Someone tapped the board on the computer's turn.
    ComputerToMove,
    /// Or on the turn of the other home.
    OtherHomeToMove,
    /// A player who flips by hand tapped a disc that the move does not enclose.
    NotEnclosed(Square),
    TookBack(Square),
    NothingToTakeBack,
    NoTakebacks,
    TakebackDeclined,
    NoResigning,
    NoAdvice,
    /// The game is still in play, and someone in it may not be advised.
    NoReview,
    /// The coach would see a game that is agreed without advice. The players are asked first.
    WouldBePractice,
    /// It has, and the game has gone on.
    NowPractice,
    /// The game that was out is on the shelf.
    PutAside,
    /// The game that was out could not be saved, and lasts only while the page is open.
    PutAsideUnsaved,
    /// The game that was out has been deleted from the shelf.
    Deleted,
    /// The other side of a sketch cannot move.
    SideHasNoMove,
    /// A lesson asked for this square.
    LessonWants(Square),
    /// The lesson asked for the taller pile.
    ShorterPile,
    /// The board of a walk or of a finished lesson step is only to look at.
    LookOnly,
    ChangedElsewhere,
    /// A damaged save, or one from a newer release, was left alone.
    Unreadable,
    /// That game was deleted, or is no longer on offer.
    Gone,
    /// The store could not be read, so a stored game cannot be opened now.
    StoreFailed,
    LinkContinues,
    LinkOlder,
    /// The link has undone moves.
    LinkTookBack,
    /// It would, and waits for an answer.
    LinkAsksTakeback,
    /// It answers a move that had been taken back here, and stands.
    LinkCrossed,
    /// The relay has brought moves for this device's side that were not made here. They wait for an answer.
    LinkMovesForYou,
    /// The other device has begun the next game, which is on the shelf.
    RematchWaits,
    /// A link's game is open under the editor.
    LinkWaits,
    LinkDiverges,
    LinkCutShort,
    LinkAltered,
    LinkNewer,
}

impl From<Fault> for Notice {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::CutShort => Self::LinkCutShort,
            Fault::Altered => Self::LinkAltered,
            Fault::Newer => Self::LinkNewer,
        }
    }
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        match error {
            Error::Occupied(square) => Self::Occupied(square),
            Error::NoFlip(square) => Self::NoFlip(square),
            Error::OutsideCenter(square) => Self::OutsideCenter(square),
            Error::GameOver => Self::GameOver,
            Error::BadSquare | Error::BadRules(_) | Error::BadPosition(_) | Error::BadFormat(_) => {
                Self::Unreadable
            }
        }
    }
}

/// An intent was carried out, or here is why not.
pub type Answer = Result<(), Notice>;
