//! Copying a paper board into the game.

use serde::{Deserialize, Serialize};

use reversi_rules::{Board, Direction, Game, HouseRules, Player, Setup, Size, Square, SquareSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    pub board: Board,
    pub turn: Player,
}

/// Why no game can go on from the edited board.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", content = "squares", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Impossible {
    EmptyCenter(SquareSet),
    /// Every disc is placed beside another, so these cannot have been played.
    Adrift(SquareSet),
    AlreadyOver,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct EditorView {
    turn: Player,
    impossible: Option<Impossible>,
    /// Whether the chosen player has no move, so that the other would begin.
    must_pass: bool,
}

impl Editor {
    pub fn new(game: &Game) -> Self {
        Self { board: game.board(), turn: game.position().turn().unwrap_or(game.rules().first) }
    }

    pub fn resize(&mut self, size: Size) {
        *self = Self::new(&Game::new(HouseRules { size, ..HouseRules::NEIGHBORHOOD }));
    }

    /// Empty, dark, light, and empty again.
    pub fn tap(&mut self, square: Square) {
        let next = match self.board.owner(square) {
            None => Some(Player::Dark),
            Some(Player::Dark) => Some(Player::Light),
            Some(Player::Light) => None,
        };
        self.paint(square, next);
    }

    pub fn paint(&mut self, square: Square, color: Option<Player>) {
        match color {
            Some(player) => self.board.put(player, square.into()),
            None => self.board.clear(square.into()),
        }
    }

    pub fn game(&self, rules: HouseRules) -> Result<Game, Impossible> {
        let rules = HouseRules { head_start: None, size: self.board.size(), ..rules };
        let game = Game::from_setup(Setup::new(self.board, self.turn), rules)
            .map_err(|_| Impossible::EmptyCenter(self.board.empty() & self.board.size().center()))?;
        match self.adrift() {
            adrift if !adrift.is_empty() => Err(Impossible::Adrift(adrift)),
            _ if game.turn().is_none() => Err(Impossible::AlreadyOver),
            _ => Ok(game),
        }
    }

    /// Discs with no chain of neighbors to the center. A lone corner may be a head start.
    fn adrift(&self) -> SquareSet {
        let occupied = self.board.occupied();
        let mut joined = occupied & self.board.size().center();
        loop {
            let grown = Direction::ALL.iter().fold(joined, |grown, way| grown | way.step(joined) & occupied);
            if grown == joined {
                return occupied & !joined & !self.board.size().corners();
            }
            joined = grown;
        }
    }

    pub fn view(&self, rules: HouseRules) -> EditorView {
        let game = self.game(rules);
        EditorView {
            turn: self.turn,
            must_pass: game.as_ref().is_ok_and(|game| game.turn() != Some(self.turn)),
            impossible: game.err(),
        }
    }
}
