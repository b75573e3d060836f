//! Readings of any length, shared out over the intervals of a grid without losing energy.

use std::ops::Range;

use itertools::izip;

use crate::cell::clock::DAY;
use meterlens_core::readings::{Grid, Period, Step, timestamp};

/// Mean values on a grid. A gap is NaN.
#[derive(Clone, Debug)]
pub struct Binned {
    pub grid: Grid,
    pub values: Vec<f32>,
    /// Estimated, spread from a longer reading, or only partly covered.
    pub weak: Vec<bool>,
}

impl Binned {
    /// The same energy on another grid.
    pub fn onto(mut self, grid: &Grid) -> Self {
        if self.grid == *grid {
            return self;
        }
        let first = grid.index(self.grid.time(0)).filter(|&first| grid.time(first) == self.grid.time(0));
        if let Some(first) = first.filter(|_| grid.step() == self.grid.step()) {
            pad(&mut self.values, first, grid.len(), f32::NAN);
            pad(&mut self.weak, first, grid.len(), false);
            return Self { grid: grid.clone(), ..self };
        }
        let mut bins = Bins::new(grid.clone());
        let spread = grid.step() < self.grid.step();
        for ((period, &value), &weak) in self.grid.intervals().zip(&self.values).zip(&self.weak) {
            bins.add(period.start.as_second(), period.seconds(), [value].into_iter(), weak || spread);
        }
        bins.finish()
    }

    /// Takes the readings of `other`, on the same grid, where this has none, or an estimate and `other` a measurement.
    pub fn fill_from(&mut self, other: &Self) {
        self.absorb(other, |(_, weak), new| (weak && !new.1).then_some(new));
    }

    /// Adds `other`, on the same grid. A gap in only one of them counts as nothing, and a zero makes no sum weak.
    pub fn add(&mut self, other: &Self) {
        self.absorb(other, |(value, weak), (more, also_weak)| {
            Some((value + more, weak && (value != 0.0 || also_weak) || also_weak && more != 0.0))
        });
    }

    /// Gives up the intervals in which `finer` has any reading.
    pub fn yield_to(&mut self, finer: &Self) {
        for (interval, value) in self.grid.intervals().zip(&mut self.values) {
            if finer.values[finer.grid.range(interval)].iter().any(|value| !value.is_nan()) {
                *value = f32::NAN;
            }
        }
    }

    pub fn sum(&self) -> f64 {
        self.values.iter().filter(|value| !value.is_nan()).map(|&value| f64::from(value)).sum()
    }

    fn absorb(&mut self, other: &Self, both: impl Fn((f32, bool), (f32, bool)) -> Option<(f32, bool)>) {
        let others = other.values.iter().copied().zip(other.weak.iter().copied());
        for ((value, weak), other) in self.values.iter_mut().zip(&mut self.weak).zip(others) {
            if !other.0.is_nan() {
                (*value, *weak) =
                    if value.is_nan() { other } else { both((*value, *weak), other).unwrap_or((*value, *weak)) };
            }
        }
    }

    /// Seconds of readings that are evidence at this trace's own step.
    pub fn measured_seconds(&self) -> i64 {
        let measured = self.values.iter().zip(&self.weak).filter(|&(value, &weak)| !value.is_nan() && !weak).count();
        measured as i64 * step_seconds(self.grid.step())
    }
}

fn pad<T: Copy>(items: &mut Vec<T>, before: usize, len: usize, filler: T) {
    items.splice(..0, std::iter::repeat_n(filler, before));
    items.resize(len, filler);
}

/// A [`Binned`] in the making.
pub struct Bins {
    grid: Grid,
    origin: i64,
    /// Of every interval, unless they are calendar days.
    width: Option<i64>,
    sums: Vec<f32>,
    /// The share of each interval that readings cover.
    covered: Vec<f32>,
    weak: Vec<bool>,
}

impl Bins {
    pub fn new(grid: Grid) -> Self {
        Self {
            origin: grid.time(0).as_second(),
            width: matches!(grid.step(), Step::Minutes(_)).then(|| grid.seconds(0)),
            sums: vec![0.0; grid.len()],
            covered: vec![0.0; grid.len()],
            weak: vec![false; grid.len()],
            grid,
        }
    }

    /// Makes room for readings in `period`.
    pub fn widen(&mut self, period: Period) {
        let grid = self.grid.stretched(self.grid.period().hull(period));
        let before = grid.index(self.grid.time(0)).unwrap_or(0);
        pad(&mut self.sums, before, grid.len(), 0.0);
        pad(&mut self.covered, before, grid.len(), 0.0);
        pad(&mut self.weak, before, grid.len(), false);
        (self.origin, self.grid) = (grid.time(0).as_second(), grid);
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Adds readings of `length` seconds each, one after another from the Unix time `start`. A gap's mean is NaN.
    pub fn add(&mut self, start: i64, length: i64, means: impl ExactSizeIterator<Item = f32>, estimated: bool) {
        if let Some(filled) = self.filled_by(start, length, means.len()) {
            let bins = izip!(&mut self.sums[filled.clone()], &mut self.covered[filled.clone()], &mut self.weak[filled]);
            for ((sum, covered, weak), mean) in bins.zip(means) {
                let is_read = !mean.is_nan();
                *sum += if is_read { mean } else { 0.0 };
                *covered += f32::from(is_read);
                *weak |= estimated & is_read;
            }
        } else {
            for (mean, place) in means.zip(0..).filter(|(mean, _)| !mean.is_nan()) {
                self.spread(start + place * length, start + (place + 1) * length, mean, estimated);
            }
        }
    }

    /// The intervals of so many readings, if each reading is exactly one.
    fn filled_by(&self, start: i64, length: i64, count: usize) -> Option<Range<usize>> {
        let width = self.width.filter(|&width| width == length && (start - self.origin) % width == 0)?;
        let first = usize::try_from((start - self.origin) / width).ok()?;
        Some(first..first + count).filter(|filled| filled.end <= self.sums.len())
    }

    fn spread(&mut self, start: i64, end: i64, value: f32, estimated: bool) {
        let first = match self.width {
            Some(width) => usize::try_from((start - self.origin) / width).ok(),
            None => self.grid.index(timestamp(start)),
        };
        for index in first.unwrap_or(0)..self.sums.len() {
            let (from, to) = (self.edge(index), self.edge(index + 1));
            let shared = end.min(to) - start.max(from);
            if shared <= 0 {
                break;
            }
            let share = shared as f32 / (to - from) as f32;
            self.sums[index] += value * share;
            self.covered[index] += share;
            self.weak[index] |= estimated;
        }
    }

    fn edge(&self, index: usize) -> i64 {
        self.width.map_or_else(|| self.grid.time(index).as_second(), |width| self.origin + index as i64 * width)
    }

    /// For temperatures, whose mean does not shrink where readings cover only a part.
    pub fn finish_levels(mut self) -> Binned {
        self.sums.iter_mut().zip(&self.covered).for_each(|(sum, covered)| *sum /= covered);
        Binned { grid: self.grid, values: self.sums, weak: self.weak }
    }

    pub fn finish(mut self) -> Binned {
        for ((sum, &covered), weak) in self.sums.iter_mut().zip(&self.covered).zip(&mut self.weak) {
            // More than full cover means readings that overlap, and they count once.
            *sum = if covered > 0.0 { *sum / covered.max(1.0) } else { f32::NAN };
            *weak |= covered > 0.0 && covered < 0.9;
        }
        Binned { grid: self.grid, values: self.sums, weak: self.weak }
    }
}

/// The finest step that has a tenth of the time or two weeks, counting finer readings with it.
/// A day of minutes must not turn a year of half-hours into guesswork, nor a year of days swallow a month of hours.
pub fn common_step(mut seconds_by_step: Vec<(Step, i64)>) -> Option<Step> {
    seconds_by_step.sort_unstable();
    let enough = (seconds_by_step.iter().map(|&(_, seconds)| seconds).sum::<i64>() / 10).min(14 * DAY);
    let mut so_far = 0;
    seconds_by_step.into_iter().find_map(|(step, seconds)| {
        so_far += seconds;
        (so_far >= enough).then_some(step)
    })
}

/// One grid for all of `traces`, in step with one of them.
pub fn common_grid<'a>(traces: impl Iterator<Item = &'a Binned> + Clone) -> Option<Grid> {
    let model = traces.clone().next()?;
    if traces.clone().all(|trace| trace.grid == model.grid) {
        return Some(model.grid.clone());
    }
    let step = common_step(traces.clone().map(|trace| (trace.grid.step(), trace.measured_seconds())).collect())?;
    let model = traces.clone().find(|trace| trace.grid.step() == step)?;
    let period = traces.map(|trace| trace.grid.period()).reduce(|a, b| a.hull(b))?;
    Some(model.grid.stretched(period))
}

pub fn step_seconds(step: Step) -> i64 {
    i64::from(step.nominal_minutes()) * 60
}
