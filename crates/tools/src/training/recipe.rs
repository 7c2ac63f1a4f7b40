//! The recipe of the built-in weights. Each generation plays with the weights of the one before.

use super::self_play::Effort;

/// The size that a generation's weights file is rounded to. The last pass adds a few percent.
const WORKING_BYTES: usize = 255_000;
/// The last generation's is smaller, to fit the download.
const SHIPPED_BYTES: usize = 225_000;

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
    Generation { bytes: SHIPPED_BYTES, ..generation(60_000, (4, 13, 65), 4, 6) },
];
