//! The learned evaluation: a sum of weights for the patterns and moves on the board.

mod counts;
pub mod features;
pub mod full;
pub mod patterns;
mod regions;
pub mod small;
pub mod stages;
pub mod weights;

use std::sync::OnceLock;

use crate::board::{FULL, SMALL};
use crate::discs::Discs;
use features::Features;
use patterns::Patterns;
use stages::{CURVE_UNIT, STAGES, curves, stage};
use weights::{COEFFICIENT_UNIT, Parameter};

/// One disc, in the units of the evaluation and the midgame search.
pub const DISC: i32 = 128;

/// Estimates the final margin of a position on one of the boards.
pub struct Evaluator {
    features: Features,
    parameters: Vec<Parameter>,
    /// Worked out when a search first reaches each stage, so that start-up stays short.
    tables: [OnceLock<Box<[i16]>>; STAGES],
}

impl Evaluator {
    /// The evaluator with the weights that ship with the engine, unpacked on first use.
    pub fn built_in(is_small: bool) -> &'static Self {
        static BUILT_IN: [OnceLock<Evaluator>; 2] = [OnceLock::new(), OnceLock::new()];
        BUILT_IN[usize::from(is_small)].get_or_init(|| {
            let read = match is_small {
                true => Self::from_file(include_bytes!("small-weights.bin"), Features::Small),
                false => Self::from_file(include_bytes!("weights.bin"), Features::Full),
            };
            read.expect("the built-in weights fit the features")
        })
    }

    /// Reads a weights file, or gives `None` if it was not trained for these features.
    pub fn from_file(file: &[u8], features: Features) -> Option<Self> {
        Some(Self { features, parameters: weights::decode(file, features)?, tables: Default::default() })
    }

    /// The parameters that are not zero.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// The mover's expected margin on the full board, in units of [`DISC`]. `moves` are the mover's.
    #[inline(always)]
    pub fn estimate(&self, discs: Discs, patterns: &Patterns, moves: u64) -> i32 {
        let table = &self.table(discs.empty_count())[..full::WEIGHT_COUNT];
        let mut sum = 0;
        full::for_each_feature(discs, patterns, moves, |place| sum += i32::from(table[place]));
        short_of_a_wipe_out(sum, FULL.area)
    }

    /// The same on the small board.
    #[inline(never)]
    pub fn estimate_small(&self, discs: Discs, moves: u64) -> i32 {
        let table = self.table((discs.empties() & SMALL.squares).count_ones());
        let mut sum = 0;
        small::for_each_feature(discs, moves, |place| sum += i32::from(table[place]));
        short_of_a_wipe_out(sum, SMALL.area)
    }

    #[inline(always)]
    fn table(&self, empties: u32) -> &[i16] {
        let stage = stage(empties);
        self.tables[stage].get_or_init(|| self.expand(stage))
    }

    #[cold]
    fn expand(&self, stage: usize) -> Box<[i16]> {
        const DIVISOR: i32 = CURVE_UNIT * COEFFICIENT_UNIT / DISC;
        let heights = curves(stage);
        let mut table = vec![0; self.features.weight_count()];
        for Parameter { places, coefficients, .. } in &self.parameters {
            let sum: i32 = coefficients.iter().zip(heights).map(|(&c, height)| i32::from(c) * height).sum();
            for &place in places {
                table[place as usize] = (sum + DIVISOR / 2).div_euclid(DIVISOR) as i16;
            }
        }
        table.into()
    }
}

/// A real wipe-out is always preferred to an estimate.
#[inline(always)]
fn short_of_a_wipe_out(estimate: i32, area: i32) -> i32 {
    estimate.clamp((1 - area) * DISC, (area - 1) * DISC)
}
