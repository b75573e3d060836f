//! The network: a one-dimensional U-Net made of plain matrix products.
//!
//! Time runs down the rows of every signal, so that merging neighbours copies nothing and a convolution is a product.
//! That is several times faster to train on a processor than burn's convolution layers.

use itertools::chain;
use meterlens_learn::layers::{Dense, Matrix, Parameters};
use meterlens_learn::model_file::{LoadError, Schema};
use meterlens_learn::weights;

use super::layer::{Layer, ReadingLayer};

/// The cells that make one row of the top level. Each level below halves the rows.
const PATCH: usize = 4;
const LEVELS: usize = 4;
const BOTTOM_BLOCKS: usize = 3;
/// The cells that share one row of context.
pub const CONTEXT_STRIDE: usize = 32;
/// The network reads a whole number of rows of its bottom level, which hold this many cells.
pub const BOTTOM_STRIDE: usize = PATCH << LEVELS;

/// The names in each row that a network reads and gives, and the widths of its layers between.
#[derive(Clone)]
pub struct Shape {
    pub cell: Vec<String>,
    pub context: Vec<String>,
    pub outputs: Vec<String>,
    pub width: usize,
    pub head_width: usize,
}

impl Shape {
    pub fn schema(&self) -> Schema {
        Schema::default()
            .with_inputs("cell", &self.cell)
            .with_inputs("context", &self.context)
            .with_outputs(&self.outputs)
    }
}

/// Rows of features: one for each cell, and one of context for every [`CONTEXT_STRIDE`] cells.
#[derive(Clone, Default)]
pub struct Inputs {
    pub cells: Vec<f32>,
    pub context: Vec<f32>,
}

/// Windows are read as one long stretch. Their seams act like the gaps in a file.
impl FromIterator<Self> for Inputs {
    fn from_iter<I: IntoIterator<Item = Self>>(windows: I) -> Self {
        let (cells, context): (Vec<_>, Vec<_>) =
            windows.into_iter().map(|window| (window.cells, window.context)).unzip();
        Self { cells: cells.concat(), context: context.concat() }
    }
}

/// The fields are in the order of the model's file.
#[derive(Clone, Debug)]
pub struct UNet<L = ReadingLayer> {
    embed: L,
    context: [L; 2],
    levels: Vec<Level<L>>,
    bottom: Vec<L>,
    unpatch: L,
    shortcut: L,
    head: L,
}

#[derive(Clone, Debug)]
struct Level<L> {
    encode: L,
    down: L,
    up: L,
    decode: L,
}

/// One of a network's layers, before it is made.
pub struct LayerShape {
    pub inputs: usize,
    pub outputs: usize,
    /// How large its first weights are, against those that would keep the signal's size.
    pub gain: f64,
}

impl<L: Layer + From<Dense>> UNet<L> {
    pub fn load(shape: &Shape, file: &[u8]) -> Result<Self, LoadError> {
        let blank = UNet::new(shape, |layer| Dense::zeros(layer.inputs, layer.outputs));
        let mut stored = weights::from_bytes(blank, &shape.schema(), file)?;
        let mut layers = stored.layers().map(|layer| &*layer).cloned().map(L::from);
        Ok(Self::new(shape, |_| layers.next().expect("the shape gave these layers")))
    }
}

impl UNet<Dense> {
    /// In the order of the model's file.
    fn layers(&mut self) -> impl Iterator<Item = &mut Dense> {
        let Self { embed, context, levels, bottom, unpatch, shortcut, head } = self;
        let levels = levels.iter_mut().flat_map(|Level { encode, down, up, decode }| [encode, down, up, decode]);
        chain!([embed], context, levels, bottom, [unpatch, shortcut, head])
    }

    pub fn to_bytes(&self, shape: &Shape) -> postcard::Result<Vec<u8>> {
        weights::to_bytes(self.clone(), &shape.schema())
    }
}

impl<L: Layer> UNet<L> {
    /// Has each layer made in turn, in the order of the model's file.
    pub fn new(shape: &Shape, mut make: impl FnMut(LayerShape) -> L) -> Self {
        let [cell_features, context_features, outputs] = [&shape.cell, &shape.context, &shape.outputs].map(Vec::len);
        let &Shape { width, head_width, .. } = shape;
        let mut layer = |inputs, outputs, gain| make(LayerShape { inputs, outputs, gain });
        Self {
            embed: layer(PATCH * cell_features, width, 1.0),
            context: [layer(context_features, width, 1.0), layer(width, width, 0.3)],
            levels: (0..LEVELS)
                .map(|_| Level {
                    encode: layer(3 * width, width, 0.5),
                    down: layer(2 * width, width, 1.0),
                    up: layer(width, 2 * width, 0.5),
                    decode: layer(3 * width, width, 0.5),
                })
                .collect(),
            bottom: (0..BOTTOM_BLOCKS).map(|_| layer(3 * width, width, 0.5)).collect(),
            unpatch: layer(width, PATCH * head_width, 0.7),
            shortcut: layer(cell_features, head_width, 0.7),
            head: layer(head_width, outputs, 0.3),
        }
    }

    /// For each cell, a row of logits.
    pub fn logits(&self, inputs: Inputs) -> L::Signal {
        let cells = L::signal(inputs.cells);
        let context = L::rectified(self.context[0].apply(&L::signal(inputs.context)));

        // The context joins at the top, so that every level can weigh a shape by what is usual in this home.
        let mut rows = self.embed.added_to(self.context[1].repeated(&context, CONTEXT_STRIDE / PATCH), &cells);
        let mut skips = Vec::with_capacity(LEVELS);
        for level in &self.levels {
            let encoded = level.encode.residual_convolution(rows);
            rows = level.down.apply(&encoded);
            skips.push(encoded);
        }
        rows = self.bottom.iter().fold(rows, |rows, block| block.residual_convolution(rows));
        for (level, skip) in self.levels.iter().zip(skips).rev() {
            rows = level.decode.residual_convolution(level.up.added_to(skip, &rows));
        }
        self.head.apply(&L::rectified(self.shortcut.added_to(self.unpatch.apply(&rows), &cells)))
    }
}

impl Parameters for UNet<Dense> {
    fn parameters(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.layers().flat_map(Dense::parameters)
    }
}
