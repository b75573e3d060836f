//! Tables over sizes in watts, fine enough to tell one home's kettle from its dishwasher's heater.

use crate::network::signal::quick_log2;

const BINS_PER_DOUBLING: f32 = 32.0;
/// Added to every size, since other loads' ripple blurs small ones. The table ends at 16 kW.
const SLACK_WATTS: f32 = 64.0;
const BINS: usize = 1 << u8::BITS;
/// Standard deviations in bins: one element at the day's voltage, and machines of about the same rating.
pub const BANDWIDTHS: [f32; 2] = [1.0, 5.0];

#[derive(Clone)]
pub struct SizeTable([f32; BINS]);

impl Default for SizeTable {
    fn default() -> Self {
        Self([0.0; BINS])
    }
}

impl SizeTable {
    #[inline]
    pub fn bin(watts: f32) -> u8 {
        (BINS_PER_DOUBLING * quick_log2(1.0 + watts.abs() / SLACK_WATTS)) as u8
    }

    pub fn at(&self, bin: u8) -> f32 {
        self.0[usize::from(bin)]
    }

    pub fn add(&mut self, watts: f32, weight: f32) {
        self.0[usize::from(Self::bin(watts))] += weight;
    }

    /// Each entry spreads to its neighbours, and keeps its own height.
    pub fn smoothed(&self, spread: f32) -> Self {
        let reach = (3.0 * spread) as usize;
        let bell: Vec<f32> = (0..=reach).map(|away| (-0.5 * (away as f32 / spread).powi(2)).exp()).collect();
        let mut smoothed = Self::default();
        for (bin, weight) in self.0.into_iter().enumerate().filter(|(_, weight)| *weight > 0.0) {
            for near in bin.saturating_sub(reach)..BINS.min(bin + reach + 1) {
                smoothed.0[near] += weight * bell[near.abs_diff(bin)];
            }
        }
        smoothed
    }

    pub fn combine(&self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|bin| combine(self.0[bin], other.0[bin])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_narrow_kernel_tells_apart_levels_that_the_wide_one_joins() {
        let mut sizes = SizeTable::default();
        sizes.add(2000.0, 1.0);
        let [narrow, wide] = BANDWIDTHS.map(|spread| sizes.smoothed(spread));
        assert_eq!([&narrow, &wide].map(|table| table.at(SizeTable::bin(-2000.0))), [1.0, 1.0]);
        assert!(narrow.at(SizeTable::bin(2150.0)) < 0.05 && wide.at(SizeTable::bin(2150.0)) > 0.7);
        assert_eq!(SizeTable::bin(f32::MAX), u8::MAX);
    }
}
