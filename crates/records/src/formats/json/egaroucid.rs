//! Egaroucid's saved games: JSON with a board for each count of discs, and the move that led to it.

use serde::Deserialize;
use serde_json::value::RawValue;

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

/// Reads the boards among an object's entries, and says whether it has any.
pub fn read<'a>(entries: impl Iterator<Item = (&'a str, &'a RawValue)>, draft: &mut Draft) -> bool {
    let numbered = entries.filter_map(|(key, value)| Some((key.parse().ok()?, value.get())));
    let mut nodes: Vec<(u8, &str)> = numbered.filter(|(_, json)| json.contains("\"board_player\"")).collect();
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
