//! What the engine must find before a board is used.

use std::ops::RangeInclusive;

use reversi_engine::{Engine, Limits, MoveValue};
use reversi_rules::{Position, Square};

/// The page answers a wrong try by perfect play, which must be instant on an old tablet.
pub const WIN_EMPTIES: RangeInclusive<u8> = 3..=12;
/// Nearer the end, a search that stops short of it is too often wrong.
pub const BEST_EMPTIES: RangeInclusive<u8> = 20..=50;
/// The answer of a `best` puzzle leads the next move by `LEAD` discs at both of these depths.
const DEPTHS: [u8; 2] = [8, 12];
const LEAD: f32 = 10.0;
/// The answer must leave a game worth playing, and the next move must not win easily too.
const AFTER_ANSWER: RangeInclusive<f32> = -6.0..=60.0;
const MOST_AFTER_NEXT: f32 = 14.0;

/// Every legal move with its value, best first.
pub fn values(engine: &mut Engine, position: &Position, limits: Limits) -> Vec<MoveValue> {
    engine.analyze(position, limits.for_every_move(), &()).map_or(Vec::new(), |analysis| analysis.moves)
}

/// Perfect play to the end, if at each of the mover's turns exactly one move wins.
pub fn only_win(engine: &mut Engine, start: &Position) -> Option<Vec<Square>> {
    let (mut position, mut line) = (*start, Vec::new());
    while position.turn().is_some() {
        let values = values(engine, &position, Limits::EXACT);
        if position.turn() == start.turn() && values.iter().filter(|value| value.margin > 0.0).count() != 1 {
            return None;
        }
        line.push(values[0].square);
        position.play(values[0].square).ok()?;
    }
    Some(line)
}

/// The move that [`is_clearly_best`] is likely to confirm, by searches that cost a hundredth as much.
pub fn likely_best(engine: &mut Engine, position: &Position) -> Option<Square> {
    leader(engine, position, 2, LEAD - 6.0).and_then(|_| leader(engine, position, 4, LEAD - 1.0))
}

pub fn is_clearly_best(engine: &mut Engine, position: &Position, answer: Square) -> bool {
    DEPTHS.into_iter().all(|depth| leader(engine, position, depth, LEAD) == Some(answer))
}

fn leader(engine: &mut Engine, position: &Position, depth: u8, lead: f32) -> Option<Square> {
    let [best, next, ..] = &values(engine, position, Limits::depth(depth))[..] else { return None };
    let matters = AFTER_ANSWER.contains(&best.margin) && next.margin <= MOST_AFTER_NEXT;
    (matters && best.margin - next.margin >= lead).then_some(best.square)
}
