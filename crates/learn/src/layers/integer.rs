//! A trained layer that multiplies whole numbers.
//!
//! WebAssembly has no fused multiplication and addition of floats, but one instruction takes eight products of 16-bit
//! integers. That halves a layer's time in a browser. A model's file has eight bits for each weight, so only the inputs are
//! rounded, to about one part in 30,000 of the largest.

use bytemuck::cast;
use itertools::izip;
use wide::{f32x4, i16x8, i32x4};

use super::Dense;

/// A tile's sums fill eight of the vector registers that a browser has to spare.
const TILE_ROWS: usize = 4;
const TILE_COLUMNS: usize = 8;

/// It reads as the [`Dense`] layer that it is made from.
#[derive(Clone, Debug)]
pub struct IntegerDense {
    pub inputs: usize,
    pub outputs: usize,
    panels: Vec<Panel>,
}

/// The weights for [`TILE_COLUMNS`] outputs, in two halves.
#[derive(Clone, Debug)]
struct Panel {
    /// For each pair of inputs: that pair's levels, output after output.
    levels: Vec<[i16x8; 2]>,
    scales: [f32x4; 2],
    bias: [f32x4; 2],
}

impl From<Dense> for IntegerDense {
    fn from(Dense { weight, bias }: Dense) -> Self {
        let (inputs, outputs, scales) = (weight.row_count(), weight.columns, weight.level_sizes());
        let panel = |first: usize| {
            let of_outputs = |values: &[f32]| -> [f32; TILE_COLUMNS] {
                std::array::from_fn(|column| values.get(first + column).copied().unwrap_or(0.0))
            };
            let level = |input: usize, output: usize| {
                let is_inside = input < inputs && output < outputs;
                if is_inside { (weight.values[input * outputs + output] / scales[output]).round() as i16 } else { 0 }
            };
            let pair = |input: usize| -> [i16; 2 * TILE_COLUMNS] {
                std::array::from_fn(|lane| level(input + lane % 2, first + lane / 2))
            };
            let levels = (0..inputs).step_by(2).map(|input| cast(pair(input))).collect();
            Panel { levels, scales: cast(of_outputs(&scales)), bias: cast(of_outputs(&bias.values)) }
        };
        Self { inputs, outputs, panels: (0..outputs).step_by(TILE_COLUMNS).map(panel).collect() }
    }
}

impl IntegerDense {
    /// Adds the outputs to `sums`. Each row of `inputs` starts `stride` after the last, so rows may overlap.
    pub fn add_forward(&self, inputs: &[f32], stride: usize, sums: &mut [f32]) {
        let (levels, level_size) = self.rounded(inputs, stride);
        for (index, sums) in sums.chunks_mut(TILE_ROWS * self.outputs).enumerate() {
            let row = |row: usize| levels[(index * TILE_ROWS + row) * stride..].as_chunks().0;
            let rows = [row(0), row(1), row(2), row(3)];
            for (first, panel) in (0..).step_by(TILE_COLUMNS).zip(&self.panels) {
                for (sums, found) in sums.chunks_exact_mut(self.outputs).zip(tile(rows, &panel.levels)) {
                    let half =
                        |half: usize| found[half].round_float() * (panel.scales[half] * level_size) + panel.bias[half];
                    add(&mut sums[first..], [half(0), half(1)]);
                }
            }
        }
    }

    /// As levels that no sum overflows with, and the size of a level. Zeros follow, for the last tile to read.
    fn rounded(&self, inputs: &[f32], stride: usize) -> (Vec<i16>, f32) {
        /// Adding this leaves the nearest integer in a float's low bits, sooner than a conversion would.
        const ROUNDER: f32 = (3 << 22) as f32;
        let highest = (i32::MAX as usize / (i8::MAX as usize * self.inputs)).min(i16::MAX as usize - 1) as f32;
        // The sizes of floats are in the order of their bits, which are quicker to compare.
        let largest = inputs.iter().map(|input| input.abs().to_bits()).max().map_or(0.0, f32::from_bits);
        let per_unit = highest / largest.max(1e-20);
        let mut levels = vec![0; inputs.len() + TILE_ROWS * stride + self.inputs];
        izip!(&mut levels, inputs).for_each(|(level, input)| *level = (input * per_unit + ROUNDER).to_bits() as i16);
        (levels, per_unit.recip())
    }
}

/// A function of its own, so that a browser optimises it at once and keeps its sums in registers.
#[inline(never)]
fn tile([a, b, c, d]: [&[[i16; 2]]; TILE_ROWS], weights: &[[i16x8; 2]]) -> [[i32x4; 2]; TILE_ROWS] {
    let mut sums = [[i32x4::ZERO; 2]; TILE_ROWS];
    for (weights, &a, &b, &c, &d) in izip!(weights, a, b, c, d) {
        for (sums, pair) in izip!(&mut sums, [a, b, c, d]) {
            let pairs: i16x8 = cast(i32x4::splat(cast(pair)));
            *sums = [sums[0] + pairs.dot(weights[0]), sums[1] + pairs.dot(weights[1])];
        }
    }
    sums
}

fn add(sums: &mut [f32], found: [f32x4; 2]) {
    match sums.first_chunk_mut::<TILE_COLUMNS>() {
        Some(whole) => {
            let [low, high]: [f32x4; 2] = cast(*whole);
            *whole = cast([low + found[0], high + found[1]]);
        }
        None => izip!(sums, cast::<_, [f32; TILE_COLUMNS]>(found)).for_each(|(sum, found)| *sum += found),
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::layers::Matrix;
    use crate::model_file::Schema;
    use crate::{assert_close, weights};

    /// As it is read from a file.
    fn stored(inputs: usize, outputs: usize, rng: &mut Pcg32) -> Dense {
        let (layer, schema) =
            (Dense { bias: Matrix::random(1, outputs, rng), ..Dense::random(inputs, outputs, rng) }, Schema::default());
        weights::from_bytes(layer.clone(), &schema, &weights::to_bytes(layer, &schema).unwrap()).unwrap()
    }

    #[test]
    fn it_agrees_with_floats_in_any_shape() {
        let rng = &mut Pcg32::seed_from_u64(1);
        for (rows, inputs, outputs) in iproduct!([1, 4, 7], [1, 6, 301], [1, 8, 19]) {
            let (layer, signal) = (stored(inputs, outputs, rng), Matrix::random(rows, inputs, rng).values);
            let (mut expected, mut found) = (vec![1.0; rows * outputs], vec![1.0; rows * outputs]);
            layer.add_forward(&signal, &mut expected);
            IntegerDense::from(layer).add_forward(&signal, inputs, &mut found);
            assert_close(found, &expected, 1e-4);
        }
    }

    #[test]
    fn overlapping_rows_make_a_convolution() {
        let rng = &mut Pcg32::seed_from_u64(1);
        let (layer, padded) = (stored(3 * 5, 5, rng), Matrix::random(9, 5, rng).values);
        let (mut expected, mut found) = ([0.0; 7 * 5], [0.0; 7 * 5]);
        layer.add_convolution(&padded, &mut expected);
        IntegerDense::from(layer).add_forward(&padded, 5, &mut found);
        assert_close(found, &expected, 1e-4);
    }

    #[test]
    fn the_largest_sum_does_not_overflow() {
        let layer = IntegerDense::from(Dense { weight: Matrix::new(vec![1.0; 2000], 1), bias: Matrix::zeros(1, 1) });
        let mut sum = [0.0];
        layer.add_forward(&[3.0; 2000], 2000, &mut sum);
        assert_close(sum, &[6000.0], 0.01);
    }
}
