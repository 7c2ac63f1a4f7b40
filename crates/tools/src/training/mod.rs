//! Learns the evaluation from self-play, starting from nothing.

mod fit;
mod games;
mod recipe;
mod rounding;
mod self_play;

use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;

use games::LabelledGame;
use recipe::{GENERATIONS, Generation};
use reversi_engine::eval::{DISC, Evaluator};
use reversi_engine::random::Random;
use reversi_engine::search::table::Table;

/// Games are saved in batches of this many, so that an interrupted run loses little.
const BATCH: u32 = 2000;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT_ODDS: usize = 40;

/// One run of the recipe. The same settings give the same weights, whatever the thread count.
#[derive(Clone, Debug)]
pub struct Training {
    /// Where games and weights are kept. A run picks up from what it finds there.
    pub folder: PathBuf,
    /// The seed of every random choice.
    pub seed: u64,
    /// Plays this many times fewer games than the recipe says, for a quick trial.
    pub shrink: u32,
    /// Stops after this many generations.
    pub generations: usize,
}

/// What a run has just done.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// This many more games were played, or found on disk.
    Games(u32),
    /// A generation's weights are ready.
    Fitted {
        /// Counted from 1.
        generation: usize,
        /// Root mean square error on held-out games, in discs, for 1 to 10 empty squares, 11 to
        /// 20, and so on.
        errors: [f64; 6],
    },
}

impl Training {
    /// The number of generations in the whole recipe.
    pub const GENERATIONS: usize = GENERATIONS.len();

    /// How many games the run plays in all.
    pub fn game_count(&self) -> u32 {
        GENERATIONS.iter().take(self.generations).map(|generation| self.games_in(generation)).sum()
    }

    /// Plays and fits each generation in turn, and gives the last one's weights file.
    pub fn run(&self, mut report: impl FnMut(Progress)) -> io::Result<Vec<u8>> {
        let mut weights = fit::fit(&[], 0, 0, Random::new(self.seed, 0));
        let (mut fitted, mut fitted_starts) = (Vec::new(), Vec::new());
        for (index, generation) in GENERATIONS.iter().take(self.generations).enumerate() {
            let mut games = self.play(index, &read_weights(&weights)?, &mut report)?;
            let held_out = games.split_off(games.len() - games.len().div_ceil(HELD_OUT_ODDS));
            fitted_starts.push(fitted.len());
            fitted.append(&mut games);
            let window = &fitted[fitted_starts[index + 1 - generation.window]..];
            weights = kept(&self.path(index, "weights"), || {
                fit::fit(window, generation.epochs, generation.bytes, Random::new(self.seed, index as u64))
            })?;
            let errors = errors(&read_weights(&weights)?, &held_out);
            report(Progress::Fitted { generation: index + 1, errors });
        }
        Ok(weights)
    }

    fn games_in(&self, generation: &Generation) -> u32 {
        generation.games.div_ceil(self.shrink.max(1))
    }

    fn path(&self, index: usize, name: &str) -> PathBuf {
        self.folder.join(format!("seed-{}-shrink-{}/{:02}-{name}.bin", self.seed, self.shrink, index + 1))
    }

    fn play(
        &self,
        index: usize,
        evaluator: &Evaluator,
        report: &mut impl FnMut(Progress),
    ) -> io::Result<Vec<LabelledGame>> {
        let generation = &GENERATIONS[index];
        let play_one = |table: &mut Table, number: u32| {
            let random = Random::new(self.seed, ((index as u64 + 1) << 32) | u64::from(number));
            self_play::play_game(evaluator, table, generation.effort, random)
        };
        let mut all = Vec::new();
        for first in (0..self.games_in(generation)).step_by(BATCH as usize) {
            let numbers = first..self.games_in(generation).min(first + BATCH);
            let path = self.path(index, &format!("games-{first:06}"));
            let bytes = kept(&path, || {
                games::encode(
                    &numbers.clone().into_par_iter().map_init(Table::new, play_one).collect::<Vec<_>>(),
                )
            })?;
            let batch = games::decode(&bytes).filter(|batch| batch.len() == numbers.len());
            all.extend(
                batch.ok_or_else(|| io::Error::other(format!("{} is damaged; delete it", path.display())))?,
            );
            report(Progress::Games(numbers.len() as u32));
        }
        Ok(all)
    }
}

/// The file at `path`, made first if it is not there.
fn kept(path: &Path, make: impl FnOnce() -> Vec<u8>) -> io::Result<Vec<u8>> {
    if !path.exists() {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Renaming is atomic, so an interrupted run never leaves half a file.
        let partial = path.with_extension("partial");
        fs::write(&partial, make())?;
        fs::rename(partial, path)?;
    }
    fs::read(path)
}

fn read_weights(file: &[u8]) -> io::Result<Evaluator> {
    Evaluator::from_file(file)
        .ok_or_else(|| io::Error::other("the folder holds weights for other features; use an empty folder"))
}

fn errors(evaluator: &Evaluator, held_out: &[LabelledGame]) -> [f64; 6] {
    let mut sums = [(0.0, 0.0); 6];
    for (node, label) in held_out.iter().flat_map(|game| games::positions(game)) {
        let error = evaluator.estimate(node.discs, &node.patterns, node.moves()) - i32::from(label);
        let (squares, count) = &mut sums[(node.discs.empty_count() as usize - 1) / 10];
        *squares += (f64::from(error) / f64::from(DISC)).powi(2);
        *count += 1.0;
    }
    sums.map(|(squares, count)| (squares / count).sqrt())
}
