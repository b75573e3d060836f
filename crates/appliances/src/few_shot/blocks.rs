//! Which parts of the history the network reads. It goes by blocks, and skips those in which nothing happens.

use std::ops::Range;

use itertools::Itertools;

use super::signature::Signature;
use super::target::Target;
use crate::network::unet::BOTTOM_STRIDE;

/// In intervals.
pub const BLOCK: usize = BOTTOM_STRIDE;
/// A block is read if the networks estimate this share of the main level in it.
const ESTIMATED_SHARE: f32 = 0.03;

/// What else makes a block worth reading: the load rises by a share of the main level, for a share of the longest pulse.
#[derive(Clone, Copy)]
pub struct Rise {
    height: f32,
    length: f32,
}

impl Rise {
    /// For training, which needs near misses too.
    pub const ANY: Self = Self { height: 0.35, length: 0.0 };
    pub const LIKE_A_RUN: Self = Self { height: 0.75, length: 0.5 };
}

/// The intervals of some blocks, which are in order, with neighbours joined.
pub fn stretches(blocks: &[usize]) -> Vec<Range<usize>> {
    blocks.chunk_by(|a, b| a + 1 == *b).map(|run| run[0] * BLOCK..(run[0] + run.len()) * BLOCK).collect()
}

/// The blocks in and around the examples.
pub fn labelled_blocks(target: &Target) -> Vec<usize> {
    blocks_near(target, target.examples().cloned(), BLOCK / 2)
}

/// The blocks in which the appliance may have run.
pub fn busy_blocks(target: &Target, signature: &Signature, rise: Rise) -> Vec<usize> {
    let (aggregate, main) = (target.aggregate, signature.main_watts);
    // A long run may outlast the widest floor, and then does not show above it.
    let height = |index| if signature.length > BLOCK { target.available(index) } else { aggregate.heights(index)[2] };
    let (least, mut risen) = ((rise.length * signature.log_pulse.exp2()) as usize, 0);
    let busy = (0..aggregate.watts.len()).filter_map(|index| {
        risen = if height(index) > rise.height * main { risen + 1 } else { 0 };
        let is_busy = risen > least || target.estimated(index) > ESTIMATED_SHARE * main;
        (is_busy && aggregate.is_read(index)).then(|| index.saturating_sub(least)..index + 1)
    });
    blocks_near_runs(target, signature, busy)
}

/// The blocks in which the networks estimate it, it is labelled, or `found` says that it ran.
pub fn likely_blocks(target: &Target, signature: &Signature, found: impl Fn(usize) -> bool) -> Vec<usize> {
    let is_likely = |&index: &usize| found(index) || target.estimated(index) > ESTIMATED_SHARE * signature.main_watts;
    blocks_near_runs(
        target,
        signature,
        (0..target.aggregate.watts.len()).filter(is_likely).map(|index| index..index + 1),
    )
}

fn blocks_near_runs(target: &Target, signature: &Signature, spans: impl Iterator<Item = Range<usize>>) -> Vec<usize> {
    let spans = spans.merge_by(target.ran.iter().cloned(), |a, b| a.start < b.start);
    blocks_near(target, spans, (signature.length / 2).clamp(2, BLOCK))
}

/// `spans` are in the order of their starts.
fn blocks_near(target: &Target, spans: impl Iterator<Item = Range<usize>>, reach: usize) -> Vec<usize> {
    let mut blocks: Vec<usize> = Vec::new();
    for span in spans {
        let first = (span.start.saturating_sub(reach) / BLOCK).max(blocks.last().map_or(0, |last| last + 1));
        blocks.extend(first..(span.end + reach).min(target.aggregate.watts.len()).div_ceil(BLOCK));
    }
    blocks
}
