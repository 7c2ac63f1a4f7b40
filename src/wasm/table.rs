//! The `Table` class behind `<reversi-table>`. It is the page's own, not part of the package's API.

use wasm_bindgen::prelude::*;

use super::{
    convert::{from_json, to_js},
    game::Rules,
    storage::Storage,
};
use crate::{
    rules::{Error, HouseRules},
    store::{self, Time},
    table,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("table.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Snapshot")]
    pub type Snapshot;
    #[wasm_bindgen(typescript_type = "Agreement")]
    pub type Agreement;
}

struct BrowserClock;

impl table::Clock for BrowserClock {
    fn now(&self) -> Time {
        js_sys::Date::now() as Time
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }
}

/// One board, with its saves.
#[wasm_bindgen]
pub struct Table(table::Table);

#[wasm_bindgen]
impl Table {
    /// `options` is the element's attributes as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str, storage: Storage) -> Result<Table, Error> {
        let options = from_json(options).map_err(Error::BadFormat)?;
        Ok(Self(table::Table::open(&options, Box::new(storage), Box::new(BrowserClock))))
    }

    /// The rules that a preset stands for.
    pub fn preset(name: &str) -> Result<Rules, Error> {
        Ok(to_js(&name.parse::<HouseRules>()?))
    }

    /// An agreement written as JSON, after the players swap colors.
    pub fn with_colors_swapped(agreement: &str) -> Result<Agreement, Error> {
        let mut agreement: store::Agreement = from_json(agreement).map_err(Error::BadFormat)?;
        agreement.swap_colors();
        Ok(to_js(&agreement))
    }

    /// What to draw now.
    pub fn snapshot(&self) -> Snapshot {
        to_js(&self.0.snapshot())
    }

    /// Follows a change of the `theme` attribute.
    pub fn set_theme(&mut self, theme: &str) {
        self.0.set_theme(theme);
    }

    /// Carries out an `Intent` written as JSON, and says what to draw.
    pub fn send(&mut self, intent: &str) -> Result<Snapshot, Error> {
        Ok(to_js(&self.0.send(from_json(intent).map_err(Error::BadFormat)?)))
    }
}
