//! The next hours, days and months, and how past forecasts fared.

use leptos::prelude::*;
use meterlens::t;
use meterlens::text::forecast;
use meterlens::text::format::{self, When};
use meterlens_audit::{Clock, Totals};
use meterlens_core::readings::{Kwh, Period, Step};
use meterlens_forecast::{Estimate, Method, Outlook, Point, Record, Replayed};
use meterlens_jobs::requests;

use super::{costs, town, typical_year};
use crate::chart::{Chart, ChartView, Colour, Mark, Unit, still_chart};
use crate::form::{Edit, editing, switch};
use crate::state::OpenHome;
use crate::widgets::{block, card, caution, figure, live, note, text};

/// Which of the meter's two directions is on show.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Import,
    Export,
}

pub fn view(home: OpenHome) -> AnyView {
    let outlook = Memo::new(move |_| home.outlook());
    let (chosen, flow) = (RwSignal::new(Step::Day), RwSignal::new(Flow::Import));
    let count = |step| match step {
        Step::Minutes(_) => 72,
        Step::Day => 42,
        Step::Month => 14,
    };
    let imported = home.query(move || requests::Recent(chosen.get(), count(chosen.get())));
    let exported = home.query(move || requests::RecentExport(chosen.get(), count(chosen.get())));
    let columns = Memo::new(move |_| {
        let (outlook, step, flow) = (outlook.get()?.ok()?, chosen.get(), flow.get());
        let recent = if flow == Flow::Import { imported.get() } else { exported.get().flatten() };
        Some(Columns::new(recent.filter(|recent| recent.step == step), horizon(&outlook, step), flow))
    });
    let in_money = move || flow.get() == Flow::Import && costs::in_money(home);
    let prices = home.query(move || {
        let priced = columns.get().filter(|_| in_money());
        requests::ExpectedPrices(priced.iter().flat_map(Columns::energies).collect())
    });
    let chart = Memo::new(move |_| {
        let columns = columns.get()?;
        if !in_money() {
            return Some(columns.chart(home.clock(), Unit::Kwh, |_| 1.0));
        }
        let prices = prices.get().flatten().filter(|prices| prices.len() == columns.energies().count())?;
        Some(columns.chart(home.clock(), Unit::Money(home.currency()), |column| prices[column] as f32))
    });
    let record = live(move || {
        let outlook = outlook.get()?.ok()?;
        let (record, method) = match flow.get() {
            Flow::Import => (outlook.record, Some(outlook.method)),
            Flow::Export => (outlook.export_record, None),
        };
        Some(past_record(home.clock(), &record?, method, flow.get()))
    });

    let ahead = live(move || match outlook.get() {
        None => card("", text(t!("forecast-waiting"))),
        Some(Err(error)) => card(t!("forecast-none"), text(forecast::error(error))),
        Some(Ok(outlook)) => {
            let horizons = [
                (Step::HOUR, t!("forecast-hours")),
                (Step::Day, t!("forecast-days")),
                (Step::Month, t!("forecast-months")),
            ];
            let horizons: Vec<_> =
                horizons.into_iter().filter(|&(step, _)| !horizon(&outlook, step).is_empty()).collect();
            let tabs = live(move || switch(Edit::new(chosen.get(), move |step| chosen.set(step)), horizons.clone()));
            let flows = outlook.days.iter().any(|day| day.export.is_some()).then(|| {
                live(move || {
                    let flows = [(Flow::Import, t!("forecast-import")), (Flow::Export, t!("forecast-export"))];
                    switch(editing(flow), flows)
                })
            });
            let measures = live(move || (flow.get() == Flow::Import).then(|| costs::measure_switch(home)));
            let basis = note(format::paragraph([forecast::basis(&outlook), t!("forecast-band-meaning")]));
            let picture = view! { <ChartView title=t!("forecast-chart") chart tall=true /> };
            let (clock, picture) = (home.clock(), card("", (flows, tabs, measures, picture, basis)));
            block("stack", (warnings(&clock, &outlook), figures(&clock, &outlook), picture))
        }
    });
    block("stack", (ahead, typical_year::view(home), town::view(home), record))
}

impl Flow {
    fn of(self, point: &Point) -> Option<Estimate> {
        if self == Self::Import { Some(point.import) } else { point.export }
    }

    fn colour(self) -> Colour {
        if self == Self::Import { Colour::MAIN } else { Colour::SECOND }
    }
}

fn horizon(outlook: &Outlook, step: Step) -> &[Point] {
    match step {
        Step::Minutes(_) => outlook.hours.as_deref().unwrap_or_default(),
        Step::Day => &outlook.days,
        Step::Month => &outlook.months,
    }
}

/// The first day and the first month have bands of their own; bands do not add up to a year's.
fn figures(clock: &Clock, outlook: &Outlook) -> AnyView {
    let start = |point: &Point, style| format::time(clock, point.period.start, style);
    let single = |point: &Point, style| {
        figure(start(point, style), format::rough_kwh(point.import.mean), forecast::likely(point.import))
    };
    let year = |title, energy| figure(title, format::rough_kwh(energy), t!("forecast-year-remark"));
    let import = outlook.months.iter().map(|month| month.import.mean).sum();
    let export: Option<Kwh> = outlook.months.iter().map(|month| Some(month.export?.mean)).sum();
    let parts = (
        outlook.days.first().map(|day| single(day, When::Day)),
        outlook.months.first().map(|month| single(month, When::Month)),
        outlook.months.first().map(|month| year(t!("forecast-year", month = start(month, When::Month)), import)),
        export.map(|export| year(t!("forecast-year-export"), export)),
    );
    block("figures", parts)
}

fn warnings(clock: &Clock, outlook: &Outlook) -> Vec<AnyView> {
    const STALE_SECONDS: f64 = 14.0 * 86_400.0;
    let stale = (outlook.days.first().map(|day| day.period.start))
        .filter(|start| js_sys::Date::now() / 1000.0 - start.as_second() as f64 > STALE_SECONDS)
        .map(|start| t!("forecast-stale", date = format::time(clock, start, When::Date)));
    stale.into_iter().chain(forecast::unseen_seasons(outlook)).map(caution).collect()
}

/// What was measured, and then what is expected.
#[derive(Clone, PartialEq)]
struct Columns {
    past: Vec<(Period, Kwh)>,
    coming: Vec<(Period, Estimate)>,
    colour: Colour,
}

impl Columns {
    fn new(recent: Option<Totals>, coming: &[Point], flow: Flow) -> Self {
        let past = recent.into_iter().flat_map(|recent| recent.periods.into_iter().zip(recent.kwh));
        let past = past.take_while(|(period, _)| coming.first().is_none_or(|first| period.end <= first.period.start));
        Self {
            past: past.map(|(period, kwh)| (period, Kwh(kwh.into()))).collect(),
            coming: coming.iter().filter_map(|point| Some((point.period, flow.of(point)?))).collect(),
            colour: flow.colour(),
        }
    }

    fn energies(&self) -> impl Iterator<Item = (Period, Kwh)> {
        self.past.iter().copied().chain(self.coming.iter().map(|&(period, estimate)| (period, estimate.mean)))
    }

    /// `per_kwh` is what one kWh comes to in `unit`, by the column.
    fn chart(&self, clock: Clock, unit: Unit, per_kwh: impl Fn(usize) -> f32) -> Chart {
        let scaled = |(column, energy)| plotted(energy) * per_kwh(column);
        let measured = self.past.iter().map(|&(_, energy)| Some(energy)).enumerate().map(scaled).collect();
        let coming = |part: fn(Estimate) -> Kwh| {
            let coming = self.coming.iter().map(|&(_, estimate)| Some(part(estimate)));
            self.past.iter().map(|_| None).chain(coming).enumerate().map(scaled).collect()
        };
        let chart = Chart::over_time(clock, self.energies().map(|(period, _)| period), unit);
        with_band(chart.layer(t!("forecast-measured"), Colour::QUIET, Mark::Stacked, measured), self.colour, coming)
    }
}

/// Adds a forecast, of whose estimates `column` lists one part at a time.
fn with_band(chart: Chart, colour: Colour, column: impl Fn(fn(Estimate) -> Kwh) -> Vec<f32>) -> Chart {
    let band = Mark::Band(column(|estimate| estimate.p90));
    chart.layer(t!("forecast-band"), colour, band, column(|estimate| estimate.p10)).layer(
        t!("forecast-expected"),
        colour,
        Mark::Line,
        column(|estimate| estimate.mean),
    )
}

fn past_record(clock: Clock, record: &Record, method: Option<Method>, flow: Flow) -> AnyView {
    let replay = |replayed: &[Replayed]| {
        let actual = replayed.iter().map(|past| plotted(past.actual)).collect();
        let chart = Chart::over_time(clock.clone(), replayed.iter().map(|past| past.period), Unit::Kwh).layer(
            t!("forecast-measured"),
            Colour::QUIET,
            Mark::Stacked,
            actual,
        );
        with_band(chart, flow.colour(), |part| replayed.iter().map(|past| plotted(Some(part(past.forecast)))).collect())
    };
    let hours = record.hours.as_deref().map(|hours| still_chart(t!("forecast-record-hours"), replay(hours)));
    card(
        if flow == Flow::Import { t!("forecast-record") } else { t!("forecast-record-export") },
        (
            text(forecast::record(record)),
            method.and_then(forecast::fallback).map(text),
            still_chart(t!("forecast-record-days"), replay(&record.days)),
            hours,
        ),
    )
}

fn plotted(energy: Option<Kwh>) -> f32 {
    energy.map_or(f32::NAN, |energy| energy.0 as f32)
}
