//! What the coach remembers: finished reviews, how each person has been doing, and their moments for Learn.
//!
//! A review comes and goes as the engine's own JSON, so that the hall needs none of the engine.

mod earlier;
mod moments;
mod reports;
mod reviews;

pub(crate) use earlier::upgraded;
pub use moments::KeptMoment;
pub use reports::KeptReport;
use reversi_facts::{Costs, FollowUp, Report};
use reversi_rules::{ByPlayer, Player, json};
use reversi_table::Subject;
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

calls! {
    recall_review(subject: Subject) -> Recalled;
    remember_review(subject: Subject, review: String) -> ByPlayer<Option<FollowUp>>;
}

/// A habit is judged over this many games before the one in hand.
const RECENT_GAMES: usize = 5;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Recalled {
    /// If it has been worked out before.
    review: Option<String>,
    /// What the engine needs if not.
    earlier: ByPlayer<Vec<Costs>>,
}

/// The parts of a review that outlast it.
#[derive(Deserialize)]
struct Findings {
    moments: Vec<moments::Found>,
    reports: ByPlayer<Report>,
}

impl Hall {
    pub async fn recall_review(&self, subject: Subject) -> Result<Recalled> {
        let (roster, mut earlier) = (self.roster().await?, ByPlayer::<Vec<Costs>>::default());
        for player in Player::BOTH {
            let reports = self.reports_before(&roster, &subject, player).await?;
            earlier[player] = reports.into_iter().take(RECENT_GAMES).map(|report| report.costs).collect();
        }
        Ok(Recalled { review: self.review_of(&subject).await?, earlier })
    }

    /// Gives how each player's last habit has gone. Remembering a review again changes nothing.
    pub async fn remember_review(
        &self,
        subject: Subject,
        review: String,
    ) -> Result<ByPlayer<Option<FollowUp>>> {
        let (roster, mut follow_ups) = (self.roster().await?, ByPlayer::default());
        let Some(Findings { moments, reports }) = json::parse(&review) else { return Ok(follow_ups) };
        self.keep_review(&subject, review).await?;
        for player in Player::BOTH {
            let earlier = self.reports_before(&roster, &subject, player).await?;
            let named_a_habit = earlier.iter().take(RECENT_GAMES).find(|report| report.habit.is_some());
            follow_ups[player] = named_a_habit.and_then(|earlier| reports[player].following(earlier));
            self.keep_report(&roster, &subject, player, &reports[player]).await?;
            self.keep_moments(&roster, &subject, player, &moments).await?;
        }
        Ok(follow_ups)
    }
}
