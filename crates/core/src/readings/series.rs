//! One quantity's values on a grid.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use serde::{Deserialize, Serialize};

use super::{Grid, Kwh, Step, Watts};

/// Mean active power in each interval.
pub type Power = Series<Watts>;

/// The mean of the quantity `Q` in each interval of a [`Grid`]. A gap is NaN, which keeps years of minutes small.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series<Q> {
    values: Vec<f32>,
    quantity: PhantomData<Q>,
}

impl<Q> Series<Q> {
    /// A series without any reading.
    pub fn gaps(len: usize) -> Self {
        vec![f32::NAN; len].into()
    }

    /// The reading in an interval, unless it is a gap.
    pub fn at(&self, index: usize) -> Option<f32> {
        self.values.get(index).copied().filter(|value| !value.is_nan())
    }

    /// The mean of the readings in `intervals`, if there are any.
    pub fn mean(&self, intervals: Range<usize>) -> Option<f32> {
        let (sum, count) = self.sum_and_count(intervals);
        (count > 0).then(|| (sum / count as f64) as f32)
    }

    /// How many of `intervals` have a reading.
    pub fn count(&self, intervals: Range<usize>) -> usize {
        self.sum_and_count(intervals).1
    }

    /// Takes the readings of `other`, on the same grid, where this series has none.
    pub fn fill_gaps(&mut self, other: &Self) {
        self.iter_mut().zip(other.iter()).filter(|(value, _)| value.is_nan()).for_each(|(gap, &value)| *gap = value);
    }

    /// The gap-free stretches, in order.
    pub fn stretches(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let mut end = 0;
        self.values.chunk_by(|a, b| a.is_nan() == b.is_nan()).filter_map(move |chunk| {
            end += chunk.len();
            (!chunk[0].is_nan()).then(|| end - chunk.len()..end)
        })
    }

    /// Time-weighted means on another grid, finer or coarser.
    /// An interval is a gap unless readings cover at least the share `min_coverage` of it.
    pub fn resample(&self, from: &Grid, to: &Grid, min_coverage: f32) -> Self {
        if let (Step::Minutes(_), Step::Minutes(_)) = (from.step(), to.step()) {
            let (offset, own, other) =
                (to.time(0).as_second() - from.time(0).as_second(), from.seconds(0), to.seconds(0));
            let shorter = own.min(other);
            if offset % shorter == 0 && own.max(other) % shorter == 0 {
                return self.resample_nested(
                    offset / shorter,
                    [own / shorter, other / shorter],
                    to.len(),
                    min_coverage,
                );
            }
        }
        to.intervals()
            .map(|target| {
                let Some(shared) = target.overlap(from.period()) else { return f32::NAN };
                let first = from.index(shared.start).unwrap_or(0);
                let last = from.range(shared).end.max(first + 1) - 1;
                let (mut sum, mut seconds) = self.integral(from, first + 1..last.max(first + 1));
                // Only the two outer intervals can straddle the target's edges.
                for edge in [Some(first), (last > first).then_some(last)].into_iter().flatten() {
                    if let (Some(value), Some(part)) = (self.at(edge), from.period_of(edge..edge + 1).overlap(target)) {
                        sum += f64::from(value) * part.seconds() as f64;
                        seconds += part.seconds();
                    }
                }
                let covered = seconds > 0 && seconds as f32 >= min_coverage * target.seconds() as f32;
                if covered { (sum / seconds as f64) as f32 } else { f32::NAN }
            })
            .collect()
    }

    /// The usual case, in which no interval straddles another's edge. The new grid's `offset`, and the lengths of the
    /// intervals of both, count the shorter of those.
    fn resample_nested(&self, offset: i64, [own, other]: [i64; 2], len: usize, min_coverage: f32) -> Self {
        let mean = |target: i64| {
            let start = offset + target * other;
            if other == 1 {
                return usize::try_from(start.div_euclid(own)).ok().and_then(|index| self.at(index));
            }
            let (sum, count) = self.sum_and_count(start.max(0) as usize..(start + other).max(0) as usize);
            (count > 0 && count as f32 >= min_coverage * other as f32).then(|| (sum / count as f64) as f32)
        };
        (0..len as i64).map(|target| mean(target).unwrap_or(f32::NAN)).collect()
    }

    /// The sum of value × seconds over the readings in `intervals`, and the seconds that they cover.
    fn integral(&self, grid: &Grid, intervals: Range<usize>) -> (f64, i64) {
        if let Step::Minutes(_) = grid.step() {
            let (sum, count) = self.sum_and_count(intervals);
            return (sum * grid.seconds(0) as f64, count as i64 * grid.seconds(0));
        }
        intervals
            .filter_map(|index| Some((self.at(index)?, grid.seconds(index))))
            .fold((0.0, 0), |(sum, total), (value, seconds)| (sum + f64::from(value) * seconds as f64, total + seconds))
    }

    fn sum_and_count(&self, intervals: Range<usize>) -> (f64, usize) {
        let values = self.values.get(intervals.start..intervals.end.min(self.len())).unwrap_or_default();
        // Separate lanes without branches, which the compiler turns into SIMD: every view sums years of minutes.
        const LANES: usize = 8;
        let (mut sums, mut counts) = ([0.0; LANES], [0_u32; LANES]);
        let mut add = |lane: usize, value: f32| {
            sums[lane] += f64::from(if value.is_nan() { 0.0 } else { value });
            counts[lane] += u32::from(!value.is_nan());
        };
        let (whole, rest) = values.as_chunks::<LANES>();
        for chunk in whole {
            (0..LANES).for_each(|lane| add(lane, chunk[lane]));
        }
        rest.iter().for_each(|&value| add(0, value));
        (sums.iter().sum(), counts.iter().sum::<u32>() as usize)
    }
}

impl Power {
    /// Whether any interval has more than nothing.
    pub fn has_flow(&self) -> bool {
        self.iter().any(|&watts| watts > 0.0)
    }

    /// The energy of the readings in `intervals`; gaps add nothing.
    pub fn energy(&self, grid: &Grid, intervals: Range<usize>) -> Kwh {
        Kwh::from_power(self.integral(grid, intervals).0, 1)
    }
}

/// Gaps equal gaps.
impl<Q> PartialEq for Series<Q> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && (0..self.len()).all(|index| self.at(index) == other.at(index))
    }
}

impl<Q> From<Vec<f32>> for Series<Q> {
    fn from(values: Vec<f32>) -> Self {
        Self { values, quantity: PhantomData }
    }
}

impl<Q> FromIterator<f32> for Series<Q> {
    fn from_iter<I: IntoIterator<Item = f32>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<Q> Deref for Series<Q> {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.values
    }
}

impl<Q> DerefMut for Series<Q> {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    const GAP: f32 = f32::NAN;

    fn grid(start: &str, step: Step, len: usize) -> Grid {
        Grid::new(start.parse().unwrap(), step, len, TimeZone::get("Europe/London").unwrap())
    }

    #[test]
    fn a_short_day_holds_less_energy() {
        let days = grid("2024-03-30T00:00Z", Step::Day, 3);
        assert_eq!(Power::from(vec![1000.0, 1000.0, GAP]).energy(&days, 0..3), Kwh(47.0));
    }

    #[test]
    fn stretches_skip_gaps() {
        let power = Power::from(vec![GAP, 1.0, 2.0, GAP, GAP, 3.0]);
        assert_eq!(power.stretches().collect::<Vec<_>>(), [1..3, 5..6]);
    }

    #[test]
    fn thin_coverage_resamples_to_a_gap() {
        let quarters = grid("2024-01-01T00:00Z", Step::Minutes(15), 8);
        let power = Power::from(vec![100.0, 200.0, GAP, 600.0, GAP, GAP, GAP, 50.0]);
        assert_eq!(power.resample(&quarters, &quarters.at_step(Step::HOUR), 0.5), vec![300.0, GAP].into());
    }

    #[test]
    fn a_grid_that_starts_earlier_and_ends_later_has_gaps_there() {
        let (halves, power) = (grid("2024-01-01T01:30Z", Step::Minutes(30), 3), Power::from(vec![1.0, 2.0, 4.0]));
        let on = |step, len| power.resample(&halves, &grid("2024-01-01T00:00Z", step, len), 0.5);
        assert_eq!(on(Step::HOUR, 4), vec![GAP, 1.0, 3.0, GAP].into());
        assert_eq!(
            on(Step::Minutes(15), 13),
            [[GAP; 6].as_slice(), &[1.0, 1.0, 2.0, 2.0, 4.0, 4.0, GAP]].concat().into()
        );
    }

    #[test]
    fn straddling_intervals_are_shared_by_time() {
        let (from, to) =
            (grid("2024-01-01T00:00Z", Step::Minutes(10), 3), grid("2024-01-01T00:00Z", Step::Minutes(15), 2));
        assert_eq!(Power::from(vec![300.0, 600.0, 900.0]).resample(&from, &to, 1.0), vec![400.0, 800.0].into());
    }

    #[test]
    fn a_finer_grid_repeats_each_value() {
        let hours = grid("2024-01-01T00:00Z", Step::HOUR, 2);
        let halves = Power::from(vec![1.0, 2.0]).resample(&hours, &hours.at_step(Step::Minutes(30)), 1.0);
        assert_eq!(halves, vec![1.0, 1.0, 2.0, 2.0].into());
    }
}
