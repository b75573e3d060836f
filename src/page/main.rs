//! The page: Leptos views, charts and storage. It does no arithmetic on readings; the worker does.

mod browser;
mod chart;
mod faults;
mod form;
mod icons;
mod language;
mod route;
mod samples;
mod shell;
mod state;
mod status;
mod storage;
mod views;
mod widgets;
mod words;

use std::time::Duration;

fn main() {
    console_error_panic_hook::set_once();
    let language = language::Language::watch();
    // Parsing the catalogue and mounting would together hold up the first screen.
    leptos::prelude::set_timeout(move || leptos::mount::mount_to_body(move || shell::page(language)), Duration::ZERO);
}
