#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| neighborhood_reversi_fuzz::check_record(b"<game>", data));
