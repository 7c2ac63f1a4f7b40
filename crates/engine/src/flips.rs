//! Which discs a move turns over. Each line through the move is read as a byte and looked up.

use super::discs::{Discs, column};

const A_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A table by the place of the move on its line, and a set of squares on that line.
macro_rules! by_place_and_line {
    (|$place:ident, $line:ident| $value:expr) => {{
        let mut table = [[0; 256]; 8];
        let mut index = 0;
        while index < 8 * 256 {
            let ($place, $line) = (index as u32 / 256, index as u8);
            table[index / 256][index % 256] = $value;
            index += 1;
        }
        table
    }};
}

/// How many squares in a row belong to `set`, on each side of `place`: above, then below.
const fn runs(place: u32, set: u8) -> (u32, u32) {
    (set.unbounded_shr(place + 1).trailing_ones(), set.unbounded_shl(8 - place).leading_ones())
}

/// The squares just past the opponent's runs, where the mover needs a disc.
static ENDS: [[u8; 256]; 8] = by_place_and_line!(|place, opponent| {
    let (above, below) = runs(place, opponent);
    (1u8 << place).unbounded_shl(above + 1) | (1u8 << place).unbounded_shr(below + 1)
});

/// The squares between the move and the nearest of the mover's discs on each side.
static BETWEEN: [[u8; 256]; 8] = by_place_and_line!(|place, mover| {
    let (above, below) = runs(place, !mover);
    let up = if place + above < 7 { ((1 << above) - 1) << (place + 1) } else { 0 };
    let down = if below < place { ((1 << below) - 1) << (place - below) } else { 0 };
    up | down
});

static BETWEEN_COUNT: [[u8; 256]; 8] =
    by_place_and_line!(|place, mover| BETWEEN[place as usize][mover as usize].count_ones() as u8);

/// A byte as the A column.
static UPRIGHT: [u64; 256] = {
    let mut columns = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, row) = (index / 8, index % 8);
        columns[byte] |= ((byte as u64 >> row) & 1) << (8 * row);
        index += 1;
    }
    columns
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (square, other) = (index / 64, index % 64);
        diagonals[square][0] |= ((square / 8 + other % 8 == other / 8 + square % 8) as u64) << other;
        diagonals[square][1] |= ((square / 8 + square % 8 == other / 8 + other % 8) as u64) << other;
        index += 1;
    }
    diagonals
};

/// The row, the column and the diagonals of `set` through `square`, each with the square's place on it.
#[inline(always)]
fn lines(set: u64, square: u8) -> [(usize, u8); 4] {
    let (x, y) = (usize::from(square & 7), usize::from((square >> 3) & 7));
    let [falling, rising] = DIAGONALS[usize::from(square & 63)];
    let gather = |diagonal: u64| ((set & diagonal).wrapping_mul(A_COLUMN) >> 56) as u8;
    [(x, (set >> (8 * y)) as u8), (y, column(set, x)), (x, gather(falling)), (x, gather(rising))]
}

impl Discs {
    /// The discs that the mover turns over by playing the empty `square`.
    #[inline(always)]
    pub fn flips(self, square: u8) -> u64 {
        let (mover, opponent) = (lines(self.mover, square), lines(self.opponent, square));
        let along = |line: usize| {
            let (place, own) = mover[line];
            BETWEEN[place][usize::from(ENDS[place][usize::from(opponent[line].1)] & own)]
        };
        let [falling, rising] = DIAGONALS[usize::from(square & 63)];
        (u64::from(along(0)) << (square & 56))
            | (UPRIGHT[usize::from(along(1))] << (square & 7))
            | (u64::from(along(2)).wrapping_mul(A_COLUMN) & falling)
            | (u64::from(along(3)).wrapping_mul(A_COLUMN) & rising)
    }
}

/// How many discs the owner of `own` flips by playing the only empty square.
#[inline(always)]
pub fn last_flip_count(own: u64, square: u8) -> i32 {
    let count = |(place, line): (usize, u8)| i32::from(BETWEEN_COUNT[place][usize::from(line)]);
    let [row, column, falling, rising] = lines(own, square);
    count(row) + count(column) + count(falling) + count(rising)
}
