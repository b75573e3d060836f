//! One appliance: its energy, runs, usual hours and trend.

use leptos::prelude::*;

use super::teaching::{self, Draft, RunList, when};
use super::{patterns, usage};
use crate::chart::{ChartView, Mark, Unit};
use crate::route::Route;
use crate::state::OpenHome;
use crate::widgets::{block, button, card, figure, link, live, note, text};
use crate::words::colour;
use meterlens::t;
use meterlens::text::appliance as words;
use meterlens::text::format::{self, Precision};
use meterlens_appliances::{Answer, Appliance, Evidence, Prompt, Statement};
use meterlens_audit::{Breakdown, Habits};
use meterlens_jobs::requests;

/// The shown appliance that an address leads to, under its present name.
fn find(home: OpenHome, id: &str) -> Option<(Appliance, Evidence)> {
    home.summary().appliances.iter().flatten().find(|(appliance, _)| appliance.id() == id).cloned()
}

/// The view's heading.
pub fn title(home: OpenHome, id: &str) -> String {
    find(home, id)
        .map_or_else(|| Route::Appliances.label(), |(appliance, _)| words::listed_title(&home.summary(), &appliance))
}

pub fn view(home: OpenHome, id: &str) -> AnyView {
    let id = id.to_owned();
    let found = Signal::derive(move || find(home, &id));
    // Neither a new name nor new evidence redraws the view, and with it the user's fields.
    let identity = Memo::new(move |_| found.get().map(|(appliance, _)| appliance));
    let content = live(move || match identity.get() {
        Some(appliance) => details(home, appliance, found),
        None if home.summary().appliances.is_none() => card("", text(t!("appliances-looking"))),
        None => card("", text(t!("appliance-unknown"))),
    });
    block("stack", (content, link(&Route::Appliances, t!("appliance-all")), teaching::name_suggestions(home)))
}

fn details(home: OpenHome, appliance: Appliance, found: Signal<Option<(Appliance, Evidence)>>) -> AnyView {
    let corrections = appliance.is_single().then(|| corrections(home, appliance.clone(), found));
    let appliance = StoredValue::new(appliance);
    let breakdown = home.query(move || requests::Breakdown(home.period()));
    let habits = home.query(move || requests::Habits(appliance.get_value(), home.period()));
    let stack = home.query(move || requests::Energy(home.period(), None));

    let trend = Memo::new(move |_| {
        let mut stack = stack.get()?;
        stack.layers.retain(|(known, _)| known.as_ref() == Some(&*appliance.read_value()));
        stack.export = None;
        Some(usage::stacked(&home.summary(), &stack, Unit::Kwh))
    });
    let hours = Memo::new(move |_| {
        let watts = habits.get()??.by_hour?;
        let colour = colour(&home.summary(), &appliance.read_value());
        Some(patterns::over_the_day().layer(t!("appliance-mean-power"), colour, Mark::Stacked, watts))
    });
    let charts = (
        card("", view! { <ChartView title=t!("appliance-over-time") chart=trend /> }),
        when(
            move || hours.read().is_some(),
            move || card("", view! { <ChartView title=t!("appliance-usual-hours") chart=hours /> }),
        ),
    );
    let runs = RunList::new(home, move || habits.get().flatten().map(|habits| habits.latest).unwrap_or_default());
    let parts = (
        live(move || figures(home, &appliance.read_value(), breakdown.read().as_ref()?, habits.get().flatten())),
        live(move || found.get().map(|(_, evidence)| note(words::trust_explained(evidence, home.summary().step)))),
        block("columns", charts),
        corrections,
        when(move || !runs.is_empty(), move || card(t!("appliance-latest-runs"), runs.view())),
    );
    block("stack", parts)
}

fn figures(home: OpenHome, appliance: &Appliance, breakdown: &Breakdown, habits: Option<Habits>) -> Option<AnyView> {
    let share = breakdown.shares.iter().find(|share| share.appliance == *appliance)?;
    let (energy, cost) = usage::amounts(home, share);
    let percent = format::percent(share.energy.0 / breakdown.load.0);
    let of_home = match share.range.map(|range| range.map(format::rough_kwh)) {
        Some([low, high]) => t!("appliance-range", share = percent, low = low, high = high),
        None => t!("appliance-share-of-home", share = percent),
    };
    let cost = share.cost.zip(cost).map(|(cost, shown)| {
        let yearly = home.money(cost.to_f64() / breakdown.days_read * 365.25, Precision::Rough);
        figure(t!("appliance-cost"), shown, t!("appliance-yearly-cost", cost = yearly))
    });
    let runs = habits.and_then(|habits| {
        let (seconds, energy) = habits.usual_run?;
        let weekly = format::decimal(habits.runs as f64 * 7.0 / breakdown.days_read, 1);
        Some((
            figure(t!("appliance-runs"), format::decimal(habits.runs as f64, 0), t!("appliance-weekly", runs = weekly)),
            figure(t!("appliance-usual-run"), format::rough_kwh(energy), format::duration(seconds)),
        ))
    });
    Some(block("figures", (figure(t!("appliance-energy"), energy, of_home), cost, runs)))
}

fn corrections(home: OpenHome, appliance: Appliance, found: Signal<Option<(Appliance, Evidence)>>) -> AnyView {
    // Only a renamed appliance still has this page.
    let leave = |answer: &Answer| {
        if !matches!(answer, Answer::Rename { .. }) {
            Route::Appliances.visit();
        }
    };
    let own = appliance.identity().clone();
    let new_name = move |name: String| {
        if own.kind().is_some() && name.trim() == words::title(&own) {
            Statement::Pressed(Answer::Rename { appliance: own.clone(), name: None })
        } else {
            Statement::Typed(Prompt::Rename(own.clone()), name)
        }
    };
    let real_name = move |name| Statement::Typed(Prompt::Merge(appliance.clone()), name);
    let rename_words = [t!("appliance-new-name"), t!("appliance-rename")];
    let merge_words = [t!("appliance-really"), t!("appliance-merge")];
    let rule_out = live(move || {
        let (appliance, _) = found.get().filter(|(_, evidence)| !evidence.has_circuit())?;
        let label = t!("appliance-rule-out");
        let absent = Statement::Pressed(Answer::Absent { appliance });
        Some(button("", label, move || teaching::say(home, absent.clone(), leave)))
    });
    let controls = (
        teaching::name_field(home, rename_words, Draft::default(), new_name, leave),
        teaching::name_field(home, merge_words, Draft::default(), real_name, leave),
        rule_out,
    );
    card(t!("appliance-correct"), (block("row", controls), note(t!("appliance-correct-hint"))))
}
