//! Positions in the notation borrowed from chess, as PGN and SGF carry them.

use crate::problem::Cause;
use reversi_rules::{Board, Player, SetupFault, Size, Square};

/// The two programs that write FEN disagree on which way up it is and on the colors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// The last row first; `p` and `b` are dark.
    Edax,
    /// Row 1 first; `P` and `w` are the first player, who is dark.
    PlayStrategy,
}

/// The board and the player to move.
pub fn read(text: &str, dialect: Dialect) -> Result<(Board, Player), Cause> {
    let lower_case = if dialect == Dialect::Edax { Player::Dark } else { Player::Light };
    let mut fields = text.split_ascii_whitespace();
    let rows = fields.next().and_then(|field| field.split('[').next()).unwrap_or_default();
    if rows.contains(['k', 'K']) {
        return Err(Cause::Chess);
    }
    let size = match rows.split('/').count() {
        8 => Size::Full,
        6 => Size::Small,
        size @ (4 | 10 | 12) => return Err(Cause::BoardSize { size: size as u32 }),
        _ => return Err(SetupFault::Board.into()),
    };
    let mut board = Board::new(size);
    for (cells, index) in rows.split('/').zip(0..) {
        let row = if dialect == Dialect::Edax { size.side() - 1 - index } else { index };
        let mut column: u8 = 0;
        for cell in cells.bytes() {
            let square = Square::at(column, row).ok_or(SetupFault::Board)?;
            match cell {
                b'1'..=b'8' => column += cell - b'1',
                b'p' => board.put(lower_case, square.into()),
                b'P' => board.put(lower_case.other(), square.into()),
                _ => return Err(SetupFault::Board.into()),
            }
            column += 1;
        }
        if column != size.side() {
            return Err(SetupFault::Board.into());
        }
    }
    match fields.next() {
        Some("b") => Ok((board, lower_case)),
        Some("w") => Ok((board, lower_case.other())),
        _ => Err(SetupFault::Turn.into()),
    }
}

/// Writes Edax's dialect.
pub fn write(board: Board, turn: Player) -> String {
    let side = board.size().side();
    let row = |row| {
        let owners = (0..side).filter_map(|column| Square::at(column, row)).map(|square| board.owner(square));
        let cells: String =
            owners.map(|owner| owner.map_or('1', |p| if p == Player::Dark { 'p' } else { 'P' })).collect();
        (2..=8).rev().fold(cells, |cells, run| cells.replace(&"1".repeat(run), &run.to_string()))
    };
    let rows: Vec<String> = (0..side).rev().map(row).collect();
    format!("{} {} - - 0 1", rows.join("/"), if turn == Player::Dark { 'b' } else { 'w' })
}
