//! Trains the big loads' network on homes in many climates, and measures it.

mod evaluate;
mod examples;
mod home_weights;
mod homes;

use itertools::{Itertools, izip};
use meterlens_appliances::training::big_loads::{BigLoadNetwork, LOADS, OUTPUTS, SHAPE, SHARES};
use meterlens_learn::activation::sigmoid;

pub use evaluate::{evaluate, real_homes};
pub use homes::HomeSampler;

use super::examples::WINDOW;
use super::loss::Loss;
use super::random::Random;
use super::trainer::Trainer;
use examples::Examples;

/// The steps that the bundled network was trained for.
pub const BUNDLED_STEPS: usize = 56_000;
const WINDOWS_PER_STEP: usize = 24;
/// The second pass is learnt only once the first has something to tell it.
const SHARE_WITH_SECOND_PASS: f64 = 0.88;
/// Of each load, and of everything else.
const IMPORTANCE: [f32; SHARES] = [2.0, 0.4, 1.1, 1.1, 1.2, 0.0];
/// How much it counts to know whether the home uses a load at all.
const PRESENCE_IMPORTANCE: [f32; LOADS] = [0.8, 0.25, 0.3, 0.4, 0.3];

/// The network in training.
pub struct Training<'a> {
    trainer: Trainer,
    examples: Examples<'a>,
    loss: Loss<SHARES>,
}

impl<'a> Training<'a> {
    pub fn new(homes: &'a HomeSampler, steps: usize, seed: u64) -> Self {
        Self {
            trainer: Trainer::new(&SHAPE, steps, seed),
            examples: Examples::new(homes, steps.saturating_mul(WINDOWS_PER_STEP), Random::new(seed)),
            loss: Loss::with_importance(IMPORTANCE),
        }
    }

    pub fn network(&self) -> BigLoadNetwork {
        BigLoadNetwork(self.trainer.network())
    }

    pub fn step(&mut self) {
        let left = self.trainer.left();
        let first_pass_network = (left < SHARE_WITH_SECOND_PASS).then(|| self.network());
        let (mut windows, presence): (Vec<_>, Vec<_>) =
            (0..WINDOWS_PER_STEP).map(|_| self.examples.draw(first_pass_network.as_ref())).unzip();
        let inputs = windows.iter_mut().map(|window| std::mem::take(&mut window.inputs)).collect();
        self.trainer.step(inputs, |logits: &[[f32; OUTPUTS]]| {
            let shares = logits.iter().map(|row| std::array::from_fn(|share| row[share])).collect_vec();
            let of_shares = self.loss.gradient(&shares, &windows, 0.15 + 0.85 * (left * left) as f32);
            let mut gradient = Vec::with_capacity(logits.len() * OUTPUTS);
            for (cell, (row, of_shares)) in izip!(logits, of_shares.chunks(SHARES)).enumerate() {
                gradient.extend(of_shares);
                gradient.extend(izip!(&row[SHARES..], presence[cell / WINDOW], PRESENCE_IMPORTANCE).map(
                    |(&logit, truth, importance)| {
                        truth.map_or(0.0, |truth| importance * (sigmoid(logit) - truth) / logits.len() as f32)
                    },
                ));
            }
            gradient
        });
    }

    /// Of each load, over the recent batches.
    pub fn matching_ratios(&self) -> [f32; SHARES] {
        self.loss.matching_ratios()
    }
}
