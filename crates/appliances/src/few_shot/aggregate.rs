//! The load that taught appliances are looked for in.

use std::ops::Range;
use std::sync::OnceLock;

use super::coarse::Coarse;
use crate::network::signal::opening;
use crate::watts::{lower, positive};
use crate::{Kind, Part};
use meterlens_core::readings::Readings;

/// The widths, in intervals, of the pulses that each floor leaves out.
const FLOOR_WIDTHS: [usize; 3] = [8, 32, 256];
/// How many intervals on each side of a run show the level that it stands on.
const BESIDE: usize = 3;

/// The load without its measured circuits, beside the networks' split of it.
pub struct Aggregate<'a> {
    pub readings: &'a Readings,
    pub parts: Vec<Part>,
    /// Without those that the user has only named, of which there may be dozens.
    pub parts_with_flow: Vec<Part>,
    /// The last reading is held through gaps, so that a dropout does not cut a run in two.
    pub watts: Vec<f32>,
    /// The load without its pulses, from the narrowest to the widest.
    pub floors: [Vec<f32>; FLOOR_WIDTHS.len()],
    coarse: OnceLock<Option<Coarse>>,
}

impl<'a> Aggregate<'a> {
    pub fn new(readings: &'a Readings, parts: &[Part]) -> Self {
        let mut watts = readings.load().to_vec();
        for circuit in parts.iter().filter(|part| part.is_measured()) {
            watts.iter_mut().zip(circuit.power.iter()).for_each(|(watts, measured)| *watts -= measured);
        }
        let mut last = 0.0;
        for (watts, &estimated) in watts.iter_mut().zip(&readings.estimated) {
            last = if estimated || watts.is_nan() { last } else { positive(*watts) };
            *watts = last;
        }
        let parts: Vec<_> = parts.iter().filter(|part| !part.is_measured()).cloned().collect();
        let parts_with_flow = parts.iter().filter(|part| part.power.has_flow()).cloned().collect();
        let floors = FLOOR_WIDTHS.map(|width| opening(&watts, width));
        Self { readings, parts, parts_with_flow, floors, watts, coarse: OnceLock::new() }
    }

    pub(super) fn coarse(&self) -> Option<Aggregate<'_>> {
        self.coarse.get_or_init(|| Coarse::of(self)).as_ref().map(Coarse::aggregate)
    }

    /// Readings that a supplier estimated are no evidence of an appliance.
    pub fn is_read(&self, index: usize) -> bool {
        !self.readings.estimated[index] && !self.readings.load()[index].is_nan()
    }

    pub fn part(&self, kind: Kind) -> Option<&Part> {
        self.parts.iter().find(|part| part.appliance == kind.into())
    }

    /// How far the load is above each floor.
    pub fn heights(&self, index: usize) -> [f32; FLOOR_WIDTHS.len()] {
        let [narrow, medium, wide] = &self.floors;
        [self.watts[index] - narrow[index], self.watts[index] - medium[index], self.watts[index] - wide[index]]
    }

    /// How far the load is above its widest floor at this time on the days before and after too, as under a timer.
    pub fn daily_height(&self, index: usize) -> f32 {
        let day = (1440 / self.readings.grid.step().nominal_minutes()) as usize;
        let height = |other: usize| self.watts.get(other).map_or(0.0, |watts| watts - self.floors[2][other]);
        lower(height(index.wrapping_sub(day)), height(index + day))
    }

    /// The change across an interval. It spans two, because an appliance switches part-way through one.
    pub fn edge(&self, index: usize) -> f32 {
        self.watts[(index + 1).min(self.watts.len() - 1)] - self.watts[index.saturating_sub(1)]
    }

    /// Whether the change across an interval is a whole switching event, and not the flank of its neighbour's.
    pub fn is_switch(&self, index: usize) -> bool {
        let (edge, last) = (self.edge(index), self.watts.len() - 1);
        let beside = |index: usize| self.edge(index.min(last)) * edge;
        edge * edge > beside(index.saturating_sub(1)) && edge * edge >= beside(index + 1)
    }

    /// What the home drew in each interval of `span`, above its quieter side. Without sides, that is its own lowest.
    pub fn excess(&self, span: &Range<usize>) -> Vec<f32> {
        let level = |side: &[f32]| side.iter().sum::<f32>() / side.len() as f32;
        let before = level(&self.watts[span.start.saturating_sub(BESIDE)..span.start]);
        let after = level(&self.watts[span.end..(span.end + BESIDE).min(self.watts.len())]);
        let inside = &self.watts[span.clone()];
        let beside = Some(before.min(after)).filter(|level| !level.is_nan());
        let floor = beside.unwrap_or_else(|| inside.iter().copied().fold(f32::INFINITY, f32::min));
        inside.iter().map(|watts| positive(watts - floor)).collect()
    }
}
