//! A game as it stands on paper: a list of moves that may hold a slip, and the ways to mend one.

use std::cmp::Reverse;

use reversi_rules::{Game, HouseRules, Position, Square, board_view::BoardView};
use serde::Serialize;

use crate::{
    core::result::Recorded,
    problem::{Cause, Problem},
};

/// More offers than this are no help in choosing.
pub const MAX_REPAIRS: usize = 3;

/// One change to a list of moves. Moves are numbered from 1, and passes are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "MoveEdit"))]
pub enum Edit {
    /// Puts `square` in place of the move, or after the last one.
    Change {
        number: usize,
        square: Square,
    },
    /// Puts `square` before the move.
    Insert {
        number: usize,
        square: Square,
    },
    Remove {
        number: usize,
    },
    Swap {
        number: usize,
        other: usize,
    },
}

impl Edit {
    /// The moves after the change, if it is one that they have room for.
    fn applied(self, moves: &[Option<Square>]) -> Option<Vec<Option<Square>>> {
        let (mut moves, count) = (moves.to_vec(), moves.len());
        let index = |number: usize, end: usize| number.checked_sub(1).filter(|&index| index < end);
        match self {
            Self::Change { number, square } if number <= count => moves[index(number, count)?] = Some(square),
            Self::Change { number, square } | Self::Insert { number, square } => {
                moves.insert(index(number, count + 1)?, Some(square))
            }
            Self::Remove { number } => _ = moves.remove(index(number, count)?),
            Self::Swap { number, other } => moves.swap(index(number, count)?, index(other, count)?),
        }
        Some(moves)
    }
}

/// Moves as they were written down. Those after a bad one are kept, and count again once it is mended.
///
/// ```
/// use reversi_records::{Options, Scoresheet, read_games};
///
/// let read = read_games(b"f5 d6 c3 d2 c4 f4 f6 f3 e6 e7", &Options::default());
/// let mut sheet = Scoresheet::of_problem(&read.problems[0]).unwrap();
/// sheet.edit(sheet.repairs()[0]);
/// assert_eq!(sheet.game().transcript(), "f5d6c3d3c4f4f6f3e6e7");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    /// The game as far as it is legal.
    game: Game,
    /// `None` stands for something that is no square.
    moves: Vec<Option<Square>>,
}

/// What is shown of a scoresheet.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ScoresheetView {
    board: BoardView,
    moves: Vec<Option<Square>>,
    /// How many of them can be played.
    playable: usize,
    fault: Option<Cause>,
}

impl From<Game> for Scoresheet {
    fn from(game: Game) -> Self {
        Self { moves: game.moves().iter().copied().map(Some).collect(), game }
    }
}

/// Where all of `moves` lead.
fn end(mut position: Position, moves: &[Option<Square>]) -> Option<Position> {
    moves.iter().try_for_each(|square| position.play((*square)?).ok().map(drop)).map(|()| position)
}

/// How far apart two squares are for a hand that slips: a wrong letter or a wrong digit is near.
fn distance(written: Square, meant: Square) -> u8 {
    match (written.column().abs_diff(meant.column()), written.row().abs_diff(meant.row())) {
        (0, 1) | (1, 0) => 1,
        (0, _) | (_, 0) => 2,
        _ => 4,
    }
}

impl Scoresheet {
    /// The moves of `game`, and then the `rest`, which begins with a bad one.
    pub fn new(game: Game, rest: &[Option<Square>]) -> Self {
        let mut sheet = Self::from(game);
        sheet.moves.extend(rest);
        sheet
    }

    /// The whole record of a game that has a bad move.
    pub fn of_problem(problem: &Problem) -> Option<Self> {
        Some(Self::new(*problem.partial.clone()?, &problem.rest))
    }

    /// The list, with the board after `count` moves.
    pub fn view(&self, count: usize) -> ScoresheetView {
        let mut shown = self.game.clone();
        shown.rewind_to(count);
        let (moves, playable) = (self.moves.clone(), self.game.moves().len());
        ScoresheetView { board: BoardView::of(&shown), moves, playable, fault: self.fault() }
    }

    /// Why `square` cannot be played after `count` moves.
    pub fn refusal(&self, count: usize, square: Square) -> Option<Cause> {
        self.game.position_at(count).after(square).err().map(|error| Cause::refused(square, &error))
    }

    /// The game up to the first bad move.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Every move that is written, with `None` for what is no square.
    pub fn moves(&self) -> &[Option<Square>] {
        &self.moves
    }

    /// What is wrong with the first move that cannot be played.
    pub fn fault(&self) -> Option<Cause> {
        let count = self.game.moves().len();
        self.moves
            .get(count)?
            .map_or_else(|| Some(Cause::not_a_square("?")), |square| self.refusal(count, square))
    }

    /// Changes the list, and plays it as far as it is legal. False if it has no such move.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let Some(moves) = edit.applied(&self.moves) else { return false };
        let fits =
            |start: &Game| moves.iter().scan(start.position(), |at, square| at.play((*square)?).ok()).count();
        self.game = self.starts().into_iter().rev().max_by_key(fits).unwrap_or_default();
        let _ = moves.iter().try_for_each(|square| self.game.play((*square)?).ok().map(drop));
        self.moves = moves;
        true
    }

    /// The game before its first move. A slip in that move can make a usual game look like another kind.
    fn starts(&self) -> Vec<Game> {
        let mut start = self.game.clone();
        start.rewind_to(0);
        let mut usual = Game::new(HouseRules::NEIGHBORHOOD);
        (usual.info, usual.tags) = (start.info.clone(), start.tags.clone());
        let is_in_doubt =
            start.custom_setup().is_none() && self.game.moves().len() < 4 && self.moves.len() >= 20;
        [start].into_iter().chain(is_in_doubt.then_some(usual)).collect()
    }

    /// The likeliest single changes that make every move legal, best first. None of them is applied.
    pub fn repairs(&self) -> Vec<Edit> {
        let (bad, count) = (self.game.moves().len(), self.moves.len());
        let recorded = self.game.info.result.as_deref().and_then(Recorded::parse);
        let mut found = Vec::new();
        for start in self.starts().iter().filter(|_| bad < count) {
            let mut before = start.position();
            for (index, &written) in self.moves.iter().enumerate().take(bad + 1) {
                let number = index + 1;
                let placed = before.legal_moves().iter().flat_map(|square| {
                    let distance = written.map_or(1, |written| distance(written, square));
                    [(Edit::Change { number, square }, distance), (Edit::Insert { number, square }, 3)]
                });
                let swaps =
                    [1, 2].map(|apart| (Edit::Swap { number, other: number + apart }, 1 + apart as u8));
                for (edit, distance) in placed.chain(swaps).chain([(Edit::Remove { number }, 3)]) {
                    let Some(moves) = edit.applied(&self.moves) else { continue };
                    let Some(end) = end(before, &moves[index..]) else { continue };
                    let is_over = end.turn().is_none();
                    let is_borne_out = is_over && recorded.is_some_and(|it| it.agrees_with(end.board(), 0.0));
                    // With no later move to bear it out, any legal move would do.
                    if is_over || bad + 1 < count || distance < 3 {
                        found.push(((Reverse((is_borne_out, is_over)), distance, bad - index), moves, edit));
                    }
                }
                let Some(after) = end(before, &[written]) else { break };
                before = after;
            }
        }
        found.sort_by_key(|(rank, ..)| *rank);
        let is_first = |&at: &usize| found[..at].iter().all(|earlier| earlier.1 != found[at].1);
        (0..found.len()).filter(is_first).take(MAX_REPAIRS).map(|at| found[at].2).collect()
    }
}
