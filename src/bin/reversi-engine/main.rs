//! The engine as a native program that speaks the Go Text Protocol and NBoard's.

mod gtp;
mod nboard;
mod strength;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, Subcommand};
use neighborhood_reversi::engine::Engine;
use neighborhood_reversi::rules::HouseRules;

use strength::{Strength, Thinker};

/// Plays Reversi on standard input and output: by NBoard's protocol if the first line is "nboard 2",
/// and otherwise by GTP.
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

fn speak_gtp(lines: impl Iterator<Item = String>, rules: HouseRules, mut thinker: Thinker) -> io::Result<()> {
    let mut session = gtp::Session::new(rules, |position| thinker.pick(position));
    for line in lines {
        if let Some(response) = session.respond(&line) {
            write!(io::stdout(), "{response}\n\n")?;
        }
        if session.has_quit() {
            break;
        }
    }
    Ok(())
}

fn run(options: Options) -> Result<(), Box<dyn std::error::Error>> {
    if let Some(Command::Bench) = options.command {
        let (mut engine, start) = (Engine::new(), Instant::now());
        let nodes = engine.bench()?;
        return Ok(writeln!(io::stdout(), "{nodes} nodes in {:.2?}", start.elapsed())?);
    }
    let thinker = Thinker::new(options.strength);
    let lines = io::BufReader::new(io::stdin()).split(b'\n').map_while(Result::ok);
    let mut lines = lines
        .map(|line| String::from_utf8_lossy(&line).into_owned())
        .filter(|line| !line.trim().is_empty())
        .peekable();
    if lines.peek().is_some_and(|line| line.trim_start().starts_with("nboard")) {
        nboard::speak(lines, options.rules, thinker);
        return Ok(());
    }
    Ok(speak_gtp(lines, options.rules, thinker)?)
}

fn main() -> ExitCode {
    if let Err(error) = run(Options::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
