use serde::Serialize;

use super::{Board, ByPlayer, Discs, Error, HouseRules, Player, Setup, Size, Square, SquareSet, Stuck};

/// A disc that was placed, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Move {
    /// Where the disc went.
    pub square: Square,
    /// Who placed it.
    pub player: Player,
    /// The discs that it turned over.
    pub flipped: SquareSet,
    /// Who must now miss a turn. `None` once the game is over.
    pub passed: Option<Player>,
}

/// A valid state of play, without history. Passes happen by themselves, so the player to move
/// always has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Option<Player>,
    legal_moves: SquareSet,
    placed: ByPlayer<u8>,
    rules: HouseRules,
}

impl Position {
    /// The usual start under these rules.
    pub fn new(rules: HouseRules) -> Self {
        Self::from_checked(Setup::opening(rules), rules)
    }

    /// Checks a set-up. If its player has no move, the `stuck` rule applies at once.
    pub fn from_setup(setup: Setup, rules: HouseRules) -> Result<Self, Error> {
        setup.check(rules)?;
        Ok(Self::from_checked(setup, rules))
    }

    pub(super) fn from_checked(Setup { board, turn, placed }: Setup, rules: HouseRules) -> Self {
        let mut position = Self { board, turn: None, legal_moves: SquareSet::EMPTY, placed, rules };
        position.offer_turn(turn);
        position
    }

    /// The discs.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Who is to move, or `None` once the game is over.
    pub const fn turn(&self) -> Option<Player> {
        self.turn
    }

    /// How many discs each player has placed.
    pub const fn placed(&self) -> ByPlayer<u8> {
        self.placed
    }

    /// The rules in force.
    pub const fn rules(&self) -> HouseRules {
        self.rules
    }

    /// How large the board is.
    pub const fn size(&self) -> Size {
        self.board.size()
    }

    /// Where the player to move can play.
    pub const fn legal_moves(&self) -> SquareSet {
        self.legal_moves
    }

    /// Whether the players are still filling the center.
    pub fn in_opening(&self) -> bool {
        !(self.board.empty() & self.size().center()).is_empty()
    }

    /// Whether this player has placed all of their own discs.
    pub fn out_of_discs(&self, player: Player) -> bool {
        self.rules.discs == Discs::ThirtyTwoEach && self.placed[player] >= self.size().discs_each()
    }

    /// Where this player could play if it were their turn.
    pub fn moves_for(&self, player: Player) -> SquareSet {
        if self.out_of_discs(player) {
            SquareSet::EMPTY
        } else if self.in_opening() {
            self.board.empty() & self.size().center()
        } else {
            self.board.moves(player)
        }
    }

    /// Places a disc for the player to move. A refusal changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Move, Error> {
        let player = self.turn.ok_or(Error::GameOver)?;
        if !self.legal_moves.contains(square) {
            return Err(self.refusal(square));
        }
        let flipped = if self.in_opening() { SquareSet::EMPTY } else { self.board.flips(player, square) };
        self.board.put(player, flipped | square.into());
        self.placed[player] += 1;
        self.offer_turn(player.other());
        let passed = (self.turn == Some(player)).then_some(player.other());
        Ok(Move { square, player, flipped, passed })
    }

    /// The position that [`play`](Self::play) would leave.
    pub fn after(mut self, square: Square) -> Result<Self, Error> {
        self.play(square).map(|_| self)
    }

    fn refusal(&self, square: Square) -> Error {
        if !self.size().squares().contains(square) {
            Error::BadSquare
        } else if self.board.occupied().contains(square) {
            Error::Occupied(square)
        } else if self.in_opening() {
            Error::OutsideCenter(square)
        } else {
            Error::NoFlip(square)
        }
    }

    fn offer_turn(&mut self, mut player: Player) {
        self.legal_moves = self.moves_for(player);
        if self.legal_moves.is_empty() && self.rules.stuck == Stuck::Pass {
            player = player.other();
            self.legal_moves = self.moves_for(player);
        }
        self.turn = (!self.legal_moves.is_empty()).then_some(player);
    }
}
