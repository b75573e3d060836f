//! Bytes to readings, with a report of what was assumed.
//!
//! A file passes through these modules in turn:
//! - `source` unpacks and decodes it into rows, or XML;
//! - `table` decides on a sample what the columns mean, by their `words` and `cell`s, and streams the rows into logs;
//!   `standards` does the same for the formats that need no guessing;
//! - `extract` keeps the logs, so that all that follows can be done again without the file;
//! - `series` puts each log in order, finds its lengths and unit, and bins it on a grid as watts;
//! - `assemble` weighs the series against each other and makes the readings;
//! - `join` joins them to those of other files.
//!
//! ```
//! use meterlens_import::{self as import, Choices};
//!
//! let file = std::io::Cursor::new("Datum;Verbrauch (kWh)\n01.03.2024 00:00;0,25\n01.03.2024 00:15;0,5\n");
//! let zone = jiff::tz::TimeZone::get("Europe/Vienna")?;
//! let tables = import::read("meter.csv", file, &zone, &Choices::default(), &|_| {})?.into_tables()?;
//! assert_eq!(import::join(&tables)?.readings.import[..], [1000.0, 2000.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;
mod cell;
mod choices;
mod error;
mod extract;
mod file;
mod format_problem;
mod join;
mod late;
pub mod limits;
mod origin;
mod packing;
mod question;
mod read;
mod report;
mod series;
mod side;
mod source;
mod standards;
mod storable;
mod table;
#[cfg(test)]
mod tests;
mod weather;
mod words;

pub use choices::{Choices, Clock, ColumnChoice, DateOrder, DecimalMark, Phases, Role, Stamps, Unit, column_key};
pub use error::{Error, Expected, Problem};
pub use extract::Extract;
pub use file::Imported;
pub use format_problem::*;
pub use join::{JoinError, Joined, Subject, Table, join};
#[doc(hidden)]
pub use late::LateParts;
pub use limits::Limit;
pub use question::{Answer, Outcome, Puzzle, Question, Suggestion, Topic};
pub use read::{read, read_with_extract, reread};
pub use report::{Column, Content, Format, PreviewRow, Remark, Report, Skip, Skipped, Understood};
pub use side::*;
pub use storable::storable;
pub use weather::Weather;

use read::in_best_date_order;
