//! When the home uses electricity.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::format::{self, TemperatureScale};
use meterlens::text::formats;
use meterlens_audit::findings::{ByTemperature, Sensitivity, TemperatureFit};
use meterlens_audit::{Clock, Patterns, Totals};
use meterlens_core::readings::Kwh;
use meterlens_jobs::requests;

use crate::chart::{Chart, Colour, Mark, Unit, still_chart};
use crate::state::OpenHome;
use crate::widgets::{block, card, live, note, text};

pub fn view(home: OpenHome) -> AnyView {
    let patterns = home.query(move || requests::Patterns(home.period()));
    live(move || {
        patterns.get().map_or_else(|| card("", text(t!("patterns-waiting"))), |patterns| charts(home, patterns))
    })
}

/// Watts over the 24 hours.
pub fn over_the_day() -> Chart {
    over_the_day_in(Unit::Watts)
}

pub fn over_the_day_in(unit: Unit) -> Chart {
    Chart::over_names((0..24).map(|hour| format::time_of_day(hour * 60)).collect(), unit)
}

fn charts(home: OpenHome, patterns: Patterns) -> AnyView {
    let clock = home.clock();
    let heat_map = patterns.hours.map(|hours| {
        let rows = hours.watts.into_iter().enumerate();
        let chart = rows.fold(Chart::over_time(clock.clone(), hours.days, Unit::Watts), |chart, (hour, watts)| {
            chart.layer(format::time_of_day(hour * 60), Colour::MAIN, Mark::Heat, watts)
        });
        card("", still_chart(t!("patterns-every-hour"), chart))
    });
    let usual_days = patterns.usual_days.map(|[weekday, weekend]| {
        let chart = over_the_day().layer(t!("patterns-weekdays"), Colour::MAIN, Mark::Line, weekday);
        card(
            "",
            still_chart(
                t!("patterns-usual-day"),
                chart.layer(t!("patterns-weekends"), Colour::SECOND, Mark::Line, weekend),
            ),
        )
    });
    let weekdays = Chart::over_names((0..7).map(format::weekday_name).collect(), Unit::Kwh);
    let weekdays = weekdays.layer(t!("patterns-mean-energy"), Colour::MAIN, Mark::Stacked, patterns.weekdays);
    let cards = (
        usual_days,
        card("", still_chart(t!("patterns-days-of-week"), weekdays)),
        months(clock, patterns.months, patterns.year_before),
        temperature(patterns.by_temperature, TemperatureScale::of_zone(&home.summary().zone)),
    );
    block("stack", (heat_map, block("columns", cards)))
}

fn months(clock: Clock, months: Totals, year_before: Vec<f32>) -> AnyView {
    let has_any = |kwh: &[f32]| kwh.iter().any(|kwh| kwh.is_finite());
    if !has_any(&months.kwh) {
        return card(t!("patterns-months"), text(t!("patterns-months-none")));
    }
    let chart = Chart::over_time(clock, months.periods, Unit::Kwh);
    let (chart, remark) = if has_any(&year_before) {
        (
            chart.layer(t!("patterns-year-before"), Colour::QUIET, Mark::Beside, year_before),
            t!("patterns-months-with-gaps"),
        )
    } else {
        (chart, t!("patterns-months-add-year"))
    };
    let chart = chart.layer(t!("patterns-these-months"), Colour::MAIN, Mark::Beside, months.kwh);
    card("", (still_chart(t!("patterns-months"), chart), note(remark)))
}

fn temperature(days: ByTemperature, scale: TemperatureScale) -> AnyView {
    if days.celsius.is_empty() {
        return card(
            t!("patterns-temperature"),
            (text(t!("patterns-temperature-none")), note(formats::weather_hint())),
        );
    }
    let figures = |Sensitivity { from_celsius, per_degree, share }| {
        let (from, per_degree) = (scale.convert(from_celsius).round(), Kwh(per_degree.0 / scale.per_celsius()));
        [scale.written(from), format::rough_kwh(per_degree), format::percent(share.into())]
    };
    let conclusion = match &days.fit {
        None => vec![t!("patterns-temperature-too-few")],
        Some(TemperatureFit { cold: None, heat: None, .. }) => vec![t!("patterns-temperature-flat")],
        Some(TemperatureFit { cold, heat, .. }) => {
            let cold = cold.map(figures).map(|[from, energy, share]| {
                t!("patterns-temperature-cold", temperature = from, energy = energy, share = share)
            });
            let heat = heat.map(figures).map(|[from, energy, share]| {
                t!("patterns-temperature-heat", temperature = from, energy = energy, share = share)
            });
            cold.into_iter().chain(heat).collect()
        }
    };
    let degrees = days.celsius.into_iter().map(|celsius| scale.convert(celsius));
    let chart = Chart::over_numbers(Unit::Temperature(scale), degrees, Unit::Kwh);
    let mut chart = chart.layer(t!("patterns-temperature-day"), Colour::MAIN, Mark::Dots, days.kwh);
    if let Some(fit) = days.fit {
        chart = chart.layer(t!("patterns-temperature-line"), Colour::SECOND, Mark::Line, fit.kwh);
    }
    card("", (still_chart(t!("patterns-temperature"), chart), text(format::paragraph(conclusion))))
}
