use serde::{Deserialize, Serialize};

use crate::{rules::words_for, store::Version};

/// The page's colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Auto,
    Light,
    Dark,
    Contrast,
}
words_for!(Theme, BadFormat { Auto => "auto", Light => "light", Dark => "dark", Contrast => "contrast" });

/// How this device shows every board. `None` leaves the choice to the board's attributes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    version: Version,
    pub theme: Option<Theme>,
    pub lang: Option<String>,
    pub face_to_face: bool,
    pub large_discs: bool,
    pub speak: bool,
    /// Whether a review shows the value of every move.
    #[serde(default)]
    pub numbers: bool,
    /// The last invitation: place, time and stop, as they were typed.
    pub invitation: [String; 3],
}

impl Settings {
    pub const KEY: &str = "reversi:settings";
}
