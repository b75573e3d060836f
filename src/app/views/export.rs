//! CSV files, and a report to print.

use leptos::prelude::*;

use super::{costs, findings, overview, usage};
use crate::app::format;
use crate::app::session::Session;
use crate::app::widgets::{block, button, card, live, note};
use crate::audit::export::Table;
use crate::worker::requests;

pub fn view(session: Session) -> AnyView {
    let breakdown = session.query(move || requests::Breakdown(session.period()));
    let coming = session.query(requests::Coming);
    let tariffs = session.query(move || requests::Tariffs(session.period()));

    let downloads = live(move || {
        let is_labelled = session.summary().appliances.is_some();
        let tables = [
            (Table::Runs, "Runs", "runs", is_labelled),
            (Table::Watts, "Watts per appliance", "appliances", is_labelled),
            (Table::Forecast, "Forecast", "forecast", matches!(*coming.read(), Some(Ok(_)))),
            (Table::Bills, "Bills", "bills", tariffs.read().as_ref().is_some_and(|tariffs| !tariffs.bills.is_empty())),
        ];
        let ready = tables.into_iter().filter(|&(.., is_ready)| is_ready).map(|(table, label, name, _)| {
            button("", format!("{label} (CSV)"), move || {
                session.download(format!("meterlens-{name}.csv"), requests::Export(table, untrack(|| session.period())))
            })
        });
        block(
            "row",
            (button("primary", "Print the report, or save it as PDF", || _ = window().print()), ready.collect_view()),
        )
    });
    let title = live(move || {
        let dates = format::dates(&session.clock(), session.period());
        block(
            "",
            (
                view! { <h2 class="report-title">"Electricity report: " {session.settings().name}</h2> },
                note(format!("{dates}. Made with Meterlens.")),
            ),
        )
    });
    let report = (
        title,
        live(move || overview::figures(session, breakdown.read().as_ref(), coming.read().as_ref())),
        live(move || usage::shares(session, breakdown.read().as_ref())),
        usage::energy_chart(session, "Energy over time", None),
        live(move || tariffs.read().as_ref().and_then(|tariffs| costs::bills(session, &tariffs.bills))),
        findings::all(session),
    );
    block(
        "stack",
        (
            block(
                "screen-only",
                card("Take it away", (downloads, note("The files and the report cover the dates chosen above."))),
            ),
            block("stack paper", report),
        ),
    )
}
