//! Taking rows into the raw readings once the layout is known: the hot path.

use super::labels::{Label, Verdict};
use super::layout::Layout;
use crate::cell::Kind;
use crate::cell::date::Dates;
use crate::cell::number::{Number, Numbers};
use crate::origin::{Claim, Origin};
use crate::series::RawReadings;
use crate::series::log::{Channel, When, flag};
use crate::source::rows::Row;
use crate::words::Word;
use crate::{Problem, Skip, Unit};

pub struct Table {
    layout: Layout,
    blocks: Vec<Block>,
    /// None until the first row under the headings.
    block: Option<usize>,
    /// The first row's verdict in this block, and how many rows have had it. None once one has had another.
    uniform: Option<(Verdict, usize)>,
}

/// Rows under the same headings that do not go back over each other's times.
struct Block {
    earliest: i64,
    latest: i64,
    /// By label.
    logs: Vec<Option<usize>>,
}

impl Table {
    pub fn new(layout: Layout) -> Self {
        Self { layout, blocks: Vec::new(), block: None, uniform: None }
    }

    /// Call it when the headings come again.
    pub fn restart(&mut self) {
        self.block = None;
    }

    /// Whether the row has a time, and so was taken.
    #[inline]
    pub fn take(&mut self, row: &Row, raw: &mut RawReadings, dates: &mut Dates) -> Result<bool, Problem> {
        let Some(mut when) = self.layout.time.read(row, dates) else { return Ok(false) };
        let verdict = self.layout.labeller.read(row);
        when.flags |= if verdict.estimated { flag::ESTIMATED } else { 0 };
        self.notice_second_series(verdict, when.start);
        let index = self.log(verdict.label, when.start, raw)?;
        if !self.layout.slots.is_empty() {
            return self.take_across(row, when, index, raw);
        }
        let (log, notes) = (&mut raw.logs[index], &mut raw.context.notes);
        log.push_from(row.line, rounded_up(when));
        let mut any = false;
        for channel in &mut log.channels {
            let value = value(self.layout.numbers, row, channel.origin.column, channel);
            any |= !value.is_nan();
            channel.values.push(value);
        }
        if verdict.missing && log.channels.iter().all(|channel| !channel.values.last().is_some_and(|v| v.abs() > 0.0)) {
            log.channels.iter_mut().filter_map(|channel| channel.values.last_mut()).for_each(|zero| *zero = f64::NAN);
            any = false;
        }
        if raw.recording {
            for channel in &mut log.spare {
                let value = value(self.layout.numbers, row, channel.origin.column, channel);
                channel.values.push(value);
            }
        }
        if !any {
            notes.skip_row(Skip::NoValue, row.line);
        }
        if notes.previews(row.line) {
            log.previewed.push(row.line);
        }
        raw.compact(index)?;
        Ok(true)
    }

    /// Rows that go back over the same times as some cell changes are another register or meter, whatever the cell says.
    #[inline]
    fn notice_second_series(&mut self, verdict: Verdict, time: i64) {
        self.uniform = match (self.block, self.uniform) {
            (None, _) => Some((verdict, 1)),
            (_, None) => None,
            (_, Some((first, rows))) if (first.label, first.description) == (verdict.label, verdict.description) => {
                Some((first, rows + 1))
            }
            (Some(block), Some((first, rows))) => {
                let Block { earliest, latest, .. } = self.blocks[block];
                let starts_over = rows >= 3 && first.label == verdict.label && (earliest..=latest).contains(&time);
                self.block = self.block.filter(|_| !starts_over);
                starts_over.then_some((verdict, 1))
            }
        };
    }

    fn take_across(&self, row: &Row, base: When, index: usize, raw: &mut RawReadings) -> Result<bool, Problem> {
        const SHARED: u8 = flag::LOCAL | flag::DATE_ONLY;
        // A short day leaves its last numbers blank.
        let exists = |column| !self.layout.time.timing.numbered || Kind::of(row.cell(column)) != Kind::Blank;
        for &(column, slot) in self.layout.slots.iter().filter(|&&(column, _)| exists(column)) {
            let log = &mut raw.logs[index];
            let flags = (base.flags & slot.flags) | ((base.flags | slot.flags) & !SHARED);
            let length = if slot.length > 0 || base.flags & flag::DATE_ONLY != 0 { slot.length } else { base.length };
            log.push_from(row.line, rounded_up(When { start: base.start + slot.start, length, flags }));
            for channel in &mut log.channels {
                let value = value(self.layout.numbers, row, column, channel);
                channel.values.push(value);
            }
            if raw.context.notes.previews(row.line) {
                log.previewed.push(row.line);
            }
            raw.compact(index)?;
        }
        Ok(true)
    }

    /// The cell that should have held the time, if the row has a value.
    pub fn orphan<'a>(&self, row: &Row<'a>) -> Option<&'a [u8]> {
        let mut columns = self.wanted().map(|origin| origin.column);
        let unreadable = self
            .layout
            .time
            .columns
            .iter()
            .map(|&column| row.cell(column))
            .min_by_key(|cell| matches!(Kind::of(cell), Kind::Date | Kind::Clock));
        unreadable.filter(|_| columns.any(|column| Kind::of(row.cell(column)) == Kind::Number))
    }

    #[inline]
    fn log(&mut self, label: usize, time: i64, raw: &mut RawReadings) -> Result<usize, Problem> {
        let index = match self.block {
            Some(block) => block,
            None => self.begin_block(time),
        };
        let block = &mut self.blocks[index];
        (block.earliest, block.latest) = (block.earliest.min(time), block.latest.max(time));
        match block.logs.get(label) {
            Some(&Some(log)) => Ok(log),
            _ => self.open_log(index, label, raw),
        }
    }

    #[cold]
    fn begin_block(&mut self, time: i64) -> usize {
        let free = self.blocks.iter().position(|block| !(block.earliest..=block.latest).contains(&time));
        if free.is_none() {
            self.blocks.push(Block { earliest: time, latest: time, logs: Vec::new() });
        }
        *self.block.insert(free.unwrap_or(self.blocks.len() - 1))
    }

    #[cold]
    fn open_log(&mut self, block: usize, label: usize, raw: &mut RawReadings) -> Result<usize, Problem> {
        let origins = self
            .layout
            .origins
            .iter()
            .map(|origin| Origin { block, ..self.labelled(origin, &self.layout.labeller.labels[label]) });
        let log = raw.open(self.layout.time.timing.clone(), origins.collect())?;
        let logs = &mut self.blocks[block].logs;
        logs.resize(logs.len().max(label + 1), None);
        logs[label] = Some(log);
        Ok(log)
    }

    fn wanted(&self) -> impl Iterator<Item = &Origin> {
        self.layout.origins.iter().filter(|origin| !origin.spare)
    }

    /// A column's heading says most, then the row's label, then the titles.
    fn labelled(&self, origin: &Origin, label: &Label) -> Origin {
        let is_alone = self.wanted().count() == 1;
        let own_claim = Claim::of(origin.words);
        let is_open = |origin: &Origin| matches!(Claim::of(origin.words), Claim::Plain | Claim::Use);
        let takes_label = is_alone || is_open(origin) || own_claim == Claim::Unknown && !self.wanted().any(is_open);
        let mut words = if takes_label { origin.words | label.words } else { origin.words };
        // The only column of values needs no name that the vocabulary knows.
        if is_alone && own_claim == Claim::Unknown {
            words = words.with(Word::Value);
            words.strays = label.words.strays;
        }
        words = match Claim::of(words) {
            Claim::Plain => words | self.layout.titles.subject,
            Claim::Use | Claim::Import => words | self.layout.titles.subject.only(&[Word::Fuel]),
            _ => words,
        };
        let is_electric = Claim::of(words) <= Claim::Solar || Claim::of(words) == Claim::Price;
        let shared_unit = label.words.unit().or(self.layout.titles.unit).filter(|_| is_electric);
        let unit = origin.unit.or(words.unit()).or(shared_unit);
        Origin { label: label.text.clone(), shown_label: label.shown.clone(), words, unit, ..origin.clone() }
    }
}

#[inline(always)]
fn value(numbers: Numbers, row: &Row, column: usize, channel: &mut Channel) -> f64 {
    let cell = row.cell(column);
    numbers.simple(cell).unwrap_or_else(|| unusual_value(numbers, cell, row.line, channel))
}

#[cold]
fn unusual_value(numbers: Numbers, cell: &[u8], line: u64, channel: &mut Channel) -> f64 {
    match numbers.read(cell) {
        Number::Plain(value) | Number::Money(value) => value,
        Number::Blank => f64::NAN,
        Number::WithUnit(value, unit) if let Some(factor) = factor(unit, *channel.origin.unit.get_or_insert(unit)) => {
            value * factor
        }
        Number::WithUnit(..) | Number::Unreadable => {
            channel.fault(line, cell);
            f64::NAN
        }
    }
}

/// Dashboards write 950 W in one row and 1.2 kW in the next.
fn factor(from: Unit, to: Unit) -> Option<f64> {
    match (from, to) {
        _ if from == to => Some(1.0),
        (Unit::Kw, Unit::W) | (Unit::Kwh, Unit::Wh) | (Unit::Mwh, Unit::Kwh) => Some(1e3),
        (Unit::W, Unit::Kw) | (Unit::Wh, Unit::Kwh) | (Unit::Kwh, Unit::Mwh) => Some(1e-3),
        _ => None,
    }
}

/// An interval from 00:00 to 00:14, or to 00:14:59, is a quarter of an hour; so is one from 00:00:01 to 00:15.
#[inline]
pub fn rounded_up(when: When) -> When {
    match when.length {
        length if length % 60 == 59 => {
            When { start: when.start - i64::from(when.start % 60 == 1), length: length + 1, ..when }
        }
        length if length % 300 == 240 && when.start % 300 == 0 && length > 240 => When { length: length + 60, ..when },
        _ => when,
    }
}
