//! Finds the play that shows why one move is weaker than another.

use reversi_engine::{Engine, Limits, Observer};
use reversi_facts::{Consequence, Cost};
use reversi_rules::{Error, Game, Position, Square};
use serde::Serialize;

use super::EXACT_EMPTIES;
use super::appraisal::{ABOUT_EQUAL, Appraisal, for_player};

/// The first reply also values the move, so it is searched further than those that follow.
const FIRST_DEPTH: u8 = 11;
const LATER_DEPTH: u8 = 8;

/// Two moves played out, with each later move found by a search of its own.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Showing {
    /// The boards.
    pub consequence: Consequence,
    /// By how many discs this closer look finds the weaker move worse.
    pub loss: u8,
    /// Whether it finds the two about equal after all.
    pub about_equal: bool,
}

impl Showing {
    /// An illegal move is refused as in play.
    pub fn new(
        engine: &mut Engine,
        game: &Game,
        [weaker, better]: [Square; 2],
        observer: &dyn Observer,
    ) -> Result<Self, Error> {
        let start = game.position();
        let (worse, weaker) = best_line(engine, &start, weaker, observer)?;
        let (well, better) = best_line(engine, &start, better, observer)?;
        let loss = Cost::of(well - worse).discs;
        let consequence = Consequence::new(game, &weaker, &better)?;
        Ok(Self { consequence, loss, about_equal: f32::from(loss) <= ABOUT_EQUAL })
    }
}

/// The margin that `square` gives its player, and the best play from it on.
pub fn best_line(
    engine: &mut Engine,
    start: &Position,
    square: Square,
    observer: &dyn Observer,
) -> Result<(f32, Vec<Square>), Error> {
    let mut position = *start;
    let mover = position.play(square)?.player;
    let (mut margin, mut line) = (None, vec![square]);
    while position.turn().is_some() && line.len() < Consequence::LINE_LENGTH {
        let limits = match margin {
            _ if position.board().empty().len() <= EXACT_EMPTIES => Limits::EXACT,
            None => Limits::depth(FIRST_DEPTH),
            Some(_) => Limits::depth(LATER_DEPTH),
        };
        let analysis = engine.analyze(&position, limits, observer)?;
        margin.get_or_insert(Appraisal::new(&position, &analysis).margin);
        line.push(position.play(analysis.best().square)?.square);
    }
    Ok((for_player(mover, margin.unwrap_or_else(|| Appraisal::of_ending(&position).margin)), line))
}
