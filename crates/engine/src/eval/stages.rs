//! How a weight changes as the board fills.
//!
//! A parameter is not one number for each stage of the game but a few coefficients of fixed
//! curves. Rare patterns then learn from every stage at once, and the download stays small.

/// The number of curves, and so of coefficients in a parameter.
pub const CURVES: usize = 8;
/// The height of a curve that passes its coefficient on unchanged.
pub const CURVE_UNIT: i32 = 256;
/// Stages span four empty squares, with odd and even apart: who moves last matters.
pub const STAGES: usize = 28;

#[inline(always)]
pub fn stage(empties: u32) -> usize {
    ((empties / 4 * 2).min(STAGES as u32 - 2) + empties % 2) as usize
}

/// The height of each curve at `stage`.
pub fn curves(stage: usize) -> [i32; CURVES] {
    let empties = (stage / 2 * 4 + stage % 2 + 1) as i32;
    let hill = |peak: i32, width: i32, height: i32| (width - (empties - peak).abs()).max(0) * height / width;
    let parity = if stage % 2 == 1 { 1 } else { -1 };
    [
        CURVE_UNIT,
        (26 - empties) * 8,
        hill(0, 12, 160),
        hill(12, 12, 128),
        hill(24, 14, 128),
        hill(38, 16, 128),
        parity * 48,
        parity * hill(0, 28, 96),
    ]
}
