//! Least-squares fit of the parameters to labelled positions, by stochastic gradient descent.
//!
//! The steps run in a fixed order and use only exactly rounded operations, so that the result is
//! the same on every machine and with any number of threads.

use arrayvec::ArrayVec;
use rayon::prelude::*;
use reversi_engine::board::SMALL;
use reversi_engine::eval::features::Features;
use reversi_engine::eval::patterns::Patterns;
use reversi_engine::eval::stages::{CURVE_UNIT, CURVES, STAGES, curves, stage};
use reversi_engine::eval::weights::{COEFFICIENT_UNIT, Parameter};
use reversi_engine::eval::{DISC, full, small};
use reversi_engine::random::Random;

use super::examples::Example;

/// Positions are shuffled among this many groups at a time.
const GROUPS_PER_BLOCK: usize = 128;
/// Parameters that occur less often than this all learn at about the same rate.
const RARE_COUNT: f32 = 3000.0;
/// Errors count as at most this many discs, so that one upset cannot throw the fit.
const MAX_ERROR: f32 = 12.0;
/// The margin, in discs, at which a position counts half.
const LOPSIDED: f32 = 22.0;
const MOST_FEATURES: usize = 84;
const UNUSED: u32 = u32::MAX;

/// One parameter's coefficients, in discs.
pub type Coefficients = [f32; CURVES];

/// How readily a fit changes its mind.
#[derive(Clone, Copy)]
pub struct Temper {
    pub rate: f32,
    /// How many positions' worth of evidence a parameter starts with for being zero.
    pub pull: f32,
    /// The same for staying as it is, if it is known already.
    pub pull_if_known: f32,
}

struct Sample {
    parameters: ArrayVec<u32, MOST_FEATURES>,
    stage: usize,
    label: f32,
    known: f32,
}

/// Parameters in training: those that it starts from, and what it has changed.
pub struct Model {
    features: Features,
    temper: Temper,
    /// For each place in the table of weights, the number of its parameter.
    numbers: Vec<u32>,
    known: Vec<Coefficients>,
    /// The precision that each started with; 0 for one that was not known.
    pub known_precisions: Vec<u8>,
    changes: Vec<Coefficients>,
    /// How often each parameter occurs.
    pub counts: Vec<u32>,
}

impl Model {
    pub fn new(features: Features, parameters: &[Parameter], temper: Temper) -> Self {
        let (mut numbers, mut count) = (vec![UNUSED; features.weight_count()], 0);
        features.for_each_parameter(|places| {
            places.iter().for_each(|&place| numbers[place as usize] = count as u32);
            count += 1;
        });
        let (mut known, mut known_precisions) = (vec![[0.0; CURVES]; count], vec![0; count]);
        for Parameter { places, precision, coefficients } in parameters {
            let number = numbers[places[0] as usize] as usize;
            known[number] = coefficients.map(|each| f32::from(each) / COEFFICIENT_UNIT as f32);
            known_precisions[number] = *precision;
        }
        let (changes, counts) = (vec![[0.0; CURVES]; count], vec![0; count]);
        Self { features, temper, numbers, known, known_precisions, changes, counts }
    }

    pub fn coefficients(&self, number: usize) -> Coefficients {
        std::array::from_fn(|curve| self.known[number][curve] + self.changes[number][curve])
    }

    pub fn set(&mut self, number: usize, coefficients: Coefficients) {
        self.changes[number] = std::array::from_fn(|curve| coefficients[curve] - self.known[number][curve]);
    }

    /// Counts the parameters of the examples that `read` finds in `groups`.
    pub fn count<Group: Sync>(&mut self, groups: &[Group], read: &(impl Fn(&Group) -> Vec<Example> + Sync)) {
        for block in groups.chunks(GROUPS_PER_BLOCK) {
            let samples: Vec<_> = block.par_iter().map(|group| self.samples(read(group))).collect();
            for sample in samples.iter().flatten() {
                sample.parameters.iter().for_each(|&number| self.counts[number as usize] += 1);
            }
        }
    }

    fn samples(&self, examples: Vec<Example>) -> Vec<Sample> {
        let sample = |Example { discs, label, known }| {
            let mut parameters = ArrayVec::new();
            let note = |place: usize| {
                if self.numbers[place] != UNUSED {
                    parameters.push(self.numbers[place]);
                }
            };
            let mut empties = discs.empties();
            if self.features == Features::Small {
                empties &= SMALL.squares;
                small::for_each_feature(discs, discs.moves() & empties, note);
            } else {
                full::for_each_feature(discs, &Patterns::of(discs), discs.moves(), note);
            }
            let [label, known] = [label, known].map(|margin| f32::from(margin) / DISC as f32);
            Sample { parameters, stage: stage(empties.count_ones()), label, known }
        };
        examples.into_iter().map(sample).collect()
    }

    /// One pass over `groups`, in which the pace falls from `pace.0` to `pace.1`. Only parameters
    /// for which `is_free` holds are changed.
    pub fn epoch<Group: Sync>(
        &mut self,
        groups: &[Group],
        read: &(impl Fn(&Group) -> Vec<Example> + Sync),
        pace: (f32, f32),
        is_free: impl Fn(usize) -> bool,
        random: &mut Random,
    ) {
        let heights: [Coefficients; STAGES] =
            std::array::from_fn(|stage| curves(stage).map(|height| height as f32 / CURVE_UNIT as f32));
        // Common parameters take small steps; rare ones take larger steps and are pulled back.
        let Temper { rate, pull, pull_if_known } = self.temper;
        let steps: Vec<(f32, f32)> = (self.counts.iter().enumerate())
            .map(|(number, &count)| {
                let rate = if is_free(number) { rate / (count as f32 + RARE_COUNT).sqrt() } else { 0.0 };
                let pull = if self.known_precisions[number] > 0 { pull_if_known } else { pull };
                (rate, pull / (count as f32).max(1.0))
            })
            .collect();
        let mut order: Vec<_> = groups.iter().collect();
        shuffle(&mut order, random);
        let blocks = order.len().div_ceil(GROUPS_PER_BLOCK) as f32;
        for (index, block) in order.chunks(GROUPS_PER_BLOCK).enumerate() {
            let pace = pace.0 + (pace.1 - pace.0) * index as f32 / blocks;
            let samples: Vec<_> = block.par_iter().map(|group| self.samples(read(group))).collect();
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
            let changes = self.changes[number as usize];
            sums = std::array::from_fn(|curve| sums[curve] + changes[curve]);
        }
        let estimate = sample.known + sums.iter().zip(heights).map(|(sum, height)| sum * height).sum::<f32>();
        let error = (sample.label - estimate).clamp(-MAX_ERROR, MAX_ERROR);
        // Close games matter most: in a lopsided one, any sensible move keeps the result.
        let error = error / (1.0 + estimate * estimate / (LOPSIDED * LOPSIDED));
        let push = heights.map(|height| height * error);
        for &number in &sample.parameters {
            let (rate, decay) = steps[number as usize];
            let old = self.changes[number as usize];
            self.changes[number as usize] =
                std::array::from_fn(|curve| old[curve] + pace * rate * (push[curve] - decay * old[curve]));
        }
    }
}

pub fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last as u32 + 1) as usize);
    }
}
