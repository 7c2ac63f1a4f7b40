//! The rules of Reversi under every combination of house rules.
//!
//! A [`Board`] holds discs and finds enclosed lines. A [`Position`] adds the turn and the
//! [`HouseRules`], and is `Copy`. A [`Game`] adds history.

mod board;
mod error;
mod game;
mod game_data;
mod house_rules;
mod line;
mod perft;
mod player;
mod position;
mod setup;
mod square;
mod square_set;

pub use board::Board;
pub(crate) use error::not_one_of;
pub use error::{Error, SetupFault};
pub use game::{Game, Info, Outcome};
pub use game_data::GameData;
pub use house_rules::{Discs, HeadStart, HouseRules, Opening, Stuck};
pub use line::{Direction, Line};
pub use perft::perft;
pub use player::{ByPlayer, Player};
pub use position::{Move, Position};
pub use setup::Setup;
pub use square::Square;
pub use square_set::SquareSet;

/// Stores a type as the text that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($type:ty) => {
        $crate::rules::serde_as_text!($type, "string", <$type>::to_string);
    };
    ($type:ty, $typescript:expr, $text:expr) => {
        #[cfg(test)]
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &ts_rs::Config) -> String {
                <Self as ts_rs::TS>::ident(config)
            }

            fn inline(config: &ts_rs::Config) -> String {
                <Self as ts_rs::TS>::ident(config)
            }

            fn ident(_: &ts_rs::Config) -> String {
                stringify!($type).into()
            }

            fn decl(_: &ts_rs::Config) -> String {
                format!("type {} = {};", stringify!($type), $typescript)
            }

            fn output_path() -> Option<std::path::PathBuf> {
                Some(stringify!($type).into())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$text(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Gives each variant of an enum one word, for `Display`, `FromStr` and serde alike.
/// An unknown word is an `Error::$error` that lists the known ones.
macro_rules! words_for {
    ($type:ty, $error:ident { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $type {
            /// The word for this value in the JavaScript interface and in saved data.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::rules::Error;

            fn from_str(word: &str) -> Result<Self, $crate::rules::Error> {
                match word {
                    $($word => Ok(Self::$variant),)+
                    _ => Err($crate::rules::Error::$error(
                        $crate::rules::not_one_of(word, &[$($word),+]),
                    )),
                }
            }
        }

        $crate::rules::serde_as_text!($type, [$(stringify!($word)),+].join(" | "), |value: &$type| value.name());
    };
}
pub(crate) use words_for;
