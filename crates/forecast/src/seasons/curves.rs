//! The yearly curves that a home may have, given its climate and what it is known to own.

use std::array::from_fn;

use jiff::ToSpan;
use jiff::civil::date;
use meterlens_core::appliance::Kind;
use meterlens_core::profile::{Equipment, Profile};
use meterlens_core::readings::Readings;
use meterlens_solar::Climate;

use super::{ByCurve, CURVES, WEEKS};
use crate::history::Flow;

/// The share of homes that heat with electricity, where nothing is said.
const HEATED_SHARE: f32 = 0.25;
/// How often an owner's answer is wrong, or makes no difference.
const MISTAKEN_SHARE: f32 = 0.04;
/// The usual rise for each degree, as a share of the use in mild weather: with the equipment, and without.
const HEATING_PER_DEGREE: [f32; 2] = [0.13, 0.012];
const COOLING_PER_DEGREE: [f32; 2] = [0.25, 0.01];
/// The spread of the temperatures at which homes start to heat or cool. It covers the climate model's error too.
const BASE_SPREAD_CELSIUS: f32 = 2.0;
/// W/m² that keep a polar night's logarithm finite.
const LEAST_SUNSHINE: f32 = 10.0;

/// What shapes a home's seasons. None is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Household {
    pub heating: Option<bool>,
    pub cooling: Option<bool>,
    pub has_panels: bool,
}

pub(super) struct Normals {
    pub celsius: [f32; WEEKS],
    /// Relative to the year's mean.
    sunshine: [f32; WEEKS],
    range: [f32; 2],
}

impl Household {
    pub fn of(readings: &Readings, profile: &Profile) -> Self {
        let exports = readings.export.as_ref().is_some_and(|export| export.has_flow());
        Self {
            heating: profile.owns(Kind::Heating),
            cooling: profile.owns(Kind::Cooling),
            has_panels: profile.owns(Equipment::Solar).unwrap_or(exports),
        }
    }
}

impl Normals {
    pub(super) fn of(climate: &Climate) -> Self {
        let dates: [_; WEEKS] = from_fn(|week| date(2001, 1, 4).saturating_add((week as i64).weeks()));
        let sunshine = dates.map(|date| climate.sunshine(date) + LEAST_SUNSHINE);
        let mean = sunshine.iter().sum::<f32>() / WEEKS as f32;
        Self {
            celsius: dates.map(|date| climate.celsius(date)),
            sunshine: sunshine.map(|sunshine| sunshine / mean),
            range: climate.celsius_range(),
        }
    }

    /// For each week, the logarithm of each curve.
    pub(super) fn curves(&self, household: Household, flow: Flow) -> Vec<ByCurve> {
        let curves: Vec<_> = (1..=CURVES).map(|number| self.curve(household, flow, spread_evenly(number))).collect();
        (0..WEEKS).map(|week| from_fn(|curve| curves[curve][week])).collect()
    }

    /// Each of `draws` lies from 0 to 1, and picks one of the curve's traits.
    fn curve(&self, household: Household, flow: Flow, draws: [f32; 9]) -> [f32; WEEKS] {
        let [heats, cools, heating, cooling, cold_base, heat_base, lighting, sun, own_use] = draws;
        let [coldest, hottest] = self.range;
        let cooled_share = 0.9 / (1.0 + ((23.0 - hottest) / 2.0).exp());
        let per_degree = |told: Option<bool>, share: f32, draw: f32, [with, without]: [f32; 2], size: f32| {
            let share = told.map_or(share, |owns| if owns { 1.0 - MISTAKEN_SHARE } else { MISTAKEN_SHARE });
            if draw < share { with * (0.55 * normal(size)).exp() } else { without * (0.8 * normal(size)).exp() }
        };
        // In a mild climate, a home that does not mention its air conditioner runs it little.
        let cooling_use =
            if household.cooling.is_some() { 1.0 } else { (0.6 + 0.05 * (hottest - 24.0)).clamp(0.3, 1.0) };
        let heating = per_degree(household.heating, HEATED_SHARE, heats, HEATING_PER_DEGREE, heating);
        let cooling = cooling_use * per_degree(household.cooling, cooled_share, cools, COOLING_PER_DEGREE, cooling);
        // People and buildings suit their climate: Sydney heats at a temperature at which Oslo does not.
        let cold_base = 14.0 + 0.3 * (coldest - 3.0) + BASE_SPREAD_CELSIUS * normal(cold_base);
        let heat_base = 20.0 + 0.2 * (hottest - 26.0) + BASE_SPREAD_CELSIUS * normal(heat_base);

        from_fn(|week| {
            let (celsius, sunshine) = (self.celsius[week], self.sunshine[week]);
            let weather = heating * excess(cold_base - celsius) + cooling * excess(celsius - heat_base);
            let load = weather.ln_1p() - 0.16 * lighting * sunshine;
            match flow {
                Flow::Import if household.has_panels => (1.0 + 0.3 * own_use) * load - 1.2 * sun * sun * sunshine.ln(),
                Flow::Import => load,
                Flow::Export => (0.5 + 1.3 * sun) * sunshine.ln() - 0.7 * own_use * load,
            }
        })
    }
}

/// The mean excess over a threshold, of days that scatter about a normal which exceeds it by `degrees`.
fn excess(degrees: f32) -> f32 {
    2.0 * (degrees / 2.0).exp().ln_1p()
}

/// Nearly the standard normal distribution's quantile.
fn normal(share: f32) -> f32 {
    (0.58 * (share / (1.0 - share)).ln()).clamp(-3.0, 3.0)
}

/// A point of Richtmyer's sequence, which fills the unit cube more evenly than chance would.
fn spread_evenly(number: usize) -> [f32; 9] {
    [2, 3, 5, 7, 11, 13, 17, 19, 23].map(|prime| (number as f64 * f64::from(prime).sqrt()).fract() as f32)
}
