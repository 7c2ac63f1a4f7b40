use reversi_hall::shelf::{Merged, NotRestored, Suggestion, archive::Archive, listing::Section};
use reversi_records::decode;
use reversi_rules::{Game, Query};
use reversi_saved::{ALL, GameId, Plain, Store, Time};
use serde_json::{Value, json};

/// The games in a store, asked for as the page asks.
#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a dyn Store);

impl Shelf<'_> {
    pub fn with<T>(self, work: impl FnOnce(Archive) -> T) -> T {
        work(Archive(&Plain::indexed(self.0)))
    }

    pub fn list(self, query: &str) -> Vec<Value> {
        let page = self.with(|archive| json!(archive.page(&Section::All, &Query::new(query), "", ALL)));
        page["games"].as_array().unwrap().clone()
    }

    pub fn unreadable(self) -> usize {
        self.with(|archive| archive.unreadable().len())
    }

    pub fn keep(self, games: &[Game], now: Time) -> (Merged, Option<GameId>) {
        self.with(|archive| archive.keep(games, now))
    }

    pub fn backup(self) -> String {
        self.with(|archive| archive.backup())
    }

    pub fn restore(self, file: &[u8]) -> Result<Merged, NotRestored> {
        let text = decode::text(file).map_err(|_| NotRestored::NotABackup)?;
        self.with(|archive| archive.restore(&text)).map(|restored| restored.games)
    }

    pub fn backed_up(self, now: Time) {
        self.with(|archive| archive.backed_up(now));
    }

    pub fn suggestion(self, can_install: bool) -> Option<Suggestion> {
        self.with(|archive| archive.suggestion(can_install))
    }

    pub fn remind(self, can_install: bool, now: Time) -> Option<Suggestion> {
        self.with(|archive| archive.remind(can_install, now))
    }
}
