//! Writes the TypeScript for all that crosses between Rust and JavaScript: a file for each crate in
//! `www/rust-types`, which `www/rust-types.d.ts` gathers.

mod declarations;

use declarations::Declarations;
use ts_rs::TypeVisitor;

use reversi_hall::{club, shelf};
use reversi_learn as learn;
use reversi_table as table;

/// Each of these is declared with every type that it mentions.
fn roots(types: &mut Declarations) {
    types.visit::<reversi_rules::ErrorCode>();
    types.visit::<table::Intent>();
    types.visit::<table::Snapshot>();
    types.visit::<reversi_saved::link::Fault>();
    types.visit::<reversi_coach::Hint>();
    types.visit::<reversi_coach::Contrast>();
    types.visit::<reversi_coach::Review>();
    types.visit::<reversi_coach::Showing>();
    types.visit::<reversi_coach::Values>();
    types.visit::<reversi_coach::Effort>();
    types.visit::<shelf::listing::Section>();
    types.visit::<shelf::listing::Page>();
    types.visit::<shelf::people::BadName>();
    types.visit::<shelf::people::Chair>();
    types.visit::<shelf::people::Change>();
    types.visit::<shelf::people::PersonPage>();
    types.visit::<shelf::people::Proposal>();
    types.visit::<shelf::backup::Restored>();
    types.visit::<shelf::NotRestored>();
    types.visit::<shelf::Suggestion>();
    types.visit::<learn::Request>();
    types.visit::<learn::Exercise>();
    types.visit::<learn::NotFound>();
    types.visit::<learn::Overview>();
    types.visit::<club::Change>();
    types.visit::<club::Refusal>();
    types.visit::<club::Evening>();
    types.visit::<club::SeasonView>();
    types.visit::<club::TournamentView>();
    types.visit::<club::NameList>();
    types.visit::<club::BadList>();
}

fn main() {
    for name in Declarations::of(roots).write() {
        println!("Wrote {name}");
    }
}

#[test]
fn the_page_has_the_current_types() {
    let changed = Declarations::of(roots).write();
    assert!(changed.is_empty(), "these were out of date, and have been written again: {changed:?}");
}
