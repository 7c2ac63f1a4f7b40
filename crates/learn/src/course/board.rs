//! One board of the course, with the engine's line after each move, and its line in the data file.

use std::{fmt, str::FromStr};

use reversi_facts::{Choice, Consequence};
use reversi_rules::{Error, Player, Setup, Square, SquareSet};
use serde::Serialize;

use super::{Chapter, Point};
use crate::{Goal, Puzzle, puzzle::Id};

#[derive(Clone, Debug)]
pub struct CourseBoard {
    pub chapter: Chapter,
    pub point: Point,
    pub puzzle: Puzzle,
    /// Every first move that is accepted.
    pub sound: SquareSet,
    /// Best play from each legal move on: the best move's first, and then the tempting one's.
    pub lines: Vec<Vec<Square>>,
}

/// What a sentence may say of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "MoveFigures"))]
pub struct Figures {
    pub square: Square,
    pub flips: u8,
    pub replies: u8,
    /// The discs that it gains for good.
    pub stable: u8,
    /// All that its player turns along its line, and all that the other turns back.
    pub turned: u8,
    pub turned_back: u8,
}

/// How a chapter begins: the learner plays the tempting move, and then the better one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ChapterOpening"))]
pub struct Opening {
    pub point: Point,
    pub player: Player,
    pub tempting: Figures,
    pub better: Figures,
    pub consequence: Consequence,
}

impl CourseBoard {
    pub fn new(
        chapter: Chapter,
        point: Point,
        start: Setup,
        sound: SquareSet,
        lines: Vec<Vec<Square>>,
    ) -> Self {
        let (Setup { board, turn, .. }, best) = (start, &lines[0]);
        let (goal, solution) =
            if point.is_ending() { (Goal::Win, &best[..]) } else { (Goal::Best, &best[..1]) };
        let puzzle = Puzzle {
            id: Id::of(board, turn),
            board,
            turn,
            theme: point.idea(),
            grade: 1,
            goal,
            solution: solution.to_vec(),
        };
        Self { chapter, point, puzzle, sound, lines }
    }

    pub fn tempting(&self) -> Square {
        self.lines[1][0]
    }

    pub fn line(&self, square: Square) -> Option<&[Square]> {
        self.lines.iter().find(|line| line[0] == square).map(Vec::as_slice)
    }

    pub fn consequence(&self, weaker: Square, better: Square) -> Option<Consequence> {
        Consequence::new(&self.puzzle.game(), self.line(weaker)?, self.line(better)?).ok()
    }

    pub fn figures(&self, square: Square) -> Option<Figures> {
        let choice = Choice::with_line(&self.puzzle.game().position(), self.line(square)?).ok()?;
        let turned_by = |player: Player| {
            choice
                .line
                .iter()
                .filter(|played| played.player == player)
                .map(|played| played.flipped.len())
                .sum()
        };
        Some(Figures {
            square,
            flips: choice.played.flipped.len(),
            replies: choice.replies().len(),
            stable: choice.stable_gains().len(),
            turned: turned_by(choice.mover()),
            turned_back: turned_by(choice.mover().other()),
        })
    }

    pub fn as_opening(&self) -> Option<Opening> {
        let (tempting, better) = (self.tempting(), self.puzzle.solution[0]);
        Some(Opening {
            point: self.point,
            player: self.puzzle.turn,
            tempting: self.figures(tempting)?,
            better: self.figures(better)?,
            consequence: self.consequence(tempting, better)?,
        })
    }
}

/// `chapter point BOARD+TURN sound`, then the lines.
impl fmt::Display for CourseBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.chapter, self.point, Setup::new(self.puzzle.board, self.puzzle.turn))?;
        for squares in [self.sound.iter().collect()].iter().chain(&self.lines) {
            f.write_str(" ")?;
            squares.iter().try_for_each(|square| write!(f, "{square}"))?;
        }
        Ok(())
    }
}

impl FromStr for CourseBoard {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let words: Vec<_> = line.split(' ').collect();
        let [chapter, point, start, sound, lines @ ..] = &words[..] else {
            return Err(Error::BadFormat(format!("Not a board of the course: {line}")));
        };
        let sound = Square::list(sound).collect::<Result<_, _>>()?;
        let lines = lines.iter().map(|line| Square::list(line).collect()).collect::<Result<_, _>>()?;
        Ok(Self::new(chapter.parse()?, point.parse()?, start.parse()?, sound, lines))
    }
}
