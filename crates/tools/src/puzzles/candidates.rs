//! The puzzles that a game may hold.

use super::{grade::grade, proof};
use reversi_engine::Engine;
use reversi_facts::Idea;
use reversi_learn::{Goal, Puzzle, ideas::picks, puzzle::Id};
use reversi_rules::{Position, Square};

/// A puzzle's theme is the first of these that points to its answer and to no other move.
const PLAINEST_FIRST: [Idea; 9] = [
    Idea::Corners,
    Idea::Edges,
    Idea::Parity,
    Idea::Replies,
    Idea::BesideCorners,
    Idea::StableDiscs,
    Idea::QuietMoves,
    Idea::Mobility,
    Idea::Grabbing,
];

/// Proven `win` puzzles, and `best` ones that only a shallow search has checked.
pub fn in_game(engine: &mut Engine, positions: Vec<Position>) -> Vec<Puzzle> {
    positions.iter().filter_map(|position| candidate(engine, position)).collect()
}

fn candidate(engine: &mut Engine, position: &Position) -> Option<Puzzle> {
    let empties = position.board().empty().len();
    // With two moves, a guess is right half the time.
    if position.legal_moves().len() < if empties <= 4 { 2 } else { 3 } {
        return None;
    }
    let (goal, solution, theme) = if proof::WIN_EMPTIES.contains(&empties) {
        let line = proof::only_win(engine, position)?;
        let theme = theme_of(position, line[0]).unwrap_or(Idea::Counting);
        (Goal::Win, line, theme)
    } else if proof::BEST_EMPTIES.contains(&empties) {
        let answer = proof::likely_best(engine, position)?;
        (Goal::Best, vec![answer], theme_of(position, answer)?)
    } else {
        return None;
    };
    let puzzle = puzzle(position, theme, goal, solution);
    Some(Puzzle { grade: grade(engine, &puzzle)?, ..puzzle })
}

fn theme_of(position: &Position, answer: Square) -> Option<Idea> {
    PLAINEST_FIRST.into_iter().find(|&idea| picks(idea, position) == answer.into())
}

fn puzzle(position: &Position, theme: Idea, goal: Goal, solution: Vec<Square>) -> Puzzle {
    let (board, turn) = (position.board(), position.turn().expect("a puzzle has a move to find"));
    Puzzle { id: Id::of(board, turn), board, turn, theme, grade: 1, goal, solution }
}
