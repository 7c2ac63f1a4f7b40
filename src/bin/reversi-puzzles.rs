//! Finds the puzzles and the course's boards.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use reversi_tools::puzzles::Recipe;

/// Finds puzzles and the course's boards in the computer's own games.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to write puzzles.txt and course.txt.
    #[arg(long, default_value = "crates/learn/src/data")]
    folder: PathBuf,
    /// The seed of every random choice.
    #[arg(long, default_value_t = Recipe::default().seed)]
    seed: u64,
    /// How many games to search.
    #[arg(long, default_value_t = Recipe::default().games)]
    games: u32,
    /// How many weeks of daily puzzles to find.
    #[arg(long, default_value_t = Recipe::default().weeks as u16)]
    weeks: u16,
    /// Make just one of the two files.
    #[arg(long)]
    only: Option<Part>,
    /// How many threads play the games; 0 is one for each core. The result is the same.
    #[arg(long, default_value_t = 0)]
    threads: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Puzzles,
    Course,
}

fn bar(length: u64, things: &'static str) -> Result<ProgressBar, Box<dyn Error>> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}")?;
    Ok(ProgressBar::new(length).with_style(style).with_message(things))
}

fn write(path: &Path, boards: &str) -> Result<(), Box<dyn Error>> {
    std::fs::write(path, boards).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("Wrote {} boards to {}", boards.lines().count(), path.display());
    Ok(())
}

fn generate(options: Options) -> Result<(), Box<dyn Error>> {
    let Options { folder, seed, games, weeks, only, threads } = options;
    std::fs::create_dir_all(&folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    let recipe = Recipe { seed, games, weeks: weeks.into() };

    if only != Some(Part::Course) {
        let bars = MultiProgress::new();
        let playing = bars.add(bar(games.into(), "games")?);
        let choosing = bars.add(bar(recipe.puzzle_count() as u64, "puzzles")?);
        let puzzles = recipe.puzzles(|| playing.inc(1), || choosing.inc(1))?;
        bars.clear()?;
        write(&folder.join("puzzles.txt"), &puzzles)?;
    }
    if only != Some(Part::Puzzles) {
        let playing = bar(recipe.course_games().into(), "games for the course")?;
        write(&folder.join("course.txt"), &recipe.course(|| playing.inc(1))?)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = generate(Options::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
