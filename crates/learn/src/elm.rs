//! The extreme learning machine: given hidden weights, the output weights are a least-squares solution.
//!
//! A search fits a thousand machines to the same samples, so [`Trainer`] keeps its buffers and passes them through
//! in blocks that stay in the processor's cache.

use std::ops::Range;

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::cholesky::llt;
use faer::{Mat, MatMut, MatRef, Par};
use serde::{Deserialize, Serialize};

use super::activation::sigmoid;
use super::product::{add_product, set_gram};
use super::{Examples, FitError, Table};

/// Samples in a block. Sums over a block are in f32, and sums of blocks in f64.
const BLOCK: usize = 256;

/// A fitted machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Elm {
    /// One row for each hidden unit: a weight for each input, then the bias.
    hidden: Table,
    /// One row for each class, with a weight for each hidden unit.
    output: Table,
}

impl Elm {
    /// One score for each class: near 1 for the sample's own class and near 0 for the others.
    pub fn scores(&self, samples: &Table) -> Table {
        let inputs: Table = samples.rows().map(with_bias).collect();
        let mut layer = HiddenLayer::new(self.hidden.len(), self.hidden.width());
        layer.set(self.hidden.columns().transpose());
        let mut rows = Vec::with_capacity(inputs.len());
        for block in blocks(0..inputs.len()) {
            let activity = layer.activity(&inputs, block).subrows(0, self.hidden.len());
            let mut scores = Mat::zeros(self.output.len(), activity.ncols());
            add_product(scores.as_mut(), self.output.columns().transpose(), activity);
            rows.extend(scores.col_iter().map(|sample| sample.iter().copied().collect::<Vec<_>>()));
        }
        rows.into_iter().collect()
    }
}

/// Examples laid out for repeated fits: sorted by class, so that a block has one target and one weight.
pub struct Batches {
    inputs: Table,
    blocks: Vec<Block>,
    class_count: usize,
}

struct Block {
    samples: Range<usize>,
    class: usize,
    /// Of each sample; all the samples' weights add up to 1.
    weight: f64,
}

impl Batches {
    /// With a `balance` of 0 each sample weighs the same, and with 1 each class.
    pub fn new(examples: &Examples, balance: f32) -> Self {
        let members = examples.by_class();
        let mass = |samples: &[usize]| (samples.len() as f64).powf(f64::from(1.0 - balance));
        let total: f64 = members.iter().filter(|samples| !samples.is_empty()).map(|samples| mass(samples)).sum();
        let (mut all, mut start) = (Vec::new(), 0);
        for (class, samples) in members.iter().enumerate() {
            let weight = mass(samples) / total / samples.len() as f64;
            all.extend(blocks(start..start + samples.len()).map(|samples| Block { samples, class, weight }));
            start += samples.len();
        }
        let inputs = members.iter().flatten().map(|&sample| with_bias(examples.features().row(sample))).collect();
        Self { inputs, blocks: all, class_count: members.len() }
    }
}

/// How wrong a machine is, as weighted means over some samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    pub error_rate: f64,
    pub squared_error: f64,
}

/// Fits machines of one size, one after another, without allocating.
pub struct Trainer {
    layer: HiddenLayer,
    units: usize,
    ridge: f64,
    block_gram: Mat<f32>,
    gram: Mat<f64>,
    factor: Mat<f64>,
    /// HᵀY, which the solver turns into the output weights.
    solution: Mat<f64>,
    output: Mat<f32>,
    scores: Vec<f32>,
    scratch: MemBuffer,
}

impl Trainer {
    /// `ridge` penalises the squared output weights, relative to the mean squared error.
    pub fn new(like: &Batches, units: usize, ridge: f64) -> Self {
        let layer = HiddenLayer::new(units, like.inputs.width());
        let padded = layer.weights.nrows();
        Self {
            layer,
            units,
            ridge,
            block_gram: Mat::zeros(padded, padded),
            gram: Mat::zeros(units, units),
            factor: Mat::zeros(units, units),
            solution: Mat::zeros(units, like.class_count),
            output: Mat::zeros(like.class_count, units),
            scores: vec![0.0; like.class_count * BLOCK],
            scratch: MemBuffer::new(llt::factor::cholesky_in_place_scratch::<f64>(units, Par::Seq, Default::default())),
        }
    }

    /// How many hidden weights and biases [`fit`](Self::fit) takes.
    pub fn dimension(&self) -> usize {
        self.units * self.layer.weights.ncols()
    }

    /// Solves the normal equations HᵀH β = HᵀY. `hidden` holds each unit's weights and bias in turn.
    pub fn fit(&mut self, hidden: &[f32], batches: &Batches) -> Result<(), FitError> {
        self.layer.set(MatRef::from_row_major_slice(hidden, self.units, self.layer.weights.ncols()));
        self.gram.fill(0.0);
        self.solution.fill(0.0);
        for block in &batches.blocks {
            set_gram(&mut self.block_gram, self.layer.activate(&batches.inputs, block.samples.clone()));
            for unit in 0..self.units {
                let products = &self.block_gram.col_as_slice(unit)[unit..];
                add_scaled(&mut self.gram.col_as_slice_mut(unit)[unit..], products, block.weight);
                // A spare unit is always ½, so its products with the others are half their sums.
                self.solution[(unit, block.class)] += f64::from(products[self.units - unit]) * (2.0 * block.weight);
            }
        }
        let stack = MemStack::new(&mut self.scratch);
        // Where units are nearly redundant, rounding can leave HᵀH short of positive definite; more ridge mends it.
        let solvable = [1.0, 10.0, 100.0, 1000.0].into_iter().any(|boost| {
            self.factor.copy_from(&self.gram);
            (0..self.units).for_each(|unit| self.factor[(unit, unit)] += boost * self.ridge);
            llt::factor::cholesky_in_place(self.factor.as_mut(), <_>::default(), Par::Seq, stack, <_>::default())
                .is_ok()
        });
        if !solvable {
            return Err(FitError::Unsolvable);
        }
        llt::solve::solve_in_place(self.factor.as_ref(), self.solution.as_mut(), Par::Seq, stack);
        faer::zip!(&mut self.output, self.solution.transpose()).for_each(|faer::unzip!(to, from)| *to = *from as f32);
        Ok(())
    }

    /// How the latest fit does on `batches`.
    pub fn loss(&mut self, batches: &Batches) -> Loss {
        let classes = self.output.nrows();
        let mut loss = Loss::default();
        for block in &batches.blocks {
            let activity = self.layer.activity(&batches.inputs, block.samples.clone()).subrows(0, self.units);
            let scores = &mut self.scores[..classes * block.samples.len()];
            let product = MatMut::from_column_major_slice_mut(scores, classes, block.samples.len());
            set_product(product, self.output.as_ref(), activity);
            for sample in scores.chunks_exact(classes) {
                let own = sample[block.class];
                let (as_high, squares) =
                    sample.iter().fold((0, 0.0), |(n, sum), &score| (n + u32::from(score >= own), sum + score * score));
                loss.error_rate += if as_high == 1 { 0.0 } else { block.weight };
                loss.squared_error += f64::from(squares - 2.0 * own + 1.0) * block.weight;
            }
        }
        loss
    }

    /// The latest fit.
    pub fn machine(&self) -> Elm {
        let table = |matrix: MatRef<f32>| matrix.row_iter().map(|row| row.iter().copied()).collect();
        Elm { hidden: table(self.layer.weights.subrows(0, self.units)), output: table(self.output.as_ref()) }
    }
}

/// Padded to a multiple of the vector width with at least one spare unit, whose weights stay 0.
struct HiddenLayer {
    weights: Mat<f32>,
    activity: Vec<f32>,
}

impl HiddenLayer {
    fn new(units: usize, inputs: usize) -> Self {
        let padded = (units + 1).next_multiple_of(8);
        Self { weights: Mat::zeros(padded, inputs), activity: vec![0.0; padded * BLOCK] }
    }

    fn set(&mut self, weights: MatRef<f32>) {
        self.weights.subrows_mut(0, weights.nrows()).copy_from(weights);
    }

    /// Each sample's units, end to end.
    fn activate(&mut self, inputs: &Table, samples: Range<usize>) -> &[f32] {
        let (units, count) = (self.weights.nrows(), samples.len());
        let activity = &mut self.activity[..units * count];
        let product = MatMut::from_column_major_slice_mut(activity, units, count);
        set_product(product, self.weights.as_ref(), inputs.columns().subcols(samples.start, count));
        activity.iter_mut().for_each(|value| *value = sigmoid(*value));
        activity
    }

    /// The same, with one column for each sample.
    fn activity(&mut self, inputs: &Table, samples: Range<usize>) -> MatRef<'_, f32> {
        let (units, count) = (self.weights.nrows(), samples.len());
        MatRef::from_column_major_slice(self.activate(inputs, samples), units, count)
    }
}

fn set_product(mut product: MatMut<f32>, left: MatRef<f32>, right: MatRef<f32>) {
    product.fill(0.0);
    add_product(product, left, right);
}

fn add_scaled(sums: &mut [f64], values: &[f32], factor: f64) {
    sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum += f64::from(value) * factor);
}

fn with_bias(row: &[f32]) -> impl Iterator<Item = f32> {
    row.iter().copied().chain([1.0])
}

fn blocks(samples: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    samples.clone().step_by(BLOCK).map(move |start| start..samples.end.min(start + BLOCK))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_close;

    const SAMPLES: [([f32; 2], usize); 6] =
        [([-1.0, 0.5], 0), ([0.0, 1.0], 1), ([1.0, -1.0], 0), ([2.0, 0.25], 1), ([-2.0, -1.5], 0), ([0.5, 2.0], 1)];
    const HIDDEN: [f32; 9] = [1.0, -0.5, 0.25, -0.75, 1.0, 0.5, 0.5, 1.5, -1.0];
    /// H times `numpy.linalg.lstsq(H, Y)`, with the exact logistic function.
    const SCORES: [f32; 12] = [
        0.813604, 0.225619, 0.299267, 0.732447, 0.8771, 0.160068, 0.077134, 0.888417, 1.118839, -0.185285, -0.175999,
        1.158972,
    ];

    fn fitted(examples: &Examples, balance: f32) -> (Elm, Loss) {
        let batches = Batches::new(examples, balance);
        let mut trainer = Trainer::new(&batches, 3, 0.0);
        trainer.fit(&HIDDEN, &batches).unwrap();
        (trainer.machine(), trainer.loss(&batches))
    }

    #[test]
    fn the_fit_agrees_with_numpy() {
        let examples = Examples::new(SAMPLES);
        let (elm, loss) = fitted(&examples, 0.0);
        assert_close(elm.scores(examples.features()).rows().flatten().copied(), &SCORES, 2e-4);
        assert_close([loss.error_rate as f32, loss.squared_error as f32], &[0.0, 0.068437], 2e-4);
    }

    #[test]
    fn full_balance_undoes_the_repeating_of_one_class_over_many_blocks() {
        let repeated = SAMPLES.into_iter().flat_map(|sample| vec![sample; if sample.1 == 0 { 300 } else { 1 }]);
        let (elm, _) = fitted(&Examples::new(repeated), 1.0);
        assert_close(elm.scores(Examples::new(SAMPLES).features()).rows().flatten().copied(), &SCORES, 2e-4);
    }
}
