//! The numbers that the network reads for each interval, and the candidates that it blends.

use std::ops::Range;

use itertools::{iproduct, izip};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::aggregate::Aggregate;
use super::example::MEASURES;
use super::plateau::{Plateau, plateaus};
use super::signature::Signature;
use super::size_table::{BANDWIDTHS, SizeTable};
use super::target::Target;
use super::templates::{Alignment, STAGE};
use crate::network::signal::{compress, level, quick_log2};
use crate::network::unet::{CONTEXT_STRIDE, Inputs, Shape};
use crate::watts::{higher, lower, positive};
use crate::{Appliance, Kind};
use meterlens_core::readings::{Grid, Readings, Step};
use meterlens_learn::features::{Features, Named, Naming};
use meterlens_learn::named;

pub const CANDIDATES: usize = 14;
/// How far a run that reaches out of a stretch is followed, in intervals.
const LONGEST_REACH: usize = 192;

/// Watts that the appliance may have drawn in one interval.
pub type Candidates = [f32; CANDIDATES];

/// Stretches of an aggregate, end to end. Their seams act like the gaps in a file.
pub struct Encoded {
    pub inputs: Inputs,
    pub candidates: Vec<Candidates>,
}

/// One interval, with what its surroundings say about it.
#[derive(Default)]
struct Interval {
    index: usize,
    minute_of_day: usize,
    is_labelled: bool,
    /// The load above its widest floor, without the fridge.
    above_floor: f32,
    /// The other appliances' watts: by their shape, and as far as the networks mistook the examples for them.
    by_shape: [f32; SHAPE_CLASSES.len()],
    confused: f32,
    alignment: Alignment,
    /// The plateau that it lies on, as found from its start and from its end.
    on: Plateau,
    off: Plateau,
}

impl Encoded {
    /// The stretches hold whole rows of context. Past the aggregate's end, its last interval repeats.
    pub fn new(target: &Target, signature: &Signature, stretches: &[Range<usize>]) -> Self {
        let len: usize = stretches.iter().map(Range::len).sum();
        let (mut cells, mut candidates) = (Features::new(Naming::Off), Vec::with_capacity(len));
        for stretch in stretches {
            for interval in intervals(target, signature, stretch) {
                candidates.push(interval.describe(target, signature, &mut cells).values);
                if candidates.len() == 1 {
                    cells.reserve_rows(1, len);
                }
            }
        }
        let context = signature.summary.repeat(len / CONTEXT_STRIDE);
        Self { inputs: Inputs { cells: cells.into_values(), context }, candidates }
    }
}

/// A network's shape, with the names of the features and the candidates.
pub fn shape(width: usize, head_width: usize) -> Shape {
    let (grid, ran) = (Grid::new(Timestamp::UNIX_EPOCH, Step::MINUTE, 1, TimeZone::UTC), 0..1);
    let readings = Readings::new(grid, vec![0.0].into()).expect("one reading fills this grid");
    let aggregate = Aggregate::new(&readings, &[]);
    let target = Target::new(&aggregate, &Kind::Other.into(), std::slice::from_ref(&ran));
    let (signature, mut cell) = (Signature::initial(&target), Features::new(Naming::On));
    let candidates = Interval::default().describe(&target, &signature, &mut cell);
    let (context, outputs) = (signature.summary.names().to_vec(), candidates.names.map(String::from).into());
    Shape { cell: cell.names().to_vec(), context, outputs, width, head_width }
}

fn intervals(target: &Target, signature: &Signature, stretch: &Range<usize>) -> impl Iterator<Item = Interval> {
    let (aggregate, grid) = (target.aggregate, &target.aggregate.readings.grid);
    let reach = signature.length.min(LONGEST_REACH).next_multiple_of(STAGE);
    let (lead, last) = (reach.min(stretch.start), aggregate.watts.len() - 1);
    let around = (stretch.start - lead..stretch.end + reach).map(move |index| index.min(last));
    let above_floor: Vec<f32> =
        around.clone().map(|index| positive(aggregate.heights(index)[2] - target.fridge(index))).collect();
    let alignments = signature.templates.alignments(&above_floor);
    let begun = plateaus(aggregate, signature, around.clone(), 1.0);
    let ended = plateaus(aggregate, signature, around.clone().rev(), -1.0);
    let (by_shape, confused) = others(target, signature, stretch.start..stretch.end.min(last + 1));

    let mut marks = target.ran[target.ran.partition_point(|mark| mark.end <= stretch.start)..].iter().peekable();
    let (mut minute_of_day, step) = (0, grid.step().nominal_minutes() as usize);
    let wanted = izip!(0.., around, above_floor, begun, ended.into_iter().rev()).skip(lead).take(stretch.len());
    wanted.map(move |(offset, index, above_floor, on, off): (usize, _, _, _, _)| {
        // Asking the time zone is slow, so the clock is only set now and then.
        let is_set = (offset - lead).is_multiple_of(CONTEXT_STRIDE);
        minute_of_day = if is_set { grid.minute_of_day(index) } else { minute_of_day + step };
        while marks.next_if(|mark| mark.end <= index).is_some() {}
        let is_labelled = marks.peek().is_some_and(|mark| mark.contains(&index));
        let at = index - stretch.start;
        let (by_shape, confused) = (std::array::from_fn(|class| by_shape[class][at]), confused[at]);
        Interval {
            index,
            minute_of_day,
            is_labelled,
            above_floor,
            by_shape,
            confused,
            alignment: alignments[offset / STAGE],
            on,
            off,
        }
    })
}

/// The columns of [`Interval::by_shape`], and that of [`Interval::confused`].
fn others(target: &Target, signature: &Signature, span: Range<usize>) -> ([Vec<f32>; SHAPE_CLASSES.len()], Vec<f32>) {
    let (mut by_shape, mut confused) = (SHAPE_CLASSES.map(|_| vec![0.0; span.len()]), vec![0.0; span.len()]);
    for (other, weight) in izip!(&target.others, &signature.confusion) {
        let sums = &mut by_shape[shape_class(&other.appliance)];
        for (sum, confused, &watts) in izip!(sums, &mut confused, &other.power[span.clone()]) {
            *sum += positive(watts);
            *confused += weight * positive(watts);
        }
    }
    (by_shape, confused)
}

impl Interval {
    /// Adds its features to `row`, and gives its candidates.
    fn describe(&self, target: &Target, signature: &Signature, row: &mut Features) -> Named<f32, CANDIDATES> {
        let (&Self { index, above_floor, by_shape, confused, alignment, on, off, .. }, aggregate) =
            (self, target.aggregate);
        let (watts, [narrow, medium, wide], edge) =
            (aggregate.watts[index], aggregate.heights(index), aggregate.edge(index));
        let (rise, template) = (watts - aggregate.watts[index.saturating_sub(1)], alignment.watts);
        let (fall, estimated, available) = (rise - edge, target.estimated(index), target.available(index));
        let others = by_shape.iter().sum();
        row.add("level", named!(watts, floor = watts - wide).map(level));
        row.add("log", named!(narrow, medium, above_floor, rise, fall, estimated, others, template).map(compress));

        // Beside the labelled levels.
        let (per_main, per_quiet) = (1.5 / signature.main_watts, 0.75 / signature.quiet_watts);
        let signed = named!(narrow, medium, wide, available, rise, fall, edge, estimated);
        row.add("over_main", signed.map(|watts| (watts * per_main).clamp(-4.0, 4.0)));
        let (capped, daily) = (|share: f32| lower(share, 3.0), aggregate.daily_height(index));
        row.add("over_main", named!(confused, daily, template).map(|watts| capped(watts * per_main)));
        row.add("over_quiet", named!(above_floor, change = rise.abs()).map(|watts| capped(watts * per_quiet)));
        row.add_keyed("over_main", SHAPE_CLASSES, by_shape.map(|watts| capped(watts * per_main)));
        let wholes = named!(available = available + 1.0, medium = medium + 20.0);
        row.add("estimated_share", wholes.map(|all| 2.0 * lower(estimated / all, 1.5).sqrt()));

        // Beside the labelled sizes, and the home's.
        let (bins, events) = ([edge, narrow, medium, wide].map(SizeTable::bin), &target.statistics);
        let names = iproduct!(MEASURES, BANDWIDTHS).map(|(measure, bandwidth)| format!("{measure}.{bandwidth}"));
        let prevalence: [_; MEASURES.len()] = std::array::from_fn(|measure| {
            signature.sizes[measure].each_ref().map(|table| 3.0 * table.at(bins[measure]))
        });
        row.add_keyed("prevalence", names, prevalence.as_flattened().iter().copied());
        let bin = bins[0];
        row.add("edge", named!(credit = 2.0 * events.credit.at(bin), prominence = events.prominence.at(bin)));
        row.push("template_similarity", 2.0 * alignment.similarity);
        row.push("log.fridge", compress(target.fridge(index)));
        self.describe_plateau(target, signature, row);
        row.push("edge.frequency", events.frequency.at(bin));
        row.add("usual_time", signature.at_time(self.minute_of_day));
        row.push("is_labelled", 2.0 * f32::from(self.is_labelled));

        let most = if aggregate.is_read(index) { available } else { 0.0 };
        named!(
            nothing = 0.0,
            estimated,
            estimated_and_confused = estimated + confused,
            narrow,
            medium,
            above_floor,
            available,
            main = signature.main_watts,
            quiet = lower(signature.quiet_watts, above_floor),
            template,
            rise,
            fall,
            plateau_from_start = on.watts,
            plateau_from_end = off.watts,
        )
        .map(|watts| lower(positive(watts), most))
    }

    fn describe_plateau(&self, target: &Target, signature: &Signature, row: &mut Features) {
        let Self { on, off, .. } = self;
        let (step, events) = (higher(on.step, off.step), &target.statistics);
        let (either, both) = (f32::from(step > 0.0), f32::from(lower(on.step, off.step) > 0.0));
        let extra_length = both * (quick_log2(on.age + off.age + 1.0) - signature.log_pulse).clamp(-3.0, 3.0);
        row.add_keyed("plateau.start_prevalence", BANDWIDTHS, on.prevalence.map(|share| 3.0 * share));
        row.add_keyed("plateau.end_prevalence", BANDWIDTHS, off.prevalence.map(|share| 3.0 * share));
        row.add(
            "plateau",
            named!(
                has_both_ends = both,
                step_mismatch = both * lower(10.0 * (on.step - off.step).abs() / (step + 1.0), 2.0),
                step_over_main = either * (10.0 * (step / signature.main_watts - 1.0)).clamp(-2.0, 2.0),
                extra_length,
                length_mismatch = extra_length.abs(),
                credit = either * 2.0 * events.credit.at(SizeTable::bin(step)),
                frequency = either * events.frequency.at(SizeTable::bin(step)),
            ),
        );
    }
}

/// Other appliances are summed by what they look like.
const SHAPE_CLASSES: [&str; 4] = ["pulses", "programmes", "cooking", "long_loads"];

fn shape_class(other: &Appliance) -> usize {
    match other {
        Appliance::Known(Kind::Kettle | Kind::Microwave) => 0,
        Appliance::Known(Kind::Dishwasher | Kind::WashingMachine | Kind::TumbleDryer) => 1,
        Appliance::Known(Kind::Cooking) => 2,
        _ => 3,
    }
}
