//! Discs that can never flip.

const A_COLUMN: u64 = 0x0101_0101_0101_0101;
const H_COLUMN: u64 = A_COLUMN << 7;
const SIDES: u64 = A_COLUMN | H_COLUMN;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;

/// Those of one player's discs, `own`, that are sure never to flip. It may miss a few.
///
/// A disc is safe along a line that is full, or where it touches the rim or a stable disc of its
/// own color. It is stable when it is safe along all four lines.
#[inline]
pub fn stable_discs(own: u64, empties: u64) -> u64 {
    let rim = SIDES | TOP_AND_BOTTOM;
    let across = SIDES | full_lines(empties, 1, !A_COLUMN, !H_COLUMN);
    let upright = TOP_AND_BOTTOM | full_lines(empties, 8, !0, !0);
    let falling = rim | full_lines(empties, 9, !A_COLUMN, !H_COLUMN);
    let rising = rim | full_lines(empties, 7, !H_COLUMN, !A_COLUMN);
    let mut stable = 0;
    loop {
        // A shift that wraps around the board lands on the rim, which is safe anyway.
        let beside = |step: u32| (stable << step) | (stable >> step);
        let grown =
            own & (across | beside(1)) & (upright | beside(8)) & (falling | beside(9)) & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares whose line along `step` has no empty square. The masks say where a step up or
/// down may land.
#[inline(always)]
fn full_lines(empties: u64, step: u32, mut lands_up: u64, mut lands_down: u64) -> u64 {
    let (mut up, mut down) = (empties, empties);
    for shift in [step, 2 * step, 4 * step] {
        up |= lands_up & (up << shift);
        down |= lands_down & (down >> shift);
        lands_up &= lands_up << shift;
        lands_down &= lands_down >> shift;
    }
    !(up | down)
}
