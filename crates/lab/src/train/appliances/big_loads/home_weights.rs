//! Makes each home count about equally in the loss, however much it uses of a kind.
//!
//! Summed over all homes, a fast charger or a large heat pump outweighs several small ones, though those are harder to find.

use meterlens_appliances::runs::total;

use crate::train::appliances::mixture::Mixture;

/// A home that uses less is not taken to own the kind.
const LEAST_WATTS: f32 = 2.0;
/// Of the usual watts. It bounds the weight of a home that uses very little.
const FLOOR: f32 = 0.25;

/// The logarithms of each kind's mean watts, summed over the owners so far.
pub struct HomeWeights<const N: usize> {
    log_sums: [f64; N],
    owners: [f64; N],
}

impl<const N: usize> Default for HomeWeights<N> {
    fn default() -> Self {
        Self { log_sums: [0.0; N], owners: [0.0; N] }
    }
}

impl<const N: usize> HomeWeights<N> {
    /// One for a kind of which the home uses the usual amount, or none.
    pub fn of(&mut self, home: &Mixture<N>) -> [f32; N] {
        std::array::from_fn(|kind| self.weigh(kind, total(&home.truth[kind]) / home.truth[kind].len() as f32))
    }

    fn weigh(&mut self, kind: usize, watts: f32) -> f32 {
        if watts < LEAST_WATTS {
            return 1.0;
        }
        self.log_sums[kind] += f64::from(watts.ln());
        self.owners[kind] += 1.0;
        let usual = (self.log_sums[kind] / self.owners[kind]).exp() as f32;
        (1.0 + FLOOR) / (watts / usual + FLOOR)
    }
}

#[cfg(test)]
mod tests {
    use meterlens_learn::assert_close;

    use super::*;

    #[test]
    fn a_light_user_counts_for_more_and_a_home_without_the_kind_as_usual() {
        let mut weights = HomeWeights::<1>::default();
        assert_close([400.0, 0.0, 25.0, 100.0].map(|watts| weights.weigh(0, watts)), &[1.0, 1.0, 2.5, 1.0], 1e-5);
    }
}
