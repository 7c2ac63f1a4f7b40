//! Games between the computer's human-like levels.

use std::ops::Range;

use rayon::prelude::*;

use reversi_engine::{Engine, Level, Random};
use reversi_rules::{HouseRules, Position};

/// Both sides of a game play at one of these, so that it stays close.
const LEVELS: [u8; 4] = [5, 6, 7, 7];
/// Random first moves keep the games apart.
const RANDOM_MOVES: usize = 4;

/// Plays the games with these numbers, and gives what `study` makes of each one's positions.
pub fn play_each<T: Send>(
    seed: u64,
    numbers: Range<u32>,
    played: impl Fn() + Sync,
    study: impl Fn(&mut Engine, Vec<Position>) -> T + Sync,
) -> Vec<T> {
    let each = |engine: &mut Engine, number| {
        let positions = play(engine, seed, number);
        played();
        study(engine, positions)
    };
    numbers.into_par_iter().with_min_len(50).map_init(Engine::new, each).collect()
}

fn play(engine: &mut Engine, seed: u64, number: u32) -> Vec<Position> {
    let mut random = Random::new(seed, number.into());
    let level = Level::new(LEVELS[number as usize % LEVELS.len()]).expect("a whole level");
    let game_seed = random.bits();
    let (mut position, mut positions) = (Position::new(HouseRules::NEIGHBORHOOD), Vec::new());
    while let Ok(chosen) = engine.choose(&position, level, game_seed, &()) {
        let legal = position.legal_moves();
        let any = legal.iter().nth(random.below(legal.len().into()) as usize);
        let square = any.filter(|_| positions.len() < RANDOM_MOVES).unwrap_or(chosen);
        positions.push(position);
        position.play(square).expect("the move is legal");
    }
    positions
}
