//! Changes to a split that keep its parts adding up to the meter.

use std::ops::Range;
use std::sync::Arc;

use crate::appliances::{Appliance, Evidence, Group, Kind, Part, Split};
use crate::readings::Power;

/// A split under correction. Watts only ever move from one part to another, and a part is copied when it first changes.
pub struct Ledger {
    parts: Vec<Part>,
    other: Part,
}

impl Ledger {
    /// There is nothing to correct in a split that does not end with `Kind::Other`.
    pub fn new(split: &Split) -> Option<Self> {
        let (other, parts) = split.parts.split_last().filter(|(last, _)| last.appliance == Kind::Other.into())?;
        Some(Self { parts: parts.to_vec(), other: other.clone() })
    }

    pub fn into_split(mut self) -> Split {
        self.parts.push(self.other);
        Split { parts: self.parts }
    }

    /// All but the unexplained part.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn unexplained(&self) -> &Power {
        &self.other.power
    }

    pub fn part(&self, appliance: &Appliance) -> Option<&Part> {
        self.position(appliance).map(|index| &self.parts[index])
    }

    pub fn has(&self, appliance: &Appliance) -> bool {
        self.part(appliance).is_some() || *appliance == self.other.appliance
    }

    pub fn can_teach(&self, appliance: &Appliance) -> bool {
        self.part(appliance).is_some_and(|part| !is_measured(part))
    }

    /// The other estimated parts that one of the appliance's runs could have been put down to.
    pub fn rivals<'a>(&'a self, appliance: &'a Appliance) -> impl Iterator<Item = &'a Part> {
        self.parts.iter().filter(move |part| part.appliance != *appliance && !is_measured(part) && !is_background(part))
    }

    /// Gives the appliance an empty part, unless it has one.
    pub fn open(&mut self, appliance: &Appliance) {
        if !self.has(appliance) {
            let power = Arc::new(self.other.power.iter().map(|watts| watts * 0.0).collect());
            self.parts.push(Part { appliance: appliance.clone(), power, evidence: Evidence::Taught { answers: 0 } });
        }
    }

    /// Puts all of `from` under the name `into`. Refuses to mix what is measured with what is not.
    pub fn merge(&mut self, from: &Appliance, into: &Appliance) -> bool {
        if from == into || *from == self.other.appliance {
            return false;
        }
        let Some(source) = self.position(from) else { return true };
        if !self.has(into) {
            self.parts[source].appliance = into.clone();
            return true;
        }
        if is_measured(&self.parts[source]) != self.part(into).is_some_and(is_measured) {
            return false;
        }
        let source = self.parts.remove(source);
        let target = self.parts.iter_mut().find(|part| part.appliance == *into).unwrap_or(&mut self.other);
        Arc::make_mut(&mut target.power).iter_mut().zip(source.power.iter()).for_each(|(sum, watts)| *sum += watts);
        target.evidence = match (target.evidence, source.evidence) {
            (Evidence::Estimated { confidence: a }, Evidence::Estimated { confidence: b }) => {
                Evidence::Estimated { confidence: a.min(b) }
            }
            (Evidence::Taught { .. }, evidence) | (evidence, _) => evidence,
        };
        true
    }

    /// Lowers the appliance to at most `most(index)` watts. What it loses becomes unexplained.
    pub fn limit(&mut self, appliance: &Appliance, span: Range<usize>, most: impl Fn(usize) -> f32) {
        let Some(part) = self.position(appliance).map(|index| &mut self.parts[index]) else { return };
        if span.clone().any(|index| part.power[index] > most(index)) {
            let (from, to) = (Arc::make_mut(&mut part.power), Arc::make_mut(&mut self.other.power));
            for index in span {
                let excess = from[index] - most(index);
                transfer(&mut from[index], &mut to[index], excess);
            }
        }
    }

    /// Raises the appliance towards `least(index)` watts, out of the unexplained part first and then out of the
    /// estimated parts for which `may_take` holds.
    pub fn raise(
        &mut self,
        appliance: &Appliance,
        span: Range<usize>,
        least: impl Fn(usize) -> f32,
        may_take: impl Fn(&Part) -> bool,
    ) {
        let Some(position) = self.position(appliance) else { return };
        let mut target = self.parts.remove(position);
        let raised = Arc::make_mut(&mut target.power);
        let estimated = self.parts.iter_mut().rev().filter(|part| !is_measured(part) && may_take(part));
        for donor in std::iter::once(&mut self.other).chain(estimated) {
            if span.clone().any(|index| raised[index] < least(index) && donor.power[index] > 0.0) {
                let from = Arc::make_mut(&mut donor.power);
                for index in span.clone() {
                    let lack = least(index) - raised[index];
                    transfer(&mut from[index], &mut raised[index], lack);
                }
            }
        }
        self.parts.insert(position, target);
    }

    pub fn credit(&mut self, appliance: &Appliance, answers: usize) {
        if let Some(index) = self.position(appliance) {
            self.parts[index].evidence = Evidence::Taught { answers: answers as u32 };
        }
    }

    fn position(&self, appliance: &Appliance) -> Option<usize> {
        self.parts.iter().position(|part| part.appliance == *appliance)
    }
}

/// Moves as much of `watts` as there is. In a gap nothing moves.
fn transfer(from: &mut f32, to: &mut f32, watts: f32) {
    if watts > 0.0 && *from > 0.0 {
        let moved = watts.min(*from);
        *from -= moved;
        *to += moved;
    }
}

pub fn is_measured(part: &Part) -> bool {
    part.evidence == Evidence::Measured
}

/// Whether the part runs by itself, under everything else.
pub fn is_background(part: &Part) -> bool {
    part.evidence == Evidence::Baseline
        || matches!(
            part.appliance,
            Appliance::Known(Kind::AlwaysOn | Kind::Fridge) | Appliance::Group(Group::AlwaysOnAndCold)
        )
}
