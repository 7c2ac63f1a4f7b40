//! The hash table: what the search has found out about a position.

use super::probcut::Caution;
use crate::discs::Discs;

/// Beyond every score, in the units of the midgame search.
pub const INFINITY: i32 = 30_000;

/// How thoroughly a position was searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft {
    pub depth: u8,
    pub caution: Caution,
}

/// A position's identity. All the discs are kept, so that a proof never rests on a collision.
#[derive(Clone, Copy)]
pub struct Key {
    pub discs: Discs,
    pub tag: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    discs: Discs,
    /// Which search wrote this, with the key's tag in the low byte. Older entries count as empty.
    stamp: u32,
    lower: i16,
    upper: i16,
    draft: Draft,
    pub best: Option<u8>,
}

impl Entry {
    /// A score that settles the window, if the entry is thorough enough to give one.
    #[inline(always)]
    pub fn settles(&self, draft: Draft, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if self.draft.depth < draft.depth || self.draft.caution < draft.caution {
            None
        } else if lower >= beta {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// Two entries that share a cache line: the more thorough one, then the more recent.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 2]);

/// Positions with fewer empty squares than this are many and short-lived. They keep to a few
/// buckets of their own, which stay in the processor's cache.
const NEAR_END_EMPTIES: u32 = 10;
const NEAR_END_BITS: u32 = 11;

const fn bucket_count(bits: u32) -> usize {
    (1 << NEAR_END_BITS) + (1 << bits)
}

pub struct Table {
    buckets: Vec<Bucket>,
    /// How many bits of the hash the present search uses.
    bits: u32,
    epoch: u32,
    /// The squares that are filled at the root. A position with one of them empty is of no more use.
    filled: u64,
}

impl Default for Table {
    fn default() -> Self {
        Self::new()
    }
}

impl Table {
    pub fn new() -> Self {
        Self { buckets: Vec::new(), bits: 0, epoch: 0, filled: 0 }
    }

    /// An empty table that can grow to `bits` in place. Memory costs no time until it is used.
    pub fn with_room_for(bits: u32) -> Self {
        Self { buckets: Vec::with_capacity(bucket_count(bits)), ..Self::new() }
    }

    /// The largest size that it has had.
    pub fn bits_in_memory(&self) -> u32 {
        self.buckets.len().checked_ilog2().unwrap_or(0)
    }

    /// Forgets everything and makes room for `1 << bits` buckets of 64 bytes.
    pub fn reset(&mut self, bits: u32) {
        self.epoch = self.epoch.wrapping_add(1 << 8);
        if self.epoch == 0 {
            self.buckets.clear();
            self.epoch = 1 << 8;
        }
        let length = bucket_count(bits);
        if self.buckets.len() < length {
            self.buckets.resize(length, Bucket::default());
        }
        (self.bits, self.filled) = (bits, 0);
    }

    /// Keeps everything for a search from `root`, if the size is already right.
    pub fn move_on(&mut self, root: Discs, bits: u32) {
        if bits != self.bits {
            self.reset(bits);
        }
        self.filled = !root.empties();
    }

    #[inline(always)]
    fn index(&self, discs: Discs) -> usize {
        let mixed = discs.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ discs.opponent;
        let hash = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        if discs.empty_count() < NEAR_END_EMPTIES {
            (hash >> (64 - NEAR_END_BITS)) as usize
        } else {
            (1 << NEAR_END_BITS) + (hash >> (64 - self.bits)) as usize
        }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<&Entry> {
        let stamp = self.epoch | u32::from(key.tag);
        let Bucket(entries) = &self.buckets[self.index(key.discs)];
        entries.iter().find(|entry| entry.discs == key.discs && entry.stamp == stamp)
    }

    /// Records that a search of the window from `alpha` to `beta` gave `score`, by playing `best`.
    #[inline]
    pub fn put(&mut self, key: Key, draft: Draft, (alpha, beta): (i32, i32), score: i32, best: u8) {
        let (index, epoch) = (self.index(key.discs), self.epoch);
        let Bucket(entries) = &mut self.buckets[index];
        let mut new = Entry {
            discs: key.discs,
            stamp: epoch | u32::from(key.tag),
            lower: if score > alpha { score } else { -INFINITY } as i16,
            upper: if score < beta { score } else { INFINITY } as i16,
            draft,
            best: (score > alpha).then_some(best),
        };
        if let Some(old) = entries.iter_mut().find(|old| old.discs == new.discs && old.stamp == new.stamp) {
            if old.draft > draft {
                return;
            }
            // Selective searches can contradict each other, and then the newer one stands.
            if old.draft == draft && old.lower <= new.upper && new.lower <= old.upper {
                new.lower = new.lower.max(old.lower);
                new.upper = new.upper.min(old.upper);
            }
            new.best = new.best.or(old.best);
            *old = new;
        } else if entries[0].stamp & !0xff != epoch
            || entries[0].draft <= draft
            || entries[0].discs.empties() & self.filled != 0
        {
            *entries = [new, entries[0]];
        } else {
            entries[1] = new;
        }
    }
}
