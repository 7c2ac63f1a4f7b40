use reversi_rules::{ByPlayer, Error, Game, HouseRules, Outcome, Player, Setup, SetupFault, Square};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const DARK_PASSES: &str = "d3c3b3b2f5a3a1c1";
const DARK_RUNS_OUT: &str = "e4e5d4d5f6d3c5b6c2d2e2f5d6c3f4e7e3g5c7g4h5d8b3e6b4b2e8f7g7f8c4b1c1a4b8g6a1a3a5b5c6f3h6h7g2b7g8d7h8f1a7h1c8g3g1f2a6d1e1a2a8h3h4h2";

fn after(rules: &str, transcript: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    game.play_all(transcript).unwrap();
    game
}

fn count(game: &Game) -> (u8, u8) {
    (game.score().dark, game.score().light)
}

#[test]
fn a_disc_changes_sides_twice() {
    let d4 = "d4".parse().unwrap();
    assert_eq!(after("neighborhood", "d3").board().owner(d4), Some(Player::Dark));
    let game = after("neighborhood", "d3c3");
    assert_eq!((game.board().owner(d4), count(&game)), (Some(Player::Light), (3, 3)));
}

#[test]
fn a_stuck_player_passes_and_undo_takes_the_pass_back() {
    let mut game = after("neighborhood", DARK_PASSES);
    assert_eq!(game.last_move().unwrap().passed, Some(Player::Dark));
    assert_eq!((game.turn(), game.legal_moves().to_string()), (Some(Player::Light), "e3 f6".into()));
    assert!(game.undo());
    assert_eq!(game, after("neighborhood", &DARK_PASSES[..14]));
}

#[test]
fn a_stuck_player_can_end_the_game() {
    let game = after("neighborhood,stuck:ends_game", DARK_PASSES);
    assert_eq!((game.outcome(), count(&game)), (Some(Outcome::Dark), (8, 4)));
    assert_eq!(game.last_move().unwrap().passed, None);
}

#[test]
fn a_wipe_out_ends_the_game() {
    let game = after("neighborhood", "e6f4e3f6g5d6e7f5c5");
    assert_eq!(game.last_move().unwrap().flipped.to_string(), "d4 d5 e5 f5 d6");
    assert_eq!((game.outcome(), count(&game)), (Some(Outcome::Dark), (13, 0)));
}

#[test]
fn the_classic_center_is_filled_without_flips() {
    let game = after("classic", "d4d5e4e5");
    assert!(game.history().all(|(_, played)| played.flipped.is_empty()));
    assert_eq!((game.turn(), game.legal_moves().to_string()), (Some(Player::Light), "c6 d6 e6 f6".into()));
}

#[test]
fn a_player_out_of_discs_has_no_move() {
    let game = after("classic", DARK_RUNS_OUT);
    assert_eq!((game.outcome(), count(&game)), (Some(Outcome::Light), (20, 44)));
    assert_eq!(game.last_move().unwrap().player, Player::Light);
    assert_eq!(game.position().placed(), ByPlayer { dark: 32, light: 32 });
}

#[test]
fn a_head_start_fills_corners_in_order_and_counts_as_placed() {
    let corners = |rules| after(rules, "").board().discs(Player::Light).to_string();
    assert_eq!(corners("classic,head_start:light1"), "a1");
    assert_eq!(corners("classic,head_start:light2"), "a1 h8");
    assert_eq!(corners("classic,head_start:light3"), "a1 h1 h8");
    let game = after("neighborhood,head_start:light4", "");
    assert_eq!((game.turn(), game.position().placed()), (Some(Player::Dark), ByPlayer { dark: 2, light: 6 }));
}

#[test]
fn refusals_have_their_codes() {
    let code = |rules, transcript, next| after(rules, transcript).play_all(next).unwrap_err().code();
    assert_eq!(code("neighborhood", "", "i9"), "bad_square");
    assert_eq!(code("neighborhood", "", "d4"), "occupied");
    assert_eq!(code("neighborhood", "", "a1"), "no_flip");
    assert_eq!(code("classic", "d4", "d3"), "outside_center");
    assert_eq!(code("neighborhood", "e6f4e3f6g5d6e7f5c5", "a1"), "game_over");
    for rules in ["", "modern", "classic,", "classic,stuck", "classic,size:10", "classic,head_start:dark5"] {
        assert_eq!(rules.parse::<HouseRules>().unwrap_err().code(), "bad_rules", "{rules}");
    }
}

#[test]
fn stopping_names_no_winner_and_can_be_taken_back() {
    let mut game = after("neighborhood", "d3");
    game.stop();
    assert_eq!((game.outcome(), game.turn()), (Some(Outcome::Unfinished), None));
    assert_eq!(game.play_all("c3"), Err(Error::GameOver));
    game.resume();
    assert_eq!(game, after("neighborhood", "d3"));

    let mut finished = after("neighborhood", "e6f4e3f6g5d6e7f5c5");
    finished.stop();
    assert_eq!(finished.outcome(), Some(Outcome::Dark));
}

#[test]
fn a_set_up_applies_the_stuck_rule_at_once() {
    let setup = Setup::new(after("neighborhood", DARK_PASSES).board(), Player::Dark);
    assert_eq!(Game::from_setup(setup, HouseRules::NEIGHBORHOOD).unwrap().turn(), Some(Player::Light));
    let ends = "neighborhood,stuck:ends_game".parse().unwrap();
    assert_eq!(Game::from_setup(setup, ends).unwrap().outcome(), Some(Outcome::Dark));
}

#[test]
fn a_set_up_needs_its_center_except_in_the_free_opening() {
    let mut setup = Setup::new(after("classic,head_start:dark2", "d4").board(), Player::Dark);
    assert_eq!(setup.placed, ByPlayer { dark: 1, light: 2 });
    assert_eq!(setup.check(HouseRules::CLASSIC), Ok(()));
    assert_eq!(setup.check(HouseRules::NEIGHBORHOOD), Err(SetupFault::EmptyCenter));
    setup.placed.dark = 255;
    assert_eq!(setup.check(HouseRules::CLASSIC), Err(SetupFault::Placed));
    setup.board.put(Player::Dark, "b1".parse::<Square>().unwrap().into());
    assert_eq!(setup.check(HouseRules::CLASSIC), Err(SetupFault::EmptyCenter));
}
