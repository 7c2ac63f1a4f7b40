//! Prints the solved positions that the benchmark judges the engine by.

use clap::Parser;
use reversi_tools::solved::solved_positions;

/// Prints close positions with their exact values and best moves, as in scripts/bench/engine/solved.txt.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The empty squares in each. One more takes about two and a half times as long.
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u8).range(8..=40))]
    empties: u8,
    /// How many positions to solve.
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The seed of every random choice.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { empties, count, seed } = Options::parse();
    solved_positions(empties, seed).take(count).for_each(|line| println!("{line}"));
}
