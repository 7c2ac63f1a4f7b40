//! The engine as a native program that speaks the Go Text Protocol.

mod gtp;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Parser, Subcommand};
use neighborhood_reversi::engine::{Engine, Level, Limits, Observer};
use neighborhood_reversi::rules::{Error, HouseRules, Position, Square};

/// Plays Reversi over GTP on standard input and output.
#[derive(Parser)]
#[command(version, name = "reversi-engine")]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
    /// A preset and any changes, such as "classic" or "neighborhood,stuck:ends_game".
    #[arg(long, default_value = "neighborhood")]
    rules: HouseRules,
    #[command(flatten)]
    strength: Strength,
}

#[derive(Subcommand)]
enum Command {
    /// Runs a fixed set of searches and prints their node count.
    Bench,
}

#[derive(Args)]
struct Strength {
    /// Play as the computer opponent of this level, such as 3 or 7.2. With no other limit, it is 8.
    #[arg(long, conflicts_with_all = ["depth", "nodes", "ms"])]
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
    /// Think this many milliseconds for each move.
    #[arg(long)]
    ms: Option<u32>,
}

struct Deadline(Option<Instant>);

impl Observer for Deadline {
    fn should_stop(&self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl Strength {
    fn pick(&self, engine: &mut Engine, position: &Position) -> Result<Square, Error> {
        let limits = Limits { depth: self.depth, nodes: self.nodes, every_move: false };
        if limits == Limits::EXACT && self.ms.is_none() {
            let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
            return engine.choose(
                position,
                self.level.unwrap_or(Level::STRONGEST),
                self.seed.unwrap_or_else(clock),
                &(),
            );
        }
        let deadline = Deadline(self.ms.map(|ms| Instant::now() + Duration::from_millis(ms.into())));
        Ok(engine.analyze(position, limits, &deadline)?.best().square)
    }
}

fn run(options: &Options) -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::new();
    let mut output = io::stdout().lock();
    if let Some(Command::Bench) = options.command {
        let start = Instant::now();
        let nodes = engine.bench()?;
        writeln!(output, "{nodes} nodes in {:.2?}", start.elapsed())?;
        return Ok(());
    }
    let mut session =
        gtp::Session::new(options.rules, |position| options.strength.pick(&mut engine, position));
    for line in io::stdin().lock().split(b'\n') {
        if let Some(response) = session.respond(&String::from_utf8_lossy(&line?)) {
            write!(output, "{response}\n\n")?;
            output.flush()?;
        }
        if session.has_quit() {
            break;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
