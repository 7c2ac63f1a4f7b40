//! The recipe of the built-in weights. Each generation plays with the weights of the one before.

use std::ops::RangeInclusive;

use super::branches::Harvest;
use super::self_play::Effort;

/// The size that a generation's weights file is rounded to. The last pass adds a few percent.
const WORKING_BYTES: usize = 255_000;
/// The last generation's is smaller, which leaves room in the download for the regions.
const BASIC_BYTES: usize = 225_000;
const SHIPPED_BYTES: usize = 253_000;
const SMALL_BYTES: usize = 13_000;

pub struct Generation {
    pub games: u32,
    pub effort: Effort,
    /// How many generations' games, ending with this one's, the new weights are fitted to.
    pub window: usize,
    pub epochs: u32,
    pub bytes: usize,
}

const fn generation(
    games: u32,
    (depth, exact_empties, look_back_percent): (u8, u32, i32),
    window: usize,
    epochs: u32,
) -> Generation {
    Generation {
        games,
        effort: Effort { depth, exact_empties, look_back_percent },
        window,
        epochs,
        bytes: WORKING_BYTES,
    }
}

/// Early labels lean on how the game ended, because the search knows nothing yet.
pub const GENERATIONS: &[Generation] = &[
    generation(10_000, (1, 6, 100), 1, 2),
    generation(20_000, (1, 8, 95), 1, 2),
    generation(20_000, (2, 8, 90), 1, 2),
    generation(30_000, (2, 10, 90), 1, 2),
    generation(40_000, (2, 10, 85), 1, 2),
    generation(60_000, (2, 10, 80), 1, 2),
    generation(100_000, (2, 12, 80), 1, 2),
    generation(150_000, (2, 12, 75), 2, 2),
    generation(150_000, (3, 12, 70), 2, 2),
    generation(100_000, (4, 13, 70), 3, 2),
    generation(200_000, (3, 13, 65), 3, 2),
    Generation { bytes: BASIC_BYTES, ..generation(60_000, (4, 13, 65), 4, 6) },
];

/// A fit that builds on the last generation, from the positions of this and every earlier refinement.
pub struct Refinement {
    pub harvests: &'static [Harvest],
    pub epochs: u32,
    pub bytes: usize,
}

const fn harvest(games: u32, empties: RangeInclusive<u32>, each: u32, depth: Option<u8>) -> Harvest {
    Harvest { games, empties, each, depth, is_tame: false }
}

pub const REFINEMENTS: &[Refinement] = &[
    Refinement {
        harvests: &[
            harvest(12_000, 5..=12, 3, None),
            harvest(6_000, 8..=12, 6, None),
            harvest(10_000, 41..=55, 2, Some(3)),
            harvest(20_000, 7..=40, 6, Some(3)),
        ],
        epochs: 1,
        bytes: 258_000,
    },
    Refinement {
        harvests: &[Harvest { is_tame: true, ..harvest(20_000, 10..=34, 6, Some(3)) }],
        epochs: 2,
        bytes: 258_000,
    },
    Refinement {
        harvests: &[harvest(24_000, 9..=14, 4, None), harvest(40_000, 14..=28, 8, Some(4))],
        epochs: 2,
        bytes: 270_000,
    },
    Refinement {
        harvests: &[
            harvest(40_000, 19..=48, 4, Some(4)),
            Harvest { is_tame: true, ..harvest(16_000, 15..=28, 3, Some(6)) },
        ],
        epochs: 3,
        bytes: SHIPPED_BYTES,
    },
];

pub const SMALL_GENERATIONS: &[Generation] = &[
    generation(4_000, (1, 6, 100), 1, 2),
    generation(8_000, (1, 6, 90), 1, 2),
    generation(12_000, (2, 8, 85), 1, 2),
    generation(20_000, (2, 8, 80), 1, 2),
    Generation { bytes: SMALL_BYTES, ..generation(40_000, (3, 9, 70), 2, 3) },
];
