//! What every format uses: the pieces of a record, and the checks that a game must pass.

pub mod account;
pub mod board_string;
pub mod cell;
pub mod check;
pub mod date;
pub mod draft;
pub mod fen;
pub mod field;
pub mod foreign;
pub mod labels;
pub mod lexer;
pub mod line;
pub mod link;
pub mod marks;
pub mod mentions;
pub mod names;
pub mod result;
pub mod source;
pub mod step;
pub mod text;
