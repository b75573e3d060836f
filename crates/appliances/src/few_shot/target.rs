//! One appliance in an aggregate: where the user says that it ran, and what the networks made of it.

use std::ops::Range;

use super::aggregate::Aggregate;
use super::size_table::{BANDWIDTHS, SizeTable};
use crate::network::kinds::output_index;
use crate::watts::positive;
use crate::{Appliance, Kind, Part};

/// More labelled runs than this add little, so an even sample stands for them.
const MOST_EXAMPLES: usize = 24;
/// Smaller switching events are lost among a home's electronics.
pub const LEAST_EDGE_WATTS: f32 = 30.0;
/// Switching events are counted over at most so many intervals, in stretches spread over the history.
const MOST_SAMPLED: usize = 1 << 16;
const SAMPLE_STRETCH: usize = 1024;

pub struct Target<'a> {
    pub aggregate: &'a Aggregate<'a>,
    pub appliance: Appliance,
    /// Its index among the networks' kinds, if it has one.
    pub kind: Option<usize>,
    /// The stretches in which it ran, in time order and apart.
    pub ran: &'a [Range<usize>],
    /// The other appliances that one of its runs could have been put down to.
    pub others: Vec<&'a Part>,
    estimated: Option<&'a Part>,
    fridge: Option<&'a Part>,
    always_on: Option<&'a Part>,
    pub statistics: EventStatistics,
}

/// How the networks treated the appliance over the whole history.
#[derive(Default)]
pub struct EventStatistics {
    /// By size: the share of switching events that went to it, and how much more common they are than similar ones.
    pub credit: SizeTable,
    pub prominence: SizeTable,
    /// The logarithm of how often there is one.
    pub frequency: SizeTable,
    pub mean_watts: f32,
    /// Its mean watts, weighted by themselves.
    pub working_watts: f32,
}

impl<'a> Target<'a> {
    pub fn new(aggregate: &'a Aggregate, appliance: &Appliance, ran: &'a [Range<usize>]) -> Self {
        let is_other = |part: &&Part| part.appliance != *appliance;
        let mut target = Self {
            aggregate,
            appliance: appliance.clone(),
            kind: output_index(appliance),
            ran,
            others: aggregate
                .parts_with_flow
                .iter()
                .filter(is_other)
                .filter(|part| part.has_runs_to_mistake())
                .collect(),
            estimated: aggregate.parts_with_flow.iter().find(|part| !is_other(part)),
            fridge: aggregate.part(Kind::Fridge).filter(is_other),
            always_on: aggregate.part(Kind::AlwaysOn),
            statistics: EventStatistics::default(),
        };
        target.statistics = target.statistics();
        target
    }

    /// The labelled runs that make its signature.
    pub fn examples(&self) -> impl Iterator<Item = &Range<usize>> + Clone {
        self.ran.iter().rev().step_by(self.ran.len().div_ceil(MOST_EXAMPLES).max(1)).rev()
    }

    /// What the networks gave it.
    pub fn estimated(&self, index: usize) -> f32 {
        watts(self.estimated, index)
    }

    /// What they gave the fridge, whose cycles blur the quiet stages of a programme.
    pub fn fridge(&self, index: usize) -> f32 {
        watts(self.fridge, index)
    }

    /// The most that it can have drawn.
    pub fn available(&self, index: usize) -> f32 {
        positive(self.aggregate.watts[index] - watts(self.always_on, index))
    }

    fn statistics(&self) -> EventStatistics {
        let (aggregate, len) = (self.aggregate, self.aggregate.watts.len());
        let firsts = (0..len).step_by(SAMPLE_STRETCH * len.div_ceil(MOST_SAMPLED).max(1));
        let (mut events, mut credited) = (SizeTable::default(), SizeTable::default());
        let (mut count, mut sum, mut squares) = (1.0, 1.0, 0.0);
        for index in firsts.flat_map(|first| first.max(1)..(first + SAMPLE_STRETCH).min(len - 1)) {
            let (own, edge) = (self.estimated(index), aggregate.edge(index));
            (count, sum, squares) = (count + 1.0, sum + own, squares + own * own);
            if edge.abs() > LEAST_EDGE_WATTS && aggregate.is_switch(index) {
                events.add(edge, 1.0);
                credited.add(edge, ((self.estimated(index + 1) - self.estimated(index - 1)) / edge).clamp(0.0, 1.0));
            }
        }
        let [near, around] = BANDWIDTHS.map(|spread| events.smoothed(spread));
        EventStatistics {
            credit: credited
                .smoothed(BANDWIDTHS[0])
                .combine(&near, |credited, events| (credited / (events + 2.0)).sqrt()),
            prominence: near.combine(&around, |near, around| ((near + 3.0) / (around / 5.0 + 3.0)).log2()),
            frequency: near.combine(&near, |near, _| (1440.0 * (near + 1.0) / count).log2() / 3.0),
            mean_watts: sum / count,
            working_watts: squares / sum,
        }
    }
}

fn watts(part: Option<&Part>, index: usize) -> f32 {
    part.map_or(0.0, |part| positive(part.power[index]))
}
