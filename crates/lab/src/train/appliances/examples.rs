//! An endless, shuffled supply of windows from mixed homes.

use super::corpus::Corpus;
use super::mixture::Mixture;
use super::random::Random;
use super::stage::Stage;
use crate::data::datasets::Weight;
use meterlens_appliances::Kind;
use meterlens_appliances::training::{Context, FirstPass, Inputs, KINDS, Network, OUTPUTS, Scale, Span, inputs};

pub const WINDOW: usize = 512;
/// Enough that a batch seldom holds two windows of one home.
const POOL: usize = 2500;
/// The share of a home's cells that is used. More would be cheaper to simulate, and less varied.
const USED_SHARE: f32 = 0.5;
const SECOND_PASS_SHARE: f32 = 0.75;
/// In the second stage. Homes with coarse readings have small appliances without meters, which blur what is learnt.
const SUBMETERED_SHARE: f32 = 0.6;
/// What finding too much of a kind costs in a home that may hold more of it than was added.
const UNLABELLED_EXCESS: f32 = 0.3;

/// What finding a car costs in a home without one: an invented car discredits the whole breakdown.
const INVENTED_EXCESS: f32 = 2.5;

/// Consecutive cells of one home.
pub struct Window<const N: usize = OUTPUTS> {
    pub inputs: Inputs,
    /// Zero in gaps.
    pub mains: Vec<f32>,
    pub truth: Vec<[f32; N]>,
    /// For each kind, how much this home counts.
    pub weight: [f32; N],
    /// For each kind, how heavily finding more than the truth counts. It is under 1 where the truth is in doubt.
    pub excess_weight: [f32; N],
}

impl<const N: usize> Window<N> {
    /// The [`WINDOW`] cells of `home` from `first`.
    pub fn of(home: &Mixture<N>, first: usize, inputs: Inputs, weight: [f32; N], excess_weight: [f32; N]) -> Self {
        let cells = first..first + WINDOW;
        let truth = |cell| match home.mains.at(cell) {
            Some(_) => std::array::from_fn(|kind| home.truth[kind][cell].max(0.0)),
            None => [0.0; N],
        };
        let mains = cells.clone().map(|cell| home.mains.at(cell).unwrap_or(0.0).max(0.0)).collect();
        Self { inputs, mains, truth: cells.map(truth).collect(), weight, excess_weight }
    }
}

pub struct Examples<'a> {
    corpus: &'a Corpus,
    stage: Stage,
    rng: Random,
    pool: Vec<Window>,
    pool_size: usize,
}

impl<'a> Examples<'a> {
    /// For a training that draws so many `windows` in all.
    pub fn new(corpus: &'a Corpus, stage: Stage, windows: usize, rng: Random) -> Self {
        Self { corpus, stage, rng, pool: Vec::new(), pool_size: windows.clamp(1, POOL) }
    }

    /// With a `first_pass_network`, most windows of new homes come with what it finds, as in a second pass.
    pub fn draw(&mut self, first_pass_network: Option<&Network>) -> Window {
        while self.pool.len() < self.pool_size {
            self.add_home(first_pass_network);
        }
        self.pool.swap_remove(self.rng.integer(0..self.pool.len()))
    }

    fn add_home(&mut self, first_pass_network: Option<&Network>) {
        let scale = self.corpus.scale;
        let steps: &[(u32, f32)] = match scale {
            Scale::Minute => &[(1, 0.94), (2, 0.06)],
            Scale::FiveMinutes => &[(5, 0.6), (10, 0.4)],
            Scale::QuarterHour => &[(15, 0.22), (30, 0.45), (60, 0.29), (120, 0.04)],
        };
        let step_minutes = self.rng.weighted(steps, |step| step.1).0;
        let home = if self.stage == Stage::SmallAppliances && self.rng.chance(SUBMETERED_SHARE) {
            Mixture::draw_by(|weight: Weight| weight.fine, self.corpus, step_minutes, &mut self.rng)
        } else {
            Mixture::draw(self.corpus, step_minutes, &mut self.rng)
        };
        let span = Span::new(&home.mains, home.temperature.as_ref(), &home.cells, scale, home.step_minutes);
        let context = Context::of(&span);
        let is_absent = |index: usize| home.truth[index].iter().all(|&watts| watts <= 0.0 || watts.is_nan());
        let excess_weight = std::array::from_fn(|index| match KINDS[index] {
            Kind::EvCharging if is_absent(index) => INVENTED_EXCESS,
            kind @ Kind::HeatingCooling if is_absent(index) && !home.unlabelled.contains(&kind) => {
                INVENTED_EXCESS.sqrt()
            }
            kind if !home.unlabelled.contains(&kind) => 1.0,
            Kind::HeatingCooling => 0.0,
            Kind::Fridge => 2.0 * UNLABELLED_EXCESS,
            _ => UNLABELLED_EXCESS,
        });
        let unknown = FirstPass::default();
        let found = first_pass_network.map(|network| network.first_pass(&span, &context));

        let len = home.mains.len();
        for _ in 0..((USED_SHARE * len as f32) as usize / WINDOW).max(3).min(len.div_ceil(WINDOW)) {
            // Busy hours teach more. Choosing them by the mains alone leaves what the mains imply unchanged.
            let starts = [(); 2].map(|()| self.rng.integer(0..len.saturating_sub(WINDOW) / span.lag + 1) * span.lag);
            let load = |first: usize| home.mains.mean(first..first + WINDOW).unwrap_or(0.0);
            let first = starts[usize::from(scale == Scale::Minute && load(starts[1]) > load(starts[0]))];
            let first_pass = found.as_ref().filter(|_| self.rng.chance(SECOND_PASS_SHARE)).unwrap_or(&unknown);
            if load(first) > 0.0 {
                let inputs = inputs(&span, &context, first_pass, first..first + WINDOW);
                self.pool.push(Window::of(&home, first, inputs, [1.0; OUTPUTS], excess_weight));
            }
        }
    }
}
