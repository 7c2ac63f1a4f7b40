//! How each person did in their reviewed games. Each game has a row, so two devices' games add up.

use std::cmp::Reverse;

use reversi_facts::Report;
use reversi_rules::Player;
use reversi_saved::{GameId, Roster, Stored, Time};
use reversi_table::Subject;
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

const REPORTS_KEPT: usize = 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptReport {
    /// `<person>/<game>`.
    pub id: String,
    /// Release 0.1.0 knew a game only by its moves.
    pub game: Option<GameId>,
    pub moves: String,
    /// When the game began.
    pub at: Time,
    pub report: Report,
}

impl Stored for KeptReport {
    const COLLECTION: &str = "reports";

    fn id(&self) -> String {
        self.id.clone()
    }
}

impl KeptReport {
    /// It may be of an earlier stage of the game.
    fn is_of(&self, subject: &Subject) -> bool {
        self.game
            .map_or_else(|| subject.game.transcript().starts_with(&self.moves), |id| Some(id) == subject.id)
    }
}

/// Two guests at one table cannot be told apart, so neither has a past.
fn with_a_past(subject: &Subject, player: Player) -> Option<&str> {
    subject.learners[player].as_deref().filter(|_| subject.learners.dark != subject.learners.light)
}

impl Hall {
    /// The latest first. `person` may also be "guest".
    pub async fn reports_of(&self, roster: &Roster, person: &str) -> Result<Vec<KeptReport>> {
        let mut reports = self.all_of::<KeptReport>(roster, person).await?;
        reports.sort_by_key(|kept| Reverse(kept.at));
        Ok(reports)
    }

    pub(super) async fn reports_before(
        &self,
        roster: &Roster,
        subject: &Subject,
        player: Player,
    ) -> Result<Vec<Report>> {
        let Some(person) = with_a_past(subject, player) else { return Ok(Vec::new()) };
        let all = self.reports_of(roster, person).await?.into_iter();
        Ok(all
            .filter(|kept| kept.at <= subject.started && !kept.is_of(subject))
            .map(|kept| kept.report)
            .collect())
    }

    pub(super) async fn keep_report(
        &self,
        roster: &Roster,
        subject: &Subject,
        player: Player,
        report: &Report,
    ) -> Result<()> {
        let Some((person, game)) = with_a_past(subject, player).zip(subject.id) else { return Ok(()) };
        let id = format!("{person}/{game}");
        let (same, others): (Vec<_>, Vec<_>) =
            self.reports_of(roster, person).await?.into_iter().partition(|kept| kept.is_of(subject));
        for old in same.iter().filter(|kept| kept.id != id).chain(others.iter().skip(REPORTS_KEPT - 1)) {
            self.remove::<KeptReport>(&old.id).await?;
        }
        let (moves, at) = (subject.game.transcript(), subject.started);
        self.put(KeptReport { id, game: Some(game), moves, at, report: report.clone() }).await
    }
}
