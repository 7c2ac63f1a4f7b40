//! Fills the calendar with an even spread of goals and themes.

use std::collections::HashSet;

use super::{Recipe, Shortage, proof};
use reversi_engine::{Engine, Random};
use reversi_facts::Idea;
use reversi_learn::{Goal, Puzzle, catalog::GRADES_OF_A_WEEK};
use reversi_rules::{Square, SquareSet};

/// The boards chosen so far. A game gives at most one of each goal, so that no two look alike.
#[derive(Default)]
pub struct Taken {
    games: HashSet<(usize, &'static str)>,
    shapes: HashSet<[u64; 2]>,
}

impl Taken {
    pub fn has(&self, game: usize, puzzle: &Puzzle) -> bool {
        self.games.contains(&(game, puzzle.goal.name())) || self.shapes.contains(&shape(puzzle))
    }

    pub fn add(&mut self, game: usize, puzzle: &Puzzle) {
        self.games.insert((game, puzzle.goal.name()));
        self.shapes.insert(shape(puzzle));
    }
}

/// The same for a position, its turns and mirror images, and those with the colors swapped.
fn shape(puzzle: &Puzzle) -> [u64; 2] {
    let image = |way: u8| {
        let moved = |square: Square| {
            let (column, row) = (square.column() ^ (7 * (way & 1)), square.row() ^ (7 * (way >> 1 & 1)));
            if way < 4 { Square::at(column, row) } else { Square::at(row, column) }
        };
        [puzzle.turn, puzzle.turn.other()]
            .map(|player| puzzle.board.discs(player).iter().filter_map(moved).collect::<SquareSet>().0)
    };
    (0..8).map(image).min().unwrap_or_default()
}

pub fn calendar(games: &[Vec<Puzzle>], recipe: Recipe, chosen: impl Fn()) -> Result<Vec<Puzzle>, Shortage> {
    let (engine, mut taken) = (&mut Engine::new(), Taken::default());
    let mut by_grade: [Vec<Puzzle>; 5] = Default::default();
    let mut random = Random::new(recipe.seed, u64::MAX);
    // Hard puzzles are the scarcest, so they choose first.
    for grade in (1..=5).rev() {
        let wanted = recipe.weeks * GRADES_OF_A_WEEK.iter().filter(|&&each| each == grade).count();
        let kinds = Idea::ALL.into_iter().flat_map(|theme| [(theme, Goal::Best), (theme, Goal::Win)]);
        let mut piles: Vec<_> =
            kinds.map(|(theme, goal)| (goal, pile(games, (grade, theme, goal)))).collect();
        let puzzles = &mut by_grade[usize::from(grade) - 1];
        while puzzles.len() < wanted {
            let so_far = puzzles.len();
            for (goal, pile) in &mut piles {
                // Nearly all hard puzzles are endings, so the others count double where there are any.
                let share = if *goal == Goal::Best { 2 } else { 1 };
                for _ in 0..share.min(wanted - puzzles.len()) {
                    let found =
                        pile.find(|&(game, puzzle)| !taken.has(game, puzzle) && is_proven(engine, puzzle));
                    let Some((game, puzzle)) = found else { break };
                    taken.add(game, puzzle);
                    // A random place, so that the scarce themes are spread over the whole calendar.
                    puzzles.insert(random.below(puzzles.len() as u32 + 1) as usize, puzzle.clone());
                    chosen();
                }
            }
            if puzzles.len() == so_far {
                return Err(Shortage(format!("puzzles of grade {grade} ({so_far} of {wanted})")));
            }
        }
    }
    let days = GRADES_OF_A_WEEK.into_iter().cycle().take(recipe.puzzle_count());
    Ok(days.filter_map(|grade| by_grade[usize::from(grade) - 1].pop()).collect())
}

/// The candidates of one grade, theme and goal, each with the number of its game.
fn pile(games: &[Vec<Puzzle>], kind: (u8, Idea, Goal)) -> impl Iterator<Item = (usize, &Puzzle)> {
    let all =
        games.iter().enumerate().flat_map(|(number, game)| game.iter().map(move |puzzle| (number, puzzle)));
    all.filter(move |(_, puzzle)| (puzzle.grade, puzzle.theme, puzzle.goal) == kind)
}

fn is_proven(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    puzzle.goal == Goal::Win || proof::is_clearly_best(engine, &puzzle.game().position(), puzzle.solution[0])
}
