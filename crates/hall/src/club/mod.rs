//! A club's evenings: pairing, results, the season and tournaments. [docs/club.md](../../../../docs/club.md) has the rules.
//!
//! `ledger` keeps a club on a device. The other files know nothing of storage.

mod counts;
mod history;
mod ledger;
mod lookahead;
mod names;
mod pairing;
mod standings;
mod strength;
#[cfg(test)]
mod tests;
mod tournament;

pub use {
    ledger::{Change, Ledger},
    names::read_names,
    pairing::pair_round,
    standings::standings,
};
pub use {
    ledger::{Evening, Refusal, SeasonView, TournamentView},
    names::{BadList, NameList},
};

/// The most that one round seats.
const MOST_PEOPLE: usize = 400;
