//! The page's storage, as Rust reads and writes it. `www/platform/storage/cache.js` is the other side.

use wasm_bindgen::prelude::*;

use reversi_saved::{Storage, Time};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../../www/platform/storage/cache.js').Cache")]
    pub type Cache;

    #[wasm_bindgen(method)]
    fn get(this: &Cache, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn put(this: &Cache, key: &str, text: Option<&str>, tags: Vec<String>, at: Option<f64>) -> bool;
    #[wasm_bindgen(method)]
    fn find(this: &Cache, prefix: &str, after: &str, limit: u32) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn count(this: &Cache, prefix: &str, except: &str) -> Option<u32>;
    #[wasm_bindgen(method, getter, js_name = isWaiting)]
    fn is_waiting(this: &Cache) -> bool;
    #[wasm_bindgen(method, js_name = isSaved)]
    fn is_saved(this: &Cache, key: &str) -> bool;
    #[wasm_bindgen(method, js_name = writtenAt)]
    fn written_at(this: &Cache, key: &str) -> f64;
}

pub struct PageStorage {
    pub cache: Cache,
    /// `sessionStorage`, where the browser allows it.
    pub tab: Option<web_sys::Storage>,
}

impl Storage for PageStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.cache.get(key)
    }

    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> bool {
        self.cache.put(key, Some(text), tags, None)
    }

    fn put_as_of(&self, key: &str, text: &str, tags: Vec<String>, time: Time) {
        self.cache.put(key, Some(text), tags, Some(time as f64));
    }

    fn remove(&self, key: &str) {
        self.cache.put(key, None, Vec::new(), None);
    }

    fn find_after(&self, prefix: &str, after: &str, limit: u32) -> Vec<String> {
        self.cache.find(prefix, after, limit)
    }

    fn count(&self, prefix: &str, except: &str) -> Option<u32> {
        self.cache.count(prefix, except)
    }

    fn is_waiting(&self) -> bool {
        self.cache.is_waiting()
    }

    fn is_saved(&self, key: &str) -> bool {
        self.cache.is_saved(key)
    }

    fn written_at(&self, key: &str) -> Time {
        self.cache.written_at(key) as Time
    }

    fn get_for_tab(&self, key: &str) -> Option<String> {
        self.tab.as_ref()?.get_item(key).ok()?
    }

    fn set_for_tab(&self, key: &str, text: &str) {
        // Without it, a reload brings back the game that any tab had out last.
        let _ = self.tab.as_ref().map(|tab| tab.set_item(key, text));
    }
}
