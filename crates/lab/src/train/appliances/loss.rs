//! What training minimises, as a gradient with respect to the network's logits.
//!
//! Each kind's loss has two terms. The Poisson deviance learns quickly, and aims at the mean. The other follows the
//! matching ratio itself: a missed watt costs 1, and a watt too many costs the ratio reached so far. One fused pass
//! over plain numbers is much faster than the same sums as tensors.

use super::examples::Window;
use meterlens_appliances::training::OUTPUTS;
use meterlens_core::metrics::Overlap;
use meterlens_learn::activation::softmax;

/// A kind that is found badly must still not be guessed everywhere.
const LEAST_EXCESS_COST: f32 = 0.35;
/// Errors well under this many watts fade out of the matching term.
const SMALL_WATTS: f32 = 8.0;
/// The share of the running totals that each batch keeps.
const DECAY: f32 = 0.995;

/// The slope of the loss with respect to the logarithm of `found`. `deviance` is the weight of the first term.
pub fn log_gradient(found: f32, truth: f32, excess_cost: f32, deviance: f32) -> f32 {
    let error = found - truth;
    let cost = if error > 0.0 { excess_cost } else { 1.0 };
    let matching = 2.0 * cost * found * error / (error.abs() + SMALL_WATTS);
    deviance * error + (1.0 - deviance) * matching
}

/// Running totals over the homes in which a kind is fully labelled.
pub struct Loss<const N: usize = OUTPUTS> {
    importance: [f32; N],
    overlaps: [Overlap<f32>; N],
    cells: [f32; N],
}

impl<const N: usize> Loss<N> {
    pub fn with_importance(importance: [f32; N]) -> Self {
        Self { importance, overlaps: [Overlap { intersection: 0.0, union: 1e5 }; N], cells: [1e3; N] }
    }

    /// Over the recent batches.
    pub fn matching_ratios(&self) -> [f32; N] {
        self.overlaps.map(|overlap| overlap.matching_ratio().unwrap_or(0.0))
    }

    pub fn gradient(&mut self, logits: &[[f32; N]], batch: &[Window<N>], deviance: f32) -> Vec<f32> {
        let weight: [f32; N] = std::array::from_fn(|kind| {
            self.importance[kind] * self.cells[kind] / self.overlaps[kind].union / logits.len() as f32
        });
        let excess_cost = self.matching_ratios().map(|ratio| ratio.max(LEAST_EXCESS_COST));
        self.overlaps.iter_mut().for_each(|overlap| overlap.decay(DECAY));
        self.cells.iter_mut().for_each(|cells| *cells *= DECAY);

        let mut gradient = Vec::with_capacity(logits.len() * N);
        for (window, logits) in batch.iter().zip(logits.chunks(logits.len() / batch.len())) {
            let mut overlaps = [Overlap::default(); N];
            for ((logits, mains), truth) in logits.iter().zip(&window.mains).zip(&window.truth) {
                let shares = softmax(logits);
                // With respect to the logarithm of each kind's watts.
                let mut log_gradients = [0.0; N];
                for kind in 0..N {
                    let found = shares[kind] * mains;
                    let error = found - truth[kind];
                    let counted = window.weight[kind] * if error > 0.0 { window.excess_weight[kind] } else { 1.0 };
                    log_gradients[kind] =
                        weight[kind] * counted * log_gradient(found, truth[kind], excess_cost[kind], deviance);
                    overlaps[kind].add(window.weight[kind] * truth[kind], window.weight[kind] * found);
                }
                let total: f32 = log_gradients.iter().sum();
                gradient.extend(log_gradients.iter().zip(shares).map(|(own, share)| own - share * total));
            }
            for kind in (0..N).filter(|&kind| window.excess_weight[kind] >= 1.0) {
                self.overlaps[kind].merge(overlaps[kind]);
                self.cells[kind] += logits.len() as f32;
            }
        }
        gradient
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gradient for the fridge and the kettle, when only the fridge is on and all logits are equal.
    fn gradient(excess_weight: f32) -> [f32; 2] {
        let truth = vec![std::array::from_fn(|kind| if kind == 0 { 110.0 } else { 0.0 })];
        let window = Window {
            inputs: <_>::default(),
            mains: vec![110.0],
            truth,
            weight: [1.0; OUTPUTS],
            excess_weight: [excess_weight; OUTPUTS],
        };
        let gradient = Loss::with_importance([1.0; OUTPUTS]).gradient(&[[0.0; OUTPUTS]], &[window], 0.5);
        assert!(gradient.iter().sum::<f32>().abs() < 1e-5, "raising all logits alike changes nothing");
        [gradient[0], gradient[1]]
    }

    #[test]
    fn descent_raises_what_was_missed_and_spares_what_is_in_doubt() {
        let ([fridge, kettle], [_, doubtful_kettle]) = (gradient(1.0), gradient(0.0));
        assert!(fridge < 0.0 && kettle > doubtful_kettle);
    }
}
