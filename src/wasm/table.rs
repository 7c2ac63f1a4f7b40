//! The `Table` class behind `<reversi-table>`. It is the page's own, not part of the package's API.
//! Values cross as JSON text, with the types in `www/rust-types.d.ts`.

use wasm_bindgen::prelude::*;

use super::storage::{Cache, PageStorage};
use reversi_rules::json::{self, to_text};
use reversi_saved::Time;
use reversi_table as table;

struct BrowserClock;

impl table::Clock for BrowserClock {
    fn now(&self) -> Time {
        js_sys::Date::now() as Time
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn local(&self, time: Time) -> Time {
        (time as f64 - js_sys::Date::new_0().get_timezone_offset() * 60_000.0) as Time
    }
}

/// One board, with its saves.
#[wasm_bindgen]
pub struct Table(table::Table);

#[wasm_bindgen]
impl Table {
    /// `options` is the element's attributes. Gives nothing if `cache` has to fetch first.
    pub fn open(options: &str, cache: Cache, tab: Option<web_sys::Storage>) -> Option<Table> {
        let storage = Box::new(PageStorage { cache, tab });
        table::Table::open_in_page(&json::parse(options)?, storage, Box::new(BrowserClock)).map(Self)
    }

    /// The `Snapshot` to draw now.
    pub fn snapshot(&self) -> String {
        to_text(&self.0.view())
    }

    /// Follows a change of the `theme` attribute.
    pub fn set_theme(&mut self, theme: &str) {
        self.0.set_theme(theme);
    }

    /// Carries out an `Intent` and gives the `Snapshot`, or nothing for the same reason.
    pub fn send(&mut self, intent: &str) -> Option<String> {
        self.0.exchange(intent)
    }
}
