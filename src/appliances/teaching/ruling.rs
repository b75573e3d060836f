//! Turns beliefs about pulses into an appliance's watts.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::claims::level_beside;
use super::exemplar::Exemplar;
use super::judge::{Candidate, Pupil};
use super::ledger::{Ledger, is_background};
use super::scene::Scene;
use super::signature::{LEAST_PULSED_SHARE, quantile};
use crate::appliances::runs::{Cut, Pulse, total};
use crate::appliances::{Appliance, Kind};
use crate::readings::Step;

/// A pulse goes to the appliance from this belief on, and may be taken from it below the next.
pub const ACCEPT: f32 = 0.46;
const REFUSE: f32 = 0.12;
/// It is always taken if it is this much more like the rejected runs than like the labelled ones.
const LIKE_THE_REJECTED: f32 = 0.5;
/// From this many clear labelled runs on, a run that is like none of them is taken to be another machine's.
const RUNS_TO_KNOW_A_MACHINE: usize = 2;
/// A pulse stays if the networks gave the appliance this share of it, as the labelled runs may lack a programme.
const CONVINCED: f32 = 0.5;
/// The networks missed a run if they gave the appliance less than this share of its pulse.
const MISSED: f32 = 0.3;
/// A run of a programme is a false alarm if no pulse backs it and it has under this share of a labelled run's energy.
const FAINT_SHARE: f32 = 0.35;
const RUNS_TO_KNOW_A_PROGRAMME: usize = 3;
/// Coarser readings blur the levels and the runs of everything smaller than a car.
const SHARP: Step = Step::Minutes(5);
/// A pulse above this share of the appliance's top is all of it, and not one of several layers.
const FULL_SIZE: f32 = 0.6;
/// An exemplar further above the appliance's top than this ran together with something else.
const ABOVE_TOP: f32 = 1.05;
/// A run is dropped whole if refused pulses hold this share of it and none was accepted.
const REFUSED_SHARE: f32 = 0.5;
/// A rival loses an accepted pulse if it holds this share of it.
const RIVAL_SHARE: f32 = 0.3;
/// Quiet stages are taken from this quantile of this many runs, which leaves out what only some of them ran beside.
const CONSENSUS: f32 = 0.35;
const CONSENSUS_RUNS: usize = 40;

/// An appliance, with its verdict on every pulse that could be its own.
pub struct Ruling<'a> {
    scene: &'a Scene<'a>,
    pub pupil: &'a Pupil,
    pub candidates: Vec<Candidate>,
}

impl<'a> Ruling<'a> {
    /// One switching event starts or ends one full-sized pulse, so of several that share it the likeliest stays.
    pub fn new(scene: &'a Scene, pupil: &'a Pupil, mut candidates: Vec<Candidate>) -> Self {
        let (mut starts, mut ends) = (HashSet::new(), HashSet::new());
        candidates.sort_by(|a, b| b.belief.total_cmp(&a.belief));
        candidates.retain(|one| {
            let span = scene.pulses[one.number].span();
            let is_full_sized = is_accepted(one) && one.cues.watts > FULL_SIZE * pupil.signature.top_watts;
            !is_full_sized || (!ends.contains(&span.end) && starts.insert(span.start) && ends.insert(span.end))
        });
        candidates.sort_by_key(|one| one.number);
        Self { scene, pupil, candidates }
    }

    pub fn accepted(&self) -> impl Iterator<Item = (&Pulse, &Candidate)> {
        self.candidates.iter().filter(|one| is_accepted(one)).map(|one| (&self.scene.pulses[one.number], one))
    }

    /// Whether the labelled runs' levels stand for all of the appliance. An oven says nothing about the hob, and a
    /// microwave has several settings and perhaps a grill.
    fn knows_the_levels(&self) -> bool {
        let Pupil { appliance, signature, .. } = self.pupil;
        let is_one_machine = match appliance {
            Appliance::Known(Kind::EvCharging) => true,
            Appliance::Known(Kind::Kettle) => self.scene.readings.grid.step() <= SHARP,
            _ => self.shows_programmes(),
        };
        is_one_machine && signature.clear_runs >= RUNS_TO_KNOW_A_MACHINE && signature.pulsed_share >= LEAST_PULSED_SHARE
    }

    fn shows_programmes(&self) -> bool {
        matches!(self.pupil.appliance, Appliance::Known(Kind::Dishwasher | Kind::WashingMachine | Kind::TumbleDryer))
            && self.scene.readings.grid.step() <= SHARP
    }

    /// Takes back what the networks gave the appliance in runs that are not its own.
    pub fn withdraw(&self, ledger: &mut Ledger) {
        let (Self { scene, pupil, .. }, known) = (self, self.knows_the_levels());
        let (Some(part), Some(cut)) = (ledger.part(&pupil.appliance), Cut::usual(&pupil.appliance)) else { return };
        let (given, quiet_watts) = (&part.power, pupil.signature.quiet_watts);
        let usual_energy = quantile(pupil.ran.iter().map(|span| total(&given[span.clone()])), 0.5)
            .filter(|_| self.shows_programmes() && pupil.ran.len() >= RUNS_TO_KNOW_A_PROGRAMME);
        let is_refused = |one: &&Candidate| {
            let is_unlike = known && one.belief < REFUSE && one.cues.own < CONVINCED;
            (is_unlike || one.cues.rejected > LIKE_THE_REJECTED) && one.cues.watts > 2.0 * quiet_watts
        };

        // Between its runs, a known machine is off.
        let mut kept = if known || usual_energy.is_some() { vec![0.0; given.len()] } else { given.to_vec() };
        for run in cut.apply(given, scene.readings.grid.step()) {
            let inside = self.starting_in(&scene.widen(&run, scene.intervals(5), 0));
            let refused = inside.iter().filter(is_refused).map(|one| (&scene.pulses[one.number], one.cues.own));
            let refused_energy: f32 = refused.clone().map(|(pulse, own)| scene.energy(pulse) * own).sum();
            let energy = total(&given[run.clone()]);
            let is_doubtful =
                refused_energy > REFUSED_SHARE * energy || energy < FAINT_SHARE * usual_energy.unwrap_or(0.0);
            if is_doubtful && !inside.iter().any(is_accepted) {
                kept[run].fill(0.0);
                continue;
            }
            kept[run.clone()].copy_from_slice(&given[run]);
            for index in refused.filter(|&(_, own)| own >= MISSED).flat_map(|(pulse, _)| pulse.span()) {
                kept[index] = kept[index].min(quiet_watts);
            }
        }
        pupil.ran.iter().for_each(|span| kept[span.clone()].copy_from_slice(&given[span.clone()]));
        ledger.limit(&pupil.appliance, 0..kept.len(), |index| kept[index]);
    }

    /// Takes the accepted pulses that the networks missed from the appliances that switched on and off with them.
    pub fn reclaim(&self, ledger: &mut Ledger) {
        for (pulse, _) in self.accepted().filter(|(_, one)| one.exemplar.is_some() && one.cues.own < MISSED) {
            let span = pulse.span();
            let losers = ledger.rivals(&self.pupil.appliance).filter_map(|rival| {
                let level = level_beside(rival, pulse);
                let held = rival.power[span.clone()].iter().zip(pulse.profile(&self.scene.load));
                let rest = held.map(|(watts, own)| (watts - own).max(level));
                (pulse.share_above(level, &rival.power, &self.scene.load) > RIVAL_SHARE)
                    .then(|| (rival.appliance.clone(), rest.collect_vec()))
            });
            for (rival, rest) in losers.collect_vec() {
                ledger.limit(&rival, span.clone(), |index| rest[index - span.start]);
            }
        }
    }

    /// Gives the appliance its accepted pulses and, in runs that the networks missed, the quiet stages around them.
    pub fn award(&self, ledger: &mut Ledger) {
        let Pupil { appliance, signature, .. } = self.pupil;
        let Some(part) = ledger.part(appliance) else { return };
        // A programme that is one long pulse has a thermostat, whose ripple rises above that pulse's level.
        let ripples = signature.is_steady && self.shows_programmes();
        let most = if self.knows_the_levels() && !ripples { signature.top_watts } else { f32::INFINITY };
        let mut wanted = part.power.to_vec();
        for (watts, pulsed) in wanted.iter_mut().zip(self.pulsed_watts()).filter(|&(_, pulsed)| pulsed > 0.0) {
            *watts = watts.min(most).max(pulsed);
        }
        for (index, exemplar) in signature.exemplars.iter().enumerate() {
            let alike = self.accepted().filter(|(_, one)| one.exemplar == Some(index)).collect_vec();
            let usual = consensus(self.scene, exemplar, &alike);
            let missed = alike.iter().filter(|(_, one)| one.cues.own < MISSED);
            for stage in missed.flat_map(|(pulse, _)| exemplar.overlay(self.scene, pulse)) {
                let watts = stage.expected.min(stage.found).min(usual[stage.place]).min(signature.quiet_watts);
                wanted[stage.index] = wanted[stage.index].max(watts);
            }
        }
        ledger.limit(appliance, 0..wanted.len(), |index| wanted[index]);
        ledger.raise(appliance, 0..wanted.len(), |index| wanted[index], |donor| !is_background(donor));
    }

    /// The watts of the accepted pulses in each interval. What exceeds the labelled level is another load's.
    fn pulsed_watts(&self) -> Vec<f32> {
        let (load, signature) = (&self.scene.load, &self.pupil.signature);
        let mut pulsed = vec![0.0_f32; load.len()];
        for (pulse, candidate) in self.accepted() {
            let Some(level) = candidate.exemplar.map(|index| signature.exemplars[index].level) else { continue };
            let most = if level.exact {
                level.watts.clamp(signature.top_watts, ABOVE_TOP * signature.top_watts)
            } else {
                f32::INFINITY
            };
            for (index, watts) in pulse.span().zip(pulse.profile(load)) {
                pulsed[index] = (pulsed[index] + watts * (most / pulse.watts).min(1.0)).min(most);
            }
        }
        pulsed
    }

    fn starting_in(&self, span: &Range<usize>) -> &[Candidate] {
        let numbers = self.scene.starting_in(span);
        let first_from = |number: usize| self.candidates.partition_point(|one| one.number < number);
        &self.candidates[first_from(numbers.start)..first_from(numbers.end)]
    }
}

fn is_accepted(candidate: &Candidate) -> bool {
    candidate.belief >= ACCEPT && candidate.cues.rejected <= LIKE_THE_REJECTED
}

/// What the load usually shows at each place of an exemplar's programme, around the pulses that are like it.
fn consensus(scene: &Scene, exemplar: &Exemplar, pulses: &[(&Pulse, &Candidate)]) -> Vec<f32> {
    let mut seen = vec![Vec::new(); exemplar.places()];
    for (pulse, _) in pulses.iter().step_by(pulses.len().div_ceil(CONSENSUS_RUNS).max(1)) {
        exemplar.overlay(scene, pulse).for_each(|stage| seen[stage.place].push(stage.found));
    }
    seen.into_iter().map(|watts| quantile(watts, CONSENSUS).unwrap_or(0.0)).collect()
}
