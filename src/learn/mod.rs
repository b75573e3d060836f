//! Learning algorithms on plain numbers; nothing here knows about electricity.

pub mod errors;
pub mod haar;
pub mod layers;
pub mod stats;
pub mod weights;
