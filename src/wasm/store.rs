//! The page's transaction and clock, as the hall uses them. `www/platform/storage` is the other side.

use std::{cell::Cell, rc::Rc};

use js_sys::{Array, Date, Math};
use reversi_hall::{Failure, Hall, Pending, Range, Result, Row, Store};
use reversi_saved::{Clock, Time};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../../www/platform/storage/types.js').Transaction")]
    pub type Transaction;

    #[wasm_bindgen(method, catch)]
    async fn get(this: &Transaction, key: &str) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn find(
        this: &Transaction,
        by_tag: bool,
        prefix: &str,
        after: &str,
        limit: u32,
    ) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn put(this: &Transaction, key: &str, text: &str, tags: Vec<String>) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Transaction, key: &str) -> std::result::Result<(), JsValue>;

    type StoredRow;
    #[wasm_bindgen(method, getter)]
    fn key(this: &StoredRow) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &StoredRow) -> String;
}

struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Time {
        Date::now() as Time
    }

    fn random(&self) -> u32 {
        (Math::random() * f64::from(u32::MAX)) as u32
    }

    fn local(&self, time: Time) -> Time {
        (time as f64 - Date::new_0().get_timezone_offset() * 60_000.0) as Time
    }
}

/// What the browser threw, which the page is handed back.
#[derive(Clone, Default)]
pub struct Cause(Rc<Cell<JsValue>>);

impl Cause {
    pub fn of(&self, _: Failure) -> JsValue {
        self.0.take()
    }
}

struct PageStore(Transaction, Cause);

impl PageStore {
    fn failed(&self, error: JsValue) -> Failure {
        self.1.0.set(error);
        Failure
    }
}

impl Store for PageStore {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Option<String>> {
        Box::pin(async move {
            let row = self.0.get(key).await.map_err(|error| self.failed(error))?;
            Ok((!row.is_undefined()).then(|| row.unchecked_into::<StoredRow>().text()))
        })
    }

    fn find<'a>(&'a self, Range { by_tag, prefix, after, limit }: Range<'a>) -> Pending<'a, Vec<Row>> {
        Box::pin(async move {
            let rows = self.0.find(by_tag, prefix, after, limit).await.map_err(|error| self.failed(error))?;
            let rows = rows.unchecked_into::<Array>().into_iter().map(JsCast::unchecked_into::<StoredRow>);
            Ok(rows.map(|row| Row { key: row.key(), text: row.text() }).collect())
        })
    }

    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> Result<()> {
        self.0.put(key, text, tags).map_err(|error| self.failed(error))
    }

    fn remove(&self, key: &str) -> Result<()> {
        self.0.remove(key).map_err(|error| self.failed(error))
    }
}

pub fn hall(transaction: Transaction) -> (Hall, Cause) {
    let cause = Cause::default();
    (Hall::new(Box::new(PageStore(transaction, cause.clone())), Rc::new(BrowserClock)), cause)
}
