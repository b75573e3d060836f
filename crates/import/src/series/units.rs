//! The unit of a column that states none, or one that no home could have.

use itertools::Itertools;

use super::log::{Channel, Span};
use super::scale::{Doubt, Scale, is_power, is_temperature, says_energy, says_power, stated, watts_per};
use crate::Unit;
use crate::cell::clock::HOUR;
use crate::origin::Claim;
use crate::words::Word;

/// The mean power of homes, from a small flat to a house that is heated by electricity in winter.
const PLAUSIBLE_WATTS: std::ops::Range<f64> = 50.0..6000.0;
const TYPICAL_WATTS: f64 = 500.0;
const UNITS: [Unit; 4] = [Unit::Kwh, Unit::W, Unit::Wh, Unit::Kw];

/// The size of a channel's values.
struct Size {
    mean: f64,
    highest: f64,
    /// The share of values that are not zero. Panels leave the import at zero for much of the time.
    active: f64,
    /// The size that nine values in ten pass, and the one that one in ten does. None if there are too few to tell.
    range: Option<[f64; 2]>,
    /// The time that `mean` belongs to.
    seconds: f64,
    whole_numbers: bool,
}

impl Size {
    fn of(channel: &Channel, spans: &[Span]) -> Option<Self> {
        let stride = if channel.is_cumulative() { 1 } else { (spans.len() / 5000) | 1 };
        let sample = spans.iter().step_by(stride).map(|span| (span, channel.values[span.row as usize]));
        let sample = sample.filter(|(_, value)| !value.is_nan()).collect_vec();
        let highest = sample.iter().map(|&(_, value)| value).reduce(f64::max)?;
        if channel.is_cumulative() {
            let changes = sample.iter().dedup_by(|a, b| a.1 == b.1).tuple_windows();
            let rates = changes.map(|(a, b)| (b.1 - a.1) / (b.0.start - a.0.start) as f64).filter(|&rate| rate > 0.0);
            let rates = rates.sorted_unstable_by(f64::total_cmp).collect_vec();
            let mean = rates.get(rates.len() / 2).copied().unwrap_or(0.0);
            return Some(Self {
                mean,
                highest,
                active: 1.0,
                range: usual_range(&rates),
                seconds: 1.0,
                whole_numbers: false,
            });
        }
        let mean = |of: fn(&(&Span, f64)) -> f64| sample.iter().map(of).sum::<f64>() / sample.len() as f64;
        let whole_numbers = sample.len() > 20 && sample.iter().all(|(_, value)| value.fract() == 0.0);
        let range = usual_range(&sample.iter().map(|row| row.1.abs()).sorted_unstable_by(f64::total_cmp).collect_vec());
        Some(Self {
            mean: mean(|row| row.1.abs()),
            highest,
            active: mean(|row| f64::from(row.1 != 0.0)),
            range,
            seconds: mean(|row| row.0.length.into()),
            whole_numbers,
        })
    }

    fn watts(&self, unit: Unit) -> f64 {
        self.mean * watts_per(unit, self.seconds)
    }

    /// The plausible ones among `units`, the likeliest first, without those that come to the same.
    fn plausible(&self, units: impl Iterator<Item = Unit>) -> Vec<Unit> {
        self.ranked(units).into_iter().filter(|&unit| PLAUSIBLE_WATTS.contains(&self.watts(unit))).collect()
    }

    fn ranked(&self, units: impl Iterator<Item = Unit>) -> Vec<Unit> {
        let distance = |&unit: &Unit| (self.watts(unit) / self.active.max(0.1) / TYPICAL_WATTS).ln().abs();
        let units = units.sorted_by(|a, b| distance(a).total_cmp(&distance(b)));
        units.dedup_by(|&a, &b| (self.watts(a) - self.watts(b)).abs() <= 1e-3 * self.watts(a)).collect()
    }
}

fn usual_range(sorted: &[f64]) -> Option<[f64; 2]> {
    (sorted.len() >= 20).then(|| [sorted[sorted.len() / 10], sorted[sorted.len() * 9 / 10]])
}

/// The units of the file's mains so far, which other columns are likely to share, and their mean power.
#[derive(Default)]
pub struct KnownUnits {
    scales: Vec<Scale>,
    mains_watts: f64,
}

impl KnownUnits {
    /// The scale of each of `channels` that has values, with its index.
    pub fn decide<'a>(
        &mut self,
        channels: impl Iterator<Item = (usize, &'a Channel)>,
        spans: &[Span],
        chosen: Option<Unit>,
    ) -> Vec<(usize, Scale)> {
        let sized = channels.filter_map(|(index, channel)| Some((index, channel, Size::of(channel, spans)?)));
        let in_order = sized.sorted_by(|(_, x, a), (_, y, b)| {
            // A home's own use has a usual size, which its import lacks if it has panels.
            let rank = |Channel { origin, .. }: &Channel| {
                (stated(origin).is_none(), !matches!(origin.claim(), Claim::Use | Claim::Home), origin.claim())
            };
            rank(x).cmp(&rank(y)).then(b.mean.total_cmp(&a.mean))
        });
        let (circuits, others): (Vec<_>, Vec<_>) = in_order
            .partition(|(_, channel, _)| channel.origin.claim() == Claim::Circuit && stated(&channel.origin).is_none());
        let mut scales = Vec::new();
        for (index, channel, size) in others {
            let claim = channel.origin.claim();
            let chosen = chosen.filter(|&unit| match claim {
                Claim::Temperature => is_temperature(unit),
                _ => !is_temperature(unit) && (claim != Claim::Reactive || self.scales.is_empty()),
            });
            let scale = match (stated(&channel.origin), chosen) {
                (Some(unit), _) => Scale { unit, inferred: false, doubt: doubt_of_stated(unit, channel, &size) },
                (None, Some(unit)) => Scale { unit, inferred: false, doubt: None },
                (None, None) => self.infer(channel, &size),
            };
            if claim <= Claim::Unknown {
                self.scales.push(Scale { inferred: true, ..scale.clone() });
                self.mains_watts += if claim.could_be_mains() { size.watts(scale.unit) } else { 0.0 };
            }
            scales.push((index, scale));
        }
        // Circuits share a unit: the mains' own, or else the largest that keeps their sum within the mains.
        let watts = |unit| circuits.iter().map(|(.., size)| size.watts(unit)).sum::<f64>();
        let fitting =
            self.scales.iter().map(|scale| scale.unit).take(1).chain([Unit::Kwh, Unit::Kw, Unit::Wh, Unit::W]);
        let fitting = fitting.filter(|&unit| watts(unit) <= 1.1 * self.mains_watts).collect_vec();
        scales.extend(circuits.iter().map(|(index, channel, size)| {
            let shared = fitting.iter().copied().find(|&unit| suits(unit, channel));
            (*index, shared.or(chosen).map_or_else(|| self.infer(channel, size), Scale::inferred))
        }));
        scales
    }

    fn infer(&self, channel: &Channel, size: &Size) -> Scale {
        if channel.origin.claim() == Claim::Temperature {
            let is_hot = size.highest > 50.0 || size.mean > 36.0;
            return Scale::inferred(if is_hot { Unit::Fahrenheit } else { Unit::Celsius });
        }
        let is_shared = |scale: &&Scale| suits(scale.unit, channel) && size.watts(scale.unit) < 20_000.0;
        if let Some(shared) = self.scales.iter().find(is_shared) {
            return shared.clone();
        }
        let long = size.seconds > 12.0 * HOUR as f64;
        // Nobody logs a home's hours in whole kilowatts, or its days as mean power.
        let possible = |&unit: &Unit| match unit {
            Unit::Kw | Unit::Kwh if size.whole_numbers && !long => false,
            _ => suits(unit, channel) && !(long && is_power(unit) && !says_power(&channel.origin)),
        };
        let plausible = size.plausible(UNITS.into_iter().filter(possible));
        // Suppliers, who write quarters of an hour or longer, mean kWh by "consumption".
        let supplier = size.seconds >= 900.0
            && channel.origin.words.any(&[Word::Use, Word::Import, Word::Export, Word::Electricity]);
        // In everyday speech "power" is also energy, above all a day's.
        let as_energy = || size.plausible([Unit::Kwh, Unit::Wh].into_iter().filter(|_| long));
        let doubted = |units: Vec<Unit>| Scale { unit: units[0], inferred: true, doubt: Some(Doubt::Unstated(units)) };
        match plausible[..] {
            [_, _, ..] if supplier && plausible.contains(&Unit::Kwh) => Scale::inferred(Unit::Kwh),
            [power, ..] if is_power(power) && !as_energy().is_empty() => doubted([as_energy(), plausible].concat()),
            [_, _, ..] => doubted(plausible),
            [only] => Scale::inferred(only),
            [] => {
                let nearest = size.ranked(UNITS.into_iter().filter(possible));
                Scale::inferred(as_energy().into_iter().chain(nearest).next().unwrap_or(Unit::Kwh))
            }
        }
    }
}

/// Mains that never fall to a home's size, or never rise to it, may be in another unit than their heading says.
fn doubt_of_stated(unit: Unit, channel: &Channel, size: &Size) -> Option<Doubt> {
    let origin = &channel.origin;
    let [low, high] = size.range?.map(|value| value * watts_per(unit, size.seconds));
    let is_off = low > 5000.0 || size.watts(unit) > 30_000.0 || low > 0.0 && high < 5.0;
    let differs = |&other: &Unit| !(0.4..2.5).contains(&(size.watts(other) / size.watts(unit)));
    let others = UNITS.into_iter().filter(differs).filter(|&other| !(channel.is_cumulative() && is_power(other)));
    // A heading is more often wrong in its prefix or in its "h" than in both.
    let one_slip = |&other: &Unit| is_power(other) == is_power(unit) || is_kilo(other) == is_kilo(unit);
    let likelier = size.plausible(others.filter(one_slip));
    (is_off && origin.claim().could_be_mains() && origin.choice.unit.is_none() && !likelier.is_empty())
        .then(|| Doubt::Stated([likelier, vec![unit]].concat()))
}

fn is_kilo(unit: Unit) -> bool {
    matches!(unit, Unit::Kw | Unit::Kwh)
}

fn suits(unit: Unit, channel: &Channel) -> bool {
    if is_power(unit) {
        !says_energy(&channel.origin) && !channel.is_cumulative()
    } else {
        !says_power(&channel.origin)
    }
}
