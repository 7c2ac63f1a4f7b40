//! When to suggest a backup, and then the Home Screen.
//!
//! Safari deletes a site's storage after a week without a visit, unless the site is on the Home
//! Screen. The backup comes first, because an app on the Home Screen may start with empty storage.

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use reversi_saved::{Time, Version, club_table, tags};

pub const KEY: &str = "reversi:backup";

/// Moves that are in no backup before one is suggested: a third of a game at first, then three games.
const MOVES_BEFORE_FIRST_BACKUP: usize = 20;
const MOVES_BETWEEN_BACKUPS: usize = 180;
/// A table of the club is worth a whole game.
const MOVES_AT_A_TABLE: usize = 60;
/// The latest games. Only if they average under five moves could earlier ones matter.
const GAMES_LOOKED_AT: u32 = 40;

/// A little under a week, so that a weekly game hears it each time and only once.
const QUIET_TIME: Time = 6 * 24 * 60 * 60 * 1000;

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
struct Reminders {
    version: Version,
    backed_up: Option<Time>,
    backup_suggested: Option<Time>,
    home_screen_suggested: bool,
    /// A table's row is never removed, so those beyond this many are newer than the backup.
    #[serde(default)]
    tables_backed_up: u32,
}

impl Archive<'_> {
    fn reminders(self) -> Reminders {
        self.0.read(KEY).unwrap_or_default()
    }

    fn remember(self, reminders: &Reminders) {
        self.0.write(KEY, reminders);
    }

    fn count_club_tables(self) -> u32 {
        self.0.count(club_table::PREFIX, "").unwrap_or_default()
    }

    /// Notes that a backup was saved.
    pub fn backed_up(self, now: Time) {
        self.remember(&Reminders {
            backed_up: Some(now),
            tables_backed_up: self.count_club_tables(),
            ..self.reminders()
        });
    }

    /// What is worth doing now. `can_install` says whether the page could go on a Home Screen.
    pub fn suggestion(self, can_install: bool) -> Option<Suggestion> {
        let Reminders { backed_up, tables_backed_up, .. } = self.reminders();
        let (games, tables) = (self.0.games(tags::SHELF, GAMES_LOOKED_AT), self.count_club_tables());
        let at_risk = games.iter().filter(|saved| backed_up.is_none_or(|time| saved.updated > time));
        let on_paper = tables.saturating_sub(tables_backed_up) as usize * MOVES_AT_A_TABLE;
        let moves = on_paper + at_risk.map(|saved| saved.game.moves().len()).sum::<usize>();
        match backed_up {
            None => (moves >= MOVES_BEFORE_FIRST_BACKUP).then_some(Suggestion::Backup),
            Some(_) if moves >= MOVES_BETWEEN_BACKUPS => Some(Suggestion::Backup),
            Some(_) => (can_install && (tables > 0 || !games.is_empty())).then_some(Suggestion::HomeScreen),
        }
    }

    /// The [`suggestion`](Self::suggestion), if it is time to make it unasked: a backup at most
    /// once a week, and the Home Screen once.
    pub fn remind(self, can_install: bool, now: Time) -> Option<Suggestion> {
        let mut reminders = self.reminders();
        let suggestion = self.suggestion(can_install)?;
        match suggestion {
            Suggestion::Backup
                if reminders.backup_suggested.is_none_or(|time| now.abs_diff(time) >= QUIET_TIME) =>
            {
                reminders.backup_suggested = Some(now);
            }
            Suggestion::HomeScreen if !reminders.home_screen_suggested => {
                reminders.home_screen_suggested = true
            }
            _ => return None,
        }
        self.remember(&reminders);
        Some(suggestion)
    }
}
