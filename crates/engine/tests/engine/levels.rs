//! The computer opponent's levels.

use std::collections::HashSet;

use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{HouseRules, Player, Position, Square};

use crate::plain::{every_rule_set, random_move, random_positions};

/// Plays a game, where no level moves at random. Gives the moves and the lead of the first level,
/// which is dark for an even seed.
fn play(engine: &mut Engine, rules: HouseRules, levels: [Option<Level>; 2], seed: u64) -> (Vec<Square>, i32) {
    let (mut position, mut moves, mut state) = (Position::new(rules), Vec::new(), seed);
    let side = Player::BOTH[seed as usize % 2];
    while let Some(mover) = position.turn() {
        let square = match levels[usize::from(mover != side)] {
            Some(level) => engine.choose(&position, level, seed, &()).unwrap(),
            None => random_move(&position, &mut state),
        };
        moves.push(position.play(square).unwrap().square);
    }
    let count = position.board().count();
    (moves, i32::from(count[side]) - i32::from(count[side.other()]))
}

#[test]
fn levels_finish_games_under_every_rule_set_and_a_seed_repeats_one() {
    let mut engine = Engine::new();
    for (rules, level) in every_rule_set().zip((1..=7).cycle()) {
        let mut game = |seed| play(&mut engine, rules, [Level::new(level); 2], seed).0;
        assert_eq!(game(1), game(1));
        assert!((1..=6).map(game).collect::<HashSet<_>>().len() >= 3, "games vary at level {level}");
    }
    assert_eq!([0, 9].map(Level::new), [None, None]);
}

#[test]
fn the_top_level_plays_the_small_board_exactly_from_22_empty_squares() {
    let mut engine = Engine::new();
    for (rules, seed) in [(HouseRules::SMALL, 1), ("classic,size:6".parse().unwrap(), 2)] {
        let position = random_positions(rules, 22, seed).next().unwrap();
        let chosen = engine.choose(&position, Level::STRONGEST, 0, &()).unwrap();
        assert_eq!(chosen, engine.analyze(&position, Limits::EXACT, &()).unwrap().best().square);
    }
}

#[test]
#[ignore = "release only"]
fn each_level_below_eight_is_a_fair_step_above_the_last() {
    let mut engine = Engine::new();
    for rules in [HouseRules::NEIGHBORHOOD, HouseRules::SMALL] {
        for &level in Level::ALL.iter().filter(|&&level| level < Level::STRONGEST) {
            let games = if Some(level) <= Level::new(7) { 1000 } else { 200 };
            let lead = |seed| play(&mut engine, rules, [Some(level), level.gentler()], seed).1;
            let leads: Vec<_> = (0..games).map(lead).collect();
            let percent = leads.iter().map(|lead| 50 + 50 * lead.signum()).sum::<i32>() / games as i32;
            println!("{} squares, level {level}: {percent}%", rules.size.area());
            match level.gentler() {
                None => assert!(4 * leads.iter().filter(|&&lead| lead < 0).count() >= leads.len()),
                Some(_) => assert!((60..=90).contains(&percent), "level {level} scores {percent}%"),
            }
        }
    }
}
