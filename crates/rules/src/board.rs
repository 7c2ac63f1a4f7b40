use std::{fmt, str::FromStr};

use super::{ByPlayer, Direction, Error, Line, Player, SetupFault, Square, SquareSet, serde_as_text};

/// Discs on squares, with no turn and no history. As text it is 64 cells in board order.
///
/// ```
/// use reversi_rules::{Board, Player};
///
/// let board: Board = "
///     -OOX----
///     O-------
///     X-------
///     --------
///     --------
///     --------
///     --------
///     --------"
///     .parse()?;
/// assert_eq!(board.flips(Player::Dark, "a1".parse()?).to_string(), "b1 c1 a2");
/// # Ok::<(), reversi_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(ByPlayer<SquareSet>);

/// Each axis as a bit shift, with the squares that can lie inside a line along it.
const AXES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, !0), (9, INNER_COLUMNS)];
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The unbroken runs of `through` that start beside `from`, toward h8 and toward a1.
#[inline(always)]
fn runs(from: u64, through: u64, shift: u32) -> (u64, u64) {
    let (mut forward, mut back) = (through & from << shift, through & from >> shift);
    forward |= through & forward << shift;
    back |= through & back >> shift;
    // Pairs of discs let a run grow by two squares a step, up to the longest line of six.
    let pairs = through & through << shift;
    for _ in 0..2 {
        forward |= pairs & forward << (2 * shift);
        back |= pairs >> shift & back >> (2 * shift);
    }
    (forward, back)
}

impl Board {
    /// The squares that show this player's face.
    pub fn discs(&self, player: Player) -> SquareSet {
        self.0[player]
    }

    /// The squares with a disc.
    pub fn occupied(&self) -> SquareSet {
        self.0.dark | self.0.light
    }

    /// The squares without a disc.
    pub fn empty(&self) -> SquareSet {
        !self.occupied()
    }

    /// Whose disc lies on `square`.
    pub fn owner(&self, square: Square) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.0[player].contains(square))
    }

    /// The plain disc count.
    pub fn count(&self) -> ByPlayer<u8> {
        ByPlayer::from_fn(|player| self.0[player].len())
    }

    /// Makes `squares` show this player's face, whatever was there.
    pub fn put(&mut self, player: Player, squares: SquareSet) {
        self.clear(squares);
        self.0[player] = self.0[player] | squares;
    }

    /// Takes the discs off `squares`.
    pub fn clear(&mut self, squares: SquareSet) {
        self.0 = ByPlayer { dark: self.0.dark & !squares, light: self.0.light & !squares };
    }

    /// The empty squares where this player would enclose a line.
    pub fn moves(&self, player: Player) -> SquareSet {
        let (own, other) = (self.0[player].0, self.0[player.other()].0);
        let mut ends = 0;
        for (shift, inside) in AXES {
            let (forward, back) = runs(own, other & inside, shift);
            ends |= forward << shift | back >> shift;
        }
        SquareSet(ends & !(own | other))
    }

    /// The discs that this player would enclose from `square`.
    pub fn flips(&self, player: Player, square: Square) -> SquareSet {
        let (own, other) = (self.0[player].0, self.0[player.other()].0);
        let mut flips = 0;
        for (shift, inside) in AXES {
            let (forward, back) = runs(SquareSet::from(square).0, other & inside, shift);
            flips |= if forward << shift & own == 0 { 0 } else { forward };
            flips |= if back >> shift & own == 0 { 0 } else { back };
        }
        SquareSet(flips)
    }

    /// The same discs as [`flips`](Self::flips), line by line.
    pub fn lines(&self, player: Player, from: Square) -> Vec<Line> {
        let flips = self.flips(player, from);
        let line = |direction: Direction| {
            let mut discs = SquareSet::EMPTY;
            let mut next = direction.step(from.into());
            while !(next & flips).is_empty() {
                discs = discs | next;
                next = direction.step(next);
            }
            let to = next.first().filter(|_| !discs.is_empty())?;
            Some(Line { from, direction, discs, to })
        };
        Direction::ALL.into_iter().filter_map(line).collect()
    }
}

/// Reads `X`, `O` (either case) and `-`, skipping white space.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut board = Self::default();
        let mut cells = text.chars().filter(|cell| !cell.is_ascii_whitespace());
        for square in Square::all() {
            match cells.next().ok_or(SetupFault::Board)? {
                '-' => {}
                cell => board.put(Player::from_letter(cell).ok_or(SetupFault::Board)?, square.into()),
            }
        }
        cells.next().map_or(Ok(board), |_| Err(SetupFault::Board.into()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        Square::all().try_for_each(|square| f.write_char(self.owner(square).map_or('-', Player::letter)))
    }
}

serde_as_text!(Board);
