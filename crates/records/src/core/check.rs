//! The one place where a record's moves are played and its result is compared.

use super::{draft::Draft, foreign, result::Recorded, step::Step};
use crate::problem::{Cause, Problem, excerpt};
use reversi_rules::{ByPlayer, Game};

/// One step through an input. A game whose recorded result is wrong has both parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game, unless it is broken.
    pub game: Option<Game>,
    /// What is wrong, if anything.
    pub problem: Option<Problem>,
}

pub const fn only(problem: Problem) -> Entry {
    Entry { game: None, problem: Some(problem) }
}

/// `number` is the game's place in its input.
pub fn check(mut draft: Draft, number: usize) -> Entry {
    let line = draft.line;
    let problem = |cause: Cause| Problem { game: Some(number), line, ..cause.into() };
    let mut game = match draft.empty_game() {
        Ok(game) => game,
        Err(cause) => return only(problem(cause)),
    };
    (game.info, game.tags) = (std::mem::take(&mut draft.info), std::mem::take(&mut draft.tags));
    if let Err(cause) = play(draft.steps(), &mut game) {
        let played = game.moves().len();
        return only(match foreign::diagnose(draft.steps(), played).filter(|_| draft.start.is_none()) {
            Some(other_game) => problem(other_game),
            None => {
                Problem { move_number: Some(played + 1), partial: Some(Box::new(game)), ..problem(cause) }
            }
        });
    }
    let ByPlayer { dark, light } = game.score();
    let is_wrong = |result: &Recorded| game.turn().is_none() && !result.agrees_with(game.score(), draft.komi);
    let wrong = draft.recorded.filter(is_wrong).map(|_| {
        let recorded = excerpt(game.info.result.as_deref().unwrap_or_default());
        problem(Cause::WrongResult { recorded, dark, light })
    });
    Entry { game: Some(game), problem: wrong }
}

fn play(steps: &[Step], game: &mut Game) -> Result<(), Cause> {
    let mut pass_due = game.turn() != Some(game.setup().turn);
    for (index, step) in steps.iter().enumerate() {
        match (step, game.turn()) {
            (&Step::Move(square, Some(player)), Some(turn)) if player != turn => {
                return Err(Cause::WrongPlayer { square, turn });
            }
            (&Step::Move(square, _), _) => {
                let played = game.play(square).map_err(|error| Cause::refused(square, &error))?;
                pass_due = played.passed.is_some();
            }
            (Step::Pass, Some(turn)) if !pass_due => return Err(Cause::NeedlessPass { turn }),
            (Step::Pass, _) => pass_due = false,
            // Whatever trails a finished game takes nothing from it.
            (Step::Fault(_), None) if steps[index..].iter().all(|step| step.square().is_none()) => break,
            (Step::Fault(cause), _) => return Err((**cause).clone()),
        }
    }
    Ok(())
}
