use reversi_rules::{HouseRules, Position, perft};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn counts(rules: HouseRules, deepest: u32) -> Vec<u64> {
    (1..=deepest).map(|depth| perft(Position::new(rules), depth)).collect()
}

/// The figures are Aart Bik's.
#[test]
fn neighborhood_matches_the_published_figures() {
    let published = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];
    assert_eq!(counts(HouseRules::NEIGHBORHOOD, 11), published);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
#[ignore = "release only"]
fn neighborhood_matches_at_depth_12() {
    assert_eq!(perft(Position::new(HouseRules::NEIGHBORHOOD), 12), 1_939_886_636);
}

#[test]
fn classic_matches_an_independent_count() {
    assert_eq!(counts(HouseRules::CLASSIC, 8), [4, 12, 24, 24, 96, 320, 1536, 6624]);
}

#[test]
fn the_small_board_matches_an_independent_count() {
    let counted = [4, 12, 56, 244, 1364, 7604, 47_740, 308_716, 2_114_912, 14_976_792, 108_820_292];
    assert_eq!(counts(HouseRules::SMALL, 11), counted);
}
