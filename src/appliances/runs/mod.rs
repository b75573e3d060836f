//! Runs: single uses of an appliance, cut from its watts or paired from switching events.

mod cut;
mod events;
mod features;
mod guess;
#[cfg(test)]
pub(crate) mod homes;
mod recurring;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use cut::{Cut, total};
pub use events::{Pulse, pulses};
pub use features::Features;
pub use guess::{RunClassifier, event_runs};
pub use recurring::Recurring;

use super::{Appliance, Kind};
use crate::learn::stats::mean;
use crate::readings::{Grid, Kwh, Period, Readings};

/// One use of one appliance. An unexplained run belongs to `Kind::Other`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub period: Period,
    pub appliance: Appliance,
    pub mean_watts: f32,
    pub peak_watts: f32,
    pub energy: Kwh,
    /// From 0 if it is unexplained to 1 if it was measured or answered. It ranks runs, and is no probability.
    pub confidence: f32,
    /// Whether the user said what it was.
    pub answered: bool,
    /// What an unexplained run resembles. Its energy still counts as other.
    pub suggestion: Option<Appliance>,
}

impl Run {
    pub(super) fn new(
        grid: &Grid,
        span: Range<usize>,
        profile: impl Iterator<Item = f32> + Clone,
        appliance: Appliance,
        confidence: f32,
    ) -> Self {
        let readings = span.clone().zip(profile.clone()).filter(|(_, watts)| !watts.is_nan());
        Self {
            period: grid.period_of(span),
            appliance,
            mean_watts: mean(profile.clone()).unwrap_or(0.0),
            peak_watts: profile.fold(0.0, f32::max),
            energy: readings.map(|(index, watts)| Kwh::from_power(watts.into(), grid.seconds(index))).sum(),
            confidence,
            answered: false,
            suggestion: None,
        }
    }
}

/// The runs in what no appliance accounts for, and the groups among them. Only `plausible` kinds are suggested.
pub(super) fn unexplained(
    readings: &Readings,
    other: &[f32],
    plausible: impl Fn(&Appliance) -> bool,
) -> (Vec<Run>, Vec<Recurring>) {
    let (found, features) = event_runs(readings, other);
    let run = |pulse: &Pulse| Run::new(&readings.grid, pulse.span(), pulse.profile(other), Kind::Other.into(), 0.0);
    let mut runs: Vec<Run> = found.iter().map(run).collect();
    if readings.grid.step() == RunClassifier::STEP
        && let Ok(classifier) = RunClassifier::bundled()
    {
        for (run, kind) in runs.iter_mut().zip(classifier.guess(&features)) {
            run.suggestion = Some(kind.into()).filter(|guess| kind != Kind::Other && plausible(guess));
        }
    }
    let groups = recurring::recurring(readings, &runs, &features);
    (runs, groups)
}
