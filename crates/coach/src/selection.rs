//! Picks the few moves of a game that are worth talking about.

use super::appraisal::ABOUT_EQUAL;
use reversi_rules::Player;

/// The least loss, in discs, for a first, second and third mistake.
const LEAST_LOSSES: [f32; 3] = [ABOUT_EQUAL, ABOUT_EQUAL, 4.0];
/// A lead of this many discs is halfway to a sure win.
const HALF_SURE: f32 = 8.0;
/// A move that comes with a reason teaches this many times as much.
const WORTH_OF_A_REASON: f32 = 4.0;

/// How much better one margin is than another. Ten discs matter more in a close game than in a rout.
pub fn swing(higher: f32, lower: f32) -> f32 {
    let prospects = |margin: f32| margin / (margin.abs() + HALF_SURE);
    prospects(higher) - prospects(lower)
}

/// A move with its values from the mover's side.
#[derive(Clone, Copy)]
pub struct Step {
    /// How many moves came before it.
    pub at: usize,
    pub player: Player,
    /// With the best move.
    pub margin: f32,
    pub loss: f32,
    /// What the search of the following position makes of the loss.
    pub drop: f32,
    /// By how much it beat the best of the other moves, if there were any.
    pub edge: Option<f32>,
    /// Whether the coach has a reason to give.
    pub explained: bool,
}

impl Step {
    /// A mistake counts only as far as the searches before and after it agree.
    pub fn sure_loss(&self) -> f32 {
        self.loss.min(self.drop)
    }

    /// What the move did to the mover's prospects.
    pub fn harm(&self) -> f32 {
        swing(self.margin, self.margin - self.sure_loss())
    }

    fn worth(&self, weight: f32) -> f32 {
        if self.explained && weight > 0.0 { weight * WORTH_OF_A_REASON } else { weight }
    }
}

/// The first of the moves that gave away most.
pub fn costliest(steps: &[Step]) -> Option<&Step> {
    steps.iter().rev().max_by(|a, b| a.loss.total_cmp(&b.loss))
}

/// Adds to `picked` the mistakes that did most to the result, until there are `most`.
pub fn mistakes<'a>(steps: &'a [Step], mut picked: Vec<&'a Step>, most: usize) -> Vec<usize> {
    for least in LEAST_LOSSES.into_iter().take(most).skip(picked.len()) {
        // A player's slips on two turns running are usually one oversight.
        let is_new =
            |step: &Step| picked.iter().all(|old| old.player != step.player || old.at.abs_diff(step.at) > 2);
        let mistakes = steps.iter().filter(|step| step.sure_loss() >= least && is_new(step));
        let worst = mistakes.max_by(|a, b| a.worth(a.harm()).total_cmp(&b.worth(b.harm())));
        picked.extend(worst);
    }
    in_order(&picked.iter().map(|step| step.at).collect::<Vec<_>>())
}

/// Each of a game's `places` once, earliest first. A general sort would add 3 kB to the download.
pub fn in_order(places: &[usize]) -> Vec<usize> {
    (0..=places.iter().copied().max().unwrap_or(0)).filter(|place| places.contains(place)).collect()
}

/// The player's sound move that mattered most. A forced move earns no praise.
pub fn good_move(steps: &[Step]) -> Option<usize> {
    let weighed = |step: &Step| {
        // Where the next search finds the move worse than it looked, that counts against it.
        let gain = swing(step.margin - step.drop.max(0.0), step.margin - step.loss - step.edge?);
        Some((step.at, step.worth(gain)))
    };
    let sound = steps.iter().filter(|step| step.loss < ABOUT_EQUAL);
    sound.filter_map(weighed).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}
