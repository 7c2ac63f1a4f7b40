//! The details of the invitation for a group. They are kept apart from a neighbor's, so that a home's
//! address never lands on a poster.

use reversi_saved::Stored;
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

calls! {
    group_invitation() -> [String; 3];
    set_group_invitation(details: [String; 3]) -> ();
}

const ID: &str = "group";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Poster {
    /// The place, the time and the stop, as they were typed.
    details: [String; 3],
}

impl Stored for Poster {
    const COLLECTION: &str = "invitations";

    fn id(&self) -> String {
        ID.into()
    }
}

impl Hall {
    pub async fn group_invitation(&self) -> Result<[String; 3]> {
        Ok(self.get::<Poster>(ID).await?.unwrap_or_default().details)
    }

    pub async fn set_group_invitation(&self, details: [String; 3]) -> Result<()> {
        self.put(Poster { details }).await
    }
}
