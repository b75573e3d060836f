//! Decides, for every pulse in the history, whether it belongs to a taught appliance.
//!
//! A handful of answers is too few to train on. So a fixed rule first weighs each pulse's likeness to the labelled
//! runs with the networks' evidence, and the household's PCA-SSA-ELM then learns from the answers and a sample of the
//! pulses that the rule is sure of.

use std::collections::HashMap;
use std::ops::Range;

use itertools::{Itertools, iproduct, izip};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::answer::Lessons;
use super::claims::Claimants;
use super::cues::Cues;
use super::ledger::Ledger;
use super::scene::Scene;
use super::signature::Signature;
use crate::appliances::Appliance;
use crate::appliances::runs::{Features, Pulse};
use crate::learn::activation::sigmoid;
use crate::learn::{Examples, Recipe, SparrowSearch, Table};

/// A pulse is weighed if its level is this near an exemplar's, or the networks gave the appliance this share of it.
const NEAR_LEVEL: f32 = 0.25;
const SOME_SHARE: f32 = 0.1;
/// How many exemplars, the nearest in level and energy, are laid over each pulse.
const OVERLAYS: usize = 4;
/// Below these log-odds a pulse is not worth laying a programme over.
const HOPELESS: f32 = -4.0;
/// The rule is sure of a pulse whose belief is outside this range.
const SURE_IT_IS_NOT: f32 = 0.33;
const SURE_IT_IS: f32 = 0.6;
/// Of the sure pulses, for training.
const SAMPLE: usize = 800;
/// How many sampled pulses an answer counts for.
const ANSWER_WEIGHT: usize = 3;
/// The classifier's share of the final belief; the rule has the rest.
const CLASSIFIER_SHARE: f32 = 0.4;

const HOUSEHOLD: Recipe = Recipe {
    hidden_units: 23,
    ridge: 1e-3,
    balance: 0.0,
    search: Some(SparrowSearch { sparrows: 8, iterations: 10, ..SparrowSearch::CENTRED }),
    ..Recipe::TUNED
};

/// One pulse, weighed for one appliance.
pub struct Candidate {
    /// In the scene.
    pub number: usize,
    /// The exemplar that it is most like.
    pub exemplar: Option<usize>,
    /// From 0 to 1.
    pub belief: f32,
    pub cues: Cues,
}

/// One appliance's answers, with what they show.
pub struct Pupil {
    pub appliance: Appliance,
    pub ran: Vec<Range<usize>>,
    pub did_not_run: Vec<Range<usize>>,
    pub signature: Signature,
}

impl Pupil {
    pub fn new(scene: &Scene, ledger: &Ledger, lessons: &Lessons, appliance: &Appliance) -> Self {
        let (ran, did_not_run) = (lessons.spans(appliance, true), lessons.spans(appliance, false));
        let claimants = Claimants::new(scene, ledger, appliance);
        let leaning = |pulse: &Pulse| {
            let claims = claimants.claims(pulse);
            claims.own - claims.rivals()
        };
        Self { appliance: appliance.clone(), signature: Signature::learn(scene, &ran, leaning), ran, did_not_run }
    }

    /// The pulses that could be the appliance's, in time order.
    pub fn judge(&self, scene: &Scene, ledger: &Ledger) -> Vec<Candidate> {
        let claimants = Claimants::new(scene, ledger, &self.appliance);
        let claimed = |&number: &usize| claimants.own_share(&scene.pulses[number]) >= SOME_SHARE;
        let near = |&number: &usize| self.signature.level_distance(&scene.pulses[number]) < NEAR_LEVEL;
        let numbers = (0..scene.pulses.len()).filter(|number| near(number) || claimed(number)).collect_vec();
        let pulses = numbers.iter().map(|&number| &scene.pulses[number]).collect_vec();
        let features =
            Features::of_all(scene.readings, pulses.iter().map(|one| (one.span(), one.profile(&scene.load))));

        let unwanted = Signature::learn(scene, &self.did_not_run, |pulse| 2.0 * claimants.own_share(pulse) - 1.0);
        let cues = self.first_cues(scene, &claimants, &pulses, &features);
        let mut candidates =
            izip!(&numbers, cues).map(|(&number, cues)| self.weigh(scene, number, cues, &unwanted)).collect_vec();

        let labelled = self.signature.exemplars.iter().map(|exemplar| (exemplar.number, true));
        let rejected = self.did_not_run.iter().flat_map(|span| scene.within(span)).map(|number| (number, false));
        let answered =
            labelled.chain(rejected).filter_map(|(number, ran)| Some((numbers.binary_search(&number).ok()?, ran)));
        retrain(&mut candidates, &features, &answered.collect_vec());
        candidates
    }

    /// The cues that need no single exemplar.
    fn first_cues(&self, scene: &Scene, claimants: &Claimants, pulses: &[&Pulse], features: &[Features]) -> Vec<Cues> {
        let labelled = self.signature.exemplars.iter().map(|exemplar| &scene.pulses[exemplar.number]);
        let usual_claims = claimants.usual_claims(labelled.clone());
        // The mean of the start times on the clock's unit circle, shortened where there are few.
        let count = (labelled.len() + 1) as f32;
        let clocks = labelled.map(|pulse| Features::of(scene.readings, pulse.span(), pulse.profile(&scene.load)).clock);
        let [sine, cosine] = clocks.fold([0.0; 2], |sum, clock| [sum[0] + clock[0] / count, sum[1] + clock[1] / count]);
        let coarseness = (scene.readings.grid.step().nominal_minutes() as f32).log(60.0).min(1.0);

        let cues = izip!(pulses, features).map(|(pulse, run)| {
            let claims = claimants.claims(pulse);
            Cues {
                own: claims.own,
                rivals: claims.rivals(),
                agreement: claims.agreement(&usual_claims),
                mismatch: pulse.mismatch(),
                brief: !pulse.shows_its_level(),
                watts: pulse.watts,
                steady: self.signature.is_steady,
                trust: usual_claims.own,
                lateness: sine * run.clock[0] + cosine * run.clock[1] - sine.hypot(cosine),
                coarseness,
                ..Cues::default()
            }
        });
        let mut cues = cues.collect_vec();
        consult_peers(&mut cues, features);
        cues
    }

    fn weigh(&self, scene: &Scene, number: usize, mut cues: Cues, unwanted: &Signature) -> Candidate {
        let (pulse, exemplars) = (&scene.pulses[number], &self.signature.exemplars);
        let energy = scene.energy(pulse);
        let nearness = exemplars.iter().map(|exemplar| exemplar.nearness(pulse, energy)).enumerate();
        let nearest = nearness.k_largest_by(OVERLAYS, |a, b| a.1.total_cmp(&b.1)).collect_vec();
        let against: f32 = unwanted.exemplars.iter().map(|exemplar| exemplar.nearness(pulse, energy)).sum();
        // The networks' word counts as an answer, so that a single rejection does not undo every run like it.
        let in_favour = nearest.iter().map(|(_, nearness)| nearness).sum::<f32>() + cues.own + 0.5;
        cues.rejected = against / (against + in_favour);

        let mut exemplar = None;
        for (index, _) in nearest {
            let overlaid = Cues { likeness: exemplars[index].compare(scene, pulse, energy), ..cues };
            if exemplar.is_none() || overlaid.log_odds() > cues.log_odds() {
                (exemplar, cues) = (Some(index), overlaid);
            }
            if cues.log_odds() < HOPELESS {
                break;
            }
        }
        Candidate { number, exemplar, belief: sigmoid(cues.log_odds()), cues }
    }
}

/// A home's machines repeat themselves, so the networks' view of all similar pulses is steadier than that of one.
fn consult_peers(cues: &mut [Cues], features: &[Features]) {
    let cell =
        |cues: &Cues, run: &Features| ((cues.watts.ln() / 0.05) as i32, ((run.watts * run.minutes).ln() / 0.3) as i32);
    let mut cells: HashMap<(i32, i32), (f32, f32)> = HashMap::new();
    for (cues, run) in izip!(&*cues, features) {
        let (sum, count) = cells.entry(cell(cues, run)).or_default();
        (*sum, *count) = (*sum + cues.own, *count + 1.0);
    }
    let around = |&(level, size): &(i32, i32)| {
        let near = iproduct!(level - 1..=level + 1, size - 1..=size + 1).filter_map(|cell| cells.get(&cell));
        let (sum, count) = near.fold((0.0, 0.0), |all, cell| (all.0 + cell.0, all.1 + cell.1));
        ((level, size), sum / count)
    };
    let means: HashMap<_, _> = cells.keys().map(around).collect();
    izip!(cues, features).for_each(|(cues, run)| cues.own_among_peers = means[&cell(cues, run)]);
}

/// Trains the household's classifier and blends its verdicts into the beliefs. `answered` numbers candidates.
fn retrain(candidates: &mut [Candidate], features: &[Features], answered: &[(usize, bool)]) {
    let rows: Table = izip!(&*candidates, features).map(|(one, run)| run.all().chain(one.cues.terms())).collect();
    let sure = candidates.iter().positions(|one| !(SURE_IT_IS_NOT..SURE_IT_IS).contains(&one.belief)).collect_vec();
    let sample = sure.sample(&mut Pcg32::seed_from_u64(0), SAMPLE);
    let sample = sample.map(|&index| (index, candidates[index].belief >= SURE_IT_IS));
    let cases = sample.chain(answered.iter().flat_map(|&answer| [answer; ANSWER_WEIGHT]));
    let examples = Examples::new(cases.map(|(index, ran)| (rows.row(index).iter().copied(), usize::from(ran))));
    // With cases of only one class there is nothing to learn, and the rule stands.
    if let Ok(classifier) = HOUSEHOLD.fit(&examples, 0, &|_| {}) {
        for (candidate, scores) in candidates.iter_mut().zip(classifier.scores(&rows).rows()) {
            candidate.belief += CLASSIFIER_SHARE * (scores[1].clamp(0.0, 1.0) - candidate.belief);
        }
    }
    answered.iter().for_each(|&(index, ran)| candidates[index].belief = f32::from(ran));
}
