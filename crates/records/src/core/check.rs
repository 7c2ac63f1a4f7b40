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

impl From<Problem> for Entry {
    fn from(problem: Problem) -> Self {
        Self { game: None, problem: Some(problem) }
    }
}

/// `number` is the game's place in its input.
pub fn check(mut draft: Draft, number: usize) -> Entry {
    let line = draft.line;
    let problem = |cause: Cause| Problem { game: Some(number), line, ..cause.into() };
    let mut game = match draft.empty_game() {
        Ok(game) => game,
        Err(cause) => return problem(cause).into(),
    };
    let fault = play(draft.steps(), &mut game).err();
    let played = game.moves().len();
    let rest: Vec<Step> =
        draft.steps().iter().filter(|step| **step != Step::Pass).skip(played).cloned().collect();
    // A word after a finished game takes nothing from it.
    let trailing = rest.first().and_then(Step::stray_text).filter(|_| game.turn().is_none());
    if let Some(word) = trailing.filter(|word| !draft.note.contains(word)) {
        draft.keep(word);
    }
    let is_harmless = trailing.is_some() || game.turn().is_none() && rest == [Cause::BreaksOff.into()];
    (game.info, game.tags) = draft.take_facts();
    if let Some(cause) = fault.filter(|_| !is_harmless) {
        if let Some(other_game) = foreign::diagnose(draft.steps(), played).filter(|_| draft.start.is_none()) {
            return problem(other_game).into();
        }
        let (partial, rest) = (Some(Box::new(game)), rest.iter().map(Step::square).collect());
        return Problem { move_number: Some(played + 1), partial, rest, ..problem(cause) }.into();
    }
    let ByPlayer { dark, light } = game.score();
    let is_wrong = |result: &Recorded| game.turn().is_none() && !result.agrees_with(game.board(), draft.komi);
    let wrong = draft.recorded.filter(is_wrong).map(|_| {
        let recorded = excerpt(game.info.result.as_deref().unwrap_or_default());
        problem(Cause::WrongResult { recorded, dark, light })
    });
    Entry { game: Some(game), problem: wrong }
}

fn play(steps: &[Step], game: &mut Game) -> Result<(), Cause> {
    let mut pass_due = game.turn() != Some(game.setup().turn);
    for step in steps {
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
            (Step::Fault(cause), _) => return Err((**cause).clone()),
        }
    }
    Ok(())
}
