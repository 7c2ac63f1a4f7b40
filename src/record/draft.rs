//! A game as a record describes it, and the one place where that is checked against the rules.

use super::{Cause, Entry, Problem, foreign, problem::excerpt, result::Recorded};
use crate::rules::{
    Board, ByPlayer, Game, HouseRules, Info, Opening, Player, Position, Setup, Square, SquareSet,
};

/// One item of a record's move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A disc, and its player if the record names one.
    Move(Square, Option<Player>),
    Pass,
    /// The record cannot be followed past here.
    Fault(Box<Cause>),
}

impl Step {
    pub fn stray(text: &str) -> Self {
        Cause::not_a_square(text).into()
    }

    pub const fn square(&self) -> Option<Square> {
        match self {
            Self::Move(square, _) => Some(*square),
            _ => None,
        }
    }
}

impl From<Cause> for Step {
    fn from(cause: Cause) -> Self {
        Self::Fault(Box::new(cause))
    }
}

/// More steps than any game has, passes included. The first bad one comes before this.
const MAX_STEPS: usize = 256;

/// What a parser found out about one game.
#[derive(Debug, Default)]
pub struct Draft {
    /// `None` leaves it to the start and the first move.
    pub rules: Option<HouseRules>,
    pub start: Option<(Board, Player)>,
    pub placed: Option<ByPlayer<u8>>,
    pub info: Info,
    pub recorded: Option<Recorded>,
    /// Subtracted from dark's margin in the recorded result.
    pub komi: f32,
    pub line: Option<usize>,
    steps: Vec<Step>,
    refusal: Option<Cause>,
}

impl Draft {
    /// An empty draft that is played under `rules` unless its record names others.
    pub fn under(rules: Option<HouseRules>) -> Self {
        Self { rules, ..Self::default() }
    }

    /// A draft of nothing but these steps, to try them out.
    pub fn playing(rules: Option<HouseRules>, steps: &[Step]) -> Self {
        Self { steps: steps.to_vec(), ..Self::under(rules) }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.steps.iter().filter_map(Step::square)
    }

    pub fn push(&mut self, step: impl Into<Step>) {
        let step = step.into();
        let third_pass = step == Step::Pass && self.steps.ends_with(&[Step::Pass, Step::Pass]);
        if self.steps.len() < MAX_STEPS && !third_pass {
            self.steps.push(step);
        }
    }

    /// Turns the whole game down. The first reason given stands.
    pub fn refuse(&mut self, cause: impl Into<Cause>) {
        self.refusal.get_or_insert_with(|| cause.into());
    }

    /// Takes a start position, or the reason why there is none.
    pub fn start_from(&mut self, start: Result<(Board, Player), Cause>) {
        match start {
            Ok(start) => self.start = Some(start),
            Err(cause) => self.refuse(cause),
        }
    }

    /// Where the written moves lead, or `None` if they cannot all be played.
    pub fn position(&self) -> Option<Position> {
        let mut position = self.empty_game().ok()?.position();
        for step in &self.steps {
            if *step != Step::Pass {
                position.play(step.square()?).ok()?;
            }
        }
        Some(position)
    }

    /// Plays the moves and compares the result. `number` is the game's place in its input.
    pub fn finish(self, number: usize) -> Entry {
        let line = self.line;
        let problem = |cause: Cause| Problem { game: Some(number), line, ..cause.into() };
        let broken = |problem| Entry { game: None, problem: Some(problem) };
        let mut game = match self.empty_game() {
            Ok(game) => game,
            Err(cause) => return broken(problem(cause)),
        };
        let played = self.play_into(&mut game);
        let other_game = played.is_err().then(|| foreign::diagnose(&self, game.moves().len())).flatten();
        game.info = self.info;
        match (played, other_game) {
            (_, Some(cause)) => broken(problem(cause)),
            (Err(cause), None) => broken(Problem {
                move_number: Some(game.moves().len() + 1),
                partial: Some(Box::new(game)),
                ..problem(cause)
            }),
            (Ok(()), None) => {
                let ByPlayer { dark, light } = game.score();
                let is_wrong = |result: &Recorded| !result.agrees_with(game.score(), self.komi);
                let wrong = self.recorded.filter(|_| game.turn().is_none()).filter(is_wrong).map(|_| {
                    let recorded = excerpt(game.info.result.as_deref().unwrap_or_default());
                    problem(Cause::WrongResult { recorded, dark, light })
                });
                Entry { game: Some(game), problem: wrong }
            }
        }
    }

    fn empty_game(&self) -> Result<Game, Cause> {
        if let Some(cause) = &self.refusal {
            return Err(cause.clone());
        }
        let rules = self.rules.unwrap_or_else(|| self.implied_rules());
        let Some((board, turn)) = self.start else { return Ok(Game::new(rules)) };
        let usual = implied_setup(board, turn, rules);
        let setup = Setup { placed: self.placed.unwrap_or(usual.placed), ..usual };
        setup.check(rules)?;
        Game::from_setup(setup, rules).map_err(|_| Cause::EditedBoard)
    }

    fn implied_rules(&self) -> HouseRules {
        let free = HouseRules { opening: Opening::Free, ..HouseRules::NEIGHBORHOOD };
        match (self.start, self.steps.first()) {
            (Some((board, _)), _) if !(board.empty() & SquareSet::CENTER).is_empty() => free,
            (None, Some(&Step::Move(square, player))) if SquareSet::CENTER.contains(square) => {
                player.map_or(HouseRules::CLASSIC, |first| HouseRules { first, ..free })
            }
            _ => HouseRules::NEIGHBORHOOD,
        }
    }

    fn play_into(&self, game: &mut Game) -> Result<(), Cause> {
        let mut pass_due = game.turn() != Some(game.setup().turn);
        for (index, step) in self.steps.iter().enumerate() {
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
                (Step::Fault(_), None) if self.steps[index..].iter().all(|s| s.square().is_none()) => break,
                (Step::Fault(cause), _) => return Err((**cause).clone()),
            }
        }
        Ok(())
    }
}

/// The set-up that a record means when it does not say who placed how many discs.
pub fn implied_setup(board: Board, turn: Player, rules: HouseRules) -> Setup {
    let opening = Setup::opening(rules);
    if (opening.board, opening.turn) == (board, turn) { opening } else { Setup::new(board, turn) }
}
