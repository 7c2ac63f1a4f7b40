//! Picks the few moves of a game that are worth talking about.

use serde::Serialize;

use super::Note;
use super::review::for_player;
use crate::rules::Player;

/// The least loss, in discs, for the first, second and third turning point.
const LEAST_LOSSES: [f32; 3] = [2.0, 2.0, 4.0];
/// A lead of this many discs is halfway to a sure win.
const HALF_SURE: f32 = 8.0;
/// A good move that comes with a reason teaches this many times as much.
const WORTH_OF_A_REASON: f32 = 4.0;

/// The story of a game. Each move is given as the number of moves before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// Up to three mistakes that did most to the result, in the order they were played.
    pub turning_points: Vec<usize>,
    /// For each player who made one, the best move that mattered most.
    pub good_moves: Vec<usize>,
    /// After how many moves the player with more discs stood worse.
    pub misled: usize,
}

/// How much better one margin is than another. Ten discs matter more in a close game than in a rout.
fn swing(higher: f32, lower: f32) -> f32 {
    let prospects = |margin: f32| margin / (margin.abs() + HALF_SURE);
    prospects(higher) - prospects(lower)
}

/// A move with its values from the mover's side.
struct Step {
    at: usize,
    player: Player,
    margin: f32,
    loss: f32,
    /// What the search of the following position makes of the loss.
    drop: f32,
    edge: Option<f32>,
    explained: bool,
}

impl Summary {
    /// Reads the notes on all of a game's positions, in order.
    pub fn new(notes: &[Note]) -> Self {
        let step = |(at, pair): (usize, &[Note])| {
            let next = pair[0].next.as_ref()?;
            let (player, margin) = (next.player, for_player(next.player, pair[0].margin));
            let drop = margin - for_player(player, pair[1].margin);
            Some(Step {
                at,
                player,
                margin,
                loss: next.loss,
                drop,
                edge: next.edge,
                explained: next.explained,
            })
        };
        let steps: Vec<_> = notes.windows(2).enumerate().filter_map(step).collect();
        let mut good_moves: Vec<_> =
            Player::BOTH.into_iter().filter_map(|player| good_move(&steps, player)).collect();
        good_moves.sort_unstable();
        let misled = notes.iter().skip(1).filter(|note| note.discs_mislead).count();
        Self { turning_points: turning_points(&steps), good_moves, misled }
    }
}

fn turning_points(steps: &[Step]) -> Vec<usize> {
    // A mistake counts only as far as the searches before and after it agree.
    let loss = |step: &Step| step.loss.min(step.drop);
    let weight = |step: &Step| swing(step.margin, step.margin - loss(step));
    let mut picked: Vec<&Step> = Vec::new();
    for least in LEAST_LOSSES {
        // A player's slips on two turns running are usually one oversight.
        let is_new =
            |step: &Step| picked.iter().all(|old| old.player != step.player || old.at.abs_diff(step.at) > 2);
        let mistakes = steps.iter().filter(|step| loss(step) >= least && is_new(step));
        let worst = mistakes.max_by(|a, b| weight(a).total_cmp(&weight(b)));
        picked.extend(worst);
    }
    let mut places: Vec<_> = picked.iter().map(|step| step.at).collect();
    places.sort_unstable();
    places
}

fn good_move(steps: &[Step], player: Player) -> Option<usize> {
    let weighed = |step: &Step| {
        // Where the next search finds the move worse than it looked, that counts against it.
        let gain = swing(step.margin - step.drop.max(0.0), step.margin - step.edge?);
        Some((step.at, if step.explained && gain > 0.0 { gain * WORTH_OF_A_REASON } else { gain }))
    };
    let best_moves = steps.iter().filter(|step| step.player == player && step.loss == 0.0);
    best_moves.filter_map(weighed).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}
