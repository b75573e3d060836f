//! `meterlens forecast`: the coming hours, days or months as CSV, or a replay of past forecasts.

use std::io::{self, BufWriter, Write};

use clap::{Args, ValueEnum};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Failure;
use super::input::Input;
use crate::forecast::{ForecastError, Forecaster, Method, Outlook, Point, ReplayBy};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The next 48 hours, 30 days or 12 months [default: hour, or day where the readings show no hours]
    #[arg(long, ignore_case = true)]
    by: Option<By>,
    /// Replay each day from this date to the end of the readings, as it would have been forecast at its midnight.
    #[arg(long, value_name = "DATE")]
    from: Option<Date>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum By {
    Hour,
    Day,
    Month,
}

pub fn run(Arguments { input, by, from }: Arguments) -> Result<(), Failure> {
    let readings = input.load()?.readings;
    let forecaster = Forecaster::new(&readings).map_err(refusal)?;
    let points = match (from, by.unwrap_or(if forecaster.has_hours() { By::Hour } else { By::Day })) {
        (Some(from), By::Hour) => forecaster.replay(from, ReplayBy::Hour),
        (Some(from), By::Day) => forecaster.replay(from, ReplayBy::Day),
        (Some(_), By::Month) => return Err(Failure::refused("--from looks one day ahead; use --by hour or --by day")),
        (None, by) => horizon(forecaster.outlook(), by),
    };
    Ok(print(&points.map_err(refusal)?, readings.grid.zone())?)
}

/// One of the three, after saying on standard error what its reader should know.
fn horizon(outlook: Outlook, by: By) -> Result<Vec<Point>, ForecastError> {
    if by == By::Month && !outlook.seasons_seen {
        eprintln!("The readings do not cover a whole year, so the forecast has not seen this home's seasons.");
    }
    if by != By::Month && outlook.method != Method::Network {
        eprintln!("The mean of the last seven days did better than the network here, so it forecasts the first days.");
    }
    match by {
        By::Hour => outlook.hours.ok_or(ForecastError::NoHours),
        By::Day => Ok(outlook.days),
        By::Month => Ok(outlook.months),
    }
}

fn refusal(error: ForecastError) -> Failure {
    match error {
        ForecastError::NoHours => Failure::refused(format!("{error}; use --by day")),
        ForecastError::ReplayOutsideReadings { .. } => Failure::refused(format!("{error}; give --from such a date")),
        _ => Failure::refused(error),
    }
}

fn print(points: &[Point], zone: &TimeZone) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let solar = points.iter().any(|point| point.export.is_some());
    writeln!(out, "timestamp,kwh,p10,p50,p90{}", if solar { ",export_kwh" } else { "" })?;
    for Point { period, import, export } in points {
        write!(out, "{}", period.start.display_with_offset(zone.to_offset(period.start)))?;
        for kwh in [import.mean, import.p10, import.p50, import.p90].into_iter().chain(export.map(|export| export.mean))
        {
            write!(out, ",{:.4}", kwh.0)?;
        }
        writeln!(out)?;
    }
    out.flush()
}
