//! What the evaluation reads on the full board: patterns of discs, lines of moves, the counts,
//! and last the regions.

use super::counts;
use super::patterns::{self, PATTERN_WEIGHTS, Patterns, SHAPES};
use super::regions::{self, LINE_OF_EIGHT, Mirror, TRIANGLE, line, triangle};
use crate::discs::Discs;

/// For each player, the moves on an edge and on the row next to it.
const LINE_TABLES: usize = 4;
/// The edge with the mover's moves, and the corner with each player's.
pub const REGIONS: [Mirror; 3] = [LINE_OF_EIGHT, TRIANGLE, TRIANGLE];

// Where each kind of table starts.
const LINES: usize = PATTERN_WEIGHTS;
const COUNTS: usize = LINES + 256 * LINE_TABLES;
pub const EDGES: usize = COUNTS + 256 * counts::TABLES;
const CORNERS: usize = EDGES + (1 << 16);
/// There is room for any 16-bit index after any pattern's offset, so the compiler drops its bounds checks.
pub const WEIGHT_COUNT: usize = CORNERS + (2 << 12);

/// Calls `visit` with the place of each weight that applies. `moves` are the mover's.
#[inline(always)]
pub fn for_each_feature(discs: Discs, patterns: &Patterns, moves: u64, mut visit: impl FnMut(usize)) {
    patterns.for_each(&mut visit);
    let replies = discs.swapped().moves();
    // Written out side by side, so that every mask and shift becomes a constant in wasm too.
    macro_rules! each_side {
        (|$side:ident| $place:expr) => {
            each_side!($side, $place, 0 1 2 3)
        };
        ($side:ident, $place:expr, $($number:literal)*) => {{$(
            let $side = $number;
            visit($place);
        )*}};
    }
    for (table, set, ring) in [(0, moves, 0), (1, moves, 1), (2, replies, 0), (3, replies, 1)] {
        each_side!(|side| LINES + 256 * table + usize::from(line(set, ring, side)));
    }
    counts::for_each(discs.empties(), moves, replies, |place| visit(COUNTS + place));
    each_side!(|side| EDGES + regions::index(discs, moves, 8, |set| line(set, 0, side)));
    each_side!(|side| CORNERS + regions::index(discs, moves, 6, |set| triangle(set, side)));
    each_side!(|side| CORNERS + (1 << 12) + regions::index(discs, replies, 6, |set| triangle(set, side)));
}

/// For each table before the regions, the index of each index's mirror image.
pub fn mirror_indices() -> impl Iterator<Item = Vec<u32>> {
    let lines = (0..LINE_TABLES).map(|_| (0..=255u8).map(|byte| byte.reverse_bits().into()).collect());
    SHAPES.into_iter().map(patterns::mirror_indices).chain(lines).chain([counts::mirror_indices()])
}
