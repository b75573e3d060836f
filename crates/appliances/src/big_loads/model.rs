//! The big-load network, its file, and its passes over a span.

use std::sync::LazyLock;

use meterlens_core::readings::Grid;
use meterlens_learn::activation::{sigmoid, softmax_rows};
use meterlens_learn::model_file::LoadError;
use meterlens_solar::Climate;

use super::LOADS;
use super::hints::{Normals, Ownership, Setting, Told, names};
use crate::Kind;
use crate::network::Task;
use crate::network::context::Context;
use crate::network::first_pass::{FirstPass, Tally};
use crate::network::inputs::{feature_names, inputs};
use crate::network::passes::{read_all, read_sample};
use crate::network::span::Span;
use crate::network::task::Cells;
use crate::network::unet::{Inputs, Shape, UNet};

/// A cell's shares: one for each load, and one for everything else.
pub const SHARES: usize = LOADS + 1;
/// A cell's shares, and then whether the home uses each load at all.
pub const OUTPUTS: usize = SHARES + LOADS;
/// Eight weeks.
const SAMPLE_WINDOWS: usize = 6;

pub static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
    let span = Span::blank();
    let (setting, first_pass) = (Setting::new(&span, None), FirstPass::default());
    let (cell, context) = feature_names(&Told { setting: &setting, owns: [None; LOADS], first_pass: &first_pass });
    let shares = names().chain([Kind::Other.key()]).map(String::from);
    let outputs = shares.chain(names().map(|name| format!("uses.{name}"))).collect();
    Shape { cell, context, outputs, width: 72, head_width: 32 }
});

pub static BUNDLED: &[u8] = include_bytes!("../../models/big-loads.bin");

/// A trained network.
pub struct BigLoadNetwork(pub UNet);

/// A span after two passes over a sample, which give the chances.
pub struct Reading<'a> {
    network: &'a BigLoadNetwork,
    cells: Cells,
    context: Context,
    setting: Setting,
    said: Ownership,
    /// How likely it is that the home uses each load in this span.
    pub chances: [f32; LOADS],
}

impl BigLoadNetwork {
    pub fn load(file: &[u8]) -> Result<Self, LoadError> {
        UNet::load(&SHAPE, file).map(Self)
    }

    pub fn bundled() -> &'static Self {
        static NETWORK: LazyLock<BigLoadNetwork> =
            LazyLock::new(|| BigLoadNetwork::load(BUNDLED).expect("a test loads this file"));
        &NETWORK
    }

    pub fn first_pass(&self, span: &Span, context: &Context, setting: &Setting, owns: Ownership) -> FirstPass<LOADS> {
        let (told, mut tally) = (Told { setting, owns, first_pass: &FirstPass::default() }, Tally::default());
        let inputs = |cells| inputs(span, context, &told, cells);
        for (first, shares) in read_sample(span, SAMPLE_WINDOWS, inputs, |inputs| self.shares(inputs, [None; LOADS])) {
            tally.add(span, first, &shares);
        }
        tally.into()
    }

    /// None if the task has no reading.
    pub(super) fn read(&self, task: &Task, climate: Option<&Climate>, owns: Ownership) -> Option<Reading<'_>> {
        let cells = task.on_cells()?;
        let span = &cells.span;
        let noon = |day: usize| cells.grid.clock(day * span.cells_per_day + span.cells_per_day / 2).date();
        let normals = climate.map(|climate| Normals {
            days: (0..span.days.len()).map(|day| climate.celsius(noon(day))).collect(),
            range: climate.celsius_range(),
        });
        let (context, setting) = (Context::of(span), Setting::new(span, normals));
        let first_pass = self.first_pass(span, &context, &setting, owns);

        let told = Told { setting: &setting, owns, first_pass: &first_pass };
        let sample = read_sample(
            span,
            SAMPLE_WINDOWS,
            |cells| inputs(span, &context, &told, cells),
            |inputs| self.logits(inputs),
        );
        let rows = || sample.iter().flat_map(|(_, rows)| rows);
        let chance =
            |load: usize| rows().map(|row| sigmoid(row[SHARES + load])).sum::<f32>() / rows().count().max(1) as f32;
        let chances = std::array::from_fn(chance);
        Some(Reading { network: self, cells, context, setting, said: owns, chances })
    }

    fn logits(&self, inputs: Inputs) -> Vec<[f32; OUTPUTS]> {
        self.0.logits(inputs).as_chunks().0.to_vec()
    }

    /// What the household has `said` that it lacks gets nothing, however much a load looks like it.
    fn shares(&self, inputs: Inputs, said: Ownership) -> Vec<[f32; SHARES]> {
        let is_ruled_out = |share: usize| said.get(share) == Some(&Some(false));
        let open =
            |row: &[f32; OUTPUTS]| std::array::from_fn(|share| if is_ruled_out(share) { f32::MIN } else { row[share] });
        let mut rows: Vec<_> = self.logits(inputs).iter().map(open).collect();
        softmax_rows(&mut rows);
        rows
    }
}

impl Reading<'_> {
    pub(super) fn cells(&self) -> &Grid {
        &self.cells.grid
    }

    /// Each load's share of each cell, in a home that owns just these.
    pub(super) fn shares(&self, owned: [bool; LOADS]) -> [Vec<f32>; LOADS] {
        let Self { network, cells: Cells { span, watts, .. }, context, setting, said, .. } = self;
        let owns = owned.map(Some);
        let told = Told { setting, owns, first_pass: &network.first_pass(span, context, setting, owns) };
        read_all(watts, |cells| network.shares(inputs(span, context, &told, cells), *said))
    }
}
