//! The first screen.

use leptos::prelude::*;

use super::homes;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::widgets::{block, button, card, details, file_button, link, live, note, text};

pub fn view(session: Session) -> AnyView {
    let actions = (
        file_button("primary", "Choose meter files", move |files| session.add_files(files)),
        button("", "Try a sample home", move || session.open_sample()),
    );
    let drop = (
        view! { <h2>"Drop your meter file here"</h2> },
        block("row", actions),
        note("CSV, Excel, Green Button XML, NEM12 or zip, just as your supplier or energy monitor gave it to you."),
    );
    let promise = |title: &'static str, words| block("", (view! { <h2>{title}</h2> }, text(words)));
    let promises = (
        promise(
            "It stays on your device",
            "Nothing is uploaded and there is no account. The page even works with the network off.",
        ),
        promise("It says what it knows", "Every figure is marked as measured, estimated or unexplained."),
        promise("You can correct it", "Tell it what a few runs really were, and it relabels your whole history."),
    );
    let help = (
        text(
            "Sign in to your electricity supplier's or network operator's website, and look for “Download my data”, “Green Button”, “Usage” or “Load curve”.",
        ),
        text(
            "Take the finest readings on offer, for a year if you can. Minutes show single appliances, half-hours and hours show the big ones, and days show only the seasons.",
        ),
        text("Home Assistant, Shelly, Emporia, Sense and most solar apps have an export that works too."),
    );
    let parts = (
        view! {
            <h1 tabindex="-1">"See where your electricity goes"</h1>
            <p class="lead">"Meterlens turns your meter readings into appliances, costs and a forecast, right here in your browser."</p>
        },
        block("drop", drop),
        live(move || (!session.remembered.read().is_empty()).then(|| homes::remembered(session))),
        block("promises", promises),
        card("", details("How do I get my meter file?", help)),
        block(
            "row note",
            (link(&Route::About, "About, privacy and credits"), "·", link(&Route::Homes, "Homes on this device")),
        ),
    );
    block("stack welcome", parts)
}
