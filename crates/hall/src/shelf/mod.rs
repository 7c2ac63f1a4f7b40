//! The games kept on a device: listing, deleting, backing up and merging them.

pub mod archive;
pub mod backup;
pub mod listing;
pub mod merge;
mod migration;
pub mod people;
mod reminder;

pub use backup::NotRestored;
pub use merge::Merged;
pub use reminder::Suggestion;
