//! Self-play games with a label on each position, and their file.

use reversi_engine::discs::Discs;
use reversi_engine::search::node::Node;
use reversi_engine::variant::Variant;

use super::examples::Example;

/// The fixed opening, with dark to move, on either board.
pub const START: Discs = Discs { mover: 0x0000_0008_1000_0000, opponent: 0x0000_0010_0800_0000 };

/// One move, with the mover's expected margin before it in the evaluation's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub square: u8,
    pub label: i16,
}

pub type LabelledGame = Vec<Turn>;

/// The position after `square`, with any pass made, or `None` if the game is then over.
pub fn advance<V: Variant>(node: &Node<V>, square: u8) -> Option<Node<V>> {
    let next = node.play(square);
    if next.moves() == 0 { next.pass() } else { Some(next) }
}

/// Every position of `game` with its label.
pub fn examples<V: Variant>(variant: V, game: &[Turn]) -> impl Iterator<Item = Example> {
    game.iter().scan(Some(Node::new(START, variant)), |next, turn| {
        let node = (*next)?;
        *next = advance(&node, turn.square);
        Some(Example::new(node.discs, turn.label))
    })
}

/// Each game as its length, then three bytes for each turn.
pub fn encode(games: &[LabelledGame]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for game in games {
        bytes.push(game.len() as u8);
        for turn in game {
            bytes.push(turn.square);
            bytes.extend(turn.label.to_le_bytes());
        }
    }
    bytes
}

/// The reverse of [`encode`], or `None` if the bytes are cut short.
pub fn decode(mut bytes: &[u8]) -> Option<Vec<LabelledGame>> {
    let mut games = Vec::new();
    while let Some((&length, rest)) = bytes.split_first() {
        let turns;
        (turns, bytes) = rest.split_at_checked(3 * usize::from(length))?;
        let turn = |three: &[u8]| Turn { square: three[0], label: i16::from_le_bytes([three[1], three[2]]) };
        games.push(turns.chunks(3).map(turn).collect());
    }
    Some(games)
}
