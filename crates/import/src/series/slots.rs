//! The grid that suits a log's rows, and where they go on it.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use jiff::tz::TimeZone;

use super::bins::{common_step, step_seconds};
use super::log::{Span, flag};
use crate::cell::clock::{DAY, HOUR};
use meterlens_core::readings::{Grid, Period, Step, timestamp};

/// Few enough rows for their values to stay in the processor's cache.
const LONGEST_RUN: usize = 4096;

/// Spans in order, and the grid that suits them.
pub struct Slots<'a> {
    pub spans: &'a [Span],
    /// The spans as they go onto the grid.
    pub runs: Vec<Run>,
    pub grid: Grid,
    pub usual_seconds: u32,
    pub shortest_seconds: u32,
}

/// Rows that follow one another both in the file and in time, and are alike but for their values.
pub struct Run {
    pub start: i64,
    /// Of each row.
    pub length: i64,
    pub rows: Range<usize>,
    pub flags: u8,
}

impl<'a> Slots<'a> {
    pub fn new(spans: &'a [Span], flags: &[u8], zone: &TimeZone) -> Option<Self> {
        let (mut runs, mut lengths) = (runs_of(spans, flags), BTreeMap::new());
        for run in &runs {
            *lengths.entry((run.length as u32, run.flags & flag::HELD != 0)).or_insert(0) += run.rows.len() as i64;
        }
        let mut to_median = spans.len() as i64 / 2;
        let (&(usual_seconds, _), _) = lengths.iter().find(|&(_, count)| {
            to_median -= count;
            to_median < 0
        })?;
        let steps = lengths.iter().map(|(&(length, held), count)| {
            (if held && usual_seconds < 1800 { Step::MINUTE } else { step_for(length) }, count * i64::from(length))
        });
        let step = common_step(steps.collect())?;

        let to_midnights = |span: &Span| {
            let (start, end) = (nearby_midnight(span.start, zone), nearby_midnight(span.end(), zone));
            if i64::from(span.length) < 20 * HOUR || end <= start {
                *span
            } else {
                Span { start, length: (end - start) as u32, ..*span }
            }
        };
        if step == Step::Day {
            runs = runs_of(&spans.iter().map(to_midnights).collect_vec(), flags);
        }
        let end = |run: &Run| run.start + run.rows.len() as i64 * run.length;
        let (start, end) = (runs.iter().map(|run| run.start).min()?, runs.iter().map(end).max()?);
        let period = Period { start: timestamp(start), end: timestamp(end) };
        // Readings that all start off the clock's own marks, such as UTC hours in India, keep their own.
        let sample = spans.iter().step_by(spans.len() / 1000 + 1).map(|span| span.start % step_seconds(step)).counts();
        let rows: usize = sample.values().sum();
        let grid = match sample.into_iter().find(|&(_, count)| 2 * count > rows) {
            Some((phase, _)) if step != Step::Day => {
                Grid::new(timestamp(phase), step, 0, zone.clone()).stretched(period)
            }
            _ => Grid::covering(period, step, zone.clone()),
        };
        Some(Self { spans, runs, grid, usual_seconds, shortest_seconds: lengths.first_key_value()?.0.0 })
    }
}

fn runs_of(spans: &[Span], flags: &[u8]) -> Vec<Run> {
    let flags = |span: &Span| flags[span.row as usize];
    let follows = |a: &Span, b: &Span| (a.end(), a.length, a.row + 1, flags(a)) == (b.start, b.length, b.row, flags(b));
    let run = |spans: &[Span]| {
        let (first, row) = (&spans[0], spans[0].row as usize);
        Run { start: first.start, length: first.length.into(), rows: row..row + spans.len(), flags: flags(first) }
    };
    spans.chunks(LONGEST_RUN).flat_map(|spans| spans.chunk_by(follows)).map(run).collect()
}

/// The longest usual step that a reading of this length fills.
fn step_for(seconds: u32) -> Step {
    const MINUTES: [u16; 18] = [720, 480, 360, 240, 180, 120, 60, 30, 20, 15, 12, 10, 6, 5, 4, 3, 2, 1];
    if i64::from(seconds) >= 20 * HOUR {
        return Step::Day;
    }
    Step::Minutes(MINUTES.into_iter().find(|&minutes| u32::from(minutes) * 54 <= seconds).unwrap_or(1))
}

/// A daily reading taken at 01:00, or stamped in UTC, is still that day's.
fn nearby_midnight(time: i64, zone: &TimeZone) -> i64 {
    let date = zone.to_datetime(timestamp(time + DAY / 2)).date();
    let midnight = zone.to_timestamp(date.into()).map_or(time, |midnight| midnight.as_second());
    if (midnight - time).abs() <= 10 * HOUR { midnight } else { time }
}
