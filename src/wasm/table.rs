//! The table behind `<reversi-table>`. It is the page's own, not part of the package's API.
//! Values cross as the JSON of an `Intent`, a `Reply` or a list of `Write`.

use js_sys::Promise;
use reversi_rules::json::{self, to_text};
use reversi_table::{Intent, Write};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::store::{self, Transaction};

fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, JsError> {
    json::parse(text).ok_or_else(|| JsError::new(&["The table does not know ", text].concat()))
}

/// One board.
#[wasm_bindgen]
pub struct Table {
    table: reversi_table::Table,
    opening: String,
}

/// What an intent needs from the store.
#[wasm_bindgen]
pub struct Rows(reversi_table::Rows);

/// `options` is the element's attributes, and `own` the row that this tab kept for the board.
#[wasm_bindgen]
pub async fn open_table(
    transaction: Transaction,
    options: String,
    own: Option<String>,
) -> Result<Table, JsValue> {
    let (hall, cause) = store::hall(transaction);
    let (table, reply) =
        hall.open(&read(&options)?, own.as_deref()).await.map_err(|failure| cause.of(failure))?;
    Ok(Table { table, opening: to_text(&reply) })
}

/// The rows that a guest's visit starts from, or `null` if this board is the device's own.
#[wasm_bindgen]
pub async fn for_guests(transaction: Transaction, is_asked: bool) -> Result<String, JsValue> {
    let (hall, cause) = store::hall(transaction);
    hall.for_guests(is_asked).await.map(|rows| to_text(&rows)).map_err(|failure| cause.of(failure))
}

/// Stores what tables have written. Whatever the journal holds besides is passed over.
#[wasm_bindgen]
pub async fn save(transaction: Transaction, writes: Vec<String>) -> Result<(), JsValue> {
    let (hall, cause) = store::hall(transaction);
    let writes: Vec<Write> = writes.iter().filter_map(|write| json::parse(write)).collect();
    hall.save(&writes).await.map_err(|failure| cause.of(failure))
}

#[wasm_bindgen]
impl Table {
    /// The reply to its being opened.
    pub fn opening(&mut self) -> String {
        std::mem::take(&mut self.opening)
    }

    /// Whether the intent should wait for `fetch`.
    pub fn needs_rows(&self, intent: &str) -> Result<bool, JsError> {
        Ok(self.table.wanted(&read(intent)?).is_some())
    }

    /// Reads the rows that the intent needs.
    #[wasm_bindgen(unchecked_return_type = "Promise<Rows>")]
    pub fn fetch(&self, transaction: Transaction, intent: &str) -> Result<Promise, JsError> {
        let (wanted, (hall, cause)) =
            (self.table.wanted(&read(intent)?).unwrap_or_default(), store::hall(transaction));
        Ok(future_to_promise(async move {
            hall.fetch(&wanted).await.map(|rows| Rows(rows).into()).map_err(|failure| cause.of(failure))
        }))
    }

    /// Carries out the intent. Without rows that it needs, it does what it can.
    pub fn apply(&mut self, intent: &str, rows: Option<Rows>) -> Result<String, JsError> {
        Ok(to_text(&self.table.apply(read::<Intent>(intent)?, rows.map(|rows| rows.0))))
    }
}
