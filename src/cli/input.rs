//! The files that every subcommand starts from.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use jiff::tz::TimeZone;
use meterlens::t;
use meterlens::text::{format, home as words};
use meterlens_appliances::network::Task;
use meterlens_audit::{Audit, Cache, Clock, Home, Metered, SIGNATURE_BYTES, Settings, is_saved_home};
use meterlens_core::readings::{Period, parse_zone};
use meterlens_import::{self as import, Choices, Report, Table, limits};
use rayon::prelude::*;

use super::household::HouseholdOptions;
use super::reading::{ReadingOptions, refusal, warn};
use super::{Failure, remark, with_progress};

#[derive(Args)]
pub struct Input {
    #[arg(required = true, value_name = "FILE", help = t!("command-help-files"))]
    files: Vec<PathBuf>,
    #[arg(long, value_parser = parse_zone, allow_hyphen_values = true, help = t!("command-help-zone"))]
    zone: Option<TimeZone>,
    #[command(flatten)]
    household: HouseholdOptions,
    #[command(flatten)]
    reading: ReadingOptions,
}

/// What the files hold together.
pub struct Loaded {
    pub metered: Metered,
    /// A saved home's, if one was given, with what the options say of the household.
    pub settings: Settings,
    pub reports: Vec<Report>,
    cache: Cache,
}

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

impl Input {
    /// Reads and joins the files, and says on standard error what they lack.
    pub fn load(&self) -> Result<Loaded, Failure> {
        self.load_with_plugs(&[])
    }

    /// The same with the logs of smart plugs, each under its appliance's name.
    pub fn load_with_plugs(&self, plugs: &[(String, PathBuf)]) -> Result<Loaded, Failure> {
        // One at a time, as there may be more than can be open at once. A saved home comes first, for its zone.
        let (mut home, mut cache) = (Home::new(self.zone.clone().unwrap_or_else(TimeZone::system)), Cache::default());
        let (mut known, choices) = (Known::default(), self.reading.choices());
        for (place, path) in self.files.iter().enumerate() {
            let (name, mut source) = (path.display().to_string(), open(path)?);
            if is_saved(&name, &mut *source).map_err(|error| unreadable(path, &error))? {
                if place > 0 {
                    return Err(Failure::refused(t!("command-saved-home-first", file = name)));
                }
                (home, cache) = self.open_saved(&name, source)?;
                home.files().iter().for_each(|file| known.add(file.reports(), file.tables().to_vec()));
                continue;
            }
            let read =
                with_progress(&t!("command-reading"), |to| import::read(&name, source, home.zone(), &choices, to));
            let imported = read.map_err(refusal)?;
            let reports = imported.reports.clone();
            let new = imported.into_tables().map_err(|error| refused_file(&name, words::file_error(&error.into())))?;
            if new.iter().any(|table| known.contradicts(table)) {
                remark(t!("command-contradicts", file = name));
            }
            known.add(&reports, new);
        }
        let Known { mut tables, reports, .. } = known;
        for (appliance, path) in plugs {
            let name = path.display().to_string();
            let choices =
                Choices { circuit: Some(appliance.clone()), date_order: choices.date_order, ..Choices::default() };
            let imported = import::read(&name, open(path)?, home.zone(), &choices, &|_| {}).map_err(refusal)?;
            tables
                .extend(imported.into_tables().map_err(|error| refused_file(&name, words::file_error(&error.into())))?);
        }
        self.household.apply_to(&mut home.settings.profile)?;
        let joined = import::join(&tables).map_err(|error| Failure::refused(words::join_error(&error)))?;
        self.reading.check(&reports)?;
        reports.iter().for_each(|report| warn(report, &joined.readings));
        if let Some(period) = joined.lacks_phases {
            remark(words::lacks_phases(format::dates(&Clock::new(home.zone(), period), period)));
        }
        let metered = Metered::new(joined.readings).with_profile(&home.settings.profile);
        Ok(Loaded { metered, settings: home.settings, reports, cache })
    }

    /// Reads a file with the columns `start,end,appliance`, in the same date order as the meter's.
    pub fn labels(&self, path: &Path, zone: &TimeZone) -> Result<Vec<(Period, String)>, Failure> {
        import::read_labels(&path.display().to_string(), open(path)?, zone, &self.reading.choices()).map_err(refusal)
    }

    /// `--zone` corrects the home's own.
    fn open_saved(&self, name: &str, source: Box<dyn Source>) -> Result<(Home, Cache), Failure> {
        let (mut home, cache) = Home::open(source).map_err(|error| refused_file(name, words::open_error(&error)))?;
        if let Some(zone) = self.zone.clone().filter(|zone| zone != home.zone()) {
            home.set_zone(zone, &|_| {}).map_err(|error| refused_file(name, words::file_error(&error)))?;
        }
        Ok((home, cache))
    }
}

/// What the files so far held. There may be thousands, so a new one is compared only with those that it may repeat.
#[derive(Default)]
struct Known {
    tables: Vec<Table>,
    periods: Vec<Period>,
    reports: Vec<Report>,
    names: HashSet<String>,
}

impl Known {
    fn contradicts(&self, table: &Table) -> bool {
        let period = table.readings.grid.period();
        let mut overlapping = self.periods.iter().positions(|known| known.overlap(period).is_some());
        overlapping.any(|known| table.contradicts(&self.tables[known]))
    }

    fn add(&mut self, reports: &[Report], tables: Vec<Table>) {
        for report in reports {
            if self.names.insert(report.file.clone()) || !self.reports.contains(report) {
                self.reports.push(report.clone());
            }
        }
        self.periods.extend(tables.iter().map(|table| table.readings.grid.period()));
        self.tables.extend(tables);
    }
}

impl Loaded {
    /// Finds the appliances, on every core.
    pub fn audit(self) -> Result<Audit, Failure> {
        let Self { metered, settings, cache, .. } = self;
        let estimate = || metered.with_estimates(metered.tasks().par_iter().map(Task::estimate).collect());
        let estimated = metered.restore(&cache).map_or_else(estimate, Ok).map_err(Failure::refused)?;
        Ok(with_progress(&t!("command-finding-appliances"), |progress| estimated.audit(settings, progress)))
    }
}

/// A file is read more than once, so a pipe is first taken into memory.
pub fn open(path: &Path) -> Result<Box<dyn Source>, Failure> {
    let open = || -> io::Result<Box<dyn Source>> {
        let file = File::open(path)?;
        if file.metadata()?.is_file() {
            return Ok(Box::new(file));
        }
        let mut bytes = Vec::new();
        file.take(limits::BYTES + 1).read_to_end(&mut bytes)?;
        Ok(Box::new(Cursor::new(bytes)))
    };
    open().map_err(|error| unreadable(path, &error))
}

fn is_saved(name: &str, source: &mut dyn Source) -> io::Result<bool> {
    let mut start = Vec::new();
    source.take(SIGNATURE_BYTES as u64).read_to_end(&mut start)?;
    source.rewind().map(|()| is_saved_home(name, &start))
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let file = path.display().to_string();
    if path.is_dir() {
        Failure::refused(t!("command-is-folder", file = file))
    } else {
        refused_file(&file, error.to_string())
    }
}

fn refused_file(name: &str, reason: String) -> Failure {
    Failure::refused(t!("command-file-refused", file = name, reason = reason))
}
