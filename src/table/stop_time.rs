//! The agreed time to stop. It belongs to a sitting, which may hold several games.

use super::Table;
use crate::{
    rules::Outcome,
    store::{Agreement, Time},
};

/// By then the sitting is over: a night has passed, or the best part of a day.
const LAPSES_AFTER: Time = 6 * 60 * 60 * 1000;

impl Table {
    /// The stop time, unless it has lapsed or the players have answered it by stopping.
    pub(super) fn present_stop(&self) -> Option<Time> {
        let kept = &self.live.kept;
        let is_stopped = kept.game.outcome() == Some(Outcome::Unfinished);
        let grace = if is_stopped { 0 } else { LAPSES_AFTER };
        kept.terms.stop_at.filter(|time| self.clock.now() < time.saturating_add(grace))
    }

    pub(super) fn time_is_up(&self) -> bool {
        self.present_stop().is_some_and(|time| time <= self.clock.now())
    }

    /// The live game's agreement, as the starting point for a new one.
    pub(super) fn next_agreement(&self) -> Agreement {
        let mut agreement = self.live.kept.agreement();
        agreement.terms.forget_past_stop(self.clock.now());
        agreement
    }
}
