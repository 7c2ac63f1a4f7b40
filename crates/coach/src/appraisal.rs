//! What the search made of every move in a position.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Proof, review_limits};
use reversi_engine::{Analysis, Engine, Observer};
use reversi_facts::{Choice, Exception};
use reversi_rules::{ByPlayer, Error, Game, Player, Position, Square};

/// Moves whose values differ by less than this many discs are about as good as each other.
pub(super) const ABOUT_EQUAL: f32 = 2.0;

/// The search of one position as plain data, so that a review can be gathered a position at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The final margin that dark can expect.
    pub(super) margin: f32,
    pub(super) exact: bool,
    /// Best first: the margin for the mover, and the play expected from that move on.
    moves: Vec<(f32, Vec<Square>)>,
}

impl Appraisal {
    /// Reads an `analysis` of every move in `position`.
    pub fn new(position: &Position, analysis: &Analysis) -> Self {
        let moves: Vec<_> = analysis.moves.iter().map(|value| (value.margin, value.line.clone())).collect();
        let best = position.turn().zip(moves.first());
        let margin = best.map_or(0.0, |(mover, &(margin, _))| for_player(mover, margin));
        Self { margin, exact: analysis.exact, moves }
    }

    /// Searches the position after `at` moves of `game`, as deeply as a review does.
    pub fn for_review(
        engine: &mut Engine,
        game: &Game,
        at: usize,
        observer: &dyn Observer,
    ) -> Result<Self, Error> {
        if at > game.moves().len() {
            return Err(Error::BadFormat(format!("This game has only {} moves.", game.moves().len())));
        }
        let position = game.position_at(at);
        if position.turn().is_none() {
            return Ok(Self::of_ending(&position));
        }
        Ok(Self::new(&position, &engine.analyze(&position, review_limits(&position), observer)?))
    }

    /// A finished position, counted as the engine does: empty squares go to the winner.
    pub(super) fn of_ending(position: &Position) -> Self {
        let ByPlayer { dark, light } = position.board().count();
        let lead = i16::from(dark) - i16::from(light);
        let margin = lead + lead.signum() * i16::from(position.board().empty().len());
        Self { margin: margin.into(), exact: true, moves: Vec::new() }
    }
}

/// Turns dark's margin into this player's, or back.
pub(super) fn for_player(player: Player, margin: f32) -> f32 {
    if player == Player::Dark { margin } else { 0.0 - margin }
}

/// A move with the final margin that the search expects for the mover.
pub(super) struct Valued {
    choice: Choice,
    pub margin: f32,
}

impl Deref for Valued {
    type Target = Choice;

    fn deref(&self) -> &Choice {
        &self.choice
    }
}

impl Valued {
    pub fn is_clearly_better_than(&self, other: &Self) -> bool {
        self.margin - other.margin >= ABOUT_EQUAL
    }
}

/// The moves of one position, best first. There is at least one.
pub(super) struct Ranking {
    pub moves: Vec<Valued>,
    pub exact: bool,
}

impl Ranking {
    pub fn new(position: &Position, appraisal: &Appraisal) -> Result<Self, Error> {
        let valued = |(margin, line): &(f32, Vec<Square>)| {
            Ok(Valued { choice: Choice::with_line(position, line)?, margin: *margin })
        };
        let moves = appraisal.moves.iter().map(valued).collect::<Result<Vec<_>, Error>>()?;
        if moves.is_empty() { Err(Error::GameOver) } else { Ok(Self { moves, exact: appraisal.exact }) }
    }

    pub fn best(&self) -> &Valued {
        &self.moves[0]
    }

    /// The move on `square`. An illegal one is refused as in play.
    pub fn find(&self, square: Square) -> Result<&Valued, Error> {
        self.best().before.after(square)?;
        let found = self.moves.iter().find(|each| each.square() == square);
        found.ok_or_else(|| Error::BadFormat("The coach needs a search of every move.".into()))
    }

    pub fn choices(&self) -> Vec<&Choice> {
        self.moves.iter().map(Deref::deref).collect()
    }

    /// The rule of thumb that `choice` breaks, unless keeping it would be clearly better.
    pub fn exception(&self, choice: &Valued) -> Option<Exception> {
        Exception::of(choice, &self.choices()).filter(|rule| {
            !self
                .moves
                .iter()
                .any(|other| other.is_clearly_better_than(choice) && rule.is_kept_by(other, choice))
        })
    }

    /// Whether `choice` leaves the result as the best move would, as far as that is known.
    pub fn keeps_result(&self, choice: &Valued) -> bool {
        !self.exact || Proof::of(choice.margin) == Proof::of(self.best().margin)
    }

    /// The moves that are clearly worse than `than`, best first.
    pub fn weaker(&self, than: &Valued) -> Vec<&Choice> {
        let weaker = self.moves.iter().filter(|other| than.is_clearly_better_than(other));
        weaker.map(Deref::deref).collect()
    }

    /// The weaker moves that a person might play instead: the next two, and the one that flips most.
    pub fn tempting(&self, instead_of: &Valued) -> Vec<&Choice> {
        let weaker = self.weaker(instead_of);
        let greediest = weaker.iter().rev().max_by_key(|other| other.played.flipped.len());
        weaker.iter().take(2).chain(greediest).copied().collect()
    }
}
