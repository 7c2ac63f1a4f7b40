use reversi_rules::ByPlayer;
use serde::{Deserialize, Serialize};

use crate::{Help, Stored, Time};

/// Random, but for the ids that earlier releases made from a name.
pub type PersonId = String;
/// `None` for a guest, the computer, or a player in an imported record.
pub type People = ByPlayer<Option<PersonId>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Person {
    pub id: PersonId,
    /// Empty for someone who is only a picture so far.
    pub name: String,
    /// A letter or two that nobody else on this device had when it was given.
    pub sign: String,
    /// Shown in place of the sign. The page knows the pictures by name.
    pub picture: Option<String>,
    pub color: u8,
    // The parts of their `Help`, apart so that each is a fact of its own.
    pub marks: bool,
    pub preview: bool,
    pub flip_myself: bool,
    pub hidden: bool,
    pub added: Time,
    /// When they last sat down.
    pub seated: Time,
    /// Whom they turned out to be. Nothing else changes with a merge, so taking this away undoes it.
    pub same_as: Option<PersonId>,
    /// They are not the other person of their name.
    pub apart: bool,
}

impl Default for Person {
    fn default() -> Self {
        let Help { marks, preview, flip_myself } = Help::default();
        Self {
            id: PersonId::new(),
            name: String::new(),
            sign: String::new(),
            picture: None,
            color: 0,
            marks,
            preview,
            flip_myself,
            hidden: false,
            added: 0,
            seated: 0,
            same_as: None,
            apart: false,
        }
    }
}

impl Stored for Person {
    const COLLECTION: &str = "people";

    fn id(&self) -> String {
        self.id.clone()
    }
}

impl Person {
    pub fn help(&self) -> Help {
        Help { marks: self.marks, preview: self.preview, flip_myself: self.flip_myself }
    }

    pub fn set_help(&mut self, help: Help) {
        Help { marks: self.marks, preview: self.preview, flip_myself: self.flip_myself } = help;
    }
}
