//! The answers, on one screen.

use std::cmp::Ordering;

use itertools::Itertools;
use leptos::prelude::*;
use meterlens::t;
use meterlens::text::format::{self, Precision};
use meterlens::text::money::{marked, marked_as};
use meterlens::text::{appliance, forecast, overview as words};
use meterlens_audit::{AlwaysOn, Breakdown, NextPeriod, RecentChange};
use meterlens_core::readings::{Kwh, Scope};
use meterlens_forecast::ForecastError;
use meterlens_jobs::requests;
use meterlens_money::Accuracy;

use super::{costs, findings, usage};
use crate::chart::Colour;
use crate::icons::Icon;
use crate::route::Route;
use crate::state::{Loader, OpenHome};
use crate::widgets::{block, button, card, figure, link, list, live, note, text};
use crate::words::colour;

const LISTED_FINDINGS: usize = 3;
/// Less than this share would be written as 0%.
const LEAST_MISSING: f64 = 0.005;

pub fn view(home: OpenHome, loader: Loader) -> AnyView {
    let breakdown = home.query(move || requests::Breakdown(home.period()));
    let change = home.query(move || requests::RecentChange(home.period()));
    let energy = usage::energy_chart(home, &t!("overview-energy-chart"), None);
    let found = home.query(move || requests::Findings(home.period()));
    let coming = home.query(requests::NextPeriod);

    let top_findings = move || {
        let content = match found.read().as_deref() {
            Some(found @ [_, ..]) => {
                // The plan stands just above, so what it repeats comes last.
                let listed = found.iter().sorted_by_key(|finding| finding.facts.is_advice()).take(LISTED_FINDINGS);
                let headlines = listed.map(|finding| findings::headline(home, finding));
                (list(headlines), link(&Route::Findings, t!("overview-see-findings"))).into_any()
            }
            found => findings::none_yet(home, found.is_some()),
        };
        card(t!("overview-findings"), content)
    };
    let answer = (
        live(move || breakdown.read().as_ref().map(|breakdown| sentence(home, breakdown))),
        live(move || figures(home, breakdown.read().as_ref(), coming.read().as_ref())),
    );
    let exports =
        Memo::new(move |_| breakdown.read().as_ref().and_then(|all| all.export).is_some_and(|kwh| kwh.0 >= 1.0));
    let changed = live(move || what_changed(home, change.read().as_ref()?.as_ref()?));
    let shares = live(move || usage::shares(home, breakdown.read().as_ref()));
    let parts = (
        live(move || home.is_sample().then(|| sample_notice(loader))),
        block("stack hero", answer),
        costs::prices_in_file(home),
        live(move || costs::first_price(home)),
        live(move || exports.get().then(|| costs::export_price(home))),
        super::plan::view(home),
        super::profile::doubt(home),
        block(
            "columns",
            (block("stack", (changed, shares)), block("stack", (findings::benchmark(home), live(top_findings)))),
        ),
        super::profile::card(home),
        energy,
    );
    block("stack", parts)
}

fn sample_notice(loader: Loader) -> AnyView {
    block(
        "message caution slim",
        (text(t!("sample-notice")), button("quiet", t!("sample-close"), move || loader.close())),
    )
}

fn sentence(home: OpenHome, breakdown: &Breakdown) -> AnyView {
    let total = words::total(breakdown, home.summary().scope, &home.currency());
    view! { <p class="answer-first">{total} " " {words::largest(breakdown)}</p> }.into_any()
}

fn what_changed(home: OpenHome, change: &RecentChange) -> Option<AnyView> {
    const LISTED: usize = 3;
    let summary = home.summary();
    let arrow = match words::direction(change)? {
        Ordering::Greater => Icon::UP.tile(Colour::SECOND),
        Ordering::Less => Icon::DOWN.tile(Colour::MAIN),
        Ordering::Equal => Icon::LEVEL.tile(Colour::MAIN),
    };
    let parts = change.appliances.iter().take(LISTED).map(|(part, difference)| {
        let tile = Icon::of_appliance(part).tile(colour(&summary, part));
        block(
            "change-line",
            (tile, text(appliance::listed_title(&summary, part)), note(words::difference(*difference))),
        )
    });
    let headline = block("change-line", (arrow, view! { <strong>{words::change(change)}</strong> }));
    Some(card(t!("overview-change"), (headline, parts.collect_view(), note(words::compared(change, &summary.clock)))))
}

/// The period's total, its daily mean, the always-on load and what comes next.
pub fn figures(
    home: OpenHome,
    breakdown: Option<&Breakdown>,
    coming: Option<&Result<NextPeriod, ForecastError>>,
) -> AnyView {
    let Some(breakdown) = breakdown else {
        return block("figures", figure(t!("overview-electricity"), "…".into(), ""));
    };
    if home.summary().scope == Scope::ExportOnly {
        let export = format::kwh(breakdown.export.unwrap_or_default());
        return block("figures", figure(t!("overview-exported"), export, format::dates(&home.clock(), home.period())));
    }
    let always_on = breakdown.always_on.map(|load| always_on(home, load));
    block(
        "figures",
        (total(home, breakdown), daily(home, breakdown), always_on, coming.map(|coming| next(home, coming))),
    )
}

fn total(home: OpenHome, breakdown: &Breakdown) -> AnyView {
    let (energy, has_export) = (format::kwh(breakdown.import), breakdown.export.is_some());
    let gaps = (breakdown.missing >= LEAST_MISSING)
        .then(|| t!("overview-low-for-gaps", share = format::percent(breakdown.missing)));
    let Some(costs) = &breakdown.costs else {
        let title = if has_export { t!("overview-bought") } else { t!("overview-used") };
        return figure(title, energy, lines(format::dates(&home.clock(), home.period()), gaps));
    };
    let bought = if has_export {
        t!("overview-cost-of-bought", energy = energy)
    } else {
        t!("overview-cost-of-used", energy = energy)
    };
    let doubt = gaps.or_else(|| (costs.bill.accuracy() != Accuracy::Exact).then(|| t!("overview-why-see-costs")));
    let cost = marked(home.money(costs.bill.total.to_f64(), Precision::Exact), &costs.bill);
    figure(t!("overview-cost"), cost, lines(bought, doubt))
}

fn daily(home: OpenHome, breakdown: &Breakdown) -> AnyView {
    let a_day = |energy: Kwh| format::kwh(Kwh(energy.0 / breakdown.days_read));
    match (breakdown.export, &breakdown.costs) {
        (Some(export), _) => {
            figure(t!("overview-exported"), format::kwh(export), t!("overview-daily-energy", energy = a_day(export)))
        }
        (None, Some(costs)) => {
            let cost = marked_as(home.money(costs.per_day(), Precision::Exact), costs.bill.accuracy_of_days_read());
            figure(t!("overview-daily"), cost, a_day(breakdown.import))
        }
        (None, None) => figure(t!("overview-daily"), a_day(breakdown.import), t!("overview-on-average")),
    }
}

fn always_on(home: OpenHome, AlwaysOn { watts, yearly_energy, yearly_cost }: AlwaysOn) -> AnyView {
    let yearly =
        yearly_cost.map_or_else(|| format::rough_kwh(yearly_energy), |cost| home.money(cost, Precision::Rough));
    figure(t!("overview-always-on"), yearly, t!("overview-always-on-watts", watts = format::watts(watts.into())))
}

fn next(home: OpenHome, coming: &Result<NextPeriod, ForecastError>) -> AnyView {
    let dates = |period| format::dates(&home.clock(), period);
    match coming {
        Ok(NextPeriod::Bill(bill)) => {
            let [expected, low, high] = [bill.expected.total, bill.low, bill.high]
                .map(|amount| home.money(amount.to_f64(), Precision::Rounded));
            let likely = (low != high).then(|| t!("overview-next-bill-likely", low = low, high = high));
            let assumed = bill.prices_assumed.then(|| t!("overview-next-bill-prices-assumed"));
            figure(
                t!("overview-next-bill"),
                marked_as(expected, bill.accuracy),
                lines(lines(dates(bill.expected.period), likely), assumed),
            )
        }
        Ok(NextPeriod::Energy(days)) => {
            let remark = lines(dates(days.period), Some(forecast::likely(days.import)));
            figure(t!("overview-next-days"), format::rough_kwh(days.import.mean), remark)
        }
        Err(error) => figure(t!("overview-no-forecast"), "–".into(), forecast::error(*error)),
    }
}

fn lines(first: String, second: Option<String>) -> String {
    second.into_iter().fold(first, |first, second| format!("{first}\n{second}"))
}
