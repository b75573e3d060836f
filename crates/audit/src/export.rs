//! Results as CSV. Times are RFC 3339 in the household's zone, and mark the start of an interval.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Audit;
use meterlens_appliances::{Run, Split};
use meterlens_core::readings::{Grid, Period, Power, Readings};
use meterlens_forecast::Point;
use meterlens_money::{Accuracy, Item, Money};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Table {
    Runs,
    Watts,
    Forecast,
}

/// What the bills' rows are called, in the user's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BillWords {
    pub lines: Vec<(Item, String)>,
    pub total: String,
    pub rough_total: String,
    pub low_total: String,
}

impl BillWords {
    fn line(&self, item: &Item) -> &str {
        self.lines.iter().find(|(worded, _)| worded == item).map_or("", |(_, words)| words)
    }

    fn total(&self, accuracy: Accuracy) -> &str {
        match accuracy {
            Accuracy::Exact => &self.total,
            Accuracy::Rough => &self.rough_total,
            Accuracy::Low => &self.low_total,
        }
    }
}

impl Audit {
    /// The forecast is always whole; the other tables keep to `period`.
    pub fn export(&self, table: Table, period: Period, out: impl Write) -> io::Result<()> {
        match table {
            Table::Runs => self.runs_csv(period, out),
            Table::Watts => watts(&self.readings, self.shown(), period, out),
            Table::Forecast => self.outlook_csv(out),
        }
    }

    fn runs_csv(&self, period: Period, out: impl Write) -> io::Result<()> {
        let grid = &self.readings.grid;
        let mut out = csv::Writer::from_writer(out);
        out.write_record(["start", "end", "appliance", "kwh", "mean_w", "peak_w", "confidence", "answered"])?;
        for run in self.runs_in(period) {
            let Run { period, appliance, energy, mean_watts, peak_watts, confidence, answered, .. } = run;
            out.write_record([
                stamp(period.start, grid.zone()).to_string(),
                stamp(period.end, grid.zone()).to_string(),
                as_text(appliance.key()).into_owned(),
                format!("{:.3}", energy.0),
                format!("{mean_watts:.0}"),
                format!("{peak_watts:.0}"),
                format!("{confidence:.2}"),
                answered.to_string(),
            ])?;
        }
        out.flush()
    }

    fn outlook_csv(&self, mut out: impl Write) -> io::Result<()> {
        let outlook = self.outlook().map_err(io::Error::other)?;
        writeln!(out, "by,{}", forecast_headings(&outlook.days))?;
        for (by, points) in
            [("hour", outlook.hours.as_deref().unwrap_or_default()), ("day", &outlook.days), ("month", &outlook.months)]
        {
            points
                .iter()
                .try_for_each(|point| writeln!(out, "{by},{}", forecast_row(point, self.readings.grid.zone())))?;
        }
        out.flush()
    }

    /// A row for each line of each bill within `period`, and one for its total.
    pub fn export_bills(&self, period: Period, words: &BillWords, out: impl Write) -> io::Result<()> {
        let mut out = csv::Writer::from_writer(out);
        out.write_record(["start", "end", "line", "quantity", "rate", "amount", "currency"])?;
        for bill in self.account().iter().flat_map(|account| account.bills_within(period)) {
            let [start, end] =
                [bill.period.start, bill.period.end].map(|time| stamp(time, self.readings.grid.zone()).to_string());
            let currency = bill.currency.code();
            let mut row = |title: &str, quantity: &str, rate: &str, amount: Money| {
                out.write_record([&start, &end, &*as_text(title), quantity, rate, &amount.to_string(), &currency])
            };
            for line in &bill.lines {
                row(words.line(&line.item), &line.quantity.to_string(), &line.rate.to_string(), line.amount)?;
            }
            row(words.total(bill.accuracy()), "", "", bill.total)?;
        }
        out.flush()
    }
}

/// A row for each interval of `period` that has a reading, with a column for each part.
pub fn watts(readings: &Readings, split: &Split, period: Period, mut out: impl Write) -> io::Result<()> {
    let names = split.parts.iter().map(|part| format!("{}_w", as_text(part.appliance.key())));
    let mut header = csv::Writer::from_writer(&mut out);
    header.write_record(["timestamp".to_owned()].into_iter().chain(names))?;
    header.flush()?;
    drop(header);

    let mut row = Vec::new();
    for index in readings.grid.range(period).filter(|&index| readings.load().at(index).is_some()) {
        row.clear();
        write!(row, "{}", stamp(readings.grid.time(index), readings.grid.zone()))?;
        // Rounding the running total, and not each part, keeps the row's sum on the meter.
        let (mut total, mut written) = (0.0, 0);
        for part in &split.parts {
            // Most appliances are off most of the time.
            if part.power[index] == 0.0 {
                row.extend(b",0");
                continue;
            }
            total += f64::from(part.power[index]);
            let tenths = ((10.0 * total + 0.5) as u64).saturating_sub(written);
            written += tenths;
            row.push(b',');
            row.extend(itoa::Buffer::new().format(tenths / 10).as_bytes());
            if tenths > 0 {
                row.extend([b'.', b'0' + (tenths % 10) as u8]);
            }
        }
        row.push(b'\n');
        out.write_all(&row)?;
    }
    out.flush()
}

/// A row for each interval in which the first series has a reading. A series that is `None` has no column.
pub fn columns(grid: &Grid, series: &[(&str, Option<&Power>)], mut out: impl Write) -> io::Result<()> {
    let (names, series): (Vec<_>, Vec<_>) = series.iter().filter_map(|&(name, power)| Some((name, power?))).unzip();
    writeln!(out, "timestamp,{}", names.join(","))?;
    for index in (0..grid.len()).filter(|&index| series.first().is_some_and(|first| first.at(index).is_some())) {
        write!(out, "{}", stamp(grid.time(index), grid.zone()))?;
        for power in &series {
            match power.at(index) {
                Some(watts) => write!(out, ",{}", (f64::from(watts) * 100.0).round() / 100.0 + 0.0)?,
                None => write!(out, ",")?,
            }
        }
        writeln!(out)?;
    }
    out.flush()
}

/// One horizon of a forecast, or a replay.
pub fn forecast(points: &[Point], zone: &TimeZone, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{}", forecast_headings(points))?;
    points.iter().try_for_each(|point| writeln!(out, "{}", forecast_row(point, zone)))?;
    out.flush()
}

fn forecast_headings(points: &[Point]) -> String {
    let solar = points.iter().any(|point| point.export.is_some());
    format!("timestamp,kwh,p10,p50,p90{}", if solar { ",export_kwh" } else { "" })
}

fn forecast_row(Point { period, import, export }: &Point, zone: &TimeZone) -> String {
    let amounts = [import.mean, import.p10, import.p50, import.p90].into_iter().chain(export.map(|export| export.mean));
    amounts.fold(stamp(period.start, zone).to_string(), |row, kwh| format!("{row},{:.4}", kwh.0))
}

fn stamp(time: Timestamp, zone: &TimeZone) -> impl Display {
    time.display_with_offset(zone.to_offset(time))
}

/// A spreadsheet would run some names as formulas, so those are marked as text. Depending on its language it also
/// starts a new cell at a semicolon or a tab.
fn as_text(name: &str) -> Cow<'_, str> {
    let is_formula = |cell: &str| cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let cells = name.split_inclusive([';', '\t', '\r', '\n']);
    if !cells.clone().any(is_formula) {
        return name.into();
    }
    cells.flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use meterlens_core::readings::{Circuit, Grid, Step};

    #[test]
    fn rows_skip_gaps_add_up_and_keep_names_as_text() {
        let grid =
            Grid::new("2024-06-01T00:00+01:00".parse().unwrap(), Step::Day, 3, TimeZone::get("Europe/London").unwrap());
        let mut readings = Readings::new(grid, vec![100.1, f32::NAN, 50.0].into()).unwrap();
        readings = readings
            .with(|readings| {
                readings.circuits.push(Circuit { name: "=shed, back".into(), power: vec![50.05, 1.0, 0.0].into() })
            })
            .unwrap();
        let mut text = Vec::new();
        watts(&readings, &meterlens_appliances::split(&readings, &|_| {}), readings.grid.period(), &mut text).unwrap();
        let expected = "timestamp,\"'=shed, back_w\",other_w\n2024-06-01T00:00:00+01:00,50.0,50.1\n2024-06-03T00:00:00+01:00,0,50.0\n";
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
