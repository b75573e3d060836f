//! Whether a network's estimate shows that the home owns an appliance at all.
//!
//! A network gives every kind a little of whatever it cannot place. An appliance that is really there stands out: it
//! uses a fair amount, and takes much of the load while it runs.

use super::Kind;

/// How an estimate stands out from the load.
#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub mean_watts: f32,
    /// Its share of all the energy.
    pub share: f32,
    /// Its share of the load at the times when it uses its energy.
    pub dominance: f32,
}

impl Support {
    pub fn of(estimate: &[f32], load: &[f32]) -> Self {
        let (mut own, mut all, mut weighted, mut count) = (0.0, 0.0, 0.0, 0.0);
        for (&estimate, &load) in estimate.iter().zip(load).filter(|(_, load)| **load > 0.0) {
            own += f64::from(estimate);
            all += f64::from(load);
            weighted += f64::from(estimate * estimate / load);
            count += 1.0;
        }
        let ratio = |a: f64, b: f64| if b > 0.0 { (a / b) as f32 } else { 0.0 };
        Self { mean_watts: ratio(own, count), share: ratio(own, all), dominance: ratio(weighted, own) }
    }

    pub fn shows(self, kind: Kind) -> bool {
        let (least_share, least_dominance) = match kind {
            Kind::HeatingCooling => (0.05, 0.4),
            Kind::EvCharging => (0.03, 0.5),
            _ => (0.0, 0.0),
        };
        self.mean_watts >= 1.0 && self.share >= least_share && self.dominance >= least_dominance
    }
}
