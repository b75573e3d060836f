//! One channel's values as watts on a grid.

use super::bins::{Binned, Bins, step_seconds};
use super::log::{Channel, Faults, flag};
use super::notes::Notes;
use super::scale::{self, Scale};
use super::slots::{Run, Slots};
use crate::Unit;
use crate::origin::{Claim, Origin};
use meterlens_core::readings::Period;

/// Collects a channel's readings, in one go or in batches.
pub struct Accumulator {
    pub scale: Scale,
    /// Whether negative values are a flow the other way, to be kept apart before any mean is taken.
    directed: bool,
    sums: Option<Sums>,
}

struct Sums {
    forward: Bins,
    backward: Option<Bins>,
    period: Period,
    usual_seconds: u32,
    readings: usize,
}

/// A finished channel.
pub struct Track {
    pub origin: Origin,
    pub scale: Scale,
    pub cumulative: bool,
    pub forward: Binned,
    /// The negative values, made positive.
    pub backward: Option<Binned>,
    pub period: Period,
    pub usual_seconds: u32,
    pub readings: usize,
    pub faults: Faults,
    pub notes: Notes,
}

impl Accumulator {
    pub fn new(origin: &Origin, scale: Scale) -> Self {
        Self { scale, directed: !matches!(origin.claim(), Claim::Temperature | Claim::Reactive), sums: None }
    }

    pub fn len(&self) -> usize {
        self.sums.as_ref().map_or(0, |sums| sums.forward.grid().len())
    }

    pub fn add(&mut self, slots: &Slots, values: &[f64]) {
        let mut present = slots.spans.iter().filter(|span| !values[span.row as usize].is_nan());
        let Some(first) = present.next() else { return };
        let period = first.period().hull(present.next_back().unwrap_or(first).period());
        if let Some(sums) = &mut self.sums {
            sums.period = sums.period.hull(period);
            [&mut sums.forward].into_iter().chain(&mut sums.backward).for_each(|bins| bins.widen(slots.grid.period()));
        }
        let sums = self.sums.get_or_insert_with(|| {
            let forward = Bins::new(slots.grid.clone());
            Sums { forward, backward: None, period, usual_seconds: slots.usual_seconds, readings: 0 }
        });
        let longest_evidence = step_seconds(sums.forward.grid().step()) * 3 / 2;
        for &Run { start, length, ref rows, flags } in &slots.runs {
            let (zero, factor) = match self.scale.unit {
                Unit::Fahrenheit => (32.0, 1.0 / 1.8),
                unit => (0.0, scale::watts_per(unit, length as f64)),
            };
            let means = values[rows.clone()].iter().map(|value| ((value - zero) * factor) as f32);
            let weak = flags & flag::ESTIMATED != 0 || length > longest_evidence && flags & flag::HELD == 0;
            let count = |holds: fn(f32) -> bool| means.clone().filter(|&mean| holds(mean)).count();
            sums.readings += count(|mean| !mean.is_nan());
            if self.directed && count(|mean| mean < 0.0) > 0 {
                let backward = sums.backward.get_or_insert_with(|| Bins::new(sums.forward.grid().clone()));
                backward.add(start, length, means.clone().map(|mean| if mean < 0.0 { -mean } else { f32::NAN }), weak);
                sums.forward.add(start, length, means.map(|mean| if mean < 0.0 { 0.0 } else { mean }), weak);
            } else {
                sums.forward.add(start, length, means, weak);
            }
        }
    }

    pub fn finish(self, channel: &Channel) -> Option<Track> {
        let Sums { forward, backward, period, usual_seconds, readings } = self.sums?;
        let origin = channel.origin.clone();
        let forward = if origin.claim() == Claim::Temperature { forward.finish_levels() } else { forward.finish() };
        let backward = backward.map(|bins| {
            let mut backward = bins.finish();
            // Where the flow was forward, none went back.
            let pairs = backward.values.iter_mut().zip(&forward.values);
            pairs.filter(|(back, _)| back.is_nan()).for_each(|(back, ahead)| *back = ahead * 0.0);
            Binned { weak: forward.weak.clone(), ..backward }
        });
        let (cumulative, faults) = (channel.is_cumulative(), channel.faults.clone());
        Some(Track {
            origin,
            scale: self.scale,
            cumulative,
            forward,
            backward,
            period,
            usual_seconds,
            readings,
            faults,
            notes: channel.notes.clone(),
        })
    }
}

impl Track {
    pub fn is_power(&self) -> bool {
        scale::is_power(self.scale.unit)
    }
}
