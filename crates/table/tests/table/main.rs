//! The table, driven as the page drives it: intents in, snapshots out, both as JSON.

mod agreement;
mod asides;
mod device;
mod help;
mod keen;
mod lesson;
mod links;
mod numbers;
mod saving;
mod seating;
mod tally;
mod two_homes;
mod version_1;
