//! Makes the list of even openings.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use indicatif::ProgressIterator;
use reversi_tools::openings::even_openings;

/// Finds openings of eight moves that the engine holds even. With the defaults, it reproduces the
/// built-in list.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to write the list.
    #[arg(long, default_value = "crates/rules/src/openings/even.txt")]
    file: PathBuf,
    /// The seed of every random choice.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many openings to find.
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
}

fn main() -> ExitCode {
    let Options { file, seed, count } = Options::parse();
    let lines: Vec<_> = even_openings(seed).take(count.into()).progress_count(count.into()).collect();
    if let Err(error) = std::fs::write(&file, lines.join("\n") + "\n") {
        eprintln!("error: cannot write {}: {error}", file.display());
        return ExitCode::FAILURE;
    }
    println!("Wrote {} openings to {}", lines.len(), file.display());
    ExitCode::SUCCESS
}
