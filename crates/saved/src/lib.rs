//! What is kept on a device and what travels in a link. `docs/contributing/storage.md` has the whole picture.

mod facts;
mod homes;
mod kept;
pub mod link;
mod roster;
mod schema;
mod seating;
pub mod tags;
pub mod upgrade;

pub use facts::{Facts, Rivals, Stamp, Writer};
pub use homes::Arrival;
pub use kept::{KEPT, Kept, Stored, key_of};
pub use roster::{BadName, LONGEST_NAME, Roster, plain_name};
pub use schema::{
    Agreement, Computer, GameId, Help, HelpSwitch, Journey, People, Person, PersonId, Room, SavedGame,
    Takebacks, Terms,
};
pub use seating::{COMPUTER, Chair, GUEST, Seating};

/// Milliseconds since 1970, UTC.
pub type Time = u64;

/// What is needed from the device besides its storage.
pub trait Clock {
    fn now(&self) -> Time;
    fn random(&self) -> u32;
    /// What the device's own clock reads at `time`.
    fn local(&self, time: Time) -> Time {
        time
    }
}

/// FNV-1a. Stored ids and tags rest on it, so it cannot change.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
