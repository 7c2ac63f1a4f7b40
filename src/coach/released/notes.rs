use serde::{Deserialize, Serialize};

use super::{Reason, Recommendation};
use crate::coach::appraisal::{Ranking, for_player};
use crate::coach::selection::{Step, good_move, in_order, mistakes};
use crate::coach::{Appraisal, Proof, Standing};
use crate::engine::{Engine, Observer};
use crate::rules::{ByPlayer, Error, Game, Player, Square};

/// How things stood in one position of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[deprecated = "use `Review`"]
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
#[deprecated = "use `Review`"]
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
    /// The move itself if none was better. A [`Summary`] does not need it back.
    #[serde(skip_deserializing)]
    pub best: Option<Recommendation>,
}

/// The story of a game. Each move is given as the number of moves before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[deprecated = "use `Review`"]
pub struct Summary {
    /// Up to three mistakes that did most to the result, in the order they were played.
    pub turning_points: Vec<usize>,
    /// For each player who made one, the best move that mattered most.
    pub good_moves: Vec<usize>,
    /// After how many moves the player with more discs stood worse.
    pub misled: usize,
}

impl Note {
    /// Searches the position after `at` moves of `game`.
    pub fn new(engine: &mut Engine, game: &Game, at: usize, observer: &dyn Observer) -> Result<Self, Error> {
        let appraisal = Appraisal::for_review(engine, game, at, observer)?;
        let position = game.position_at(at);
        let proven = appraisal.exact && game.position().turn().is_none();
        let judge = |&square| Judgment::new(&Ranking::new(&position, &appraisal)?, square, proven);
        let next = game.moves().get(at).map(judge).transpose()?;
        let Standing { discs, exact, ahead, discs_mislead, .. } = Standing::new(&position, &appraisal);
        Ok(Self { discs, margin: appraisal.margin, exact, ahead, discs_mislead, next })
    }
}

impl Judgment {
    fn new(ranking: &Ranking, square: Square, proven: bool) -> Result<Self, Error> {
        let (first, played) = (ranking.best(), ranking.find(square)?);
        let (loss, proof) = (first.margin - played.margin, proven.then(|| Proof::of(first.margin)));
        let best = if loss > 0.0 {
            Recommendation::new(first, &[played], proof)
        } else {
            Recommendation::new(played, &ranking.tempting(played), proof)
        };
        let next_best = ranking.moves.iter().find(|other| other.square() != square);
        let edge = next_best.map(|other| played.margin - other.margin);
        let explained = best.reasons[0] != Reason::SearchPrefers;
        Ok(Self { player: played.mover(), square, loss, edge, explained, best: Some(best) })
    }
}

impl Summary {
    /// Reads the notes on all of a game's positions, in order.
    pub fn new(notes: &[Note]) -> Self {
        let step = |(at, pair): (usize, &[Note])| {
            let &Judgment { player, loss, edge, explained, .. } = pair[0].next.as_ref()?;
            let margin = for_player(player, pair[0].margin);
            let drop = margin - for_player(player, pair[1].margin);
            Some(Step { at, player, margin, loss, drop, edge, explained })
        };
        let steps: Vec<_> = notes.windows(2).enumerate().filter_map(step).collect();
        let best_moves: Vec<_> = steps.iter().filter(|step| step.loss == 0.0).copied().collect();
        let good_moves: Vec<_> =
            Player::BOTH.into_iter().filter_map(|player| good_move(&best_moves, player)).collect();
        let good_moves = in_order(&good_moves);
        let misled = notes.iter().skip(1).filter(|note| note.discs_mislead).count();
        Self { turning_points: mistakes(&steps, Vec::new(), 3), good_moves, misled }
    }
}
