use neighborhood_reversi::engine::{Analysis, Engine, Level, Limits, MoveValue, Observer};
use neighborhood_reversi::rules;

use super::*;

fields!(Analysis { moves: Vec<MoveValue>, exact: bool, depth: u8, nodes: u64 });
implements!(Analysis: Clone, Debug, PartialEq, Send, Sync);
const _: fn(&Analysis) -> &MoveValue = Analysis::best;

fields!(Limits { depth: Option<u8>, nodes: Option<u64>, every_move: bool });
implements!(Limits: Clone, Copy, Debug, Default, Eq, PartialEq, Send, Sync);
const _: Limits = Limits::EXACT;
const fn limits_depth(depth: u8) -> Limits {
    Limits::depth(depth)
}
const fn limits_nodes(nodes: u64) -> Limits {
    Limits::nodes(nodes)
}
const fn limits_for_every_move(it: Limits) -> Limits {
    Limits::for_every_move(it)
}

fields!(MoveValue { square: rules::Square, margin: f32, line: Vec<rules::Square> });
implements!(MoveValue: Clone, Debug, PartialEq, Send, Sync);
const _: fn(&MoveValue) -> i32 = MoveValue::score;

struct OwnObserver;
impl Observer for OwnObserver {}
const _: fn(&OwnObserver) -> bool = Observer::should_stop;
const _: fn(&OwnObserver) -> bool = Observer::is_hurried;
const _: fn(&OwnObserver, &Analysis) = Observer::deepened;
const _: &dyn Observer = &OwnObserver;

implements!(Level: Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd, Send, Sync);
const _: Level = Level::STRONGEST;
const fn level_new(number: u8) -> Option<Level> {
    Level::new(number)
}

implements!(Engine: Default, Send, Sync);
const _: fn(&mut Engine) -> Result<u64, rules::Error> = Engine::bench;
const _: fn(&mut Engine, &rules::Position, Level, u64, &dyn Observer) -> Result<rules::Square, rules::Error> =
    Engine::choose;
const _: fn() -> Engine = Engine::new;
const _: fn(&mut Engine, &rules::Position, Limits, &dyn Observer) -> Result<Analysis, rules::Error> =
    Engine::analyze;
