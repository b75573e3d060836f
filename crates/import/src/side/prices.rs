//! Files of prices by the hour or any other interval.

use std::io::{Read, Seek};

use itertools::Itertools;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::read_rows;
use crate::cell::date::Dates;
use crate::origin::{Claim, Origin};
use crate::series::RawReadings;
use crate::source::rows::Rows;
use crate::words::Word;
use crate::{Answer, Choices, Error, Problem, Unit, table};
use meterlens_core::readings::Period;

const MAX_OPTIONS: usize = 40;

/// The user's answers about a price file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PriceChoices {
    /// As a [`PriceQuestion::Column`] names it.
    pub column: Option<String>,
    /// In place of any that the file states.
    pub unit: Option<PriceUnit>,
    /// About its dates and numbers.
    pub reading: Choices,
}

/// How a file writes its prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PriceUnit {
    PerKwh,
    /// Cents, pence or øre.
    HundredthsPerKwh,
    PerMwh,
}

/// One way to answer a question about a price file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PriceAnswer {
    Column(String),
    Unit(PriceUnit),
    Reading(Answer),
}

/// What a price file cannot settle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PriceQuestion {
    /// Which of these, each with the median size of its values.
    Column(Vec<(String, f64)>),
    /// Values of this size could be pence, yen, or euros a megawatt-hour.
    Unit { typical: f64 },
}

/// A question about a price file, or its refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{self:?}")]
#[non_exhaustive]
pub enum PriceError {
    /// As for a meter file; it may be a question too.
    File(Box<Error>),
    Question(PriceQuestion),
    NoPrices,
}

impl PriceChoices {
    /// Read the file again afterwards.
    pub fn apply(&mut self, answer: PriceAnswer) {
        match answer {
            PriceAnswer::Column(column) => self.column = Some(column),
            PriceAnswer::Unit(unit) => self.unit = Some(unit),
            PriceAnswer::Reading(answer) => self.reading.apply(&answer),
        }
    }
}

impl PriceUnit {
    /// A price in this unit, as money for each kWh.
    pub fn per_kwh(self, price: f64) -> f64 {
        match self {
            Self::PerKwh => price,
            Self::HundredthsPerKwh => price / 100.0,
            Self::PerMwh => price / 1000.0,
        }
    }
}

/// One table's column of numbers.
pub(super) struct Column {
    pub origin: Origin,
    /// The median size of its values.
    typical: f64,
    pub prices: Result<Vec<(Period, f64)>, Problem>,
}

/// Reads a file of prices as money for each kWh, in order of time.
pub fn read_prices(
    name: &str,
    source: impl Read + Seek,
    zone: &TimeZone,
    choices: &PriceChoices,
) -> Result<Vec<(Period, f64)>, PriceError> {
    let refusal = |error: Error| match error.problem {
        Problem::NoReadings => PriceError::NoPrices,
        _ => PriceError::File(error.into()),
    };
    let read = |rows: &mut Rows, dates: &mut Dates| columns(rows, dates, RawReadings::new(zone, &choices.reading));
    let columns = read_rows(name, source, &choices.reading, read).map_err(refusal)?;
    let is_chosen = |column: &Column| choices.column == Some(column.origin.text());
    let best = columns.into_iter().min_set_by_key(|column| (!is_chosen(column), demerit(&column.origin)));
    let options = best.iter().map(|column| (column.origin.text(), column.typical)).unique_by(|(name, _)| name.clone());
    if let options @ [_, _, ..] = &options.take(MAX_OPTIONS).collect_vec()[..] {
        return Err(PriceError::Question(PriceQuestion::Column(options.to_vec())));
    }

    let mut prices = Vec::new();
    for column in best {
        let question = PriceError::Question(PriceQuestion::Unit { typical: column.typical });
        let unit = choices.unit.or_else(|| column.unit()).ok_or(question)?;
        let listed = column.prices.map_err(|problem| refusal(Error::new(name, problem)))?;
        prices.extend(listed.into_iter().map(|(period, price)| (period, unit.per_kwh(price))));
    }
    prices.sort_by_key(|(period, _)| period.start);
    prices.dedup_by(|(next, _), (kept, _)| next.start < kept.end);
    if prices.is_empty() { Err(PriceError::NoPrices) } else { Ok(prices) }
}

fn columns(rows: &mut Rows, dates: &mut Dates, mut raw: RawReadings) -> Result<Vec<Column>, Problem> {
    table::read(rows, None, |claim| claim == Claim::Price || claim <= Claim::Unknown, &mut raw, dates)?;
    Ok(Column::all(&mut raw))
}

/// The best column is a price for import, with its unit stated and tax included.
pub(super) fn demerit(origin: &Origin) -> [bool; 4] {
    let heading = origin.heading.to_lowercase();
    let mut words = heading.split(|letter: char| !letter.is_alphabetic());
    let with_tax = words.any(|word| ["inc", "incl", "including", "ink", "inkl", "ttc", "brutto"].contains(&word));
    [!origin.words.any(&[Word::Money, Word::Cents]), origin.words.has(Word::Export), origin.unit.is_none(), !with_tax]
}

impl Column {
    /// Those that have any value.
    pub fn all(raw: &mut RawReadings) -> Vec<Self> {
        let mut columns = Vec::new();
        for log in &mut raw.logs {
            let spans = log.arrange(&mut raw.context).map(|(spans, _)| spans);
            for channel in &log.channels {
                let sizes = channel.values.iter().filter(|value| !value.is_nan()).map(|value| value.abs());
                let sizes = sizes.sorted_unstable_by(f64::total_cmp).collect_vec();
                let Some(&typical) = sizes.get(sizes.len() / 2) else { continue };
                let prices = channel.faults.first.clone().map_or(spans.clone(), Err).map(|spans| {
                    let prices = spans.iter().map(|span| (span.period(), channel.values[span.row as usize]));
                    prices.filter(|(_, price)| !price.is_nan()).collect()
                });
                columns.push(Self { origin: channel.origin.clone(), typical, prices });
            }
        }
        columns
    }

    /// What its heading states, or its values leave no doubt of.
    pub fn unit(&self) -> Option<PriceUnit> {
        match (self.origin.unit, self.origin.words.has(Word::Cents)) {
            (Some(Unit::Mwh), false) => Some(PriceUnit::PerMwh),
            (Some(Unit::Mwh), true) => None,
            (_, true) => Some(PriceUnit::HundredthsPerKwh),
            (Some(_), false) => (self.typical <= 3.0).then_some(PriceUnit::PerKwh),
            (None, false) => (self.typical < 1.0).then_some(PriceUnit::PerKwh),
        }
    }
}
