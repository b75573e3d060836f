//! A battery, and the curve of its sizes.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::format::{self, Precision};
use meterlens::text::what_if as words;
use meterlens_audit::what_if::{BatteryCurve, BatterySize, Change, Cost, LARGEST_BATTERY};
use meterlens_jobs::requests;

use super::fields::{price, slider};
use super::{Shown, when};
use crate::chart::{Chart, ChartView, Colour, Mark, Unit};
use crate::form::tick;
use crate::widgets::{block, button, cells, details, live, table, text};

pub fn form(shown: Shown) -> AnyView {
    let edit = shown.scenarios.edit().part(|scenario| &mut scenario.battery);
    let (kwh, kw) = (edit.part(|battery| &mut battery.kwh), edit.part(|battery| &mut battery.kw));
    let prices = (
        price(shown, t!("what-if-price-battery-kwh"), Cost::BatteryPerKwh, 1.0),
        price(shown, t!("what-if-price-battery-installation"), Cost::BatteryInstallation, 1.0),
    );
    let fields = (
        slider(&t!("what-if-battery-kwh"), t!("what-if-kwh", kwh = kwh.value), 0.0..=LARGEST_BATTERY.into(), 0.5, kwh),
        slider(&t!("what-if-battery-kw"), t!("what-if-kw", kw = kw.value), 0.5..=15.0, 0.5, kw),
        tick(&t!("what-if-battery-exports"), edit.part(|battery| &mut battery.may_export)),
        block("fields", prices),
    );
    block("stack", fields)
}

pub fn results(shown: Shown) -> AnyView {
    let Shown { home, scenarios, .. } = shown;
    let reply = home.query(move || requests::BatteryCurve(scenarios.for_slow_job()));
    let curve = Memo::new(move |_| reply.get().and_then(Result::ok).unwrap_or_default());
    let chart = Memo::new(move |_| chart(&curve.read(), home.currency()));
    let cycles = shown.of_outcome(|outcome| {
        Some(text(t!("what-if-cycles", cycles = format::rough(outcome.battery_cycles?.round().into()))))
    });
    let best = live(move || {
        let curve = curve.read();
        let best =
            curve.best().filter(|best| best.appraisal.gain > 0.0 && best.kwh != scenarios.current.read().battery.kwh);
        let take = best.map(|&BatterySize { kwh, .. }| {
            let resize = move || untrack(|| scenarios.edit()).change(|scenario| scenario.battery.kwh = kwh);
            button("", t!("what-if-use-size", kwh = kwh), resize)
        });
        Some(block("message", (text(words::best_battery(&curve, &home.currency())?), take)))
    });
    let picture = move || {
        let sizes = details(t!("what-if-every-size"), live(move || sizes(shown, &curve.read())));
        (view! { <ChartView title=t!("what-if-curve") chart /> }, block("screen-only", sizes)).into_any()
    };
    block("stack", (best, cycles, when(move || chart.read().is_some(), picture)))
}

fn chart(curve: &BatteryCurve, currency: String) -> Option<Chart> {
    let (best, years) = (curve.best()?, Change::Battery.life());
    let values = |value: &dyn Fn(&BatterySize) -> f64| curve.0.iter().map(|size| value(size).round() as f32).collect();
    let chart = Chart::over_numbers(Unit::Kwh, curve.0.iter().map(|size| size.kwh.into()), Unit::Money(currency))
        .layer(t!("what-if-saving"), Colour::MAIN, Mark::Line, values(&|size| size.appraisal.saving))
        .layer(
            t!("what-if-curve-cost", years = years),
            Colour::QUIET,
            Mark::Line,
            values(&|size| size.appraisal.price / f64::from(years)),
        );
    let marked = values(&|size| if size == best { size.appraisal.saving } else { f64::NAN });
    Some(chart.layer(t!("what-if-curve-best"), Colour::SECOND, Mark::Dots, marked))
}

fn sizes(Shown { home, .. }: Shown, curve: &BatteryCurve) -> AnyView {
    let rows = curve.0.iter().skip(1).map(|BatterySize { kwh, cycles, appraisal, .. }| {
        let saving = home.money(appraisal.saving, Precision::Rough);
        cells([
            t!("what-if-kwh", kwh = *kwh),
            saving,
            words::payback(appraisal.payback),
            format::decimal((*cycles).into(), 0),
        ])
    });
    let headings =
        [t!("what-if-battery-kwh"), t!("what-if-saving"), t!("what-if-payback"), t!("what-if-cycles-a-year")];
    table(t!("what-if-every-size"), headings, rows.collect())
}
