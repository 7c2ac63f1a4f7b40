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
    /// The folder in which to write weights.bin and small-weights.bin.
    #[arg(long, default_value = "crates/engine/src/eval")]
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
    /// How many threads to use; 0 is one for each core. The result is the same.
    #[arg(long, default_value_t = 0)]
    threads: usize,
}

fn train(options: Options) -> Result<(), Box<dyn std::error::Error>> {
    let Options { output, folder, seed, shrink, threads } = options;
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    let training = Training { folder, seed, shrink };
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {elapsed}")?;
    let bar = ProgressBar::new(training.game_count().into()).with_style(style);
    println!("Error on held-out games in discs, at 1-10, 11-20, ... empty squares:");
    let mut report = |progress| match progress {
        Progress::Games(count) => bar.inc(count.into()),
        Progress::Fitted { generation, errors } => {
            bar.suspend(|| println!("generation {generation:2}: {errors:5.2?}"))
        }
    };
    let write = |name: &str, weights: Vec<u8>| {
        let path = output.join(name);
        std::fs::write(&path, &weights)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        bar.suspend(|| println!("Wrote {} bytes to {}", weights.len(), path.display()));
        Ok::<(), String>(())
    };
    write("small-weights.bin", training.small_board(&mut report)?)?;
    write("weights.bin", training.full_board(&mut report)?)?;
    bar.finish_and_clear();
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
