//! The bundled networks, which share out each reading among the known kinds of appliance.

mod context;
mod habits;
mod inputs;
mod scale;
mod signal;
mod span;
mod unet;

use std::ops::Range;

use burn::store::RecordError;
use burn::tensor::Device;
use serde::{Deserialize, Serialize};

pub use context::Context;
pub use habits::Habits;
pub use inputs::Inputs;
pub use scale::Scale;
pub use span::{LONGEST_SPAN, Span};
pub use unet::{UNet, softmax};

use super::Kind;
use crate::learn::weights;
use crate::progress::Progress;
use crate::readings::{Celsius, Grid, Power, Series, Step};
use unet::BOTTOM_STRIDE;

/// What the networks tell apart, in the order of their outputs. `Other` includes what is always on.
pub const KINDS: [Kind; OUTPUTS] = [
    Kind::Fridge,
    Kind::Kettle,
    Kind::Microwave,
    Kind::Dishwasher,
    Kind::WashingMachine,
    Kind::TumbleDryer,
    Kind::Cooking,
    Kind::WaterHeating,
    Kind::HeatingCooling,
    Kind::EvCharging,
    Kind::Other,
];
pub const OUTPUTS: usize = 11;

/// The cells of one pass through a network: few enough for its tensors to stay in the processor's cache.
const CHUNK: usize = 8192;
/// The further cells that a pass reads on each side.
const MARGIN: usize = 192;

/// The stored weights of each scale's network.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Weights<'a>(#[serde(borrow)] pub [&'a [u8]; Scale::ALL.len()]);

impl Weights<'static> {
    pub fn bundled() -> Self {
        postcard::from_bytes(include_bytes!("../../../models/appliances.bin")).expect("the bundled file is whole")
    }
}

/// A trained network.
pub struct Network {
    unet: UNet,
    scale: Scale,
}

impl Network {
    pub fn load(stored: &Weights, scale: Scale) -> Result<Self, RecordError> {
        Ok(Self { unet: weights::from_bytes(UNet::new(&Device::flex()), stored.0[scale as usize])?, scale })
    }

    /// The watts of each of [`KINDS`] but `Other`. They are zero where `load` has gaps, and together never exceed it.
    pub fn estimate(
        &self,
        load: &Power,
        temperature: Option<&Series<Celsius>>,
        grid: &Grid,
        progress: Progress,
    ) -> Vec<Power> {
        let mut parts: Vec<Power> = (1..OUTPUTS).map(|_| vec![0.0; load.len()].into()).collect();
        let (step, cell) = (grid.step().nominal_minutes(), self.scale.minutes());
        let spans = load.len().div_ceil(LONGEST_SPAN * usize::from(cell) / step as usize);
        let span_len = load.len().div_ceil(spans.max(1)).max(1);
        for first in (0..load.len()).step_by(span_len) {
            let range = first..(first + span_len).min(load.len());
            if load.count(range.clone()) == 0 {
                continue;
            }
            let on_step = |step, len| Grid::new(grid.time(first), step, len, grid.zone().clone());
            let intervals = on_step(grid.step(), range.len());
            let cells = on_step(Step::Minutes(cell), (range.len() * step as usize).div_ceil(cell.into()));
            let watts = regrid(Power::from(load[range.clone()].to_vec()), &intervals, &cells);
            let temperature = temperature.map(|all| regrid(all[range.clone()].to_vec().into(), &intervals, &cells));

            let span = Span::new(&watts, temperature.as_ref(), &cells, self.scale, step);
            let report = |share: f32| progress((first as f32 + share * range.len() as f32) / load.len() as f32);
            for (part, shares) in parts.iter_mut().zip(self.shares(&span, &watts, &report)) {
                let shares = regrid(Power::from(shares), &cells, &intervals);
                for ((part, share), load) in part[range.clone()].iter_mut().zip(shares.iter()).zip(&load[range.clone()])
                {
                    *part = share * load.max(0.0);
                }
            }
        }
        parts
    }

    /// Each output's share of each cell of `watts`.
    fn shares(&self, span: &Span, watts: &Power, progress: Progress) -> [Vec<f32>; OUTPUTS] {
        let context = Context::of(span);
        let habits = Habits::survey(&self.unet, span, &context);
        let mut shares: [Vec<f32>; OUTPUTS] = std::array::from_fn(|_| vec![0.0; watts.len()]);
        for first in (0..watts.len()).step_by(CHUNK) {
            let kept = first..(first + CHUNK).min(watts.len());
            if watts.count(kept.clone()) > 0 {
                let read = with_margins(&kept, watts.len());
                let rows = self.unet.shares(Inputs::new(span, &context, &habits, read.clone()));
                for cell in kept.clone() {
                    shares.iter_mut().zip(rows[cell - read.start]).for_each(|(all, share)| all[cell] = share);
                }
            }
            progress(kept.end as f32 / watts.len() as f32);
        }
        shares
    }
}

fn with_margins(cells: &Range<usize>, len: usize) -> Range<usize> {
    cells.start.saturating_sub(MARGIN)..(cells.end + MARGIN).min(len).next_multiple_of(BOTTOM_STRIDE)
}

fn regrid<Q>(series: Series<Q>, from: &Grid, to: &Grid) -> Series<Q> {
    if from.step() == to.step() { series } else { series.resample(from, to, 0.0) }
}
