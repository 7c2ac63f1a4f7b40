//! Egaroucid's saved games: JSON with a board for each count of discs, and the move that led to it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::object::Object;
use crate::{core::draft::Draft, problem::Cause};
use reversi_rules::{Board, Player, SetupFault, Square, SquareSet};

/// Its bits and squares count from H8, so A1 is 63.
#[derive(Deserialize)]
struct Node {
    board_player: u64,
    board_opponent: u64,
    /// 0 is dark.
    player: i64,
    /// -1 if no move led here.
    policy: i64,
}

impl Node {
    fn start(&self) -> (Board, Player) {
        let mover = if self.player == 0 { Player::Dark } else { Player::Light };
        let mut board = Board::default();
        board.put(mover, SquareSet(self.board_player.reverse_bits()));
        board.put(mover.other(), SquareSet(self.board_opponent.reverse_bits()));
        (board, mover)
    }

    fn square(&self) -> Option<Square> {
        Square::all().nth(63_usize.checked_sub(self.policy.try_into().ok()?)?)
    }
}

/// Takes the boards out of an object's entries, and says whether it had any.
pub fn read(object: &mut Object, draft: &mut Draft) -> bool {
    let is_node = |(key, value): &mut (String, &RawValue)| {
        key.parse::<u8>().is_ok() && value.get().contains("\"board_player\"")
    };
    let mut nodes: Vec<_> =
        object.0.extract_if(.., is_node).map(|(key, value)| (key.parse::<u8>().ok(), value.get())).collect();
    nodes.sort_unstable();
    let mut position = None;
    for (index, (_, json)) in nodes.iter().enumerate() {
        let Ok(node) = serde_json::from_str::<Node>(json) else {
            if index == 0 {
                draft.refuse(SetupFault::Board)
            } else {
                draft.push(Cause::BreaksOff)
            }
            break;
        };
        if index == 0 {
            draft.start = Some(node.start());
            position = draft.position();
            continue;
        }
        position = position.zip(node.square()).and_then(|(before, square)| before.after(square).ok());
        match node.square().filter(|_| position.is_none_or(|after| after.board() == node.start().0)) {
            Some(square) => draft.push(square),
            None => draft.push(Cause::EditedBoard),
        }
    }
    !nodes.is_empty()
}
