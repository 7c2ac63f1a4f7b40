#![no_main]

use reversi_records::Options;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let date = [20, 26, 1, 1];
    let (games, names) = data.split_at(data.len() * 3 / 4);
    let names = Some([&date, names].concat());
    let options = Options { rules: None, players: names.clone(), tournaments: names };
    neighborhood_reversi_fuzz::check_with(&[&date, games].concat(), &options);
});
