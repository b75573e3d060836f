//! The load that taught appliances are looked for in.

use std::ops::Range;

use super::ledger::{Ledger, is_measured};
use super::signature::quantile;
use crate::appliances::runs::{Pulse, Sought, pulses};
use crate::appliances::{Appliance, Kind};
use crate::readings::{Power, Readings};

/// Smaller steps are lost among a home's electronics.
const LEAST_WATTS: f32 = 40.0;
/// How many intervals on each side of a run show the level that it stands on.
const MARGIN: usize = 3;

/// A logger that drops out for this long at most does not hide a run. The gap itself gets no watts.
const BRIDGED_MINUTES: u32 = 60;

/// The load without its measured circuits, and its pulses.
pub struct Scene<'a> {
    pub readings: &'a Readings,
    pub load: Vec<f32>,
    /// The same without the fridge, whose cycles would blur the quiet stages of a programme.
    calm: Vec<f32>,
    /// In the order of their starts.
    pub pulses: Vec<Pulse>,
}

impl<'a> Scene<'a> {
    pub fn new(readings: &'a Readings, ledger: &Ledger) -> Self {
        let subtract = |series: &mut [f32], part: &Power| series.iter_mut().zip(part.iter()).for_each(|(a, b)| *a -= b);
        let mut load = readings.load().to_vec();
        ledger.parts().iter().filter(|part| is_measured(part)).for_each(|part| subtract(&mut load, &part.power));
        let mut calm = load.clone();
        if let Some(fridge) = ledger.part(&Appliance::Known(Kind::Fridge)).filter(|part| !is_measured(part)) {
            subtract(&mut calm, &fridge.power);
        }
        let longest = (BRIDGED_MINUTES / readings.grid.step().nominal_minutes()) as usize;
        bridge(&mut load, longest);
        bridge(&mut calm, longest);
        let found = pulses(&load, LEAST_WATTS);
        let mut scene = Self { readings, load, calm, pulses: Vec::new() };
        scene.add(found);
        scene
    }

    /// Adds the pulses of a known load that blind pairing missed. It renumbers the pulses.
    pub fn seek(&mut self, load: Sought) {
        let idle_watts = quantile(self.load.iter().copied().step_by((self.load.len() / 2000) | 1), 0.05);
        let mut found = load.find(&self.load, idle_watts.unwrap_or(0.0));
        found.retain(|new| {
            let near = &self.pulses[self.starting_in(&self.widen(&(new.span().start..new.span().start), 1, 2))];
            let is_same = |old: &Pulse| {
                old.span().end.abs_diff(new.span().end) <= 1
                    && old.watts > 0.8 * new.watts
                    && old.watts < 1.25 * new.watts
            };
            !near.iter().any(is_same)
        });
        self.add(found);
    }

    /// Readings that a supplier estimated are no evidence of an appliance.
    fn add(&mut self, mut found: Vec<Pulse>) {
        found.retain(|pulse| !self.readings.estimated[pulse.span()].contains(&true));
        self.pulses.append(&mut found);
        self.pulses.sort_by_key(|pulse| pulse.span().start);
    }

    /// Intervals in about that many minutes.
    pub fn intervals(&self, minutes: u32) -> usize {
        minutes.div_ceil(self.readings.grid.step().nominal_minutes()) as usize
    }

    /// `span` with up to `before` and `after` more intervals.
    pub fn widen(&self, span: &Range<usize>, before: usize, after: usize) -> Range<usize> {
        span.start.saturating_sub(before)..(span.end + after).min(self.load.len())
    }

    /// The numbers of the pulses that start in `span`.
    pub fn starting_in(&self, span: &Range<usize>) -> Range<usize> {
        let first_from = |index: usize| self.pulses.partition_point(|pulse| pulse.span().start < index);
        first_from(span.start)..first_from(span.end)
    }

    /// The numbers of the pulses inside `span`, give or take the imprecision of a person's mark.
    pub fn within(&self, span: &Range<usize>) -> impl Iterator<Item = usize> + use<'_> {
        let slack = self.intervals(2) + span.len() / 10;
        let (span, wide) = (span.clone(), self.widen(span, slack, slack));
        self.starting_in(&wide).filter(move |&number| {
            let pulse = self.pulses[number].span();
            pulse.end <= wide.end && pulse.start < span.end && span.start < pulse.end
        })
    }

    /// A pulse's energy, in watts times intervals.
    pub fn energy(&self, pulse: &Pulse) -> f32 {
        pulse.profile(&self.load).sum()
    }

    /// The level that `span` stands on: that of its quieter side or, between gaps, its own lowest.
    pub fn floor(&self, span: &Range<usize>) -> f32 {
        let wide = self.widen(span, MARGIN, MARGIN);
        let level = |side: &[f32]| side.iter().sum::<f32>() / side.len() as f32;
        let beside = level(&self.calm[wide.start..span.start]).min(level(&self.calm[span.end..wide.end]));
        if beside.is_nan() { self.calm[span.clone()].iter().copied().fold(f32::INFINITY, f32::min) } else { beside }
    }

    /// What the home drew above `floor` in an interval. A gap is 0.
    pub fn above(&self, floor: f32, index: usize) -> f32 {
        (self.calm[index] - floor).max(0.0)
    }

    /// What the home drew above the span's own floor, in each of its intervals.
    pub fn excess(&self, span: &Range<usize>) -> impl Iterator<Item = f32> + use<'_> {
        let floor = self.floor(span);
        span.clone().map(move |index| self.above(floor, index))
    }
}

/// Holds the last reading through each gap of at most `longest` intervals.
fn bridge(series: &mut [f32], longest: usize) {
    let mut last = f32::NAN;
    for stretch in series.chunk_by_mut(|a, b| a.is_nan() == b.is_nan()) {
        match stretch {
            [.., reading] if !reading.is_nan() => last = *reading,
            gap if gap.len() <= longest => gap.fill(last),
            _ => {}
        }
    }
}
