//! `meterlens report`: the page's answers for a period, as JSON or as one HTML page.

mod chart;
mod dates;
mod html;
mod json;

use std::io::{self, BufWriter, Write};

use clap::{Args, ValueEnum};
use meterlens::t;
use meterlens::text::findings::Wording;
use meterlens::text::format::TemperatureScale;
use meterlens::text::{appliance, findings, forecast, money, plan};
use meterlens_audit::findings::{Action, Benchmark, Finding};
use meterlens_audit::{Audit, Breakdown, NextPeriod, Summary};
use meterlens_core::readings::Period;
use meterlens_forecast::{ForecastError, Point};
use meterlens_money::{NextBill, Tariff};

use super::input::Input;
use super::tariff::TariffOptions;
use super::{Failure, remark};
use dates::DateOptions;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    tariff: TariffOptions,
    #[arg(long, ignore_case = true, default_value = "json", help = t!("report-help-format"))]
    format: Format,
    #[command(flatten)]
    dates: DateOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Json,
    Html,
}

/// What both formats are written from. The forecast, the plan and the benchmark look from the end of the readings.
struct Report<'a> {
    audit: &'a Audit,
    summary: Summary,
    period: Period,
    tariff: Option<&'a Tariff>,
    breakdown: Breakdown,
    next_days: Result<Point, String>,
    next_bill: Option<Box<NextBill>>,
    findings: Vec<(Finding, Wording)>,
    actions: Vec<(Action, Wording)>,
    plan_remark: Option<String>,
    benchmark: Option<(Benchmark, Wording)>,
    /// What the readings cannot show.
    limits: Vec<String>,
}

pub fn run(Arguments { input, tariff, format, dates }: &Arguments) -> Result<(), Failure> {
    let given = tariff.read()?;
    let mut loaded = input.load()?;
    let period = dates.period(&loaded.metered.readings().grid)?;
    // It becomes the home's own, and a saved home's tariffs are compared with it.
    loaded.settings.tariffs.splice(..0, given);
    if let Some(tariff) = loaded.settings.tariffs.first() {
        tariff.check().map_err(|error| Failure::refused(money::tariff_error(&error)))?;
        let high_price = tariff.price_in_hundredths().map(|price| money::in_hundredths(price, &tariff.currency));
        high_price.into_iter().chain(tariff.omissions.iter().map(money::omission)).for_each(remark);
    }
    let audit = loaded.audit()?;
    let report = Report::new(&audit, period);

    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Json => serde_json::to_writer_pretty(&mut out, &json::document(&report)).map_err(io::Error::from)?,
        Format::Html => out.write_all(html::page(&report).0.as_bytes())?,
    }
    Ok(writeln!(out).and_then(|()| out.flush())?)
}

impl<'a> Report<'a> {
    fn new(audit: &'a Audit, period: Period) -> Self {
        let (summary, tariff, plan) = (audit.summary(), audit.settings().tariffs.first(), audit.plan());
        let scale = TemperatureScale::of_zone(&summary.zone);
        let (clock, currency) = (&summary.clock, tariff.map(|tariff| tariff.currency.code()).unwrap_or_default());
        let findings = audit.findings(period).into_iter();
        Self {
            breakdown: audit.breakdown(period),
            next_days: next_days(audit).map_err(forecast::error),
            next_bill: match audit.next_period() {
                Ok(NextPeriod::Bill(bill)) => Some(bill),
                _ => None,
            },
            findings: findings.map(|one| worded(one, |one| findings::finding(one, clock, &currency))).collect(),
            plan_remark: plan::remark(&plan, tariff.is_some()),
            actions: plan
                .actions
                .into_iter()
                .map(|one| worded(one, |one| plan::action(one, clock, &currency, scale)))
                .collect(),
            benchmark: audit.benchmark().map(|one| worded(one, plan::benchmark)),
            limits: appliance::limits(&summary),
            audit,
            summary,
            period,
            tariff,
        }
    }
}

fn worded<T>(facts: T, words: impl Fn(&T) -> Wording) -> (T, Wording) {
    let wording = words(&facts);
    (facts, wording)
}

fn next_days(audit: &Audit) -> Result<Point, ForecastError> {
    let days = audit.outlook()?.days.iter().map(|day| day.period);
    audit.forecaster()?.total(days.reduce(Period::hull).ok_or(ForecastError::OutsideHorizon)?)
}
