//! A game's review, one position at a time, so that it can fill in, stop and go on.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::{Reason, Recommendation, review_limits};
use crate::engine::{Engine, Observer};
use crate::rules::{ByPlayer, Error, Game, Player, Position, Square};

/// An estimate smaller than this many discs is an even game. No proven lead is smaller.
const CLEAR_LEAD: f32 = 2.0;

/// How things stood in one position of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// The plain count.
    pub discs: ByPlayer<u8>,
    /// The final margin that dark can expect.
    pub margin: f32,
    /// Whether the values are proven.
    pub exact: bool,
    /// Who stands better, unless it is about even.
    pub ahead: Option<Player>,
    /// Whether the player who stands worse has more discs.
    pub discs_mislead: bool,
    /// The move played from here. The last position has none.
    pub next: Option<Judgment>,
}

/// A move that was played, beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgment {
    /// Who played it.
    pub player: Player,
    /// Where.
    pub square: Square,
    /// The discs that it gave away: 0 for a best move.
    pub loss: f32,
    /// The discs by which it beat the best of the other moves, if there were any.
    pub edge: Option<f32>,
    /// Whether the best move has a reason beyond the search's liking.
    pub explained: bool,
    /// The move itself if none was better. A [`Summary`](super::Summary) does not need it back.
    #[serde(skip_deserializing)]
    pub best: Option<Recommendation>,
}

impl Note {
    /// Searches the position after `at` moves of `game`.
    pub fn new(engine: &mut Engine, game: &Game, at: usize, observer: &dyn Observer) -> Result<Self, Error> {
        if at > game.moves().len() {
            return Err(Error::BadFormat(format!("This game has only {} moves.", game.moves().len())));
        }
        let position = game.position_at(at);
        let Some(mover) = position.turn() else {
            return Ok(Self::valued(&position, final_margin(&position), true, None));
        };
        let analysis = engine.analyze(&position, review_limits(&position), observer)?;
        let choices = Choice::all(&position, &analysis)?;
        // An unfinished game gets no winner, not even one who would have won.
        let proven = analysis.exact && game.position().turn().is_none();
        let next = game.moves().get(at).map(|&square| Judgment::new(&choices, square, proven)).transpose()?;
        Ok(Self::valued(&position, for_player(mover, choices[0].margin), analysis.exact, next))
    }

    fn valued(position: &Position, margin: f32, exact: bool, next: Option<Judgment>) -> Self {
        let discs = position.board().count();
        let ahead = Player::BOTH.into_iter().find(|&player| for_player(player, margin) >= CLEAR_LEAD);
        let discs_mislead = ahead.is_some_and(|player| discs[player] < discs[player.other()]);
        Self { discs, margin, exact, ahead, discs_mislead, next }
    }
}

impl Judgment {
    fn new(choices: &[Choice], square: Square, proven: bool) -> Result<Self, Error> {
        let (first, played) = (&choices[0], Choice::find(choices, square)?);
        let loss = first.margin - played.margin;
        let best = if loss > 0.0 {
            Recommendation::new(first, &[played], proven)
        } else {
            Recommendation::new(played, &played.rivals(choices), proven)
        };
        let edge =
            choices.iter().find(|other| other.square() != square).map(|other| played.margin - other.margin);
        let explained = best.reasons[0] != Reason::SearchPrefers;
        Ok(Self { player: played.mover(), square, loss, edge, explained, best: Some(best) })
    }
}

/// Turns dark's margin into this player's, or back.
pub(super) fn for_player(player: Player, margin: f32) -> f32 {
    if player == Player::Dark { margin } else { 0.0 - margin }
}

/// Dark's margin as the engine counts it, with empty squares going to the winner.
fn final_margin(position: &Position) -> f32 {
    let ByPlayer { dark, light } = position.board().count();
    let lead = i16::from(dark) - i16::from(light);
    f32::from(lead + lead.signum() * i16::from(position.board().empty().len()))
}
