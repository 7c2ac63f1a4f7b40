//! How one player did in one game, so that a later review can say what has changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Idea;

/// Fewer chances than this say nothing of a habit.
const LEAST_CHANCES: u8 = 3;

/// Each idea's share of what a player's mistakes cost in one game.
pub type Costs = BTreeMap<Idea, f32>;

/// How often a player did something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Count {
    /// The turns on which they did.
    pub times: u8,
    /// The turns on which they had the choice.
    pub chances: u8,
}

impl Count {
    /// `None` if there were too few chances to tell.
    pub fn if_telling(self) -> Option<Self> {
        (self.chances >= LEAST_CHANCES).then_some(self)
    }
}

/// One player's game in figures. It is stored, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct Report {
    /// The habit that the review named.
    pub habit: Option<Idea>,
    /// What each idea cost.
    pub costs: Costs,
    /// How often they turned as many discs as they could, early in the game.
    pub grabs: Count,
    /// The costly moves that each idea explains.
    pub slips: BTreeMap<Idea, u8>,
    /// The turns with more than one move.
    pub choices: u8,
    /// What all their moves gave away, if the game was played to its end.
    pub discs_lost: Option<u16>,
}

/// Which way a habit has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Trend {
    Down,
    Same,
    Up,
}

/// The habit that the last review named, counted again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FollowUp {
    /// The habit.
    pub idea: Idea,
    /// In this game.
    pub now: Count,
    /// In that one.
    pub before: Count,
    /// A shorter game has fewer slips, so the count and its share must both have moved.
    pub trend: Trend,
}

impl Report {
    /// How often the habit of this idea showed, unless the game was too short to tell.
    pub fn count(&self, idea: Idea) -> Option<Count> {
        let slips = Count { times: self.slips.get(&idea).copied().unwrap_or(0), chances: self.choices };
        if idea == Idea::Grabbing { self.grabs } else { slips }.if_telling()
    }

    /// `None` if `earlier` named no habit, or either game was too short to count it.
    pub fn following(&self, earlier: &Self) -> Option<FollowUp> {
        let idea = earlier.habit?;
        let (now, before) = (self.count(idea)?, earlier.count(idea)?);
        let is_below = |one: Count, other: Count| {
            let scaled = |count: Count, by: Count| u16::from(count.times) * u16::from(by.chances);
            one.times < other.times && scaled(one, other) < scaled(other, one)
        };
        let trend = match () {
            () if is_below(now, before) => Trend::Down,
            () if is_below(before, now) => Trend::Up,
            () => Trend::Same,
        };
        Some(FollowUp { idea, now, before, trend })
    }
}
