//! Finds the even openings. Its draws are seeded and its searches have a fixed depth, so the same weights always find the same.

use std::collections::HashSet;

use reversi_engine::{Engine, Limits, Random};
use reversi_rules::Game;
use reversi_rules::openings::symmetry::{Symmetry, discs_of};

const MOVES: usize = 8;
/// Each search's depth, and the lead in discs that it allows. The cheap ones spare the last most of its work.
const SIEVES: [(u8, f32); 4] = [(4, 4.0), (8, 2.5), (12, 1.5), (16, 2.0)];

/// Transcripts of even openings. No two reach the same position, however it is turned.
pub fn even_openings(seed: u64) -> impl Iterator<Item = String> {
    /// About as many as there are positions.
    const DRAWS: u64 = 60_000;
    let (mut engine, mut seen) = (Engine::new(), HashSet::new());
    let symmetries: Vec<_> = Symmetry::onto(&Game::default().position()).collect();
    (0..DRAWS).filter_map(move |draw| {
        let game = random_line(Random::new(seed, draw))?;
        let position = game.position();
        let discs = discs_of(&position).filter(|_| position.turn() == Game::default().turn())?;
        let is_new = seen.insert(symmetries.iter().map(|turned| turned.discs(discs).map(|set| set.0)).min());
        let is_even = |&(depth, lead): &(u8, f32)| {
            let analysis = engine.analyze(&position, Limits::depth(depth), &());
            analysis.is_ok_and(|analysis| analysis.best().margin.abs() <= lead)
        };
        (is_new && SIEVES.iter().all(is_even)).then(|| game.transcript())
    })
}

fn random_line(mut random: Random) -> Option<Game> {
    let mut game = Game::default();
    game.play_all("f5").ok()?;
    for _ in 1..MOVES {
        let legal = game.legal_moves();
        game.play(legal.iter().nth(random.below(legal.len().into()) as usize)?).ok()?;
    }
    Some(game)
}

#[test]
#[ignore = "release only"]
fn new_openings_are_found_and_the_listed_ones_are_still_even() {
    // The list was made with earlier weights, and estimates move by a disc or two between trainings.
    const MOST_LEAD: f32 = 4.0;
    let mut engine = Engine::new();
    let listed = include_str!("../../rules/src/openings/even.txt").lines().map(String::from);
    for line in listed.chain(even_openings(1).take(3)) {
        let mut game = Game::default();
        game.play_all(&line).unwrap();
        let margin = engine.analyze(&game.position(), Limits::depth(10), &()).unwrap().best().margin;
        assert!(margin.abs() <= MOST_LEAD, "{line}: {margin}");
    }
}
