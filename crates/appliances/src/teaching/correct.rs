//! Corrects a split from the user's marks.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::annotations::{Annotations, Transfer};
use super::editor::SplitEditor;
use super::estimates::{TaughtEstimate, TaughtEstimates};
use super::fixed_length;
use super::marks::{Mark, Marks};
use super::screening::{self, LEAST_SCORE};
use crate::few_shot::Aggregate;
use crate::runs::{Cut, total};
use crate::sparse::Sparse;
use crate::{Appliance, Group, Kind, Part};
use meterlens_core::readings::Step;

/// A labelled run is left as it is if the appliance has this share of what stands out in it.
const ALREADY_FOUND: f32 = 0.15;

/// An appliance's runs, in time order, each with its score from 0 to 1.
pub(crate) type ScoredRuns = Vec<(Range<usize>, f32)>;

/// Corrects the split over the whole history, and then makes each mark hold exactly.
pub(super) fn correct(
    aggregate: &Aggregate,
    annotations: &Annotations,
    estimates: &TaughtEstimates,
    editor: &mut SplitEditor,
) -> BTreeMap<Appliance, ScoredRuns> {
    let marks = |part: &Part| annotations.marks(&part.appliance);
    let (taught, untaught): (Vec<_>, Vec<_>) = aggregate.parts.iter().partition(|part| marks(part).has_examples());
    let corrections =
        taught.par_iter().map(|part| Correction::new(aggregate, marks(part), part, estimates.of(&part.appliance)));
    let corrections: Vec<_> = corrections.collect();

    // All that is given up must be free before any of it is awarded.
    let len = aggregate.watts.len();
    for part in untaught {
        marks(part).off().for_each(|span| editor.limit(&part.appliance, span.start, &vec![0.0; span.len()]));
    }
    for correction in &corrections {
        editor.limit(correction.appliance, 0, &correction.watts.unpack(len));
    }
    for Correction { appliance, estimate, watts, .. } in &corrections {
        let Some(TaughtEstimate { mistaken_for, .. }) = estimate else { continue };
        let is_open = |donor: &Part| donor.has_runs_to_mistake() && estimates.of(&donor.appliance).is_none();
        let watts = watts.unpack(len);
        editor.raise(appliance, 0, &watts, |donor| is_open(donor) && mistaken_for.contains(&donor.appliance));
        editor.raise(appliance, 0, &watts, |donor| is_open(donor) || is_unexplained(donor));
    }

    let mut enforcer = Enforcer { aggregate, annotations, editor };
    annotations.transfers.iter().for_each(|transfer| enforcer.transfer(transfer));
    for Correction { appliance, estimate, .. } in &corrections {
        enforcer.labels(appliance, estimate.map_or(f32::INFINITY, |estimate| estimate.main_watts));
        enforcer.editor.mark_as_taught(appliance, annotations.marks(appliance).examples());
    }
    Group::ALL.into_iter().for_each(|group| enforcer.labels(&group.into(), f32::INFINITY));
    corrections.into_iter().map(|correction| (correction.appliance.clone(), correction.runs)).collect()
}

fn is_unexplained(part: &Part) -> bool {
    part.appliance == Kind::Other.into()
}

/// The watts that a taught appliance is to have.
struct Correction<'a> {
    appliance: &'a Appliance,
    estimate: Option<&'a TaughtEstimate>,
    watts: Sparse,
    runs: ScoredRuns,
}

impl<'a> Correction<'a> {
    /// Starts from the few-shot estimate or, without labelled runs, from what the networks have `given`.
    fn new(aggregate: &Aggregate, marks: &Marks, given: &'a Part, estimate: Option<&'a TaughtEstimate>) -> Self {
        let (appliance, step) = (&given.appliance, aggregate.readings.grid.step());
        let mut watts = estimate.map_or_else(|| given.power.to_vec(), |found| found.watts.unpack(given.power.len()));
        if let Some(estimate) = estimate {
            fixed_length::trim(aggregate, &marks.on(), estimate.main_watts, &mut watts);
        }
        // A day's total has no runs to learn from, and nor has a load that never stops.
        let runs = Cut::usual(appliance).filter(|_| step < Step::Day).map_or(Vec::new(), |cut| cut.apply(&watts, step));
        let runs: ScoredRuns = izip!(runs.clone(), screening::scores(aggregate, marks, given, &watts, &runs)).collect();
        let dropped = runs.iter().filter(|(_, score)| *score < LEAST_SCORE).map(|(run, _)| run.clone());
        dropped.chain(marks.off()).for_each(|span| watts[span].fill(0.0));
        Self { appliance, estimate, watts: watts.into_iter().collect(), runs }
    }
}

/// Where the user said that an appliance ran, it did, whatever was inferred.
struct Enforcer<'a> {
    aggregate: &'a Aggregate<'a>,
    annotations: &'a Annotations,
    editor: &'a mut SplitEditor,
}

impl Enforcer<'_> {
    /// A relabelled run keeps its energy, as far as no later answer overrides that.
    fn transfer(&mut self, Transfer { to, span, watts }: &Transfer) {
        let Some(recipient) = self.recipient(to) else { return };
        for (part, _) in self.annotations.marks(to).during(span).filter(|(_, mark)| *mark == Mark::Ran) {
            self.editor.raise(&recipient, part.start, &watts[part.start - span.start..][..part.len()], is_unexplained);
        }
    }

    /// Gives the appliance or group what stands out in each of its labelled runs, up to `most_watts`.
    fn labels(&mut self, appliance: &Appliance, most_watts: f32) {
        let (annotations, Some(recipient)) = (self.annotations, self.recipient(appliance)) else { return };
        for span in annotations.marks(appliance).on() {
            let mut watts = self.aggregate.excess(&span).into_iter().map(|watts| watts.min(most_watts)).collect_vec();
            let held: f32 = self.members(appliance).iter().map(|part| total(&part.power[span.clone()])).sum();
            let rest = &self.editor.unexplained()[span.clone()];
            // If nothing stands out from its surroundings, the mark means the load that is unexplained there.
            if total(&watts).max(held / ALREADY_FOUND) < 0.1 * total(rest) {
                watts = rest.to_vec();
            }
            // The stretch also holds whatever else was on, so an estimate that is already there is the better one.
            if held <= ALREADY_FOUND * total(&watts) {
                let is_open = |donor: &Part| {
                    donor.has_runs_to_mistake() && !annotations.marks(&donor.appliance).ran_during(&span)
                };
                self.editor.raise(&recipient, span.start, &watts, |donor| is_open(donor) || is_unexplained(donor));
            }
        }
    }

    /// The part that takes an appliance's watts. A group's go to its largest member.
    fn recipient(&self, appliance: &Appliance) -> Option<Appliance> {
        let labelled = self.members(appliance).into_iter().filter(|_| self.annotations.marks(appliance).has_examples());
        let largest = labelled.max_by(|a, b| total(&a.power).total_cmp(&total(&b.power)));
        largest.map(|part| part.appliance.clone())
    }

    fn members(&self, appliance: &Appliance) -> Vec<&Part> {
        self.annotations.members(appliance, self.editor.parts(), self.aggregate.readings.grid.step())
    }
}
