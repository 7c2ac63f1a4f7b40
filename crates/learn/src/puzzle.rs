//! A board with a move to find, and its line in a data file.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use reversi_facts::Idea;
use reversi_rules::{Board, Error, Game, HouseRules, Player, Setup, Square, words_for};

/// What the solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Play to the end and win. At each turn only one move does.
    Win,
    /// Find one move, which is clearly better than the rest.
    Best,
}
words_for!(Goal, BadFormat { Win => "win", Best => "best" });

/// A puzzle, or a board of the course. It is played under the neighborhood rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    pub id: Id,
    pub board: Board,
    pub turn: Player,
    pub theme: Idea,
    /// From 1 to 5.
    pub grade: u8,
    pub goal: Goal,
    /// Both players' moves without passes, the solver's first.
    pub solution: Vec<Square>,
}

impl Puzzle {
    pub fn game(&self) -> Game {
        Game::from_setup(Setup::new(self.board, self.turn), HouseRules::NEIGHBORHOOD)
            .expect("a puzzle's center is filled")
    }
}

/// `BOARD+TURN theme grade goal solution`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {} ", Setup::new(self.board, self.turn), self.theme, self.grade, self.goal)?;
        self.solution.iter().try_for_each(|square| write!(f, "{square}"))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let malformed = || Error::BadFormat(format!("Not a puzzle: {line}"));
        let words: Vec<_> = line.split(' ').collect();
        let [setup, theme, grade, goal, solution] = &words[..] else {
            return Err(malformed());
        };
        let Setup { board, turn, .. } = setup.parse()?;
        Ok(Self {
            id: Id::of(board, turn),
            board,
            turn,
            theme: theme.parse()?,
            grade: grade.parse().map_err(|_| malformed())?,
            goal: goal.parse()?,
            solution: Square::list(solution).collect::<Result<_, _>>()?,
        })
    }
}

/// A name made from the position alone, so that it can never come to mean another.
/// Links, printed sheets and stored progress hold it: the recipe must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PuzzleId", type = "string"))]
pub struct Id(u64);

impl Id {
    /// With no vowels it spells no word, and it has no look-alikes to mistype from paper.
    const LETTERS: &[u8; 27] = b"23456789bcdfghjkmnpqrstvwxz";
    const LENGTH: u32 = 7;

    /// FNV-1a of the position as text.
    pub fn of(board: Board, turn: Player) -> Self {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let hash = Setup::new(board, turn).to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        Self(hash % (Self::LETTERS.len() as u64).pow(Self::LENGTH))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = Self::LETTERS.len() as u64;
        let letter = |place| char::from(Self::LETTERS[(self.0 / base.pow(place) % base) as usize]);
        (0..Self::LENGTH).try_for_each(|place| fmt::Write::write_char(f, letter(place)))
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
