//! Whether a network's estimate shows that the home owns an appliance at all.
//!
//! A network gives every kind a little of whatever it cannot place. An appliance that is really there stands out: it
//! uses a fair amount, and takes much of the load while it runs.

use super::Kind;
use super::network::Scale;
use crate::readings::Step;

/// In less time than this, one busy spell looks like heating, hot water or a car.
const FEWEST_HOURS_FOR_BIG_LOADS: f64 = 36.0;

/// `estimate` is the kind's part of `load`, in readings of length `step`.
pub fn is_supported(kind: Kind, step: Step, estimate: &[f32], load: &[f32]) -> bool {
    let (mut energy, mut weighted, mut intervals) = (0.0, 0.0, 0.0);
    for (&estimate, &load) in estimate.iter().zip(load).filter(|(_, load)| !load.is_nan()) {
        energy += f64::from(estimate);
        weighted += f64::from(estimate * estimate / load.max(1.0));
        intervals += 1.0;
    }
    let hours = intervals * f64::from(step.nominal_minutes()) / 60.0;
    if kind.group().is_none() && hours < FEWEST_HOURS_FOR_BIG_LOADS {
        return false;
    }
    let scale = Scale::reading(step).unwrap_or(Scale::QuarterHour);
    let (least_watts, least_share) = thresholds(kind);
    energy > least_watts[scale as usize] * intervals && weighted >= least_share[scale as usize] * energy
}

/// At each scale, the least mean power, and the least share of the load at the times when it uses its energy.
/// Each is about as high as it can be before it starts to drop true owners among the set-aside homes.
fn thresholds(kind: Kind) -> ([f64; 3], [f64; 3]) {
    match kind {
        Kind::Kettle => ([1.5, 1.5, 3.0], [0.3, 0.12, 0.0]),
        Kind::Microwave => ([1.0, 1.0, 2.0], [0.1, 0.0, 0.0]),
        Kind::Dishwasher => ([2.5, 3.0, 5.0], [0.2, 0.15, 0.05]),
        Kind::WashingMachine => ([1.5, 2.0, 3.0], [0.08, 0.0, 0.0]),
        Kind::TumbleDryer => ([3.0, 3.0, 4.0], [0.3, 0.25, 0.15]),
        Kind::Cooking => ([2.5, 3.0, 5.0], [0.3, 0.15, 0.1]),
        Kind::WaterHeating => ([8.0, 8.0, 8.0], [0.4, 0.4, 0.25]),
        Kind::HeatingCooling => ([30.0, 30.0, 30.0], [0.35, 0.35, 0.35]),
        Kind::EvCharging => ([40.0, 40.0, 40.0], [0.55, 0.5, 0.45]),
        Kind::Fridge | Kind::AlwaysOn | Kind::Other => ([5.0; 3], [0.0; 3]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether five hours, repeated, show a car.
    fn shows_car(estimate: [f32; 5], repeats: usize) -> bool {
        let load = [4000.0, 1000.0, 1000.0, 1000.0, f32::NAN].repeat(repeats);
        is_supported(Kind::EvCharging, Step::HOUR, &estimate.repeat(repeats), &load)
    }

    #[test]
    fn a_smear_is_no_car_though_a_charge_of_the_same_energy_is() {
        assert!(shows_car([3000.0, 0.0, 0.0, 0.0, 0.0], 20));
        assert!(!shows_car([1680.0, 440.0, 440.0, 440.0, 0.0], 20));
    }

    #[test]
    fn one_day_shows_no_big_load() {
        assert!(!shows_car([3000.0, 0.0, 0.0, 0.0, 0.0], 5));
    }
}
