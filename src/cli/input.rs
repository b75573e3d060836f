//! The files and reading options that every subcommand shares.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use itertools::Itertools;
use jiff::tz::TimeZone;

use super::{Failure, with_progress};
use crate::audit::{Audit, Home};
use crate::import::{
    self, Answer, Choices, Clock, ColumnChoice, Content, DateOrder, DecimalMark, Problem, Report, Role, Skip, Stamps,
    Unit,
};
use crate::readings::{Period, Readings, Scope};

#[derive(Args)]
pub struct Input {
    /// Meter files, and weather files to go with them.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The household's time zone, such as Europe/London [default: the system's]
    #[arg(long, value_parser = TimeZone::get)]
    zone: Option<TimeZone>,
    /// The unit of columns that state none.
    #[arg(long, ignore_case = true, help_heading = READING)]
    unit: Option<Unit>,
    /// How to read a date such as 01/02/03.
    #[arg(long, help_heading = READING)]
    date_order: Option<DateOrder>,
    /// Which end of its interval a row's time marks.
    #[arg(long, help_heading = READING)]
    stamps: Option<Stamps>,
    /// The clock of times that carry no offset.
    #[arg(long, ignore_case = true, help_heading = READING)]
    clock: Option<Clock>,
    /// The mark in a number such as 1,234 that is not a thousands separator.
    #[arg(long, help_heading = READING)]
    decimal_mark: Option<DecimalMark>,
    /// What a column holds: a role (time, import, export, net, consumption, production, circuit, reactive,
    /// temperature, ignored), a unit, `cumulative` or `per-interval`, or several with commas between.
    #[arg(long, value_name = "NAME=WHAT", value_parser = column_choice, help_heading = READING)]
    column: Vec<(String, ColumnChoice)>,
}

const READING: &str = "Reading options";

impl Input {
    pub fn zone(&self) -> TimeZone {
        self.zone.clone().unwrap_or_else(TimeZone::system)
    }

    /// Reads and merges the files, and says on standard error what they lack.
    pub fn load(&self) -> Result<Audit, Failure> {
        let (mut home, choices) = (Home::new(self.zone()), self.choices());
        for path in &self.files {
            let add = |name: &str, file| with_progress("Reading", |to| home.add(name, file, Some(choices.clone()), to));
            if open(path, add)?.contradicts {
                eprintln!(
                    "{}: it replaces days of an earlier file with other amounts; is it the same home?",
                    path.display()
                );
            }
        }
        let audit = Audit::new(home).map_err(Failure::refused)?;
        let columns = || audit.reports().iter().flat_map(|report| &report.columns);
        // A heading also stands for each label under it.
        let exists =
            |name: &str| columns().any(|column| column.name == name || column.name.starts_with(&format!("{name}: ")));
        if let Some(name) = choices.columns.keys().find(|name| !exists(name)) {
            let known = columns().map(|column| format!("“{}”", column.name)).unique().join(", ");
            return Err(Failure::refused(format!("no column is named “{name}”; the columns are {known}")));
        }
        audit.reports().iter().for_each(|report| warn(report, audit.readings()));
        Ok(audit)
    }

    /// Reads a file with the columns `start,end,appliance`, in the same zone and date order.
    pub fn labels(&self, path: &Path) -> Result<Vec<(Period, String)>, Failure> {
        open(path, |name, file| import::read_labels(name, file, &self.zone(), &self.choices()))
    }

    fn choices(&self) -> Choices {
        let Self { unit, date_order, stamps, clock, decimal_mark, .. } = *self;
        Choices { unit, date_order, stamps, clock, decimal_mark, columns: self.column.iter().cloned().collect() }
    }
}

fn open<T>(path: &Path, read: impl FnOnce(&str, File) -> Result<T, import::Error>) -> Result<T, Failure> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| Failure::refused(format!("{name}: {error}")))?;
    read(&name, file).map_err(refusal)
}

fn warn(report: &Report, readings: &Readings) {
    let made_good = matches!(report.content, Content::OnePhase(_) | Content::ExportOnly);
    if let Some(advice) = report.content.advice().filter(|_| !made_good || readings.scope != Scope::WholeHome) {
        eprintln!("{}: {advice}", report.file);
    }
    for skipped in report.skipped.iter().filter(|s| matches!(s.reason, Skip::UnreadableTime | Skip::UnreadableValue)) {
        let first = skipped.first_line.map(|line| format!(", first on line {line}")).unwrap_or_default();
        eprintln!("{}: skipped {} {}{first}", report.file, skipped.count, skipped.reason.describe());
    }
    for name in &report.left_out {
        eprintln!("{name}: left out, as it gave no electricity readings");
    }
}

/// The error, with the options that would settle it.
fn refusal(error: import::Error) -> Failure {
    let Problem::Question(question) = &error.problem else { return Failure::refused(error) };
    let options = question.options.iter().map(|suggestion| {
        let likely = if suggestion.likely { " (likely)" } else { "" };
        format!("  {}: {}{likely}", option(&suggestion.answer), suggestion.text)
    });
    Failure::refused(format!("{error}\n{}", options.format("\n")))
}

fn option(answer: &Answer) -> String {
    fn word(value: &impl ValueEnum) -> String {
        value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
    match answer {
        Answer::Unit(unit) => format!("--unit {}", word(unit)),
        Answer::DateOrder(order) => format!("--date-order {}", word(order)),
        Answer::DecimalMark(mark) => format!("--decimal-mark {}", word(mark)),
        Answer::Role { column, role } => format!("--column '{}={}'", column.replace('\'', r"'\''"), word(role)),
    }
}

fn column_choice(text: &str) -> Result<(String, ColumnChoice), String> {
    let (name, words) = text.rsplit_once('=').ok_or("expected NAME=WHAT, such as 'Meter 2=export'")?;
    let mut choice = ColumnChoice::default();
    for word in words.split(',').map(str::trim) {
        match (Role::from_str(word, true), Unit::from_str(word, true), word) {
            (Ok(role), ..) => choice.role = Some(role),
            (_, Ok(unit), _) => choice.unit = Some(unit),
            (.., "cumulative" | "per-interval") => choice.cumulative = Some(word == "cumulative"),
            _ => return Err(format!("“{word}” is not a role, a unit, `cumulative` or `per-interval`")),
        }
    }
    Ok((name.trim().to_owned(), choice))
}
