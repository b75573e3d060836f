//! Reading a file, or what was kept of one.

use std::cell::Cell;
use std::io::{Read, Seek};

use itertools::Itertools;
use jiff::tz::TimeZone;

use super::cell::date::Dates;
use super::extract::{Contents, Extract};
use super::file::Tables;
use super::origin::Claim;
use super::series::RawReadings;
use super::source::{self, Body, Source};
use super::{
    Answer, Choices, DateOrder, Error, Format, Imported, Outcome, PreviewRow, Problem, Understood, late, standards,
    table,
};
use meterlens_core::Progress;
use meterlens_core::readings::Period;

/// Reads a meter or weather file of a household in `zone`.
pub fn read(
    name: &str,
    mut source: impl Read + Seek,
    zone: &TimeZone,
    choices: &Choices,
    progress: Progress,
) -> Result<Imported, Error> {
    let reader = Reader { name, zone, choices, progress };
    match reader.read(&mut source, false) {
        // What each answer would total is worked out from an extract.
        Err(error) if error.question().is_some() => reader.read(&mut source, true),
        outcome => outcome,
    }
    .map(|(imported, _)| imported)
}

/// As [`read`], and keeps what [`reread`] needs.
pub fn read_with_extract(
    name: &str,
    mut source: impl Read + Seek,
    zone: &TimeZone,
    choices: &Choices,
    progress: Progress,
) -> Result<(Imported, Extract), Error> {
    let (imported, contents) = Reader { name, zone, choices, progress }.read(&mut source, true)?;
    Ok((imported, contents.pack().map_err(|problem| Error::new(name, problem))?))
}

/// What [`read`] would give for the file, without its preview. Another date order, decimal mark or time column than
/// at first is [`Problem::NeedsFile`].
pub fn reread(
    extract: &Extract,
    name: &str,
    zone: &TimeZone,
    choices: &Choices,
    progress: Progress,
) -> Result<Imported, Error> {
    let contents = Contents::unpack(extract).map_err(|problem| Error::new(name, problem))?;
    let reader = Reader { name, zone, choices, progress };
    let outcome = reader.reread(&contents).map_err(|error| reader.with_outcomes(error, &contents));
    progress(1.0);
    outcome
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    name: &'a str,
    zone: &'a TimeZone,
    choices: &'a Choices,
    progress: Progress<'a>,
}

impl Reader<'_> {
    fn read(self, source: &mut dyn Source, recording: bool) -> Result<(Imported, Contents), Error> {
        let (mut preview, mut contents) = (Vec::new(), Contents::default());
        let imported = in_best_date_order(self.name, self.choices, |dates| {
            contents = Contents::default();
            let outcome = self.read_tables(source, dates, recording.then_some(&mut contents));
            preview.clone_from(outcome.as_ref().map_or_else(|error| &error.preview, |imported| &imported.preview));
            outcome
        });
        // What a failed attempt made of the rows is not to be trusted.
        let read_rows = preview.iter_mut().filter(|row| matches!(row.understood, Understood::Reading { .. }));
        read_rows.for_each(|row| row.understood = Understood::NotYet);
        let imported = imported.map_err(|error| self.with_outcomes(Error { preview, ..error }, &contents));
        (self.progress)(1.0);
        Ok((imported?, contents))
    }

    fn read_tables(
        self,
        source: &mut dyn Source,
        dates: &mut Dates,
        mut contents: Option<&mut Contents>,
    ) -> Result<Imported, Error> {
        let share_read = Cell::new(0.0);
        let mut tables = Tables::new(self.name, self.choices);
        let progress = |share| {
            share_read.set(share);
            (self.progress)(0.9 * share);
        };
        let opened = source::open(self.name, source, &progress, &mut |path, body| {
            let is_text = matches!(&body, Ok(Body::Rows { rows, .. }) if rows.format == Format::Text);
            let mut raw = RawReadings::new(self.zone, self.choices);
            (raw.table, raw.recording) = (tables.name_for(path), contents.is_some());
            raw.share_read = (is_text && path == self.name).then_some(&share_read);
            let format = body.and_then(|body| scan(body, &mut raw, dates));
            if let Some(contents) = &mut contents {
                contents.keep(format.as_ref().ok().copied(), dates.order(), &mut raw);
            }
            tables.add(path, format, dates.order(), raw)
        });
        opened.map_err(|problem| Error::new(self.name, problem))?;
        tables.finish()
    }

    fn reread(self, contents: &Contents) -> Result<Imported, Error> {
        let mut tables = Tables::new(self.name, self.choices);
        for (index, table) in contents.tables().iter().enumerate() {
            (self.progress)(index as f32 / contents.tables().len() as f32);
            let mut raw = RawReadings::new(self.zone, self.choices);
            let format = table.restore(&mut raw);
            let path = [self.name, &raw.table].into_iter().filter(|part| !part.is_empty()).join("/");
            tables.add(&path, format, table.date_order(), raw).map_err(|problem| Error::new(self.name, problem))?;
        }
        tables.finish()
    }

    /// Adds to a question what each answer would total.
    fn with_outcomes(self, mut error: Error, contents: &Contents) -> Error {
        if let Problem::Question(question) = &mut error.problem {
            let open = question.options.iter_mut();
            for option in open.filter(|option| !matches!(option.answer, Answer::DateOrder(_) | Answer::DecimalMark(_)))
            {
                option.outcome = self.outcome(&option.answer, contents);
            }
        }
        error
    }

    /// The totals after this answer, and the likely ones to any questions that follow.
    fn outcome(self, answer: &Answer, contents: &Contents) -> Option<Outcome> {
        const MOST_QUESTIONS: usize = 6;
        let mut choices = self.choices.clone();
        choices.apply(answer);
        for _ in 0..MOST_QUESTIONS {
            match (Reader { choices: &choices, progress: &|_| {}, ..self }).reread(contents) {
                Ok(Imported { reports, .. }) => {
                    let metered = || reports.iter().filter(|report| report.import.or(report.export).is_some());
                    return Some(Outcome::Energy {
                        import: metered().filter_map(|report| report.import).sum1(),
                        export: metered().filter_map(|report| report.export).sum1(),
                        seconds: metered().map(|report| report.period).reduce(Period::hull)?.seconds(),
                    });
                }
                Err(error) => choices.apply(&error.question()?.options.first()?.answer),
            }
        }
        None
    }
}

/// Only the whole file can tell whether 01/02 is in February, so this tries one order and, if need be, the right one.
pub(crate) fn in_best_date_order<T>(
    name: &str,
    choices: &Choices,
    mut attempt: impl FnMut(&mut Dates) -> Result<T, Error>,
) -> Result<T, Error> {
    let first = choices.date_order.unwrap_or(DateOrder::DayFirst);
    let mut dates = Dates::new(first);
    let outcome = attempt(&mut dates);
    match dates.best_order() {
        _ if choices.date_order.is_some() => outcome,
        Ok(order) if order == first => outcome,
        Ok(order) => attempt(&mut Dates::new(order)),
        Err(question) => match outcome {
            // In the other order, the dates would be a few days apart and not months.
            Ok(_) | Err(Error { problem: Problem::TooCoarse { .. }, .. }) => Err(Error::new(name, question)),
            Err(error) => Err(error),
        },
    }
}

/// Takes a table's or a document's readings into `raw`.
fn scan(body: Body, raw: &mut RawReadings, dates: &mut Dates) -> Result<Format, Problem> {
    match body {
        Body::Xml(source) => (late::readers()?.green_button)(source, raw).map(|()| Format::GreenButton),
        Body::Rows { mut rows, sheet } => {
            let first_rows = rows.peek(24)?;
            raw.context.notes.preview = first_rows.iter().filter_map(|&row| PreviewRow::of(row)).collect();
            if let Some(format) = standards::read_rows(&mut rows, raw)? {
                return Ok(format);
            }
            table::read(&mut rows, sheet, |claim| claim < Claim::Price, raw, dates)?;
            Ok(rows.format)
        }
    }
}
