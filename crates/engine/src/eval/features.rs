//! Everything the evaluation reads from a position, as places in one table of weights.

use super::patterns::{PATTERN_WEIGHTS, Patterns, SHAPES, footprint, image};
use crate::discs::{Discs, QUADRANT, column};

// Tables indexed by one byte follow the patterns. They read legal moves, which patterns cannot see.
/// For each player, the moves on an edge and on the row next to it.
const LINE_TABLES: usize = 4;
/// A quadrant's empty squares with both players' moves there: who will get its last move.
const QUADRANT_TABLE: usize = LINE_TABLES;
/// Both players' numbers of moves.
const MOBILITY_TABLE: usize = LINE_TABLES + 1;
/// The number of empty squares.
const EMPTIES_TABLE: usize = LINE_TABLES + 2;
const COUNT_TABLES: usize = 3;

/// The length of the table of weights.
pub const WEIGHT_COUNT: usize = PATTERN_WEIGHTS + 256 * (LINE_TABLES + COUNT_TABLES);
/// How many weights a position adds up.
pub const FEATURE_COUNT: usize = super::patterns::PATTERN_COUNT + 4 * LINE_TABLES + 4 + 2;

/// Calls `visit` with the place of each weight that applies. `moves` are the mover's.
#[inline(always)]
pub fn for_each_feature(discs: Discs, patterns: &Patterns, moves: u64, mut visit: impl FnMut(usize)) {
    patterns.for_each(&mut visit);
    let mut read = |table: usize, byte: u8| visit(PATTERN_WEIGHTS + 256 * table + usize::from(byte));
    let replies = discs.swapped().moves();
    for (table, set, ring) in [(0, moves, 0), (1, moves, 1), (2, replies, 0), (3, replies, 1)] {
        read(table, row(set, ring));
        read(table, row(set, 7 - ring));
        read(table, column(set, ring));
        read(table, column(set, 7 - ring));
    }
    let count = |set: u64, most: u32| set.count_ones().min(most) as u8;
    for quadrant in [QUADRANT, QUADRANT << 4, QUADRANT << 32, QUADRANT << 36] {
        let access = 4 * count(moves & quadrant, 3) + count(replies & quadrant, 3);
        read(QUADRANT_TABLE, 16 * count(discs.empties() & quadrant, 15) + access);
    }
    read(MOBILITY_TABLE, 16 * count(moves, 15) + count(replies, 15));
    read(EMPTIES_TABLE, discs.empty_count() as u8);
}

#[inline(always)]
fn row(set: u64, index: usize) -> u8 {
    (set >> (8 * index)) as u8
}

/// For each place in the table, the number of its parameter. Mirror images share one, which
/// halves the download and makes the evaluation symmetric.
pub fn parameter_numbers() -> Vec<u32> {
    let lines = (0..LINE_TABLES).map(|_| (0..=255u8).map(|byte| byte.reverse_bits().into()).collect());
    let counts = (0..COUNT_TABLES).map(|_| (0..256).collect());
    let mut numbers = Vec::with_capacity(WEIGHT_COUNT);
    let mut next = 0;
    for mirrors in SHAPES.into_iter().map(mirror_indices).chain(lines).chain(counts) {
        let start = numbers.len();
        for (index, mirror) in mirrors.into_iter().enumerate() {
            if mirror < index {
                numbers.push(numbers[start + mirror]);
            } else {
                numbers.push(next);
                next += 1;
            }
        }
    }
    numbers
}

/// For each index of `shape`, the index of its mirror image; itself if the shape has no symmetry.
fn mirror_indices(shape: &[u8]) -> Vec<usize> {
    let moves_a_square = |symmetry| shape.iter().any(|&square| image(square, symmetry) != square);
    let symmetry = (1..8)
        .find(|&symmetry| footprint(shape, symmetry) == footprint(shape, 0) && moves_a_square(symmetry))
        .unwrap_or(0);
    let mut mirrors = vec![0];
    for &square in shape {
        let digit = shape.iter().take_while(|&&other| other != image(square, symmetry)).count();
        let step = 3usize.pow(digit as u32);
        for index in 0..2 * mirrors.len() {
            mirrors.push(mirrors[index] + step);
        }
    }
    mirrors
}
