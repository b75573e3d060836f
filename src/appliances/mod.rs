//! Readings → watts for each appliance → runs, and what the user teaches about them.

mod appliance;
mod split;

pub use appliance::{Appliance, Group, Kind};
pub use split::{Evidence, Part, Split};
