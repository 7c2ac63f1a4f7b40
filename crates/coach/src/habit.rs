//! The one thing for a person to work on, from this game and their recent ones.

use std::collections::BTreeMap;

use reversi_facts::{Cost, Costs, Count, Idea, Report, is_early};
use serde::Serialize;

use super::{case::reasons, review::Turn};

/// A smaller loss shows no habit.
const LEAST_LOSS: f32 = 4.0;
/// In a rout, a mistake does nothing to the prospects. It still counts this much for each disc.
const WEIGHT_OF_A_DISC: f32 = 1.0 / 64.0;
/// Each game counts this much of the one after it.
const FADING: f32 = 0.6;
/// An idea with this share of a game's cost came up in that game.
const CAME_UP: f32 = 0.2;
/// Taking the most discs is a habit from this share of the chances. Chance alone gives about a third.
const GRABBING_SHARE: f32 = 0.7;

/// What to work on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Habit {
    /// The idea whose neglect has cost most.
    pub idea: Idea,
    /// This game's mistakes that it explains.
    pub mistakes: usize,
    /// The numbers of those that are among the review's moments. There is at least one.
    pub shown: Vec<usize>,
    /// In how many of the earlier games it came up.
    pub earlier_games: usize,
    /// Set if the player grabbed discs all through this game.
    pub grabbing: Option<Count>,
    /// This game's costs, to hand to the person's later reviews.
    pub costs: Costs,
}

/// A costly move, with the idea that it neglected.
pub(super) struct Slip {
    pub at: usize,
    pub idea: Idea,
    cost: f32,
    /// Whether the coach has a reason of that idea to give against it.
    is_plain: bool,
}

/// All that one player's turns say about their habits.
pub(super) struct Diagnosis {
    pub report: Report,
    slips: Vec<Slip>,
}

fn flips(turn: &Turn) -> impl Iterator<Item = u8> {
    turn.ranking.moves.iter().map(|each| each.played.flipped.len())
}

fn took_the_most(turn: &Turn) -> bool {
    flips(turn).max() == Some(turn.played().played.flipped.len())
}

fn is_grab(turn: &Turn) -> bool {
    took_the_most(turn) && turn.ranking.best().played.flipped.len() < turn.played().played.flipped.len()
}

fn shows_grabbing(turn: &Turn) -> bool {
    reasons(turn.ranking.best(), turn.played()).any(|merit| merit.idea() == Idea::Grabbing)
}

fn grabs(turns: &[&Turn]) -> Count {
    let is_chance = |turn: &Turn| is_early(&turn.played().before) && flips(turn).min() != flips(turn).max();
    let chances = || turns.iter().filter(|turn| is_chance(turn));
    Count {
        times: chances().filter(|turn| took_the_most(turn)).count() as u8,
        chances: chances().count() as u8,
    }
}

fn is_habitual(grabs: &Count) -> bool {
    grabs.if_telling().is_some() && f32::from(grabs.times) >= GRABBING_SHARE * f32::from(grabs.chances)
}

fn share(game: &Costs, idea: Idea) -> f32 {
    game.get(&idea).copied().unwrap_or(0.0)
}

impl Diagnosis {
    /// From one player's `turns`, and the costs of their `earlier` games, the latest first.
    pub fn new(turns: &[&Turn], earlier: &[Costs], is_played_out: bool) -> Self {
        let grabs = grabs(turns);
        let costly = || turns.iter().filter(|turn| turn.step.sure_loss() >= LEAST_LOSS);
        // Whatever else such a move spoils, the wish for discs is why it was played.
        let is_grabber = is_habitual(&grabs) && costly().any(|turn| is_grab(turn) && shows_grabbing(turn));
        let slip = |turn: &Turn| {
            let idea = if is_grabber && is_grab(turn) { Idea::Grabbing } else { turn.moment.case.idea? };
            let cost = turn.step.harm() + turn.step.sure_loss() * WEIGHT_OF_A_DISC;
            Some(Slip {
                at: turn.step.at,
                idea,
                cost,
                is_plain: idea != Idea::Grabbing || shows_grabbing(turn),
            })
        };
        let slips: Vec<_> = costly().filter_map(|turn| slip(turn)).collect();

        let total: f32 = slips.iter().map(|slip| slip.cost).sum();
        let (mut costs, mut counts) = (Costs::new(), BTreeMap::new());
        for slip in &slips {
            *costs.entry(slip.idea).or_default() += slip.cost / total;
            *counts.entry(slip.idea).or_default() += 1;
        }
        let weight = |idea: Idea| {
            let games = [&costs].into_iter().chain(earlier);
            games.rev().fold(0.0, |later: f32, game| share(game, idea) + FADING * later)
        };
        let lost = turns.iter().map(|turn| u16::from(Cost::of(turn.moment.loss).discs));
        let report = Report {
            habit: costs.keys().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b))),
            costs,
            grabs,
            slips: counts,
            choices: turns.iter().filter(|turn| turn.ranking.moves.len() > 1).count() as u8,
            discs_lost: is_played_out.then(|| lost.sum()),
        };
        Self { report, slips }
    }

    /// The slips that show the habit.
    pub fn examples(&self) -> impl Iterator<Item = &Slip> {
        self.slips.iter().filter(|slip| slip.is_plain && Some(slip.idea) == self.report.habit)
    }

    /// The place of the costliest of them.
    pub fn best_example(&self) -> Option<usize> {
        self.examples().max_by(|a, b| a.cost.total_cmp(&b.cost)).map(|slip| slip.at)
    }

    /// `None` after a game without a mistake to learn from. `places` are those of the review's moments.
    pub fn habit(&self, places: &[usize], earlier: &[Costs]) -> Option<Habit> {
        let idea = self.report.habit?;
        Some(Habit {
            idea,
            mistakes: self.report.slips[&idea].into(),
            shown: self.examples().filter(|slip| places.contains(&slip.at)).map(|slip| slip.at + 1).collect(),
            earlier_games: earlier.iter().filter(|game| share(game, idea) >= CAME_UP).count(),
            grabbing: Some(self.report.grabs).filter(is_habitual),
            costs: self.report.costs.clone(),
        })
    }
}
