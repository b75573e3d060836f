//! What the labelled runs show of this home's own machine, and how much another pulse resembles them.
//!
//! Most of an appliance's energy comes in pulses at a level of its own, such as a heater's. Their lengths vary from
//! run to run, so a labelled run is laid over another pulse in two halves: up to its start, and on from its end.

use std::ops::Range;

use itertools::Itertools;

use super::scene::Scene;
use crate::appliances::runs::Pulse;
use crate::learn::stats::quantiles;

/// More labelled runs than this add time and little else.
const MOST_TEMPLATES: usize = 12;
const MOST_PULSES_IN_A_TEMPLATE: usize = 4;
/// Levels closer than this, in natural logarithms, are the same element at another voltage.
const SAME_LEVEL: f32 = 0.1;
/// A level is the appliance's own if it has this share of the support that the best level has.
const LEAST_SUPPORT: f32 = 0.45;
/// How far to each side of a pulse its programme is compared.
const CONTEXT_MINUTES: u32 = 150;
/// How far outside its programme further pulses at the same level count against a pulse.
const SURROUNDINGS_MINUTES: u32 = 20;
/// A programme's quiet stages draw at most this share of its pulses' level.
const QUIET_SHARE: f32 = 0.2;

/// A pulse of a labelled run.
pub struct Exemplar {
    /// In the scene.
    pub number: usize,
    level: Level,
    energy: f32,
    /// The run's watts before and after the pulse.
    before: Vec<f32>,
    after: Vec<f32>,
    texture: f32,
    company: f32,
}

#[derive(Clone, Copy)]
struct Level {
    watts: f32,
    /// If not, `watts` is a lower bound.
    exact: bool,
}

impl Level {
    fn of(pulse: &Pulse) -> Self {
        Self { watts: pulse.watts, exact: pulse.shows_its_level() }
    }

    /// In natural logarithms. Small loads get some slack, as other loads' ripple is large beside them.
    fn distance(self, other: Self) -> f32 {
        let lower = if self.watts < other.watts { self } else { other };
        ((self.watts + 150.0) / (other.watts + 150.0)).ln().abs() * if lower.exact { 1.0 } else { 0.2 }
    }
}

/// How a pulse compares with one exemplar.
#[derive(Clone, Copy, Debug, Default)]
pub struct Likeness {
    /// Distances, which are 0 for a perfect copy.
    pub level: f32,
    pub size: f32,
    pub texture: f32,
    pub company: f32,
    /// From 0 to 1: how much of the rest of the programme fits under the load, and how much of the load it explains.
    pub fits: f32,
    pub explains: f32,
    /// From 0 to 1: how much of a programme there is to compare.
    pub context: f32,
}

pub struct Signature {
    pub exemplars: Vec<Exemplar>,
    /// The most that the appliance draws outside its pulses.
    pub quiet_watts: f32,
    /// The share of the labelled runs' energy that is in the exemplars' levels.
    pub pulsed_share: f32,
}

impl Signature {
    pub fn learn(scene: &Scene, spans: &[Range<usize>]) -> Self {
        let spans = spans.iter().rev().step_by(spans.len().div_ceil(MOST_TEMPLATES).max(1)).collect_vec();
        let own = own_pulses(scene, &spans);
        let exact = own.iter().flatten().map(|&number| &scene.pulses[number]).filter(|pulse| pulse.shows_its_level());
        let usual_level = quantiles(exact.map(|pulse| pulse.watts), [0.5]).map(|[watts]| watts);
        let top = own.iter().flatten().map(|&number| scene.pulses[number].watts).fold(0.0, f32::max);

        let pulsed = spans.iter().zip(&own).map(|(span, own)| stacked(scene, span, own)).collect_vec();
        let rests = spans.iter().zip(&pulsed).map(|(span, pulsed)| {
            scene.excess(span).zip(pulsed).map(|(all, pulsed)| (all - pulsed).max(0.0)).collect_vec()
        });
        let rests = rests.collect_vec();
        let highs = rests.iter().filter_map(|rest| quantiles(rest.iter().copied(), [0.85])).map(|[high]| high);
        let quiet_watts = quantiles(highs, [0.5]).map_or(0.0, |[watts]| watts.min(QUIET_SHARE * top));
        let shares = pulsed.iter().zip(&rests).map(|(pulsed, rest)| {
            let pulsed: f32 = pulsed.iter().sum();
            pulsed / (pulsed + rest.iter().sum::<f32>())
        });
        let pulsed_share = quantiles(shares, [0.5]).map_or(0.0, |[share]| share);

        let mut exemplars = Vec::new();
        for (((span, own), pulsed), rest) in spans.iter().zip(&own).zip(&pulsed).zip(&rests) {
            let template = pulsed.iter().zip(rest).map(|(pulsed, rest)| pulsed + rest.min(quiet_watts)).collect_vec();
            for &number in own.iter().take(MOST_PULSES_IN_A_TEMPLATE) {
                exemplars.push(Exemplar::new(scene, number, span, &template, usual_level));
            }
        }
        Self { exemplars, quiet_watts, pulsed_share }
    }

    /// How far a pulse's level is from the nearest exemplar's.
    pub fn level_distance(&self, pulse: &Pulse) -> f32 {
        self.exemplars.iter().map(|exemplar| exemplar.level.distance(Level::of(pulse))).fold(f32::INFINITY, f32::min)
    }

    /// The appliance's watts in a stretch that the user labelled.
    pub fn labelled_watts(&self, scene: &Scene, span: &Range<usize>) -> Vec<f32> {
        let own = scene.within(span).filter(|&number| self.level_distance(&scene.pulses[number]) < SAME_LEVEL);
        let pulsed = stacked(scene, span, &own.collect_vec());
        let is_all_there = 2.0 * pulsed.iter().sum::<f32>() > self.pulsed_share * scene.excess(span).sum::<f32>();
        let quiet = if is_all_there && self.pulsed_share > 0.5 { self.quiet_watts } else { f32::INFINITY };
        scene.excess(span).zip(pulsed).map(|(all, pulsed)| all.clamp(pulsed, pulsed + quiet)).collect()
    }
}

impl Exemplar {
    fn new(scene: &Scene, number: usize, run: &Range<usize>, template: &[f32], usual_level: Option<f32>) -> Self {
        let pulse = &scene.pulses[number];
        let level = match usual_level {
            Some(watts) if !pulse.shows_its_level() => Level { watts: watts.max(pulse.watts), exact: true },
            _ => Level::of(pulse),
        };
        let reach = scene.intervals(CONTEXT_MINUTES);
        let [start, end] = [pulse.span().start, pulse.span().end].map(|at| at.clamp(run.start, run.end) - run.start);
        let before = template[start.saturating_sub(reach)..start].to_vec();
        let after = template[end..template.len().min(end + reach)].to_vec();
        let window = scene.widen(&pulse.span(), before.len(), after.len());
        let (texture, company) = (texture(&scene.load[window.clone()]), company(scene, pulse, &window));
        Self { number, level, energy: scene.energy(pulse), before, after, texture, company }
    }

    /// The distances in level and in energy, which are quick to find.
    pub fn distances(&self, pulse: &Pulse, energy: f32) -> (f32, f32) {
        (self.level.distance(Level::of(pulse)), (energy / self.energy).ln().abs())
    }

    /// The intervals that this exemplar's run would cover if `pulse` took its place.
    pub fn window(&self, scene: &Scene, pulse: &Pulse) -> Range<usize> {
        scene.widen(&pulse.span(), self.before.len(), self.after.len())
    }

    /// For each interval of the window outside the pulse: its index, the labelled run's watts and the load's excess.
    pub fn overlay<'a>(&'a self, scene: &'a Scene, pulse: &Pulse) -> impl Iterator<Item = (usize, f32, f32)> + use<'a> {
        let (span, window) = (pulse.span(), self.window(scene, pulse));
        let before = &self.before[self.before.len() - (span.start - window.start)..];
        let excess = window.clone().zip(scene.excess(&window));
        let halves = excess.clone().zip(before).chain(excess.skip(span.end - window.start).zip(&self.after));
        halves.map(|((index, found), &expected)| (index, expected, found))
    }

    pub fn compare(&self, scene: &Scene, pulse: &Pulse, energy: f32) -> Likeness {
        let (level, size) = self.distances(pulse, energy);
        // Square roots keep a heater from drowning out a motor.
        let (mut shared, mut wanted, mut present) = (1.0, 1.0, 1.0);
        self.overlay(scene, pulse).for_each(|(_, expected, found)| {
            let (expected, found) = (expected.sqrt(), found.sqrt());
            (shared, wanted, present) = (shared + expected.min(found), wanted + expected, present + found);
        });
        let (window, length) = (self.window(scene, pulse), (self.before.len() + self.after.len()) as f32);
        Likeness {
            level,
            size,
            texture: (texture(&scene.load[window.clone()]) - self.texture).abs(),
            company: (company(scene, pulse, &window) - self.company).abs(),
            fits: shared / wanted,
            explains: shared / present,
            context: length / (length + 10.0),
        }
    }
}

/// For each labelled span, the pulses at levels that the spans agree on, the largest first.
fn own_pulses(scene: &Scene, spans: &[&Range<usize>]) -> Vec<Vec<usize>> {
    // Each span has one vote, which its pulses share. Tall ones get more, as a fridge is in every long span.
    let votes = spans.iter().map(|span| {
        let weight = |number: usize| scene.energy(&scene.pulses[number]) * scene.pulses[number].watts.sqrt();
        let weights = scene.within(span).map(|number| (number, weight(number))).collect_vec();
        let sum: f32 = weights.iter().map(|(_, weight)| weight).sum();
        let largest = weights.into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1)).take(40);
        largest.map(|(number, weight)| (number, weight / sum)).collect_vec()
    });
    let votes = votes.collect_vec();
    let level = |number: usize| Level::of(&scene.pulses[number]);
    let support = |number: usize| {
        let agreeing = votes.iter().flatten().filter(|&&(other, _)| level(number).distance(level(other)) < SAME_LEVEL);
        agreeing.map(|(_, vote)| vote).sum::<f32>()
    };
    let best = votes.iter().flatten().map(|&(number, _)| support(number)).fold(0.0, f32::max);
    let own = |votes: &Vec<(usize, f32)>| {
        let sizeable = votes.iter().filter(|(_, vote)| *vote >= 0.05 * votes[0].1);
        sizeable.map(|&(number, _)| number).filter(|&number| support(number) >= LEAST_SUPPORT * best).collect()
    };
    votes.iter().map(own).collect()
}

/// The watts of some pulses in each interval of `span`.
fn stacked(scene: &Scene, span: &Range<usize>, numbers: &[usize]) -> Vec<f32> {
    let mut watts = vec![0.0_f32; span.len()];
    for pulse in numbers.iter().map(|&number| &scene.pulses[number]) {
        for (index, own) in pulse.span().zip(pulse.profile(&scene.load)).filter(|(index, _)| span.contains(index)) {
            watts[index - span.start] = watts[index - span.start].max(own);
        }
    }
    watts
}

/// How restless the load is, as under a drum motor, from 0 to 1.
fn texture(load: &[f32]) -> f32 {
    const RESTLESS_WATTS: f32 = 40.0;
    load.windows(2).map(|pair| (pair[1] - pair[0]).abs().min(RESTLESS_WATTS)).sum::<f32>()
        / RESTLESS_WATTS
        / load.len() as f32
}

/// The logarithm of how many pulses in and around `window` have this one's level: an oven has many, a kettle one.
fn company(scene: &Scene, pulse: &Pulse, window: &Range<usize>) -> f32 {
    let reach = scene.intervals(SURROUNDINGS_MINUTES);
    let near = &scene.pulses[scene.starting_in(&scene.widen(window, reach, reach))];
    (near.iter().filter(|other| (other.watts / pulse.watts - 1.0).abs() < 0.2).count().max(1) as f32).ln()
}
