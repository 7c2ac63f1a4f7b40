use super::Position;

/// Counts the ways to play `depth` plies. A pass is a ply, and a finished game is one leaf.
pub fn perft(position: Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 0 || moves.is_empty() {
        return 1;
    }
    if depth == 1 {
        return moves.len().into();
    }
    let leaves = |square| {
        let mut next = position;
        let played = next.play(square).ok()?;
        Some(perft(next, depth - if played.passed.is_some() { 2 } else { 1 }))
    };
    moves.iter().filter_map(leaves).sum()
}
