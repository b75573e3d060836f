//! The bundled classifier, which says what an unexplained run resembles.

use serde::{Deserialize, Serialize};

use super::{Features, Pulse, pulses};
use crate::appliances::Kind;
use crate::learn::Classifier;
use crate::readings::{Readings, Step};

const LEAST_WATTS: f32 = 50.0;
const LEAST_WATT_HOURS: f32 = 15.0;

/// A PCA-SSA-ELM on [`Features::universal`], made by `meterlens train runs`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunClassifier {
    /// One for each class.
    pub kinds: Vec<Kind>,
    pub classifier: Classifier,
}

impl RunClassifier {
    /// The step that it learnt at.
    pub const STEP: Step = Step::MINUTE;
    /// A verdict that is less far ahead of the next is unsure.
    const LEAST_MARGIN: f32 = 0.5;

    pub fn bundled() -> Result<Self, postcard::Error> {
        postcard::from_bytes(include_bytes!("../../../models/runs.bin"))
    }

    /// A kind for each run, which is `Kind::Other` where it is unsure.
    pub fn guess(&self, runs: &[Features]) -> Vec<Kind> {
        let verdicts = self.classifier.classify(&runs.iter().map(|run| run.universal()).collect());
        let sure = verdicts
            .iter()
            .map(|verdict| self.kinds.get(verdict.class).filter(|_| verdict.margin >= Self::LEAST_MARGIN));
        sure.map(|kind| kind.copied().unwrap_or(Kind::Other)).collect()
    }
}

/// The runs that switching events show in `series`, which is the home's load or a part of it.
pub fn event_runs(readings: &Readings, series: &[f32]) -> (Vec<Pulse>, Vec<Features>) {
    let least = LEAST_WATT_HOURS * 60.0 / readings.grid.step().nominal_minutes() as f32;
    let mut found = pulses(series, LEAST_WATTS);
    found.retain(|pulse| {
        pulse.is_clean()
            && pulse.shows_in(readings.load())
            && pulse.profile(series).sum::<f32>() >= least
            && !readings.estimated[pulse.span()].contains(&true)
    });
    // The meter's own ripple is part of a run's shape, as far as it cannot be another load.
    let own = |pulse: &Pulse| {
        let base = series[pulse.span().start - 1].min(series[pulse.span().end]);
        let most = 1.25 * pulse.watts;
        (pulse.span(), series[pulse.span()].iter().map(move |watts| (watts - base).clamp(0.0, most)))
    };
    let features = Features::of_all(readings, found.iter().map(own));
    (found, features)
}
