//! The learned evaluation: a sum of weights for the patterns and moves on the board.

pub mod features;
pub mod patterns;
pub mod stages;
pub mod weights;

use std::sync::OnceLock;

use super::discs::Discs;
use features::{WEIGHT_COUNT, for_each_feature, parameter_numbers};
use patterns::Patterns;
use stages::{CURVE_UNIT, STAGES, curves, stage};
use weights::{COEFFICIENT_UNIT, Parameter};

/// One disc, in the units of the evaluation and the midgame search.
pub const DISC: i32 = 128;
/// An estimate stays short of a wipe-out, so that a real one is always preferred.
const MAX_ESTIMATE: i32 = 63 * DISC;

type StageTable = [i16; WEIGHT_COUNT + PADDING];
/// Room for any 16-bit index after any offset, which lets the compiler drop its bounds checks.
const PADDING: usize = 1 << 16;

/// Estimates the final margin of a position.
pub struct Evaluator {
    numbers: Vec<u32>,
    parameters: Vec<Parameter>,
    /// Worked out when a search first reaches each stage, so that start-up stays short.
    tables: [OnceLock<Box<StageTable>>; STAGES],
}

impl Evaluator {
    /// The evaluator with the weights that ship with the engine.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: OnceLock<Evaluator> = OnceLock::new();
        BUILT_IN.get_or_init(|| {
            Self::from_file(include_bytes!("weights.bin")).expect("the built-in weights fit the features")
        })
    }

    /// Reads a weights file, or gives `None` if it was not trained for these features.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        let numbers = parameter_numbers();
        let parameters = weights::decode(file, *numbers.last()? as usize + 1)?;
        Some(Self { numbers, parameters, tables: Default::default() })
    }

    /// The mover's expected margin, in units of [`DISC`]. `moves` are the mover's.
    #[inline(always)]
    pub fn estimate(&self, discs: Discs, patterns: &Patterns, moves: u64) -> i32 {
        let stage = stage(discs.empty_count());
        let table = self.tables[stage].get_or_init(|| self.expand(stage));
        let mut sum = 0;
        for_each_feature(discs, patterns, moves, |place| sum += i32::from(table[place]));
        sum.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[cold]
    fn expand(&self, stage: usize) -> Box<StageTable> {
        const DIVISOR: i32 = CURVE_UNIT * COEFFICIENT_UNIT / DISC;
        let heights = curves(stage);
        let weigh = |parameter: &Parameter| {
            let sum: i32 = parameter.iter().zip(heights).map(|(&c, height)| i32::from(c) * height).sum();
            (sum + DIVISOR / 2).div_euclid(DIVISOR) as i16
        };
        let weights: Vec<i16> = self.parameters.iter().map(weigh).collect();
        let mut table = vec![0; WEIGHT_COUNT + PADDING];
        for (weight, &number) in table.iter_mut().zip(&self.numbers) {
            *weight = weights[number as usize];
        }
        table.try_into().expect("the length is that of a stage table")
    }
}
