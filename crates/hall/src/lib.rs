//! All that outlasts a game: the shelf, people, tallies, backups, the club and learning.
//!
//! A [`Hall`] is one transaction of the [`Store`]. Each action is one `async` method on it, and whoever began the
//! transaction commits it only if that method succeeds.

#[macro_use]
mod calls;

mod backup;
pub mod club;
mod coach;
mod learn;
mod live;
mod people;
mod poster;
mod public;
mod relay;
mod rows;
mod shelf;
mod store;

use std::{cell::Cell, rc::Rc};

pub use backup::{EarlierRow, NotRestored, Restored};
#[cfg(feature = "types")]
pub use calls::declare;
pub use calls::{Refused, call};
pub use coach::{KeptMoment, KeptReport};
pub use people::{Choice, PersonChange, Plan};
pub use relay::{NONCE_BYTES, Seal};
use reversi_saved::{Clock, Time, Writer};
pub use shelf::{Merged, Section, Suggestion};
pub use store::{Failure, Pending, Range, Row, Store};

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Hall {
    store: Box<dyn Store>,
    clock: Rc<dyn Clock>,
    /// The one time of everything in this transaction.
    pub now: Time,
    /// This device's name, once it has been read.
    writer: Cell<Option<Writer>>,
}

impl Hall {
    pub fn new(store: Box<dyn Store>, clock: Rc<dyn Clock>) -> Self {
        Self { store, now: clock.now(), clock, writer: Cell::new(None) }
    }

    pub fn random(&self) -> u32 {
        self.clock.random()
    }
}
