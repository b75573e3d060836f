//! A log's rows, packed. Saved homes hold this layout, so it never changes.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::log::{Log, When};
use crate::packing::{pack_integers, pack_values, unpack_integers, unpack_values};

#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub rows: u32,
    starts: ByteBuf,
    lengths: ByteBuf,
    flags: ByteBuf,
    /// Empty if they are not known.
    lines: ByteBuf,
    /// For each channel, in the order of their names.
    values: Vec<ByteBuf>,
}

/// From 1970 to 2200, with room for a time of day that stands before its date is added.
const STARTS: std::ops::Range<i64> = -1_000_000..7_300_000_000;

impl Batch {
    /// The rows that `log` took since its last batch.
    pub fn of(log: &Log) -> Self {
        let spans = &log.spans[log.carried..];
        let mut channels: Vec<_> = log.channels.iter().chain(&log.spare).collect();
        channels.sort_by_key(|channel| &channel.origin.name);
        let lines = log.lines.get(log.carried..).filter(|lines| lines.len() == spans.len()).unwrap_or_default();
        Self {
            rows: spans.len() as u32,
            starts: pack_integers(spans.iter().map(|span| span.start)).into(),
            lengths: pack_integers(spans.iter().map(|span| span.length.into())).into(),
            flags: pack_integers(log.flags[log.carried..].iter().map(|&flags| flags.into())).into(),
            lines: pack_integers(lines.iter().map(|&line| line.into())).into(),
            values: channels.iter().map(|c| pack_values(&c.values[c.values.len() - spans.len()..]).into()).collect(),
        }
    }

    /// Adds the rows to `log`, which has the channels that they came from. None if the bytes are damaged.
    pub fn restore(&self, log: &mut Log) -> Option<()> {
        let rows = self.rows as usize;
        let [starts, lengths, flags] = [&self.starts, &self.lengths, &self.flags].map(|bytes| unpack_integers(bytes));
        let mut times = starts.zip(lengths).zip(flags);
        for _ in 0..rows {
            let ((start, length), flags) = times.next().filter(|((start, _), _)| STARTS.contains(start))?;
            log.push(When { start, length: length.try_into().ok()?, flags: flags.try_into().ok()? });
        }
        log.lines.extend(unpack_integers(&self.lines).take(rows).map(|line| line as u32));
        let mut names: Vec<_> = log.channels.iter().chain(&log.spare).map(|c| c.origin.name.clone()).collect();
        names.sort_unstable();
        for channel in &mut log.channels {
            let packed = self.values.get(names.binary_search(&channel.origin.name).ok()?)?;
            unpack_values(packed, rows, &mut channel.values)?;
        }
        Some(())
    }
}
