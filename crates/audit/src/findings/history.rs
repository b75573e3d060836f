//! A home day by day, computed once for its readings.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, izip};
use jiff::civil::{Date, DateTime};
use jiff::{SignedDuration, Timestamp};

use super::Peak;
use meterlens_core::appliance::{Appliance, Evidence, Kind, Part, Split};
use meterlens_core::readings::{Grid, Period, Power, Readings, Scope, Step};

pub(super) const HOURS: usize = 24;
pub(super) const WEEK: usize = 7;
/// Months and years of whole weeks compare like weekdays.
pub(super) const MONTH: usize = 4 * WEEK;
pub(super) const SEASON: usize = 3 * MONTH;
pub(super) const YEAR: usize = 52 * WEEK;
pub(super) const WATTS_PER_DAILY_KWH: f32 = 1000.0 / 24.0;

/// A day with readings for less of it than this is a gap.
const LEAST_COVERAGE: f64 = 0.9;
/// A building follows the weather late, so yesterday counts for this much of the temperature that it feels.
const YESTERDAYS_WEIGHT: f32 = 0.35;
/// An appliance that drew less than this share of a peak is not named for it.
const LEAST_SHARE_OF_PEAK: f32 = 0.05;

/// Each series has a value for every local day, NaN in gaps. Energies are kWh in 24 hours, whatever the day's length.
#[derive(Clone, Debug)]
pub struct History {
    grid: Grid,
    days: Grid,
    dates: Vec<Date>,
    pub(super) scope: Scope,
    /// Whether sunshine lowers the load, because the meter misses what the panels supply.
    pub(super) has_unmetered_solar: bool,
    pub(super) load: Vec<f32>,
    /// The load again, but only on days without estimated readings.
    pub(super) measured_load: Vec<f32>,
    /// The measured load's mean watts in each hour of the clock; NaN throughout for daily readings.
    pub(super) hours: Vec<[f32; HOURS]>,
    pub(super) export: Vec<f32>,
    pub(super) celsius: Vec<f32>,
    pub(super) parts: Vec<PartHistory>,
    /// By itself, even where `parts` has it in a group.
    pub(super) always_on: Option<PartHistory>,
    /// Each day's highest reading; none for daily readings.
    pub(super) peaks: Vec<Option<Peak>>,
}

#[derive(Clone, Debug)]
pub(super) struct PartHistory {
    pub appliance: Appliance,
    pub evidence: Evidence,
    /// Only on days without estimated readings.
    pub kwh: Vec<f32>,
    powers: Vec<Arc<Power>>,
}

impl PartHistory {
    pub fn is_explained(&self) -> bool {
        self.evidence != Evidence::Unexplained
    }
}

impl History {
    pub fn new(readings: &Readings, split: &Split) -> Self {
        let grid = &readings.grid;
        let days = grid.at_step(Step::Day);
        let ranges = days.intervals().map(|day| grid.range(day)).collect_vec();
        let daily_kwh =
            |power: &Power, range: &Range<usize>| power.mean(range.clone()).unwrap_or(f32::NAN) / WATTS_PER_DAILY_KWH;

        let whole_day = |power: &Power, day: Period, range: &Range<usize>| {
            let read = power.count(range.clone()) as i64 * grid.seconds(range.start);
            if (read as f64) < LEAST_COVERAGE * day.seconds() as f64 { f32::NAN } else { daily_kwh(power, range) }
        };

        let load = iter::zip(days.intervals(), &ranges).map(|(day, range)| {
            let kwh = whole_day(readings.load(), day, range);
            // Only a home with power of its own can draw nothing all day; elsewhere the meter was out.
            let is_out = kwh == 0.0 && readings.export.is_none();
            if is_out || readings.scope == Scope::ExportOnly { f32::NAN } else { kwh }
        });
        let load = load.collect_vec();
        let measured_load = iter::zip(&load, &ranges).map(|(&kwh, range)| {
            let estimated = readings.estimated[range.clone()].iter().filter(|&&estimated| estimated).count();
            if estimated as f64 > (1.0 - LEAST_COVERAGE) * range.len() as f64 { f32::NAN } else { kwh }
        });
        let measured_load = measured_load.collect_vec();
        let rows = rows(split, grid.step());
        let daily = |appliance: &Appliance, parts: &[&Part]| {
            let kwh = |range| parts.iter().map(|part| daily_kwh(&part.power, range)).sum();
            let kwh = iter::zip(&measured_load, &ranges)
                .map(|(load, range)| if load.is_nan() { f32::NAN } else { kwh(range) });
            let powers = parts.iter().map(|part| part.power.clone()).collect();
            PartHistory { appliance: appliance.clone(), evidence: parts[0].evidence, kwh: kwh.collect(), powers }
        };
        let export = izip!(days.intervals(), &ranges, &load).map(|(day, range, &load)| {
            let kwh = readings.export.as_ref().map_or(f32::NAN, |export| whole_day(export, day, range));
            // With nothing flowing either way, the meter was out.
            if kwh == 0.0 && load == 0.0 && readings.scope != Scope::ExportOnly { f32::NAN } else { kwh }
        });
        let always_on = split.part(&Kind::AlwaysOn.into());
        Self {
            dates: (0..days.len()).map(|day| days.clock(day).date()).collect(),
            scope: readings.scope,
            hours: hours(readings, &days, &measured_load),
            export: export.collect(),
            celsius: felt_temperatures(readings, &days),
            has_unmetered_solar: readings.export.is_some() && readings.consumption.is_none(),
            parts: rows.iter().map(|(appliance, parts)| daily(appliance, parts)).collect(),
            always_on: always_on.map(|part| daily(&part.appliance, &[part])),
            peaks: ranges.iter().map(|range| peak(readings, &rows, range.clone())).collect(),
            load,
            measured_load,
            days,
            grid: grid.clone(),
        }
    }

    /// From the readings rather than the days, so that it is the very figure that the breakdown gives.
    pub(super) fn always_on_watts(&self, period: Period) -> Option<f32> {
        self.watts(self.always_on.as_ref()?, period)
    }

    pub(super) fn watts(&self, part: &PartHistory, period: Period) -> Option<f32> {
        part.powers.iter().map(|power| power.mean(self.grid.range(period))).sum()
    }

    /// When the clock showed `hour` on `day`. Hours from 24 on are the next day's.
    pub(super) fn time(&self, day: usize, hour: usize) -> Timestamp {
        let clock = DateTime::from(self.date(day)).saturating_add(SignedDuration::from_hours(hour as i64));
        self.days.zone().to_timestamp(clock).unwrap_or(self.days.time(day))
    }

    pub(super) fn period(&self) -> Period {
        self.days.period()
    }

    pub(super) fn len(&self) -> usize {
        self.dates.len()
    }

    pub(super) fn date(&self, day: usize) -> Date {
        self.dates[day]
    }

    /// How many days come before `date`.
    pub(super) fn days_before(&self, date: Date) -> usize {
        self.dates.partition_point(|&day| day < date)
    }

    /// The days that `period` touches, up to the last one with readings.
    pub(super) fn days_in(&self, period: Period) -> Range<usize> {
        let Range { start, end } = self.days.range(period);
        let start = self.days.index(period.start).unwrap_or(start);
        let is_read = |&day: &usize| !self.load[day].is_nan() || !self.export[day].is_nan();
        start..(start..end).rfind(is_read).map_or(start, |last| last + 1)
    }

    pub(super) fn period_of(&self, days: Range<usize>) -> Period {
        self.days.period_of(days)
    }
}

/// The last `count` days before `end`, or as many as there are.
pub(super) fn last(count: usize, end: usize) -> Range<usize> {
    end.saturating_sub(count)..end
}

/// The last 365 of `days`, or all of a leap year.
pub(super) fn last_year(days: &Range<usize>) -> Range<usize> {
    if days.len() <= YEAR + 2 { days.clone() } else { last(YEAR + 1, days.end) }
}

pub(super) fn count_known(values: &[f32]) -> usize {
    values.iter().filter(|value| !value.is_nan()).count()
}

/// The sum of the known values.
pub(super) fn total(values: &[f32]) -> f64 {
    values.iter().filter(|value| !value.is_nan()).map(|&value| f64::from(value)).sum()
}

/// The unbroken stretches of `days` for which `holds`, in order.
pub(super) fn stretches(days: Range<usize>, holds: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let single_days = days.filter(|&day| holds(day)).map(|day| day..day + 1);
    single_days.coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) }).collect()
}

/// An appliance or a group, and its parts.
type Row<'a> = (Appliance, Vec<&'a Part>);

/// Small appliances are grouped where the readings cannot say anything of one alone.
fn rows(split: &Split, step: Step) -> Vec<Row<'_>> {
    let name = |part: &Part| part.shown_as(step);
    let rows = split.parts.iter().map(name).unique().map(|appliance| {
        let parts = split.parts.iter().filter(|part| name(part) == appliance).collect_vec();
        // Without a fridge's estimate beside it, the always-on load is only itself.
        let is_alone = matches!(parts[..], [part] if part.evidence == Evidence::Baseline);
        (if is_alone { parts[0].appliance.clone() } else { appliance }, parts)
    });
    rows.collect()
}

fn hours(readings: &Readings, days: &Grid, measured_load: &[f32]) -> Vec<[f32; HOURS]> {
    let mut watts = vec![[f32::NAN; HOURS]; days.len()];
    if readings.grid.step() <= Step::HOUR {
        let hours = readings.grid.at_step(Step::HOUR);
        let means = readings.load().resample(&readings.grid, &hours, 0.5);
        for (day, period) in days.intervals().enumerate().filter(|&(day, _)| !measured_load[day].is_nan()) {
            hours.range(period).for_each(|hour| watts[day][hours.minute_of_day(hour) / 60] = means[hour]);
        }
    }
    watts
}

fn felt_temperatures(readings: &Readings, days: &Grid) -> Vec<f32> {
    let Some(temperature) = &readings.temperature else { return vec![f32::NAN; days.len()] };
    let daily = temperature.resample(&readings.grid, days, 0.5);
    let yesterday = |day: usize| day.checked_sub(1).and_then(|day| daily.at(day)).unwrap_or(daily[day]);
    (0..days.len()).map(|day| daily[day] + YESTERDAYS_WEIGHT * (yesterday(day) - daily[day])).collect()
}

fn peak(readings: &Readings, rows: &[Row], intervals: Range<usize>) -> Option<Peak> {
    if readings.grid.step() > Step::HOUR {
        return None;
    }
    let measured = intervals.filter(|&index| !readings.estimated[index]);
    let (index, watts) = measured
        .filter_map(|index| Some((index, readings.load().at(index)?)))
        .reduce(|top, next| if next.1 > top.1 { next } else { top })?;
    let running = rows.iter().filter_map(|(appliance, parts)| {
        let drawn: f32 = parts.iter().filter_map(|part| part.power.at(index)).sum();
        (drawn >= LEAST_SHARE_OF_PEAK * watts).then(|| (appliance.clone(), drawn))
    });
    let running = running.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect();
    Some(Peak { period: readings.grid.period_of(index..index + 1), watts, running })
}
