//! The one thing for a person to work on, from this game and their recent ones.

use std::collections::BTreeMap;

use serde::Serialize;

use super::review::Turn;
use reversi_facts::Idea;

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
const LEAST_CHANCES: u8 = 3;

/// Each idea's share of what a player's mistakes cost in one game.
pub type Costs = BTreeMap<Idea, f32>;

/// How often a player turned as many discs as they could, early in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Grabbing {
    /// The turns on which they did.
    pub times: u8,
    /// The turns on which some move turned fewer than another.
    pub chances: u8,
}

/// What to work on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Habit {
    /// The idea whose neglect has cost most.
    pub idea: Idea,
    /// This game's mistakes that it explains.
    pub mistakes: usize,
    /// In how many of the earlier games it came up.
    pub earlier_games: usize,
    /// Set if the player grabbed discs all through this game.
    pub grabbing: Option<Grabbing>,
    /// This game's costs, to hand to the person's later reviews.
    pub costs: Costs,
}

fn flips(turn: &Turn) -> impl Iterator<Item = u8> {
    turn.ranking.moves.iter().map(|each| each.played.flipped.len())
}

fn took_the_most(turn: &Turn) -> bool {
    flips(turn).max() == Some(turn.played().played.flipped.len())
}

impl Grabbing {
    fn of(turns: &[&Turn]) -> Option<Self> {
        let is_early = |turn: &Turn| reversi_facts::is_early(&turn.played().before);
        let open = || turns.iter().filter(|turn| is_early(turn) && flips(turn).min() != flips(turn).max());
        let (times, chances) =
            (open().filter(|turn| took_the_most(turn)).count() as u8, open().count() as u8);
        (chances >= LEAST_CHANCES && f32::from(times) >= GRABBING_SHARE * f32::from(chances))
            .then_some(Self { times, chances })
    }
}

impl Habit {
    /// From one player's `turns`, and the costs of their `earlier` games, the latest first.
    /// `None` after a game without a mistake to learn from.
    pub(super) fn new(turns: &[&Turn], earlier: &[Costs]) -> Option<Self> {
        let grabbing = Grabbing::of(turns);
        let cause = |turn: &Turn| {
            // Whatever else such a move spoils, the wish for discs is why it was played.
            let grabbed = grabbing.is_some()
                && took_the_most(turn)
                && turn.ranking.best().played.flipped.len() < turn.played().played.flipped.len();
            let idea = if grabbed { Idea::Grabbing } else { turn.moment.case.idea? };
            Some((idea, turn.step.harm() + turn.step.sure_loss() * WEIGHT_OF_A_DISC))
        };
        let mistakes = turns.iter().filter(|turn| turn.step.sure_loss() >= LEAST_LOSS);
        let causes: Vec<_> = mistakes.filter_map(|turn| cause(turn)).collect();
        let total: f32 = causes.iter().map(|(_, cost)| cost).sum();
        let mut costs = Costs::new();
        for &(idea, cost) in &causes {
            *costs.entry(idea).or_default() += cost / total;
        }

        let share = |game: &Costs, idea: Idea| game.get(&idea).copied().unwrap_or(0.0);
        let weight = |idea: Idea| {
            let games = [&costs].into_iter().chain(earlier);
            games.rev().fold(0.0, |later: f32, game| share(game, idea) + FADING * later)
        };
        let idea = costs.keys().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b)))?;
        Some(Self {
            idea,
            mistakes: causes.iter().filter(|cause| cause.0 == idea).count(),
            earlier_games: earlier.iter().filter(|game| share(game, idea) >= CAME_UP).count(),
            grabbing,
            costs,
        })
    }
}
