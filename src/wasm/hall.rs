//! The one export behind every call that `crates/hall` offers the page.

use reversi_hall::{Failure, Refused};
use reversi_rules::Error;
use wasm_bindgen::prelude::*;

use super::store::{self, Transaction};

/// `args` and the answer are JSON, as `HallCalls` declares them.
#[wasm_bindgen]
pub async fn call(transaction: Transaction, name: String, args: String) -> Result<String, JsValue> {
    let (hall, cause) = store::hall(transaction);
    reversi_hall::call(&hall, &name, &args).await.map_err(|refused| match refused {
        Refused::BadCall => {
            Error::BadFormat(format!("The hall has no call {name} with these arguments.")).into()
        }
        Refused::Locked => {
            let error = js_sys::Error::new("This device is a public table.");
            js_sys::Reflect::set(&error, &"code".into(), &"public".into())
                .map_or_else(|thrown| thrown, |_| error.into())
        }
        Refused::Failed => cause.of(Failure),
    })
}
