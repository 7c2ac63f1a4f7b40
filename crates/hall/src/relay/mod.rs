//! Live play: what an invitation says, and the seal on each message.

mod seal;

use reversi_rules::Player;
use reversi_saved::{
    Room, SavedGame,
    link::{self, Fault, invitation},
    tags,
};
pub use seal::{NONCE_BYTES, Seal};
use serde::Serialize;

use crate::{Hall, Result, rows::ALL};

calls! {
    read_invitation(text: String) -> std::result::Result<Option<Invitation>, Fault>;
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Invitation {
    room: Room,
    /// Who invites, if they have a name.
    host: Option<String>,
    /// The side of whoever opens it.
    side: Player,
    /// Whether this device has already agreed to this room.
    is_joined: bool,
}

impl Hall {
    /// `None` for a link without a room.
    async fn read_invitation(&self, text: String) -> Result<std::result::Result<Option<Invitation>, Fault>> {
        let (game, room) =
            match link::read(&text, self.now).and_then(|game| Ok((game, invitation::read(&text)?))) {
                Ok(read) => read,
                Err(fault) => return Ok(Err(fault)),
            };
        let (Some(side), Some(room)) = (game.home(), room) else { return Ok(Ok(None)) };
        let series = self.kept_tagged::<SavedGame>(&tags::travelled(game.series), "", ALL).await?;
        let is_joined = series.iter().any(|kept| kept.room.as_ref() == Some(&room));
        Ok(Ok(Some(Invitation { room, host: game.name(side.other()).map(String::from), side, is_joined })))
    }
}
