//! The built page in a real browser. `scripts/test` builds `dist/` and runs these in Chromium, Firefox and WebKit.
#![cfg(not(target_arch = "wasm32"))]

mod accessibility;
mod browser;
mod driver;
mod faults;
mod first_screen;
mod homes;
mod journeys;
mod languages;
mod late;
#[path = "../meter/mod.rs"]
mod meter;
mod privacy;
mod profile;
mod reading;
mod site;
mod size;
mod tariffs;
mod teaching;
mod views;
mod waiting;
mod what_if;
