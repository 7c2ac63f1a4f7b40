use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Error, Game, HouseRules, Info, Player, Setup};

/// A whole game as versioned plain data: what saves, workers and the engine are handed.
///
/// It holds moves, not boards, so reading it checks every move again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct GameData {
    version: u32,
    rules: HouseRules,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    moves: String,
    #[serde(default)]
    stopped: bool,
    // To the first release, a resigned game is only a stopped one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(as = "Option<Player>", optional))]
    resigned: Option<Player>,
    #[serde(default)]
    info: Info,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<String>", optional))]
    tags: String,
}

impl GameData {
    /// The version that this release writes, and the newest that it reads.
    pub const VERSION: u32 = 1;
}

impl From<&Game> for GameData {
    fn from(game: &Game) -> Self {
        Self {
            version: Self::VERSION,
            rules: game.rules(),
            setup: game.custom_setup(),
            moves: game.transcript(),
            stopped: game.is_stopped(),
            resigned: game.resigned(),
            info: game.info.clone(),
            tags: game.tags.clone(),
        }
    }
}

impl TryFrom<GameData> for Game {
    type Error = Error;

    fn try_from(data: GameData) -> Result<Self, Error> {
        if data.version != GameData::VERSION {
            let (found, known) = (data.version, GameData::VERSION);
            return Err(Error::BadFormat(format!(
                "This game is in version {found} of the format; this release reads version {known}."
            )));
        }
        let setup = data.setup.unwrap_or_else(|| Setup::opening(data.rules));
        let mut game = Self::from_setup(setup, data.rules)?;
        game.play_all(&data.moves).map_err(|error| error.at_move(game.moves().len() + 1))?;
        match data.resigned {
            _ if !data.stopped => {}
            Some(player) => game.resign(player),
            None => game.stop(),
        }
        (game.info, game.tags) = (data.info, data.tags);
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameData::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GameData::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}
