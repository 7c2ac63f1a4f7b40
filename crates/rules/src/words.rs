//! Values that are stored as text.

/// Says that `word` is none of `choices`, quoting only the start of a long one.
pub fn not_one_of(word: &str, choices: &[&str]) -> String {
    let shown: String = word.chars().take(40).collect();
    format!("\"{shown}\" is not one of: {}.", choices.join(", "))
}

/// Stores a type as the text that its `Display` writes and its `FromStr` reads.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        $crate::serde_as_text!($type, "string", <$type>::to_string);
    };
    ($type:ty, $typescript:expr, $text:expr) => {
        #[cfg(feature = "types")]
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

/// Gives each variant of an enum one word, for `Display`, `FromStr` and serde alike.
/// An unknown word is an `Error::$error` that lists the known ones.
#[doc(hidden)]
#[macro_export]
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
            type Err = $crate::Error;

            fn from_str(word: &str) -> Result<Self, $crate::Error> {
                match word {
                    $($word => Ok(Self::$variant),)+
                    _ => Err($crate::Error::$error(
                        $crate::words::not_one_of(word, &[$($word),+]),
                    )),
                }
            }
        }

        $crate::serde_as_text!($type, [$(stringify!($word)),+].join(" | "), |value: &$type| value.name());
    };
}
