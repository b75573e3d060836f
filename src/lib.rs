//! Appliance labels, costs and forecasts from a household's electricity meter file.
//!
//! Data flows down this list, and a module imports only from those above it.

// The unit tests are native; `tests/wasm.rs` tries the engine in a browser.
#![cfg(not(all(test, target_arch = "wasm32")))]

pub mod progress;

pub mod readings;

pub mod import;

pub mod learn;

#[cfg(feature = "cli")]
pub mod submetered;

pub mod appliances;

pub mod forecast;

pub mod money;

pub mod findings;

pub mod audit;

#[cfg(feature = "cli")]
pub mod studies;

#[cfg(feature = "train")]
pub mod train;

#[cfg(feature = "cli")]
pub mod cli;

#[cfg(feature = "web")]
pub mod worker;

#[cfg(feature = "web")]
pub mod app;
