use serde::{Deserialize, Serialize};

use reversi_rules::words_for;
use reversi_saved::Stored;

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
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Settings {
    pub theme: Option<Theme>,
    pub lang: Option<String>,
    pub face_to_face: bool,
    pub large_discs: bool,
    pub speak: bool,
    /// `None` leaves it on for the game's own page, and off in an embed.
    pub sound: Option<bool>,
    /// The last invitation: place, time and stop, as they were typed.
    pub invitation: [String; 3],
    /// The relay that this device invites others to, in place of its site's.
    pub relay: Option<String>,
    /// The organizer's line under a public table's board.
    pub welcome: String,
}

/// A change to one setting, so that it cannot undo what another tab did to the rest.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Setting {
    Theme(Option<Theme>),
    Lang(Option<String>),
    FaceToFace(bool),
    LargeDiscs(bool),
    Speak(bool),
    Sound(Option<bool>),
    Invitation([String; 3]),
    Relay(Option<String>),
    Welcome(String),
}

impl Stored for Settings {
    const COLLECTION: &str = "settings";

    fn id(&self) -> String {
        String::new()
    }
}

impl Settings {
    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Lang(lang) => self.lang = lang,
            Setting::FaceToFace(wanted) => self.face_to_face = wanted,
            Setting::LargeDiscs(wanted) => self.large_discs = wanted,
            Setting::Speak(wanted) => self.speak = wanted,
            Setting::Sound(wanted) => self.sound = wanted,
            Setting::Invitation(texts) => self.invitation = texts,
            Setting::Relay(address) => self.relay = address,
            Setting::Welcome(line) => self.welcome = line,
        }
    }
}
