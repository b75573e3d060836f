//! Comma-separated files with a heading row and RFC 3339 times in the first column.

use std::io::{Read, Seek};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::merge::Measured;
use super::series::bins::{Bins, instant};
use super::{Choices, Content, Error, Format, Imported, Problem, Report, Stamps, Weather, limits};
use crate::readings::{Grid, Period, Readings, Step};

type Table = (csv::StringRecord, Vec<csv::StringRecord>);

fn table(source: impl Read) -> Result<Table, Problem> {
    let damaged = |error: csv::Error| Problem::Damaged(error.to_string());
    let mut reader = csv::Reader::from_reader(source);
    Ok((reader.headers().map_err(damaged)?.clone(), reader.records().collect::<Result<_, _>>().map_err(damaged)?))
}

fn cell<T>(
    row: &csv::StringRecord,
    at: usize,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, Problem> {
    let text = row.get(at).unwrap_or_default();
    let line = row.position().map_or(0, csv::Position::line);
    parse(text).ok_or_else(|| Problem::Unexpected { line, found: format!("“{text}”"), expected: expected.into() })
}

fn time(row: &csv::StringRecord, at: usize, zone: &TimeZone) -> Result<Timestamp, Problem> {
    let local = |text: &str| zone.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    cell(row, at, "a time", |text| text.parse().ok().or_else(|| local(text)))
}

pub fn read(name: &str, source: impl Read, zone: &TimeZone, _: &Choices) -> Result<Imported, Problem> {
    let (headings, rows) = table(source)?;
    let times = rows.iter().map(|row| Ok(time(row, 0, zone)?.as_second())).collect::<Result<Vec<_>, Problem>>()?;
    let seconds =
        times.windows(2).map(|pair| pair[1] - pair[0]).filter(|&s| s >= 60).min().ok_or(Problem::NoReadings)?;
    let period = Period { start: instant(times[0]), end: instant(times[times.len() - 1] + seconds) };
    limits::check_span(period.seconds())?;
    let step = Step::Minutes((seconds / 60).min(1440) as u16);
    let grid = Grid::new(period.start, step, (period.seconds().max(0) / seconds) as usize, zone.clone());
    let scale = if headings.get(1) == Some("kwh") { 3.6e6 / seconds as f32 } else { 1.0 };
    let mut bins = Bins::new(grid.clone());
    for (row, &start) in rows.iter().zip(&times).filter(|(row, _)| row.get(1) != Some("")) {
        bins.add(start, seconds, scale * cell(row, 1, "a number", |text| text.parse::<f32>().ok())?, false);
    }
    let readings = Readings::new(grid.clone(), bins.finish().values.into());
    let intervals = readings.import.count(0..grid.len()) as u64;
    let weather = headings.get(1) == Some("temp_c");
    let report = Report {
        file: name.into(),
        format: Format::Text,
        content: if weather { Content::Weather } else { Content::WholeHome },
        columns: Vec::new(),
        zone: zone.iana_name().unwrap_or("UTC").into(),
        own_zone: false,
        date_order: None,
        stamps: Stamps::Start,
        step,
        interval_seconds: seconds as u32,
        period,
        import: (!weather).then(|| readings.import.energy(&grid, 0..grid.len())),
        export: None,
        intervals,
        estimated_intervals: 0,
        missing_intervals: grid.len() as u64 - intervals,
        skipped: Vec::new(),
        left_out: Vec::new(),
    };
    let measured = match weather {
        true => Measured::Weather(Weather::new(&readings.import.to_vec().into(), &grid)),
        false => Measured::Electricity(Box::new(readings)),
    };
    Ok(Imported { reports: vec![report], preview: Vec::new(), measured: vec![measured] })
}

fn periods<T>(source: impl Read, zone: &TimeZone, parse: fn(&str) -> Option<T>) -> Result<Vec<(Period, T)>, Problem> {
    let period = |row| Ok::<_, Problem>(Period { start: time(row, 0, zone)?, end: time(row, 1, zone)? });
    let rows = table(source)?.1;
    rows.iter().map(|row| Ok((period(row)?, cell(row, 2, "a value", parse)?))).collect()
}

/// Reads a file of runs with the columns `start,end,appliance`.
pub fn read_labels(
    name: &str,
    source: impl Read + Seek,
    zone: &TimeZone,
    _: &Choices,
) -> Result<Vec<(Period, String)>, Error> {
    periods(source, zone, |text| Some(text.to_owned())).map_err(|problem| Error::new(name, problem))
}

/// Reads a file of prices, as money per kWh.
pub fn read_prices(
    name: &str,
    source: impl Read + Seek,
    zone: &TimeZone,
    _: &Choices,
) -> Result<Vec<(Period, f64)>, Error> {
    periods(source, zone, |text| text.parse().ok()).map_err(|problem| Error::new(name, problem))
}
