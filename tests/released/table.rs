use neighborhood_reversi::table::{Clock, Intent, Options, Snapshot, Table};
use neighborhood_reversi::{rules, store};

use super::*;

variants!(Intent {
    Refresh, Tap { 0: rules::Square }, TakeBack, Consent { 0: bool }, DoneFlipping, Dismiss, AskAdvice,
    Consult, Review, ComputerPlays { 0: rules::Square, 1: String }, Stop, PlayOn, PutAside, Finish,
    NewGame { 0: store::Agreement }, Rematch, Rename { 0: rules::ByPlayer<String> },
    SetHelp { 0: rules::ByPlayer<store::Help> }, SetSettings { 0: _ }, Open { 0: store::GameId },
    Receive { 0: Box<store::SavedGame> }, OpenOlderLink, Sketch, Tool { 0: _ }, SwitchSide,
    Walk { 0: Option<Box<rules::Game>> }, Lesson, Edit, ClearBoard, GoTo { 0: usize }, PlayFromHere, Leave,
});
implements!(Intent: Clone, Debug, DeserializeOwned, Send, Sync);

fields!(Options {
    rules: String,
    position: String,
    moves: String,
    mode: String,
    opponent: String,
    opponent_side: String,
    theme: String,
    storage_key: String,
});
implements!(Options: Clone, Debug, Default, DeserializeOwned, Send, Sync);

implements!(Snapshot: Clone, Debug, Send, Serialize, Sync);

struct OwnClock;
impl Clock for OwnClock {
    fn now(&self) -> store::Time {
        unreachable!()
    }
    fn random(&self) -> u32 {
        unreachable!()
    }
}
const _: fn(&OwnClock) -> store::Time = Clock::now;
const _: fn(&OwnClock) -> u32 = Clock::random;
const _: &dyn Clock = &OwnClock;

const _: fn(&Table) -> Snapshot = Table::snapshot;
const _: fn(&Options, Box<dyn store::Store>, Box<dyn Clock>) -> Table = Table::open;
const _: fn(&mut Table, Intent) -> Snapshot = Table::send;
const _: fn(&mut Table, &str) = Table::set_theme;
const _: fn(&Table) -> &store::SavedGame = Table::game;
