use reversi_rules::{
    Board, Error, Game, HouseRules, Outcome, Player, Setup, SetupFault, Size, board_view::BoardView,
};
use serde_json::json;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Joel Feinstein's perfect game of 1993.
const PERFECT: &str = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";

fn small(moves: &str) -> Game {
    let mut game = Game::new(HouseRules::SMALL);
    game.play_all(moves).unwrap();
    game
}

#[test]
fn the_perfect_game_ends_16_to_20() {
    assert_eq!(small("").legal_moves().to_string(), "c2 b3 e4 d5");
    let game = small(PERFECT);
    assert_eq!(game.board().to_string(), "OOOOOXOOXOXOXXOXOOXXXOOOOOXXOOXXXXXO");
    assert_eq!((game.score().dark, game.score().light, game.outcome()), (16, 20, Some(Outcome::Light)));
    assert_eq!(json!(BoardView::of(&game))["early_end"], json!(null));
}

#[test]
fn its_rules_are_a_preset_or_a_change() {
    for text in
        ["small", "neighborhood,size:6", "classic,size:8,opening:fixed,first:dark,discs:shared,size:6"]
    {
        assert_eq!(text.parse(), Ok(HouseRules::SMALL));
    }
    assert_eq!("small,size:8".parse(), Ok(HouseRules::NEIGHBORHOOD));
    assert_eq!(HouseRules { size: Size::Small, ..HouseRules::CLASSIC }.to_string(), "classic,size:6");
    for text in ["small,size:7", "small,size:", "small,size:262"] {
        assert_eq!(text.parse::<HouseRules>().unwrap_err().code(), "bad_rules");
    }
}

#[test]
fn nothing_is_played_beyond_f6() {
    let board: Board = "------ ------ --XOOO --OX-- ------ ------".parse().unwrap();
    let mut game = Game::from_setup(Setup::new(board, Player::Dark), HouseRules::SMALL).unwrap();
    let beyond = "g3".parse().unwrap();
    assert_eq!(game.play(beyond), Err(Error::BadSquare));
    assert!(board.flips(Player::Dark, beyond).is_empty());
}

#[test]
fn a_set_up_must_fit_its_rules() {
    let (full, small) = (Setup::opening(HouseRules::NEIGHBORHOOD), Setup::opening(HouseRules::SMALL));
    assert_eq!(small.to_string().parse(), Ok(small));
    assert_eq!(small.check(HouseRules::NEIGHBORHOOD), Err(SetupFault::Board));
    assert_eq!(full.check(HouseRules::SMALL), Err(SetupFault::Board));

    let own_discs = "small,discs:32_each".parse().unwrap();
    let mut late = Setup::new(self::small(&PERFECT[..40]).board(), Player::Dark);
    (late.placed.dark, late.placed.light) = (19, 5);
    assert_eq!(late.check(own_discs), Err(SetupFault::TooManyPlaced));
    let view = json!(BoardView::of(&Game::new(own_discs)));
    assert_eq!((&view["size"], &view["discs_left"]["dark"]), (&json!(6), &json!(16)));
}

/// Release 0.1 reads `rules` and `setup` before it looks at the version.
#[test]
fn saved_it_differs_from_version_1_only_in_fields_that_version_1_passes_over() {
    let game = Game::from_setup(Setup::new(small("c2").board(), Player::Light), HouseRules::SMALL).unwrap();
    let (data, full) = (json!(game), json!(Game::default()));
    assert_eq!((&data["version"], &data["size"], &full["version"]), (&json!(2), &json!(6), &json!(1)));
    assert_eq!((&data["rules"], data.get("setup"), full.get("size")), (&full["rules"], None, None));
    assert_eq!(serde_json::from_value::<Game>(data).unwrap(), game);
}

#[test]
fn the_full_boards_openings_are_not_its_own() {
    assert_eq!(Game::from_even_opening(HouseRules::SMALL, 7), small(""));
    assert_eq!(small("c2b4c5").opening(), None);
}
