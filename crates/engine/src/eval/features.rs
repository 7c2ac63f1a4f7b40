//! Which weights a weights file holds, and their places in one table.

use super::{full, regions, small};

/// A set of things that an evaluation reads from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Features {
    Full,
    /// The full board's without its regions, which is where the training starts.
    Basic,
    Small,
}

impl Features {
    /// The length of the table of weights. Those that `Basic` lacks are zero.
    pub fn weight_count(self) -> usize {
        if self == Self::Small { small::WEIGHT_COUNT } else { full::WEIGHT_COUNT }
    }

    /// Calls `visit` with each parameter's places in the table, in the order of a weights file.
    /// Mirror images share a parameter, which halves the download and makes the evaluation symmetric.
    pub fn for_each_parameter(self, mut visit: impl FnMut([u32; 2])) {
        let tables: &mut dyn Iterator<Item = Vec<u32>> = match self {
            Self::Full => {
                &mut full::mirror_indices().chain(full::REGIONS.into_iter().map(regions::mirror_indices))
            }
            Self::Basic => &mut full::mirror_indices(),
            Self::Small => &mut small::mirror_indices(),
        };
        let mut start = 0;
        for mirrors in tables {
            for (index, &mirror) in (0..).zip(&mirrors).filter(|&(index, &mirror)| index <= mirror) {
                visit([start + index, start + mirror]);
            }
            start += mirrors.len() as u32;
        }
    }
}
