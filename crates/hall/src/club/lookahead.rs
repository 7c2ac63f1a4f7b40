//! Keeping a small group's later rounds open. Six people can play five rounds without a rematch, but three careless
//! rounds leave them two triangles.

/// 14 seats can be filled in 135,135 ways, and 16 in two million.
const MOST_SEATS: usize = 14;
/// Rounds looked at before the search gives up.
const PATIENCE: usize = 4_000_000;

/// A set of tables, with one bit for each.
type Tables = u128;

fn table(one: usize, other: usize) -> Tables {
    let (low, high) = (one.min(other), one.max(other));
    1 << (high * (high - 1) / 2 + low)
}

/// The ways to seat a room without a rematch.
pub struct Lookahead {
    seats: usize,
    /// With their costs, the cheapest first.
    rounds: Vec<(i64, Tables)>,
    /// The new tables of whoever has the fewest left.
    tightest: Tables,
}

impl Lookahead {
    /// `None` if the room is too large to search.
    pub fn new(costs: &[i64], seats: usize, is_new: impl Fn(usize, usize) -> bool) -> Option<Self> {
        if seats > MOST_SEATS {
            return None;
        }
        let new_tables = |one: usize| -> Tables {
            (0..seats)
                .filter(|&other| other != one && is_new(one, other))
                .map(|other| table(one, other))
                .sum()
        };
        let tightest = (0..seats).map(new_tables).min_by_key(|tables| tables.count_ones())?;
        let mut search = Self { seats, rounds: Vec::new(), tightest };
        let allowed = (0..seats).fold(0, |all, one| all | new_tables(one));
        search.list_rounds(costs, allowed, (1 << seats) - 1, (0, 0));
        search.rounds.sort_unstable();
        Some(search)
    }

    /// Adds each way to seat the `unseated` at `allowed` tables.
    fn list_rounds(&mut self, costs: &[i64], allowed: Tables, unseated: u32, so_far: (i64, Tables)) {
        if unseated == 0 {
            return self.rounds.push(so_far);
        }
        let one = unseated.trailing_zeros() as usize;
        for other in one + 1..self.seats {
            if unseated >> other & 1 == 1 && allowed & table(one, other) != 0 {
                let with_it = (so_far.0 + costs[one * self.seats + other], so_far.1 | table(one, other));
                self.list_rounds(costs, allowed, unseated & !(1 << one | 1 << other), with_it);
            }
        }
    }

    /// Each person's partner in the cheapest round that `later` more can follow, or as many as it takes until someone
    /// has met everyone. That round must cost no more whole `step`s than the cheapest of all.
    pub fn partners(&self, later: u32, step: i64) -> Option<Vec<usize>> {
        let later = later.min(self.tightest.count_ones().checked_sub(1)?);
        let steps = self.rounds.first()?.0 / step;
        let all: Vec<_> = self.rounds.iter().map(|&(_, round)| round).collect();
        let mut patience = PATIENCE;
        let mut as_good = self.rounds.iter().take_while(|(cost, _)| cost / step == steps);
        let &(_, round) =
            as_good.find(|&&(_, round)| can_follow(round, later, &all, self.tightest, &mut patience))?;
        let partner = |one| (0..self.seats).find(|&other| other != one && round & table(one, other) != 0);
        (0..self.seats).map(partner).collect()
    }
}

/// Whether `later` of the `rounds` can follow `first`, with no table in two of them. Each round has one of the
/// `tightest` tables, so taking those in order tries no set of rounds twice.
fn can_follow(first: Tables, later: u32, rounds: &[Tables], tightest: Tables, patience: &mut usize) -> bool {
    *patience = patience.saturating_sub(rounds.len());
    if later == 0 || *patience == 0 {
        return later == 0;
    }
    let rest: Vec<_> = rounds.iter().copied().filter(|round| round & first == 0).collect();
    let mut left = tightest & !first;
    while left.count_ones() >= later {
        let next = 1 << left.trailing_zeros();
        if rest.iter().any(|&round| round & next != 0 && can_follow(round, later - 1, &rest, left, patience))
        {
            return true;
        }
        left &= !next;
    }
    false
}
