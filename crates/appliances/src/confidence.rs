//! How well each appliance was found, at each step, in data that the networks had not learnt from.

use serde::{Deserialize, Serialize};

use super::{Appliance, Evidence};
use meterlens_core::readings::{Kwh, Step};

/// The big loads' own table comes first. The other has their figures only for daily readings.
const SCORES: [&str; 2] =
    [include_str!("../models/big-load-scores.csv"), include_str!("../models/appliance-scores.csv")];
/// About 85% of true totals lie in the range that this gives, in real homes of a region that training left out.
const RANGE_POWER: f64 = 0.7;
/// What has no confidence at all is given the range of this.
const LEAST_CONFIDENCE: f32 = 0.15;

/// One row of the bundled table of scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// The key of a kind or a group.
    pub appliance: String,
    pub minutes: u32,
    /// Homes mixed from set-aside data that own it, and their mean matching ratio.
    pub mixed_homes: usize,
    pub mixed_ratio: Option<f32>,
    /// Set-aside homes and months, as they were recorded, that meter it, and their mean matching ratio.
    pub real_homes: usize,
    pub real_ratio: Option<f32>,
    /// The median, over all of those, of the error in its total energy as a share of the truth.
    pub energy_error: Option<f32>,
    /// The shares of the homes with it, and of those without, in which its estimate was clear enough to name it.
    pub named_when_owned: Option<f32>,
    pub named_when_absent: Option<f32>,
    /// The mean share of the load that it was given in the homes without it.
    pub invented_share: Option<f32>,
    /// The real homes in which it was shown, the share of them whose true total lay in its range, and the power of the
    /// range that would hold four in five.
    pub ranged_homes: usize,
    pub in_range: Option<f32>,
    pub range_power: Option<f32>,
}

/// The matching ratio, from 0 to 1, of a kind or a group at this step, or at the next longer one that was measured.
/// It is the lower of the figures for mixed and for real homes, and there is none without real ones.
pub fn confidence(appliance: &Appliance, step: Step) -> Option<f32> {
    let minutes = step.nominal_minutes().min(1440);
    let key = match appliance.kind() {
        Some(kind) if minutes > 120 => kind.combined().key(),
        _ => appliance.key(),
    };
    let in_table = |table: &str| {
        let scores = csv::Reader::from_reader(table.as_bytes()).into_deserialize::<Score>().flatten();
        let measured =
            scores.filter(|score| score.appliance == key && score.minutes >= minutes && score.real_homes > 0);
        let score = measured.min_by_key(|score| score.minutes)?;
        score.mixed_ratio.into_iter().chain(score.real_ratio).reduce(f32::min)
    };
    SCORES.into_iter().find_map(in_table)
}

/// The energies between which the truth is likely to lie, for an untaught estimate in a `load`.
/// The doubt is in its odds against the rest of the load, so the range stays within that.
pub fn likely_range(estimate: Kwh, evidence: Evidence, load: Kwh) -> Option<[Kwh; 2]> {
    let (Evidence::Estimated { confidence } | Evidence::Suspected { confidence }) = evidence else { return None };
    let (factor, rest) = (doubt(confidence).powf(RANGE_POWER), (load.0 - estimate.0).max(0.0));
    // What is only suspected may not be there at all.
    let least = if matches!(evidence, Evidence::Suspected { .. }) { 0.0 } else { estimate.0 / factor };
    Some([least, estimate.0 * factor].map(|odds| Kwh(load.0 * odds / (odds + rest).max(f64::MIN_POSITIVE))))
}

/// The least power, in place of the bundled one, whose range would hold the `truth`.
pub fn needed_range_power(estimate: Kwh, confidence: f32, load: Kwh, truth: Kwh) -> f64 {
    let log_odds = |part: Kwh| (part.0 / (load.0 - part.0).max(0.0)).ln();
    (log_odds(truth) - log_odds(estimate)).abs() / doubt(confidence).ln()
}

fn doubt(confidence: f32) -> f64 {
    f64::from(confidence.max(LEAST_CONFIDENCE)).recip()
}

#[cfg(test)]
mod tests {
    use super::super::network::kinds::KINDS;
    use super::super::{Group, Kind};
    use super::*;

    #[test]
    fn whatever_can_be_estimated_has_been_measured() {
        let kinds = KINDS
            .into_iter()
            .filter(|&kind| kind != Kind::Other)
            .chain([Kind::Heating, Kind::Cooling])
            .map(Appliance::Known);
        for appliance in kinds.chain([Group::AlwaysOnAndCold, Group::CookingAndLaundry].map(Appliance::Group)) {
            assert!((1..=120).step_by(7).all(|minutes| confidence(&appliance, Step::Minutes(minutes)).is_some()));
        }
        assert!(confidence(&Kind::HeatingCooling.into(), Step::Day).is_some());
        assert_eq!(confidence(&Kind::Kettle.into(), Step::Day), None);
    }

    #[test]
    fn no_confidence_comes_from_simulations_alone() {
        assert_eq!(confidence(&Kind::PoolPump.into(), Step::HOUR), None);
    }

    #[test]
    fn a_range_widens_with_doubt_but_never_passes_the_meter() {
        let [good, rough] = [0.8, 0.2]
            .map(|confidence| likely_range(Kwh(600.0), Evidence::Estimated { confidence }, Kwh(1000.0)).unwrap());
        assert!(rough[0] < good[0] && good[0] < Kwh(600.0) && Kwh(600.0) < good[1] && good[1] < rough[1]);
        assert!(rough[1] < Kwh(1000.0));
        assert!(
            rough
                .iter()
                .all(|&edge| (needed_range_power(Kwh(600.0), 0.2, Kwh(1000.0), edge) - RANGE_POWER).abs() < 1e-9)
        );
    }

    #[test]
    fn what_is_only_suspected_may_be_nothing() {
        let range = likely_range(Kwh(600.0), Evidence::Suspected { confidence: 0.8 }, Kwh(1000.0));
        assert_eq!(range.map(|[least, _]| least), Some(Kwh(0.0)));
    }

    #[test]
    fn a_kettle_fades_as_the_step_grows() {
        let [minute, hour] = [Step::MINUTE, Step::HOUR].map(|step| confidence(&Kind::Kettle.into(), step).unwrap());
        assert!(minute > 2.0 * hour);
    }
}
