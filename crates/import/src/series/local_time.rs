//! Local clock times as instants, with both clock changes as suppliers really write them.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use super::log::{Span, flag};
use crate::cell::clock::{DAY, HOUR};
use meterlens_core::readings::timestamp;

/// How far from a change suppliers' stamps can be off.
const NIGHT: i64 = 3 * HOUR;

/// A clock change: its instant, and the offsets before and after it.
#[derive(Clone, Copy)]
struct Change {
    at: i64,
    before: i64,
    after: i64,
}

/// A zone's offsets over a stretch of time.
pub struct Offsets {
    first: i64,
    changes: Vec<Change>,
}

impl Offsets {
    pub fn new(zone: &TimeZone, from: i64, to: i64) -> Self {
        let start = timestamp(from - 2 * DAY);
        let first = i64::from(zone.to_offset(start).seconds());
        let mut before = first;
        let changes = zone.following(start).map(|change| {
            let after = i64::from(change.offset().seconds());
            Change { at: change.timestamp().as_second(), before: std::mem::replace(&mut before, after), after }
        });
        Self { first, changes: changes.take_while(|change| change.at <= to + 2 * DAY).collect() }
    }

    /// A repeated time is the first of the two, and one that never existed is read on the clock before the change.
    pub fn utc(&self, local: i64) -> i64 {
        let passed = self.changes.partition_point(|change| change.at + change.before.max(change.after) <= local);
        local - passed.checked_sub(1).map_or(self.first, |last| self.changes[last].after)
    }

    /// The first change whose night has not ended at `local`, and when that night begins.
    fn next_night(&self, local: i64) -> (usize, i64) {
        let index = self.changes.partition_point(|change| change.at + change.before + NIGHT < local);
        (index, self.changes.get(index).map_or(i64::MAX, |change| change.at + change.before - NIGHT))
    }
}

/// Turns local times into UTC. `spans` are in the file's order, which alone tells the repeated hour's rows apart.
pub fn to_utc(spans: &mut [Span], flags: &[u8], zone: &TimeZone) {
    let backwards = spans.windows(2).map(|pair| (pair[1].start - pair[0].start).signum()).sum::<i64>() < 0;
    move_closing_midnights(spans, flags, backwards);
    let (from, to) = spans.iter().fold((i64::MAX, 0), |(from, to), span| (span.start.min(from), span.end().max(to)));
    let offsets = Offsets::new(zone, from, to);
    let mut nights = vec![Vec::new(); offsets.changes.len()];
    // Between two nights, every row has the same offset.
    let (mut calm, mut offset) = (0..0, 0);
    for (index, span) in spans.iter_mut().enumerate().filter(|&(index, _)| flags[index] & flag::LOCAL != 0) {
        if calm.contains(&span.start) && span.end() < calm.end {
            span.start -= offset;
            continue;
        }
        let (local, (night, night_start)) = (span.start, offsets.next_night(span.start));
        let (start, end) = (offsets.utc(local), offsets.utc(span.end()));
        (span.start, span.length) = (start, (end - start).max(0) as u32);
        if local < night_start {
            let previous = night.checked_sub(1).map(|previous| offsets.changes[previous]);
            (calm, offset) =
                (previous.map_or(0, |change| change.at + change.before + NIGHT + 1)..night_start, local - start);
        } else if i64::from(span.length) < 20 * HOUR {
            // Ends written on this night are often wrong, so the spacing of the starts will decide.
            span.length = 0;
            nights[night].push((index, local));
        }
    }
    for (mut rows, change) in nights.into_iter().zip(offsets.changes).filter(|(_, change)| change.after < change.before)
    {
        if backwards {
            rows.reverse();
        }
        part_repeated_hour(spans, &rows, change);
        line_up(spans, &rows);
    }
}

/// A day's last interval can end at a 00:00 that still carries that day's date.
fn move_closing_midnights(spans: &mut [Span], flags: &[u8], backwards: bool) {
    let mut index = 0;
    while let Some(&Span { start: midnight, length, .. }) = spans.get(index) {
        let end = index + spans[index..].iter().take_while(|span| span.start == midnight).count();
        if midnight % DAY == 0 && flags[index] & !flag::ESTIMATED == flag::LOCAL && length == 0 {
            let mut neighbours = [index.wrapping_sub(1), end].map(|at| spans.get(at).map(|span| span.start - midnight));
            neighbours.rotate_left(usize::from(backwards));
            let [earlier, later] = neighbours;
            if earlier.is_some_and(|earlier| (23 * HOUR..DAY).contains(&earlier))
                && later.is_none_or(|later| later > DAY)
            {
                spans[index..end].iter_mut().for_each(|span| span.start += DAY);
            }
        }
        index = end;
    }
}

/// Moves the second pass through the repeated hour, which may come as a run or in pairs, to its own time.
fn part_repeated_hour(spans: &mut [Span], rows: &[(usize, i64)], change: Change) {
    let repeated = change.at + change.after..change.at + change.before;
    let rows = rows.iter().filter(|(_, local)| repeated.contains(local)).collect_vec();
    let stamps_recur = 3 * rows.iter().unique_by(|(_, local)| local).count() <= 2 * rows.len();
    let (mut seen, mut latest, mut went_back) = (BTreeMap::new(), i64::MIN, false);
    for &(index, local) in rows {
        let seen_before = seen.entry(local).and_modify(|odd: &mut bool| *odd = !*odd).or_insert(false);
        went_back |= local < latest;
        latest = local;
        if if stamps_recur { *seen_before } else { went_back } {
            spans[index].start = local - change.after;
        }
    }
}

/// Where a supplier repeats the wrong stamps, and the night has exactly its number of rows, their order is the truth.
fn line_up(spans: &mut [Span], rows: &[(usize, i64)]) {
    let starts = rows.iter().map(|&(index, _)| spans[index].start).sorted_unstable().collect_vec();
    let gaps = || starts.windows(2).map(|pair| pair[1] - pair[0]);
    let Some(step) = gaps().filter(|&gap| gap > 0).min() else { return };
    if gaps().any(|gap| gap == 0) && gaps().sum::<i64>() == step * (rows.len() as i64 - 1) {
        rows.iter().zip(0..).for_each(|(&(index, _), place)| spans[index].start = starts[0] + place * step);
    }
}

/// Whether the clocks change around this instant.
pub fn clocks_change(time: i64, zone: &TimeZone) -> bool {
    zone.to_offset(timestamp(time - NIGHT)) != zone.to_offset(timestamp(time + NIGHT))
}

/// Whether clocks elsewhere change around this time, as they would in a file read in the wrong zone.
pub fn clocks_could_change(time: i64, zone: &TimeZone) -> bool {
    let local = zone.to_datetime(timestamp(time));
    local.weekday() == Weekday::Sunday && local.hour() < 4 && matches!(local.month(), 3 | 4 | 10 | 11)
}

/// Turns the numbers of a day's intervals, such as hours 1 to 24, into times.
pub fn place_numbered(spans: &mut [Span], flags: &mut [u8], zone: &TimeZone) {
    let mut highest = BTreeMap::new();
    for span in spans.iter() {
        let number = highest.entry(span.start / DAY).or_insert(0);
        *number = (span.start % DAY).max(*number);
    }
    let first = spans.iter().map(|span| span.start % DAY).min().unwrap_or(0).min(1);
    let step = match highest.values().max() {
        Some(..=25) => HOUR,
        Some(..=50) => HOUR / 2,
        Some(..=100) => HOUR / 4,
        Some(..=300) => HOUR / 12,
        // Not a count but a clock without its colon, such as 2330.
        _ => {
            for (span, flags) in spans.iter_mut().zip(flags) {
                let clock = span.start % DAY;
                span.start += clock / 100 * HOUR + clock % 100 * 60 - clock;
                *flags |= if clock == 2400 { flag::DAY_END } else { 0 };
            }
            return;
        }
    };
    let day = |entry: Option<(&i64, _)>| entry.map_or(0, |(day, _)| day * DAY);
    let offsets = Offsets::new(zone, day(highest.first_key_value()), day(highest.last_key_value()));
    for (span, flags) in spans.iter_mut().zip(flags) {
        let (day, elapsed) = (span.start / DAY, (span.start % DAY - first) * step);
        let midnight = offsets.utc(day * DAY);
        // When the clocks change, some suppliers count the hours that pass and others follow the clock.
        let counts_elapsed = (highest[&day] + 1 - first) * step == offsets.utc((day + 1) * DAY) - midnight;
        (span.start, span.length) = (if counts_elapsed { midnight } else { day * DAY } + elapsed, step as u32);
        *flags &= !(flag::DATE_ONLY | if counts_elapsed { flag::LOCAL } else { 0 });
    }
}
