//! An endless, shuffled supply of windows, from homes whose owners have answered some questions and not others.

use meterlens_appliances::Kind;
use meterlens_appliances::runs::total;
use meterlens_appliances::training::big_loads::{BIG_LOADS, BigLoadNetwork, LOADS, Ownership, SHARES, Setting, Told};
use meterlens_appliances::training::{Context, FirstPass, Scale, Span, inputs};

use super::home_weights::HomeWeights;
use super::homes::{Home, HomeSampler};
use crate::train::appliances::examples::{WINDOW, Window};
use crate::train::appliances::random::Random;

const POOL: usize = 2000;
const STEPS: [(u32, f32); 4] = [(15, 0.32), (30, 0.3), (60, 0.35), (120, 0.03)];
const SECOND_PASS_SHARE: f32 = 0.78;
/// A load with less than this share of the home's energy counts as unused.
const USED_SHARE: f32 = 0.02;
/// How often a real home is taken to heat water where that is not known.
const UNKNOWN_HOT_WATER: f32 = 0.15;
/// What too much cooling costs in a home where only some air conditioners have meters.
const PARTLY_METERED_EXCESS: f32 = 0.15;
/// Of the homes: those that are read as for the last time, once the chances have decided what they own.
const DECIDED_SHARE: f32 = 0.5;

/// For each load, whether the home uses it, where that is known and the network was not told.
pub type Presence = [Option<f32>; LOADS];

pub struct Examples<'a> {
    homes: &'a HomeSampler,
    rng: Random,
    weights: HomeWeights<SHARES>,
    pool: Vec<(Window<SHARES>, Presence)>,
    pool_size: usize,
}

impl<'a> Examples<'a> {
    /// For a training that draws so many `windows` in all.
    pub fn new(homes: &'a HomeSampler, windows: usize, rng: Random) -> Self {
        Self { homes, rng, weights: HomeWeights::default(), pool: Vec::new(), pool_size: windows.clamp(1, POOL) }
    }

    pub fn draw(&mut self, first_pass_network: Option<&BigLoadNetwork>) -> (Window<SHARES>, Presence) {
        while self.pool.len() < self.pool_size {
            let home = self.homes.mixed(self.rng.weighted(&STEPS, |step| step.1).0, &mut self.rng);
            self.add(&home, first_pass_network);
        }
        self.pool.swap_remove(self.rng.integer(0..self.pool.len()))
    }

    fn add(&mut self, home: &Home, first_pass_network: Option<&BigLoadNetwork>) {
        let (mixture, rng) = (&home.mixture, &mut self.rng);
        let span = Span::new(
            &mixture.mains,
            mixture.temperature.as_ref(),
            &mixture.cells,
            Scale::QuarterHour,
            mixture.step_minutes,
        );
        let (context, setting) = (Context::of(&span), Setting::new(&span, home.normals.clone()));
        let is_unlabelled = |load: usize| mixture.unlabelled.contains(&BIG_LOADS[load]);
        let uses: Ownership = std::array::from_fn(|load| {
            let is_used = total(&mixture.truth[load]) > USED_SHARE * total(&mixture.mains);
            (is_used || !is_unlabelled(load)).then_some(is_used)
        });
        let excess_weight = std::array::from_fn(|load| match BIG_LOADS.get(load) {
            Some(Kind::Heating | Kind::Cooling) if is_unlabelled(load) => {
                PARTLY_METERED_EXCESS * f32::from(home.owns[load] == Some(true))
            }
            Some(Kind::WaterHeating) if is_unlabelled(load) => 0.65,
            Some(_) if is_unlabelled(load) => 0.3,
            Some(_) if uses[load] == Some(false) => 1.4,
            _ => 1.0,
        });

        let weight = self.weights.of(mixture);

        let talkativeness = *rng.choose(&[0.0, 0.0, 0.0, 0.4, 0.4, 0.9]);
        let told = home.owns.map(|owns| owns.filter(|_| rng.chance(talkativeness)));
        let is_decided = rng.chance(DECIDED_SHARE);
        let decided = |load: usize| told[load].or(uses[load]).or_else(|| Some(true).filter(|_| rng.chance(0.3)));
        let owns = if is_decided { std::array::from_fn(decided) } else { told };
        let unknown = FirstPass::default();
        let found = first_pass_network.map(|network| network.first_pass(&span, &context, &setting, owns));
        let len = mixture.mains.len();
        for _ in 0..(len / WINDOW / 3).clamp(6, 14).min(len.div_ceil(WINDOW)) {
            let first = rng.integer(0..len.saturating_sub(WINDOW) / span.lag + 1) * span.lag;
            let first_pass = found.as_ref().filter(|_| rng.chance(SECOND_PASS_SHARE));
            let presence = std::array::from_fn(|load| {
                let guess = (BIG_LOADS[load] == Kind::WaterHeating).then_some(UNKNOWN_HOT_WATER);
                uses[load].map(f32::from).or(guess).filter(|_| first_pass.is_some() && owns[load].is_none())
            });
            if mixture.mains.count(first..first + WINDOW) > 0 {
                let told = Told { setting: &setting, owns, first_pass: first_pass.unwrap_or(&unknown) };
                let inputs = inputs(&span, &context, &told, first..first + WINDOW);
                self.pool.push((Window::of(mixture, first, inputs, weight, excess_weight), presence));
            }
        }
    }
}
