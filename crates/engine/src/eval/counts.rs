//! Numbers of moves and of empty squares, each a byte that indexes a table of its own.

use crate::discs::QUADRANT;

pub const TABLES: usize = 3;

/// Calls `visit` with places counted from the first of these tables.
#[inline(always)]
pub fn for_each(empties: u64, moves: u64, replies: u64, mut visit: impl FnMut(usize)) {
    let mut read = |table: usize, byte: u8| visit(256 * table + usize::from(byte));
    let count = |set: u64, most: u32| set.count_ones().min(most) as u8;
    // A quadrant's empty squares with both players' moves there: who will get its last move.
    for quadrant in [QUADRANT, QUADRANT << 4, QUADRANT << 32, QUADRANT << 36] {
        let access = 4 * count(moves & quadrant, 3) + count(replies & quadrant, 3);
        read(0, 16 * count(empties & quadrant, 15) + access);
    }
    read(1, 16 * count(moves, 15) + count(replies, 15));
    read(2, empties.count_ones() as u8);
}

/// A count is its own mirror image.
pub fn mirror_indices() -> Vec<u32> {
    (0..256 * TABLES as u32).collect()
}
