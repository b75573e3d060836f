//! The trained network, its file, and its passes over the history.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use rayon::prelude::*;

use super::blocks::{BLOCK, Rise, busy_blocks, labelled_blocks, likely_blocks, stretches};
use super::coarse;
use super::example::Example;
use super::inputs::{CANDIDATES, Candidates, Encoded, shape};
use super::signature::{Pass, Signature};
use super::target::Target;
use crate::network::scale::Scale;
use crate::network::unet::{Shape, UNet};
use crate::runs::Cut;
use crate::{Appliance, Kind, is_coarse};
use meterlens_core::Progress;
use meterlens_core::readings::Step;
use meterlens_learn::activation::softmax_rows;
use meterlens_learn::model_file::LoadError;

pub static SHAPE: LazyLock<Shape> = LazyLock::new(|| shape(48, 32));

pub fn bundled_file() -> &'static [u8] {
    include_bytes!("../../models/few-shot.bin")
}

/// The blocks of one call to the network, and the further ones that it reads on each side.
const CHUNK: usize = 128;
const MARGIN: usize = 2;
/// For each thread. A browser's worker has one.
const CHUNKS_PER_REPORT: usize = 8;
/// A coarse reading is made first if it could spare this share of the history.
const LEAST_TO_SPARE: f32 = 0.35;
/// The coarse intervals that a run must last to show.
const LEAST_COARSE_LENGTH: usize = 4;
/// The share of the main level from which a coarse estimate is worth a closer look.
const FOUND_SHARE: f32 = 0.1;
/// Untrained, the network keeps to the first two candidates: nothing, and the networks' estimate.
const PRIOR_LOGITS: [f32; 2] = [3.0, 4.0];

/// Finds an appliance from a few labelled runs; see [`label_with`](crate::label_with).
pub struct FewShotNetwork(#[doc(hidden)] pub UNet);

impl FewShotNetwork {
    /// The one that comes with Meterlens.
    pub fn bundled() -> &'static Self {
        static NETWORK: LazyLock<FewShotNetwork> =
            LazyLock::new(|| FewShotNetwork::load(bundled_file()).expect("a test loads this file"));
        &NETWORK
    }

    /// Whether it helps. It needs runs, in readings that are fine enough for a network. In coarse ones, it finds a
    /// kettle or a microwave less well than the networks' typical share does.
    pub(crate) fn can_estimate(appliance: &Appliance, step: Step) -> bool {
        let is_too_brief = is_coarse(step) && matches!(appliance, Appliance::Known(Kind::Kettle | Kind::Microwave));
        Cut::usual(appliance).is_some() && Scale::reading(step).is_some() && !is_too_brief
    }

    #[doc(hidden)]
    pub fn load(file: &[u8]) -> Result<Self, LoadError> {
        UNet::load(&SHAPE, file).map(Self)
    }

    /// The signature, once the appliance is told from whatever else was on in its labelled runs.
    #[doc(hidden)]
    pub fn signature(&self, target: &Target) -> Signature {
        let mut watts = vec![0.0; target.aggregate.watts.len()];
        self.read(target, &Signature::initial(target), &labelled_blocks(target), &mut watts, &|_| {});
        let example = |span: &Range<usize>| Example { span: span.clone(), watts: watts[span.clone()].to_vec() };
        Signature::new(target, &target.examples().map(example).collect_vec(), Pass::Refined)
    }

    /// The appliance's watts in every interval. They are zero in gaps.
    pub(crate) fn estimate(&self, target: &Target, signature: &Signature, progress: Progress) -> Vec<f32> {
        let mut watts = vec![0.0; target.aggregate.watts.len()];
        let mut blocks = busy_blocks(target, signature, Rise::LIKE_A_RUN);
        if let Some(likely) = self.found_coarsely(target, signature, blocks.len()) {
            blocks.retain(|block| likely.binary_search(block).is_ok());
        }
        self.read(target, signature, &blocks, &mut watts, progress);
        watts
    }

    /// The same, in the blocks that touch `intervals` alone.
    pub(crate) fn estimate_within(&self, target: &Target, signature: &Signature, intervals: &Range<usize>) -> Vec<f32> {
        let (mut watts, mut blocks) =
            (vec![0.0; target.aggregate.watts.len()], busy_blocks(target, signature, Rise::LIKE_A_RUN));
        blocks.retain(|block| (intervals.start / BLOCK..intervals.end.div_ceil(BLOCK)).contains(block));
        self.read(target, signature, &blocks, &mut watts, &|_| {});
        watts
    }

    /// The blocks that a coarse reading leaves. None if it would not pay, or if the runs are too short to show in it.
    fn found_coarsely(&self, target: &Target, signature: &Signature, busy: usize) -> Option<Vec<usize>> {
        let least = (LEAST_TO_SPARE * (target.aggregate.watts.len() / BLOCK) as f32) as usize;
        let could_pay = || busy >= least && busy >= least + likely_blocks(target, signature, |_| false).len();
        let shows = signature.length >= LEAST_COARSE_LENGTH * coarse::FACTOR;
        let aggregate = (shows && could_pay()).then(|| target.aggregate.coarse())??;
        let ran = coarse::spans(target.ran);
        let coarse = Target::new(&aggregate, &target.appliance, &ran);
        let watts = self.estimate(&coarse, &self.signature(&coarse), &|_| {});
        Some(likely_blocks(target, signature, |index| {
            watts[index / coarse::FACTOR] > FOUND_SHARE * signature.main_watts
        }))
    }

    fn read(&self, target: &Target, signature: &Signature, blocks: &[usize], watts: &mut [f32], progress: Progress) {
        let firsts = (0..blocks.len()).step_by(CHUNK).collect_vec();
        for firsts in firsts.chunks(rayon::current_num_threads() * CHUNKS_PER_REPORT) {
            let found: Vec<_> =
                firsts.par_iter().map(|&first| self.read_chunk(target, signature, blocks, first)).collect();
            for (&first, found) in firsts.iter().zip(&found) {
                for (block, found) in blocks[first..].iter().zip(found.chunks(BLOCK)) {
                    watts[block * BLOCK..].iter_mut().set_from(found.iter().copied());
                }
                progress((first + found.len() / BLOCK) as f32 / blocks.len() as f32);
            }
        }
    }

    /// The watts in up to [`CHUNK`] of the `blocks`, from the `first`.
    fn read_chunk(&self, target: &Target, signature: &Signature, blocks: &[usize], first: usize) -> Vec<f32> {
        let read = first.saturating_sub(MARGIN)..blocks.len().min(first + CHUNK + MARGIN);
        let Encoded { inputs, candidates } = Encoded::new(target, signature, &stretches(&blocks[read.clone()]));
        let mut weights = self.0.logits(inputs);
        to_candidate_weights(weights.as_chunks_mut().0);
        let kept = weights.as_chunks().0.iter().zip(&candidates).skip((first - read.start) * BLOCK).take(CHUNK * BLOCK);
        kept.map(|(weights, candidates)| blend(weights, candidates)).collect()
    }
}

/// Turns each row of logits into how much each candidate counts.
pub fn to_candidate_weights(rows: &mut [[f32; CANDIDATES]]) {
    for logits in rows.iter_mut() {
        logits.iter_mut().zip(PRIOR_LOGITS).for_each(|(logit, prior)| *logit += prior);
    }
    softmax_rows(rows);
}

pub fn blend(weights: &[f32; CANDIDATES], candidates: &Candidates) -> f32 {
    weights.iter().zip(candidates).map(|(weight, watts)| weight * watts).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::few_shot::Aggregate;
    use crate::fixtures::{DAY, home, uses};

    #[test]
    fn the_bundled_file_names_the_features_that_the_code_makes() {
        assert!(SHAPE.schema().has_unique_inputs());
        assert_eq!(FewShotNetwork::load(bundled_file()).err(), None);
    }

    #[test]
    fn a_coarse_reading_keeps_a_machines_runs_and_spares_the_hours_of_a_larger_load() {
        let days = |hour: usize| (0..10).map(move |day| day * DAY + hour * 60);
        let kiln = uses(10, days(19), &[(45, 700.0)]);
        let heater = uses(10, days(1).chain(days(4)).chain(days(7)).chain(days(10)), &[(120, 2500.0)]);
        let (readings, split) = home(1, &[(Kind::Other, &kiln), (Kind::Other, &heater)]);
        let ran = days(19).take(3).map(|start| start..start + 45).collect_vec();
        let (aggregate, network) = (Aggregate::new(&readings, &split.parts), FewShotNetwork::bundled());
        let target = Target::new(&aggregate, &Appliance::from_name("Kiln"), &ran);
        let signature = network.signature(&target);

        let busy = busy_blocks(&target, &signature, Rise::LIKE_A_RUN).len();
        let likely = network.found_coarsely(&target, &signature, busy).unwrap();
        assert!(days(19).all(|start| likely.contains(&(start / BLOCK))));
        assert!(3 * likely.len() < busy, "{} of {busy}", likely.len());
    }
}
