//! A whole game on one board, as clubs print it.

use serde::Serialize;

use reversi_rules::{Game, Player};

/// A disc as it was placed, whatever happened to it later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Placing {
    /// Who placed it.
    pub player: Player,
    /// With which move, from 1. `None` for a disc that was there at the start.
    pub number: Option<u8>,
}

/// What was placed on each square, in board order.
pub fn diagram(game: &Game) -> Vec<Option<Placing>> {
    let at_start = |square| game.setup().board.owner(square).map(|player| Placing { player, number: None });
    let size = game.rules().size;
    let mut cells: Vec<_> = size.squares().iter().map(at_start).collect();
    for ((_, played), number) in game.history().zip(1..) {
        let place = size.place_of(played.square).unwrap_or_default();
        cells[usize::from(place)] = Some(Placing { player: played.player, number: Some(number) });
    }
    cells
}
