//! What the labelled runs show of this home's own machine.
//!
//! Most of an appliance's energy comes in pulses at a level of its own, such as a heater's, with quiet stages between
//! them. Other things run at the same time, so only what the labelled runs have in common is taken for the appliance.

use std::ops::Range;

use itertools::{Itertools, izip};

use super::exemplar::{Exemplar, Level};
use super::scene::Scene;
use crate::appliances::runs::{Pulse, Sought, total};
use crate::learn::stats::{mean, quantiles};

/// More labelled runs, or pulses of one, add time and little else.
const MOST_TEMPLATES: usize = 12;
const MOST_EXEMPLARS_OF_A_RUN: usize = 4;
const MOST_PULSES_OF_A_RUN: usize = 40;
/// Levels closer than this, in natural logarithms, are the same element at another voltage.
const SAME_LEVEL: f32 = 0.1;
/// A level is the appliance's own if it has this much support, and this share of the best level's.
const LEAST_SUPPORT: f32 = 0.4;
const LEAST_SHARE_OF_SUPPORT: f32 = 0.82;
/// A pulse with less than this share of the votes of its run's largest is ignored.
const LEAST_VOTE: f32 = 0.05;
/// How far the networks' leaning sways a pulse's vote, and its support.
const LEANING_IN_VOTE: f32 = 1.5;
const LEANING_IN_SUPPORT: f32 = 0.1;
/// A long pulse that is this many times as long as the usual one is another machine's, such as the dryer's.
const MOST_USUAL_LENGTHS: f32 = 3.0;
const ALWAYS_PLAUSIBLE_MINUTES: u32 = 30;
/// The quantile of the runs that stands for them all. It is low, as other loads only ever add.
const LEAST_DISTURBED: f32 = 0.3;
/// The quantile of a run's watts outside its pulses that counts as their top.
const QUIET_TOP: f32 = 0.8;
/// A programme's quiet stages draw at most this share of its pulses' level.
const QUIET_SHARE: f32 = 0.2;

/// A steady load keeps this share of its first step for three quarters of a run. Unless it ends with a step of the
/// same size, the run's mean also stays under that many first steps.
const STEADY_SHARE: f32 = 0.6;
const STEADY_MOST: f32 = 2.2;
/// A step up to this size may be the motor that runs throughout a programme.
const MOTOR_WATTS: f32 = 250.0;
const LEAST_STEADY_MINUTES: u32 = 30;
const LEAST_STEADY_WATTS: f32 = 60.0;
/// Blind pairing finds shorter pulses well enough, and a longer stretch is no run.
const SOUGHT_INTERVALS: Range<f32> = 2.9..1500.0;
/// Bounds on the standard deviation of the logarithm of a sought pulse's length.
const LEAST_SPREAD: f32 = 0.12;
const MOST_SPREAD: f32 = 0.6;

/// The least share of the labelled energy that pulses must explain to stand for the appliance.
pub const LEAST_PULSED_SHARE: f32 = 0.3;

pub struct Signature {
    pub exemplars: Vec<Exemplar>,
    /// The most that the appliance draws outside its pulses, and at all.
    pub quiet_watts: f32,
    pub top_watts: f32,
    /// The share of a typical labelled run's energy that is in its own pulses.
    pub pulsed_share: f32,
    /// How many of the labelled runs have a pulse that shows the appliance's level.
    pub clear_runs: usize,
    /// Whether a run is one long pulse.
    pub is_steady: bool,
    /// Its main load, if that stays on for long enough to be lost among others.
    pub main_load: Option<Sought>,
}

impl Signature {
    /// `leaning` is 1 for a pulse that the networks gave to the appliance, and −1 for one that they gave to others.
    pub fn learn(scene: &Scene, spans: &[Range<usize>], leaning: impl Fn(&Pulse) -> f32) -> Self {
        let spans = spans.iter().rev().step_by(spans.len().div_ceil(MOST_TEMPLATES).max(1)).collect_vec();
        let steady = steady_load(scene, &spans);
        let own = match steady {
            Some(load) => {
                spans.iter().map(|span| filling_pulse(scene, span, load.watts).into_iter().collect()).collect()
            }
            None => own_pulses(scene, &spans, leaning),
        };
        let levels = own.iter().flatten().map(|&number| Level::of(&scene.pulses[number]));
        let usual_level = quantile(levels.clone().filter(|level| level.exact).map(|level| level.watts), 0.5);
        let level = steady
            .map(|load| load.watts)
            .or(usual_level)
            .unwrap_or(levels.map(|level| level.watts).fold(0.0, f32::max));

        let pulsed = izip!(&spans, &own).map(|(span, own)| stacked(scene, span, own)).collect_vec();
        let rest = |(span, pulsed): (&&_, &Vec<f32>)| {
            scene.excess(span).zip(pulsed).map(|(all, pulsed)| (all - pulsed).max(0.0)).collect_vec()
        };
        let rests = izip!(&spans, &pulsed).map(rest).collect_vec();
        let quiet_tops = rests.iter().filter_map(|rest| quantile(rest.iter().copied(), QUIET_TOP));
        let quiet_watts = quantile(quiet_tops, LEAST_DISTURBED).unwrap_or(0.0).min(QUIET_SHARE * level);
        let tops = spans.iter().filter_map(|span| quantile(scene.excess(span), 0.9));
        let top_watts = quantile(tops, LEAST_DISTURBED).unwrap_or(0.0).max(level);
        let (quiet_watts, top_watts) =
            if steady.is_some() { (0.0, top_watts.min(1.1 * level)) } else { (quiet_watts, top_watts) };
        let shares = izip!(&pulsed, &rests).map(|(pulsed, rest)| total(pulsed) / (total(pulsed) + total(rest)));

        let mut exemplars = Vec::new();
        for (span, own, pulsed, rest) in izip!(&spans, &own, &pulsed, &rests) {
            let template = izip!(pulsed, rest).map(|(pulsed, rest)| pulsed + rest.min(quiet_watts)).collect_vec();
            for &number in own.iter().take(MOST_EXEMPLARS_OF_A_RUN) {
                let level = match (Level::of(&scene.pulses[number]), usual_level) {
                    (Level { exact: false, .. }, Some(watts)) => Level { watts, exact: true },
                    (level, _) => level,
                };
                exemplars.push(Exemplar::new(scene, number, level, span, &template));
            }
        }
        Self {
            exemplars,
            quiet_watts,
            top_watts,
            pulsed_share: quantile(shares, 0.5).unwrap_or(0.0),
            clear_runs: own.iter().filter(|own| own.iter().any(|&n| scene.pulses[n].shows_its_level())).count(),
            is_steady: steady.is_some(),
            main_load: steady.or_else(|| {
                sought(usual_level?, own.iter().filter_map(|own| Some(scene.pulses[*own.first()?].span().len())))
            }),
        }
    }

    /// How far a pulse's level is from the nearest exemplar's.
    pub fn level_distance(&self, pulse: &Pulse) -> f32 {
        self.exemplars.iter().map(|exemplar| exemplar.level.distance(Level::of(pulse))).fold(f32::INFINITY, f32::min)
    }

    /// The appliance's watts in a stretch that the user labelled.
    pub fn labelled_watts(&self, scene: &Scene, span: &Range<usize>) -> Vec<f32> {
        let own = scene.within(span).filter(|&number| self.level_distance(&scene.pulses[number]) < SAME_LEVEL);
        let pulsed = stacked(scene, span, &own.collect_vec());
        // Without a pulse to go by, the mark means all that stands out.
        let told = !self.is_steady && self.pulsed_share >= LEAST_PULSED_SHARE && total(&pulsed) > 0.0;
        let most = |pulsed: f32| if told { pulsed + self.quiet_watts } else { self.top_watts };
        scene.excess(span).zip(pulsed).map(|(all, pulsed)| all.min(most(pulsed)).max(pulsed)).collect()
    }
}

/// The load of an appliance that draws much the same throughout its labelled spans, such as a pump or a car.
fn steady_load(scene: &Scene, spans: &[&Range<usize>]) -> Option<Sought> {
    // A run's first interval may be partly before the switch, so the step is taken over two.
    let change = |from: usize| Some(scene.load.get(from.checked_add(2)?)? - scene.load[from]);
    let on = quantile(spans.iter().filter_map(|span| change(span.start.wrapping_sub(1))), 0.5)?;
    let off = quantile(spans.iter().filter_map(|span| change(span.end.wrapping_sub(2))), 0.5)?;
    let step = Some(on).filter(|&watts| watts >= LEAST_STEADY_WATTS)?;
    let ends_as_it_began = step > MOTOR_WATTS && (step + off).abs() < SAME_LEVEL * step;
    let most = if ends_as_it_began { f32::INFINITY } else { STEADY_MOST * step };
    let is_steady = |span: &&&Range<usize>| {
        let inner = || scene.excess(span).skip(1).take(span.len().saturating_sub(2));
        quantile(inner(), 0.25).zip(mean(inner())).is_some_and(|(low, mean)| low > STEADY_SHARE * step && mean < most)
    };
    let load = sought(step, spans.iter().map(|span| span.len()))?;
    let is_long = load.length >= scene.intervals(LEAST_STEADY_MINUTES) as f32;
    (is_long && 2 * spans.iter().filter(is_steady).count() > spans.len()).then_some(load)
}

/// The pulse of about `watts` that most nearly fills a span, if any fills half of it.
fn filling_pulse(scene: &Scene, span: &Range<usize>, watts: f32) -> Option<usize> {
    let misfit = |pulse: &Pulse| {
        let ends = pulse.span().start.abs_diff(span.start) + pulse.span().end.abs_diff(span.end);
        ends as f32 / span.len() as f32 + 2.0 * (pulse.watts / watts).ln().abs()
    };
    let fitting =
        scene.within(span).map(|number| (number, misfit(&scene.pulses[number]))).filter(|&(_, misfit)| misfit < 0.5);
    fitting.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(number, _)| number)
}

fn sought(watts: f32, lengths: impl Iterator<Item = usize>) -> Option<Sought> {
    let [short, usual, long] = quantiles(lengths.map(|length| (length as f32).ln()), [0.0, 0.5, 1.0])?;
    let spread = (LEAST_SPREAD + (long - short) / 3.0).min(MOST_SPREAD);
    Some(Sought { watts, length: usual.exp(), spread }).filter(|load| SOUGHT_INTERVALS.contains(&load.length))
}

/// For each labelled span, the pulses at levels that the spans agree on, the largest first.
fn own_pulses(scene: &Scene, spans: &[&Range<usize>], leaning: impl Fn(&Pulse) -> f32) -> Vec<Vec<usize>> {
    // Each span has one vote, which its pulses share. Tall ones get more, as a fridge is in every long span.
    let votes = spans.iter().map(|span| {
        let weight =
            |pulse: &Pulse| scene.energy(pulse) * pulse.watts.sqrt() * (LEANING_IN_VOTE * leaning(pulse)).exp();
        let weights = scene.within(span).map(|number| (number, weight(&scene.pulses[number]))).collect_vec();
        let sum: f32 = weights.iter().map(|(_, weight)| weight).sum();
        let largest = weights.into_iter().k_largest_by(MOST_PULSES_OF_A_RUN, |a, b| a.1.total_cmp(&b.1));
        largest.map(|(number, weight)| (number, weight / sum)).collect_vec()
    });
    let votes = votes.collect_vec();
    let voters = votes.iter().filter(|votes| !votes.is_empty()).count() as f32;
    let level = |number: usize| Level::of(&scene.pulses[number]);
    // The square root favours a level that is in every span over one that fills a few.
    let support = |number: usize| {
        let agrees = |&&(other, _): &&(usize, f32)| level(number).distance(level(other)) < SAME_LEVEL;
        let each = votes.iter().map(|votes| votes.iter().filter(agrees).map(|(_, vote)| vote).sum::<f32>().sqrt());
        each.sum::<f32>() / voters + LEANING_IN_SUPPORT * leaning(&scene.pulses[number])
    };
    let best = votes.iter().flatten().map(|&(number, _)| support(number)).fold(0.0, f32::max);
    let least = (LEAST_SHARE_OF_SUPPORT * best).max(LEAST_SUPPORT);
    let own = |votes: &Vec<(usize, f32)>| -> Vec<usize> {
        let sizeable = votes.iter().filter(|(_, vote)| *vote >= LEAST_VOTE * votes[0].1);
        sizeable.map(|&(number, _)| number).filter(|&number| support(number) >= least).collect()
    };
    let mut own = votes.iter().map(own).collect_vec();
    let length = |number: usize| scene.pulses[number].span().len();
    let usual = quantile(own.iter().filter_map(|own| Some(length(*own.first()?) as f32)), 0.5).unwrap_or(0.0);
    let longest = scene.intervals(ALWAYS_PLAUSIBLE_MINUTES).max((MOST_USUAL_LENGTHS * usual) as usize);
    own.iter_mut().for_each(|own| own.retain(|&number| length(number) <= longest));
    own
}

/// The watts of the highest of some pulses in each interval of `span`.
fn stacked(scene: &Scene, span: &Range<usize>, numbers: &[usize]) -> Vec<f32> {
    let mut watts = vec![0.0_f32; span.len()];
    for pulse in numbers.iter().map(|&number| &scene.pulses[number]) {
        for (index, own) in pulse.span().zip(pulse.profile(&scene.load)).filter(|(index, _)| span.contains(index)) {
            watts[index - span.start] = watts[index - span.start].max(own);
        }
    }
    watts
}

pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> Option<f32> {
    quantiles(values, [share]).map(|[value]| value)
}
