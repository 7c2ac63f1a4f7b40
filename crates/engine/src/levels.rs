//! The computer opponent.
//!
//! The weak levels err as people do: they like turning many discs over, and do not see far. Those
//! between 7 and 8 lose the liking and see further, so what they miss lies beyond their sight.

use super::random::Random;
use super::{Engine, Limits, Observer};
use reversi_rules::Level;
use reversi_rules::{Error, Position, Square};

/// How a level picks its move: the one with the most appeal, counted in discs.
#[derive(Clone, Copy)]
struct Style {
    limits: Limits,
    /// How much it trusts what the search says of a move.
    insight: f32,
    /// The appeal of each disc that a move turns over.
    greed: f32,
    /// The most that chance adds, so that close choices go differently from game to game.
    whim: f32,
}

const fn style(depth: u8, insight: f32, greed: f32, whim: f32) -> Style {
    Style { limits: Limits::depth(depth).for_every_move(), insight, greed, whim }
}

/// One for each of [`Level::ALL`].
const STYLES: [Style; Level::ALL.len()] = [
    style(1, 0.0, 1.0, 1.5),
    style(1, 0.035, 1.0, 1.5),
    style(1, 0.08, 1.0, 1.5),
    style(1, 0.15, 1.0, 1.5),
    style(1, 0.27, 1.0, 1.5),
    style(1, 0.58, 1.0, 1.5),
    style(2, 0.72, 1.0, 1.5),
    style(3, 0.72, 1.0, 1.5),
    style(4, 0.8, 1.0, 1.5),
    style(5, 1.0, 0.75, 1.5),
    style(7, 1.0, 0.0, 1.5),
    STRONGEST,
];

/// On the small board, the last level below full strength needs more sight to be a step up.
const SMALL_RUNNER_UP: Style = style(9, 1.0, 0.0, 1.5);

const STRONGEST: Style = Style { limits: Limits::nodes(22_000_000), insight: 1.0, greed: 0.0, whim: 0.0 };
/// Full strength spends about this many positions a move over a game, most of them on the hard choices.
const STRONGEST_AVERAGE_NODES: u64 = 6_000_000;
/// From here on it goes for the proof, however clear the choice.
const SOLVED_EMPTIES: u8 = 22;

/// Full strength would play one game over and over, so it opens with any move close to the best.
const STRONGEST_OPENING: Style =
    Style { limits: Limits::nodes(5_000_000).for_every_move(), whim: 1.0, ..STRONGEST };
const OPENING_DISCS: u8 = 12;

impl Engine {
    /// The move that the computer plays at `level`. The same position, level and seed give the
    /// same move, unless `observer` stops the search.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        observer: &dyn Observer,
    ) -> Result<Square, Error> {
        let mover = position.turn().ok_or(Error::GameOver)?;
        let (board, moves) = (position.board(), position.legal_moves());
        if let (1, Some(only)) = (moves.len(), moves.first()) {
            return Ok(only);
        }
        let style = match level {
            Level::STRONGEST if board.occupied().len() < OPENING_DISCS => STRONGEST_OPENING,
            _ if !position.size().is_full() && level.stronger() == Some(Level::STRONGEST) => SMALL_RUNNER_UP,
            _ => STYLES[level.place()],
        };
        let is_paced = style.limits.wants_only_a_move() && board.empty().len() > SOLVED_EMPTIES;
        let analysis =
            self.search(position, style.limits, is_paced.then_some(STRONGEST_AVERAGE_NODES), observer)?;
        // One seed serves a whole game, so each position draws from a stream of its own.
        let mut random = Random::new(seed ^ board.occupied().0, board.discs(mover).0);
        let appeals = analysis.moves.iter().map(|value| {
            let flips = f32::from(board.flips(mover, value.square).len());
            let chance = random.below(1024) as f32 / 1024.0;
            (style.insight * value.margin + style.greed * flips + style.whim * chance, value.square)
        });
        appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square).ok_or(Error::GameOver)
    }
}
