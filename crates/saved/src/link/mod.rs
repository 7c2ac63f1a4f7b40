//! A game and its agreement as a short code, for the `#game=` fragment of a link.
//!
//! A code is only letters and digits, so that no messaging app takes part of it for punctuation.
//!
//! ```
//! use reversi_saved::{link, SavedGame, Terms};
//! use reversi_rules::Game;
//!
//! let mut game = Game::default();
//! game.play_all("d3c3")?;
//! let code = link::encode(&SavedGame::new(7, game, Terms::default(), 0));
//!
//! assert_eq!(link::decode(&code, 0).unwrap().game.transcript(), "d3c3");
//! assert_eq!(link::decode(&code[..10], 0), Err(link::Fault::CutShort));
//! # Ok::<(), reversi_rules::Error>(())
//! ```

mod choices;
mod envelope;
mod fields;

use serde::Serialize;

use crate::{KeptGame, SavedGame, Time};
use choices::{Reader, Writer};
use fields::Tail;
use reversi_rules::{Game, Setup};

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Fault {
    /// Some of it is missing.
    #[error("the link is cut short")]
    CutShort,
    /// It is not what was written.
    #[error("the link has been changed or mistyped")]
    Altered,
    /// It is in a later version of the format.
    #[error("the link was made by a newer version of the game")]
    Newer,
}

/// The code for a game. Of the game's `info` it holds only the names, up to 255 bytes of each.
pub fn encode(saved: &SavedGame) -> String {
    encode_with(saved, &Tail::default())
}

fn encode_with(saved: &SavedGame, tail: &Tail) -> String {
    let mut writer = Writer::default();
    fields::write(&mut writer, saved);
    // The first release can open whatever needs no tail.
    let version = if fields::needs_tail(saved, tail) { 2 } else { 1 };
    if version > 1 {
        fields::write_tail(&mut writer, saved, tail);
    }
    envelope::seal(version, &writer.into_digits())
}

/// The code for a game as its players chose to share it. `None` for the position of a finished one.
pub fn code_for(
    kept: &KeptGame,
    with_names: bool,
    as_position: bool,
    recipient: Option<reversi_rules::Player>,
) -> Option<String> {
    let mut shared = if as_position { position_only(kept)? } else { kept.saved.clone() };
    if !with_names {
        shared.set_names(&Default::default());
    }
    let (recipient, revision) = if as_position { (None, 0) } else { (recipient, kept.revision()) };
    Some(encode_with(&shared, &Tail { recipient, revision, match_terms: kept.match_terms }))
}

/// The game in a code, or in a whole link or message that holds one. It counts as begun `now`.
pub fn decode(text: &str, now: Time) -> Result<SavedGame, Fault> {
    read(text, now).map(|kept| kept.saved)
}

/// The same, with what the link says of its journey.
pub fn read(text: &str, now: Time) -> Result<KeptGame, Fault> {
    let (version, digits) = envelope::open(code_in(text).unwrap_or(text))?;
    let mut reader = Reader::new(digits);
    let mut saved = fields::read(&mut reader, now).ok_or(Fault::Altered)?;
    let tail = if version > 1 { fields::read_tail(&mut reader, &mut saved) } else { Some(Tail::default()) };
    let Tail { recipient, revision, match_terms } =
        tail.filter(|_| reader.is_spent()).ok_or(Fault::Altered)?;
    let mut kept = KeptGame::received(saved, recipient, revision);
    kept.match_terms = match_terms;
    Ok(kept)
}

/// What follows `game=` in the fragment of a link.
pub fn code_in(text: &str) -> Option<&str> {
    let (_, fragment) = text.split_once('#')?;
    let rests = fragment.split(['&', '#']).filter_map(|option| option.strip_prefix("game"));
    // Some mail and chat programs escape the sign.
    rests.flat_map(|rest| ["=", "%3D", "%3d"].map(|sign| rest.strip_prefix(sign))).flatten().next()
}

/// A new game under the same agreement, which starts where this one stands. `None` if it has ended.
pub fn position_only(saved: &SavedGame) -> Option<SavedGame> {
    let position = saved.game.position();
    let setup = Setup { board: position.board(), turn: position.turn()?, placed: position.placed() };
    let game = Game::from_setup(setup, position.rules()).ok()?;
    // The same position always gets the same thread, so that opening it twice makes one game.
    let thread =
        saved.game.moves().iter().fold(!saved.thread, |thread, square| {
            thread.wrapping_mul(67).wrapping_add(square.index().into())
        });
    let mut fresh = SavedGame::new(thread, game, saved.terms, saved.updated);
    fresh.set_names(&saved.names());
    fresh.counts = false;
    Some(fresh)
}
