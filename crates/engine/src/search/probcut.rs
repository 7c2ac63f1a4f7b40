//! ProbCut: skip a deep search when a shallow one is far outside the window.

use super::Search;
use super::node::Node;
use crate::eval::DISC;
use crate::variant::Variant;

/// How far outside the window a shallow search must be to stand in for a deep one, in tenths of
/// the usual difference between the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Caution(u8);

impl Caution {
    /// For searches that end in the evaluation, where depth is worth more than certainty.
    pub const MIDGAME: Self = Self(11);
    /// For searches to the end of the game, each of which orders the moves for the next.
    pub const ENDGAME: [Self; 2] = [Self(8), Self(16)];
    /// Never cuts, so that results are proven.
    pub const FULL: Self = Self(u8::MAX);
}

/// The standard deviation between searches to two depths, in the evaluation's units. It grows as
/// the board fills and with the gap, and is fitted to positions from tournament games.
#[inline(always)]
pub(super) fn spread(empties: u32, deep: u8, shallow: u8) -> i32 {
    let by_stage = (61 - empties as i32).clamp(10, 46) * 11;
    let gap = i32::from(deep - shallow).min(11);
    by_stage * 4 * (6 + gap) / (28 + 3 * i32::from(shallow))
}

impl Search<'_> {
    /// A bound on `node` at `depth`, if a shallow search makes it likely enough that the value is
    /// at least `beta`, or below it.
    #[inline(always)]
    pub(super) fn probcut<V: Variant>(&mut self, node: &Node<V>, depth: u8, beta: i32) -> Option<i32> {
        if self.caution == Caution::FULL {
            return None;
        }
        // The two depths have the same parity, because the last mover's view is a little rosy.
        let shallow = depth / 5 * 2 + depth % 2;
        let margin = spread(node.empty_count(), depth, shallow) * i32::from(self.caution.0) / 10;
        let estimate = self.leaf(node);
        let (high, low) = (beta + margin, beta - 1 - margin);
        let mut probe =
            |alpha: i32| if shallow == 0 { estimate } else { self.value(node, shallow, alpha, alpha + 1) };
        if estimate >= beta && high < 64 * DISC && probe(high - 1) >= high {
            Some(beta)
        } else if estimate < beta && low > -64 * DISC && probe(low) <= low {
            Some(beta - 1)
        } else {
            None
        }
    }
}
