//! How well the networks' split matches the sub-meters.

use itertools::Itertools;

use super::home::TestHome;
use crate::studies::MarkdownTable;
use meterlens_appliances::{Kind, likely_range};
use meterlens_core::metrics::matching_ratio;
use meterlens_core::readings::Kwh;
use meterlens_core::stats::{mean, median};

/// The kinds that the field usually scores, which make the headline. Hot water is shown beside them.
const USUAL_KINDS: [Kind; 6] =
    [Kind::Fridge, Kind::Kettle, Kind::Microwave, Kind::Dishwasher, Kind::WashingMachine, Kind::TumbleDryer];
/// A sub-meter with fewer says too little.
const FEWEST_MINUTES: usize = 5000;

/// One appliance in one home.
struct Score {
    matching_ratio: f32,
    /// As a share of the true energy.
    energy_error: f32,
    /// None if it is not shown by itself.
    is_in_range: Option<bool>,
}

/// For the same homes by the minute and by the half-hour.
pub fn report(homes: [&[TestHome]; 2]) -> String {
    let mut table = MarkdownTable::new("Matching ratio", ["Pairs", "1 minute", "30 minutes"]);
    let mut row = |name: &str, kinds: &[Kind], figure: fn(&[Score]) -> Option<String>| {
        let scores = homes.map(|homes| {
            homes.iter().cartesian_product(kinds).filter_map(|(home, &kind)| score(home, kind)).collect_vec()
        });
        if !scores[0].is_empty() {
            let [fine, coarse] = scores.each_ref().map(|scores| figure(scores).unwrap_or_default());
            table.row(name, [scores[0].len().to_string(), fine, coarse]);
        }
    };
    let ratio = |scores: &[Score]| Some(format!("{:.3}", mean(scores.iter().map(|score| score.matching_ratio))?));
    let error =
        |scores: &[Score]| Some(format!("{:.0}%", 100.0 * median(scores.iter().map(|score| score.energy_error))?));
    let in_range = |scores: &[Score]| {
        let ranged = scores.iter().filter_map(|score| score.is_in_range).collect_vec();
        (!ranged.is_empty()).then(|| format!("{} of {}", ranged.iter().filter(|&&is_in| is_in).count(), ranged.len()))
    };
    USUAL_KINDS.into_iter().for_each(|kind| row(kind.key(), &[kind], ratio));
    row("Mean of those", &USUAL_KINDS, ratio);
    row("Their median energy error", &USUAL_KINDS, error);
    row("Their true totals within the range shown", &USUAL_KINDS, in_range);
    row(Kind::WaterHeating.key(), &[Kind::WaterHeating], ratio);
    table.to_string()
}

fn score(home: &TestHome, kind: Kind) -> Option<Score> {
    let pairs = home.pairs(&home.split, kind, 0).collect_vec();
    if pairs.len() * (home.readings.grid.step().nominal_minutes() as usize) < FEWEST_MINUTES {
        return None;
    }
    let (truth, found) = (mean(pairs.iter().map(|pair| pair.0))?, mean(pairs.iter().map(|pair| pair.1))?);
    let (step, load) = (home.readings.grid.step(), home.readings.load().mean(0..home.readings.grid.len())?);
    let shown = home.split.part(&kind.into()).filter(|part| part.group_at(step).is_none());
    let range = shown.and_then(|part| likely_range(Kwh(found.into()), part.evidence, Kwh(load.into())));
    let is_in_range = range.map(|[low, high]| (low..=high).contains(&Kwh(truth.into())));
    Some(Score { matching_ratio: matching_ratio(pairs)?, energy_error: (found / truth - 1.0).abs(), is_in_range })
}
