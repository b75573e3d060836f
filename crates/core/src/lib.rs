//! What every part of Meterlens shares: readings, appliances' identities, statistics and error measures.

pub mod appliance;
pub mod degree_days;
#[doc(hidden)]
pub mod late;
pub mod metrics;
pub mod place;
pub mod profile;
mod progress;
pub mod readings;
pub mod stats;

pub use progress::Progress;
