//! What the home's panels produced, and where it went.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::{format, solar as words};
use meterlens_audit::{Clock, Flows, SolarSummary};
use meterlens_core::readings::{Kwh, Period};
use meterlens_jobs::requests;
use meterlens_solar::{AccountError, Basis};

use super::town;
use crate::chart::{Chart, ChartView, Colour, Mark, Unit, still_chart};
use crate::form::{Edit, field};
use crate::state::OpenHome;
use crate::widgets::{block, card, caution, figure, live, note, text};

const USED_AT_HOME: Colour = Colour::SECOND;
const IMPORTED: Colour = Colour::QUIET;
const EXPORTED: Colour = Colour("export");

pub fn view(home: OpenHome) -> AnyView {
    let reply = home.query(move || requests::Solar(home.period()));
    let solar = Memo::new(move |_| reply.get());
    let best_day = Memo::new(move |_| solar.read().as_ref()?.as_ref().ok()?.best_day);
    let needs_place = Memo::new(move |_| match &*solar.read() {
        Some(Ok(solar)) => matches!(solar.basis, Basis::Estimated(_)),
        Some(Err(error)) => matches!(error, AccountError::NoPlace | AccountError::ExportInTheDark),
        None => false,
    });
    let with_account = move |part: fn(Clock, SolarSummary) -> AnyView| {
        live(move || solar.get().and_then(Result::ok).map(|solar| part(home.clock(), solar)))
    };
    let lack = live(move || match &*solar.read() {
        None => Some(card("", text(t!("solar-waiting")))),
        Some(Err(error)) => Some(card(t!("solar-none"), text(words::error(*error)))),
        Some(Ok(_)) => None,
    });
    let parts = (
        lack,
        with_account(|_, solar| figures(&solar)),
        one_day(home, best_day),
        with_account(over_time),
        live(move || needs_place.get().then(|| town::view(home))),
    );
    block("stack", parts)
}

fn figures(solar: &SolarSummary) -> AnyView {
    let totals = solar.totals;
    let (kwh, source): (fn(Kwh) -> String, _) = match solar.basis {
        Basis::Estimated(_) => (format::rough_kwh, t!("solar-is-estimated")),
        _ => (format::kwh, t!("solar-is-measured")),
    };
    let share = format::percent(totals.self_sufficiency());
    let figures = (
        figure(t!("solar-title-produced"), kwh(totals.produced()), source.clone()),
        figure(t!("solar-title-used"), kwh(totals.used_at_home), source),
        figure(t!("solar-title-exported"), format::kwh(solar.exported), t!("solar-is-measured")),
        figure(t!("solar-title-bought"), format::kwh(solar.imported), t!("solar-is-measured")),
        figure(t!("solar-title-sufficiency"), share, t!("solar-sufficiency-of", consumed = kwh(totals.consumed()))),
    );
    let cautions = words::cautions(solar.battery, solar.lacks_days).into_iter().map(caution).collect_view();
    let left_out = words::partly_known(totals, solar.imported, solar.exported).map(note);
    block("stack", (block("figures", figures), cautions, left_out))
}

/// Starts on the day that produced the most.
fn one_day(home: OpenHome, best_day: Memo<Option<Period>>) -> AnyView {
    let chosen = RwSignal::new(None);
    let date = Memo::new(move |_| chosen.get().or(best_day.get().map(|day| home.clock().dates(day).0)));
    let flows = home.query(move || {
        requests::SolarDay(date.get().map_or(Period::from_seconds(0, 1), |date| home.clock().days(date, date)))
    });
    let chart = Memo::new(move |_| Some(stacked(home.clock(), flows.get().flatten()?, Unit::Watts, |watts| watts)));
    let is_shown = Memo::new(move |_| date.get().is_some() && chart.read().is_some());
    live(move || {
        is_shown.get().then(|| {
            let choose = move |date| {
                let (first, last) = home.clock().dates(home.summary().period);
                chosen.set(Some(Ord::min(date, last).max(first)));
            };
            let picker = live(move || date.get().map(|date| field(&t!("solar-day"), Edit::new(date, choose))));
            let picture = view! { <ChartView title=t!("solar-day-chart") chart tall=true /> };
            card(t!("solar-day-title"), (picker, picture, note(t!("solar-day-meaning"))))
        })
    })
}

fn over_time(clock: Clock, solar: SolarSummary) -> AnyView {
    let chart = stacked(clock, solar.energies, Unit::Kwh, |energy| energy.0 as f32);
    card("", (still_chart(t!("solar-over-time"), chart), note(format::paragraph(words::basis(&solar.basis)))))
}

fn stacked<T>(clock: Clock, flows: Flows<T>, unit: Unit, plotted: fn(T) -> f32) -> Chart {
    let layers = [
        (t!("solar-title-bought"), IMPORTED, flows.imported),
        (t!("solar-title-used"), USED_AT_HOME, flows.used_at_home),
        (t!("solar-title-exported"), EXPORTED, flows.exported),
    ];
    layers.into_iter().fold(Chart::over_time(clock, flows.periods, unit), |chart, (name, colour, values)| {
        chart.layer(name, colour, Mark::Stacked, values.into_iter().map(plotted).collect())
    })
}
