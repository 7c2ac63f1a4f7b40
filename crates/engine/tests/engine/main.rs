//! The engine through its public interface.

mod levels;
mod plain;
mod search;
