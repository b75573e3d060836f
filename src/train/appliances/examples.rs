//! An endless, shuffled supply of windows from mixed homes.

use super::dice::Dice;
use super::library::Library;
use super::mixture::Mixture;
use crate::appliances::network::{Context, Inputs, KINDS, OUTPUTS, Scale, Span};

const WINDOW: usize = 512;
/// Enough that a batch seldom holds two windows of one home.
const POOL: usize = 3000;
/// The share of a home's cells that is used. More would be cheaper to simulate, and less varied.
const USED_SHARE: f32 = 0.4;
/// What finding too much of a kind costs in a home that may hold more of it than was added.
const DOUBTFUL_EXCESS: f32 = 0.3;

/// Consecutive cells of one home.
pub struct Window {
    pub inputs: Inputs,
    /// Zero in gaps.
    pub mains: Vec<f32>,
    pub truth: Vec<[f32; OUTPUTS]>,
    /// For each kind, how far finding more than the truth counts as an error, from 0 to 1.
    pub excess_weight: [f32; OUTPUTS],
}

pub struct Examples<'a> {
    library: &'a Library,
    dice: Dice,
    pool: Vec<Window>,
}

impl<'a> Examples<'a> {
    pub fn new(library: &'a Library, dice: Dice) -> Self {
        Self { library, dice, pool: Vec::new() }
    }

    pub fn draw(&mut self) -> Window {
        while self.pool.len() < POOL {
            self.add_home();
        }
        self.pool.swap_remove(self.dice.whole(0..self.pool.len()))
    }

    fn add_home(&mut self) {
        let scale = self.library.scale;
        let steps: &[(u32, f32)] = match scale {
            Scale::Minute => &[(1, 0.94), (2, 0.06)],
            Scale::FiveMinutes => &[(5, 0.6), (10, 0.4)],
            Scale::QuarterHour => &[(15, 0.22), (30, 0.45), (60, 0.29), (120, 0.04)],
        };
        let home = Mixture::draw(self.library, self.dice.weighted(steps, |step| step.1).0, &mut self.dice);
        let span = Span::new(&home.mains, home.temperature.as_ref(), &home.cells, scale, home.step_minutes);
        let context = Context::of(&span);
        let excess_weight = std::array::from_fn(|index| match home.unlabelled.contains(&KINDS[index]) {
            false => 1.0,
            true if home.truth[index].iter().any(|&watts| watts > 0.0) => DOUBTFUL_EXCESS,
            true => 0.0,
        });

        let len = home.mains.len();
        for _ in 0..((USED_SHARE * len as f32) as usize / WINDOW).max(3).min(len.div_ceil(WINDOW)) {
            // Busy hours teach more. Choosing them by the mains alone leaves what the mains imply unchanged.
            let starts = [(); 2].map(|()| self.dice.whole(0..len.saturating_sub(WINDOW) / span.lag + 1) * span.lag);
            let load = |first: usize| home.mains.mean(first..first + WINDOW).unwrap_or(0.0);
            let first = starts[usize::from(scale == Scale::Minute && load(starts[1]) > load(starts[0]))];
            let cells = first..first + WINDOW;
            let truth = |cell| {
                if home.mains.at(cell).is_some() {
                    std::array::from_fn(|kind| home.truth[kind][cell].max(0.0))
                } else {
                    [0.0; OUTPUTS]
                }
            };
            if load(first) > 0.0 {
                self.pool.push(Window {
                    inputs: Inputs::new(&span, &context, cells.clone()),
                    mains: cells.clone().map(|cell| home.mains.at(cell).unwrap_or(0.0).max(0.0)).collect(),
                    truth: cells.map(truth).collect(),
                    excess_weight,
                });
            }
        }
    }
}
