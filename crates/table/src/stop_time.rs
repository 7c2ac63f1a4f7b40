//! The agreed time to stop. It belongs to a sitting, which may hold several games.

use super::Table;
use reversi_rules::Outcome;
use reversi_saved::Time;

const HOUR: Time = 60 * 60 * 1000;
const DAY: Time = 24 * HOUR;

impl Table {
    /// The stop time, unless it has lapsed or the players have answered it by stopping.
    pub(super) fn present_stop(&self) -> Option<Time> {
        let kept = &self.live.kept;
        let is_stopped = kept.game.outcome() == Some(Outcome::Unfinished);
        // It stands for the rest of its day, and a sitting may run past midnight.
        let grace = |time: Time| (DAY - self.clock.local(time) % DAY).max(HOUR);
        kept.terms
            .stop_at
            .filter(|&time| self.clock.now() < time.saturating_add(if is_stopped { 0 } else { grace(time) }))
    }

    pub(super) fn time_is_up(&self) -> bool {
        self.present_stop().is_some_and(|time| time <= self.clock.now())
    }
}
