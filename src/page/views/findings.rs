//! What is worth a look, each with the chart that proves it.

use jiff::Span;
use jiff::civil::Date;
use leptos::prelude::*;
use meterlens::t;
use meterlens::text::findings::{self as wording, Wording};
use meterlens::text::{appliance, plan};
use meterlens_audit::Clock;
use meterlens_audit::findings::{self, BeforeAfter, Emphasis, Facts, Finding, Label};
use meterlens_core::appliance::Appliance;
use meterlens_jobs::requests;

use crate::chart::{Chart, Colour, Mark, Unit, still_chart};
use crate::form::{choice, editing, field};
use crate::state::OpenHome;
use crate::widgets::{block, card, live, note, text};

pub fn view(home: OpenHome) -> AnyView {
    block("stack", (super::plan::view(home), all(home), benchmark(home), before_and_after(home)))
}

pub fn all(home: OpenHome) -> AnyView {
    let found = home.query(move || requests::Findings(home.period()));
    let with_evidence = move |finding: &Finding| {
        // Among years of days, one day's bar is too thin to catch the eye.
        let is_of_single_days =
            matches!(finding.facts, Facts::UnusualDays { .. } | Facts::Peaks { .. } | Facts::Empty(_));
        card("", (headline(home, finding), evidence(&home.clock(), &finding.chart, is_of_single_days)))
    };
    live(move || match found.read().as_deref() {
        Some(found @ [_, ..]) => block("columns", found.iter().map(with_evidence).collect_view()),
        found => card("", none_yet(home, found.is_some())),
    })
}

/// What stands in for an empty list of findings.
pub fn none_yet(home: OpenHome, has_looked: bool) -> AnyView {
    text(if has_looked && home.summary().appliances.is_some() { t!("findings-none") } else { t!("findings-looking") })
}

pub fn headline(home: OpenHome, finding: &Finding) -> AnyView {
    let Wording { title, explanation, worth } = wording::finding(finding, &home.clock(), &home.currency());
    block("", (block("heading", (view! { <h2>{title}</h2> }, worth.map(badge))), note(explanation)))
}

pub fn benchmark(home: OpenHome) -> AnyView {
    let compared = home.query(requests::Benchmark);
    live(move || {
        let Wording { title, explanation, .. } = plan::benchmark(&compared.get()??);
        Some(card(t!("benchmark-title"), (view! { <h3>{title}</h3> }, text(explanation))))
    })
}

pub fn badge(worth: String) -> AnyView {
    view! { <span class="badge">{worth}</span> }.into_any()
}

fn evidence(clock: &Clock, chart: &findings::Chart, shade_highlights: bool) -> AnyView {
    let unit = if chart.unit == findings::Unit::Watts { Unit::Watts } else { Unit::Kwh };
    let periods = chart.points.iter().map(|point| match point.label {
        Label::Day(day) => Some(clock.days(day, day)),
        Label::Week(first) => Some(clock.days(first, first.saturating_add(Span::new().days(6)))),
        Label::Hour(_) => None,
    });
    let mut drawn = match periods.collect::<Option<Vec<_>>>() {
        Some(periods) => {
            let highlighted = periods
                .iter()
                .zip(&chart.points)
                .filter(|(_, point)| shade_highlights && point.emphasis == Emphasis::Highlighted);
            let drawn = Chart::over_time(clock.clone(), periods.clone(), unit);
            drawn.highlight(highlighted.map(|(&period, _)| period))
        }
        None => super::patterns::over_the_day_in(unit),
    };
    let looks =
        [(Emphasis::Plain, Colour::QUIET), (Emphasis::Compared, Colour::MAIN), (Emphasis::Highlighted, Colour::SECOND)];
    for (emphasis, colour) in looks {
        if chart.points.iter().any(|point| point.emphasis == emphasis) {
            let values =
                chart.points.iter().map(|point| point.value.filter(|_| point.emphasis == emphasis).unwrap_or(f32::NAN));
            drawn = drawn.layer(wording::bars(chart, emphasis), colour, Mark::Stacked, values.collect());
        }
    }
    if let Some(reference) = chart.reference {
        drawn = drawn.layer(
            wording::reference(reference.kind),
            Colour::INK,
            Mark::Line,
            vec![reference.value; chart.points.len()],
        );
    }
    still_chart(wording::chart_title(chart), drawn)
}

fn before_and_after(home: OpenHome) -> AnyView {
    let (date, appliance) = (RwSignal::new(None::<Date>), RwSignal::new(None::<Appliance>));
    let form = live(move || {
        let summary = home.summary();
        let appliances = summary
            .appliances
            .iter()
            .flatten()
            .map(|(one, _)| (Some(one.clone()), appliance::listed_title(&summary, one)));
        block(
            "fields",
            (
                field(&t!("findings-compare-day"), editing(date)),
                choice(
                    &t!("findings-compare-subject"),
                    editing(appliance),
                    [(None, t!("findings-compare-whole-home"))].into_iter().chain(appliances),
                ),
            ),
        )
    });
    let result = live(move || {
        let date = date.get()?;
        let compared = home.query(move || requests::BeforeAfter(date, appliance.get()));
        Some(live(move || {
            compared.get().map(|compared| {
                compared.map_or_else(|error| text(wording::no_verdict(&error)), |compared| verdict(home, &compared))
            })
        }))
    });
    card(t!("findings-compare"), (text(t!("findings-compare-how")), form, result))
}

fn verdict(home: OpenHome, compared: &BeforeAfter) -> AnyView {
    let clock = home.clock();
    let Wording { title, explanation, worth } = wording::verdict(compared, &clock, &home.currency());
    let heading = block("heading", (view! { <h3>{title}</h3> }, worth.map(badge)));
    block("stack", (heading, text(explanation), evidence(&clock, &compared.chart, false)))
}
