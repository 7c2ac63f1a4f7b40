//! The page's storage, as the [`Store`] that Rust reads and writes.

use wasm_bindgen::prelude::*;

use crate::store::Store;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Text under keys. No method throws; `set` says whether the text will outlast the page. */
export interface Storage {
  get(key: string): string | null;
  set(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
  getForTab(key: string): string | null;
  setForTab(key: string, text: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Storage")]
    pub type Storage;

    #[wasm_bindgen(method, js_name = get)]
    fn read(this: &Storage, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn write(this: &Storage, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = remove)]
    fn forget(this: &Storage, key: &str);
    #[wasm_bindgen(method, js_name = keys)]
    fn list(this: &Storage) -> Vec<String>;
    #[wasm_bindgen(method, js_name = getForTab)]
    fn read_for_tab(this: &Storage, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setForTab)]
    fn write_for_tab(this: &Storage, key: &str, text: &str);
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.read(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.write(key, text)
    }

    fn remove(&self, key: &str) {
        self.forget(key);
    }

    fn keys(&self) -> Vec<String> {
        self.list()
    }

    fn get_for_tab(&self, key: &str) -> Option<String> {
        self.read_for_tab(key)
    }

    fn set_for_tab(&self, key: &str, text: &str) {
        self.write_for_tab(key, text);
    }
}
