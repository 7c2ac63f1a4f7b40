//! How much one input may hold. Below these, time and memory grow in step with its size.

/// The size of one input.
pub const MAX_BYTES: usize = 32 * 1024 * 1024;

/// Games in one input, broken ones included. The games before it are read, so it is set where
/// reaching it still takes under a second.
pub const MAX_GAMES: usize = 60_000;

/// Nested variations in SGF and PGN, and nested arrays and objects in JSON.
pub const MAX_DEPTH: usize = 1_000;

/// Words, numbers and moves on one line of a transcript, or in one cell of a spreadsheet.
pub const MAX_WORDS: usize = 10_000;

/// The bytes of one game's note.
pub const MAX_NOTE: usize = 100_000;
