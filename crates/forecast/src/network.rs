//! The pretrained wavelet-LSTM.
//!
//! An LSTM reads the recent past with its Haar parts. Its last state and the example's context are boiled down
//! to a summary, from which a head answers each query with a mean and three quantiles.

use std::sync::LazyLock;

use itertools::{chain, izip};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::features::{self, Example};
use meterlens_learn::layers::{Lstm, LstmCache, Matrix, Parameters, Perceptron, PerceptronCache};
use meterlens_learn::model_file::{LoadError, Schema};
use meterlens_learn::weights;

/// The shares of the quantiles, which follow the mean among the outputs.
pub const QUANTILES: [f32; 3] = [0.1, 0.5, 0.9];
pub const OUTPUTS: usize = 1 + QUANTILES.len();
const SUMMARY: usize = 32;
/// Corrections to a baseline are small, and the head works best on outputs near one.
const CORRECTION: f32 = 0.25;

/// Mean power over an interval, in kilowatts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Band {
    pub mean: f32,
    /// At each of [`QUANTILES`].
    pub quantiles: [f32; QUANTILES.len()],
}

impl Band {
    /// The same shape around another mean.
    pub fn with_mean(self, mean: f32) -> Self {
        let quantiles = self.quantiles.map(|kw| if self.mean > 0.0 { kw / self.mean * mean } else { mean });
        Self { mean, quantiles }
    }

    /// With each edge this many times as far from the median.
    pub fn widened(self, factor: f32) -> Self {
        let [_, median, _] = self.quantiles;
        Self { quantiles: self.quantiles.map(|kw| (median + factor * (kw - median)).max(0.0)), ..self }
    }
}

/// Ensembles of networks that started from different weights, and whose predictions are averaged.
#[derive(Debug)]
pub struct Model {
    pub hours: Vec<Network>,
    pub days: Vec<Network>,
    /// For a home whose place is unknown. Without the climate, hot homes would only blur what temperate ones teach.
    pub unplaced_days: Vec<Network>,
}

/// One of the [`Model`]'s three. Each is trained on its own, and has its own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ensemble {
    Hours,
    Days,
    UnplacedDays,
}

#[derive(Clone, Debug)]
pub struct Network {
    lstm: Lstm,
    summary: Perceptron,
    head: Perceptron,
}

pub struct ForwardCache {
    lstm: LstmCache,
    summary: PerceptronCache,
    head: PerceptronCache,
    examples: usize,
}

impl Model {
    pub fn bundled() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            let [hours, days, unplaced_days] =
                Ensemble::ALL.map(|ensemble| ensemble.bundled().expect("a test loads these files"));
            Model { hours, days, unplaced_days }
        });
        &MODEL
    }
}

impl Ensemble {
    pub const ALL: [Self; 3] = [Self::Hours, Self::Days, Self::UnplacedDays];

    /// That of its file, without the extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hours => "hours",
            Self::Days => "days",
            Self::UnplacedDays => "unplaced-days",
        }
    }

    pub fn bundled(self) -> Result<Vec<Network>, LoadError> {
        let file: &[u8] = match self {
            Self::Hours => include_bytes!("../models/hours.bin"),
            Self::Days => include_bytes!("../models/days.bin"),
            Self::UnplacedDays => include_bytes!("../models/unplaced-days.bin"),
        };
        self.load(file)
    }

    pub fn load(self, file: &[u8]) -> Result<Vec<Network>, LoadError> {
        weights::from_bytes(self.untrained(&mut Pcg32::seed_from_u64(0)), &self.schema(), file)
    }

    pub fn to_bytes(self, networks: &[Network]) -> postcard::Result<Vec<u8>> {
        weights::to_bytes(networks.to_vec(), &self.schema())
    }

    pub fn untrained(self, rng: &mut impl Rng) -> Vec<Network> {
        let (members, units, width) = match self {
            Self::Hours => (3, 32, 96),
            Self::Days | Self::UnplacedDays => (4, 16, 64),
        };
        let example = self.named_example();
        (0..members).map(|_| Network::new(&example, units, width, rng)).collect()
    }

    fn named_example(self) -> Example {
        match self {
            Self::Hours => features::hours::named_example(),
            Self::Days | Self::UnplacedDays => features::days::named_example(),
        }
    }

    fn schema(self) -> Schema {
        let example = self.named_example();
        Schema::default()
            .with_inputs("step", example.steps[0].names())
            .with_inputs("context", example.context.names())
            .with_inputs("query", example.queries.names_in_row(example.baselines.len()))
            .with_outputs(["mean"])
            .with_outputs(QUANTILES)
    }
}

/// The ensemble's predictions for each example's queries, of which all examples have equally many.
pub fn predict(ensemble: &[Network], examples: &[Example]) -> Vec<Vec<Band>> {
    let Some(first) = examples.first() else { return Vec::new() };
    let mut sums = vec![[0.0; OUTPUTS]; examples.len() * first.baselines.len()];
    for network in ensemble {
        let roots = network.forward(examples).0;
        sums.as_flattened_mut().iter_mut().zip(roots).for_each(|(sum, root)| *sum += root.max(0.0).powi(2));
    }
    let bands = |(example, sums): (&Example, &[[f32; OUTPUTS]])| {
        let band = |(sums, &baseline, scale): (&[f32; OUTPUTS], &f32, &f32)| {
            // What has always been nothing, such as export at night, stays nothing.
            let scale = if baseline > 0.0 { scale / ensemble.len() as f32 } else { 0.0 };
            let [mean, mut quantiles @ ..] = sums.map(|sum| sum * scale);
            quantiles.sort_unstable_by(f32::total_cmp);
            Band { mean, quantiles }
        };
        izip!(sums, &example.baselines, &example.scales).map(band).collect()
    };
    examples.iter().zip(sums.chunks(first.baselines.len())).map(bands).collect()
}

impl Network {
    /// Shaped for examples like this one.
    fn new(example: &Example, units: usize, width: usize, rng: &mut impl Rng) -> Self {
        let query = example.queries.len() / example.baselines.len();
        Self {
            lstm: Lstm::new(example.steps[0].len(), units, rng),
            summary: Perceptron::new(&[units + example.context.len(), width, SUMMARY], rng),
            head: Perceptron::new(&[SUMMARY + query, width, width, OUTPUTS], rng),
        }
    }

    /// The roots of the outputs for each query of each example, relative to its scale.
    pub fn forward(&self, examples: &[Example]) -> (Vec<f32>, ForwardCache) {
        let (first, batch) = (&examples[0], examples.len());
        let steps =
            (0..first.steps.len()).flat_map(|step| examples.iter().map(move |example| &example.steps[step][..]));
        let lstm = self.lstm.forward(rows(steps), batch);
        let context = rows(examples.iter().map(|example| &example.context[..]));
        let (summaries, summary) = self.summary.forward(Matrix::beside(&lstm.last_states(), &context));

        let width = first.queries.len() / first.baselines.len();
        let mut queries = Vec::with_capacity(batch * first.baselines.len() * (SUMMARY + width));
        for (example, summary) in examples.iter().zip(summaries.rows()) {
            for query in example.queries.chunks(width) {
                queries.extend_from_slice(summary);
                queries.extend_from_slice(query);
            }
        }
        let (corrections, head) = self.head.forward(Matrix::new(queries, SUMMARY + width));
        let mut roots = corrections.values;
        for (roots, baseline) in roots.chunks_mut(OUTPUTS).zip(examples.iter().flat_map(|example| &example.baselines)) {
            roots.iter_mut().for_each(|root| *root = baseline + CORRECTION * *root);
        }
        (roots, ForwardCache { lstm, summary, head, examples: batch })
    }

    /// From the loss's slope at each root to the weights' gradients.
    pub fn backward(&self, cache: ForwardCache, mut slopes: Vec<f32>) -> Self {
        slopes.iter_mut().for_each(|slope| *slope *= CORRECTION);
        let (head, slopes) = self.head.backward(cache.head, Matrix::new(slopes, OUTPUTS));
        let by_example = slopes.row_sums(slopes.row_count() / cache.examples);
        let (summary, slopes) = self.summary.backward(cache.summary, by_example.subcolumns(0, SUMMARY));
        let (lstm, _) = self.lstm.backward(cache.lstm, &slopes.subcolumns(0, self.lstm.units()));
        Self { lstm, summary, head }
    }
}

impl Parameters for Network {
    fn parameters(&mut self) -> impl Iterator<Item = &mut Matrix> {
        chain!(self.lstm.parameters(), self.summary.parameters(), self.head.parameters())
    }
}

fn rows<'a>(rows: impl Iterator<Item = &'a [f32]>) -> Matrix {
    let rows: Vec<_> = rows.collect();
    Matrix::new(rows.concat(), rows[0].len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_files_name_the_features_that_the_code_makes() {
        for ensemble in Ensemble::ALL {
            assert!(ensemble.schema().has_unique_inputs());
            assert_eq!(ensemble.bundled().err(), None);
        }
    }
}
