use reversi_records::{Format, diagram, export};
use reversi_rules::HouseRules;

use super::*;

/// Feinstein's perfect game, which light wins 20 to 16.
const PERFECT: &str = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";
const ROWS: &str = "------ ------ --OX-- --XO-- ------ ------";

#[test]
fn every_format_can_say_that_its_board_is_small() {
    for text in [
        "c2 b4".into(),
        "(;GM[Othello]TY[6]B[c2]W[b4];)".into(),
        format!("(;GM[Othello]BO[6 {} *]B[c2]W[b4];)", ROWS.replace('X', "*")),
        "(;GM[2]AB[dc][cd]AW[cc][dd]SZ[6];B[cb];W[bd])".into(),
        "[FEN \"6/6/2pP2/2Pp2/6/6 b - - 0 1\"]\n1. c2 b4 *".into(),
        "[Variant \"Reversi 6x6\"]\n1. c2 b4 *".into(),
        format!("{} X c2b4", ROWS.replace(' ', "")),
        format!("{}\nBlack to move\nc2 b4", ROWS.replace(' ', "\n")),
        "size,moves\n6,c2b4c5".into(),
        "#rules=small&moves=c2b4".into(),
    ] {
        let game = only_game(&text);
        assert_eq!(
            (game.rules(), game.custom_setup(), &game.transcript()[..4]),
            (HouseRules::SMALL, None, "c2b4"),
            "{text}"
        );
    }
    assert_refused(&[("(;GM[2]SZ[6];B[c2];W[g4])", "Game 1, move 2: \"G4\" is not a square.")]);
    assert_all(&[(format!("{PERFECT} 16-20\n{FULL}\n{PERFECT}"), &[PERFECT, FULL, PERFECT], &[])]);
}

#[test]
fn a_small_game_is_written_with_its_size() {
    let game = only_game(PERFECT);
    assert!(
        export(&game, Format::Ggf)
            .contains("TY[6]RE[-4.000]CO[RU=small]BO[6 ------ ------ --O*-- --*O-- ------ ------ *]")
    );
    assert!(export(&game, Format::Sgf).contains("SZ[6]RE[W+4]"));
    assert!(export(&game, Format::Pgn).ends_with("16-20\n\n"));
    assert_eq!((diagram(&game).len(), diagram(&game)[8].unwrap().number), (36, Some(1)));
}
