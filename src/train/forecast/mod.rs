//! Trains the bundled forecaster.

mod lessons;
mod report;

use rand::SeedableRng;
use rand_pcg::Pcg32;
pub use report::Report;

use self::lessons::{Lesson, Teacher};
use super::Home;
use crate::forecast::features::Example;
use crate::forecast::network::{Model, Network, OUTPUTS};
use crate::learn::layers::Descent;
use crate::progress::Progress;

const BATCH: usize = 128;
const QUANTILES: [f32; 3] = [0.1, 0.5, 0.9];

/// How one committee learns.
struct Course {
    steps: usize,
    rate: f64,
    weight_decay: f32,
    /// A miss of the mean counts squared up to this many typical errors, and in proportion beyond.
    outlier: f32,
}

/// `effort` scales the number of steps; the bundled model has 1.
pub fn train(homes: &[Home], seed: u64, effort: f32, progress: Progress) -> Model {
    let (teacher, rng) = (Teacher::new(homes), &mut Pcg32::seed_from_u64(seed));
    let Model { hours, days } = Model::untrained(rng);
    let hours_course = Course { steps: 4000, rate: 0.003, weight_decay: 0.1, outlier: 8.0 };
    let days_course = Course { steps: 2000, rate: 0.003, weight_decay: 0.5, outlier: 1.0 };
    let hours = hours_course.teach(hours, effort, || teacher.hours(rng), &|done| progress(0.8 * done));
    let days = days_course.teach(days, effort, || teacher.days(rng), &|done| progress(0.8 + 0.2 * done));
    Model { hours, days }
}

impl Course {
    fn teach(
        &self,
        committee: Vec<Network>,
        effort: f32,
        mut draw: impl FnMut() -> (Example, Lesson),
        progress: Progress,
    ) -> Vec<Network> {
        let (steps, members) = ((self.steps as f32 * effort).ceil() as usize, committee.len());
        let teach = |(member, mut network): (usize, Network)| {
            let mut descent = Descent::new(self.rate, self.weight_decay, steps);
            for step in 0..steps {
                let (examples, lessons): (Vec<_>, Vec<_>) = (0..BATCH).map(|_| draw()).unzip();
                let (roots, trace) = network.forward(&examples);
                let outcomes = lessons.iter().flatten();
                let slopes =
                    roots.as_chunks().0.iter().zip(outcomes).flat_map(|(&roots, &outcome)| self.slopes(roots, outcome));
                let gradients = network.backward(trace, slopes.collect());
                network = descent.step(network, gradients);
                progress((member * steps + step) as f32 / (members * steps) as f32);
            }
            network
        };
        committee.into_iter().enumerate().map(teach).collect()
    }

    /// The slopes of Huber's loss on the mean and the pinball loss on the quantiles, in typical errors.
    fn slopes(&self, roots: [f32; OUTPUTS], outcome: lessons::Outcome) -> [f32; OUTPUTS] {
        if outcome.actual.is_nan() {
            return [0.0; OUTPUTS];
        }
        std::array::from_fn(|output| {
            // The square keeps its sign, so that a root below zero is still drawn back.
            let miss = roots[output] * roots[output].abs() - outcome.actual;
            let slope = match output.checked_sub(1) {
                None => (miss / outcome.typical_error).clamp(-self.outlier, self.outlier),
                Some(quantile) => f32::from(miss > 0.0) - QUANTILES[quantile],
            };
            slope * (2.0 * roots[output].abs() + 0.02) / outcome.typical_error
        })
    }
}
