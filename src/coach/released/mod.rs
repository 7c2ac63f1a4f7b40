//! The coach's answers in the shapes of the first release, which cannot take new kinds of reason.
//! They are filled from the present coach, and leave out what they have no word for.

#![allow(deprecated)]

mod advice;
mod notes;
mod nudge;
mod reason;

pub use advice::{Advice, Comparison, Recommendation};
pub use notes::{Judgment, Note, Summary};
pub use nudge::{Edge, Nudge};
pub use reason::Reason;
