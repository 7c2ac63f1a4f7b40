//! Two moves played out until the difference between them can be seen on the board.

use reversi_rules::{Error, Game, Move, Player, Position, Square, SquareSet, board_view::BoardView};
use serde::Serialize;

use crate::{Choice, stable};

/// More moves than this are hard to follow, unless they finish the game.
const FOLLOWED: usize = 8;
/// How many are shown when nothing can be seen even then.
const GLIMPSE: usize = 4;
/// A smaller difference in moves or in safe discs does not strike the eye.
const PLAINLY: u8 = 3;

/// What can be seen on the last board of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Upshot {
    /// The game is over, and the discs can be counted.
    Ends,
    /// It is not, and in the other line it is.
    GoesOn,
    /// `player` has just taken `corner`.
    CornerTaken { player: Player, corner: Square },
    /// The `corner` that falls in the other line is still empty.
    CornerEmpty { corner: Square },
    /// `player` has `count` moves. With none, they pass.
    Moves { player: Player, count: u8 },
    /// These `discs` of `player` can never flip.
    Stable { player: Player, discs: SquareSet },
    /// Nothing yet.
    Later,
}

/// One move and what follows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Playout {
    /// The move.
    pub square: Square,
    /// The board after each move, starting with that one.
    pub boards: Vec<BoardView>,
    /// What the last of them shows.
    pub upshot: Upshot,
}

/// A weaker and a better move, each followed as far as it takes to tell them apart.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Consequence {
    /// The board before either.
    pub start: BoardView,
    #[allow(missing_docs)]
    pub weaker: Playout,
    #[allow(missing_docs)]
    pub better: Playout,
}

impl Consequence {
    /// A line should go on this far, or to the end, so that a corner that falls just after the last
    /// board shown is not called safe.
    pub const LINE_LENGTH: usize = FOLLOWED + 4;

    /// From the best play after each move, starting with the move. An illegal one is refused as in play.
    pub fn new(game: &Game, weaker: &[Square], better: &[Square]) -> Result<Self, Error> {
        if weaker.len().max(better.len()) <= FOLLOWED {
            return Self::of_ending(game, weaker, better);
        }
        Self::cut(game, weaker, better, [corner, ending, moves, safe_discs])
    }

    /// The same, but lines that finish the game are followed to the count, however long they are.
    pub fn of_ending(game: &Game, weaker: &[Square], better: &[Square]) -> Result<Self, Error> {
        Self::cut(game, weaker, better, [ending, corner, moves, safe_discs])
    }

    fn cut(game: &Game, weaker: &[Square], better: &[Square], checks: [Check; 4]) -> Result<Self, Error> {
        let mut game = game.clone();
        game.resume();
        let (weaker, better) = (Line::new(&game.position(), weaker)?, Line::new(&game.position(), better)?);
        let [worse, well] =
            checks.iter().find_map(|check| check(&weaker, &better)).unwrap_or([(GLIMPSE, Upshot::Later); 2]);
        Ok(Self {
            start: BoardView::of(&game),
            weaker: weaker.show(&game, worse)?,
            better: better.show(&game, well)?,
        })
    }
}

/// How many of a line's moves to show, and what can be seen then.
type Cut = (usize, Upshot);
/// Where to cut the weaker line and the better, if one kind of difference shows between them.
type Check = fn(&Line, &Line) -> Option<[Cut; 2]>;

struct Line {
    mover: Player,
    /// Each move, with the position after it. There is at least one.
    steps: Vec<(Move, Position)>,
    /// The corners in the order that they fall: the number of the move, and the move.
    corners: Vec<(usize, Move)>,
}

impl Line {
    fn new(start: &Position, squares: &[Square]) -> Result<Self, Error> {
        let mover = Choice::with_line(start, squares)?.mover();
        let mut line = Self { mover, steps: Vec::new(), corners: Vec::new() };
        let mut position = *start;
        for &square in squares {
            let choice = Choice::new(&position, square)?;
            position = choice.after;
            line.steps.push((choice.played, position));
            line.corners.extend(choice.takes_corner().then_some((line.steps.len(), choice.played)));
        }
        Ok(line)
    }

    fn after(&self, moves: usize) -> Position {
        self.steps[moves.min(self.steps.len()) - 1].1
    }

    /// The mover's lead, if the line ends the game.
    fn final_lead(&self) -> Option<i16> {
        let end = self.after(usize::MAX);
        let count = end.board().count();
        end.turn().is_none().then(|| i16::from(count[self.mover]) - i16::from(count[self.mover.other()]))
    }

    fn corner_lead(&self) -> i32 {
        self.corners.iter().map(|(_, played)| if played.player == self.mover { 1 } else { -1 }).sum()
    }

    /// The first corner that `player` takes soon here, and not at all in `other`.
    fn corner_only_here(&self, other: &Self, player: Player) -> Option<(usize, Square)> {
        let is_theirs = |played: &Move| played.player == player;
        let falls_anyway =
            |corner| other.corners.iter().any(|(_, played)| is_theirs(played) && played.square == corner);
        let mut soon =
            self.corners.iter().filter(|(number, played)| *number <= FOLLOWED && is_theirs(played));
        soon.find(|(_, played)| !falls_anyway(played.square)).map(|&(number, played)| (number, played.square))
    }

    fn show(&self, game: &Game, (moves, upshot): Cut) -> Result<Playout, Error> {
        let mut game = game.clone();
        let board = |(played, _): &(Move, Position)| game.play(played.square).map(|_| BoardView::of(&game));
        let boards = self.steps.iter().take(moves).map(board).collect::<Result<_, _>>()?;
        Ok(Playout { square: self.steps[0].0.square, boards, upshot })
    }
}

fn ending(weaker: &Line, better: &Line) -> Option<[Cut; 2]> {
    let ends = |line: &Line| (line.steps.len(), Upshot::Ends);
    let goes_on = |other: &Line| (other.steps.len(), Upshot::GoesOn);
    match (weaker.final_lead(), better.final_lead()) {
        (Some(worse), Some(well)) if worse < well && weaker.steps.len() * 2 > better.steps.len() => {
            Some([ends(weaker), ends(better)])
        }
        (Some(..0), _) if better.steps.len() > weaker.steps.len() => Some([ends(weaker), goes_on(weaker)]),
        (Some(worse), Some(well)) if worse < well => Some([ends(weaker), ends(better)]),
        (_, Some(1..)) if weaker.steps.len() > better.steps.len() => Some([goes_on(better), ends(better)]),
        _ => None,
    }
}

fn corner(weaker: &Line, better: &Line) -> Option<[Cut; 2]> {
    if weaker.corner_lead() >= better.corner_lead() {
        return None;
    }
    let (mover, opponent) = (weaker.mover, weaker.mover.other());
    let (lost, won) = (weaker.corner_only_here(better, opponent), better.corner_only_here(weaker, mover));
    let taken = |player, (moves, corner)| (moves, Upshot::CornerTaken { player, corner });
    let empty = |line: &Line, (moves, corner): (usize, Square)| {
        line.after(moves).board().empty().contains(corner).then_some((moves, Upshot::CornerEmpty { corner }))
    };
    match (lost, won) {
        (Some(lost), Some(won)) => Some([taken(opponent, lost), taken(mover, won)]),
        (Some(lost), None) => Some([taken(opponent, lost), empty(better, lost)?]),
        (None, Some(won)) => Some([empty(weaker, won)?, taken(mover, won)]),
        (None, None) => None,
    }
}

/// The turn at which the mover is shortest of moves in the weaker line, or the opponent in the better.
fn moves(weaker: &Line, better: &Line) -> Option<[Cut; 2]> {
    let pairs = (1..).zip(weaker.steps.iter().zip(&better.steps)).take(FOLLOWED);
    let shortages = pairs.filter_map(|(number, (worse, well))| {
        let player = worse.0.player.other();
        let goes_on = well.0.player == worse.0.player && worse.1.turn().and(well.1.turn()).is_some();
        let counts = [worse.1, well.1].map(|position| position.moves_for(player).len());
        let [few, many] = if player == weaker.mover { counts } else { [counts[1], counts[0]] };
        let is_plain = few + PLAINLY <= many && 3 * few <= 2 * many || few == 0 && many > 0;
        let share = 100 * u32::from(few) / u32::from(many.max(1));
        (goes_on && is_plain).then(|| (share, counts.map(|count| (number, Upshot::Moves { player, count }))))
    });
    shortages.min_by_key(|&(share, _)| share).map(|(_, cuts)| cuts)
}

fn safe_discs(weaker: &Line, better: &Line) -> Option<[Cut; 2]> {
    (1..=FOLLOWED).find_map(|moves| {
        let safe = |player| [weaker, better].map(|line| stable(line.after(moves).board(), player));
        let gain = |player| i16::from(safe(player)[1].len()) - i16::from(safe(player)[0].len());
        let (own, theirs) = (gain(weaker.mover), -gain(weaker.mover.other()));
        let player = if own >= theirs { weaker.mover } else { weaker.mover.other() };
        (own.max(theirs).min(own + theirs) >= i16::from(PLAINLY))
            .then(|| safe(player).map(|discs| (moves, Upshot::Stable { player, discs })))
    })
}
