//! Learns the engine's weights from self-play.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use reversi_tools::training::{Progress, Training};

/// Learns the engine's weights from self-play. With the defaults, it reproduces the built-in ones.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to write the weights.
    #[arg(long, default_value = "crates/engine/src/eval/weights.bin")]
    output: PathBuf,
    /// Where to keep games and each generation's weights. A run resumes from what is there.
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// The seed of every random choice.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play this many times fewer games, for a quick trial.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    shrink: u32,
    /// Stop after this many generations.
    #[arg(long, default_value_t = Training::GENERATIONS as u8)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Training::GENERATIONS as i64))]
    generations: u8,
    /// How many threads to use; 0 is one for each core. The result is the same.
    #[arg(long, default_value_t = 0)]
    threads: usize,
}

fn train(options: Options) -> Result<(), Box<dyn std::error::Error>> {
    let Options { output, folder, seed, shrink, generations, threads } = options;
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    let training = Training { folder, seed, shrink, generations: generations.into() };
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {elapsed}")?;
    let bar = ProgressBar::new(training.game_count().into()).with_style(style);
    println!("Error on held-out games in discs, at 1-10, 11-20, ... 51-60 empty squares:");
    let weights = training.run(|progress| match progress {
        Progress::Games(count) => bar.inc(count.into()),
        Progress::Fitted { generation, errors } => {
            bar.suspend(|| println!("generation {generation:2}: {errors:5.2?}"))
        }
    })?;
    bar.finish_and_clear();
    std::fs::write(&output, &weights)
        .map_err(|error| format!("cannot write {}: {error}", output.display()))?;
    println!("Wrote {} bytes to {}", weights.len(), output.display());
    Ok(())
}

fn main() -> ExitCode {
    train(Options::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
