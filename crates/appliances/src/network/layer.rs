//! What a U-Net is made of: plain matrices when it reads a home, and tensors with gradients while it trains.

use meterlens_learn::activation::relu;
use meterlens_learn::layers::{Dense, IntegerDense};

/// A fully connected layer. It takes any signal as rows of its own width.
pub trait Layer {
    /// Values, row after row.
    type Signal;

    fn signal(values: Vec<f32>) -> Self::Signal;

    fn rectified(signal: Self::Signal) -> Self::Signal;

    fn apply(&self, inputs: &Self::Signal) -> Self::Signal;

    /// With each row of the outputs so many `times` over.
    fn repeated(&self, inputs: &Self::Signal, times: usize) -> Self::Signal;

    fn added_to(&self, sums: Self::Signal, inputs: &Self::Signal) -> Self::Signal;

    /// Adds to each row the outputs for itself and its two neighbours, all rectified.
    fn residual_convolution(&self, rows: Self::Signal) -> Self::Signal;
}

/// That of a network that reads homes.
#[cfg(not(target_arch = "wasm32"))]
pub type ReadingLayer = Dense;
#[cfg(target_arch = "wasm32")]
pub type ReadingLayer = IntegerDense;

/// A layer on plain values.
trait PlainLayer {
    /// Its inputs and its outputs.
    fn widths(&self) -> [usize; 2];

    fn add_rows(&self, inputs: &[f32], sums: &mut [f32]);

    /// With three neighbouring rows as each input. The first and the last of `padded` have no output.
    fn add_neighbours(&self, padded: &[f32], sums: &mut [f32]);
}

impl PlainLayer for Dense {
    fn widths(&self) -> [usize; 2] {
        [self.weight.row_count(), self.weight.columns]
    }

    fn add_rows(&self, inputs: &[f32], sums: &mut [f32]) {
        self.add_forward(inputs, sums);
    }

    fn add_neighbours(&self, padded: &[f32], sums: &mut [f32]) {
        self.add_convolution(padded, sums);
    }
}

impl PlainLayer for IntegerDense {
    fn widths(&self) -> [usize; 2] {
        [self.inputs, self.outputs]
    }

    fn add_rows(&self, inputs: &[f32], sums: &mut [f32]) {
        self.add_forward(inputs, self.inputs, sums);
    }

    fn add_neighbours(&self, padded: &[f32], sums: &mut [f32]) {
        self.add_forward(padded, self.inputs / 3, sums);
    }
}

impl<L: PlainLayer> Layer for L {
    type Signal = Vec<f32>;

    fn signal(values: Vec<f32>) -> Vec<f32> {
        values
    }

    fn rectified(signal: Vec<f32>) -> Vec<f32> {
        signal.into_iter().map(relu).collect()
    }

    fn apply(&self, inputs: &Vec<f32>) -> Vec<f32> {
        let [width, outputs] = self.widths();
        self.added_to(vec![0.0; inputs.len() / width * outputs], inputs)
    }

    fn repeated(&self, inputs: &Vec<f32>, times: usize) -> Vec<f32> {
        let rows = self.apply(inputs);
        rows.chunks(self.widths()[1]).flat_map(|row| std::iter::repeat_n(row, times)).collect::<Vec<_>>().concat()
    }

    fn added_to(&self, mut sums: Vec<f32>, inputs: &Vec<f32>) -> Vec<f32> {
        self.add_rows(inputs, &mut sums);
        sums
    }

    fn residual_convolution(&self, mut rows: Vec<f32>) -> Vec<f32> {
        let edge = self.widths()[1];
        let mut padded = vec![0.0; rows.len() + 2 * edge];
        padded[edge..].iter_mut().zip(&rows).for_each(|(padded, &value)| *padded = relu(value));
        self.add_neighbours(&padded, &mut rows);
        rows
    }
}
