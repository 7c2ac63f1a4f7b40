use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, ByPlayer, Discs, Error, HouseRules, Opening, Player, SetupFault};

/// Where a game starts, not yet checked. As text it is the board, then `X` or `O` for the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Setup {
    /// The discs.
    pub board: Board,
    /// Who is to move, if they can.
    pub turn: Player,
    /// How many discs each player has placed.
    pub placed: ByPlayer<u8>,
}

impl Setup {
    /// Each player has placed half the discs; an odd one belongs to the player not to move.
    pub fn new(board: Board, turn: Player) -> Self {
        let discs = board.occupied().len();
        let placed = ByPlayer::from_fn(|player| (discs + u8::from(player != turn)) / 2);
        Self { board, turn, placed }
    }

    /// The usual start under these rules.
    pub fn opening(rules: HouseRules) -> Self {
        let mut board = Board::new(rules.size);
        if rules.opening == Opening::Fixed {
            let colors = [Player::Light, Player::Dark, Player::Dark, Player::Light];
            for (square, player) in rules.size.center().iter().zip(colors) {
                board.put(player, square.into());
            }
        }
        if let Some(head_start) = rules.head_start {
            board.put(head_start.player(), head_start.squares(rules.size));
        }
        Self { board, turn: rules.first, placed: board.count() }
    }

    /// Whether a game under these rules can start here.
    pub fn check(&self, rules: HouseRules) -> Result<(), SetupFault> {
        let center_filled = (self.board.empty() & rules.size.center()).is_empty();
        let beyond_opening = self.board.occupied() & !(rules.size.center() | rules.size.corners());
        let still_opening = rules.opening == Opening::Free && beyond_opening.is_empty();
        let ByPlayer { dark, light } = self.placed;
        if self.board.size() != rules.size {
            Err(SetupFault::Board)
        } else if !center_filled && !still_opening {
            Err(SetupFault::EmptyCenter)
        } else if dark.checked_add(light) != Some(self.board.occupied().len()) {
            Err(SetupFault::Placed)
        } else if rules.discs == Discs::ThirtyTwoEach && dark.max(light) > rules.size.discs_each() {
            Err(SetupFault::TooManyPlaced)
        } else {
            Ok(())
        }
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.parse::<Board>().is_ok() {
            return Err(SetupFault::Turn.into());
        }
        let mut cells = text.trim_ascii().chars();
        let turn = cells.next_back().and_then(Player::from_letter);
        Ok(Self::new(cells.as_str().parse()?, turn.ok_or(SetupFault::Turn)?))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.board, self.turn.letter())
    }
}
