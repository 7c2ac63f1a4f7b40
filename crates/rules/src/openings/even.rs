//! A start from eight moves that leave the game even, so that nobody gains by knowing openings by heart.

use super::symmetry::Symmetry;
use crate::{Game, HouseRules, Setup, Square};

/// Written by `reversi-openings`.
const LIST: &str = include_str!("even.txt");
/// An order in which a free start becomes the usual one.
const CROSSED_CENTER: &str = "e4d4d5e5";
/// The game's tag that says how many of its moves were played for the players.
pub const RANDOM_MOVES: &str = "RandomMoves";

impl Game {
    /// A game in which the opening that `lot` draws has been played. A lot always draws the same one.
    /// The small board has none, and starts as usual.
    pub fn from_even_opening(rules: HouseRules, lot: u32) -> Self {
        let mut start = Self::new(rules);
        if !rules.size.is_full() {
            return start;
        }
        if start.position().in_opening() {
            let _ = start.play_all(CROSSED_CENTER);
        }
        let symmetry = Symmetry::onto(&start.position()).nth(lot as usize % 4);
        let play = |line: &str| {
            let mut game = start.clone();
            for square in Square::list(line) {
                game.play(symmetry?.square(square.ok()?)).ok()?;
            }
            game.turn().map(|_| game)
        };
        // A head start's corners can get in the way of a line.
        let lines = LIST.lines().skip(lot as usize / 4 % LIST.lines().count()).chain(LIST.lines());
        let mut game = lines.filter_map(play).next().unwrap_or_else(|| start.clone());
        game.note_random_moves(game.moves().len());
        game
    }

    /// The same game, set up where its players took over, so that a review blames them for nothing else.
    pub fn after_random_moves(&self) -> Self {
        let count = self.random_moves();
        let start = self.position_at(count);
        let rest = || {
            let setup = Setup { board: start.board(), turn: start.turn()?, placed: start.placed() };
            let mut game = Self::from_setup(setup, self.rules()).ok()?;
            self.moves()[count..].iter().all(|&square| game.play(square).is_ok()).then_some(game)
        };
        (count > 0).then(rest).flatten().unwrap_or_else(|| self.clone())
    }

    /// Records that neither player chose the first `count` moves.
    pub fn note_random_moves(&mut self, count: usize) {
        if count > 0 {
            self.tags += &format!("{RANDOM_MOVES} {count}\n");
        }
    }

    /// How many of its first moves neither player chose.
    pub fn random_moves(&self) -> usize {
        let count = self.tags.lines().find_map(|line| line.strip_prefix(RANDOM_MOVES)?.trim().parse().ok());
        self.moves().len().min(count.unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_lot_draws_another_line_of_eight_moves() {
        let lots = 4 * LIST.lines().count() as u32;
        let games: Vec<_> =
            (0..lots).map(|lot| Game::from_even_opening(HouseRules::NEIGHBORHOOD, lot)).collect();
        assert!(games.iter().all(|game| (game.moves().len(), game.random_moves()) == (8, 8)));
        assert_eq!(games.iter().map(Game::transcript).collect::<HashSet<_>>().len(), games.len());
        assert_eq!(games.iter().step_by(4).map(Game::board).collect::<HashSet<_>>().len(), games.len() / 4);
        assert!(lots >= 2000);
    }

    #[test]
    fn it_suits_any_house_rules() {
        for (rules, moves) in [
            ("classic", 12),
            ("classic,first:dark", 12),
            ("neighborhood,first:light,stuck:ends_game", 8),
            ("neighborhood,head_start:light4", 8),
        ] {
            for lot in 0..100 {
                let game = Game::from_even_opening(rules.parse().unwrap(), lot);
                assert_eq!((game.random_moves(), game.turn().is_some()), (moves, true), "{rules} {lot}");
            }
        }
    }
}
