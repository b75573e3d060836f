//! Readings → watts for each appliance → runs, and what the user teaches about them.

mod appliance;
mod baseline;
mod circuits;
mod confidence;
pub mod network;
mod share_out;
mod solar;
mod split;
mod support;
mod weather;

pub use appliance::{Appliance, Group, Kind};
pub use confidence::{Score, confidence, is_coarse};
pub use share_out::{split, split_with};
pub use solar::hidden_hours;
pub use split::{Evidence, Part, Split};
