//! The last reviews, which open again without the engine.

use std::cmp::Reverse;

use reversi_rules::{Game, Player, json::to_text};
use reversi_saved::{Stored, Time, fingerprint};
use reversi_table::Subject;
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

/// Each is about 20 kB, and all go into the backup.
const REVIEWS_KEPT: usize = 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptReview {
    pub id: String,
    pub at: Time,
    pub review: String,
}

impl Stored for KeptReview {
    const COLLECTION: &str = "reviews";

    fn id(&self) -> String {
        self.id.clone()
    }
}

/// From all that a review depends on. Names are no part of that.
pub fn id_of(game: &Game, about: Option<Player>) -> String {
    let start = to_text(&(game.rules(), game.setup(), game.random_moves(), about));
    format!("{}-{}", fingerprint(&start), game.transcript())
}

impl Hall {
    pub(super) async fn review_of(&self, subject: &Subject) -> Result<Option<String>> {
        Ok(self.get::<KeptReview>(&id_of(&subject.game, subject.about)).await?.map(|kept| kept.review))
    }

    pub(super) async fn keep_review(&self, subject: &Subject, review: String) -> Result<()> {
        if self.review_of(subject).await?.is_some() {
            return Ok(());
        }
        let mut others = self.all::<KeptReview>("").await?;
        others.sort_by_key(|kept| Reverse(kept.at));
        for old in others.iter().skip(REVIEWS_KEPT - 1) {
            self.remove::<KeptReview>(&old.id).await?;
        }
        self.put(KeptReview { id: id_of(&subject.game, subject.about), at: self.now, review }).await
    }
}
