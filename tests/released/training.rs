use neighborhood_reversi::engine::training::{Progress, Training};

use super::*;

fields!(Training { folder: std::path::PathBuf, seed: u64, shrink: u32, generations: usize });
implements!(Training: Clone, Debug, Send, Sync);
const _: usize = Training::GENERATIONS;
const _: fn(&Training) -> u32 = Training::game_count;
fn training_run(it: &Training, report: impl FnMut(Progress)) -> std::io::Result<Vec<u8>> {
    Training::run(it, report)
}

variants!(Progress { Games { 0: u32 }, Fitted { generation: usize, errors: [f64; 6] } });
implements!(Progress: Clone, Copy, Debug, Send, Sync);
