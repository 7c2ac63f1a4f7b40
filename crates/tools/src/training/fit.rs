//! The two ways to a weights file: a fit from zero to whole games, and one that builds on it.

use reversi_engine::eval::Evaluator;
use reversi_engine::eval::features::Features;
use reversi_engine::eval::patterns::Patterns;
use reversi_engine::random::Random;
use reversi_engine::variant::Variant;

use super::examples::Example;
use super::games::{self, LabelledGame};
use super::model::{Model, Temper, shuffle};
use super::rounding;

const FROM_ZERO: Temper = Temper { rate: 0.7, pull: 10.0, pull_if_known: 10.0 };
const BUILDING_ON: Temper = Temper { rate: 0.4, pull: 20.0, pull_if_known: 100.0 };
/// Examples are handled in groups of about a game's size.
const GROUP: usize = 64;
const COARSE_PRECISION: u8 = 3;

/// The weights file, of about `bytes`, that fits `games` best after that many passes over them.
pub fn from_zero<V: Variant + Sync>(
    (features, variant): (Features, V),
    games: &[LabelledGame],
    epochs: u32,
    bytes: usize,
    random: Random,
) -> Vec<u8> {
    let read = |game: &LabelledGame| games::examples(variant, game).collect();
    fit(Model::new(features, &[], FROM_ZERO), games, read, epochs, bytes, random)
}

/// The same for `examples` on the full board, keeping close to `known` where they say little.
pub fn building_on(
    known: &Evaluator,
    mut examples: Vec<Example>,
    epochs: u32,
    bytes: usize,
    mut random: Random,
) -> Vec<u8> {
    examples.sort_unstable_by_key(|&Example { discs, label, .. }| {
        (discs.empty_count(), discs.mover, discs.opponent, label)
    });
    examples.dedup_by_key(|example| example.discs);
    for alike in examples.chunk_by_mut(|a, b| a.discs.empty_count() == b.discs.empty_count()) {
        for Example { discs, known: estimate, .. } in alike.iter_mut() {
            *estimate = known.estimate(*discs, &Patterns::of(*discs), discs.moves()) as i16;
        }
        // After careless moves the mover is better off than it looks. The line that decides a search
        // has none, so most of that average gain is no part of the lesson.
        let gain: i64 = alike.iter().map(|example| i64::from(example.label - example.known)).sum();
        let gain = (gain * 3 / 4 / alike.len() as i64) as i16;
        alike.iter_mut().for_each(|example| example.label -= gain);
    }
    shuffle(&mut examples, &mut random);
    let groups: Vec<_> = examples.chunks(GROUP).collect();
    let model = Model::new(Features::Full, known.parameters(), BUILDING_ON);
    fit(model, &groups, |group| group.to_vec(), epochs, bytes, random)
}

fn fit<Group: Sync>(
    mut model: Model,
    groups: &[Group],
    read: impl Fn(&Group) -> Vec<Example> + Sync,
    epochs: u32,
    bytes: usize,
    mut random: Random,
) -> Vec<u8> {
    model.count(groups, &read);
    let pace = |epoch: u32| 1.0 - epoch as f32 / epochs as f32;
    for epoch in 0..epochs {
        model.epoch(groups, &read, (pace(epoch), pace(epoch + 1)), |_| true, &mut random);
    }
    // The coarse parameters are rounded first, so that the fine ones can make up for it.
    let precisions = rounding::precisions_for_size(&model, bytes);
    let is_fine = |number: usize| precisions[number] > COARSE_PRECISION;
    for number in (0..precisions.len()).filter(|&number| !is_fine(number)) {
        model.set(number, rounding::rounded(&model.coefficients(number), precisions[number]));
    }
    model.epoch(groups, &read, (0.2, 0.0), is_fine, &mut random);
    rounding::encode(&model, &precisions)
}
