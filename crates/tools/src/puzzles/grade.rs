//! How hard a puzzle is, by who finds its first move.

use reversi_engine::{Engine, Level, Limits};
use reversi_facts::Idea;
use reversi_learn::{Goal, Puzzle};

/// The ideas that a puzzle of grade 1 may need.
const FIRST_CHAPTERS: [Idea; 4] = [Idea::Grabbing, Idea::Corners, Idea::BesideCorners, Idea::Replies];
/// A level's choice has some chance in it, so it must find the move with each of these seeds.
const SEEDS: [u64; 3] = [1, 2, 3];

#[derive(Clone, Copy)]
enum Solver {
    Level(u8),
    Depth(u8),
}

/// The weakest solver for each of grades 1 to 4. What the last one misses is grade 5.
const LADDER: [Solver; 4] = [Solver::Level(4), Solver::Level(6), Solver::Depth(2), Solver::Depth(4)];

/// `None` for an ending that fits no grade: a long one with an obvious first move, or a short one
/// that fools the solvers only because they do not count.
pub fn grade(engine: &mut Engine, puzzle: &Puzzle) -> Option<u8> {
    let (position, answer) = (puzzle.game().position(), puzzle.solution[0]);
    let mut misses = |solver: &Solver| match *solver {
        Solver::Level(number) => SEEDS.into_iter().any(|seed| {
            Level::new(number).and_then(|level| engine.choose(&position, level, seed, &()).ok())
                != Some(answer)
        }),
        Solver::Depth(depth) => !engine
            .analyze(&position, Limits::depth(depth), &())
            .is_ok_and(|found| found.best().square == answer),
    };
    // A weak solver can be right by luck, so the strongest one that misses decides.
    let by_solver = LADDER.iter().rposition(&mut misses).map_or(1, |place| place as u8 + 2);
    let by_theme = if FIRST_CHAPTERS.contains(&puzzle.theme) { 1 } else { 2 };
    let grade = by_solver.max(by_theme);
    match puzzle.goal {
        Goal::Best => Some(grade),
        Goal::Win => {
            // 3 or 4 empty squares are grade 1, and 11 or 12 are grade 5.
            let by_length = (puzzle.board.empty().len() - 1) / 2;
            (grade.abs_diff(by_length) <= 1).then_some(grade.max(by_length))
        }
    }
}
