//! The networks' evidence: how much of a pulse they gave to which appliance.

use super::ledger::Ledger;
use super::scene::Scene;
use crate::appliances::runs::Pulse;
use crate::appliances::{Appliance, Part};

/// An appliance's part beside its rivals'.
pub struct Claimants<'a> {
    scene: &'a Scene<'a>,
    own: Option<&'a Part>,
    rivals: Vec<&'a Part>,
}

/// Shares of one pulse, which add up to at most 1.
#[derive(Clone, Debug, Default)]
pub struct Claims {
    pub own: f32,
    rivals: Vec<f32>,
}

impl<'a> Claimants<'a> {
    pub fn new(scene: &'a Scene, ledger: &'a Ledger, appliance: &'a Appliance) -> Self {
        Self { scene, own: ledger.part(appliance), rivals: ledger.rivals(appliance).collect() }
    }

    pub fn own_share(&self, pulse: &Pulse) -> f32 {
        self.own.map_or(0.0, |part| pulse.share_above(0.0, &part.power, &self.scene.load))
    }

    pub fn claims(&self, pulse: &Pulse) -> Claims {
        let own = self.own_share(pulse);
        let rivals = self.rivals.iter().scan(1.0 - own, |left, rival| {
            let claim =
                pulse.share_above(level_beside(rival, pulse), &rival.power, &self.scene.load).min(*left).max(0.0);
            *left -= claim;
            Some(claim)
        });
        Claims { own, rivals: rivals.collect() }
    }

    /// The mean claims on some pulses.
    pub fn usual_claims<'p>(&self, pulses: impl ExactSizeIterator<Item = &'p Pulse>) -> Claims {
        let count = pulses.len() as f32;
        let mut usual = Claims { own: 0.0, rivals: vec![0.0; self.rivals.len()] };
        for claims in pulses.map(|pulse| self.claims(pulse)) {
            usual.own += claims.own / count;
            usual.rivals.iter_mut().zip(claims.rivals).for_each(|(usual, claim)| *usual += claim / count);
        }
        usual
    }
}

impl Claims {
    pub fn rivals(&self) -> f32 {
        self.rivals.iter().sum()
    }

    /// From 0 to 1: how alike two pulses were shared out, rightly or wrongly.
    pub fn agreement(&self, other: &Self) -> f32 {
        self.all().zip(other.all()).map(|(a, b)| (a * b).sqrt()).sum()
    }

    fn all(&self) -> impl Iterator<Item = f32> {
        let unclaimed = (1.0 - self.own - self.rivals()).max(0.0);
        self.rivals.iter().copied().chain([self.own, unclaimed])
    }
}

/// What a part drew next to a pulse, and so is no claim on it.
pub fn level_beside(part: &Part, pulse: &Pulse) -> f32 {
    part.power[pulse.span().start - 1].max(part.power[pulse.span().end]).max(0.0)
}
