//! The load that taught appliances are looked for in.

use std::ops::Range;

use super::ledger::{Ledger, is_measured};
use crate::appliances::runs::{Pulse, pulses};
use crate::appliances::{Appliance, Kind};
use crate::readings::{Power, Readings};

/// Smaller steps are lost among a home's electronics.
const LEAST_WATTS: f32 = 40.0;
/// How many intervals on each side of a run show the level that it stands on.
const MARGIN: usize = 3;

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
        let mut pulses = pulses(&load, LEAST_WATTS);
        pulses.retain(|pulse| !readings.estimated[pulse.span()].contains(&true));
        Self { readings, load, calm, pulses }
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
            pulse.end <= wide.end && super::answer::overlaps(&pulse, &span)
        })
    }

    /// A pulse's energy, in watts times intervals.
    pub fn energy(&self, pulse: &Pulse) -> f32 {
        pulse.profile(&self.load).sum()
    }

    /// What the home drew in `span` above the level on its quieter side. Gaps are 0.
    pub fn excess(&self, span: &Range<usize>) -> impl Iterator<Item = f32> + Clone + use<'_> {
        let wide = self.widen(span, MARGIN, MARGIN);
        let level = |side: &[f32]| side.iter().sum::<f32>() / side.len() as f32;
        let beside = level(&self.calm[wide.start..span.start]).min(level(&self.calm[span.end..wide.end]));
        let inside = &self.calm[span.clone()];
        let floor = if beside.is_nan() { inside.iter().copied().fold(f32::INFINITY, f32::min) } else { beside };
        inside.iter().map(move |watts| (watts - floor).max(0.0))
    }
}
