//! The games kept on a device.

mod deleting;
mod importing;
mod listing;
pub(crate) mod reminder;

pub use importing::Merged;
pub use listing::Section;
use listing::{Page, ShelfCounts, Shelved};
pub use reminder::Suggestion;
use reversi_rules::Game;
use reversi_saved::GameId;

calls! {
    shelf_page(section: Section, query: String, after: String, length: u32) -> Page;
    shelf_counts() -> ShelfCounts;
    shelved(id: GameId) -> Option<Shelved>;
    set_note(id: GameId, note: String) -> bool;
    delete_game(id: GameId) -> bool;
    put_back(id: GameId) -> bool;
    drop_expired() -> ();
    drop_deleted() -> ();
    import_games(games: Vec<Game>) -> (Merged, Option<GameId>);
    backed_up() -> ();
    suggestion(can_install: bool) -> Option<Suggestion>;
}
