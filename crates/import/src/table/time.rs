//! Which columns give a row's time.

use std::cmp::Reverse;

use itertools::Itertools;

use super::survey::Surveyed;
use super::titles::named_zone;
use crate::cell::clock::{self, DAY, HOUR, TimeOfDay};
use crate::cell::date::{Count, Dates, Stamp, day_number};
use crate::cell::{Kind, plain};
use crate::series::log::{Timing, When, flag};
use crate::source::rows::Row;
use crate::words::Word;
use crate::{Role, Stamps};

#[derive(Clone, Copy, Debug, PartialEq)]
enum DateIn {
    Text(usize),
    Number(usize, Count),
    /// Year, month and day.
    Parts([usize; 3]),
    /// The date is somewhere else: in the start's column, or in the headings.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ClockIn {
    /// With the date, if anywhere.
    Date,
    Text(usize),
    /// The number of an interval in the day.
    Number(usize),
    /// Hour and minute.
    Parts(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Point(DateIn, ClockIn);

#[derive(Clone, Debug)]
pub struct TimeColumns {
    start: Point,
    end: Option<Point>,
    pub timing: Timing,
    /// Every column that is used, the main one first.
    pub columns: Vec<usize>,
    /// Stands in where a date is written only on its first row.
    latest_day: Option<i64>,
    /// It is Home Assistant's history, and begins with hourly statistics.
    has_statistics: bool,
}

impl TimeColumns {
    /// For rows that have at most a time of day, because their dates are in the headings.
    pub fn undated(columns: &[Surveyed]) -> Self {
        let clock = columns.iter().find(|column| column.kind == Kind::Clock).map(|column| column.index);
        let start = Point(DateIn::Elsewhere, clock.map_or(ClockIn::Date, ClockIn::Text));
        Self {
            start,
            end: None,
            timing: Timing::default(),
            columns: clock.into_iter().collect(),
            latest_day: Some(0),
            has_statistics: false,
        }
    }

    pub fn find(all: &[Surveyed]) -> Option<Self> {
        let usable = |column: &&Surveyed| column.choice.role.is_none_or(|role| role == Role::Time);
        let columns = all.iter().filter(usable).collect_vec();
        let dates = date_columns(&columns);
        let whole = |word| columns.iter().find(|column| column.kind == Kind::Number && column.words.has(word)).copied();
        let (start, end) = start_and_end(&dates.iter().map(|date| date.column).collect_vec());
        let date_of = |column: &Surveyed| dates.iter().find(|date| date.column.index == column.index);
        let (date, has_clock) = match start.and_then(date_of) {
            Some(date) => (date.source, date.has_clock),
            None => {
                (DateIn::Parts([whole(Word::Year)?.index, whole(Word::Month)?.index, whole(Word::Day)?.index]), false)
            }
        };

        let clocks = columns
            .iter()
            .copied()
            .filter(|column| !has_clock && column.kind == Kind::Clock && !column.words.has(Word::Decoy));
        let (start_clock, end_clock) = start_and_end(&clocks.collect_vec());
        let counter = columns.iter().copied().find(|column| !has_clock && counts_intervals(column));
        let clock = match (start_clock, counter, whole(Word::Minute)) {
            (Some(clock), ..) => ClockIn::Text(clock.index),
            (_, Some(hour), Some(minute)) => ClockIn::Parts(hour.index, minute.index),
            (_, Some(counter), _) => ClockIn::Number(counter.index),
            _ => ClockIn::Date,
        };
        let late_clock =
            columns.iter().copied().find(|column| has_clock && column.kind == Kind::Clock && column.marks_end());
        let end_clock = end_clock.or(late_clock.filter(|_| start.is_some_and(|start| !start.marks_end())));
        let end_point = match (end.and_then(date_of), end_clock) {
            (date, Some(clock)) => {
                Some(Point(date.map_or(DateIn::Elsewhere, |date| date.source), ClockIn::Text(clock.index)))
            }
            (Some(date), None) if date.has_clock || clock == ClockIn::Date => Some(Point(date.source, ClockIn::Date)),
            _ => None,
        };

        let marking = start_clock.into_iter().chain(start).collect_vec();
        let stamps = marking.iter().find_map(|column| match column {
            _ if column.marks_end() => Some(Stamps::End),
            _ => column.marks_start().then_some(Stamps::Start),
        });
        let has_statistics = start.is_some_and(begins_with_statistics);
        let stamps = if has_statistics { Some(Stamps::End) } else { stamps };
        let zone = marking.iter().find_map(|column| named_zone(&column.heading));
        let start = Point(date, clock);
        let columns = [start].iter().chain(&end_point).flat_map(Point::columns).collect();
        let timing = Timing { zone, stamps, numbered: matches!(clock, ClockIn::Number(_)) };
        Some(Self { start, end: end_point, timing, columns, latest_day: None, has_statistics })
    }

    #[inline]
    pub fn read(&mut self, row: &Row, dates: &mut Dates) -> Option<When> {
        let (start, end) = self.start.read(row, dates, self.latest_day)?;
        self.latest_day = Some(start.day);
        let end = match self.end {
            Some(point) => point.read(row, dates, Some(start.day)).map(|(end, _)| end),
            None => end,
        };
        let mut when = when(start, end);
        when.flags |= flag::STATE * u8::from(self.has_statistics && when.start % HOUR != 0);
        Some(when)
    }
}

#[inline]
pub fn when(start: Stamp, end: Option<Stamp>) -> When {
    let flags = match start.time {
        None => flag::LOCAL | flag::DATE_ONLY,
        Some(time) => (flag::LOCAL * u8::from(start.is_local())) | (flag::DAY_END * u8::from(time.seconds == DAY)),
    };
    let length =
        end.filter(|end| end.is_local() == start.is_local()).map_or(0, |end| match end.seconds() - start.seconds() {
            0 if start.time.is_none() => DAY,
            // An end after midnight that carries the start's date.
            length if length < -DAY / 2 && end.day == start.day => length + DAY,
            length => length.max(0),
        });
    When { start: start.seconds(), length: u32::try_from(length).unwrap_or(0), flags }
}

impl Point {
    /// The time, and a second one if the cell holds a range.
    #[inline(always)]
    fn read(self, row: &Row, dates: &mut Dates, same_day: Option<i64>) -> Option<(Stamp, Option<Stamp>)> {
        let whole = |column| plain(row.cell(column)).trim_end_matches(".0").parse::<u64>().ok();
        let on = |day| (Stamp { day, time: None }, None);
        let (date, end) = match self.0 {
            DateIn::Text(column) if self.1 != ClockIn::Date && row.cell(column).is_empty() => on(same_day?),
            DateIn::Text(column) => dates.span(row.cell(column))?,
            DateIn::Number(column, count) => (count.stamp(row.cell(column))?, None),
            DateIn::Parts([year, month, day]) => on(day_number(whole(year)?, whole(month)?, whole(day)?)?),
            DateIn::Elsewhere => on(same_day?),
        };
        let at = |time| Stamp { day: date.day, time: Some(time) };
        let local = |seconds| (at(TimeOfDay { seconds, offset: None }), None);
        Some(match self.1 {
            ClockIn::Date => (date, end),
            ClockIn::Text(column) => clock::span(row.cell(column)).map(|(start, end)| (at(start), end.map(at)))?,
            ClockIn::Number(column) => local(whole(column).filter(|&number| number <= 2400)? as i64),
            ClockIn::Parts(hour, minute) => local(
                whole(hour).filter(|&hour| hour <= 24)? as i64 * HOUR
                    + whole(minute).filter(|&minute| minute < 60)? as i64 * 60,
            ),
        })
    }

    fn columns(&self) -> Vec<usize> {
        let date = match self.0 {
            DateIn::Text(column) | DateIn::Number(column, _) => vec![column],
            DateIn::Parts(columns) => columns.to_vec(),
            DateIn::Elsewhere => Vec::new(),
        };
        let clock = match self.1 {
            ClockIn::Date => Vec::new(),
            ClockIn::Text(column) | ClockIn::Number(column) => vec![column],
            ClockIn::Parts(hour, minute) => vec![hour, minute],
        };
        [date, clock].concat()
    }
}

struct DateColumn<'a> {
    column: &'a Surveyed<'a>,
    source: DateIn,
    /// A time of day other than a midnight that a spreadsheet added.
    has_clock: bool,
    has_offset: bool,
}

/// The columns that could date the readings, best first.
fn date_columns<'a>(columns: &[&'a Surveyed<'a>]) -> Vec<DateColumn<'a>> {
    let has_text_date = columns.iter().any(|column| column.kind == Kind::Date && column.varies());
    let candidate = |column: &'a Surveyed<'a>| {
        let cells = || column.cells.iter().take(50);
        let (source, stamps) = match column.kind {
            Kind::Date => {
                let mut dates = Dates::in_any_order();
                (DateIn::Text(column.index), cells().filter_map(|cell| Some(dates.span(cell)?.0)).collect_vec())
            }
            Kind::Number => {
                let named = column.words.tell_time() || column.choice.role == Some(Role::Time);
                let counts = [Count::Digits, Count::Unix, Count::Serial].into_iter();
                // A meter's number can look like Unix time.
                let could_be = column.index == 0
                    && column.varies()
                    && !has_text_date
                    && !column.words.any(&[Word::Name, Word::Personal]);
                let mut counts = counts.take(if named { 3 } else { 2 * usize::from(could_be) });
                let count = counts
                    .find(|count| 10 * cells().filter_map(|cell| count.stamp(cell)).count() > 8 * cells().count())?;
                (DateIn::Number(column.index, count), cells().filter_map(|cell| count.stamp(cell)).collect())
            }
            _ => return None,
        };
        let has_clock = stamps.iter().any(|stamp| stamp.time.is_some_and(|time| time.seconds > 0));
        Some(DateColumn { column, source, has_clock, has_offset: stamps.iter().any(|stamp| !stamp.is_local()) })
    };
    let all = columns.iter().copied().filter_map(candidate);
    let mut wanted = all.min_set_by_key(|date| (date.column.choice.role.is_none(), date.column.words.has(Word::Decoy)));
    // A second date that many rows lack, such as when a meter was last read, is not theirs.
    let most = wanted.iter().filter(|date| date.column.varies()).map(|date| date.column.cells.len()).max().unwrap_or(0);
    wanted.retain(|date| 50 * date.column.cells.len() >= 49 * most || date.column.marks_end());
    // A date that never changes, beside times that do, is the period of the whole download.
    let any_ticks = wanted.iter().any(|date| date.has_clock && date.column.varies() && date.column.cells.len() > 3);
    let ticking = wanted.into_iter().filter(|date| !any_ticks || date.column.varies() && date.has_clock);
    ticking.sorted_by_key(|date| Reverse(date.has_offset || date.column.words.has(Word::Utc))).collect()
}

/// The column that marks each interval, and the one that ends it if the first is its start.
fn start_and_end<'a>(columns: &[&'a Surveyed<'a>]) -> (Option<&'a Surveyed<'a>>, Option<&'a Surveyed<'a>>) {
    let end = columns.iter().copied().find(|column| column.marks_end());
    let mut others = columns.iter().copied().filter(|column| !column.marks_end());
    let start = others.clone().find(|column| column.marks_start()).or(others.next());
    match (start, end, columns) {
        (None, end, _) => (end, None),
        // Two side by side, in a language that the vocabulary lacks or without headings.
        (_, None, &[first, second]) if second.index == first.index + 1 && follows(first, second) => {
            (Some(first), Some(second))
        }
        (start, end, _) => (start, end),
    }
}

/// Whether each row of `end` is the next row of `start`, or the previous one in a file that runs backwards.
fn follows(start: &Surveyed, end: &Surveyed) -> bool {
    let meets = |ends: &[&[u8]], starts: &[&[u8]]| {
        2 * ends.iter().zip(starts).filter(|(a, b)| a.trim_ascii() == b.trim_ascii()).count() > ends.len()
    };
    let unnamed = !end.words.tell_time() && !end.words.strays;
    unnamed && start.cells != end.cells
        || start.varies() && (meets(&end.cells, &start.cells[1..]) || meets(&end.cells[1..], &start.cells))
}

/// Home Assistant stamps an hour's statistic at its end, and each later state at the moment that it began.
fn begins_with_statistics(column: &Surveyed) -> bool {
    let on_the_hour =
        |cell: &&[u8]| Dates::in_any_order().span(cell).is_some_and(|(stamp, _)| stamp.seconds() % HOUR == 0);
    column.heading.eq_ignore_ascii_case("last_changed")
        && column.cells.len() > 1
        && column.cells[..2].iter().all(on_the_hour)
}

fn counts_intervals(column: &Surveyed) -> bool {
    let whole = |cell: &&[u8]| plain(cell).trim_end_matches(".0").parse::<u16>().is_ok_and(|number| number <= 2400);
    let named = column.words.any(&[Word::Hour, Word::Time])
        && column.words.unit().is_none()
        && !column.words.any(&[Word::Value, Word::Use, Word::Energy]);
    column.kind == Kind::Number
        && named
        && column.cells.iter().all(whole)
        && (column.varies() || column.words.has(Word::Hour))
}
