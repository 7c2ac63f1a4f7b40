//! Thinking against the clock.

use std::cell::Cell;

use super::Observer;
use super::eval::DISC;
use super::search::probcut::Caution;
use super::search::root::Pass;

/// Clearing the whole hash table for the first time takes a tenth of this, and longer on a tablet.
const HURRIED_MS: f64 = 300.0;
/// A pass is cut off once the search has taken this many times what its position is worth.
pub(super) const OVERRUN: f64 = 3.0;

/// The time for one search. It is an [`Observer`] itself, or another one's [`Observer::clock`].
#[derive(Debug)]
pub struct Clock {
    now: fn() -> f64,
    start: f64,
    most_ms: f64,
    average_ms: Option<f64>,
    allowed_ms: Cell<f64>,
}

impl Clock {
    /// Starts the time, which `now` tells in milliseconds. The search takes at most `most_ms`. With
    /// `average_ms` it takes longer over hard choices and less over easy ones, to average about
    /// that over a game.
    pub fn start(now: fn() -> f64, most_ms: Option<f64>, average_ms: Option<f64>) -> Self {
        let most_ms = most_ms.unwrap_or(f64::INFINITY);
        Self { now, start: now(), most_ms, average_ms, allowed_ms: Cell::new(most_ms) }
    }

    fn spent_ms(&self) -> f64 {
        (self.now)() - self.start
    }

    pub(super) fn is_up(&self) -> bool {
        self.spent_ms() >= self.allowed_ms.get()
    }

    pub(super) fn is_short(&self) -> bool {
        self.most_ms.min(self.average_ms.unwrap_or(f64::INFINITY)) < HURRIED_MS
    }

    /// Whether another pass should start. If so, it is given the time that `choice` deserves.
    pub(super) fn grants_pass(&self, choice: &Choice) -> bool {
        let Some(average_ms) = self.average_ms else { return true };
        let worth_ms = average_ms * choice.worth();
        self.allowed_ms.set(self.most_ms.min(OVERRUN * worth_ms));
        self.spent_ms() < worth_ms
    }
}

impl Observer for Clock {
    fn clock(&self) -> Option<&Clock> {
        (self.most_ms.is_finite() || self.average_ms.is_some()).then_some(self)
    }
}

/// What the passes so far show about how hard a choice is.
pub(super) struct Choice {
    pub empties: u8,
    pub moves: usize,
    pub pass: Pass,
    pub score: i32,
    /// The part of the last pass that went on showing that the other moves are no better.
    pub rivals_share: f64,
    /// How often the best move has changed, with each earlier pass counting half.
    pub changes: f64,
}

impl Choice {
    /// The time that it deserves, in average moves.
    pub fn worth(&self) -> f64 {
        if self.moves == 1 {
            return 0.0;
        }
        let empties = f64::from(self.empties);
        // Games are won and lost just before they can be solved.
        let stage = 1.0 + 3.0 * (1.0 - (empties - 27.0).abs() / 14.0).max(0.0);
        let likely_swing = match self.pass {
            Pass::Depth(_) => (empties / 4.0).max(7.0),
            Pass::Solve(caution) if caution == Caution::ENDGAME[0] => 4.0,
            Pass::Solve(_) => 2.5,
        };
        let lead = f64::from(self.score) / f64::from(DISC) / likely_swing;
        let openness = 0.1 + 0.9 / (1.0 + lead.powi(4) / 2.0);
        let doubt = (0.3 + 1.6 * self.rivals_share) * (1.0 + self.changes / 2.0);
        0.5 * stage * openness * doubt
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLOSE: Choice =
        Choice { empties: 27, moves: 8, pass: Pass::Depth(9), score: 0, rivals_share: 0.5, changes: 0.0 };

    #[test]
    fn easy_choices_deserve_less_time_than_a_close_one_before_the_endgame() {
        for easier in [
            Choice { moves: 1, ..CLOSE },
            Choice { empties: 50, ..CLOSE },
            Choice { score: 20 * DISC, ..CLOSE },
            Choice { score: -20 * DISC, ..CLOSE },
            Choice { rivals_share: 0.02, ..CLOSE },
        ] {
            assert!(easier.worth() < CLOSE.worth() / 2.0);
        }
        assert!(Choice { changes: 1.0, ..CLOSE }.worth() > CLOSE.worth());
    }

    #[test]
    fn no_choice_is_allowed_more_than_the_most() {
        let clock = Clock::start(|| 0.0, Some(50.0), Some(40.0));
        assert!(clock.grants_pass(&CLOSE) && !clock.is_up());
        assert_eq!(clock.allowed_ms.get(), 50.0);
        assert!(!clock.grants_pass(&Choice { moves: 1, ..CLOSE }));
    }
}
