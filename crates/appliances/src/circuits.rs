//! Circuits that the file measured: which appliance each is, and how much of the meter they account for.

use std::collections::BTreeMap;

use itertools::izip;

use super::watts::{lower, or_gap, positive};
use super::{Appliance, Evidence, Kind, LateParts, Part};
use meterlens_core::late::Parts;
use meterlens_core::readings::{Circuit, Power, Readings};

/// A circuit that was read for less of the time than this is a log, which teaches the rest.
const LOG_SHARE: f32 = 0.9;

/// The file's own measurements.
pub(crate) struct Circuits {
    /// Those that were read nearly throughout.
    pub whole: BTreeMap<Appliance, Power>,
    /// The others. The networks see their watts, so that their mistakes show where the truth is known.
    logs: BTreeMap<Appliance, Power>,
    /// The load without the whole ones.
    pub rest: Power,
}

impl Circuits {
    pub(crate) fn of(readings: &Readings) -> Self {
        let mut rest: Power = readings.load().iter().map(|&watts| or_gap(positive(watts), watts)).collect();
        let all = 0..rest.len();
        let least = LOG_SHARE * rest.count(all.clone()) as f32;
        let circuits = take_measured(&readings.circuits, &mut rest).into_iter();
        let (whole, logs): (BTreeMap<_, _>, BTreeMap<_, _>) =
            circuits.partition(|(_, watts)| watts.count(all.clone()) as f32 >= least);
        for log in logs.values() {
            rest.iter_mut().zip(log.iter()).for_each(|(rest, &watts)| *rest += positive(watts));
        }
        Self { whole, logs, rest }
    }

    pub(crate) fn measures(&self, appliance: &Appliance) -> bool {
        self.whole.contains_key(appliance) || self.logs.contains_key(appliance)
    }

    /// Makes each log a whole circuit, by what it teaches beside the networks' `estimates`.
    pub(crate) fn learn_from_logs(&mut self, readings: &Readings, estimates: impl FnOnce() -> Vec<Part>) {
        if self.logs.is_empty() {
            return;
        }
        let measured =
            self.whole.iter().map(|(appliance, watts)| Part::new(appliance.clone(), watts.clone(), Evidence::Measured));
        let parts: Vec<Part> = measured.chain(estimates()).collect();
        let taught = (LateParts::present().estimate_from_logs)(readings, &parts, &self.logs);
        for log in self.logs.values() {
            self.rest.iter_mut().zip(log.iter()).for_each(|(rest, &watts)| *rest -= lower(positive(watts), *rest));
        }
        self.whole.append(&mut self.logs);
        for (appliance, watts) in taught {
            self.whole.entry(appliance).and_modify(|log| fill_gaps(log, &watts, &mut self.rest));
        }
    }
}

/// Moves the estimate out of `rest` wherever the circuit was not read.
pub(crate) fn fill_gaps(circuit: &mut [f32], estimate: &[f32], rest: &mut [f32]) {
    for (read, estimate, rest) in izip!(circuit, estimate, rest).filter(|(read, ..)| read.is_nan()) {
        *read = estimate.min(*rest);
        *rest -= *read;
    }
}

/// The circuits of each appliance. Headings that differ only in their spelling, as two files' may, are one appliance.
pub(crate) fn by_appliance(circuits: &[Circuit]) -> BTreeMap<Appliance, Vec<&Power>> {
    let mut appliances: BTreeMap<Appliance, Vec<&Power>> = BTreeMap::new();
    for circuit in circuits {
        let appliance = Appliance::from_heading(&circuit.name).spelt_as_in(appliances.keys());
        if appliance != Kind::Other.into() && circuit.power.iter().any(|watts| !watts.is_nan()) {
            appliances.entry(appliance).or_default().push(&circuit.power);
        }
    }
    appliances
}

/// Takes the circuits out of `rest`, and gives one part for each appliance, with gaps where none of its circuits was read.
/// Circuits that claim more than there is are scaled down to fit.
fn take_measured(circuits: &[Circuit], rest: &mut Power) -> BTreeMap<Appliance, Power> {
    let mut parts = BTreeMap::new();
    for (appliance, circuits) in by_appliance(circuits) {
        let mut part = Power::gaps(rest.len());
        for circuit in circuits {
            for (sum, &watts) in part.iter_mut().zip(circuit.iter()) {
                *sum = if watts.is_nan() { *sum } else { positive(*sum) + positive(watts) };
            }
        }
        parts.insert(appliance, part);
    }
    let mut claimed = vec![0.0; if parts.is_empty() { 0 } else { rest.len() }];
    for part in parts.values() {
        claimed.iter_mut().zip(part.iter()).for_each(|(claimed, &watts)| *claimed += positive(watts));
    }
    for (index, (rest, claimed)) in rest.iter_mut().zip(claimed).enumerate() {
        if claimed > *rest {
            parts.values_mut().for_each(|part| part[index] *= *rest / claimed);
        }
        *rest -= lower(claimed, *rest);
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn circuits_of_a_kind_add_up_and_never_exceed_the_meter() {
        const GAP: f32 = f32::NAN;
        let circuit = |name: &str, watts: [f32; 3]| Circuit { name: name.into(), power: watts.to_vec().into() };
        let circuits = [
            circuit("Fridge", [50.0, 100.0, GAP]),
            circuit("Freezer", [GAP, 100.0, GAP]),
            circuit("Shed", [-5.0, 200.0, GAP]),
            circuit("shed", [GAP, GAP, 10.0]),
        ];
        let mut rest = Power::from(vec![200.0; 3]);
        let parts = take_measured(&circuits, &mut rest);
        assert_eq!(parts[&Kind::Fridge.into()], vec![50.0, 100.0, GAP].into());
        assert_eq!(parts[&Appliance::Named("Shed".into())], vec![0.0, 100.0, 10.0].into());
        assert_eq!(rest, vec![150.0, 0.0, 190.0].into());
    }
}
