//! A game and its agreement as a short code, for the `#game=` fragment of a link.
//!
//! A code is only letters and digits, so that no messaging app takes part of it for punctuation.

mod choices;
mod envelope;
mod fields;
pub mod invitation;

use serde::Serialize;

use crate::{SavedGame, Time};
use choices::{Reader, Writer};
use reversi_rules::{Game, Player, Setup, Size};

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
/// Between two homes, `recipient` is the side of whoever is to open it.
pub fn write(saved: &SavedGame, recipient: Option<Player>) -> String {
    let mut writer = Writer::default();
    fields::write(&mut writer, saved);
    // The lowest that will do, so that an earlier release can open whatever it can play.
    let version = match saved.game.size() {
        Size::Small => 3,
        Size::Full if fields::needs_tail(saved, recipient) => 2,
        Size::Full => 1,
    };
    if version > 1 {
        fields::write_tail(&mut writer, saved, recipient);
    }
    envelope::seal(version, &writer.into_digits())
}

/// The game in a code, or in a whole link or message that holds one. It counts as begun `now`.
pub fn read(text: &str, now: Time) -> Result<SavedGame, Fault> {
    let (version, digits) = envelope::open(code_in(text).unwrap_or(text))?;
    let mut reader = Reader::new(digits);
    let size = if version == 3 { Size::Small } else { Size::Full };
    let mut saved = fields::read(&mut reader, size, now).ok_or(Fault::Altered)?;
    let tail = if version > 1 { fields::read_tail(&mut reader, &mut saved) } else { Some((None, 0)) };
    let (recipient, revision) = tail.filter(|_| reader.is_spent()).ok_or(Fault::Altered)?;
    saved.arrive(recipient, revision);
    Ok(saved)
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
    Some(SavedGame {
        info: saved.info.clone(),
        counts: false,
        ..SavedGame::new(thread, game, saved.terms, saved.updated)
    })
}
