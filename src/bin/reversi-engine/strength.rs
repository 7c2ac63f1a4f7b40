//! How hard the program thinks, under either protocol.

use std::sync::LazyLock;
use std::time::Instant;

use clap::Args;
use neighborhood_reversi::engine::{Analysis, Clock, Engine, Level, Limits, Observer};
use neighborhood_reversi::rules::{Error, Position, Square};

/// The time for a search that has no other limit. For a move, it is the average over a game.
const USUAL_MS: f64 = 1000.0;

#[derive(Args)]
pub struct Strength {
    /// Play as the computer opponent of this level, such as 3 or 7.2. With no other limit, it is 8.
    #[arg(long, conflicts_with_all = ["depth", "nodes", "ms", "average_ms"])]
    level: Option<Level>,
    /// The seed of a level's choices. Without one, games vary.
    #[arg(long)]
    seed: Option<u64>,
    /// Look this many moves ahead.
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// Visit this many positions for each move.
    #[arg(long)]
    nodes: Option<u64>,
    /// Think at most this many milliseconds for each move.
    #[arg(long)]
    ms: Option<u32>,
    /// Think longer over hard moves and less over easy ones, to average about this many milliseconds.
    /// It plays more strongly than --ms on the same time.
    #[arg(long)]
    average_ms: Option<u32>,
}

impl Strength {
    fn has_limit(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some() || self.ms.or(self.average_ms).is_some()
    }
}

fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Move,
    BestValue,
    EveryValue,
}

/// A conversation's part in one search.
pub struct Listener<'a> {
    pub report: &'a dyn Fn(&Analysis),
    pub has_moved_on: &'a dyn Fn() -> bool,
}

struct Watch<'a>(Clock, Listener<'a>);

impl Observer for Watch<'_> {
    fn clock(&self) -> Option<&Clock> {
        self.0.clock()
    }

    fn should_stop(&self) -> bool {
        self.0.should_stop() || (self.1.has_moved_on)()
    }

    fn deepened(&self, analysis: &Analysis) {
        (self.1.report)(analysis);
    }
}

pub struct Thinker {
    engine: Engine,
    strength: Strength,
}

impl Thinker {
    pub fn new(strength: Strength) -> Self {
        Self { engine: Engine::new(), strength }
    }

    pub fn has_level(&self) -> bool {
        self.strength.level.is_some()
    }

    pub fn pick(&mut self, position: &Position) -> Result<Square, Error> {
        if self.strength.has_limit() {
            let deaf = Listener { report: &|_| (), has_moved_on: &|| false };
            return Ok(self.analyze(position, None, Aim::Move, deaf)?.best().square);
        }
        let time_of_day = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        let Strength { level, seed, .. } = self.strength;
        self.engine.choose(position, level.unwrap_or(Level::STRONGEST), seed.unwrap_or_else(time_of_day), &())
    }

    /// Searches to the first of the options' limits and `depth`.
    pub fn analyze(
        &mut self,
        position: &Position,
        depth: Option<u8>,
        aim: Aim,
        listener: Listener,
    ) -> Result<Analysis, Error> {
        let Strength { nodes, ms, average_ms, .. } = self.strength;
        let depth = [depth, self.strength.depth].into_iter().flatten().min();
        let clock = match aim {
            _ if depth.is_some() || self.strength.has_limit() => {
                Clock::start(now, ms.map(f64::from), average_ms.map(f64::from))
            }
            Aim::Move => Clock::start(now, None, Some(USUAL_MS)),
            _ => Clock::start(now, Some(USUAL_MS), None),
        };
        let every_move = aim == Aim::EveryValue;
        self.engine.analyze(position, Limits { depth, nodes, every_move }, &Watch(clock, listener))
    }
}
