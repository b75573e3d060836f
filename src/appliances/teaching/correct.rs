//! Corrects a split from the user's marks.

use std::ops::Range;

use itertools::Itertools;

use super::answer::Lessons;
use super::judge::Pupil;
use super::ledger::{Ledger, is_background};
use super::ruling::{ACCEPT, Ruling};
use super::scene::Scene;
use crate::appliances::runs::{Cut, total};
use crate::appliances::{Appliance, Part};
use crate::progress::Progress;
use crate::readings::{Readings, Step};

/// A labelled run is left as it is if the appliance has this share of what stands out in it.
const ALREADY_FOUND: f32 = 0.35;

/// The pulses that went to an appliance, in time order, with the belief in each.
pub type Beliefs = Vec<(Range<usize>, f32)>;

/// Corrects the ledger over the whole history, and then makes each mark hold exactly.
pub fn correct(
    readings: &Readings,
    lessons: &Lessons,
    ledger: &mut Ledger,
    progress: Progress,
) -> Vec<(Appliance, Beliefs)> {
    if lessons.taught().next().is_none() {
        return Vec::new();
    }
    let mut scene = Scene::new(readings, ledger);
    let learn =
        |scene: &Scene| lessons.taught().map(|appliance| Pupil::new(scene, ledger, lessons, appliance)).collect_vec();
    // A first look at the labelled runs says what to seek, and what is found makes the second look clearer.
    learn(&scene).iter().filter_map(|pupil| pupil.signature.main_load).for_each(|load| scene.seek(load));
    let (scene, pupils) = (&scene, learn(&scene));

    // A day's total has no runs to learn from, and nor has a load that never stops.
    let learns = |pupil: &&Pupil| readings.grid.step() < Step::Day && Cut::usual(&pupil.appliance).is_some();
    let rulings = pupils.iter().filter(learns).enumerate().map(|(done, pupil)| {
        progress(done as f32 / pupils.len() as f32);
        Ruling::new(scene, pupil, pupil.judge(scene, ledger))
    });
    let mut rulings = rulings.collect_vec();
    settle_disputes(scene, &mut rulings);

    // All that is given up must be free before any of it is awarded.
    for step in [Ruling::withdraw, Ruling::reclaim, Ruling::award] {
        rulings.iter().for_each(|ruling| step(ruling, ledger));
    }
    enforce(scene, &pupils, lessons, ledger);

    let beliefs = |ruling: &Ruling| ruling.accepted().map(|(pulse, one)| (pulse.span(), one.belief)).collect();
    rulings.iter().map(|ruling| (ruling.pupil.appliance.clone(), beliefs(ruling))).collect()
}

/// A pulse that several appliances would accept goes to the one that is surest of it.
fn settle_disputes(scene: &Scene, rulings: &mut [Ruling]) {
    let mut surest = vec![(ACCEPT, None); scene.pulses.len()];
    for (index, ruling) in rulings.iter().enumerate() {
        for candidate in ruling.candidates.iter().filter(|candidate| candidate.exemplar.is_some()) {
            if candidate.belief >= surest[candidate.number].0 {
                surest[candidate.number] = (candidate.belief, Some(index));
            }
        }
    }
    for (index, ruling) in rulings.iter_mut().enumerate() {
        for candidate in &mut ruling.candidates {
            if surest[candidate.number].1.is_some_and(|winner| winner != index) {
                candidate.belief = 0.0;
            }
        }
    }
}

/// What the user said holds, whatever was inferred.
fn enforce(scene: &Scene, pupils: &[Pupil], lessons: &Lessons, ledger: &mut Ledger) {
    for pupil in pupils {
        pupil.did_not_run.iter().for_each(|span| ledger.limit(&pupil.appliance, span.clone(), |_| 0.0));
        ledger.credit(&pupil.appliance, lessons.count(&pupil.appliance));
    }
    for Pupil { appliance, signature, ran, .. } in pupils {
        for span in ran {
            let mut watts = signature.labelled_watts(scene, span);
            let held = ledger.part(appliance).map_or(0.0, |part| total(&part.power[span.clone()]));
            let rest = &ledger.unexplained()[span.clone()];
            // If nothing stands out from its surroundings, the mark means the load that is unexplained there.
            if total(&watts).max(held / ALREADY_FOUND) < 0.1 * total(rest) {
                watts = rest.to_vec();
            }
            // The stretch also holds whatever else was on, so an estimate that is already there is the better one.
            if held > ALREADY_FOUND * total(&watts) {
                continue;
            }
            let may_take = |donor: &Part| !is_background(donor) && !lessons.ran_during(&donor.appliance, span);
            ledger.raise(appliance, span.clone(), |index| watts[index - span.start], may_take);
        }
    }
}
