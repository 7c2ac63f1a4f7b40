use reversi_rules::{Board, HouseRules, Player, Position, Setup, Size, SquareSet};

use crate::board::{c_squares, x_squares};
use crate::{Choice, is_early, regions, stable};

fn small(cells: &str, square: &str) -> Choice {
    let position = Position::from_setup(Setup::new(cells.parse().unwrap(), Player::Dark), HouseRules::SMALL);
    Choice::new(&position.unwrap(), square.parse().unwrap()).unwrap()
}

#[test]
fn each_board_has_its_own_squares_beside_the_corners() {
    assert_eq!(x_squares(Size::Full).to_string(), "b2 g2 b7 g7");
    assert_eq!(c_squares(Size::Full).to_string(), "b1 g1 a2 h2 a7 h7 b8 g8");
    assert_eq!(x_squares(Size::Small).to_string(), "b2 e2 b5 e5");
    assert_eq!(c_squares(Size::Small).to_string(), "b1 e1 a2 f2 a5 f5 b6 e6");
}

#[test]
fn the_small_boards_far_side_is_an_edge() {
    let beside_corner = small("------ ------ --XO-- --OO-- ------ ------", "e5");
    assert_eq!(beside_corner.x_square(), "f6".parse().ok());
    assert!(small("------ ------ --XO-- --OO-- ----O- ------", "f6").takes_corner());
    assert!(small("------ -----O --XOO- --OX-O ------ ------", "f3").is_wedge());

    let board: Board = "------ ------ --XO-- --OX-- -----X ---XXX".parse().unwrap();
    assert_eq!(stable(board, Player::Dark).to_string(), "f5 d6 e6 f6");
    assert_eq!(regions(board).map(SquareSet::len).sum::<u8>(), 28);
}

#[test]
fn a_stable_disc_never_flips_and_early_ends_in_proportion() {
    for (rules, last_early) in [(HouseRules::NEIGHBORHOOD, 24), (HouseRules::SMALL, 14)] {
        for seed in 1..200_usize {
            let (mut position, mut safe) = (Position::new(rules), SquareSet::EMPTY);
            while !position.legal_moves().is_empty() {
                let (moves, empties) = (position.legal_moves(), position.board().empty().len());
                assert_eq!(is_early(&position), empties >= last_early);
                let place = (seed * 7919 / usize::from(empties)) % usize::from(moves.len());
                assert!((position.play(moves.iter().nth(place).unwrap()).unwrap().flipped & safe).is_empty());
                safe =
                    Player::BOTH.into_iter().fold(safe, |all, player| all | stable(position.board(), player));
            }
            assert!(!position.board().empty().is_empty() || safe == rules.size.squares());
        }
    }
}
