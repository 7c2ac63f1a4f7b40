mod course;
mod learner;
mod progress;
mod puzzles;

use super::learner::{Exercise, Learner, Request};
use super::{Moment, Puzzle};
use reversi_rules::Square;

const DAY: u64 = 86_400_000;
const NOW: u64 = 20_000 * DAY;

impl Learner {
    fn must(&mut self, request: Request) -> Exercise {
        self.send(request, NOW).unwrap()
    }

    fn open(&mut self, puzzle: &Puzzle) -> Exercise {
        self.must(Request::Puzzle(puzzle.id.to_string()))
    }

    /// Plays the solver's part of the solution.
    fn solve(&mut self, puzzle: &Puzzle) -> Exercise {
        let mut game = puzzle.game();
        game.play_all(&puzzle.solution.iter().map(Square::to_string).collect::<String>()).unwrap();
        let own = game.history().filter(|(_, played)| played.player == puzzle.turn);
        own.map(|(_, played)| self.must(Request::Tap(played.square))).last().unwrap()
    }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Dark played B2, which opens A1. D6 and B3 are about as good as each other.
fn moment() -> Moment {
    let mut game = reversi_rules::Game::default();
    game.play_all("d3e3f2c2f4g3g5c3d2e2b2a1").unwrap();
    let good = [square("d6"), square("b3")].into_iter().collect();
    Moment { game, number: 11, best: square("d6"), good, idea: None, at: NOW }
}
