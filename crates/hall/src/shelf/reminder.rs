//! When to suggest a backup, and then the Home Screen.
//!
//! Safari deletes a site's storage after a week without a visit, unless the site is on the Home
//! Screen. The backup comes first, because an app on the Home Screen may start with empty storage.

use reversi_saved::{SavedGame, Time, tags};
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

pub const KEY: &str = "local:reminders";
/// The counter of the club's tables.
pub const CLUB_TABLES: &str = "club-tables";

/// Moves that are in no backup before one is suggested: a third of a game at first, then three games.
const MOVES_BEFORE_FIRST_BACKUP: usize = 20;
const MOVES_BETWEEN_BACKUPS: usize = 180;
/// A table of the club is worth a whole game.
const MOVES_AT_A_TABLE: usize = 60;
/// The latest games. Only if they average under five moves could earlier ones matter.
const GAMES_LOOKED_AT: u32 = 40;

/// What would make the shelf safer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Suggestion {
    /// Save the shelf to a file.
    Backup,
    /// Add the page to the Home Screen.
    HomeScreen,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Reminders {
    backed_up: Option<Time>,
    /// A table's row is never removed, so those beyond this many are newer than the backup.
    tables_backed_up: u32,
}

impl Hall {
    async fn reminders(&self) -> Result<Reminders> {
        Ok(self.read_local(KEY).await?.unwrap_or_default())
    }

    /// Notes that a backup is known to have reached a file.
    pub async fn backed_up(&self) -> Result<()> {
        let (backed_up, tables_backed_up) = (Some(self.now), self.count(CLUB_TABLES).await?);
        self.write_local(KEY, &Reminders { backed_up, tables_backed_up })
    }

    /// What is worth doing now. `can_install` says whether the page could go on a Home Screen.
    pub async fn suggestion(&self, can_install: bool) -> Result<Option<Suggestion>> {
        let Reminders { backed_up, tables_backed_up } = self.reminders().await?;
        let games = self.tagged::<SavedGame>(tags::SHELF, GAMES_LOOKED_AT).await?;
        let tables = self.count(CLUB_TABLES).await?;
        let at_risk = games.iter().filter(|saved| backed_up.is_none_or(|time| saved.updated > time));
        let on_paper = tables.saturating_sub(tables_backed_up) as usize * MOVES_AT_A_TABLE;
        let moves = on_paper + at_risk.map(|saved| saved.game.moves().len()).sum::<usize>();
        Ok(match backed_up {
            None => (moves >= MOVES_BEFORE_FIRST_BACKUP).then_some(Suggestion::Backup),
            Some(_) if moves >= MOVES_BETWEEN_BACKUPS => Some(Suggestion::Backup),
            Some(_) => (can_install && (tables > 0 || !games.is_empty())).then_some(Suggestion::HomeScreen),
        })
    }
}
