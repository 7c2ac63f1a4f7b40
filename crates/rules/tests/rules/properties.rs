use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use reversi_rules::{Game, HeadStart, HouseRules, Player, Size, Square, SquareSet};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::referee::Referee;

fn indexes(squares: SquareSet, size: Size) -> Vec<usize> {
    squares.iter().map(|square| size.place_of(square).unwrap().into()).collect()
}

fn assert_agree(game: &Game, referee: &Referee) {
    assert_eq!(
        game.size().squares().iter().map(|square| game.board().owner(square)).collect::<Vec<_>>(),
        referee.cells
    );
    assert_eq!(game.turn(), referee.turn);
    assert_eq!(
        indexes(game.legal_moves(), game.size()),
        referee.turn.map_or(Vec::new(), |player| referee.moves(player))
    );
    for player in Player::BOTH {
        assert_eq!(usize::from(game.position().placed()[player]), referee.placed(player));
    }
}

/// Each choice picks a move, or one time in twelve an undo.
fn follow(rules: HouseRules, choices: &[u8]) {
    let mut game = Game::new(rules);
    let mut states = vec![Referee::new(rules)];
    for &choice in choices {
        let mut referee = states[states.len() - 1].clone();
        assert_agree(&game, &referee);

        let before = game.clone();
        let tried = Square::from_index(choice % 64).unwrap();
        if !game.legal_moves().contains(tried) {
            assert!(game.play(tried).is_err());
            assert_eq!(game, before);
        }

        match referee.turn.filter(|_| choice % 12 != 0) {
            None => {
                assert_eq!(game.undo(), states.len() > 1);
                states.truncate((states.len() - 1).max(1));
            }
            Some(player) => {
                let moves = referee.moves(player);
                let index = moves[usize::from(choice) % moves.len()];
                let played = game.play(rules.size.square(index as u8).unwrap()).unwrap();
                assert_eq!(
                    (played.player, indexes(played.flipped, rules.size)),
                    (player, referee.play(player, index))
                );
                assert_eq!(played.passed, (referee.turn == Some(player)).then_some(player.other()));
                if !before.position().in_opening() {
                    let lines = before.board().lines(player, played.square);
                    assert_eq!(
                        lines.iter().fold(SquareSet::EMPTY, |all, line| all | line.discs),
                        played.flipped
                    );
                    assert!(lines.iter().all(|line| before.board().owner(line.to) == Some(player)));
                }
                states.push(referee);
            }
        }
    }
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    assert_eq!(rules.to_string().parse(), Ok(rules));
}

#[test]
fn every_rule_set_agrees_with_the_referee() {
    assert_eq!(HouseRules::all().collect::<std::collections::HashSet<_>>().len(), 16);
    let on = |size| HouseRules::all().map(move |rules| HouseRules { size, ..rules });
    for (seed, rules) in Size::BOTH.into_iter().flat_map(on).enumerate() {
        let config = Config { cases: 40, failure_persistence: None, ..Config::default() };
        let mut runner =
            TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[seed as u8; 32]));
        let game = (0..9u8, any::<bool>(), vec(any::<u8>(), 100));
        let checked = runner.run(&game, |(corners, for_dark, choices)| {
            let head_start = HeadStart::new(Player::BOTH[usize::from(for_dark)], corners).ok();
            follow(HouseRules { head_start, ..rules }, &choices);
            Ok(())
        });
        checked.unwrap();
    }
}
