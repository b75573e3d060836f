//! Everything taken from one table, and its way onto grids.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::tz::TimeZone;

use super::accumulator::{Accumulator, Track};
use super::arrange::Context;
use super::batch::Batch;
use super::log::{Channel, Log, Span, Timing, flag};
use super::notes::Notes;
use super::slots::Slots;
use super::units::KnownUnits;
use super::{implausible, interleaved, register, unit_change};
use crate::limits::{self, Limit};
use crate::origin::{Claim, Origin};
use crate::{Choices, Column, DecimalMark, Problem, Remark, Role, Skip, storable};
use meterlens_core::readings::timestamp;

/// The rows between two looks at a log's size.
const ROWS_PER_CHECK: usize = 1 << 15;

/// Everything taken from one table or document so far.
pub struct RawReadings<'a> {
    /// The table's name within its file.
    pub table: String,
    pub logs: Vec<Log>,
    pub context: Context<'a>,
    /// Columns that give no series, by their place.
    pub other_columns: Vec<(usize, Column)>,
    pub decimal_mark: Option<DecimalMark>,
    /// Whether the rows are kept for an extract.
    pub recording: bool,
    /// How far reading has come, if the table is the whole file and is read from start to end.
    pub share_read: Option<&'a Cell<f32>>,
    /// For each log, the rows that are already on its grids.
    pub batches: Vec<Vec<Batch>>,
    /// For each log, by channel.
    accumulators: Vec<BTreeMap<usize, Accumulator>>,
    units: KnownUnits,
    names: BTreeSet<String>,
    text_ids: BTreeMap<String, usize>,
}

impl<'a> RawReadings<'a> {
    pub fn new(zone: &'a TimeZone, choices: &'a Choices) -> Self {
        Self {
            table: String::new(),
            logs: Vec::new(),
            context: Context {
                zone,
                choices,
                notes: Notes::default(),
                usual_seconds: None,
                register_columns: BTreeSet::new(),
            },
            other_columns: Vec::new(),
            decimal_mark: None,
            recording: false,
            share_read: None,
            batches: Vec::new(),
            accumulators: Vec::new(),
            units: KnownUnits::default(),
            names: BTreeSet::new(),
            text_ids: [(String::new(), 0)].into(),
        }
    }

    /// Starts a log for series that share their rows, and returns its index.
    pub fn open(&mut self, timing: Timing, origins: Vec<Origin>) -> Result<usize, Limit> {
        let named = origins.into_iter().map(|origin| self.named(origin)).collect();
        self.open_named(timing, named)
    }

    /// As `open`, for series that have their names. It gives them what the user chose under those.
    pub fn open_named(&mut self, timing: Timing, origins: Vec<Origin>) -> Result<usize, Limit> {
        let chosen = |name: &str| self.context.choices.for_column(&self.table, name);
        let channel = |origin: Origin| {
            // A heading also stands for each label under it.
            let labelled = origin.name.starts_with(&format!("{}: ", origin.heading));
            let by_heading = if labelled { chosen(&origin.heading) } else { Default::default() };
            Channel::new(Origin { choice: chosen(&origin.name).or(by_heading).or(origin.declared), ..origin })
        };
        self.logs.push(Log::new(timing, origins.into_iter().map(channel).collect()));
        self.batches.push(Vec::new());
        self.accumulators.push(BTreeMap::new());
        let (used, spare) =
            self.logs.iter().fold((0, 0), |(used, spare), log| (used + log.channels.len(), spare + log.spare.len()));
        if used.max(self.logs.len()) > limits::SERIES || spare > limits::COLUMNS {
            return Err(Limit::Series);
        }
        Ok(self.logs.len() - 1)
    }

    /// Gives `origin` a name of its own, and takes out of it what must not be stored.
    fn named(&mut self, origin: Origin) -> Origin {
        let [heading_id, label_id] = [&origin.heading, &origin.label].map(|text| {
            let next = self.text_ids.len();
            *self.text_ids.entry(text.clone()).or_insert(next)
        });
        let (heading, label, declared) = (storable(&origin.heading), storable(&origin.shown_label), origin.choice);
        let origin = Origin { heading, shown_label: label.clone(), label, heading_id, label_id, declared, ..origin };
        let stem = Some(origin.text()).filter(|text| !text.is_empty()).unwrap_or_else(|| "Values".into());
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        let name =
            [stem.clone()].into_iter().chain(numbered).find(|name| !self.names.contains(name)).unwrap_or_default();
        self.names.insert(name.clone());
        Origin { name, ..origin }
    }

    /// Lists a column that gives no series.
    pub fn list(&mut self, place: usize, heading: &str, role: Role) {
        let name = storable(heading);
        if self.other_columns.len() < limits::SERIES && self.other_columns.iter().all(|(_, column)| column.name != name)
        {
            self.other_columns.push((place, Column::listed(name, role)));
        }
    }

    /// Keeps memory in step with the minutes covered. Call it after each row added to `log`.
    #[inline]
    pub fn compact(&mut self, log: usize) -> Result<(), Problem> {
        if self.logs[log].len().is_multiple_of(ROWS_PER_CHECK) { self.compact_now(log) } else { Ok(()) }
    }

    #[cold]
    fn compact_now(&mut self, log: usize) -> Result<(), Problem> {
        if self.logs[log].is_dense() {
            self.record(log);
            self.bin(log)?;
        } else {
            self.reserve_for_the_rest();
        }
        Ok(self.check_size()?)
    }

    /// Growing by halves would copy a long log many times, and touch twice its memory.
    fn reserve_for_the_rest(&mut self) {
        let ([log], Some(share)) = (&mut self.logs[..], self.share_read) else { return };
        let expected = (1.02 * log.len() as f32 / share.get()) as usize;
        let is_sure = log.len() >= 4 * ROWS_PER_CHECK && log.carried == 0 && !log.has_close_rows();
        if is_sure && limits::check_values(expected, 1 + log.channels.len() + log.spare.len()).is_ok() {
            log.make_room(expected.next_multiple_of(ROWS_PER_CHECK), self.recording);
        }
    }

    /// Keeps the rows that `log` holds now, if an extract is being made.
    pub fn record(&mut self, log: usize) {
        if self.recording {
            implausible::blank_identifiers(&mut self.logs[log]);
            self.batches[log].push(Batch::of(&self.logs[log]));
            self.logs[log].spare.iter_mut().for_each(|channel| channel.values = Vec::new());
        }
    }

    pub fn check_size(&self) -> Result<(), Limit> {
        let binned = self.accumulators.iter().flat_map(BTreeMap::values).map(Accumulator::len);
        limits::check_values(self.logs.iter().map(Log::size).chain(binned).fold(0, usize::saturating_add), 1)?;
        limits::check_values(self.logs.iter().flat_map(|log| &log.spare).map(|spare| spare.values.len()).sum(), 1)
    }

    /// Moves a log's rows onto its channels' grids.
    pub fn bin(&mut self, index: usize) -> Result<(), Problem> {
        let (log, accumulators, context) = (&mut self.logs[index], &mut self.accumulators[index], &mut self.context);
        let Some(&last) = log.spans.last() else { return Ok(()) };
        let last_flags = log.flags[last.row as usize];
        implausible::blank_identifiers(log);
        let (spans, registers_read_at) = log.arrange(context)?;
        if let Some(slots) = Slots::new(&spans, &log.flags, context.zone) {
            limits::check_values(slots.grid.len(), log.channels.len())?;
            context.usual_seconds.get_or_insert(slots.usual_seconds);
            let note = |rows: Vec<usize>, channel: &mut Channel| {
                let first_line = rows.iter().filter_map(|&row| log.lines.get(row)).min();
                channel.notes.discard(Skip::Implausible, rows.len(), first_line.map(|&line| line.into()));
            };
            for channel in &mut log.channels {
                note(implausible::blank_sentinels(channel), channel);
                if let Some(at) = unit_change::convert(channel, &spans) {
                    channel
                        .notes
                        .remark(Remark::UnitChanges { column: channel.origin.name.clone(), at: timestamp(at) });
                }
            }
            let open = log.channels.iter().enumerate().filter(|(place, _)| !accumulators.contains_key(place));
            for (place, scale) in self.units.decide(open, &spans, context.choices.unit) {
                accumulators.insert(place, Accumulator::new(&log.channels[place].origin, scale));
            }
            for (&place, accumulator) in accumulators.iter_mut() {
                let (channel, unit) = (&mut log.channels[place], accumulator.scale.unit);
                if channel.is_cumulative() {
                    let rises = register::rises(&spans, &channel.values, registers_read_at, unit, &mut channel.notes);
                    add_rises(accumulator, &rises, &log.flags, context.zone);
                } else {
                    note(implausible::blank_spikes(channel, &spans, slots.shortest_seconds, unit), channel);
                    accumulator.add(&slots, &std::mem::take(&mut channel.values));
                }
            }
        }
        // A register's next rise starts from its last reading.
        for channel in &mut log.channels {
            channel.values = vec![if channel.is_cumulative() { channel.values[last.row as usize] } else { f64::NAN }];
        }
        log.lines = log.lines.last().copied().into_iter().collect();
        (log.spans, log.flags, log.carried) = (vec![Span { row: 0, ..last }], vec![last_flags], 1);
        Ok(())
    }

    /// Gives each of the series that take turns in a log one of its own.
    fn part_interleaved(&mut self, index: usize) -> Result<(), Limit> {
        let Some(count) = interleaved::count(&self.logs[index]) else { return Ok(()) };
        for place in (0..count).rev() {
            let (log, rows) = (&self.logs[index], interleaved::rows(&self.logs[index], place, count));
            let (timing, mut part) = (log.timing.clone(), log.only(&rows));
            if place == 0 {
                part.spare = std::mem::take(&mut self.logs[index].spare);
                self.logs[index] = part;
                continue;
            }
            let renamed = part.channels.iter().map(|Channel { origin, .. }| Origin {
                name: format!("{} #{}", origin.name, place + 1),
                block: origin.block.saturating_add(place * limits::SERIES),
                spare: false,
                ..origin.clone()
            });
            let opened = self.open_named(timing, renamed.collect())?;
            part.channels
                .iter_mut()
                .zip(&self.logs[opened].channels)
                .for_each(|(to, from)| to.origin = from.origin.clone());
            self.logs[opened] = part;
        }
        Ok(())
    }

    /// Every series that has a reading, in watts on a grid.
    pub fn tracks(&mut self) -> Result<Vec<Track>, Problem> {
        (0..self.logs.len()).try_for_each(|index| self.part_interleaved(index))?;
        // The mains go first, since they set the unit and the step for the rest.
        let best_claim = |log: &Log| log.channels.iter().map(|channel| channel.origin.claim()).min();
        let rank = |log: &Log| (best_claim(log).unwrap_or(Claim::Ignored), usize::MAX - log.len());
        let order = (0..self.logs.len()).sorted_by_key(|&index| rank(&self.logs[index])).collect_vec();
        for &index in &order {
            self.bin(index)?;
            self.check_size()?;
        }
        let (logs, mut tracks, mut unreadable) = (std::mem::take(&mut self.logs), Vec::new(), None);
        for index in order {
            for (place, channel @ Channel { origin, faults, .. }) in logs[index].channels.iter().enumerate() {
                match self.accumulators[index].remove(&place).and_then(|accumulator| accumulator.finish(channel)) {
                    Some(track) => tracks.push(track),
                    None => {
                        unreadable = unreadable.or(faults.first.clone().filter(|_| origin.claim().could_be_mains()));
                        self.list(origin.column, &origin.name, Role::Ignored);
                    }
                }
            }
            for Channel { origin, .. } in &logs[index].spare {
                let name = if origin.label.is_empty() { &origin.name } else { &origin.heading };
                self.list(origin.column, name, Role::Ignored);
            }
        }
        match unreadable {
            Some(problem) if tracks.is_empty() => Err(problem),
            _ => Ok(tracks),
        }
    }
}

fn add_rises(accumulator: &mut Accumulator, rises: &[(Span, f64)], flags: &[u8], zone: &TimeZone) {
    let flags = rises.iter().map(|(span, _)| flags[span.row as usize] & flag::ESTIMATED).collect_vec();
    let spans = rises.iter().zip(0..).map(|(&(span, _), row)| Span { row, ..span }).collect_vec();
    let amounts = rises.iter().map(|&(_, amount)| amount).collect_vec();
    Slots::new(&spans, &flags, zone).iter().for_each(|slots| accumulator.add(slots, &amounts));
}
