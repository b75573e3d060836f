//! A set of readings in format versions 1 and 2: its shape in the index, and an entry for each series.

use std::io::{self, Read, Seek, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use meterlens_core::readings::{self as engine, Channel, Channels, Circuit, Grid, Readings, Series};
use meterlens_import::limits;
use serde::{Deserialize, Serialize};

use super::archive::{Reader, Writer, damaged};
use super::{INDEX, OpenError};

#[derive(Serialize, Deserialize)]
pub(super) struct Shape {
    start: Timestamp,
    step: Step,
    intervals: usize,
    scope: Scope,
    /// Named here, where a checksum covers them, so that a lost one is noticed.
    series: Vec<String>,
    circuits: Vec<String>,
}

#[derive(Serialize, Deserialize)]
enum Step {
    Minutes(u16),
    Day,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Scope {
    WholeHome,
    OnePhase,
    ExportOnly,
}

impl Shape {
    pub(super) fn of(readings: &Readings) -> Self {
        let mains =
            readings.series().map(|(channel, _)| channel).filter(|channel| !matches!(channel, Channel::Circuit(_)));
        Self {
            start: readings.grid.time(0),
            step: match readings.grid.step() {
                engine::Step::Minutes(minutes) => Step::Minutes(minutes),
                engine::Step::Day | engine::Step::Month => Step::Day,
            },
            intervals: readings.grid.len(),
            scope: match readings.scope {
                engine::Scope::WholeHome => Scope::WholeHome,
                engine::Scope::OnePhase => Scope::OnePhase,
                engine::Scope::ExportOnly => Scope::ExportOnly,
            },
            series: mains.map(name).collect(),
            circuits: readings.circuits.iter().map(|circuit| circuit.name.clone()).collect(),
        }
    }

    /// From the entries whose names start with `folder`.
    pub(super) fn read(
        self,
        archive: &mut Reader<impl Read + Seek>,
        folder: &str,
        zone: &TimeZone,
    ) -> Result<Readings, OpenError> {
        let len = self.intervals;
        limits::check_values(len, self.circuits.len() + 1)?;
        let step = match self.step {
            Step::Minutes(minutes) => engine::Step::Minutes(minutes),
            Step::Day => engine::Step::Day,
        };
        let grid = Some(Grid::new(self.start, step, len, zone.clone())).filter(|grid| !grid.is_empty());
        let grid = grid.ok_or_else(|| damaged(INDEX))?;
        limits::check_span(grid.period().seconds())?;

        let estimated =
            archive.exactly(&entry(folder, Channel::Estimated), len)?.into_iter().map(|flag| flag != 0).collect();
        let mut values = |channel| -> Result<Vec<f32>, OpenError> {
            let bytes = archive.exactly(&entry(folder, channel), 4 * len)?;
            let values = bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value));
            // Version 1 could hold an infinite value, which was never a reading.
            Ok(values.map(|value| if value.is_finite() { value } else { f32::NAN }).collect())
        };
        let mut listed = |channel| self.series.contains(&name(channel)).then(|| values(channel)).transpose();
        let channels = Channels {
            export: listed(Channel::Export)?.map(Series::from),
            consumption: listed(Channel::Consumption)?.map(Series::from),
            reactive: listed(Channel::Reactive)?.map(Series::from),
            temperature: listed(Channel::Temperature)?.map(Series::from),
            sunshine: listed(Channel::Sunshine)?.map(Series::from),
            import: values(Channel::Import)?.into(),
            circuits: (self.circuits.into_iter().enumerate())
                .map(|(place, name)| Ok(Circuit { name, power: values(Channel::Circuit(place))?.into() }))
                .collect::<Result<_, OpenError>>()?,
            scope: match self.scope {
                Scope::WholeHome => engine::Scope::WholeHome,
                Scope::OnePhase => engine::Scope::OnePhase,
                Scope::ExportOnly => engine::Scope::ExportOnly,
            },
            estimated,
            grid,
        };
        channels.check().map_err(|_| damaged(INDEX))
    }
}

pub(super) fn write(readings: &Readings, archive: &mut Writer<impl Write>, folder: &str) -> io::Result<()> {
    let flags: Vec<_> = readings.estimated.iter().map(|&estimated| u8::from(estimated)).collect();
    archive.put(&entry(folder, Channel::Estimated), &flags)?;
    readings.series().try_for_each(|(channel, values)| {
        archive.put(
            &entry(folder, channel),
            values.iter().map(|value| value.to_le_bytes()).collect::<Vec<_>>().as_flattened(),
        )
    })
}

fn entry(folder: &str, channel: Channel) -> String {
    format!("{folder}{}.{}", name(channel), if channel == Channel::Estimated { "u8" } else { "f32" })
}

fn name(channel: Channel) -> String {
    match channel {
        Channel::Import => "import".into(),
        Channel::Export => "export".into(),
        Channel::Consumption => "consumption".into(),
        Channel::Reactive => "reactive".into(),
        Channel::Temperature => "temperature".into(),
        Channel::Sunshine => "sunshine".into(),
        Channel::Estimated => "estimated".into(),
        Channel::Circuit(place) => format!("circuit-{place}"),
    }
}
