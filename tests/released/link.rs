use neighborhood_reversi::link::{Fault, code_in, decode, encode, position_only};
use neighborhood_reversi::store;

use super::*;

variants!(Fault { CutShort, Altered, Newer });
implements!(Fault: Clone, Copy, Debug, Display, Eq, PartialEq, Send, Serialize, Sync, std::error::Error);
const _: fn(&store::SavedGame) -> String = encode;
const _: fn(&str, store::Time) -> Result<store::SavedGame, Fault> = decode;
const _: fn(&str) -> Option<&str> = code_in;
const _: fn(&store::SavedGame) -> Option<store::SavedGame> = position_only;
