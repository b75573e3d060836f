//! What the panels produce under a clear sky, from the upper edge of the export.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use meterlens_core::stats::median;

use super::meter::{Meter, Slot};
use crate::roof::Roof;
use crate::sun::Direction;

/// Enough points of the edge to fit three numbers to, however long the readings are.
const MOST_POINTS: usize = 600;

pub(super) struct ClearSky {
    pub roofs: Vec<Roof>,
    /// For each of the meter's slots.
    pub watts: Vec<f32>,
}

/// Panels on one roof, or shared evenly between a roof's two sides.
#[derive(Clone, Copy)]
struct Layout {
    tilt: f32,
    azimuth: f32,
    both_sides: bool,
}

/// A fortnight, and a slot of the day.
type Cell = (i64, i64);

impl ClearSky {
    pub fn fit(meter: &Meter) -> Self {
        let cell = |slot: &Slot| (slot.fortnight(), slot.seconds / meter.grid.seconds(0));
        let mut edge = BTreeMap::<Cell, &Slot>::new();
        for slot in meter.slots.iter().filter(|slot| slot.exports_by_day()) {
            let best = edge.entry(cell(slot)).or_insert(slot);
            if slot.production_at_base_load() > best.production_at_base_load() {
                *best = slot;
            }
        }
        let points = edge.values().copied().step_by(edge.len() / MOST_POINTS + 1).collect_vec();
        let best = |layouts: Vec<Layout>| {
            let fitted = layouts.into_iter().map(|layout| (layout, layout.fit(&points)));
            fitted.min_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss)).expect("there are layouts")
        };
        let (rough, _) = best(Layout::all().collect());
        let (layout, Fit { kwp, .. }) = best(rough.neighbours().collect());

        let facings = layout.facings();
        let modelled = |slot: &Slot| kwp * watts_per_kwp(slot, &facings);
        let ratios: BTreeMap<Cell, f32> =
            edge.iter().map(|(&cell, slot)| (cell, slot.production_at_base_load() / modelled(slot).max(1.0))).collect();
        // Where the edge stays above the model, it is right and the model is not. Where it stays below, it may be use.
        let correction = |(fortnight, time): Cell| {
            let near = (fortnight - 2..=fortnight + 2).filter_map(|fortnight| ratios.get(&(fortnight, time)).copied());
            median(near).map_or(1.0, |ratio| ratio.clamp(1.0, 2.0))
        };
        let mut corrections = BTreeMap::new();
        let watts = meter
            .slots
            .iter()
            .map(|slot| *corrections.entry(cell(slot)).or_insert_with(|| correction(cell(slot))) * modelled(slot));
        Self { roofs: layout.roofs(kwp), watts: watts.collect() }
    }
}

struct Fit {
    kwp: f32,
    loss: f32,
}

impl Layout {
    fn all() -> impl Iterator<Item = Self> {
        let one_side = (0..12_u8).map(|step| (30.0 * f32::from(step), false));
        let sides = one_side.chain([60.0, 90.0, 120.0].map(|azimuth| (azimuth, true)));
        iproduct!([15.0, 30.0, 45.0], sides).map(|(tilt, (azimuth, both_sides))| Self { tilt, azimuth, both_sides })
    }

    fn neighbours(self) -> impl Iterator<Item = Self> {
        iproduct!(-2..=2_i8, -3..=3_i8).map(move |(steeper, clockwise)| Self {
            tilt: self.tilt + 5.0 * f32::from(steeper),
            azimuth: (self.azimuth + 5.0 * f32::from(clockwise)).rem_euclid(360.0),
            ..self
        })
    }

    fn azimuths(self) -> Vec<f32> {
        [self.azimuth].into_iter().chain(self.both_sides.then_some((self.azimuth + 180.0) % 360.0)).collect()
    }

    fn facings(self) -> Vec<Direction> {
        self.azimuths().into_iter().map(|azimuth| Direction::new(self.tilt, azimuth)).collect()
    }

    fn roofs(self, kwp: f32) -> Vec<Roof> {
        let each = (kwp / self.azimuths().len() as f32).min(Roof::MOST_KWP);
        self.azimuths().into_iter().filter_map(|azimuth| Roof::new(each, self.tilt, azimuth).ok()).collect()
    }

    /// The size that brings these panels closest to the edge.
    fn fit(self, edge: &[&Slot]) -> Fit {
        let facings = self.facings();
        let point = |slot: &&Slot| (watts_per_kwp(slot, &facings).max(1.0), slot.production_at_base_load().max(0.0));
        let points = edge.iter().map(point).collect_vec();
        let sizes =
            points.iter().map(|(per_kwp, seen)| seen / per_kwp).sorted_unstable_by(f32::total_cmp).collect_vec();
        let fits = (8..20)
            .filter_map(|twentieth| sizes.get(sizes.len() * twentieth / 20))
            .map(|&kwp| Fit { kwp, loss: points.iter().map(|&(per_kwp, seen)| loss(kwp * per_kwp, seen)).sum() });
        fits.min_by(|a, b| a.loss.total_cmp(&b.loss)).unwrap_or(Fit { kwp: 0.0, loss: 0.0 })
    }
}

/// A dull fortnight or a machine on a timer can put the edge far below the clear sky, so that costs little more than
/// a near miss.
fn loss(modelled: f32, seen: f32) -> f32 {
    let shortfall = modelled - seen;
    if shortfall < 0.0 { -shortfall } else { shortfall.min(0.12 * seen + 0.1 * shortfall) }
}

fn watts_per_kwp(slot: &Slot, facings: &[Direction]) -> f32 {
    facings.iter().map(|&facing| slot.clear_watts_per_kwp(facing)).sum::<f32>() / facings.len() as f32
}
