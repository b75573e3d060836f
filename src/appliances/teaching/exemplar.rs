//! A pulse of a labelled run, and how much another pulse resembles it.
//!
//! A heater stays on for longer when the water is colder, so the labelled run is laid over the other pulse in two
//! halves: up to its start, and on from its end.

use std::ops::Range;

use super::scene::Scene;
use crate::appliances::runs::Pulse;

/// How far to each side of a pulse its programme is compared.
const CONTEXT_MINUTES: u32 = 150;
/// How far outside its programme further pulses at the same level count against a pulse.
const SURROUNDINGS_MINUTES: u32 = 20;
/// Added to the distance in level when only one of a pulse's two events has the right size.
const ONE_STEP_COST: f32 = 0.03;
/// A change from one interval to the next counts up to this much towards texture.
const RESTLESS_WATTS: f32 = 40.0;

/// The power of a pulse.
#[derive(Clone, Copy)]
pub struct Level {
    pub watts: f32,
    /// If not, `watts` is a lower bound.
    pub exact: bool,
}

impl Level {
    pub fn of(pulse: &Pulse) -> Self {
        Self { watts: pulse.watts, exact: pulse.shows_its_level() }
    }

    /// In natural logarithms. Small loads get some slack, as other loads' ripple is large beside them.
    pub fn distance(self, other: Self) -> f32 {
        let lower = if self.watts < other.watts { self } else { other };
        ((self.watts + 150.0) / (other.watts + 150.0)).ln().abs() * if lower.exact { 1.0 } else { 0.2 }
    }
}

/// How a pulse compares with an exemplar.
#[derive(Clone, Copy, Debug, Default)]
pub struct Likeness {
    /// Differences, which are 0 for a perfect copy. That in size is positive for a pulse with more energy.
    pub level: f32,
    pub size: f32,
    pub texture: f32,
    pub company: f32,
    /// From 0 to 1: how much of the rest of the programme fits under the load.
    pub fits: f32,
    /// From 0 to 1: how much of a programme there is to compare.
    pub context: f32,
}

pub struct Exemplar {
    /// Of the pulse, in the scene.
    pub number: usize,
    pub level: Level,
    energy: f32,
    /// The run's watts before the pulse, and then after it.
    programme: Vec<f32>,
    /// How much of `programme` comes before the pulse.
    lead: usize,
    texture: f32,
    company: f32,
}

/// One interval of a programme that is laid over the load.
pub struct Stage {
    /// In the readings, and in the programme.
    pub index: usize,
    pub place: usize,
    /// The watts of the labelled run, and those of the load above its surroundings.
    pub expected: f32,
    pub found: f32,
}

impl Exemplar {
    /// `template` has the appliance's watts in each interval of `run`.
    pub fn new(scene: &Scene, number: usize, level: Level, run: &Range<usize>, template: &[f32]) -> Self {
        let (pulse, reach) = (&scene.pulses[number], scene.intervals(CONTEXT_MINUTES));
        let [start, end] = [pulse.span().start, pulse.span().end].map(|at| at.clamp(run.start, run.end) - run.start);
        let (before, after) =
            (&template[start.saturating_sub(reach)..start], &template[end..template.len().min(end + reach)]);
        let window = scene.widen(&pulse.span(), before.len(), after.len());
        Self {
            number,
            level,
            energy: scene.energy(pulse),
            programme: [before, after].concat(),
            lead: before.len(),
            texture: texture(&scene.load[window.clone()]),
            company: company(scene, pulse, &window),
        }
    }

    /// From 0 to 1, by level and energy alone, which is quick.
    pub fn nearness(&self, pulse: &Pulse, energy: f32) -> f32 {
        1.0 / (1.0 + (self.level_distance(pulse) / 0.05).powi(2) + ((energy / self.energy).ln() / 0.4).powi(2))
    }

    pub fn compare(&self, scene: &Scene, pulse: &Pulse, energy: f32) -> Likeness {
        // Square roots keep a heater from drowning out a motor.
        let (shared, wanted) = self.overlay(scene, pulse).fold((1.0, 1.0), |(shared, wanted), stage| {
            (shared + stage.expected.min(stage.found).sqrt(), wanted + stage.expected.sqrt())
        });
        let (window, length) = (self.window(scene, pulse), self.programme.len() as f32);
        Likeness {
            level: self.level_distance(pulse),
            size: (energy / self.energy).ln(),
            texture: (texture(&scene.load[window.clone()]) - self.texture).abs(),
            company: (company(scene, pulse, &window) - self.company).abs(),
            fits: shared / wanted,
            context: length / (length + 10.0),
        }
    }

    /// How many intervals the programme has outside the pulse.
    pub fn places(&self) -> usize {
        self.programme.len()
    }

    /// The rest of the labelled run, as it would lie if `pulse` took this one's place.
    pub fn overlay<'a>(&'a self, scene: &'a Scene, pulse: &Pulse) -> impl Iterator<Item = Stage> + use<'a> {
        let (span, window) = (pulse.span(), self.window(scene, pulse));
        let floor = scene.floor(&window);
        let places = self.lead - (span.start - window.start)..;
        (window.start..span.start).chain(span.end..window.end).zip(places).map(move |(index, place)| Stage {
            index,
            place,
            expected: self.programme[place],
            found: scene.above(floor, index),
        })
    }

    fn window(&self, scene: &Scene, pulse: &Pulse) -> Range<usize> {
        scene.widen(&pulse.span(), self.lead, self.programme.len() - self.lead)
    }

    fn level_distance(&self, pulse: &Pulse) -> f32 {
        let level = Level::of(pulse);
        // A much larger event belongs to several pulses.
        let own_steps = pulse.steps().into_iter().filter(|&watts| watts < 1.3 * pulse.watts);
        let by_one_step = own_steps.map(|watts| self.level.distance(Level { watts, ..level }) + ONE_STEP_COST);
        by_one_step.fold(self.level.distance(level), f32::min)
    }
}

/// How restless the load is, as under a drum motor, from 0 to 1.
fn texture(load: &[f32]) -> f32 {
    let changes = load.windows(2).map(|pair| (pair[1] - pair[0]).abs().min(RESTLESS_WATTS));
    changes.sum::<f32>() / RESTLESS_WATTS / load.len() as f32
}

/// The logarithm of how many pulses in and around `window` have this one's level: an oven has many, a kettle one.
fn company(scene: &Scene, pulse: &Pulse, window: &Range<usize>) -> f32 {
    let reach = scene.intervals(SURROUNDINGS_MINUTES);
    let near = &scene.pulses[scene.starting_in(&scene.widen(window, reach, reach))];
    (near.iter().filter(|other| (other.watts - pulse.watts).abs() < 0.2 * pulse.watts).count().max(1) as f32).ln()
}
