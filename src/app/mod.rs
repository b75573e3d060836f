//! The page: Leptos views, charts and storage. It does no arithmetic on readings; the worker does.

mod browser;
mod chart;
mod form;
mod format;
mod route;
mod session;
mod shell;
mod status;
mod storage;
mod views;
mod widgets;
mod words;

pub fn mount() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(shell::page);
}
