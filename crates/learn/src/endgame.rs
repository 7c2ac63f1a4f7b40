//! Perfect play over the last dozen squares. It answers a wrong try without the engine's download.

use reversi_rules::{Player, Position, Square};

/// The best move of the player to move, or `None` once the game is over.
pub fn best_move(position: &Position) -> Option<Square> {
    let mover = position.turn()?;
    let (mut best, mut to_beat) = (None, -65);
    for (square, next) in successors(position) {
        let margin = margin(&next, mover, to_beat, 64);
        if margin > to_beat {
            (best, to_beat) = (Some(square), margin);
        }
    }
    best
}

/// Perfect play to the end, starting with `square`.
pub fn line(start: &Position, square: Square) -> Vec<Square> {
    let (mut line, mut position, mut next) = (Vec::new(), *start, Some(square));
    while let Some(square) = next.filter(|&square| position.play(square).is_ok()) {
        line.push(square);
        next = best_move(&position);
    }
    line
}

/// The final margin for `player`, with empty squares going to the winner. It is exact between
/// `low` and `high`, and a bound outside them.
pub fn margin(position: &Position, player: Player, mut low: i32, high: i32) -> i32 {
    let Some(mover) = position.turn() else {
        let count = position.board().count();
        let lead = i32::from(count[player]) - i32::from(count[player.other()]);
        return lead + lead.signum() * i32::from(position.board().empty().len());
    };
    if mover != player {
        return -margin(position, mover, -high, -low);
    }
    for (_, next) in successors(position) {
        low = low.max(margin(&next, mover, low, high));
        if low >= high {
            break;
        }
    }
    low
}

/// Moves that leave few replies come first: they are often best, and quick to search.
fn successors(position: &Position) -> Vec<(Square, Position)> {
    let play = |square| Some((square, position.after(square).ok()?));
    let mut successors: Vec<_> = position.legal_moves().iter().filter_map(play).collect();
    successors.sort_by_key(|(_, next)| (next.turn() != position.turn(), next.legal_moves().len()));
    successors
}
