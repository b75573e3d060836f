//! `meterlens appliances`: the watts of each appliance in each interval, as CSV.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use super::input::Input;
use super::{Failure, with_progress};
use crate::appliances::{self, Answer, Appliance, Split};
use crate::readings::Readings;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Some runs to learn from, as CSV with the columns start,end,appliance.
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let readings = arguments.input.load()?.readings;
    if readings.load().stretches().next().is_none() {
        return Err(Failure::refused("the files hold no import or consumption to split; add the file that does"));
    }
    let answers = answers(arguments, &readings)?;
    let hidden = appliances::hidden_hours(&readings);
    if !hidden.is_empty() {
        let hours = hidden.iter().map(|hour| format!("{hour:02}:00")).format(", ");
        eprintln!("Solar power that the home used itself is hidden from the meter, in the hours from {hours}.");
    }
    let mut split = with_progress("Finding appliances", |progress| appliances::split(&readings, progress));
    if !answers.is_empty() {
        split = with_progress("Learning", |progress| appliances::label(&readings, &split, &answers, progress)).split;
    }
    Ok(write(&readings, &split, BufWriter::new(io::stdout().lock()))?)
}

/// The labelled runs that lie among the readings. Standard error says how many do not.
fn answers(arguments: &Arguments, readings: &Readings) -> Result<Vec<Answer>, Failure> {
    let Some(path) = &arguments.labels else { return Ok(Vec::new()) };
    let (inside, outside): (Vec<_>, Vec<_>) = arguments
        .input
        .labels(path)?
        .into_iter()
        .partition(|(period, _)| period.overlap(readings.grid.period()).is_some());
    if !outside.is_empty() {
        eprintln!("{}: left out {} labelled runs, which lie outside the readings", path.display(), outside.len());
    }
    Ok(inside
        .into_iter()
        .map(|(period, name)| Answer::Label { period, appliance: Appliance::from_name(&name) })
        .collect())
}

fn write(readings: &Readings, split: &Split, mut out: impl Write) -> io::Result<()> {
    let names = split.parts.iter().map(|part| heading(part.appliance.key()));
    let mut header = csv::Writer::from_writer(Vec::new());
    header.write_record(["timestamp".to_owned()].into_iter().chain(names))?;
    out.write_all(&header.into_inner().map_err(|error| error.into_error())?)?;

    for index in readings.load().stretches().flatten() {
        let time = readings.grid.time(index);
        write!(out, "{}", time.display_with_offset(readings.grid.zone().to_offset(time)))?;
        // Rounding the running total, and not each part, keeps the row's sum on the meter.
        let (mut total, mut written) = (0.0, 0);
        for part in &split.parts {
            total += f64::from(part.power[index]);
            let tenths = (10.0 * total + 0.5) as u64 - written;
            written += tenths;
            match tenths {
                0 => out.write_all(b",0")?,
                _ => write!(out, ",{}.{}", tenths / 10, tenths % 10)?,
            }
        }
        out.write_all(b"\n")?;
    }
    out.flush()
}

/// A name that a spreadsheet would run as a formula is marked as text.
fn heading(name: &str) -> String {
    let mark = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{mark}{name}_w")
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;
    use crate::readings::{Circuit, Grid, Step};

    #[test]
    fn rows_skip_gaps_add_up_and_keep_names_as_text() {
        let grid =
            Grid::new("2024-06-01T00:00+01:00".parse().unwrap(), Step::Day, 3, TimeZone::get("Europe/London").unwrap());
        let mut readings = Readings::new(grid, vec![100.1, f32::NAN, 50.0].into());
        readings.circuits.push(Circuit { name: "=shed, back".into(), power: vec![50.05, 1.0, 0.0].into() });
        let mut text = Vec::new();
        write(&readings, &appliances::split(&readings, &|_| {}), &mut text).unwrap();
        let expected = "timestamp,\"'=shed, back_w\",other_w\n2024-06-01T00:00:00+01:00,50.0,50.1\n2024-06-03T00:00:00+01:00,0,50.0\n";
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
