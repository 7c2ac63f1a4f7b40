//! The two boards as the search sees them.
//!
//! The small board lies in the middle of the bitboards, from b2 to g7, so that it shares the full
//! board's center, quadrants and symmetries. The ring around it stays empty, and so ends every line.

/// What the search needs to know about a board.
#[derive(Debug)]
pub struct Board {
    pub squares: u64,
    /// The number of squares, which is also the margin of a wipe-out.
    pub area: i32,
    pub corners: u64,
    /// The squares next to a corner, which are rarely good moves.
    pub beside_corners: u64,
    /// How far the rules' squares move up to get here.
    pub shift: u8,
    /// How early to try each square near the end.
    pub worth: [i8; 64],
}

#[rustfmt::skip]
pub const FULL: Board = Board {
    squares: !0,
    area: 64,
    corners: 0x8100_0000_0000_0081,
    beside_corners: 0x42c3_0000_0000_c342,
    shift: 0,
    worth: [
        9, 2, 7, 6, 6, 7, 2, 9,
        2, 0, 3, 4, 4, 3, 0, 2,
        7, 3, 6, 5, 5, 6, 3, 7,
        6, 4, 5, 0, 0, 5, 4, 6,
        6, 4, 5, 0, 0, 5, 4, 6,
        7, 3, 6, 5, 5, 6, 3, 7,
        2, 0, 3, 4, 4, 3, 0, 2,
        9, 2, 7, 6, 6, 7, 2, 9,
    ],
};

#[rustfmt::skip]
pub const SMALL: Board = Board {
    squares: 0x007e_7e7e_7e7e_7e00,
    area: 36,
    corners: 0x0042_0000_0000_4200,
    beside_corners: 0x0024_6600_0066_2400,
    shift: 9,
    worth: [
        0, 0, 0, 0, 0, 0, 0, 0,
        0, 9, 2, 7, 7, 2, 9, 0,
        0, 2, 0, 4, 4, 0, 2, 0,
        0, 7, 4, 0, 0, 4, 7, 0,
        0, 7, 4, 0, 0, 4, 7, 0,
        0, 2, 0, 4, 4, 0, 2, 0,
        0, 9, 2, 7, 7, 2, 9, 0,
        0, 0, 0, 0, 0, 0, 0, 0,
    ],
};
