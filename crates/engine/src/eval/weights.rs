//! The learned parameters and their file.
//!
//! The file is a zlib stream. It holds one precision byte for each parameter, then the
//! coefficients as signed bytes, grouped by precision and by curve so that they compress well.
//! Precision 0 is a parameter too rare to keep; each further step halves the rounding.

use super::stages::CURVES;

/// Coefficients are held in this fraction of a disc.
pub const COEFFICIENT_UNIT: i32 = 256;
/// The finest precision.
pub const MAX_PRECISION: u8 = 7;

/// The coefficients of one parameter.
pub type Parameter = [i16; CURVES];

/// What one unit of a stored byte is worth at `precision`, in coefficient units.
pub fn step(precision: u8) -> i16 {
    (8 * COEFFICIENT_UNIT as i16) >> precision
}

/// Each stored coefficient's parameter and curve, in the order of the file.
pub fn file_order(precisions: &[u8], mut visit: impl FnMut(usize, usize)) {
    for precision in 1..=MAX_PRECISION {
        let group: Vec<usize> = (0..precisions.len()).filter(|&n| precisions[n] == precision).collect();
        for curve in 0..CURVES {
            group.iter().for_each(|&number| visit(number, curve));
        }
    }
}

/// Reads a file of `count` parameters, or gives `None` if it is something else.
pub fn decode(file: &[u8], count: usize) -> Option<Vec<Parameter>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?;
    let (precisions, coefficients) = bytes.split_at_checked(count)?;
    let kept = precisions.iter().filter(|precision| (1..=MAX_PRECISION).contains(precision)).count();
    if coefficients.len() != kept * CURVES {
        return None;
    }
    let mut parameters = vec![[0; CURVES]; count];
    let mut next = 0;
    file_order(precisions, |number, curve| {
        parameters[number][curve] =
            i16::from(coefficients[next] as i8).saturating_mul(step(precisions[number]));
        next += 1;
    });
    Some(parameters)
}
