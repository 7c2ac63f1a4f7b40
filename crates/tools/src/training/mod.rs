//! Learns the evaluation from self-play, starting from nothing.

mod branches;
mod examples;
mod fit;
mod games;
mod model;
mod recipe;
mod rounding;
mod self_play;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;
use reversi_engine::eval::features::Features;
use reversi_engine::eval::{DISC, Evaluator};
use reversi_engine::random::Random;
use reversi_engine::search::node::Node;
use reversi_engine::search::table::Table;
use reversi_engine::variant::{House, Usual, Variant};

use games::LabelledGame;
use recipe::{GENERATIONS, Generation, REFINEMENTS, SMALL_GENERATIONS};

/// Games are saved in batches of this many, so that an interrupted run loses little.
const BATCH: u32 = 2000;
/// Games with branches go in step, this many at a time.
const IN_STEP: usize = 250;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT_ODDS: usize = 40;
const SMALL: House = House { supply: None, allows_pass: true, is_small: true };

/// One run of the recipe. The same settings give the same weights, whatever the thread count.
#[derive(Clone, Debug)]
pub struct Training {
    /// Where games and weights are kept. A run picks up from what it finds there.
    pub folder: PathBuf,
    /// The seed of every random choice.
    pub seed: u64,
    /// Plays this many times fewer games than the recipe says, for a quick trial.
    pub shrink: u32,
}

/// What a run has just done.
#[derive(Clone, Debug)]
pub enum Progress {
    /// This many more games were played, or found on disk.
    Games(u32),
    /// A generation's weights are ready.
    Fitted {
        /// Counted from 1.
        generation: usize,
        /// Root mean square error on held-out games, in discs, for 1 to 10 empty squares, 11 to
        /// 20, and so on.
        errors: Vec<f64>,
    },
}

impl Training {
    /// How many games the run plays in all, on both boards.
    pub fn game_count(&self) -> u32 {
        let whole = GENERATIONS.iter().chain(SMALL_GENERATIONS).map(|generation| generation.games);
        let branched = REFINEMENTS.iter().flat_map(|each| each.harvests).map(|harvest| harvest.games);
        whole.chain(branched).map(|games| self.shrunk(games)).sum()
    }

    /// The small board's weights file.
    pub fn small_board(&self, report: &mut impl FnMut(Progress)) -> io::Result<Vec<u8>> {
        let apart = Self { folder: self.folder.join("small"), ..self.clone() };
        apart.generations((Features::Small, SMALL), SMALL_GENERATIONS, report)
    }

    /// The full board's weights file.
    pub fn full_board(&self, report: &mut impl FnMut(Progress)) -> io::Result<Vec<u8>> {
        let mut weights = self.generations((Features::Basic, Usual), GENERATIONS, report)?;
        let basic = read_weights(&weights, Features::Basic)?;
        let (mut all, mut index, mut latest) = (Vec::new(), GENERATIONS.len(), None);
        for refinement in REFINEMENTS {
            for harvest in refinement.harvests {
                let teacher = latest.as_ref().unwrap_or(&basic);
                let play = |numbers: Range<u32>| {
                    let in_step = |numbers: Vec<u32>| {
                        branches::examples(
                            teacher,
                            harvest,
                            numbers.into_iter().map(|n| self.random(index, n)),
                        )
                    };
                    examples::encode(
                        &numbers.into_par_iter().chunks(IN_STEP).flat_map(in_step).collect::<Vec<_>>(),
                    )
                };
                all.extend(self.batches(
                    (index, "examples"),
                    harvest.games,
                    play,
                    examples::decode,
                    report,
                )?);
                index += 1;
            }
            weights = kept(&self.path(index - 1, "weights"), || {
                let random = Random::new(self.seed, index as u64);
                fit::building_on(&basic, all.clone(), refinement.epochs, refinement.bytes, random)
            })?;
            latest = Some(read_weights(&weights, Features::Full)?);
        }
        Ok(weights)
    }

    /// Plays and fits each generation in turn, and gives the last one's weights file.
    fn generations<V: Variant + Sync>(
        &self,
        (features, variant): (Features, V),
        generations: &[Generation],
        report: &mut impl FnMut(Progress),
    ) -> io::Result<Vec<u8>> {
        if let Ok(finished) = fs::read(self.path(generations.len() - 1, "weights")) {
            report(Progress::Games(generations.iter().map(|each| self.shrunk(each.games)).sum()));
            return Ok(finished);
        }
        let mut weights = fit::from_zero((features, variant), &[], 0, 0, Random::new(self.seed, 0));
        let (mut fitted, mut fitted_starts) = (Vec::new(), Vec::new());
        for (index, generation) in generations.iter().enumerate() {
            let evaluator = read_weights(&weights, features)?;
            let play_one = |table: &mut Table, number: u32| {
                self_play::play_game(
                    &evaluator,
                    variant,
                    table,
                    generation.effort,
                    self.random(index, number),
                )
            };
            let play = |numbers: Range<u32>| {
                games::encode(&numbers.into_par_iter().map_init(Table::new, play_one).collect::<Vec<_>>())
            };
            let mut games = self.batches((index, "games"), generation.games, play, games::decode, report)?;
            if games.len() != self.shrunk(generation.games) as usize {
                return Err(io::Error::other(format!(
                    "games of generation {} are missing; delete its files",
                    index + 1
                )));
            }
            let held_out = games.split_off(games.len() - games.len().div_ceil(HELD_OUT_ODDS));
            fitted_starts.push(fitted.len());
            fitted.append(&mut games);
            let window = &fitted[fitted_starts[index + 1 - generation.window]..];
            weights = kept(&self.path(index, "weights"), || {
                let random = Random::new(self.seed, index as u64);
                fit::from_zero((features, variant), window, generation.epochs, generation.bytes, random)
            })?;
            let errors = errors(&read_weights(&weights, features)?, variant, &held_out);
            report(Progress::Fitted { generation: index + 1, errors });
        }
        Ok(weights)
    }

    /// What `play` makes of each batch of games, read back from its file.
    fn batches<T>(
        &self,
        (index, name): (usize, &str),
        games: u32,
        play: impl Fn(Range<u32>) -> Vec<u8>,
        decode: fn(&[u8]) -> Option<Vec<T>>,
        report: &mut impl FnMut(Progress),
    ) -> io::Result<Vec<T>> {
        let (games, mut all) = (self.shrunk(games), Vec::new());
        for first in (0..games).step_by(BATCH as usize) {
            let (end, path) = (games.min(first + BATCH), self.path(index, &format!("{name}-{first:06}")));
            let damaged = || io::Error::other(format!("{} is damaged; delete it", path.display()));
            let batch = decode(&kept(&path, || play(first..end))?);
            all.extend(batch.ok_or_else(damaged)?);
            report(Progress::Games(end - first));
        }
        Ok(all)
    }

    fn shrunk(&self, games: u32) -> u32 {
        games.div_ceil(self.shrink.max(1))
    }

    /// Every game has a stream of its own.
    fn random(&self, index: usize, game: u32) -> Random {
        Random::new(self.seed, ((index as u64 + 1) << 32) | u64::from(game))
    }

    fn path(&self, index: usize, name: &str) -> PathBuf {
        self.folder.join(format!("seed-{}-shrink-{}/{:02}-{name}.bin", self.seed, self.shrink, index + 1))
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

fn read_weights(file: &[u8], features: Features) -> io::Result<Evaluator> {
    Evaluator::from_file(file, features)
        .ok_or_else(|| io::Error::other("the folder holds weights for other features; use an empty folder"))
}

fn errors<V: Variant>(evaluator: &Evaluator, variant: V, held_out: &[LabelledGame]) -> Vec<f64> {
    let mut sums = vec![(0.0, 0.0); variant.empty_count(games::START).div_ceil(10) as usize];
    for example in held_out.iter().flat_map(|game| games::examples(variant, game)) {
        let node = Node::new(example.discs, variant);
        let error = node.estimate(evaluator, node.moves()) - i32::from(example.label);
        let (squares, count) = &mut sums[(node.empty_count() as usize - 1) / 10];
        *squares += (f64::from(error) / f64::from(DISC)).powi(2);
        *count += 1.0;
    }
    sums.into_iter().map(|(squares, count): (f64, f64)| (squares / count).sqrt()).collect()
}
