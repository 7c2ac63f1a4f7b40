use std::{fmt, str::FromStr};

use super::{ByPlayer, Direction, Error, Line, Player, SetupFault, Size, Square, SquareSet, serde_as_text};

/// Discs on squares, with no turn and no history. As text it is its 64 or 36 cells in board order.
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
pub struct Board {
    discs: ByPlayer<SquareSet>,
    size: Size,
}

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
    /// A board with no discs. The default is the full one.
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// How large it is.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The squares that show this player's face.
    pub fn discs(&self, player: Player) -> SquareSet {
        self.discs[player]
    }

    /// The squares with a disc.
    pub fn occupied(&self) -> SquareSet {
        self.discs.dark | self.discs.light
    }

    /// The squares without a disc.
    pub fn empty(&self) -> SquareSet {
        self.size.squares() & !self.occupied()
    }

    /// Whose disc lies on `square`.
    pub fn owner(&self, square: Square) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.discs[player].contains(square))
    }

    /// The plain disc count.
    pub fn count(&self) -> ByPlayer<u8> {
        ByPlayer::from_fn(|player| self.discs[player].len())
    }

    /// Makes `squares` show this player's face, whatever was there. Any that are off the board are left out.
    pub fn put(&mut self, player: Player, squares: SquareSet) {
        self.clear(squares);
        self.discs[player] = self.discs[player] | squares & self.size.squares();
    }

    /// Takes the discs off `squares`.
    pub fn clear(&mut self, squares: SquareSet) {
        self.discs = ByPlayer { dark: self.discs.dark & !squares, light: self.discs.light & !squares };
    }

    /// The empty squares where this player would enclose a line.
    pub fn moves(&self, player: Player) -> SquareSet {
        let (own, other) = (self.discs[player].0, self.discs[player.other()].0);
        let mut ends = 0;
        for (shift, inside) in AXES {
            let (forward, back) = runs(own, other & inside, shift);
            ends |= forward << shift | back >> shift;
        }
        SquareSet(ends) & self.empty()
    }

    /// The discs that this player would enclose from `square`.
    pub fn flips(&self, player: Player, square: Square) -> SquareSet {
        let (own, other) = (self.discs[player].0, self.discs[player.other()].0);
        let mut flips = 0;
        for (shift, inside) in AXES {
            let (forward, back) = runs(SquareSet::from(square).0, other & inside, shift);
            flips |= if forward << shift & own == 0 { 0 } else { forward };
            flips |= if back >> shift & own == 0 { 0 } else { back };
        }
        if self.size.squares().contains(square) { SquareSet(flips) } else { SquareSet::EMPTY }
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

/// Reads `X`, `O` (either case) and `-`, skipping white space. The number of cells gives the size.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cells = || text.chars().filter(|cell| !cell.is_ascii_whitespace());
        let size = Size::BOTH.into_iter().find(|size| cells().take(65).count() == usize::from(size.area()));
        let mut board = Self::new(size.ok_or(SetupFault::Board)?);
        for (square, cell) in board.size.squares().iter().zip(cells()).filter(|&(_, cell)| cell != '-') {
            board.put(Player::from_letter(cell).ok_or(SetupFault::Board)?, square.into());
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        self.size
            .squares()
            .iter()
            .try_for_each(|square| f.write_char(self.owner(square).map_or('-', Player::letter)))
    }
}

serde_as_text!(Board);
