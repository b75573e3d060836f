//! Turns beliefs about pulses into watts.

use std::ops::Range;

use itertools::Itertools;

use super::answer::{Lessons, overlaps};
use super::judge::{Candidate, Pupil, level_beside};
use super::ledger::{Ledger, is_background};
use super::scene::Scene;
use super::signature::Signature;
use crate::appliances::runs::{Cut, total};
use crate::appliances::{Appliance, Kind, Part};
use crate::progress::Progress;
use crate::readings::{Readings, Step};

/// A pulse goes to the appliance from this belief on, and is taken from it below the next.
const ACCEPT: f32 = 0.45;
const REFUSE: f32 = 0.25;
/// From this many labelled runs on, a run that is like none of them is taken to be another machine's.
const RUNS_TO_KNOW_A_MACHINE: usize = 3;
/// The least share of the labelled energy that pulses must explain to stand for the appliance.
const LEAST_PULSED_SHARE: f32 = 0.3;
/// What is kept of the networks' watts where no pulse speaks for or against them, once the machine is known.
const UNSUPPORTED_SHARE: f32 = 0.7;
/// The labelled runs' share in the watts of a programme's quiet stages, where the networks have an estimate too.
const TEMPLATE_SHARE: f32 = 0.5;

/// The pulses that went to an appliance, in time order, with the belief in each.
pub type Beliefs = Vec<(Range<usize>, f32)>;

/// Corrects the ledger over the whole history, and then makes each mark hold exactly.
pub fn correct(
    readings: &Readings,
    lessons: &Lessons,
    ledger: &mut Ledger,
    progress: Progress,
) -> Vec<(Appliance, Beliefs)> {
    if lessons.marks.is_empty() {
        return Vec::new();
    }
    let scene = Scene::new(readings, ledger);
    let pupils = lessons.marks.iter().map(|mark| &mark.appliance).unique().map(|appliance| {
        let (ran, did_not_run) = (lessons.spans(appliance, true), lessons.spans(appliance, false));
        Pupil { appliance: appliance.clone(), signature: Signature::learn(&scene, &ran), ran, did_not_run }
    });
    let pupils = pupils.collect_vec();

    // A day's total has no runs to learn from, and nor has a load that never stops.
    let learns = |pupil: &&Pupil| readings.grid.step() < Step::Day && Cut::usual(&pupil.appliance).is_some();
    let judged = pupils.iter().filter(learns).enumerate().map(|(done, pupil)| {
        progress(done as f32 / pupils.len() as f32);
        (pupil, pupil.judge(&scene, ledger))
    });
    let mut judged = judged.collect_vec();
    settle_disputes(scene.pulses.len(), &mut judged);

    judged.iter().for_each(|(pupil, candidates)| withdraw(&scene, pupil, candidates, ledger));
    judged.iter().for_each(|(pupil, candidates)| award(&scene, pupil, candidates, ledger));
    enforce(&scene, &pupils, lessons, ledger);

    let beliefs = |candidates: &[Candidate]| {
        accepted(candidates).map(|one| (scene.pulses[one.number].span(), one.belief)).collect()
    };
    judged.iter().map(|(pupil, candidates)| (pupil.appliance.clone(), beliefs(candidates))).collect()
}

/// A pulse that several appliances would accept goes to the one that is surest of it.
fn settle_disputes(pulses: usize, judged: &mut [(&Pupil, Vec<Candidate>)]) {
    let mut surest = vec![(ACCEPT, None); pulses];
    for (pupil, (_, candidates)) in judged.iter().enumerate() {
        for candidate in candidates {
            if candidate.belief >= surest[candidate.number].0 {
                surest[candidate.number] = (candidate.belief, Some(pupil));
            }
        }
    }
    for (pupil, (_, candidates)) in judged.iter_mut().enumerate() {
        let lost = |candidate: &&mut Candidate| surest[candidate.number].1.is_some_and(|winner| winner != pupil);
        candidates.iter_mut().filter(lost).for_each(|candidate| candidate.belief = 0.0);
    }
}

fn accepted(candidates: &[Candidate]) -> impl Iterator<Item = &Candidate> {
    candidates.iter().filter(|candidate| candidate.belief >= ACCEPT)
}

/// Whether the labelled runs stand for all of the appliance. An oven says nothing about the hob.
fn is_known(pupil: &Pupil) -> bool {
    use Kind::{Dishwasher, EvCharging, Kettle, Microwave, TumbleDryer, WashingMachine};
    matches!(
        pupil.appliance,
        Appliance::Known(Kettle | Microwave | Dishwasher | WashingMachine | TumbleDryer | EvCharging)
    ) && pupil.ran.len() >= RUNS_TO_KNOW_A_MACHINE
        && pupil.signature.pulsed_share >= LEAST_PULSED_SHARE
}

/// Takes back what the networks gave the appliance in runs that are not its own.
fn withdraw(scene: &Scene, pupil: &Pupil, candidates: &[Candidate], ledger: &mut Ledger) {
    let (Some(part), Some(cut)) = (ledger.part(&pupil.appliance), Cut::usual(&pupil.appliance)) else { return };
    let (given, known) = (part.power.clone(), is_known(pupil));
    let mut kept = given.iter().map(|watts| if known { 0.0 } else { *watts }).collect_vec();
    let is_refused = |one: &&Candidate| one.belief < REFUSE && (known || one.cues.rejected > 0.4);
    for run in cut.apply(&given, scene.readings.grid.step()) {
        let numbers = scene.starting_in(&scene.widen(&run, scene.intervals(5), 0));
        let first_from = |number: usize| candidates.partition_point(|one| one.number < number);
        let inside = &candidates[first_from(numbers.start)..first_from(numbers.end)];
        let refused = inside.iter().filter(is_refused).map(|one| (&scene.pulses[one.number], one.cues.own));
        let refused = refused.filter(|(pulse, _)| pulse.watts > 2.0 * pupil.signature.quiet_watts).collect_vec();
        let refused_energy: f32 = refused.iter().map(|(pulse, own)| scene.energy(pulse) * own).sum();

        let share = match accepted(inside).next() {
            None if refused_energy > 0.5 * total(&given[run.clone()]) => 0.0,
            None if known => UNSUPPORTED_SHARE,
            _ => 1.0,
        };
        run.clone().for_each(|index| kept[index] = share * given[index]);
        for index in refused.iter().filter(|(_, own)| *own > 0.3).flat_map(|(pulse, _)| pulse.span()) {
            kept[index] = kept[index].min(pupil.signature.quiet_watts);
        }
    }
    // The user's own runs are never in doubt.
    pupil.ran.iter().for_each(|span| kept[span.clone()].copy_from_slice(&given[span.clone()]));
    drop(given);
    ledger.limit(&pupil.appliance, 0..kept.len(), |index| kept[index]);
}

/// Gives the appliance its accepted pulses, and the quiet stages of their programmes.
fn award(scene: &Scene, pupil: &Pupil, candidates: &[Candidate], ledger: &mut Ledger) {
    let (Pupil { appliance, signature, .. }, Some(part)) = (pupil, ledger.part(&pupil.appliance)) else { return };
    let given = part.power.clone();
    let (mut pulsed, mut quiet) = (vec![0.0_f32; given.len()], vec![0.0_f32; given.len()]);
    for candidate in accepted(candidates) {
        let Some(exemplar) = candidate.exemplar.map(|index| &signature.exemplars[index]) else { continue };
        let pulse = &scene.pulses[candidate.number];
        pulse
            .span()
            .zip(pulse.profile(&scene.load))
            .for_each(|(index, watts)| pulsed[index] = pulsed[index].max(watts));
        for (index, expected, found) in exemplar.overlay(scene, pulse) {
            quiet[index] = quiet[index].max(expected.min(found).min(signature.quiet_watts));
        }
        // A motor that runs on both sides of a pulse runs through it.
        let through = quiet[pulse.span().start - 1].min(quiet[pulse.span().end]);
        quiet[pulse.span()].fill(through);

        let rivals = ledger.rivals(appliance).map(|rival| (rival.appliance.clone(), level_beside(rival, pulse)));
        for (rival, level) in rivals.collect_vec() {
            let spare = |index: usize| (scene.load[index] - pulsed[index]).max(0.0);
            ledger.limit(&rival, pulse.span(), |index| level.max(0.5 * spare(index)));
        }
    }

    let known = is_known(pupil);
    let wanted = |index: usize| match (pulsed[index], quiet[index], given[index]) {
        (0.0, 0.0, given) => given,
        (0.0, quiet, given) if given > 0.2 * quiet && given < 2.0 * signature.quiet_watts => {
            given + TEMPLATE_SHARE * (quiet - given)
        }
        (0.0, quiet, given) => quiet.max(given),
        (pulsed, quiet, _) if known => pulsed + quiet,
        (pulsed, quiet, given) => given.max(pulsed + quiet),
    };
    ledger.limit(appliance, 0..given.len(), wanted);
    ledger.raise(appliance, 0..given.len(), wanted, |donor| !is_background(donor));
}

/// What the user said holds, whatever was inferred.
fn enforce(scene: &Scene, pupils: &[Pupil], lessons: &Lessons, ledger: &mut Ledger) {
    for pupil in pupils {
        pupil.did_not_run.iter().for_each(|span| ledger.limit(&pupil.appliance, span.clone(), |_| 0.0));
        ledger.credit(&pupil.appliance, pupil.ran.len() + pupil.did_not_run.len());
    }
    for Pupil { appliance, signature, ran, .. } in pupils {
        for span in ran {
            let mut watts = signature.labelled_watts(scene, span);
            let held = ledger.part(appliance).map_or(0.0, |part| total(&part.power[span.clone()]));
            let rest = &ledger.unexplained()[span.clone()];
            // Nothing stands out from its surroundings, so the mark means the load that is unexplained there.
            if total(&watts) + held < 0.1 * total(rest) {
                watts = rest.to_vec();
            }
            let there = lessons.marks.iter().filter(|mark| mark.ran && overlaps(&mark.span, span)).collect_vec();
            let may_take =
                |donor: &Part| !is_background(donor) && there.iter().all(|mark| mark.appliance != donor.appliance);
            ledger.raise(appliance, span.clone(), |index| watts[index - span.start], may_take);
        }
    }
}
