#![no_main]

// Random text fails the checksum, so the input is also sealed with the crate's own private envelope.
#[allow(dead_code)]
#[path = "../../crates/saved/src/link/envelope.rs"]
mod envelope;
mod choices {
    pub const BASE: u64 = 62;
}

use reversi_saved::link::{Fault, read, write};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let digits: Vec<u8> = data.iter().map(|byte| byte % choices::BASE as u8).collect();
    let sealed = |version| envelope::seal(version, &digits);
    for code in [String::from_utf8_lossy(data).into_owned(), sealed(1), sealed(2), sealed(3)] {
        if let Ok(saved) = read(&code, 0) {
            let again = read(&write(&saved, None), 0).unwrap();
            assert_eq!((again.record(), again.terms), (saved.record(), saved.terms));
        }
    }
});
