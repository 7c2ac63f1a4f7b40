//! Rounds fitted parameters into a weights file of a given size.
//!
//! A rounding error costs in proportion to how often its parameter occurs, so common parameters
//! get fine steps, rare ones coarse steps, and the rarest are dropped.

use super::model::{Coefficients, Model};
use reversi_engine::eval::stages::CURVES;
use reversi_engine::eval::weights::{COEFFICIENT_UNIT, MAX_PRECISION, file_order, step};

fn step_in_discs(precision: u8) -> f32 {
    f32::from(step(precision)) / COEFFICIENT_UNIT as f32
}

fn stored(coefficients: &Coefficients, precision: u8) -> [i8; CURVES] {
    match precision {
        0 => [0; CURVES],
        // Leaning a little toward zero saves more bytes than it costs in accuracy.
        _ => coefficients.map(|value| (value / step_in_discs(precision) + 0.4f32.copysign(value)) as i8),
    }
}

/// What the engine will read back for `coefficients`.
pub fn rounded(coefficients: &Coefficients, precision: u8) -> Coefficients {
    stored(coefficients, precision).map(|byte| f32::from(byte) * step_in_discs(precision))
}

/// Each parameter's precision, where `tolerance` is the squared error that one may add over all
/// the games.
fn precisions(model: &Model, tolerance: f32) -> Vec<u8> {
    let choose = |(number, &count): (usize, &u32)| {
        let is_fine_enough =
            |&precision: &u8| count as f32 * step_in_discs(precision) * step_in_discs(precision) <= tolerance;
        let precision = (1..MAX_PRECISION).find(is_fine_enough).unwrap_or(MAX_PRECISION);
        // A known parameter was learned from more positions than are counted here.
        let precision = precision.max(model.known_precisions[number]);
        if precision < 4 && stored(&model.coefficients(number), precision) == [0; CURVES] {
            0
        } else {
            precision
        }
    };
    model.counts.iter().enumerate().map(choose).collect()
}

/// The finest precisions with which the file takes at most `bytes`.
pub fn precisions_for_size(model: &Model, bytes: usize) -> Vec<u8> {
    let (mut too_fine, mut fits) = (1.0f32, 1e6f32);
    for _ in 0..10 {
        let middle = (too_fine * fits).sqrt();
        if encode(model, &precisions(model, middle)).len() <= bytes {
            fits = middle
        } else {
            too_fine = middle
        }
    }
    precisions(model, fits)
}

/// The weights file.
pub fn encode(model: &Model, precisions: &[u8]) -> Vec<u8> {
    let rows: Vec<_> = precisions
        .iter()
        .enumerate()
        .map(|(number, &precision)| stored(&model.coefficients(number), precision))
        .collect();
    let mut bytes = precisions.to_vec();
    file_order(precisions, |number, curve| bytes.push(rows[number][curve] as u8));
    miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 7)
}
