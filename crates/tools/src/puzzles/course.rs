//! Finds boards on which a chapter's idea is the whole truth: every move that it points to is
//! sound, and every other is a clear mistake.

use std::ops::RangeInclusive;

use super::candidates::puzzle;
use super::{Shortage, proof, selection::Taken};
use reversi_engine::{Engine, Limits};
use reversi_facts::{Choice, Idea};
use reversi_learn::{Goal, Puzzle, ideas::picks};
use reversi_rules::{Board, Player, Position, Setup, SquareSet};

/// The legal moves in a chapter's example and on each of its boards: a little more to weigh each time.
const CHOICES: [RangeInclusive<u8>; 7] = [3..=8, 3..=5, 3..=6, 4..=6, 4..=7, 4..=8, 5..=9];
/// The same for the two chapters on endings, as empty squares.
const PARITY_EMPTIES: [u8; 7] = [5, 3, 3, 5, 5, 7, 7];
const COUNTING_EMPTIES: [u8; 7] = [2, 2, 2, 3, 3, 4, 4];
/// In discs lost: the most for a sound move, and the least for any other.
const SOUND: f32 = 2.5;
const MISTAKE: f32 = 6.0;
/// How the learner may stand after the right move.
const PROSPECTS: RangeInclusive<f32> = -20.0..=44.0;

pub fn choose(games: &[Vec<Position>]) -> Result<Vec<Puzzle>, Shortage> {
    let (engine, mut taken) = (&mut Engine::new(), Taken::default());
    let numbered = games
        .iter()
        .enumerate()
        .flat_map(|(number, game)| game.iter().map(move |position| (number, position)));
    let mut positions: Vec<_> =
        numbered.filter_map(|(number, position)| Some((number, for_dark(position)?))).collect();
    // Emptier boards are easier to read.
    positions.sort_by_key(|(_, position)| position.board().occupied().len());

    let (mut course, mut missing) = (Vec::new(), Vec::new());
    for idea in Idea::ALL {
        for place in 0..CHOICES.len() {
            // Each board is from later in a game than the one before, so that no two look alike.
            let least_discs = 10 + 3 * place.saturating_sub(1) as u8;
            let late_enough =
                positions.iter().filter(|(_, position)| position.board().occupied().len() >= least_discs);
            let mut boards = late_enough
                .filter_map(|(game, position)| Some((*game, board(engine, position, idea, place)?)));
            match boards.find(|(game, board)| !taken.has(*game, board)) {
                Some((game, board)) => {
                    taken.add(game, &board);
                    course.push(board);
                }
                None => missing.push(format!("{idea} {}", place + 1)),
            }
        }
    }
    if missing.is_empty() { Ok(course) } else { Err(Shortage(format!("boards for {}", missing.join(", ")))) }
}

/// The learner is always dark, so the colors are swapped where light is to move.
fn for_dark(position: &Position) -> Option<Position> {
    let (mover, mut board) = (position.turn()?, Board::default());
    board.put(Player::Dark, position.board().discs(mover));
    board.put(Player::Light, position.board().discs(mover.other()));
    Position::from_setup(Setup::new(board, Player::Dark), position.rules()).ok()
}

fn board(engine: &mut Engine, position: &Position, idea: Idea, place: usize) -> Option<Puzzle> {
    let (empties, choices) = (position.board().empty().len(), position.legal_moves().len());
    match idea {
        Idea::Parity if empties == PARITY_EMPTIES[place] => {
            let picked = picks(idea, position);
            let line = proof::only_win(engine, position).filter(|line| picked == line[0].into())?;
            let first = Choice::with_line(position, &line).ok()?;
            let shows_it = first.last_player_in(first.region()) == position.turn() && !first.takes_corner();
            // From the third board on, the region is more than a single square.
            (shows_it && (place < 3 || first.region().len() > 1))
                .then(|| puzzle(position, idea, Goal::Win, line))
        }
        Idea::Counting if empties == COUNTING_EMPTIES[place] && choices >= 2 => {
            let line = proof::only_win(engine, position)?;
            let flips = |square| position.board().flips(Player::Dark, square).len();
            let is_greedy = position.legal_moves().iter().all(|square| flips(square) <= flips(line[0]));
            (!is_greedy).then(|| puzzle(position, idea, Goal::Win, line))
        }
        Idea::Parity | Idea::Counting => None,
        _ if empties < 16 || !CHOICES[place].contains(&choices) => None,
        // The very smallest flip is seldom the only sound move, so this chapter asks for a small one.
        Idea::Grabbing if !picks(idea, position).is_empty() => (1..=2).find_map(|most| {
            let is_small = |&square: &_| position.board().flips(Player::Dark, square).len() <= most;
            middle_board(engine, position, idea, position.legal_moves().iter().filter(is_small).collect())
        }),
        _ => middle_board(engine, position, idea, picks(idea, position)),
    }
}

fn middle_board(engine: &mut Engine, position: &Position, idea: Idea, picked: SquareSet) -> Option<Puzzle> {
    if picked.is_empty()
        || picked.len() + 2 > position.legal_moves().len()
        || !is_plain(position, idea, picked)
    {
        return None;
    }
    let mut best = None;
    // The shallow search only saves time, so it is given some slack.
    for (depth, slack) in [(3, 2.0), (8, 0.0), (10, 0.0), (12, 0.0)] {
        let values = proof::values(engine, position, Limits::depth(depth));
        let is_true = values.iter().all(|value| {
            let loss = values[0].margin - value.margin;
            if picked.contains(value.square) { loss <= SOUND + slack } else { loss >= MISTAKE - slack }
        });
        best = Some(values.first().filter(|first| is_true && PROSPECTS.contains(&first.margin))?.square);
    }
    let best = best?;
    Some(Puzzle {
        also_sound: picked & !SquareSet::from(best),
        ..puzzle(position, idea, Goal::Best, vec![best])
    })
}

/// Whether the idea is easy to see here, goes against no earlier chapter, and is needed.
fn is_plain(position: &Position, idea: Idea, picked: SquareSet) -> bool {
    let choices = position.legal_moves().iter().filter_map(|square| Choice::new(position, square).ok());
    let (right, wrong): (Vec<_>, Vec<_>) = choices.partition(|choice| picked.contains(choice.square()));
    let flips =
        |choices: &[Choice]| choices.iter().map(|choice| choice.played.flipped.len()).max().unwrap_or(0);
    let is_away_from_corners = |choice: &Choice| choice.x_square().or(choice.c_square()).is_none();
    let looks_fine = |choice: &Choice| is_away_from_corners(choice) && choice.open_corners().is_empty();
    let has_corner = !(position.legal_moves() & SquareSet::CORNERS).is_empty();
    let is_safe = right.iter().all(|choice| choice.open_corners().is_empty() && choice.x_square().is_none());
    let is_needed = match idea {
        Idea::Grabbing => {
            let replies = right.iter().map(|choice| choice.replies().len()).min().unwrap_or(0);
            flips(&wrong) >= flips(&right) + 2
                && right.iter().all(looks_fine)
                && wrong.iter().all(|choice| choice.replies().len() >= replies)
        }
        Idea::Corners => flips(&wrong) > flips(&right),
        Idea::BesideCorners => wrong.len() >= 2 && wrong.iter().any(|choice| choice.x_square().is_some()),
        Idea::Replies => wrong.iter().any(is_away_from_corners),
        Idea::StableDiscs => right.iter().all(|choice| choice.stable_gains().len() >= 3),
        Idea::Mobility => {
            right.iter().all(|choice| choice.replies().len() <= 2) && wrong.iter().any(looks_fine)
        }
        _ => wrong.iter().any(looks_fine),
    };
    is_safe && is_needed && has_corner == (idea == Idea::Corners)
}
