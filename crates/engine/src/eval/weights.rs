//! The learned parameters and their file.
//!
//! The file is a zlib stream. It holds one precision byte for each parameter, then the
//! coefficients as signed bytes, grouped by precision and by curve so that they compress well.
//! Precision 0 is a parameter too rare to keep; each further step halves the rounding.

use super::features::Features;
use super::stages::CURVES;

/// Coefficients are held in this fraction of a disc.
pub const COEFFICIENT_UNIT: i32 = 256;
/// The finest precision.
pub const MAX_PRECISION: u8 = 7;

/// One learned weight, over the whole game.
pub struct Parameter {
    /// Its place in a table of weights, and its mirror image's.
    pub places: [u32; 2],
    pub precision: u8,
    pub coefficients: [i16; CURVES],
}

/// What one unit of a stored byte is worth at `precision`, in coefficient units.
pub fn step(precision: u8) -> i16 {
    (8 * COEFFICIENT_UNIT as i16) >> precision
}

/// Each stored coefficient, as an index into `precisions` and a curve, in the order of the file.
pub fn file_order(precisions: &[u8], mut visit: impl FnMut(usize, usize)) {
    let mut groups: [Vec<usize>; MAX_PRECISION as usize + 1] = Default::default();
    for (number, &precision) in precisions.iter().enumerate() {
        groups[usize::from(precision)].push(number);
    }
    for group in &groups[1..] {
        for curve in 0..CURVES {
            group.iter().for_each(|&number| visit(number, curve));
        }
    }
}

/// The parameters that a file keeps, or `None` if it is not one for these features.
pub fn decode(file: &[u8], features: Features) -> Option<Vec<Parameter>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?;
    let (mut parameters, mut count) = (Vec::with_capacity(bytes.len() / CURVES), 0);
    features.for_each_parameter(|places| {
        if let Some(&precision @ 1..=MAX_PRECISION) = bytes.get(count) {
            parameters.push(Parameter { places, precision, coefficients: [0; CURVES] });
        }
        count += 1;
    });
    if bytes.len() != count + parameters.len() * CURVES {
        return None;
    }
    parameters.shrink_to_fit();
    let precisions: Vec<_> = parameters.iter().map(|parameter| parameter.precision).collect();
    file_order(&precisions, |number, curve| {
        let coefficient = i16::from(bytes[count] as i8).saturating_mul(step(precisions[number]));
        parameters[number].coefficients[curve] = coefficient;
        count += 1;
    });
    Some(parameters)
}
