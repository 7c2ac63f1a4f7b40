//! A whole game on one board, as clubs print it.

use serde::Serialize;

use reversi_rules::{Game, Player, Square};

/// A disc as it was placed, whatever happened to it later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placing {
    /// Who placed it.
    pub player: Player,
    /// With which move, from 1. `None` for a disc that was there at the start.
    pub number: Option<u8>,
}

/// What was placed on each square, in board order.
pub fn diagram(game: &Game) -> Vec<Option<Placing>> {
    let at_start = |square| game.setup().board.owner(square).map(|player| Placing { player, number: None });
    let mut cells: Vec<_> = Square::all().map(at_start).collect();
    for ((_, played), number) in game.history().zip(1..) {
        cells[usize::from(played.square.index())] =
            Some(Placing { player: played.player, number: Some(number) });
    }
    cells
}
