//! Keeping a small group's later rounds open. Six people can play five rounds without a rematch, but three careless
//! rounds leave them two triangles. A larger group would have to play six rounds or more to get stuck.

const MOST_SEATS: usize = 10;
/// Rounds looked at before the search gives up.
const PATIENCE: usize = 2_000_000;

/// A set of tables, with one bit for each.
type Tables = u128;

fn table(one: usize, other: usize) -> Tables {
    1 << (one.min(other) * MOST_SEATS + one.max(other))
}

/// Adds each way to seat the `unseated` at `allowed` tables.
fn list_rounds(unseated: u32, allowed: Tables, so_far: Tables, rounds: &mut Vec<Tables>) {
    if unseated == 0 {
        return rounds.push(so_far);
    }
    let one = unseated.trailing_zeros() as usize;
    for other in one + 1..MOST_SEATS {
        if unseated >> other & 1 == 1 && allowed & table(one, other) != 0 {
            list_rounds(unseated & !(1 << one | 1 << other), allowed, so_far | table(one, other), rounds);
        }
    }
}

/// Whether `first` and some of `rounds` hold all the `wanted` tables, with no table in two of them.
fn can_follow(first: Tables, rounds: &[Tables], wanted: Tables, patience: &mut usize) -> bool {
    let wanted = wanted & !first;
    *patience = patience.saturating_sub(rounds.len());
    if wanted == 0 || *patience == 0 {
        return wanted == 0;
    }
    let rest: Vec<_> = rounds.iter().copied().filter(|round| round & first == 0).collect();
    let next = 1 << wanted.trailing_zeros();
    rest.iter().any(|&round| round & next != 0 && can_follow(round, &rest, wanted, patience))
}

/// The cheapest round after which the group can go on without a rematch until someone has met everyone. `None` if the
/// group is too large, or if no such round costs as many whole `step`s as the cheapest one without a rematch.
pub fn partners(
    costs: &[i64],
    seats: usize,
    is_new: impl Fn(usize, usize) -> bool,
    step: i64,
) -> Option<Vec<usize>> {
    if seats > MOST_SEATS {
        return None;
    }
    let new_tables = |one: usize| -> Tables {
        (0..seats).filter(|&other| other != one && is_new(one, other)).map(|other| table(one, other)).sum()
    };
    let mut rounds = Vec::new();
    list_rounds((1 << seats) - 1, (0..seats).fold(0, |all, one| all | new_tables(one)), 0, &mut rounds);
    let partners_in = |round: Tables| {
        (0..seats).filter_map(move |one| (0..seats).find(|&other| round & table(one, other) != 0))
    };
    let cost = |round: Tables| -> i64 {
        let pairs = partners_in(round).enumerate().filter(|(one, other)| one < other);
        pairs.map(|(one, other)| costs[one * seats + other]).sum()
    };
    rounds.sort_by_cached_key(|&round| cost(round));
    let steps = cost(*rounds.first()?) / step;
    let wanted = (0..seats).map(new_tables).min_by_key(|tables| tables.count_ones())?;
    let mut patience = PATIENCE;
    let mut as_good = rounds.iter().take_while(|&&round| cost(round) / step == steps);
    as_good
        .find(|&&round| can_follow(round, &rounds, wanted, &mut patience))
        .map(|&round| partners_in(round).collect())
}
