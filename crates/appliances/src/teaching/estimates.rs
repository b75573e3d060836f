//! The few-shot network's estimate of each labelled appliance, cached so that a new answer costs only its own time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::annotations::Annotations;
use crate::Appliance;
use crate::few_shot::{Aggregate, FewShotNetwork, Target};
use crate::sparse::Sparse;
use meterlens_core::Progress;

/// A rival gives up its watts first if the networks mistook the labelled runs for it at least this far.
const MISTAKEN: f32 = 0.5;

/// A cache of one few-shot network's results. Each is used again only for the very same inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TaughtEstimates(Vec<TaughtEstimate>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TaughtEstimate {
    inputs: Inputs,
    pub(super) watts: Sparse,
    pub(super) main_watts: f32,
    pub(super) mistaken_for: Vec<Appliance>,
}

/// All that an estimate depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Inputs {
    appliance: Appliance,
    ran: Vec<Range<usize>>,
    aggregate_hash: u64,
}

impl TaughtEstimate {
    fn new(network: &FewShotNetwork, aggregate: &Aggregate, inputs: &Inputs, progress: Progress) -> Self {
        let target = Target::new(aggregate, &inputs.appliance, &inputs.ran);
        let signature = network.signature(&target);
        let watts = network.estimate(&target, &signature, progress).into_iter().collect();
        let mistaken = signature.confusions(&target).filter(|&(_, how_far)| how_far >= MISTAKEN);
        let mistaken_for = mistaken.map(|(other, _)| other.clone()).collect();
        Self { inputs: inputs.clone(), watts, main_watts: signature.main_watts, mistaken_for }
    }
}

impl TaughtEstimates {
    /// Keeps the estimates that still hold, and has the network make those that are lacking.
    pub(super) fn update(
        &mut self,
        network: &FewShotNetwork,
        aggregate: &Aggregate,
        annotations: &Annotations,
        progress: Progress,
    ) {
        let (step, aggregate_hash) = (aggregate.readings.grid.step(), hash(aggregate));
        let mut wanted = (aggregate.parts.iter().map(|part| &part.appliance))
            .filter(|appliance| FewShotNetwork::can_estimate(appliance, step))
            .map(|appliance| Inputs {
                appliance: appliance.clone(),
                ran: annotations.marks(appliance).on(),
                aggregate_hash,
            })
            .filter(|inputs| !inputs.ran.is_empty())
            .collect_vec();
        self.0.retain(|estimate| wanted.contains(&estimate.inputs));
        wanted.retain(|inputs| self.of(&inputs.appliance).is_none());

        let (count, threads) = (wanted.len() as f32, rayon::current_num_threads());
        let estimate = |inputs, progress: Progress| TaughtEstimate::new(network, aggregate, inputs, progress);
        for (done, group) in (0..).step_by(threads).zip(wanted.chunks(threads)) {
            let progress = |share| progress((done as f32 + share) / count);
            match group {
                [only] => self.0.push(estimate(only, &progress)),
                _ => self.0.par_extend(group.par_iter().map(|inputs| estimate(inputs, &|_| {}))),
            }
            progress(group.len() as f32);
        }
    }

    pub(super) fn of(&self, appliance: &Appliance) -> Option<&TaughtEstimate> {
        self.0.iter().find(|estimate| estimate.inputs.appliance == *appliance)
    }
}

/// Of all that the network reads. A part without watts adds nothing to that, so a new appliance outdates no other.
fn hash(aggregate: &Aggregate) -> u64 {
    let (mut hasher, readings) = (DefaultHasher::new(), aggregate.readings);
    let grid = &readings.grid;
    (grid.period(), grid.step(), grid.zone().iana_name(), grid.clock(0), &readings.estimated).hash(&mut hasher);
    hash_watts(readings.load(), &mut hasher);
    hash_watts(&aggregate.watts, &mut hasher);
    for part in &aggregate.parts_with_flow {
        (&part.appliance, part.has_runs_to_mistake()).hash(&mut hasher);
        hash_watts(&part.power, &mut hasher);
    }
    hasher.finish()
}

fn hash_watts(watts: &[f32], hasher: &mut impl Hasher) {
    // In blocks, which is several times faster than one by one.
    let (blocks, rest) = watts.as_chunks::<64>();
    blocks.iter().for_each(|block| block.map(f32::to_bits).hash(hasher));
    rest.iter().for_each(|watts| watts.to_bits().hash(hasher));
}
