//! The network: a one-dimensional U-Net made of plain matrix products.
//!
//! Time runs down the rows of every tensor, so that merging neighbours is a reshape and a convolution is one product.
//! That is several times faster to train on a processor than burn's convolution layers.

use burn::module::Module;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::tensor::activation::relu;
use burn::tensor::{Device, Tensor};

use super::OUTPUTS;
use super::context::CONTEXT_FEATURES;
use super::inputs::{CELL_FEATURES, Inputs};
use crate::learn::layers::{matrix, values};

const WIDTH: usize = 64;
const HEAD_WIDTH: usize = 32;
/// The cells that make one row of the top level. Each level below halves the rows.
const PATCH: usize = 4;
const LEVELS: usize = 4;
const BOTTOM_BLOCKS: usize = 3;
/// The cells that share one row of context.
pub const CONTEXT_STRIDE: usize = 32;
/// The network reads a whole number of rows of its bottom level, which hold this many cells.
pub const BOTTOM_STRIDE: usize = PATCH << LEVELS;

#[derive(Module, Debug)]
pub struct UNet {
    embed: Linear,
    context: [Linear; 2],
    levels: Vec<Level>,
    bottom: Vec<Block>,
    unpatch: Linear,
    shortcut: Linear,
    head: Linear,
}

#[derive(Module, Debug)]
struct Level {
    encode: Block,
    down: Linear,
    up: Linear,
    decode: Block,
}

/// A residual convolution over three rows.
#[derive(Module, Debug)]
struct Block {
    mix: Linear,
}

impl UNet {
    pub fn new(device: &Device) -> Self {
        let layer = |inputs, outputs, gain| {
            let initializer = Initializer::KaimingUniform { gain, fan_out_only: false };
            LinearConfig::new(inputs, outputs).with_initializer(initializer).init(device)
        };
        let block = || Block { mix: layer(3 * WIDTH, WIDTH, 0.5) };
        let level = |_| Level {
            encode: block(),
            down: layer(2 * WIDTH, WIDTH, 1.0),
            up: layer(WIDTH, 2 * WIDTH, 0.5),
            decode: block(),
        };
        Self {
            embed: layer(PATCH * CELL_FEATURES, WIDTH, 1.0),
            context: [layer(CONTEXT_FEATURES, WIDTH, 1.0), layer(WIDTH, WIDTH, 0.3)],
            levels: (0..LEVELS).map(level).collect(),
            bottom: (0..BOTTOM_BLOCKS).map(|_| block()).collect(),
            unpatch: layer(WIDTH, PATCH * HEAD_WIDTH, 0.7),
            shortcut: layer(CELL_FEATURES, HEAD_WIDTH, 0.7),
            head: layer(HEAD_WIDTH, OUTPUTS, 0.3),
        }
    }

    /// Each output's share of each cell.
    pub fn shares(&self, inputs: Inputs) -> Vec<[f32; OUTPUTS]> {
        values(self.forward(inputs)).as_chunks().0.iter().map(softmax).collect()
    }

    /// For each cell, a row of logits whose softmax shares out its watts.
    pub fn forward(&self, inputs: Inputs) -> Tensor<2> {
        let cells = matrix(inputs.cells, CELL_FEATURES);
        let context = self.context[1].forward(relu(self.context[0].forward(matrix(inputs.context, CONTEXT_FEATURES))));

        // The context joins at the top, so that every level can weigh a shape by what is usual in this home.
        let patches = self.embed.forward(with_width(cells.clone(), PATCH * CELL_FEATURES));
        let patches = patches.reshape([context.dims()[0], CONTEXT_STRIDE / PATCH, WIDTH]) + context.unsqueeze_dim(1);
        let mut rows = patches.flatten(0, 1);

        let mut skips = Vec::with_capacity(LEVELS);
        for level in &self.levels {
            let encoded = level.encode.forward(rows);
            rows = level.down.forward(with_width(encoded.clone(), 2 * WIDTH));
            skips.push(encoded);
        }
        rows = self.bottom.iter().fold(rows, |rows, block| block.forward(rows));
        for (level, skip) in self.levels.iter().zip(skips).rev() {
            rows = level.decode.forward(with_width(level.up.forward(rows), WIDTH) + skip);
        }
        self.head.forward(relu(self.shortcut.forward(cells) + with_width(self.unpatch.forward(rows), HEAD_WIDTH)))
    }
}

impl Block {
    fn forward(&self, rows: Tensor<2>) -> Tensor<2> {
        let len = rows.dims()[0];
        let edge = Tensor::zeros([1, WIDTH], &rows.device());
        let padded = Tensor::cat(vec![edge.clone(), relu(rows.clone()), edge], 0);
        let neighbours = Tensor::cat((0..3).map(|shift| padded.clone().narrow(0, shift, len)).collect(), 1);
        self.mix.forward(neighbours) + rows
    }
}

/// Shares that add up to one. Those under about a ten-thousandth are exactly zero.
pub fn softmax(logits: &[f32; OUTPUTS]) -> [f32; OUTPUTS] {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| if logit > highest - 9.0 { (logit - highest).exp() } else { 0.0 });
    let total = weights.iter().sum::<f32>().max(1.0);
    weights.map(|weight| weight / total)
}

/// Merges neighbouring rows, or parts them.
fn with_width(rows: Tensor<2>, width: usize) -> Tensor<2> {
    let len = rows.shape().num_elements() / width;
    rows.reshape([len, width])
}
