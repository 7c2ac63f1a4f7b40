//! The stored formats that the table and the hall share.
//!
//! What is stable: the name, meaning and default of every field here and in any other [`Stored`](crate::Stored) type,
//! and the tags and counters that follow from them. A field may be added at the top of a row, and earlier releases carry
//! it along. Any other change needs a new version of the rows, and a step in [`upgrade`](crate::upgrade).

mod agreement;
mod game;
mod journey;
mod person;
mod terms;

pub use agreement::Agreement;
pub use game::{GameId, SavedGame};
pub use journey::{Journey, Room};
pub use person::{People, Person, PersonId};
pub use terms::{Computer, Help, HelpSwitch, Takebacks, Terms};
