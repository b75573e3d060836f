//! Readings → watts for each appliance → runs, and what the user teaches about them.

mod appliance;
mod baseline;
mod circuits;
mod confidence;
mod grouping;
pub mod network;
pub mod runs;
mod share_out;
mod solar;
mod sparse;
mod split;
mod support;
mod teaching;
pub mod tutor;
mod watts;
mod weather;

pub use appliance::{Appliance, Group, Kind};
pub use confidence::{Score, confidence, is_coarse};
pub use runs::{Recurring, Run};
pub use share_out::{split, split_from, split_with, tasks};
pub use solar::hidden_hours;
pub use split::{Evidence, Part, Split};
pub use teaching::{Answer, Labels, RunPoint, Traces, Workings, label, label_with, workings};
