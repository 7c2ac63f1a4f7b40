//! Groups of up to eight squares, read together with one player's legal moves there.
//!
//! A pattern of discs cannot tell whether an empty square can be played, which depends on lines
//! that leave it. Here a square is empty, the mover's, the opponent's or playable: two bits.

use crate::discs::{Discs, column};

/// For each square of a region, where it goes in the region's mirror image.
pub type Mirror = &'static [u8];
pub const LINE_OF_EIGHT: Mirror = &[7, 6, 5, 4, 3, 2, 1, 0];
pub const LINE_OF_SIX: Mirror = &[5, 4, 3, 2, 1, 0];
pub const TRIANGLE: Mirror = &[0, 3, 5, 1, 4, 2];

/// The index of a region of `length` squares, which `gather` takes out of a bitboard.
#[inline(always)]
pub fn index(discs: Discs, moves: u64, length: u32, gather: impl Fn(u64) -> u8) -> usize {
    let of_discs = usize::from(gather(discs.mover)) | (usize::from(gather(discs.opponent)) << length);
    of_discs | (usize::from(gather(moves)) * (1 + (1 << length)))
}

/// One of the four lines that lie `ring` squares in from the rim of the full board.
#[inline(always)]
pub fn line(set: u64, ring: usize, side: usize) -> u8 {
    match side {
        0 => (set >> (8 * ring)) as u8,
        1 => (set >> (8 * (7 - ring))) as u8,
        2 => column(set, ring),
        _ => column(set, 7 - ring),
    }
}

/// The six squares at one corner of the full board, in the order of a1, b1, c1, a2, b2, a3.
#[inline(always)]
pub fn triangle(set: u64, corner: usize) -> u8 {
    /// On the right, each row comes out the other way round.
    static FROM_THE_RIGHT: [u8; 64] = {
        let mut orders = [0; 64];
        let mut bits = 0;
        while bits < 64 {
            orders[bits] = rearranged(bits, &[2, 1, 0, 4, 3, 5]) as u8;
            bits += 1;
        }
        orders
    };
    // One multiplication shifts the three rows side by side, into the top six bits.
    let gather =
        |rows: u64, [a, b, c]: [u32; 3]| (rows.wrapping_mul((1 << a) | (1 << b) | (1 << c)) >> 58) as u8;
    match corner {
        0 => gather(set & 0x01_0307, [58, 53, 47]),
        1 => FROM_THE_RIGHT[usize::from(gather(set & 0x80_c0e0, [53, 47, 40]))],
        2 => gather(set & 0x0703_0100_0000_0000, [2, 13, 23]),
        _ => FROM_THE_RIGHT[usize::from(gather((set & 0xe0c0_8000_0000_0000) >> 3, [0, 10, 19]))],
    }
}

/// For each index of a region, the index of its mirror image.
pub fn mirror_indices(mirror: Mirror) -> Vec<u32> {
    let halves: Vec<_> = (0..1 << mirror.len()).map(|bits| rearranged(bits, mirror) as u32).collect();
    let mut indices = Vec::with_capacity(halves.len().pow(2));
    for high in &halves {
        indices.extend(halves.iter().map(|low| low | (high << mirror.len())));
    }
    indices
}

const fn rearranged(bits: usize, places: &[u8]) -> usize {
    match places {
        [] => 0,
        [first, rest @ ..] => ((bits & 1) << *first) | rearranged(bits >> 1, rest),
    }
}
