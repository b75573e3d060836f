//! Fits the network's answers to one home, from how they fared there in the weeks before.

use super::Method;
use super::network::Band;
use crate::learn::errors::Errors;
use crate::learn::stats::quantiles;
use crate::readings::Kwh;

/// Fewer days than this cannot show that another method is better.
const DAYS_TO_SWITCH: f32 = 14.0;

/// One hour or day in kilowatts: what the two methods said, and what happened. NaN is unknown.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub network: Band,
    pub seven_day_mean: f32,
    pub actual: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adaptation {
    pub method: Method,
    /// Factors on the band's reach below and above the median.
    stretch: [f32; 2],
}

impl Adaptation {
    pub fn fit(trials: &[Trial], slots_per_day: usize) -> Self {
        let trials: Vec<&Trial> =
            trials.iter().filter(|trial| !(trial.actual + trial.seven_day_mean).is_nan()).collect();
        let days = trials.len() as f32 / slots_per_day as f32;
        let error = |method: fn(&Trial) -> f32| {
            let errors = Errors::of(trials.iter().map(|trial| (method(trial), trial.actual)));
            Kwh(errors.map_or(0.0, |errors| errors.rmse * 24.0 / slots_per_day as f64))
        };
        let (rmse, network_rmse) = (error(|trial| trial.seven_day_mean), error(|trial| trial.network.mean));
        let simple_wins = days >= DAYS_TO_SWITCH && rmse < network_rmse;
        let method = if simple_wins { Method::SevenDayMean { rmse, network_rmse } } else { Method::Network };

        // The stretch that would have left a tenth of the outcomes beyond each edge, trusted as evidence grows.
        let unstretched = Self { method, stretch: [1.0; 2] };
        let trust = trials.len() as f32 / (trials.len() as f32 + 300.0);
        let stretch = [0, 2].map(|edge| {
            let reached = trials.iter().map(|trial| {
                let quantiles = unstretched.apply(trial).quantiles;
                let reach = quantiles[edge] - quantiles[1];
                if reach == 0.0 { f32::NAN } else { (trial.actual - quantiles[1]) / reach }
            });
            quantiles(reached, [0.9]).map_or(1.0, |[needed]| 1.0 + trust * (needed.clamp(0.0, 3.0) - 1.0))
        });
        Self { method, stretch }
    }

    pub fn apply(self, trial: &Trial) -> Band {
        let simple = self.method != Method::Network && !trial.seven_day_mean.is_nan();
        let band = if simple { trial.network.with_mean(trial.seven_day_mean) } else { trial.network };
        let ([low, median, high], [down, up]) = (band.quantiles, self.stretch);
        Band { quantiles: [(median - down * (median - low)).max(0.0), median, median + up * (high - median)], ..band }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Outcomes spread evenly from 0 to 2, under a band from 0.6 to 1.4.
    fn trials(count: usize, seven_day_mean: fn(f32) -> f32) -> Vec<Trial> {
        let network = Band { mean: 1.0, quantiles: [0.6, 1.0, 1.4] };
        let outcomes = (0..count).map(|index| 2.0 * index as f32 / count as f32);
        outcomes.map(|actual| Trial { network, seven_day_mean: seven_day_mean(actual), actual }).collect()
    }

    #[test]
    fn a_band_that_was_too_narrow_is_widened() {
        let trials = trials(24_000, |_| 3.0);
        let [low, _, high] = Adaptation::fit(&trials, 24).apply(&trials[0]).quantiles;
        assert!((low - 0.2).abs() < 0.01 && (high - 1.8).abs() < 0.01, "{low} to {high}");
    }

    #[test]
    fn the_simple_method_takes_over_only_on_evidence() {
        let forecast = |days| {
            let trials = trials(days, |actual| actual);
            Adaptation::fit(&trials, 1).apply(&trials[0]).mean
        };
        assert_eq!([forecast(13), forecast(14)], [1.0, 0.0]);
    }
}
