//! A legal move with everything that can be seen to follow from it.

use crate::engine::Analysis;
use crate::facts::stable_discs;
use crate::rules::{Direction, Error, Move, Player, Position, Square, SquareSet};

/// A longer line to a corner is more than a person can follow on the board.
const CORNER_HORIZON: usize = 5;
/// Moves whose values differ by less than this many discs count as equally good.
const NOTICEABLE: f32 = 1.0;

pub struct Choice {
    pub before: Position,
    pub played: Move,
    pub after: Position,
    /// The final margin that the search expects for the mover.
    pub margin: f32,
    /// The play that it expects, starting with this move.
    pub line: Vec<Move>,
}

impl Choice {
    /// Every move that `analysis` valued, best first.
    pub fn all(before: &Position, analysis: &Analysis) -> Result<Vec<Self>, Error> {
        let mut choices = Vec::new();
        for value in &analysis.moves {
            let (mut after, mut ahead) = (*before, *before);
            let played = after.play(value.square)?;
            let line = value.line.iter().map(|&square| ahead.play(square)).collect::<Result<_, _>>()?;
            choices.push(Self { before: *before, played, after, margin: value.margin, line });
        }
        if choices.is_empty() { Err(Error::GameOver) } else { Ok(choices) }
    }

    /// The choice that plays `square`, or why there is none.
    pub fn find(choices: &[Self], square: Square) -> Result<&Self, Error> {
        choices[0].before.after(square)?;
        let found = choices.iter().find(|choice| choice.square() == square);
        found.ok_or_else(|| Error::BadFormat("The coach needs a search of every move.".into()))
    }

    pub fn square(&self) -> Square {
        self.played.square
    }

    pub fn mover(&self) -> Player {
        self.played.player
    }

    pub fn is_clearly_better_than(&self, other: &Self) -> bool {
        self.margin - other.margin >= NOTICEABLE
    }

    /// The weaker moves that a person might play instead: the next two, and the one that flips most.
    pub fn rivals<'a>(&self, choices: &'a [Self]) -> Vec<&'a Self> {
        let weaker = || choices.iter().filter(|other| self.is_clearly_better_than(other));
        let greediest = weaker().rev().max_by_key(|other| other.played.flipped.len());
        weaker().take(2).chain(greediest).collect()
    }

    /// Where the other player can answer.
    pub fn replies(&self) -> SquareSet {
        let answers = self.after.turn() == Some(self.mover().other());
        if answers { self.after.legal_moves() } else { SquareSet::EMPTY }
    }

    pub fn open_corners(&self) -> SquareSet {
        self.replies() & SquareSet::CORNERS
    }

    pub fn takes_corner(&self) -> bool {
        SquareSet::CORNERS.contains(self.square())
    }

    /// The expected play up to the first corner, if that comes soon and goes to `player`.
    pub fn line_to_corner(&self, player: Player) -> Option<Vec<Square>> {
        let mut soon = self.line.iter().take(CORNER_HORIZON);
        let place = soon.position(|next| SquareSet::CORNERS.contains(next.square))?;
        let line = self.line[..=place].iter().map(|next| next.square);
        (self.line[place].player == player).then(|| line.collect())
    }

    /// The discs that this move places or turns and that can never flip again.
    pub fn stable_gains(&self) -> SquareSet {
        let board = self.after.board();
        let stable = SquareSet(stable_discs(board.discs(self.mover()).0, board.empty().0));
        stable & (self.played.flipped | self.square().into())
    }

    /// The empty squares joined to this move's square, by sides or by corners.
    pub fn region(&self) -> SquareSet {
        let empty = self.before.board().empty();
        let mut region = SquareSet::from(self.square());
        loop {
            let grown = Direction::ALL.into_iter().fold(region, |all, way| all | way.step(region)) & empty;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// Who places the last disc in `region`, if the expected play fills it.
    pub fn last_player_in(&self, region: SquareSet) -> Option<Player> {
        let mut inside = self.line.iter().filter(|next| region.contains(next.square));
        inside.nth(usize::from(region.len()) - 1).map(|last| last.player)
    }
}
