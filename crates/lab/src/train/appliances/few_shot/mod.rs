//! Trains the few-shot network on what it is for: a few labelled runs in a home, and the truth about the rest.

mod augment;
mod episodes;
mod evaluate;
mod homes;

use itertools::izip;

pub use evaluate::evaluate;
pub use homes::HomeSampler;

use super::loss::log_gradient;
use super::trainer::Trainer;
use episodes::{Episodes, Window};
use meterlens_appliances::training::few_shot::{CANDIDATES, FewShotNetwork, SHAPE, blend, to_candidate_weights};
use meterlens_core::metrics::Overlap;

pub const BUNDLED_STEPS: usize = 180_000;
const WINDOWS_PER_STEP: usize = 48;
/// The share of the running totals that each batch keeps.
const DECAY: f64 = 0.998;

pub struct Training {
    trainer: Trainer,
    episodes: Episodes,
    overlap: Overlap,
}

impl Training {
    pub fn new(homes: HomeSampler, steps: usize, seed: u64) -> Self {
        let trainer = Trainer::new(&SHAPE, steps, seed);
        Self {
            trainer,
            episodes: Episodes::new(homes, steps.saturating_mul(WINDOWS_PER_STEP), seed),
            overlap: Overlap::default(),
        }
    }

    pub fn network(&self) -> FewShotNetwork {
        FewShotNetwork(self.trainer.network())
    }

    pub fn step(&mut self) {
        let (network, left) = (self.network(), self.trainer.left() as f32);
        let mut batch: Vec<Window> = (0..WINDOWS_PER_STEP).map(|_| self.episodes.draw(&network)).collect();
        let inputs = batch.iter_mut().map(|window| std::mem::take(&mut window.encoded.inputs)).collect();
        let deviance = 0.1 + 0.6 * left * left;
        self.overlap.decay(DECAY);

        self.trainer.step(inputs, |rows: &[[f32; CANDIDATES]]| {
            let mut gradient = Vec::with_capacity(rows.len() * CANDIDATES);
            let mut weights = rows.to_vec();
            to_candidate_weights(&mut weights);
            for (window, weights) in batch.iter().zip(weights.chunks(rows.len() / batch.len())) {
                for (weights, candidates, &truth) in izip!(weights, &window.encoded.candidates, &window.truth) {
                    let found = blend(weights, candidates);
                    let weighted =
                        window.weight * log_gradient(found, truth, window.excess_cost, deviance) / rows.len() as f32;
                    let slope = weighted / (found + 0.01);
                    gradient.extend(izip!(weights, candidates).map(|(weight, watts)| slope * weight * (watts - found)));
                    self.overlap.add(window.weight * truth, window.weight * found);
                }
            }
            gradient
        });
    }

    /// Over the recent batches.
    pub fn matching_ratio(&self) -> f32 {
        self.overlap.matching_ratio().unwrap_or(0.0)
    }
}
