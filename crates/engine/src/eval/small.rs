//! What the evaluation reads on the small board: regions of six squares, and the counts.

use super::counts;
use super::regions::{self, LINE_OF_SIX, Mirror, TRIANGLE, line, triangle};
use crate::board::SMALL;
use crate::discs::Discs;

/// The edge for each player, the two inner lines, the long diagonal, and the corner for each player.
const REGIONS: [Mirror; 7] =
    [LINE_OF_SIX, LINE_OF_SIX, LINE_OF_SIX, LINE_OF_SIX, LINE_OF_SIX, TRIANGLE, TRIANGLE];
const REGION_WEIGHTS: usize = 1 << 12;
const COUNTS: usize = REGIONS.len() * REGION_WEIGHTS;
pub const WEIGHT_COUNT: usize = COUNTS + 256 * counts::TABLES;

/// Calls `visit` with the place of each weight that applies. `moves` are the mover's.
#[inline(always)]
pub fn for_each_feature(discs: Discs, moves: u64, mut visit: impl FnMut(usize)) {
    let replies = discs.swapped().moves() & SMALL.squares;
    for side in 0..4 {
        for (table, ring, moves) in [(0, 1, moves), (1, 1, replies), (2, 2, moves), (3, 3, moves)] {
            visit(table * REGION_WEIGHTS + regions::index(discs, moves, 6, |set| line(set, ring, side) >> 1));
        }
        // Moving the board outward lays this corner on the full board's.
        let corner = |set: u64| triangle(set.rotate_right([9, 7, 64 - 7, 64 - 9][side]), side);
        visit(5 * REGION_WEIGHTS + regions::index(discs, moves, 6, corner));
        visit(6 * REGION_WEIGHTS + regions::index(discs, replies, 6, corner));
    }
    for diagonal in [0x8040_2010_0804_0201u64, 0x0102_0408_1020_4080] {
        let gather = |set: u64| ((set & diagonal).wrapping_mul(0x0101_0101_0101_0101) >> 57) as u8;
        visit(4 * REGION_WEIGHTS + regions::index(discs, moves, 6, gather));
    }
    counts::for_each(discs.empties() & SMALL.squares, moves, replies, |place| visit(COUNTS + place));
}

/// For each table in order, the index of each index's mirror image.
pub fn mirror_indices() -> impl Iterator<Item = Vec<u32>> {
    REGIONS.into_iter().map(regions::mirror_indices).chain([counts::mirror_indices()])
}
