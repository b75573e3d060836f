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

use burn::module::ParamGroup;
use burn::optim::decay::WeightDecayConfig;
use burn::optim::{AdamConfig, AdjustLrFn, GradientsParams, ModuleOptimizer, MuonConfig};
use burn::tensor::{Device, Tensor, TensorData};

pub use evaluate::evaluate;
pub use library::{Data, Library, Portion};

use crate::appliances::network::{Inputs, OUTPUTS, Scale, UNet};
use dice::Dice;
use examples::Examples;
use loss::Loss;

const WINDOWS_PER_STEP: usize = 32;
const LEARNING_RATE: f64 = 0.004;
const WARM_UP_STEPS: f64 = 60.0;

/// The steps that each bundled network was trained for.
pub fn bundled_steps(scale: Scale) -> usize {
    match scale {
        Scale::Minute => 1000,
        Scale::FiveMinutes => 300,
        Scale::QuarterHour => 1000,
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
        let mut batch: Vec<_> = (0..WINDOWS_PER_STEP).map(|_| self.examples.draw()).collect();
        // The windows are read as one long stretch. Their seams act like the gaps in a real file.
        let mut inputs = Inputs::default();
        for window in &mut batch {
            inputs.cells.append(&mut window.inputs.cells);
            inputs.context.append(&mut window.inputs.context);
        }
        let logits = self.network.forward(inputs);

        let left = 1.0 - self.done as f64 / self.steps as f64;
        let values = logits.to_data();
        let rows = values.as_slice::<f32>().expect("the network computes in f32").as_chunks().0;
        let gradient = self.loss.gradient(rows, &batch, 0.2 + 0.8 * (left * left) as f32);
        let gradient = Tensor::<2>::from_data(TensorData::new(gradient, logits.dims()), &logits.device());
        let gradients = GradientsParams::from_grads((logits * gradient).sum().backward(), &self.network);

        self.done += 1;
        let rate = LEARNING_RATE * (self.done as f64 / WARM_UP_STEPS).min(1.0) * (1.25 * left).min(1.0);
        self.network = self.optimiser.step(rate, self.network.clone(), gradients);
    }

    /// Of each of the network's kinds, over the recent batches.
    pub fn matching_ratios(&self) -> [f32; OUTPUTS] {
        self.loss.matching_ratios()
    }
}
