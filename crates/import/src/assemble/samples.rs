//! A file's tracks at the same times, so that they can be compared whatever their steps and spans.

use std::cell::OnceCell;

use itertools::Itertools;

use super::pairs::Pairs;
use crate::series::Track;
use meterlens_core::readings::{Grid, Period, Step};

/// How many intervals tell enough.
const WINDOWS: usize = 1500;
const DAYS: usize = 30;

pub struct Samples<'a> {
    tracks: &'a [Track],
    /// One for each step that a track has, the finest first.
    levels: Vec<Level>,
    days: Vec<Period>,
}

struct Level {
    step: Step,
    windows: Vec<Period>,
    /// By track: its mean in each window, with a flow backwards as negative.
    means: Vec<OnceCell<Vec<f32>>>,
}

impl<'a> Samples<'a> {
    pub fn new(tracks: &'a [Track]) -> Self {
        let grids = || tracks.iter().map(|track| &track.forward.grid);
        let level = |step: Step| {
            let same = grids().filter(|grid| grid.step() == step).unique_by(|grid| grid.period()).take(8).collect_vec();
            let windows = same.iter().flat_map(|grid| spread(grid, WINDOWS / same.len())).unique().collect();
            Level { step, windows, means: vec![OnceCell::new(); tracks.len()] }
        };
        let days = grids().next().map(|grid| spread(&grid.at_step(Step::Day), DAYS)).unwrap_or_default();
        Self { tracks, levels: grids().map(Grid::step).sorted_unstable().dedup().map(level).collect(), days }
    }

    /// The values of these tracks, at the step of the coarsest.
    fn columns(&self, indices: impl Iterator<Item = usize> + Clone) -> Vec<&[f32]> {
        let step = indices.clone().map(|index| self.tracks[index].forward.grid.step()).max();
        let Some(level) = self.levels.iter().find(|level| Some(level.step) == step) else { return Vec::new() };
        let means = |index: usize| level.windows.iter().map(|&window| mean(&self.tracks[index], window)).collect();
        indices.map(|index| &level.means[index].get_or_init(|| means(index))[..]).collect()
    }

    pub fn pairs(&self, first: usize, second: usize) -> Pairs {
        self.sums(&[first], &[second])
    }

    /// The sum of some tracks against that of others. A gap in only some of a sum's tracks counts as nothing.
    pub fn sums(&self, first: &[usize], second: &[usize]) -> Pairs {
        let columns = self.columns(first.iter().chain(second).copied());
        let (first, second) = columns.split_at(first.len().min(columns.len()));
        let sum = |columns: &[&[f32]], row: usize| {
            columns.iter().map(|column| column[row]).filter(|value| !value.is_nan()).sum1().unwrap_or(f32::NAN)
        };
        (0..columns.first().map_or(0, |column| column.len())).map(|row| (sum(first, row), sum(second, row))).collect()
    }

    /// One track against `combine` of two others.
    pub fn against(&self, result: usize, operands: [usize; 2], combine: fn(f32, f32) -> f32) -> Pairs {
        let [result, a, b] = self.columns([result, operands[0], operands[1]].into_iter())[..] else {
            return Pairs::from_iter([]);
        };
        result.iter().zip(a.iter().zip(b)).map(|(&result, (&a, &b))| (result, combine(a, b))).collect()
    }

    /// The spread of a track's values as a share of their size.
    pub fn variation(&self, index: usize) -> f32 {
        let values = self.columns([index].into_iter()).concat().into_iter().filter(|value| !value.is_nan());
        let (low, high) = values.minmax().into_option().unwrap_or_default();
        (high - low) / high.abs().max(low.abs()).max(f32::MIN_POSITIVE)
    }

    /// Whether `total` reaches each day's sum of `amounts`, in one of the day's rows or in all of them.
    pub fn is_daily_total(&self, total: usize, amounts: usize) -> bool {
        let [total, amounts] = [total, amounts].map(|index| &self.tracks[index].forward);
        let day = |&day: &Period| {
            let [total, amounts] = [total, amounts].map(|flow| flow.values[flow.grid.range(day)].iter().copied());
            let never_falls = total.clone().filter(|&value| value > 0.0).is_sorted();
            let highest = if never_falls { total.fold(f32::NAN, f32::max) } else { 0.0 };
            let sum = amounts.clone().filter(|value| !value.is_nan()).sum::<f32>();
            (highest, if sum > 2.0 * amounts.fold(0.0, f32::max) { sum } else { f32::NAN })
        };
        if total.grid.step() != amounts.grid.step() {
            return false;
        }
        let days: Pairs = self.days.iter().map(day).collect();
        days.mostly_agree()
    }
}

/// At most about `count` of a grid's intervals, evenly spread. An odd stride that no hour divides meets every time of day.
fn spread(grid: &Grid, count: usize) -> Vec<Period> {
    let stride = (grid.len().div_ceil(count).max(1)..).find(|stride| [2, 3, 5].iter().all(|prime| stride % prime != 0));
    (0..grid.len()).step_by(stride.unwrap_or(1)).map(|index| grid.period_of(index..index + 1)).collect()
}

/// NaN unless the track has readings for all of `window`.
fn mean(track: &Track, window: Period) -> f32 {
    let grid = &track.forward.grid;
    let range = grid.range(window);
    if range.is_empty() || 10 * grid.period_of(range.clone()).seconds() < 9 * window.seconds() {
        return f32::NAN;
    }
    let back = track.backward.as_ref().map_or(0.0, |backward| backward.values[range.clone()].iter().sum());
    (track.forward.values[range.clone()].iter().sum::<f32>() - back) / range.len() as f32
}
