//! Writes the TypeScript for all that crosses between Rust and JavaScript: a file for each crate in
//! `www/rust-types`, which `www/rust-types.d.ts` gathers.

mod declarations;

use declarations::Declarations;
use ts_rs::TypeVisitor;

use reversi_learn as learn;
use reversi_table as table;

/// Each of these is declared with every type that it mentions.
fn roots(types: &mut Declarations) {
    types.visit::<reversi_rules::ErrorCode>();
    types.visit::<table::Intent>();
    types.visit::<table::Reply>();
    types.visit::<reversi_saved::link::Fault>();
    types.visit::<reversi_records::Report>();
    types.visit::<reversi_records::Offer>();
    types.visit::<reversi_records::Placing>();
    types.visit::<reversi_records::Edit>();
    types.visit::<reversi_records::ScoresheetView>();
    types.visit::<reversi_coach::Hint>();
    types.visit::<reversi_coach::Contrast>();
    types.visit::<reversi_coach::Review>();
    types.visit::<reversi_coach::Showing>();
    types.visit::<reversi_coach::Values>();
    types.visit::<reversi_coach::Effort>();
    types.visit::<reversi_hall::club::NoticeView>();
    types.visit::<reversi_hall::club::BadNotice>();
    let hall_calls = reversi_hall::declare(types);
    types.add("hall", "HallCalls", hall_calls);
    types.visit::<learn::Request>();
    types.visit::<learn::Exercise>();
    types.visit::<learn::NotFound>();
    types.visit::<learn::Overview>();
    types.visit::<learn::Week>();
    types.visit::<learn::course::Opening>();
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
