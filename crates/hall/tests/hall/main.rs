//! The hall and the table, driven as the page drives them: JSON in and out, over a store that delays and can fail.

mod backups;
mod club;
mod coach;
mod device;
mod earlier;
mod failures;
mod learn;
mod people;
mod public;
mod reminders;
mod shelf;
mod store;
mod table;
mod tally;
mod three_devices;
