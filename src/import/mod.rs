//! Bytes to readings, with a report of what was assumed.

mod choices;
mod error;
pub mod limits;
mod merge;
mod plain;
mod report;
mod series;
mod weather;

use std::io::{Read, Seek};

use jiff::tz::TimeZone;

pub use choices::{
    Answer, Choices, Clock, ColumnChoice, DateOrder, DecimalMark, Question, Role, Stamps, Suggestion, Unit,
};
pub use error::{Error, Problem};
pub use limits::Limit;
pub use merge::Merged;
pub use plain::{read_labels, read_prices};
pub use report::{Column, Content, Format, PreviewRow, Report, Skip, Skipped, Understood};
pub use weather::{WEATHER_HINT, Weather};

use crate::progress::Progress;

/// One file, read. [`Merged::add`] turns it into readings.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// One for each table that gave readings: an archive or a workbook can hold several.
    pub reports: Vec<Report>,
    /// The first rows of the first such table.
    pub preview: Vec<PreviewRow>,
    measured: Vec<merge::Measured>,
}

/// Reads a meter or weather file of a household in `zone`.
pub fn read(
    name: &str,
    source: impl Read + Seek,
    zone: &TimeZone,
    choices: &Choices,
    progress: Progress,
) -> Result<Imported, Error> {
    let imported = plain::read(name, source, zone, choices).map_err(|problem| Error::new(name, problem));
    progress(1.0);
    imported
}
