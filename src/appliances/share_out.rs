//! Shares out a home's load: first what was measured, then what the models find, then what is always on.

use super::network::{KINDS, Network, Scale, Weights};
use super::support::is_supported;
use super::weather::{DayOfLoad, heating_shares};
use super::{Appliance, Evidence, Kind, Part, Split, baseline, circuits, confidence, solar};
use crate::progress::Progress;
use crate::readings::{Power, Readings, Step};

/// Splits the home's load among its appliances, with the bundled networks.
pub fn split(readings: &Readings, progress: Progress) -> Split {
    let load = |scale| Network::load(&Weights::bundled(), scale).expect("the bundled weights fit the network");
    split_with(Scale::reading(readings.grid.step()).map(load).as_ref(), readings, progress)
}

/// As [`split`], with the network for the readings' step. Without one, only season and weather explain anything.
pub fn split_with(network: Option<&Network>, readings: &Readings, progress: Progress) -> Split {
    let mut rest: Power = readings.load().iter().map(|&watts| if watts < 0.0 { 0.0 } else { watts }).collect();
    let mut measured = circuits::take_measured(&readings.circuits, &mut rest);
    let mut parts = Vec::new();

    for (kind, mut estimate) in supported_estimates(network, readings, &rest, progress) {
        let appliance = Appliance::from(kind);
        if let Some(circuit) = measured.get_mut(&appliance) {
            fill_gaps(circuit, &estimate, &mut rest);
        } else {
            take(&mut estimate, &mut rest);
            let confidence = confidence(&appliance, readings.grid.step()).unwrap_or(0.0);
            parts.push(Part::new(appliance, estimate, Evidence::Estimated { confidence }));
        }
    }

    if network.is_some() && !measured.contains_key(&Kind::AlwaysOn.into()) {
        let seen = |index| rest.at(index).filter(|_| !readings.estimated[index] && !solar::is_hidden(readings, index));
        let levels: Option<Power> = baseline::always_on(&readings.grid, seen).map(Iterator::collect);
        if let Some(mut power) = levels.filter(|levels| levels.iter().any(|&watts| watts > 0.0)) {
            take(&mut power, &mut rest);
            parts.push(Part::new(Kind::AlwaysOn.into(), power, Evidence::Baseline));
        }
    }

    for (appliance, circuit) in measured {
        let power = circuit.iter().zip(rest.iter()).map(|(watts, &rest)| or_gap(watts.max(0.0), rest)).collect();
        parts.push(Part::new(appliance, power, Evidence::Measured));
    }
    parts.sort_by(|a, b| a.appliance.cmp(&b.appliance));
    parts.push(Part::new(Kind::Other.into(), rest, Evidence::Unexplained));
    progress(1.0);
    Split { parts }
}

fn or_gap(watts: f32, load: f32) -> f32 {
    if load.is_nan() { f32::NAN } else { watts }
}

/// Moves the estimate out of `rest` wherever the circuit was not read.
fn fill_gaps(circuit: &mut [f32], estimate: &[f32], rest: &mut [f32]) {
    for ((read, estimate), rest) in circuit.iter_mut().zip(estimate).zip(rest).filter(|((read, _), _)| read.is_nan()) {
        *read = estimate.min(*rest);
        *rest -= *read;
    }
}

/// Moves `part` out of `rest`, as far as there is any left.
fn take(part: &mut [f32], rest: &mut [f32]) {
    for (part, rest) in part.iter_mut().zip(rest) {
        *part = or_gap(part.min(*rest), *rest);
        *rest -= *part;
    }
}

fn supported_estimates(
    network: Option<&Network>,
    readings: &Readings,
    rest: &Power,
    progress: Progress,
) -> Vec<(Kind, Power)> {
    let seen: Power = rest
        .iter()
        .zip(&readings.estimated)
        .map(|(&watts, &estimated)| if estimated { f32::NAN } else { watts })
        .collect();
    let Some(network) = network else {
        return Vec::from_iter(heating_by_day(readings, &seen).map(|power| (Kind::HeatingCooling, power)));
    };
    let estimates = network.estimate(&seen, readings.temperature.as_ref(), &readings.grid, progress);
    let can_be_seen = |kind| kind != Kind::HeatingCooling || !solar::is_mostly_hidden(readings);
    KINDS
        .into_iter()
        .zip(estimates)
        .filter(|(kind, power)| can_be_seen(*kind) && is_supported(*kind, readings.grid.step(), power, &seen))
        .collect()
}

fn heating_by_day(readings: &Readings, seen: &Power) -> Option<Power> {
    // Solar panels alone make the import rise in winter.
    if (0..seen.len()).any(|index| solar::is_hidden(readings, index)) {
        return None;
    }
    let (grid, days) = (&readings.grid, readings.grid.at_step(Step::Day));
    let watts = seen.resample(grid, &days, 0.8);
    let celsius = readings.temperature.as_ref().map(|series| series.resample(grid, &days, 0.5));
    let day = |index| {
        Some(DayOfLoad { watts: watts.at(index)?, celsius: celsius.as_ref().and_then(|series| series.at(index)) })
    };
    let shares = Power::from(heating_shares(&(0..days.len()).map(day).collect::<Vec<_>>())?).resample(&days, grid, 0.0);
    Some(shares.iter().zip(seen.iter()).map(|(share, watts)| (share * watts).max(0.0)).collect())
}

#[cfg(test)]
mod tests;
