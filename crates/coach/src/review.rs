//! A whole game talked over: how it stood, its moments, and a habit for each person.

use serde::Serialize;

use super::appraisal::{ABOUT_EQUAL, Ranking, Valued, for_player};
use super::moment::to_tenths;
use super::selection::{Step, costliest, good_move, in_order, mistakes};
use super::{Appraisal, Case, Habit, Moment, habit::Diagnosis};
use reversi_facts::{Cost, Costs, Idea, Report};
use reversi_rules::{ByPlayer, Error, Game, Player, Position, Square};

/// The most mistakes to show a person who has the review to themselves, and each of two who share it.
const MISTAKES_ALONE: usize = 3;
const MISTAKES_EACH: usize = 2;

/// How things stood in one position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Standing {
    /// The plain count.
    pub discs: ByPlayer<u8>,
    /// The final margin that dark can expect.
    pub margin: f32,
    /// Whether that is proven.
    pub exact: bool,
    /// Who stands better, unless it is about even.
    pub ahead: Option<Player>,
    /// Whether the player who stands worse has more discs.
    pub discs_mislead: bool,
}

impl Standing {
    pub(super) fn new(position: &Position, appraisal: &Appraisal) -> Self {
        let (margin, exact) = (appraisal.margin, appraisal.exact);
        let discs = position.board().count();
        let ahead = Player::BOTH.into_iter().find(|&player| for_player(player, margin) >= ABOUT_EQUAL);
        let discs_mislead = ahead.is_some_and(|player| discs[player] < discs[player.other()]);
        Self { discs, margin: to_tenths(margin), exact, ahead, discs_mislead }
    }
}

/// A move that was played, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who played it.
    pub player: Player,
    /// Where.
    pub square: Square,
    /// The move itself if none was better.
    pub best: Square,
    /// The discs that it gave away.
    pub loss: f32,
    /// The same for a list of moves.
    pub cost: Cost,
}

/// The coach's view of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// Every move.
    pub moves: Vec<ReviewedMove>,
    /// Every position, from the start to the last.
    pub standings: Vec<Standing>,
    /// The moves to talk about, in the order they were played.
    pub moments: Vec<Moment>,
    /// For each player whom the review is about.
    pub habits: ByPlayer<Option<Habit>>,
    /// The figures to set against those of each player's next game.
    pub reports: ByPlayer<Report>,
}

/// All that is known of one move of the game.
pub(super) struct Turn {
    pub ranking: Ranking,
    pub moment: Moment,
    pub step: Step,
}

impl Turn {
    fn new(game: &Game, at: usize, appraisal: &Appraisal, next: &Appraisal) -> Result<Self, Error> {
        let ranking = Ranking::new(&game.position_at(at), appraisal)?;
        let played = ranking.find(game.moves()[at])?;
        let mut moment = Moment::new(&ranking, played, at + 1);
        // An unfinished game gets no winner, not even one who would have won.
        moment.case.proof = moment.case.proof.filter(|_| game.position().turn().is_none());
        let (player, margin) = (played.mover(), ranking.best().margin);
        let next_best = ranking.moves.iter().find(|other| other.square() != played.square());
        let step = Step {
            at,
            player,
            margin,
            loss: margin - played.margin,
            drop: margin - for_player(player, next.margin),
            edge: next_best.map(|other| played.margin - other.margin),
            explained: moment.case.reason.is_some(),
        };
        Ok(Self { ranking, moment, step })
    }

    pub fn played(&self) -> &Valued {
        self.ranking.find(self.moment.square).unwrap_or(self.ranking.best())
    }

    /// The moves of a random opening belong to nobody, and cost nothing.
    fn reviewed(&self, was_chosen: bool) -> ReviewedMove {
        let Moment { player, square, loss, .. } = self.moment;
        let loss = if was_chosen { loss } else { 0.0 };
        let best = if loss > 0.0 { self.ranking.best().square() } else { square };
        ReviewedMove { player, square, best, loss, cost: Cost::of(loss) }
    }

    /// As a moment. One that a habit rests on is explained by that `habit`'s idea.
    fn told(&self, habit: Option<Idea>) -> Moment {
        let mut moment = self.moment.clone();
        if habit.is_some() {
            let case = Case::against(&self.ranking, self.ranking.best(), self.played(), habit);
            moment.case = Case { proof: moment.case.proof, ..case };
        }
        moment
    }
}

/// The places of one player's moments: their costliest move, an example of their habit, other mistakes
/// until there are `most`, and a good move.
fn places_of(turns: &[&Turn], diagnosis: &Diagnosis, most: usize) -> Vec<usize> {
    // The costliest move is the one that the rounded figures show.
    let steps: Vec<_> = turns.iter().map(|turn| Step { loss: turn.moment.loss, ..turn.step }).collect();
    let praised = good_move(&steps);
    let worst = costliest(&steps).filter(|step| step.loss > 0.0 || praised.is_none());
    let shows_habit = worst.is_some_and(|step| diagnosis.examples().any(|slip| slip.at == step.at));
    let example = diagnosis.best_example().filter(|_| !shows_habit);
    let picked = worst.into_iter().chain(steps.iter().find(|step| Some(step.at) == example));
    mistakes(&steps, picked.collect(), most).into_iter().chain(praised).collect()
}

impl Review {
    /// Reads the `appraisals` of all of a game's positions, from the start to the last.
    ///
    /// With `about`, the review is that player's alone. `earlier` has the [`Habit::costs`] of each
    /// player's recent games, the latest first.
    pub fn new(
        game: &Game,
        appraisals: &[Appraisal],
        about: Option<Player>,
        earlier: &ByPlayer<Vec<Costs>>,
    ) -> Result<Self, Error> {
        if appraisals.len() != game.moves().len() + 1 {
            return Err(Error::BadFormat("A review needs a search of every position.".into()));
        }
        let turn = |(at, pair): (usize, &[Appraisal])| Turn::new(game, at, &pair[0], &pair[1]);
        let turns = appraisals.windows(2).enumerate().map(turn).collect::<Result<Vec<_>, _>>()?;
        let drawn = game.random_moves();
        let own_turns = ByPlayer::from_fn(|player| {
            let is_theirs = |turn: &&Turn| turn.step.player == player && about != Some(player.other());
            turns.iter().skip(drawn).filter(is_theirs).collect::<Vec<_>>()
        });
        let is_played_out = game.position().turn().is_none();
        let diagnoses =
            ByPlayer::from_fn(|player| Diagnosis::new(&own_turns[player], &earlier[player], is_played_out));

        let most = if about.is_some() { MISTAKES_ALONE } else { MISTAKES_EACH };
        let places = Player::BOTH.map(|player| places_of(&own_turns[player], &diagnoses[player], most));
        let places = in_order(&places.concat());
        let mut said = Vec::new();
        let moment = |&at: &usize| {
            let example = diagnoses[turns[at].step.player].examples().find(|slip| slip.at == at);
            let mut moment = turns[at].told(example.map(|slip| slip.idea));
            moment.case.maxim.take_if(|maxim| said.contains(maxim));
            said.extend(moment.case.maxim);
            moment
        };

        let standing = |(at, appraisal)| Standing::new(&game.position_at(at), appraisal);
        Ok(Self {
            moves: turns.iter().map(|turn| turn.reviewed(turn.step.at >= drawn)).collect(),
            standings: appraisals.iter().enumerate().map(standing).collect(),
            moments: places.iter().map(moment).collect(),
            habits: ByPlayer::from_fn(|player| diagnoses[player].habit(&places, &earlier[player])),
            reports: ByPlayer::from_fn(|player| diagnoses[player].report.clone()),
        })
    }
}
