//! What a smart plug's log teaches about the dates that it does not cover.
//!
//! The logged runs are examples for the few-shot network. The household's own PCA-SSA-ELM then learns, from every logged
//! interval, which of a few candidates to trust, and sparrow search sets how they are blended. Both are judged on days
//! that they have not learnt from.

mod blend;
mod candidates;

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use meterlens_core::readings::{Power, Readings};
use meterlens_learn::{Classifier, ClassifierConfig, Examples, SparrowSearch};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::few_shot::{Aggregate, FewShotNetwork, Target};
use crate::runs::{Cut, total};
use crate::{Appliance, Part};
use blend::{Blend, Interval};
use candidates::Candidates;

/// Each costs a pass of the few-shot network, so only those with the most energy teach.
const MOST_LOGS: usize = 8;
const TRAINING_INTERVALS: usize = 2000;
const CLASSIFIER: ClassifierConfig = ClassifierConfig {
    hidden_units: 31,
    ridge: 3e-3,
    balance: 0.0,
    search: Some(SparrowSearch { sparrows: 6, iterations: 5, ..SparrowSearch::CENTRED }),
    ..ClassifierConfig::TUNED
};

pub type EstimateFromLogs = fn(&Readings, &[Part], &BTreeMap<Appliance, Power>) -> Vec<(Appliance, Vec<f32>)>;

/// The watts, over the whole history, of each logged appliance that ran in its log.
pub fn estimates(readings: &Readings, parts: &[Part], logs: &BTreeMap<Appliance, Power>) -> Vec<(Appliance, Vec<f32>)> {
    let aggregate = &Aggregate::new(readings, parts);
    let largest = logs.iter().sorted_by(|a, b| total(b.1).total_cmp(&total(a.1))).take(MOST_LOGS);
    largest.filter_map(|(appliance, log)| Some((appliance.clone(), estimate(aggregate, appliance, log)?))).collect()
}

fn estimate(aggregate: &Aggregate, appliance: &Appliance, log: &Power) -> Option<Vec<f32>> {
    let step = aggregate.readings.grid.step();
    let logged = log.stretches().reduce(|first, last| first.start..last.end)?;
    let runs = Cut::usual(appliance)
        .filter(|_| FewShotNetwork::can_estimate(appliance, step))?
        .apply(&log[logged.clone()], step);
    let runs = runs.into_iter().map(|run| logged.start + run.start..logged.start + run.end).collect_vec();
    let candidates = |examples: &[Range<usize>], within: &Range<usize>| {
        let (network, target) = (FewShotNetwork::bundled(), Target::new(aggregate, appliance, examples));
        Candidates::new(
            aggregate,
            appliance,
            network.estimate_within(&target, &network.signature(&target), within),
            log,
        )
    };
    let whole = (!runs.is_empty()).then(|| candidates(&runs, &(0..log.len())))?;

    // The runs are dealt to two halves in turn, each with the time up to the next.
    let half_of = |index: usize| runs.partition_point(|run| run.start <= index + 1) % 2;
    let held_out = [0, 1].map(|half| {
        let examples = runs.iter().filter(|run| half_of(run.start) != half).cloned().collect_vec();
        let unseen = (!examples.is_empty()).then(|| candidates(&examples, &logged));
        let indices = logged.clone().filter(|&index| half_of(index) == half && aggregate.is_read(index));
        let truth = indices.filter_map(|index| Some((index, log.at(index)?)));
        unseen
            .iter()
            .flat_map(|unseen| truth.clone().filter_map(|(index, watts)| unseen.at(index, watts)))
            .collect_vec()
    });
    let [first, second] = &held_out;
    let scored = [(first, second), (second, first)].map(|(known, unseen)| scored(train(known).as_ref(), unseen));
    let blend = Blend::fit(&scored.concat());

    let classifier = train(&held_out.concat());
    let mut watts = vec![0.0; log.len()];
    let busy = (0..log.len())
        .filter(|&index| aggregate.is_read(index))
        .filter_map(|index| Some((index, whole.at(index, 0.0)?)));
    for chunk in &busy.chunks(TRAINING_INTERVALS) {
        let (indices, intervals): (Vec<usize>, Vec<Interval>) = chunk.unzip();
        for (index, interval) in indices.into_iter().zip(self::scored(classifier.as_ref(), &intervals)) {
            watts[index] = blend.watts(&interval).min(aggregate.watts[index]);
        }
    }
    Some(watts)
}

/// Intervals are drawn by how much the choice matters in them. None if one candidate is always the best.
fn train(intervals: &[Interval]) -> Option<Classifier> {
    let drawn = intervals
        .choose_weighted_iter(&mut Pcg32::seed_from_u64(0), Interval::stake)
        .ok()?
        .take(TRAINING_INTERVALS)
        .collect_vec();
    let examples = Examples::new(drawn.iter().map(|interval| (interval.features.iter().copied(), interval.best())));
    CLASSIFIER.fit(&examples, 0, &|_| {}).ok()
}

fn scored(classifier: Option<&Classifier>, intervals: &[Interval]) -> Vec<Interval> {
    let mut intervals = intervals.to_vec();
    if let Some(classifier) = classifier.filter(|_| !intervals.is_empty()) {
        let scores = classifier.scores(&intervals.iter().map(|interval| interval.features).collect());
        for (interval, scores) in intervals.iter_mut().zip(scores.rows()) {
            interval.scores = std::array::from_fn(|candidate| scores.get(candidate).copied().unwrap_or(0.0));
        }
    }
    intervals
}
