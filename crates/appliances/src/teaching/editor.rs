//! Changes to a split that keep its parts adding up to the meter, and leave what was measured as it is.

use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, izip};

use super::circuit_gaps::{CircuitGaps, within};
use crate::watts::{lower, positive};
use crate::{Appliance, Evidence, Kind, Part, Split, confidence};
use meterlens_core::readings::{Power, Readings, Step};

/// A split under correction. Watts only ever move from one part to another, and a part is copied when it first changes.
pub(crate) struct SplitEditor {
    parts: Vec<Part>,
    other: Part,
    circuit_gaps: CircuitGaps,
    step: Step,
}

impl SplitEditor {
    /// There is nothing to correct in a split that does not end with `Kind::Other`.
    pub(super) fn new(readings: &Readings, split: &Split) -> Option<Self> {
        let (other, parts) = split.parts.split_last().filter(|(last, _)| last.appliance == Kind::Other.into())?;
        let (circuit_gaps, step) = (CircuitGaps::new(readings), readings.grid.step());
        let mut editor = Self { parts: parts.to_vec(), other: other.clone(), circuit_gaps, step };
        editor.update_circuits_evidence();
        Some(editor)
    }

    pub(super) fn finish(mut self) -> (Split, CircuitGaps) {
        self.parts.push(self.other);
        (Split { parts: self.parts }, self.circuit_gaps)
    }

    /// All but the unexplained part.
    pub(super) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// As [`parts`](Self::parts), with a partly measured one as two: what was measured, and what was estimated.
    pub(super) fn measured_and_estimated_parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        for part in &self.parts {
            let Some(gaps) = self.circuit_gaps.of(&part.appliance) else {
                parts.push(part.clone());
                continue;
            };
            let (mut measured, mut estimated) = (Power::clone(&part.power), zeros_like(&part.power));
            gaps.iter().for_each(|gap| measured[gap.clone()].swap_with_slice(&mut estimated[gap.clone()]));
            parts.push(Part::new(part.appliance.clone(), measured, Evidence::Measured));
            parts.push(Part::new(part.appliance.clone(), estimated, part.evidence));
        }
        parts
    }

    pub(super) fn unexplained(&self) -> &Arc<Power> {
        &self.other.power
    }

    pub(super) fn circuit_gaps(&self) -> &CircuitGaps {
        &self.circuit_gaps
    }

    pub(super) fn part(&self, appliance: &Appliance) -> Option<&Part> {
        self.position(appliance).map(|index| &self.parts[index])
    }

    /// Takes the user's word that the home has the appliance, and gives it an empty part unless it has one.
    pub(super) fn add(&mut self, appliance: &Appliance) {
        match self.position(appliance).map(|index| &mut self.parts[index]) {
            Some(part) => {
                if let Evidence::Suspected { confidence } = part.evidence {
                    part.evidence = Evidence::Estimated { confidence };
                }
            }
            None if can_have_part(appliance) => {
                let power = zeros_like(&self.other.power);
                self.parts.push(Part::new(appliance.clone(), power, Evidence::Taught { answers: 0 }));
            }
            None => {}
        }
    }

    /// Leaves all of an estimated appliance's watts unexplained.
    pub(super) fn remove(&mut self, appliance: &Appliance) {
        if let Some(position) = self.position(appliance).filter(|&position| !self.parts[position].has_circuit()) {
            add_to(&mut self.other, &self.parts.remove(position));
        }
    }

    /// Gives all of `from` to `into`. Refuses to mix what is measured with what is not.
    pub(super) fn merge(&mut self, from: &Appliance, into: &Appliance) -> bool {
        if !can_have_part(from) || !can_have_part(into) {
            return false;
        }
        let Some(source) = self.position(from) else { return true };
        let Some(target) = self.position(into) else {
            self.parts[source].appliance = into.clone();
            self.circuit_gaps.reassign(from, into);
            return true;
        };
        let (merged, target) = (self.parts[source].clone(), &mut self.parts[target]);
        if merged.has_circuit() != target.has_circuit() {
            return false;
        }
        add_to(target, &merged);
        target.evidence = match (target.evidence.confidence(), merged.evidence.confidence(), target.evidence) {
            _ if merged.has_circuit() => Evidence::Measured,
            (Some(a), Some(b), _) => Evidence::Estimated { confidence: a.min(b) },
            (.., Evidence::Taught { .. }) => merged.evidence,
            (.., evidence) => evidence,
        };
        self.parts.remove(source);
        self.circuit_gaps.merge(from, into);
        self.update_circuits_evidence();
        true
    }

    /// Lowers the appliance to at most `most`, which starts at the interval `first`. What it loses becomes unexplained.
    pub(super) fn limit(&mut self, appliance: &Appliance, first: usize, most: &[f32]) {
        let spans = self.estimated_spans(appliance, first..first + most.len());
        let Some(part) = self.position(appliance).map(|index| &mut self.parts[index]) else { return };
        let (from, to) = (Arc::make_mut(&mut part.power), Arc::make_mut(&mut self.other.power));
        for span in spans {
            for (from, to, most) in izip!(&mut from[span.clone()], &mut to[span.clone()], &most[span.start - first..]) {
                transfer(from, to, *from - most);
            }
        }
    }

    /// Raises the appliance towards `least`, which starts at the interval `first`, out of the parts for which
    /// `may_take` holds. The unexplained part gives first.
    pub(super) fn raise(
        &mut self,
        appliance: &Appliance,
        first: usize,
        least: &[f32],
        may_take: impl Fn(&Part) -> bool,
    ) {
        let Some(position) = self.position(appliance) else { return };
        let open = self.estimated_spans(appliance, first..first + least.len()).into_iter().flatten();
        let mut target = self.parts.remove(position);
        let raised = Arc::make_mut(&mut target.power);
        let mut lacking = open.filter(|&index| raised[index] < least[index - first]).collect_vec();
        for donor in std::iter::once(&mut self.other).chain(self.parts.iter_mut().rev()).filter(|part| may_take(part)) {
            if lacking.iter().any(|&index| donor.power[index] > 0.0) {
                let gaps = self.circuit_gaps.of(&donor.appliance);
                let from = Arc::make_mut(&mut donor.power);
                lacking.retain(|&index| {
                    let is_measured = gaps.is_some_and(|gaps| within(gaps, index..index + 1).next().is_none());
                    let lack = least[index - first] - raised[index];
                    is_measured || transfer(&mut from[index], &mut raised[index], lack) < lack
                });
            }
        }
        self.parts.insert(position, target);
    }

    pub(super) fn mark_as_taught(&mut self, appliance: &Appliance, answers: usize) {
        if let Some(index) = self.position(appliance).filter(|&index| !self.parts[index].has_circuit()) {
            self.parts[index].evidence = Evidence::Taught { answers: answers as u32 };
        }
    }

    fn update_circuits_evidence(&mut self) {
        let load = &self.other.power;
        for part in self.parts.iter_mut().filter(|part| part.has_circuit()) {
            let Some(gaps) = self.circuit_gaps.of(&part.appliance) else { continue };
            let unread: usize = gaps.iter().map(|gap| load.count(gap.clone())).sum();
            part.evidence = Evidence::PartlyMeasured {
                share: 1.0 - unread as f32 / load.count(0..load.len()).max(1) as f32,
                confidence: confidence(&part.appliance, self.step).unwrap_or(0.0),
            };
        }
    }

    fn estimated_spans(&self, appliance: &Appliance, span: Range<usize>) -> Vec<Range<usize>> {
        match self.circuit_gaps.of(appliance) {
            Some(gaps) => within(gaps, span).collect(),
            None => vec![span],
        }
    }

    fn position(&self, appliance: &Appliance) -> Option<usize> {
        self.parts.iter().position(|part| part.appliance == *appliance)
    }
}

fn can_have_part(appliance: &Appliance) -> bool {
    !matches!(appliance, Appliance::Known(Kind::Other) | Appliance::Group(_))
}

/// With the same gaps.
fn zeros_like(power: &Power) -> Power {
    power.iter().map(|watts| watts * 0.0).collect()
}

pub(super) fn add_to(sum: &mut Part, part: &Part) {
    Arc::make_mut(&mut sum.power).iter_mut().zip(part.power.iter()).for_each(|(sum, watts)| *sum += watts);
}

/// Moves as much of `watts` as there is, and says how much that was. In a gap nothing moves.
fn transfer(from: &mut f32, to: &mut f32, watts: f32) -> f32 {
    let moved = positive(lower(watts, *from));
    *from -= moved;
    *to += moved;
    moved
}
