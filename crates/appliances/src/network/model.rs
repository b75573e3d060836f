//! A trained network, its file, and its two passes over a span.

use std::sync::{LazyLock, OnceLock};

use super::context::Context;
use super::first_pass::{FirstPass, Tally};
use super::inputs::{feature_names, inputs};
use super::kinds::{NAMED, OUTPUTS, output_names};
use super::passes::{read_all, read_sample};
use super::scale::Scale;
use super::span::Span;
use super::unet::{Inputs, Shape, UNet};
use crate::LateParts;
use meterlens_core::late::Parts;
use meterlens_core::readings::{Grid, Power};
use meterlens_learn::activation::softmax_rows;
use meterlens_learn::model_file::LoadError;

pub static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
    let (cell, context) = feature_names(&FirstPass::default());
    Shape { cell, context, outputs: output_names().map(String::from).collect(), width: 64, head_width: 32 }
});

/// The first pass reads at most so many windows.
const SAMPLE_WINDOWS: usize = 16;

/// A trained network.
pub struct Network(pub UNet);

/// The file of a scale's network. The usual readings are coarse, so the site fetches the others late.
pub fn bundled_file(scale: Scale) -> &'static [u8] {
    match scale {
        Scale::Minute => LateParts::present().minute_network,
        Scale::FiveMinutes => LateParts::present().five_minute_network,
        Scale::QuarterHour => include_bytes!("../../models/quarter-hour.bin"),
    }
}

/// Whether the network for these intervals is among the [`LateParts`].
#[doc(hidden)]
pub fn is_read_by_late_network(grid: &Grid) -> bool {
    Scale::reading(grid.step()).is_some_and(|scale| scale != Scale::QuarterHour)
}

impl Network {
    pub fn load(file: &[u8]) -> Result<Self, LoadError> {
        UNet::load(&SHAPE, file).map(Self)
    }

    pub fn bundled(scale: Scale) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; Scale::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[scale as usize].get_or_init(|| Self::load(bundled_file(scale)).expect("a test loads this file"))
    }

    /// Reads windows that are spread evenly over the span.
    pub fn first_pass(&self, span: &Span, context: &Context) -> FirstPass {
        let (unknown, mut tally) = (FirstPass::default(), Tally::default());
        let inputs = |cells| inputs(span, context, &unknown, cells);
        for (first, shares) in read_sample(span, SAMPLE_WINDOWS, inputs, |inputs| self.cell_shares(inputs)) {
            tally.add(span, first, &shares);
        }
        tally.into()
    }

    /// Each named kind's share of each cell of `watts`.
    pub(super) fn shares(&self, span: &Span, watts: &Power) -> [Vec<f32>; NAMED] {
        let context = Context::of(span);
        let first_pass = self.first_pass(span, &context);
        read_all(watts, |cells| self.cell_shares(inputs(span, &context, &first_pass, cells)))
    }

    /// Each output's share of each cell.
    fn cell_shares(&self, inputs: Inputs) -> Vec<[f32; OUTPUTS]> {
        let mut rows = self.0.logits(inputs).as_chunks().0.to_vec();
        softmax_rows(&mut rows);
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_file_names_the_features_that_the_code_makes() {
        assert!(SHAPE.schema().has_unique_inputs());
        assert_eq!(Scale::ALL.map(|scale| Network::load(bundled_file(scale)).err()), [None, None, None]);
    }

    #[test]
    fn a_network_whose_features_were_swapped_does_not_load() {
        let mut swapped = SHAPE.clone();
        swapped.cell.swap(0, 1);
        let loaded = <UNet>::load(&swapped, bundled_file(Scale::Minute));
        let [stored, expected] = ["cell.level.watts", "cell.level.floor_0"].map(|name| Some(name.into()));
        assert_eq!(loaded.err(), Some(LoadError::WrongInput { stored, expected }));
    }
}
