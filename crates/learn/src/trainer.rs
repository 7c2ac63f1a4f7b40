//! Takes a person through one board: tries, a hint, the answer.

use serde::Serialize;

use super::course::{Figures, Point};
use super::{Goal, Record, setback::Setback, showing::Showing, task::Task};
use reversi_facts::{Choice, Idea};
use reversi_rules::board_view::BoardView;
use reversi_rules::{Error, Game, Move, Player, Square, SquareSet};

/// How much has been given away at this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ExerciseHelp"))]
pub enum Help {
    None,
    Hint,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ExerciseStage"))]
pub enum Stage {
    Asking {
        help: Help,
    },
    /// The board shows what a wrong try would allow.
    Astray {
        tried: Square,
        setback: Setback,
    },
    Solved {
        found: Square,
        others: SquareSet,
    },
}

/// A tap that was no legal move. It does not count as a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "RefusedTap"))]
pub struct Refusal {
    #[cfg_attr(feature = "types", ts(type = r#""occupied" | "no_flip" | "outside_center""#))]
    pub kind: &'static str,
    pub square: Square,
}

/// What the page draws.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TrainerView {
    pub item: String,
    pub goal: Goal,
    pub theme: Option<Idea>,
    pub solver: Player,
    pub played_then: Option<Square>,
    pub stage: Stage,
    /// What one more request for help would give.
    pub next_help: Option<Help>,
    /// The moves that the last tap led to.
    pub moves: Vec<Move>,
    /// The board after each of those moves but the last, to be shown in turn before `board`.
    pub passing: Vec<BoardView>,
    pub board: BoardView,
    /// Whether the first move has been found, and the ending is being played out.
    pub under_way: bool,
    pub refusal: Option<Refusal>,
    /// What a board of the course asks for.
    pub point: Option<Point>,
    /// Once that is solved: the move that was found, and the tempting one.
    pub figures: Option<[Figures; 2]>,
    /// After a wrong try, or the solution.
    pub showing: Option<Showing>,
}

#[derive(Clone, Debug)]
pub struct Trainer {
    task: Task,
    solver: Player,
    /// The start and the right moves so far.
    game: Game,
    astray: Option<(Square, Setback)>,
    /// The last wrong first move.
    first_slip: Option<Square>,
    help: Help,
    needed_help: bool,
    /// How many of the shown game's moves the last tap added.
    fresh_moves: usize,
    refusal: Option<Refusal>,
}

impl Trainer {
    pub fn new(task: Task) -> Self {
        Self {
            solver: task.start.turn().expect("a task has a move to find"),
            game: task.start.clone(),
            task,
            astray: None,
            first_slip: None,
            help: Help::None,
            needed_help: false,
            fresh_moves: 0,
            refusal: None,
        }
    }

    pub fn item(&self) -> &str {
        &self.task.item
    }

    /// Tries a move. While a wrong try is on show, a tap takes it back first, and does no more
    /// unless it is on another legal move.
    pub fn tap(&mut self, square: Square) {
        let is_move = self.game.legal_moves().contains(square);
        let only_takes_back = self.astray.as_ref().is_some_and(|&(tried, _)| tried == square || !is_move);
        self.retry();
        let Some(wanted) = self.wanted().filter(|_| !only_takes_back) else { return };
        let position = self.game.position();
        match (Choice::new(&position, square), Choice::new(&position, wanted)) {
            (Ok(_), _) if square == wanted || self.moves_made() == 0 && self.task.sound.contains(square) => {
                self.advance(square).expect("the solution is legal");
            }
            (Ok(tried), Ok(answer)) => {
                let setback = match self.task.goal {
                    Goal::Win => Setback::in_ending(&tried),
                    Goal::Best => Setback::beside(&tried, &answer, self.task.theme),
                };
                self.fresh_moves = 1 + usize::from(setback.reply().is_some());
                self.astray = Some((square, setback));
                if self.moves_made() == 0 {
                    self.first_slip = Some(square);
                }
                self.needed_help = true;
            }
            (Err(error), _) | (_, Err(error)) => self.refusal = Some(Refusal { kind: error.code(), square }),
        }
    }

    /// Takes back a wrong try.
    pub fn retry(&mut self) {
        (self.astray, self.refusal, self.fresh_moves) = (None, None, 0);
    }

    /// Gives a hint, and the second time the answer, which the person still plays.
    pub fn ask_for_help(&mut self) {
        self.retry();
        if let Some(help) = self.next_help() {
            (self.help, self.needed_help) = (help, true);
        }
    }

    /// This sitting, once there has been a slip, help or a solution. One sitting is one attempt.
    pub fn record(&self, now: u64) -> Option<Record> {
        let solved = self.wanted().is_none();
        (solved || self.needed_help).then(|| Record {
            item: self.task.item.clone(),
            attempts: 1,
            unaided: u32::from(!self.needed_help),
            finished: solved,
            at: now,
        })
    }

    pub fn view(&self) -> TrainerView {
        let shown = self.shown();
        let first_fresh = shown.moves().len() - self.fresh_moves;
        let passing = (first_fresh + 1..shown.moves().len()).map(|kept| {
            let mut game = shown.clone();
            game.rewind_to(kept);
            let mut board = BoardView::of(&game);
            board.show_legal = false;
            board
        });
        let stage = self.stage();
        TrainerView {
            item: self.task.item.clone(),
            goal: self.task.goal,
            theme: self.task.theme,
            solver: self.solver,
            played_then: self.task.played_then,
            next_help: self.next_help(),
            moves: shown.history().skip(first_fresh).map(|(_, played)| played).collect(),
            passing: passing.collect(),
            board: self.board(&shown, &stage),
            point: self.task.in_course.map(|board| board.point),
            figures: self.figures(&stage),
            showing: self.showing(&stage),
            stage,
            under_way: self.moves_made() > 0,
            refusal: self.refusal,
        }
    }

    fn figures(&self, stage: &Stage) -> Option<[Figures; 2]> {
        let (board, &Stage::Solved { found, .. }) = (self.task.in_course?, stage) else { return None };
        Some([board.figures(found)?, board.figures(board.tempting())?])
    }

    fn showing(&self, stage: &Stage) -> Option<Showing> {
        Some(match *stage {
            Stage::Asking { .. } => return None,
            Stage::Astray { tried, .. } => Showing::new(&self.task, &self.game, [tried, self.wanted()?]),
            Stage::Solved { found, .. } => {
                let weaker = self.first_slip.or(self.task.tempting()).filter(|&weaker| weaker != found)?;
                Showing::new(&self.task, &self.task.start, [weaker, found])
            }
        })
    }

    fn moves_made(&self) -> usize {
        self.game.moves().len() - self.task.start.moves().len()
    }

    /// The solution's next move, or `None` once it is solved.
    fn wanted(&self) -> Option<Square> {
        self.task.solution.get(self.moves_made()).copied()
    }

    fn next_help(&self) -> Option<Help> {
        self.wanted().and(match self.help {
            Help::None => Some(Help::Hint),
            Help::Hint => Some(Help::Answer),
            Help::Answer => None,
        })
    }

    /// Plays a right move, then the defence until it is the solver's turn again.
    fn advance(&mut self, square: Square) -> Result<(), Error> {
        let before = self.moves_made();
        self.game.play(square)?;
        while let Some(reply) = self.wanted().filter(|_| self.game.turn() != Some(self.solver)) {
            self.game.play(reply)?;
        }
        (self.fresh_moves, self.help) = (self.moves_made() - before, Help::None);
        Ok(())
    }

    fn shown(&self) -> Game {
        let mut game = self.game.clone();
        if let Some((tried, setback)) = &self.astray {
            for square in [*tried].into_iter().chain(setback.reply()) {
                game.play(square).expect("a try and its reply were checked");
            }
        }
        game
    }

    fn stage(&self) -> Stage {
        match (&self.astray, self.wanted()) {
            (Some((tried, setback)), _) => Stage::Astray { tried: *tried, setback: setback.clone() },
            (None, Some(_)) => Stage::Asking { help: self.help },
            (None, None) => {
                let found = self.game.moves()[self.task.start.moves().len()];
                Stage::Solved { found, others: self.task.sound & !SquareSet::from(found) }
            }
        }
    }

    fn board(&self, shown: &Game, stage: &Stage) -> BoardView {
        let mut board = BoardView::of(shown);
        let answer = self.wanted().and_then(|square| Choice::new(&self.game.position(), square).ok());
        match (stage, answer) {
            (Stage::Asking { help: Help::Hint }, Some(answer)) => {
                board.marks = answer.played.flipped.first().into_iter().collect();
            }
            (Stage::Asking { help: Help::Answer }, Some(answer)) => board.preview = Some(answer.square()),
            (Stage::Astray { setback, .. }, _) => {
                board.marks = setback.marks();
                board.show_legal = board.marks.is_empty() && setback.reply().is_none();
            }
            (Stage::Solved { found, .. }, _) => {
                let theme = self.task.theme.filter(|_| self.task.goal == Goal::Best);
                board.show_legal = theme == Some(Idea::Mobility);
                // Nobody plays on from here, unless it is to show how few replies are left.
                board.turn = board.turn.filter(|_| board.show_legal);
                if let (Some(Idea::StableDiscs), Ok(choice)) =
                    (theme, Choice::new(&self.task.start.position(), *found))
                {
                    board.marks = choice.stable_gains();
                }
            }
            (Stage::Asking { .. }, _) => {}
        }
        board
    }
}
