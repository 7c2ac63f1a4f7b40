//! What every format uses: the pieces of a record, and the checks that a game must pass.

pub mod board_string;
pub mod check;
pub mod date;
pub mod draft;
pub mod fen;
pub mod field;
pub mod foreign;
pub mod lexer;
pub mod line;
pub mod link;
pub mod result;
pub mod step;
pub mod text;
