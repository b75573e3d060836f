//! Decides, for every pulse in the history, whether it belongs to a taught appliance.
//!
//! A handful of answers is too few to train on. So a fixed rule first weighs each pulse's likeness to the labelled
//! runs with the networks' evidence; the household's PCA-SSA-ELM then learns from the answers and a sample of the
//! pulses that the rule is sure of, which shows it programmes and habits that the labelled runs lack.

use std::ops::Range;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::ledger::Ledger;
use super::scene::Scene;
use super::signature::{Likeness, Signature};
use crate::appliances::runs::{Features, Pulse};
use crate::appliances::{Appliance, Part};
use crate::learn::activation::sigmoid;
use crate::learn::stats::mean;
use crate::learn::{Examples, Recipe, SparrowSearch, Table};

/// A pulse is weighed if its level is this near an exemplar's, or the networks gave the appliance this share of it.
const NEAR_LEVEL: f32 = 0.25;
const SOME_SHARE: f32 = 0.1;
/// How many exemplars, the nearest in level and energy, are laid over each pulse.
const OVERLAYS: usize = 5;
/// The rule is sure of a pulse whose belief is this near to 0 or 1.
const SURE_WITHIN: f32 = 0.2;
/// Of the sure pulses, for training.
const SAMPLE: usize = 600;
/// How many sampled pulses an answer counts for.
const ANSWER_WEIGHT: usize = 3;
/// The classifier's share of the final belief; the rule has the rest.
const CLASSIFIER_SHARE: f32 = 0.5;

const HOUSEHOLD: Recipe = Recipe {
    hidden_units: 23,
    ridge: 1e-3,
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Cues {
    likeness: Likeness,
    /// The shares of the pulse that the networks gave to the appliance, and to others.
    pub own: f32,
    rivals: f32,
    /// From 0 to 1: how far the networks shared it out as they did the labelled runs, rightly or wrongly.
    agreement: f32,
    /// How far the networks know this machine: its share of the labelled runs.
    trust: f32,
    mismatch: f32,
    /// 1 if the pulse was too short to show its level.
    brief: f32,
    /// From 0 to 1: how near its time of day is to the labelled runs', as far as they keep to one.
    punctuality: f32,
    /// From 0 to 1: how much more it is like the rejected runs than like the labelled ones.
    pub rejected: f32,
}

impl Cues {
    fn terms(&self) -> [f32; 14] {
        let Likeness { level, size, texture, company, fits, explains, context } = self.likeness;
        [
            (level / 0.04).powi(2).ln_1p(),
            (size / 0.3).powi(2).ln_1p(),
            context * texture,
            company,
            context * (fits - 0.7),
            context * (explains - 0.7),
            self.own.sqrt(),
            self.trust,
            self.rivals,
            self.agreement,
            self.mismatch,
            self.brief,
            self.punctuality,
            self.rejected,
        ]
    }

    /// The rule's log-odds that the pulse is the appliance's.
    fn log_odds(&self) -> f32 {
        const WEIGHTS: [f32; 14] = [-1.0, -1.0, -4.0, -1.0, 5.0, 3.0, 6.0, -3.0, -1.0, 1.0, -1.0, -1.0, 1.0, -8.0];
        const BIAS: f32 = 0.5;
        BIAS + self.terms().iter().zip(WEIGHTS).map(|(term, weight)| term * weight).sum::<f32>()
    }
}

/// One appliance's answers, with what they show.
pub struct Pupil {
    pub appliance: Appliance,
    pub ran: Vec<Range<usize>>,
    pub did_not_run: Vec<Range<usize>>,
    pub signature: Signature,
}

impl Pupil {
    /// The pulses that could be the appliance's, in time order.
    pub fn judge(&self, scene: &Scene, ledger: &Ledger) -> Vec<Candidate> {
        let Some(part) = ledger.part(&self.appliance) else { return Vec::new() };
        let parts = std::iter::once(part).chain(ledger.rivals(&self.appliance)).collect_vec();
        let labelled = self.signature.exemplars.iter().map(|exemplar| &scene.pulses[exemplar.number]).collect_vec();
        let usual = Habits::of(scene, &parts, &labelled);
        let claimed = |&number: &usize| claim(scene, part, &scene.pulses[number], 0.0) >= SOME_SHARE;
        let rejected = self.did_not_run.iter().flat_map(|span| scene.within(span)).filter(claimed).collect_vec();
        let unwanted = Signature::learn(scene, &rejected.iter().map(|&n| scene.pulses[n].span()).collect_vec());

        let near = |&number: &usize| self.signature.level_distance(&scene.pulses[number]) < NEAR_LEVEL;
        let numbers = (0..scene.pulses.len()).filter(|number| near(number) || claimed(number)).collect_vec();
        let runs = numbers.iter().map(|&number| &scene.pulses[number]);
        let features = Features::of_all(scene.readings, runs.map(|pulse| (pulse.span(), pulse.profile(&scene.load))));
        let weigh =
            |(&number, features)| self.weigh(scene, number, usual.cues(scene, &parts, number, features), &unwanted);
        let mut candidates = numbers.iter().zip(&features).map(weigh).collect_vec();

        let labelled = self.signature.exemplars.iter().map(|exemplar| (exemplar.number, true));
        let answered = labelled.chain(rejected.iter().map(|&number| (number, false)));
        let answered = answered.filter_map(|(number, ran)| Some((numbers.binary_search(&number).ok()?, ran)));
        retrain(&mut candidates, &features, &answered.collect_vec());
        candidates
    }

    fn weigh(&self, scene: &Scene, number: usize, mut cues: Cues, unwanted: &Signature) -> Candidate {
        let pulse = &scene.pulses[number];
        let energy = scene.energy(pulse);
        let nearness = |signature: &Signature, index: usize| {
            let (level, size) = signature.exemplars[index].distances(pulse, energy);
            1.0 / (1.0 + (level / 0.05).powi(2) + (size / 0.4).powi(2))
        };
        let exemplars = &self.signature.exemplars;
        let nearest = (0..exemplars.len()).map(|index| (index, nearness(&self.signature, index)));
        let nearest = nearest.k_largest_by(OVERLAYS, |a, b| a.1.total_cmp(&b.1)).collect_vec();
        let against: f32 = (0..unwanted.exemplars.len()).map(|index| nearness(unwanted, index)).sum();
        // The networks' word counts as one more answer, so that a single rejection does not undo every run like it.
        let in_favour = nearest.iter().map(|(_, nearness)| nearness).sum::<f32>() + cues.own;
        cues.rejected = against / (against + in_favour + 0.5);

        let overlaid = nearest.iter().map(|&(index, _)| {
            (Some(index), Cues { likeness: exemplars[index].compare(scene, pulse, energy), ..cues })
        });
        let (exemplar, cues) =
            overlaid.max_by(|a, b| a.1.log_odds().total_cmp(&b.1.log_odds())).unwrap_or((None, cues));
        Candidate { number, exemplar, belief: sigmoid(cues.log_odds()), cues }
    }
}

/// How the networks saw the labelled pulses, and when those ran.
struct Habits {
    shares: Vec<f32>,
    clock: [f32; 2],
}

impl Habits {
    fn of(scene: &Scene, parts: &[&Part], labelled: &[&Pulse]) -> Self {
        let each = labelled.iter().map(|pulse| shares(scene, parts, pulse)).collect_vec();
        let runs = labelled.iter().map(|pulse| Features::of(scene.readings, pulse.span(), pulse.profile(&scene.load)));
        let clocks = runs.map(|run| run.clock).collect_vec();
        // Without labelled runs, the networks are taken at their word.
        let share = |part: usize| mean(each.iter().map(|shares| shares[part])).unwrap_or(f32::from(part == 0));
        Self {
            shares: (0..=parts.len()).map(share).collect(),
            clock: [0, 1].map(|axis| clocks.iter().map(|clock| clock[axis]).sum::<f32>() / (clocks.len() + 1) as f32),
        }
    }

    fn cues(&self, scene: &Scene, parts: &[&Part], number: usize, features: &Features) -> Cues {
        let pulse = &scene.pulses[number];
        let shares = shares(scene, parts, pulse);
        let [sine, cosine] = self.clock;
        Cues {
            own: shares[0],
            rivals: shares[1..parts.len()].iter().sum(),
            agreement: shares.iter().zip(&self.shares).map(|(share, usual)| (share * usual).sqrt()).sum(),
            trust: self.shares[0],
            mismatch: pulse.mismatch(),
            brief: f32::from(!pulse.shows_its_level()),
            punctuality: sine * features.clock[0] + cosine * features.clock[1] - (sine * sine + cosine * cosine),
            ..Cues::default()
        }
    }
}

/// The share of a pulse that each part holds, the appliance's own first, and then the share that none holds.
fn shares(scene: &Scene, parts: &[&Part], pulse: &Pulse) -> Vec<f32> {
    let mut left = 1.0_f32;
    let mut shares = Vec::with_capacity(parts.len() + 1);
    for (index, part) in parts.iter().enumerate() {
        let share = claim(scene, part, pulse, if index == 0 { 0.0 } else { level_beside(part, pulse) }).min(left);
        left -= share;
        shares.push(share);
    }
    shares.push(left);
    shares
}

/// What a part drew on both sides of a pulse, and so is no claim on it.
pub fn level_beside(part: &Part, pulse: &Pulse) -> f32 {
    part.power[pulse.span().start - 1].max(part.power[pulse.span().end])
}

fn claim(scene: &Scene, part: &Part, pulse: &Pulse, above: f32) -> f32 {
    let pairs = pulse.profile(&scene.load).zip(&part.power[pulse.span()]);
    let (held, all) =
        pairs.fold((0.0, 0.0), |(held, all), (own, watts)| (held + (watts - above).clamp(0.0, own), all + own));
    held / all
}

/// Trains the household's classifier and blends its verdicts into the beliefs. `answered` numbers candidates.
fn retrain(candidates: &mut [Candidate], features: &[Features], answered: &[(usize, bool)]) {
    let rows: Table = candidates.iter().zip(features).map(|(one, run)| run.all().chain(one.cues.terms())).collect();
    let sure = candidates.iter().positions(|one| (one.belief - 0.5).abs() > 0.5 - SURE_WITHIN).collect_vec();
    let sample =
        sure.sample(&mut Pcg32::seed_from_u64(0), SAMPLE).map(|&index| (index, candidates[index].belief > 0.5));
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
