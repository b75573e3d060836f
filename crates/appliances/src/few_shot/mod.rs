//! The few-shot network, which is shown a few labelled runs of one appliance and finds it in the rest of the history.
//!
//! It was trained on that very task, in many mixed homes, so it needs no training on the device. It predicts no watts
//! directly: in each interval it blends a few candidates, such as the networks' estimate or the labelled level.

pub(crate) mod aggregate;
pub(crate) mod blocks;
mod coarse;
mod example;
pub(crate) mod inputs;
pub(crate) mod model;
mod plateau;
pub(crate) mod signature;
mod size_table;
pub(crate) mod target;
mod templates;

pub(crate) use aggregate::Aggregate;
pub use model::FewShotNetwork;
pub(crate) use target::Target;
