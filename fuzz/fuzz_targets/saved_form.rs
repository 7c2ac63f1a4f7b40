#![no_main]

#[allow(dead_code)]
#[path = "../../crates/hall/tests/hall/store.rs"]
mod store;

use std::rc::Rc;

use reversi_hall::Hall;
use reversi_saved::{Clock, Time};
use store::{Transaction, finish};

struct Stopped;

impl Clock for Stopped {
    fn now(&self) -> Time {
        1
    }

    fn random(&self) -> u32 {
        1
    }
}

// Whatever a backup holds, restoring the device's own backup afterwards changes nothing.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let hall = Hall::new(Box::new(Transaction(Rc::default(), Rc::default())), Rc::new(Stopped));
    let _ = finish(hall.restore(text.into()));
    let backup = finish(hall.backup()).unwrap();
    assert!(finish(hall.restore(backup.clone())).unwrap().is_ok());
    assert_eq!(finish(hall.backup()).unwrap(), backup);
});
