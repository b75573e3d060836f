//! Trains the appliance networks on mixtures of real and simulated homes, and measures them.

mod backgrounds;
mod devices;
mod dice;
mod evaluate;
mod examples;
mod library;
mod loss;
mod mixture;
mod simulate;
mod uci;

use burn::module::{Module, ParamGroup};
use burn::optim::decay::WeightDecayConfig;
use burn::optim::{AdamConfig, AdjustLrFn, GradientsParams, ModuleOptimizer, MuonConfig};
use burn::tensor::{Device, Tensor, TensorData};

pub use evaluate::evaluate;
pub use library::{Data, Library, Portion};

use crate::appliances::network::{OUTPUTS, Scale, UNet};
use dice::Dice;
use examples::Examples;
use loss::Loss;

const WINDOWS_PER_STEP: usize = 32;
const LEARNING_RATE: f64 = 0.003;
/// The second pass is learnt only once the first has something to tell it.
const SHARE_WITH_SECOND_PASS: f64 = 0.8;
const WARM_UP_STEPS: f64 = 100.0;

/// The steps that each bundled network was trained for.
pub fn bundled_steps(scale: Scale) -> usize {
    match scale {
        Scale::Minute => 44_000,
        Scale::FiveMinutes => 9_000,
        Scale::QuarterHour => 32_000,
    }
}

/// One network in training.
pub struct Training<'a> {
    pub network: UNet,
    examples: Examples<'a>,
    loss: Loss,
    optimiser: ModuleOptimizer,
    steps: usize,
    done: usize,
}

impl<'a> Training<'a> {
    pub fn new(library: &'a Library, steps: usize, seed: u64) -> Self {
        let device = Device::flex().autodiff();
        device.seed(seed);
        let muon = MuonConfig::new()
            .with_adjust_lr_fn(AdjustLrFn::MatchRmsAdamW)
            .with_weight_decay(Some(WeightDecayConfig::new(0.04)));
        Self {
            network: UNet::new(&device),
            examples: Examples::new(library, Dice::new(seed)),
            loss: Loss::new(library.scale),
            optimiser: AdamConfig::new().init().with_group(ParamGroup::from_predicate("weight"), muon.build(), None),
            steps,
            done: 0,
        }
    }

    pub fn step(&mut self) {
        let left = 1.0 - self.done as f64 / self.steps as f64;
        let surveyor = (left < SHARE_WITH_SECOND_PASS).then(|| self.network.valid());
        let mut batch: Vec<_> = (0..WINDOWS_PER_STEP).map(|_| self.examples.draw(surveyor.as_ref())).collect();
        let logits = self.network.forward(batch.iter_mut().map(|window| std::mem::take(&mut window.inputs)).collect());

        let values = logits.to_data();
        let rows = values.as_slice::<f32>().expect("the network computes in f32").as_chunks().0;
        let gradient = self.loss.gradient(rows, &batch, 0.2 + 0.8 * (left * left) as f32);
        let gradient = Tensor::<2>::from_data(TensorData::new(gradient, logits.dims()), &logits.device());
        let gradients = GradientsParams::from_grads((logits * gradient).sum().backward(), &self.network);

        self.done += 1;
        let rate = LEARNING_RATE * (self.done as f64 / WARM_UP_STEPS).min(1.0) * left;
        self.network = self.optimiser.step(rate, self.network.clone(), gradients);
    }

    /// Of each of the network's kinds, over the recent batches.
    pub fn matching_ratios(&self) -> [f32; OUTPUTS] {
        self.loss.matching_ratios()
    }
}
