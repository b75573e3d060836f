//! Readings → watts for each appliance → runs, and what the user teaches about them.

mod baseline;
mod big_loads;
mod circuits;
mod confidence;
mod disaggregate;
pub mod few_shot;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
mod late;
pub mod network;
pub mod paper;
mod plug;
pub mod runs;
mod seasonal;
mod solar;
mod sparse;
mod support;
mod teaching;
#[doc(hidden)]
pub mod training;
mod watts;
mod weather;

pub use big_loads::Doubt;
pub use confidence::{confidence, likely_range};
pub use disaggregate::{Disaggregation, estimate, split, split_from_estimates, tasks};
#[doc(hidden)]
pub use late::LateParts;
pub use meterlens_core::appliance::{Appliance, Evidence, Group, Kind, Part, Split, is_coarse};
pub use runs::{Recurring, Run};
pub use solar::hidden_hours;
pub use teaching::{
    Answer, Inventory, Labels, Names, PaperSettings, Prompt, Refusal, RunPoint, Statement, TaughtEstimates, Workings,
    grouped, label, label_with, workings,
};

/// The ends of the files of the networks that estimates and labels come from. Any training changes them, and so outdates
/// the results that were kept.
pub static MODEL_MARKS: [[u8; 256]; 4] = [
    mark(include_bytes!("../models/minute.bin")),
    mark(include_bytes!("../models/five-minutes.bin")),
    mark(include_bytes!("../models/quarter-hour.bin")),
    mark(include_bytes!("../models/few-shot.bin")),
];

const fn mark(file: &[u8]) -> [u8; 256] {
    *file.last_chunk().expect("a model's file is longer")
}
