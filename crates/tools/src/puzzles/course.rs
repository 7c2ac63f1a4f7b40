//! Finds boards on which the point is the whole truth: every move that answers its question is
//! sound, every other is a clear mistake, and the tempting one can be seen to lose.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use reversi_coach::best_line;
use reversi_engine::{Engine, Limits};
use reversi_facts::Choice;
use reversi_learn::course::{Chapter, CourseBoard, Point};
use reversi_rules::{Board, Player, Position, Setup, Square, SquareSet};

use super::syllabus::{Slot, slots};
use super::{Shortage, proof, selection::Taken};

/// In discs lost: the most for a sound move, and the least for any other.
const SOUND: f32 = 2.0;
const MISTAKE: f32 = 6.5;
/// How the learner may stand after the right move.
const PROSPECTS: RangeInclusive<f32> = -20.0..=48.0;
const MOST_SOUND_MOVES: u8 = 3;

pub fn choose(games: &[Vec<Position>]) -> Result<Vec<CourseBoard>, Shortage> {
    let (engine, mut taken) = (&mut Engine::new(), Taken::default());
    let numbered = games.iter().enumerate();
    let mut positions: Vec<_> =
        numbered.flat_map(|(number, game)| game.iter().map(move |each| (number, each))).collect();
    // Emptier boards are easier to read.
    positions.sort_by_key(|(_, position)| position.board().occupied().len());

    let (mut course, mut missing) = (Vec::new(), Vec::new());
    for chapter in Chapter::ALL {
        let mut answered = SquareSet::EMPTY;
        for slot in slots(chapter) {
            let mut boards = positions.iter().filter(|(_, position)| slot.admits(position)).filter_map(
                |&(game, position)| {
                    let position = for_player(position, slot.player())?;
                    Some((game, board(engine, chapter, &slot, &position, answered)?))
                },
            );
            let Some((game, board)) = boards.find(|(game, board)| !taken.has(*game, &board.puzzle)) else {
                missing.push(format!("{chapter} {}", slot.place));
                continue;
            };
            taken.add(game, &board.puzzle);
            if slot.place > 0 {
                answered = answered | board.sound;
            }
            course.push(board);
        }
    }
    if missing.is_empty() { Ok(course) } else { Err(Shortage(format!("boards for {}", missing.join(", ")))) }
}

/// The same position, with the colors swapped if that gives `player` the move.
fn for_player(position: &Position, player: Player) -> Option<Position> {
    let (mover, mut board) = (position.turn()?, Board::default());
    board.put(player, position.board().discs(mover));
    board.put(player.other(), position.board().discs(mover.other()));
    Position::from_setup(Setup::new(board, player), position.rules()).ok()
}

/// `answered` has the squares that solve the chapter's earlier boards.
fn board(
    engine: &mut Engine,
    chapter: Chapter,
    slot: &Slot,
    position: &Position,
    answered: SquareSet,
) -> Option<CourseBoard> {
    let (point, legal) = (slot.point, position.legal_moves());
    let ending = if point.is_ending() { Some(proof::only_win(engine, position)?) } else { None };
    let sound = match &ending {
        Some(line) if point == Point::Count || shows_parity(position, line) => line[0].into(),
        Some(_) => return None,
        None => Some(point.answers(position)).filter(|sound| sound.len() + 2 <= legal.len())?,
    };
    let is_new = (1..=MOST_SOUND_MOVES).contains(&sound.len()) && (sound & answered).is_empty();
    if !is_new || !slot.foils_blind_rules(position, sound) {
        return None;
    }
    let choices = legal.iter().flat_map(|square| Choice::new(position, square));
    let (right, mut wrong): (Vec<_>, Vec<_>) = choices.partition(|choice| sound.contains(choice.square()));
    let breaks_no_lesson = |choice: &Choice| choice.open_corners().is_empty() && choice.x_square().is_none();
    if !(point.is_ending() || point == Point::OfferCorner || right.iter().all(breaks_no_lesson)) {
        return None;
    }
    wrong.sort_by_key(|choice| Reverse(choice.played.flipped.len()));
    let tempting = wrong.iter().find(|wrong| right.iter().all(|right| slot.tempts(wrong, right)))?.square();

    let best = match ending {
        Some(line) => line,
        None => {
            let best = best_if_whole_truth(engine, position, sound)?;
            line_from(engine, position, best)?
        }
    };
    let lines = vec![best, line_from(engine, position, tempting)?];
    let mut board =
        CourseBoard::new(chapter, point, Setup::new(position.board(), slot.player()), sound, lines);
    if !slot.is_shown_by(&board.as_opening()?.consequence) {
        return None;
    }
    for square in legal.iter().filter(|_| slot.place > 0) {
        if board.line(square).is_none() {
            board.lines.push(line_from(engine, position, square)?);
        }
    }
    Some(board)
}

fn line_from(engine: &mut Engine, position: &Position, square: Square) -> Option<Vec<Square>> {
    best_line(engine, position, square, &()).ok().map(|(_, line)| line)
}

/// Whether the only win starts in the one odd region, and has the last move there.
fn shows_parity(position: &Position, line: &[Square]) -> bool {
    Point::OddRegion.answers(position) == line[0].into()
        && Choice::with_line(position, line).is_ok_and(|first| {
            first.last_player_in(first.region()) == position.turn() && !first.takes_corner()
        })
}

fn best_if_whole_truth(engine: &mut Engine, position: &Position, sound: SquareSet) -> Option<Square> {
    let mut best = None;
    // The shallow searches only save time, so they are given some slack.
    for (depth, slack) in [(2, 4.0), (5, 1.5), (8, 0.0), (10, 0.0), (12, 0.0)] {
        let values = proof::values(engine, position, Limits::depth(depth));
        let is_true = values.iter().all(|value| {
            let loss = values[0].margin - value.margin;
            if sound.contains(value.square) { loss <= SOUND + slack } else { loss >= MISTAKE - slack }
        });
        best = Some(values.first().filter(|first| is_true && PROSPECTS.contains(&first.margin))?.square);
    }
    best
}
