//! Appliances that take much of the home's electricity.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::history::{PartHistory, WEEK, count_known, last_year, total};
use super::worth::Prices;
use super::{Chart, Emphasis, Facts, Finding, History};
use meterlens_core::appliance::{Appliance, Kind};
use meterlens_core::readings::{Kwh, Period};

const LEAST_SHARE: f64 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LargeShare {
    pub appliance: Appliance,
    pub period: Period,
    pub energy: Kwh,
    /// Of the home's load on the same days.
    pub share: f64,
    pub is_measured: bool,
}

/// Over the last year of `days`.
pub(super) fn large(history: &History, days: &Range<usize>, prices: &Prices) -> Vec<Finding> {
    let days = last_year(days);
    let finding = |part: &PartHistory| {
        let found = share_of(history, part, &days).filter(|found| found.share >= LEAST_SHARE)?;
        Some(Finding {
            worth: prices.once(found.energy, Some(&part.appliance)),
            chart: Chart::trend(history, &part.kwh, days.clone(), |_| Emphasis::Plain),
            facts: Facts::LargeShare(found),
        })
    };
    history.parts.iter().filter(|part| is_one_thing(part)).filter_map(finding).collect()
}

/// None for less than a week of readings.
pub(super) fn share_of(history: &History, part: &PartHistory, days: &Range<usize>) -> Option<LargeShare> {
    let (energy, load) = (total(&part.kwh[days.clone()]), total(&history.measured_load[days.clone()]));
    (count_known(&part.kwh[days.clone()]) >= WEEK && load > 0.0).then(|| LargeShare {
        appliance: part.appliance.clone(),
        period: history.period_of(days.clone()),
        energy: Kwh(energy),
        share: energy / load,
        is_measured: part.evidence.has_circuit(),
    })
}

/// A group or the always-on load is large in most homes, and names nothing to look at.
fn is_one_thing(part: &PartHistory) -> bool {
    part.is_explained() && part.appliance != Kind::AlwaysOn.into() && !matches!(part.appliance, Appliance::Group(_))
}
