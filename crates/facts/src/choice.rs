//! A legal move with everything that can be seen to follow from it.

use super::board::{c_squares, empty_corner_beside, x_squares};
use super::{frontier, joined, stable, touching};
use reversi_rules::{Error, Move, Player, Position, Size, Square, SquareSet};

/// A longer line to a corner is more than a person can follow on the board.
const CORNER_HORIZON: usize = 6;

#[derive(Clone, Debug)]
pub struct Choice {
    pub before: Position,
    pub played: Move,
    pub after: Position,
    /// The play that is expected, starting with this move.
    pub line: Vec<Move>,
}

impl Choice {
    /// An illegal move is refused as in play.
    pub fn new(before: &Position, square: Square) -> Result<Self, Error> {
        Self::with_line(before, &[square])
    }

    /// The first move of `line`, with the rest as the play to expect.
    pub fn with_line(before: &Position, line: &[Square]) -> Result<Self, Error> {
        let mut ahead = *before;
        let line: Vec<_> = line.iter().map(|&square| ahead.play(square)).collect::<Result<_, _>>()?;
        let played = *line.first().ok_or(Error::BadSquare)?;
        Ok(Self { before: *before, played, after: before.after(played.square)?, line })
    }

    pub fn square(&self) -> Square {
        self.played.square
    }

    pub fn size(&self) -> Size {
        self.before.size()
    }

    pub fn mover(&self) -> Player {
        self.played.player
    }

    /// The discs that this move places or turns.
    pub fn gains(&self) -> SquareSet {
        self.played.flipped | self.square().into()
    }

    /// Where the other player can answer.
    pub fn replies(&self) -> SquareSet {
        let answers = self.after.turn() == Some(self.mover().other());
        if answers { self.after.legal_moves() } else { SquareSet::EMPTY }
    }

    /// Each reply as a choice of its own.
    pub fn answers(&self) -> impl Iterator<Item = Self> {
        self.replies().iter().filter_map(|reply| Self::new(&self.after, reply).ok())
    }

    /// The corners that the other player can take in reply.
    pub fn open_corners(&self) -> SquareSet {
        self.replies() & self.size().corners()
    }

    pub fn takes_corner(&self) -> bool {
        self.size().corners().contains(self.square())
    }

    /// The empty corner that the move touches diagonally.
    pub fn x_square(&self) -> Option<Square> {
        self.empty_corner().filter(|_| x_squares(self.size()).contains(self.square()))
    }

    /// The empty corner that the move touches along an edge.
    pub fn c_square(&self) -> Option<Square> {
        self.empty_corner().filter(|_| c_squares(self.size()).contains(self.square()))
    }

    /// Whether it touches no empty corner, and opens none.
    pub fn looks_safe(&self) -> bool {
        self.empty_corner().is_none() && self.open_corners().is_empty()
    }

    fn empty_corner(&self) -> Option<Square> {
        empty_corner_beside(self.before.board(), self.square())
    }

    /// Whether the game ends with this move, and the mover has more discs.
    pub fn wins_at_once(&self) -> bool {
        self.lead_at_end().is_some_and(|lead| lead > 0)
    }

    /// The mover's lead in discs, if the game ends with this move.
    pub fn lead_at_end(&self) -> Option<i8> {
        let count = self.after.board().count();
        self.after.turn().is_none().then(|| count[self.mover()] as i8 - count[self.mover().other()] as i8)
    }

    /// The mover's final margin, with empty squares going to the winner, if the expected play ends the game.
    pub fn margin_after_line(&self) -> Option<i8> {
        let end =
            self.line.iter().try_fold(self.before, |position, next| position.after(next.square)).ok()?;
        let count = end.board().count();
        let lead = count[self.mover()] as i8 - count[self.mover().other()] as i8;
        end.turn().is_none().then(|| lead + lead.signum() * end.board().empty().len() as i8)
    }

    /// A reply that ends the game and wins it for the other player.
    pub fn losing_reply(&self) -> Option<Square> {
        self.answers().find(Self::wins_at_once).map(|answer| answer.square())
    }

    /// The turned discs that are left touching an empty square.
    pub fn outside_flips(&self) -> SquareSet {
        self.played.flipped & self.frontier()
    }

    /// Whether no turned disc is left touching an empty square.
    pub fn is_quiet(&self) -> bool {
        self.outside_flips().is_empty()
    }

    /// The mover's discs that touch an empty square afterwards.
    pub fn frontier(&self) -> SquareSet {
        frontier(self.after.board(), self.mover())
    }

    /// The longest straight row of the mover's frontier discs that holds one of the turned discs.
    pub fn wall(&self) -> SquareSet {
        let size = self.size();
        let inland = (1..size.side() - 1).flat_map(|place| [size.row(place), size.column(place)]);
        let walls = inland.flat_map(|row| {
            (self.outside_flips() & row).iter().map(move |disc| joined(disc.into(), self.frontier() & row))
        });
        walls.max_by_key(|wall| wall.len()).unwrap_or_default()
    }

    /// The discs that this move places or turns and that can never flip again.
    pub fn stable_gains(&self) -> SquareSet {
        stable(self.after.board(), self.mover()) & self.gains()
    }

    /// The empty squares joined to this move's square.
    pub fn region(&self) -> SquareSet {
        joined(self.square().into(), self.before.board().empty())
    }

    /// The squares next to the move along its edge, if it is on one.
    pub fn along_edge(&self) -> SquareSet {
        let edges = self.size().edges().into_iter().filter(|edge| edge.contains(self.square()));
        edges.fold(SquareSet::EMPTY, |all, edge| all | edge) & touching(self.square().into())
    }

    /// Whether the disc goes on an edge between two of the other player's, where it cannot be flipped.
    pub fn is_wedge(&self) -> bool {
        let theirs = self.after.board().discs(self.mover().other());
        !self.takes_corner() && (self.along_edge() & theirs).len() == 2
    }

    /// The replies that are wedges.
    pub fn wedges_allowed(&self) -> SquareSet {
        self.answers().filter(Self::is_wedge).map(|answer| answer.square()).collect()
    }

    /// The replies that neither lie diagonally beside an empty corner nor open a corner.
    pub fn safe_replies(&self) -> SquareSet {
        let ours_already = self.after.moves_for(self.mover());
        let is_safe = |answer: &Self| {
            answer.takes_corner()
                || answer.x_square().is_none() && (answer.open_corners() & !ours_already).is_empty()
        };
        self.answers().filter(is_safe).map(|answer| answer.square()).collect()
    }

    /// Who plays `square` in the expected play.
    pub fn taker_of(&self, square: Square) -> Option<Player> {
        self.line.iter().find(|next| next.square == square).map(|next| next.player)
    }

    /// The expected play up to the first corner, if that comes soon and goes to `player`.
    pub fn line_to_corner(&self, player: Player) -> Option<Vec<Square>> {
        let mut soon = self.line.iter().take(CORNER_HORIZON);
        let place = soon.position(|next| self.size().corners().contains(next.square))?;
        let line = self.line[..=place].iter().map(|next| next.square);
        (self.line[place].player == player).then(|| line.collect())
    }

    /// Who places the last disc in `region`, if the expected play fills it.
    pub fn last_player_in(&self, region: SquareSet) -> Option<Player> {
        let mut inside = self.line.iter().filter(|next| region.contains(next.square));
        inside.nth(usize::from(region.len()).checked_sub(1)?).map(|last| last.player)
    }
}
