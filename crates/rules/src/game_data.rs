use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Error, Game, HouseRules, Info, Player, Setup, Size};

/// A whole game as versioned plain data: what saves, workers and the engine are handed.
///
/// It holds moves, not boards, so reading it checks every move again.
///
/// A game on the full board is version 1, which every release reads. One on the small board is
/// version 2. Its `size` and `start` stand outside `rules` and `setup`, where release 0.1 would call
/// them damaged before it saw that the version is newer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct GameData {
    version: u32,
    /// Left out for the full board. Here, `rules` does not repeat it.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Size>,
    rules: HouseRules,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    /// The small board's `setup`.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Setup>,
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
    /// The newest version that this release reads.
    pub const VERSION: u32 = 2;

    /// Refuses a version that this release does not know.
    pub fn check_version(found: u32) -> Result<(), Error> {
        let known = Self::VERSION;
        (1..=known).contains(&found).then_some(()).ok_or_else(|| {
            Error::BadFormat(format!(
                "This game is in version {found} of the format; this release reads up to version {known}."
            ))
        })
    }
}

impl From<&Game> for GameData {
    fn from(game: &Game) -> Self {
        let (version, size, setup, start) = match game.size() {
            Size::Full => (1, None, game.custom_setup(), None),
            Size::Small => (2, Some(Size::Small), None, game.custom_setup()),
        };
        Self {
            version,
            size,
            rules: HouseRules { size: Size::Full, ..game.rules() },
            setup,
            start,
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
        GameData::check_version(data.version)?;
        if data.version > 1 && data.size.is_none() {
            return Err(Error::BadFormat("This game does not say how large its board is.".into()));
        }
        let rules = HouseRules { size: data.size.unwrap_or(data.rules.size), ..data.rules };
        let setup = data.setup.or(data.start).unwrap_or_else(|| Setup::opening(rules));
        let mut game = Self::from_setup(setup, rules)?;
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
