//! What speaks for and against a pulse being an appliance's, and the fixed rule that weighs it.

use super::exemplar::Likeness;

const TERMS: usize = 23;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cues {
    /// To the labelled pulse that it is most like.
    pub likeness: Likeness,
    /// The shares of the pulse that the networks gave to the appliance, and to others.
    pub own: f32,
    pub rivals: f32,
    /// The mean of `own` over the labelled pulses: how well the networks know this machine.
    pub trust: f32,
    /// The mean of `own` over the home's pulses of about this level and energy.
    pub own_among_peers: f32,
    /// From 0 to 1: how far the networks shared it out as they did the labelled pulses.
    pub agreement: f32,
    /// From 0 to 1: how far its two switching events differ.
    pub mismatch: f32,
    /// Whether it was too short to show its level.
    pub brief: bool,
    pub watts: f32,
    /// Whether the appliance's runs are single long pulses, which seldom come about by chance.
    pub steady: bool,
    /// At most 0: how far its time of day is from the labelled runs', as far as they keep to one.
    pub lateness: f32,
    /// From 0 for readings of a minute to 1 for those of an hour.
    pub coarseness: f32,
    /// From 0 to 1: how much more it is like the rejected runs than like the labelled ones.
    pub rejected: f32,
}

impl Cues {
    /// Each term, with its weight in the rule. The weights are rounded from a logistic regression on training homes.
    fn weighted_terms(&self) -> [(f32, f32); TERMS] {
        let Likeness { level, size, texture, company, fits, context } = self.likeness;
        let (off_level, off_size) = ((level / 0.04).powi(2).ln_1p(), (size / 0.3).powi(2).ln_1p());
        let (steady, smallness) = (f32::from(self.steady), -(self.watts / 2000.0).ln().min(0.0));
        [
            (1.0, -0.6),
            (off_level, -0.5),
            (off_level * self.coarseness, 0.2),
            (off_size * (1.0 - context), -0.6),
            (off_size * context, -0.15),
            (size.clamp(-2.0, 2.0), -0.1),
            (texture * context, -5.5),
            (company, -0.7),
            ((fits - 0.7) * context, 1.5),
            (self.own.sqrt(), 3.6),
            (self.own * (1.0 - context), -1.0),
            (self.own_among_peers, 2.0),
            (self.trust, -2.0),
            (self.rivals, -0.75),
            (self.agreement, 1.7),
            (self.mismatch, -0.7),
            (f32::from(self.brief), -0.35),
            (smallness, -0.2),
            (self.coarseness, -1.4),
            (self.lateness, 0.5),
            (self.lateness * steady, 1.6),
            (steady, 1.4),
            (self.rejected, -8.0),
        ]
    }

    pub fn terms(&self) -> [f32; TERMS] {
        self.weighted_terms().map(|(term, _)| term)
    }

    /// The rule's log-odds that the pulse is the appliance's.
    pub fn log_odds(&self) -> f32 {
        self.weighted_terms().iter().map(|(term, weight)| term * weight).sum()
    }
}
