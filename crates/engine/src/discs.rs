//! The board as the search sees it: two bitboards, held as mover and opponent.

/// The four center squares.
pub const CENTER: u64 = 0x0000_0018_1800_0000;
/// The sixteen squares nearest a1.
pub const QUADRANT: u64 = 0x0f0f_0f0f;
/// Everything but the A and H columns.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The discs of the player to move and of the opponent. Bit 0 is a1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discs {
    pub mover: u64,
    pub opponent: u64,
}

impl Discs {
    #[inline(always)]
    pub fn empties(self) -> u64 {
        !(self.mover | self.opponent)
    }

    #[inline(always)]
    pub fn empty_count(self) -> u32 {
        self.empties().count_ones()
    }

    /// The same discs with the other player to move.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The discs after the mover plays `square`, which turns `flips` over.
    #[inline(always)]
    pub fn after(self, square: u8, flips: u64) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ bit(square) }
    }

    /// The empty squares where the mover would flip something.
    #[inline(always)]
    pub fn moves(self) -> u64 {
        let inner = self.opponent & INNER_COLUMNS;
        // Eastward, an addition carries through a whole run at once.
        let east = inner.wrapping_add(inner & (self.mover << 1));
        let ends = east
            | past_runs_down(self.mover, inner, 1)
            | past_runs_up(self.mover, inner, 7)
            | past_runs_down(self.mover, inner, 7)
            | past_runs_up(self.mover, self.opponent, 8)
            | past_runs_down(self.mover, self.opponent, 8)
            | past_runs_up(self.mover, inner, 9)
            | past_runs_down(self.mover, inner, 9);
        ends & self.empties()
    }

    /// The mover's margin if the game ends here, on a board of `area` squares. The empty ones go
    /// to the winner.
    #[inline]
    pub fn final_margin(self, area: i32) -> i32 {
        let (own, other) = (self.mover.count_ones() as i32, self.opponent.count_ones() as i32);
        own - other + (own - other).signum() * (area - own - other)
    }
}

#[inline(always)]
fn past_runs_up(from: u64, through: u64, step: u32) -> u64 {
    let pairs = through & (through << step);
    let mut run = through & (from << step);
    run |= through & (run << step);
    run |= pairs & (run << (2 * step));
    run |= pairs & (run << (2 * step));
    run << step
}

#[inline(always)]
fn past_runs_down(from: u64, through: u64, step: u32) -> u64 {
    let pairs = through & (through >> step);
    let mut run = through & (from >> step);
    run |= through & (run >> step);
    run |= pairs & (run >> (2 * step));
    run |= pairs & (run >> (2 * step));
    run >> step
}

#[inline(always)]
pub const fn bit(square: u8) -> u64 {
    1 << (square & 63)
}

/// The squares of a bitboard, lowest first.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = set.trailing_zeros() as u8;
            set &= set - 1;
            square
        })
    })
}

/// The squares of `set` and all that touch them.
#[inline(always)]
pub const fn spread(set: u64) -> u64 {
    let wide = set | ((set << 1) & 0xfefe_fefe_fefe_fefe) | ((set >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
    wide | (wide << 8) | (wide >> 8)
}

/// The squares of `set` that touch no other square of it.
#[inline(always)]
pub fn lone(set: u64) -> u64 {
    let beside = ((set << 1) & 0xfefe_fefe_fefe_fefe) | ((set >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
    set & !(beside | ((beside | set) << 8) | ((beside | set) >> 8))
}

/// One column of `set` as a byte, with the top row in bit 0.
#[inline(always)]
pub fn column(set: u64, index: usize) -> u8 {
    (((set >> index) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
