//! Least-squares fit of the parameters to labelled games, by stochastic gradient descent.
//!
//! The steps run in a fixed order and use only exactly rounded operations, so that the result is
//! the same on every machine and with any number of threads.

use rayon::prelude::*;

use super::games::{LabelledGame, positions};
use super::rounding;
use reversi_engine::eval::DISC;
use reversi_engine::eval::features::{FEATURE_COUNT, for_each_feature, parameter_numbers};
use reversi_engine::eval::stages::{CURVE_UNIT, CURVES, STAGES, curves, stage};
use reversi_engine::random::Random;

/// Positions are shuffled among this many games at a time.
const GAMES_PER_BLOCK: usize = 128;
const COARSE_PRECISION: u8 = 3;
const RATE: f32 = 0.7;
/// Parameters that occur less often than this all learn at about the same rate.
const RARE_COUNT: f32 = 3000.0;
/// How many positions' worth of evidence each parameter starts with for being zero.
const PULL_TO_ZERO: f32 = 10.0;
/// Errors count as at most this many discs, so that one upset cannot throw the fit.
const MAX_ERROR: f32 = 12.0;
/// The margin, in discs, at which a position counts half.
const LOPSIDED: f32 = 22.0;

/// One parameter's coefficients, in discs.
pub type Coefficients = [f32; CURVES];

struct Sample {
    parameters: [u32; FEATURE_COUNT],
    stage: usize,
    label: f32,
}

/// Parameters in training.
pub struct Model {
    numbers: Vec<u32>,
    pub coefficients: Vec<Coefficients>,
    /// How often each parameter occurs in the games.
    pub counts: Vec<u32>,
}

impl Model {
    /// All zeros, with the parameters of `games` counted.
    pub fn new(games: &[LabelledGame]) -> Self {
        let numbers = parameter_numbers();
        let count = numbers.last().map_or(0, |&last| last as usize + 1);
        let mut model = Self { numbers, coefficients: vec![[0.0; CURVES]; count], counts: vec![0; count] };
        for block in games.chunks(GAMES_PER_BLOCK) {
            for sample in model.samples(&block.iter().collect::<Vec<_>>()).iter().flatten() {
                sample.parameters.iter().for_each(|&number| model.counts[number as usize] += 1);
            }
        }
        model
    }

    fn samples(&self, games: &[&LabelledGame]) -> Vec<Vec<Sample>> {
        let of_game = |game: &&LabelledGame| {
            let mut samples = Vec::with_capacity(game.len());
            samples.extend(positions(game).map(|(node, label)| {
                let (mut parameters, mut next) = ([0; FEATURE_COUNT], 0);
                for_each_feature(node.discs, &node.patterns, node.moves(), |place| {
                    parameters[next] = self.numbers[place];
                    next += 1;
                });
                Sample {
                    parameters,
                    stage: stage(node.discs.empty_count()),
                    label: f32::from(label) / DISC as f32,
                }
            }));
            samples
        };
        games.par_iter().map(of_game).collect()
    }

    /// One pass over `games`, in which the pace falls from `pace.0` to `pace.1`. Only parameters
    /// for which `is_free` holds are changed.
    pub fn epoch(
        &mut self,
        games: &[LabelledGame],
        pace: (f32, f32),
        is_free: impl Fn(usize) -> bool,
        random: &mut Random,
    ) {
        let heights: [Coefficients; STAGES] =
            std::array::from_fn(|stage| curves(stage).map(|height| height as f32 / CURVE_UNIT as f32));
        // Common parameters take small steps; rare ones take larger steps and are pulled to zero.
        let steps: Vec<(f32, f32)> = (self.counts.iter().enumerate())
            .map(|(number, &count)| {
                let rate = if is_free(number) { RATE / (count as f32 + RARE_COUNT).sqrt() } else { 0.0 };
                (rate, PULL_TO_ZERO / (count as f32).max(1.0))
            })
            .collect();
        let mut order: Vec<_> = games.iter().collect();
        shuffle(&mut order, random);
        let blocks = order.len().div_ceil(GAMES_PER_BLOCK) as f32;
        for (index, block) in order.chunks(GAMES_PER_BLOCK).enumerate() {
            let pace = pace.0 + (pace.1 - pace.0) * index as f32 / blocks;
            let samples = self.samples(block);
            let mut samples: Vec<_> = samples.iter().flatten().collect();
            shuffle(&mut samples, random);
            for sample in samples {
                self.step(sample, &heights[sample.stage], pace, &steps);
            }
        }
    }

    fn step(&mut self, sample: &Sample, heights: &Coefficients, pace: f32, steps: &[(f32, f32)]) {
        let mut sums = [0.0; CURVES];
        for &number in &sample.parameters {
            let coefficients = self.coefficients[number as usize];
            sums = std::array::from_fn(|curve| sums[curve] + coefficients[curve]);
        }
        let estimate: f32 = sums.iter().zip(heights).map(|(sum, height)| sum * height).sum();
        let error = (sample.label - estimate).clamp(-MAX_ERROR, MAX_ERROR);
        // Close games matter most: in a lopsided one, any sensible move keeps the result.
        let error = error / (1.0 + estimate * estimate / (LOPSIDED * LOPSIDED));
        let push = heights.map(|height| height * error);
        for &number in &sample.parameters {
            let (rate, decay) = steps[number as usize];
            let old = self.coefficients[number as usize];
            self.coefficients[number as usize] =
                std::array::from_fn(|curve| old[curve] + pace * rate * (push[curve] - decay * old[curve]));
        }
    }
}

/// The weights file, of about `bytes`, that fits `games` best after that many passes over them.
pub fn fit(games: &[LabelledGame], epochs: u32, bytes: usize, mut random: Random) -> Vec<u8> {
    let mut model = Model::new(games);
    let pace = |epoch: u32| 1.0 - epoch as f32 / epochs as f32;
    for epoch in 0..epochs {
        model.epoch(games, (pace(epoch), pace(epoch + 1)), |_| true, &mut random);
    }
    // The coarse parameters are rounded first, so that the fine ones can make up for it.
    let precisions = rounding::precisions_for_size(&model, bytes);
    let is_fine = |number: usize| precisions[number] > COARSE_PRECISION;
    for number in (0..precisions.len()).filter(|&number| !is_fine(number)) {
        model.coefficients[number] = rounding::rounded(&model.coefficients[number], precisions[number]);
    }
    model.epoch(games, (0.2, 0.0), is_fine, &mut random);
    rounding::encode(&model, &precisions)
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last as u32 + 1) as usize);
    }
}
