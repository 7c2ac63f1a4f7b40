//! All that outlasts a game: the shelf, the people and the club.

pub mod club;
pub mod shelf;
