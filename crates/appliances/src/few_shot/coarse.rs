//! A long history is first read at a longer step, to find the few blocks that are worth reading at its own.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::aggregate::Aggregate;
use crate::Part;
use meterlens_core::readings::{Grid, Power, Readings, Step};

/// The intervals that make one coarse interval.
pub const FACTOR: usize = 5;

/// An aggregate and its parts, in means of [`FACTOR`] intervals.
pub struct Coarse {
    readings: Readings,
    parts: Vec<Part>,
}

impl Coarse {
    /// Only minutes have one. At longer steps a history is short, and a run would be lost in the means.
    pub fn of(aggregate: &Aggregate) -> Option<Self> {
        let fine = Some(&aggregate.readings.grid).filter(|grid| grid.step() == Step::MINUTE)?;
        let len = fine.len().div_ceil(FACTOR);
        let grid = Grid::new(fine.time(0), Step::Minutes(FACTOR as u16), len, fine.zone().clone());
        let means = |power: &Power| power.resample(fine, &grid, 0.0);
        let part = |part: &Part| Part { power: Arc::new(means(&part.power)), ..part.clone() };
        let parts = aggregate.parts_with_flow.iter().map(part).collect();
        let load = means(&aggregate.watts.clone().into());
        Some(Self { readings: Readings::new(grid, load).ok()?, parts })
    }

    pub fn aggregate(&self) -> Aggregate<'_> {
        Aggregate::new(&self.readings, &self.parts)
    }
}

/// The coarse intervals that touch each of the `spans`, which are in order. Spans that then overlap are joined.
pub fn spans(spans: &[Range<usize>]) -> Vec<Range<usize>> {
    let coarse = spans.iter().map(|span| span.start / FACTOR..span.end.div_ceil(FACTOR));
    coarse.coalesce(|a, b| if b.start < a.end { Ok(a.start..b.end) } else { Err((a, b)) }).collect()
}
