use neighborhood_reversi::shelf::{Listing, Merged, NotRestored, Shelf, Shelved, Suggestion};
use neighborhood_reversi::{record, rules, store};

use super::*;

variants!(NotRestored { NotABackup, Damaged, Newer });
implements!(NotRestored: Clone, Copy, Debug, Display, Eq, PartialEq, Send, Serialize, Sync,
    std::error::Error);

fields!(Merged { added: usize, updated: usize, known: usize, unreadable: usize, not_saved: usize });
implements!(Merged: Clone, Copy, Debug, Default, Eq, PartialEq, Send, Serialize, Sync);

variants!(Suggestion { Backup, HomeScreen });
implements!(Suggestion: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);

fields!(Shelf<'static> { 0: &'static dyn store::Store });
implements!(Shelf<'static>: Clone, Copy);
fn shelf_backup(it: Shelf<'_>) -> String {
    Shelf::backup(it)
}
fn shelf_restore(it: Shelf<'_>, file: &[u8]) -> Result<Merged, NotRestored> {
    Shelf::restore(it, file)
}
fn shelf_backed_up(it: Shelf<'_>, now: store::Time) {
    Shelf::backed_up(it, now)
}
fn shelf_suggestion(it: Shelf<'_>, can_install: bool) -> Option<Suggestion> {
    Shelf::suggestion(it, can_install)
}
fn shelf_remind(it: Shelf<'_>, can_install: bool, now: store::Time) -> Option<Suggestion> {
    Shelf::remind(it, can_install, now)
}
fn shelf_list(it: Shelf<'_>, query: &record::Query) -> Listing {
    Shelf::list(it, query)
}
fn shelf_delete(it: Shelf<'_>, id: store::GameId) -> Option<store::SavedGame> {
    Shelf::delete(it, id)
}
fn shelf_put_back(it: Shelf<'_>, saved: store::SavedGame) -> Merged {
    Shelf::put_back(it, saved)
}
fn shelf_keep(it: Shelf<'_>, games: &[rules::Game], now: store::Time) -> (Merged, Option<store::GameId>) {
    Shelf::keep(it, games, now)
}

fields!(Shelved {
    id: store::GameId, updated: store::Time, computer: Option<rules::Player>, summary: record::Summary,
});
implements!(Shelved: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);

fields!(Listing { games: Vec<Shelved>, unreadable: usize });
implements!(Listing: Clone, Debug, Eq, PartialEq, Send, Serialize, Sync);
