//! Measures the whole split, from readings to parts, on the homes, months and devices that were set aside.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::corpus::{Fold, TrainingData};
use super::mixture::Mixture;
use super::random::Random;
use meterlens_appliances::training::{KINDS, Network, Scale, Score, needed_range_power, split_with};
use meterlens_appliances::{Appliance, Evidence, Kind, Split, grouped, is_coarse, likely_range};
use meterlens_core::metrics::matching_ratio;
use meterlens_core::readings::Kwh;
use meterlens_core::stats::{median, quantiles};

/// An appliance that averages less than this is too seldom used to be scored.
const LEAST_WATTS: f32 = 2.0;
/// No range holds a truth of nothing.
const MOST_POWER: f32 = 9.0;

/// What happened to one kind or group in the homes of one step.
#[derive(Default)]
pub(super) struct Tally {
    mixed_ratios: Vec<f32>,
    real_ratios: Vec<f32>,
    energy_errors: Vec<f32>,
    named_when_owned: Vec<f32>,
    named_when_absent: Vec<f32>,
    /// Its share of the load in each home without it.
    invented: Vec<f32>,
    /// In each real home where it was shown.
    in_range: Vec<f32>,
    needed_powers: Vec<f32>,
}

/// Scores each appliance in so many mixed `homes` at each step of a scale, and in the real homes as they were.
pub fn evaluate(data: &TrainingData, network: &Network, scale: Scale, homes: usize, seed: u64) -> Vec<Score> {
    let (corpus, mut scores) = (data.corpus(Fold::Validation, scale), Vec::new());
    let steps: &[u32] = match scale {
        Scale::Minute => &[1, 2],
        Scale::FiveMinutes => &[5, 10],
        Scale::QuarterHour => &[15, 30, 60, 120, 1440],
    };
    for &minutes in steps {
        let (mut tallies, mut rng) = (BTreeMap::new(), Random::new(seed));
        let mut add = |home: Mixture, is_real| {
            tally(&home, KINDS, &split_with(Some(network), &home.readings()), is_real, &mut tallies);
        };
        for _ in 0..homes {
            add(Mixture::draw(&corpus, minutes, &mut rng), false);
        }
        for home in corpus.backgrounds.iter().filter(|home| home.step_minutes <= minutes) {
            add(Mixture::unmixed(home, scale, minutes), true);
        }
        let is_estimated = |appliance: &Appliance| minutes < 1440 || *appliance == Kind::HeatingCooling.into();
        let tallies = tallies.into_iter().filter(|(appliance, _)| is_estimated(appliance));
        scores.extend(tallies.map(|(appliance, tally)| tally.score(&appliance, minutes)));
    }
    scores
}

/// Adds how `split` fared in `home`, whose truth is that of `kinds`.
pub(super) fn tally<const N: usize>(
    home: &Mixture<N>,
    kinds: [Kind; N],
    split: &Split,
    is_real: bool,
    tallies: &mut BTreeMap<Appliance, Tally>,
) {
    let readings = home.readings();
    let (mains, step) = (readings.load(), readings.grid.step());
    // Only what the page shows has a range. In fine readings a group is only those of its kinds that cannot be named.
    let shown = grouped(split, step);
    let is_whole = |appliance: &Appliance| appliance.kind().is_some() || is_coarse(step);

    let read: Vec<usize> = (0..mains.len()).filter(|&index| mains.at(index).is_some()).collect();
    let total = |watts: &mut dyn Iterator<Item = f32>| watts.map(f64::from).sum::<f64>() as f32;
    // What is always on has no truth, so its group is scored by the fridge alone.
    let kinds = kinds.into_iter().enumerate().filter(|(_, kind)| *kind != Kind::Other);
    let groups = kinds.clone().filter_map(|(index, kind)| Some((Appliance::Group(kind.group()?), (index, kind))));
    for (appliance, members) in kinds.map(|(index, kind)| (kind.into(), (index, kind))).chain(groups).into_group_map() {
        if read.is_empty() || members.iter().any(|(_, kind)| home.unlabelled.contains(kind)) {
            continue;
        }
        let parts: Vec<_> = members.iter().filter_map(|(_, kind)| split.part(&(*kind).into())).collect();
        let found: Vec<f32> = read.iter().map(|&at| parts.iter().map(|part| part.power[at]).sum()).collect();
        let truth: Vec<f32> = read
            .iter()
            .map(|at| members.iter().map(|(index, _)| home.truth[*index][at * home.cells_per_reading()]).sum())
            .collect();
        let (all_found, all_true) = (total(&mut found.iter().copied()), total(&mut truth.iter().copied()));

        let is_named = f32::from(parts.iter().any(|part| !matches!(part.evidence, Evidence::Suspected { .. })));
        let all_load = total(&mut read.iter().map(|&at| mains[at]));
        let [found_energy, load, true_energy] = [all_found, all_load, all_true].map(|sum| Kwh(sum.into()));
        let evidence = shown.part(&appliance).map(|part| part.evidence).filter(|_| is_real && is_whole(&appliance));
        let tally: &mut Tally = tallies.entry(appliance).or_default();
        if let Some(evidence) = evidence
            && let Some(([low, high], confidence)) =
                likely_range(found_energy, evidence, load).zip(evidence.confidence())
        {
            tally.in_range.push(f32::from((low..=high).contains(&true_energy)));
            tally
                .needed_powers
                .push((needed_range_power(found_energy, confidence, load, true_energy) as f32).min(MOST_POWER));
        }
        if all_true >= LEAST_WATTS * read.len() as f32 {
            let ratios = if is_real { &mut tally.real_ratios } else { &mut tally.mixed_ratios };
            ratios.extend(matching_ratio(truth.into_iter().zip(found)));
            tally.named_when_owned.push(is_named);
            tally.energy_errors.push((all_found / all_true - 1.0).abs());
        } else if all_true == 0.0 {
            tally.named_when_absent.push(is_named);
            tally.invented.push(all_found / all_load.max(1.0));
        }
    }
}

impl Tally {
    pub(super) fn score(self, appliance: &Appliance, minutes: u32) -> Score {
        let rounded = |value: f32| (value * 1000.0).round() / 1000.0 + 0.0;
        let mean =
            |values: &[f32]| (!values.is_empty()).then(|| rounded(values.iter().sum::<f32>() / values.len() as f32));
        Score {
            appliance: appliance.key().into(),
            minutes,
            mixed_homes: self.mixed_ratios.len(),
            mixed_ratio: mean(&self.mixed_ratios),
            real_homes: self.real_ratios.len(),
            real_ratio: mean(&self.real_ratios),
            energy_error: median(self.energy_errors).map(rounded),
            named_when_owned: mean(&self.named_when_owned),
            named_when_absent: mean(&self.named_when_absent),
            invented_share: mean(&self.invented),
            ranged_homes: self.in_range.len(),
            in_range: mean(&self.in_range),
            range_power: quantiles(self.needed_powers, [0.8]).map(|[power]| rounded(power)),
        }
    }
}
