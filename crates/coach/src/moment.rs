//! One move of a game, set up as a question: can you find a better one?

use serde::Serialize;

use super::appraisal::{ABOUT_EQUAL, Ranking, Valued};
use super::selection::swing;
use super::{Appraisal, Case, case::reasons};
use reversi_facts::{Cost, Idea, Merit};
use reversi_rules::{Error, Game, Player, Square, SquareSet};

/// An attempt is about as good if it wins back all but this part of what the mistake gave away...
const SHARE_FORGIVEN: f32 = 1.0 / 3.0;
/// ...and is within this many discs of the best.
const MOST_FORGIVEN: f32 = 4.0;
/// One that is refused by no more than this gets a closer look, since a review's search is short.
const DOUBTFUL: f32 = 8.0;
/// In practice, the coach lets smaller losses pass...
const COSTLY: f32 = 8.0;
/// ...and those that lose no corner and change the prospects less than this. Beginners make many.
const COSTLY_SWING: f32 = 0.3;

/// Why a move is talked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MomentKind {
    /// Another move was clearly better.
    Mistake,
    /// It was the best move, or about as good.
    WellPlayed,
}

/// A move that is clearly worse than the best, in case someone tries it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attempt {
    /// The move.
    pub square: Square,
    /// The most telling fact that favors the best move over it.
    pub reason: Option<Merit>,
    /// Whether a longer search might accept it.
    pub doubtful: bool,
}

/// A move that is worth talking about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Moment {
    /// Its number, counting from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// Why it is here.
    pub kind: MomentKind,
    /// Who played it.
    pub player: Player,
    /// Where.
    pub square: Square,
    /// The discs that it gave away.
    pub loss: f32,
    /// For a mistake, the best move against the one played. Otherwise the case for the one played.
    pub case: Case,
    /// The best move and all that are about as good, but never the mistake itself.
    pub sound: SquareSet,
    /// For a mistake, every other legal move.
    pub unsound: Vec<Attempt>,
}

/// Estimates are no finer than a tenth of a disc.
pub(super) fn to_tenths(discs: f32) -> f32 {
    (10.0 * discs).round() / 10.0 + 0.0
}

impl Moment {
    pub(super) fn new(ranking: &Ranking, played: &Valued, number: usize) -> Self {
        let best = ranking.best();
        let (loss, is_mistake) = (best.margin - played.margin, best.is_clearly_better_than(played));
        let forgiven = (loss * SHARE_FORGIVEN).min(MOST_FORGIVEN);
        let is_the_mistake = |each: &Valued| is_mistake && each.square() == played.square();
        let is_sound = |each: &&Valued| {
            let behind = best.margin - each.margin;
            let is_about_equal = f32::from(Cost::of(behind).discs) <= ABOUT_EQUAL;
            !is_the_mistake(each) && (is_about_equal || behind <= forgiven && ranking.keeps_result(each))
        };
        let (sound, unsound): (Vec<_>, Vec<_>) = ranking.moves.iter().partition(is_sound);
        let attempt = |each: &&Valued| Attempt {
            square: each.square(),
            reason: reasons(best, each).next(),
            doubtful: !ranking.exact && !is_the_mistake(each) && best.margin - each.margin <= DOUBTFUL,
        };
        Self {
            number,
            kind: if is_mistake { MomentKind::Mistake } else { MomentKind::WellPlayed },
            player: played.mover(),
            square: played.square(),
            loss: to_tenths(loss),
            case: if is_mistake {
                Case::against(ranking, best, played, None)
            } else {
                Case::new(ranking, played)
            },
            sound: sound.iter().map(|each| each.square()).collect(),
            unsound: unsound.iter().filter(|_| is_mistake).map(attempt).collect(),
        }
    }

    /// The last move of `game`, if it cost enough to ask "Try again?" and the coach can say why.
    /// `appraisal` is of the position before it.
    pub fn second_look(game: &Game, appraisal: &Appraisal) -> Result<Option<Self>, Error> {
        let Some((before, last)) = game.history().last() else { return Ok(None) };
        let ranking = Ranking::new(&before, appraisal)?;
        let played = ranking.find(last.square)?;
        let moment = Self::new(&ranking, played, game.moves().len());
        let is_about_corners =
            matches!(moment.case.idea, Some(Idea::Corners | Idea::BesideCorners | Idea::Replies));
        let matters = is_about_corners || swing(ranking.best().margin, played.margin) >= COSTLY_SWING;
        Ok((moment.loss >= COSTLY && matters && moment.case.reason.is_some()).then_some(moment))
    }
}
