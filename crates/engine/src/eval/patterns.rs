//! Groups of squares that the evaluation reads together, and their running indices.
//!
//! A pattern's index is its squares read as a base-3 number: mover 0, empty 1, opponent 2. With
//! those digits, changing the turn is one subtraction from the largest index.

use crate::discs::{Discs, squares};

/// One placement of each shape. The others are its images under the board's symmetries.
#[rustfmt::skip]
pub const SHAPES: [&[u8]; 12] = [
    &[9, 0, 1, 2, 3, 4, 5, 6, 7, 14],    // an edge and the two squares diagonal to its corners
    &[0, 2, 3, 4, 5, 7, 10, 11, 12, 13], // two corners and the block between them
    &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12],  // two by five at a corner
    &[0, 1, 8, 9, 2, 16, 10, 17, 3, 24], // the triangle at a corner
    &[0, 1, 8, 9, 2, 16, 10, 17, 18],    // three by three at a corner
    &[8, 9, 10, 11, 12, 13, 14, 15],     // the inner rows
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63],     // the diagonals
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 12, 21, 30, 39],
];

/// Where `square` goes under one of the board's eight symmetries.
const fn image(square: u8, symmetry: usize) -> u8 {
    let mirrored = square ^ [0, 7, 56, 63][symmetry % 4];
    if symmetry < 4 { mirrored } else { (mirrored >> 3) | ((mirrored & 7) << 3) }
}

/// The squares that `shape` covers under a symmetry.
const fn footprint(shape: &[u8], symmetry: usize) -> u64 {
    match shape {
        [] => 0,
        [first, rest @ ..] => (1 << image(*first, symmetry)) | footprint(rest, symmetry),
    }
}

/// Indices are packed four to a word, so that plain 64-bit additions update four at a time.
const WORDS: usize = PATTERN_COUNT.div_ceil(4);
const MAX_PATTERNS: usize = 8 * SHAPES.len();

/// Every distinct placement of every shape.
struct Layout {
    count: usize,
    /// The weights that all shapes need together.
    weights: usize,
    /// Where each pattern's weights start.
    offsets: [usize; MAX_PATTERNS],
    /// For each square, what one step of its digit adds to each packed index.
    digits: [[u64; MAX_PATTERNS / 4]; 64],
}

const LAYOUT: Layout = {
    let mut layout =
        Layout { count: 0, weights: 0, offsets: [0; MAX_PATTERNS], digits: [[0; MAX_PATTERNS / 4]; 64] };
    let mut placement = 0;
    while placement < MAX_PATTERNS {
        let (shape, symmetry) = (SHAPES[placement / 8], placement % 8);
        let mut first_alike = 0;
        while footprint(shape, first_alike) != footprint(shape, symmetry) {
            first_alike += 1;
        }
        if first_alike == symmetry {
            let mut digit = 0;
            while digit < shape.len() {
                layout.digits[image(shape[digit], symmetry) as usize][layout.count / 4] +=
                    3u64.pow(digit as u32) << (16 * (layout.count % 4));
                digit += 1;
            }
            layout.offsets[layout.count] = layout.weights;
            layout.count += 1;
        }
        if symmetry == 7 {
            layout.weights += 3usize.pow(shape.len() as u32);
        }
        placement += 1;
    }
    layout
};

const PATTERN_COUNT: usize = LAYOUT.count;
pub const PATTERN_WEIGHTS: usize = LAYOUT.weights;
const OFFSETS: [usize; MAX_PATTERNS] = LAYOUT.offsets;

static DIGITS: [[u64; WORDS]; 64] = {
    let mut digits = [[0; WORDS]; 64];
    let mut square = 0;
    while square < 64 {
        digits[square].copy_from_slice(LAYOUT.digits[square].split_at(WORDS).0);
        square += 1;
    }
    digits
};

/// The indices of the empty board: half of the largest ones.
const ALL_EMPTY: [u64; WORDS] = {
    let mut words = [0; WORDS];
    let mut index = 0;
    while index < 64 * WORDS {
        words[index % WORDS] += LAYOUT.digits[index / WORDS][index % WORDS];
        index += 1;
    }
    words
};

/// The index of every pattern in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patterns([u64; WORDS]);

impl Patterns {
    pub fn of(discs: Discs) -> Self {
        let with = |patterns: Self, square| patterns.plus(square);
        let mover_as_opponent = squares(discs.mover).fold(Self(ALL_EMPTY), with);
        squares(discs.opponent).fold(mover_as_opponent.swapped(), with)
    }

    /// The same discs with the other player to move.
    #[inline(always)]
    pub fn swapped(&self) -> Self {
        Self(std::array::from_fn(|word| 2 * ALL_EMPTY[word] - self.0[word]))
    }

    /// The indices after the mover plays `square`, which turns `flips` over.
    #[inline(always)]
    pub fn after(&self, square: u8, flips: u64) -> Self {
        let mut flipped = Self([0; WORDS]);
        for square in squares(flips) {
            flipped = flipped.plus(square);
        }
        let placed = self.swapped().plus(square);
        Self(std::array::from_fn(|word| placed.0[word] + 2 * flipped.0[word]))
    }

    #[inline(always)]
    fn plus(&self, square: u8) -> Self {
        let digits = &DIGITS[usize::from(square & 63)];
        Self(std::array::from_fn(|word| self.0[word] + digits[word]))
    }

    /// Calls `visit` with the place of each pattern's weight.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        // Written out word by word, so that every offset becomes a constant in wasm too.
        macro_rules! words {
            ($($word:literal)*) => {$(
                for lane in 0..4 {
                    if 4 * $word + lane < PATTERN_COUNT {
                        let index = (self.0[$word % WORDS] >> (16 * lane)) as u16;
                        visit(OFFSETS[4 * $word + lane] + usize::from(index));
                    }
                }
            )*};
        }
        const { assert!(WORDS <= 16) };
        words!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    }
}

/// For each index of `shape`, the index of its mirror image; itself if the shape has no symmetry.
pub fn mirror_indices(shape: &[u8]) -> Vec<u32> {
    let moves_a_square = |symmetry| shape.iter().any(|&square| image(square, symmetry) != square);
    let symmetry = (1..8)
        .find(|&symmetry| footprint(shape, symmetry) == footprint(shape, 0) && moves_a_square(symmetry))
        .unwrap_or(0);
    let mut mirrors = Vec::with_capacity(3usize.pow(shape.len() as u32));
    mirrors.push(0);
    for &square in shape {
        let digit = shape.iter().take_while(|&&other| other != image(square, symmetry)).count();
        let (step, known) = (3u32.pow(digit as u32), mirrors.len());
        for times in 1..=2 {
            mirrors.extend_from_within(..known);
            mirrors[times * known..].iter_mut().for_each(|mirror| *mirror += times as u32 * step);
        }
    }
    mirrors
}
