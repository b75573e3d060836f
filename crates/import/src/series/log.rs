//! Rows that share their times, as the file gives them.

use jiff::tz::TimeZone;

use super::notes::Notes;
use crate::cell::clock::{DAY, HOUR};
use crate::origin::Origin;
use crate::{Choices, Clock, Expected, Problem, Role, Stamps};
use meterlens_core::readings::{Period, timestamp};

/// Facts about one row. An [`Extract`](crate::Extract) stores these numbers.
pub mod flag {
    /// The time is on a local clock.
    pub const LOCAL: u8 = 1;
    pub const DATE_ONLY: u8 = 2;
    /// The time was written as 24:00.
    pub const DAY_END: u8 = 4;
    pub const ESTIMATED: u8 = 8;
    /// The value held until the next row, in a log that writes only on change.
    pub const HELD: u8 = 16;
    /// A state among Home Assistant's hourly statistics. It holds from its time on, while they end at theirs.
    pub const STATE: u8 = 128;
}

/// A row's time as the file gives it.
#[derive(Clone, Copy, Debug, Default)]
pub struct When {
    /// Seconds since 1970, on the local clock if that flag is set.
    pub start: i64,
    /// Zero if the file does not say.
    pub length: u32,
    pub flags: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub start: i64,
    pub length: u32,
    /// Where the values and flags are, which stay in the file's order.
    pub row: u32,
}

impl Span {
    pub fn end(self) -> i64 {
        self.start + i64::from(self.length)
    }

    pub fn period(self) -> Period {
        Period { start: timestamp(self.start), end: timestamp(self.end()) }
    }
}

/// How to read a log's times.
#[derive(Clone, Debug, Default)]
pub struct Timing {
    /// The zone that the file names for its local times.
    pub zone: Option<TimeZone>,
    pub stamps: Option<Stamps>,
    /// Each time is a midnight plus the number of an interval in that day.
    pub numbered: bool,
}

impl Timing {
    /// The zone of its local times, unless that is the household's.
    pub fn chosen_zone(&self, choices: &Choices) -> Option<TimeZone> {
        match choices.clock {
            Some(Clock::Local) => None,
            Some(Clock::Utc) => Some(TimeZone::UTC),
            None => self.zone.clone(),
        }
    }
}

pub struct Channel {
    pub origin: Origin,
    /// One for each row; NaN where it has none.
    pub values: Vec<f64>,
    pub faults: Faults,
    /// What was left out of it, which matters only if it is used.
    pub notes: Notes,
    pub(super) cumulative: Option<bool>,
}

/// Cells that should have been numbers.
#[derive(Clone, Debug, Default)]
pub struct Faults {
    pub count: usize,
    pub first: Option<Problem>,
}

impl Faults {
    pub fn first_line(&self) -> Option<u64> {
        if let Some(Problem::Unexpected { line, .. }) = self.first { Some(line) } else { None }
    }
}

impl Channel {
    pub fn new(origin: Origin) -> Self {
        Self { origin, values: Vec::new(), faults: Faults::default(), notes: Notes::default(), cumulative: None }
    }

    #[cold]
    pub fn fault(&mut self, line: u64, cell: &[u8]) {
        self.faults.count += 1;
        let expected = || Expected::Number { column: self.origin.name.clone() };
        self.faults.first.get_or_insert_with(|| Problem::unexpected(line, cell, expected()));
    }

    pub(super) fn is_cumulative(&self) -> bool {
        self.cumulative == Some(true)
    }
}

pub struct Log {
    pub timing: Timing,
    pub channels: Vec<Channel>,
    /// Channels that nothing uses. They have values only while an extract is being made.
    pub spare: Vec<Channel>,
    pub spans: Vec<Span>,
    pub flags: Vec<u8>,
    /// Each row's line in the file, or nothing if they are not known.
    pub lines: Vec<u32>,
    /// The lines of the first rows, as far as the preview shows them.
    pub previewed: Vec<u64>,
    /// How many of the rows are left from an earlier batch.
    pub carried: usize,
}

impl Log {
    pub fn new(timing: Timing, channels: Vec<Channel>) -> Self {
        let is_used = |Channel { origin, .. }: &Channel| {
            !origin.spare || origin.choice.role.is_some_and(|role| role != Role::Ignored)
        };
        let (channels, spare) = channels.into_iter().partition(is_used);
        let (spans, flags, lines, previewed) = Default::default();
        Self { timing, channels, spare, spans, flags, lines, previewed, carried: 0 }
    }

    /// Adds a row. The caller adds its value to each channel.
    #[inline]
    pub fn push(&mut self, when: When) {
        self.spans.push(Span { start: when.start, length: when.length, row: self.flags.len() as u32 });
        self.flags.push(when.flags);
    }

    /// Adds a row that stands on `line`.
    #[inline]
    pub fn push_from(&mut self, line: u64, when: When) {
        self.push(when);
        self.lines.push(line as u32);
    }

    /// A log of these rows alone, without the spare channels.
    pub(super) fn only(&self, rows: &[usize]) -> Self {
        fn picked<T: Copy>(all: &[T], rows: &[usize]) -> Vec<T> {
            rows.iter().filter_map(|&row| all.get(row).copied()).collect()
        }
        let channel = |whole: &Channel| Channel {
            values: picked(&whole.values, rows),
            faults: whole.faults.clone(),
            ..Channel::new(whole.origin.clone())
        };
        Self {
            spans: picked(&self.spans, rows).into_iter().zip(0..).map(|(span, row)| Span { row, ..span }).collect(),
            flags: picked(&self.flags, rows),
            lines: picked(&self.lines, rows),
            previewed: picked(&self.previewed, rows),
            ..Self::new(self.timing.clone(), self.channels.iter().map(channel).collect())
        }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn line(&self, row: usize) -> Option<u64> {
        self.lines.get(row).map(|&line| line.into())
    }

    /// From the earliest row's time to the latest's, on the file's clock.
    pub fn period(&self) -> Option<Period> {
        let (from, to) =
            self.spans.iter().fold((i64::MAX, 0), |(from, to), span| (span.start.min(from), span.start.max(to)));
        (from <= to).then(|| Period::from_seconds(from, to))
    }

    /// How many values its rows hold.
    pub(super) fn size(&self) -> usize {
        self.len().saturating_mul(1 + self.channels.len())
    }

    /// If it is full, for so many `rows` in all.
    pub(super) fn make_room(&mut self, rows: usize, with_spare: bool) {
        let more = if self.len() < self.spans.capacity() { 0 } else { rows.saturating_sub(self.len()) };
        self.spans.reserve(more);
        self.flags.reserve(more);
        self.lines.reserve(more);
        let spare = self.spare.iter_mut().filter(|_| with_spare);
        self.channels.iter_mut().chain(spare).for_each(|channel| channel.values.reserve(more));
    }

    /// Whether the latest rows are under a minute apart.
    pub(super) fn has_close_rows(&self) -> bool {
        let latest = &self.spans[self.len().saturating_sub(1000)..];
        latest.windows(2).filter(|pair| (pair[1].start - pair[0].start).abs() < 60).count() > 500
    }

    /// Whether it has close rows, and this is a good place to end a batch of them.
    pub(super) fn is_dense(&self) -> bool {
        // The rows of a night on which the clocks change must stay together.
        let by_day = self.spans.last().is_some_and(|span| (5 * HOUR..23 * HOUR).contains(&span.start.rem_euclid(DAY)));
        !self.timing.numbered && self.has_close_rows() && (by_day || self.len() >= 1 << 20)
    }
}
