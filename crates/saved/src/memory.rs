use std::{cell::RefCell, rc::Rc};

use super::Store;

/// A store that lasts as long as the program. Its clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Vec<(String, String)>>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|(kept, _)| kept == key).map(|(_, text)| text.clone())
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), text.into()));
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(kept, _)| kept != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
