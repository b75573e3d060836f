//! What a scenario comes to in a typical year.

use meterlens_core::readings::{Kwh, Period, Power};
use meterlens_money::what_if::{Appraisal, CarEnergy, Change, SupplyCheck};
use meterlens_money::{CompareError, Money, Tariff};
use serde::{Deserialize, Serialize};

/// A scenario's year beside the home's typical one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub before: Flows<Kwh>,
    pub after: Flows<Kwh>,
    /// None without a tariff that can price the year.
    pub priced: Option<Priced>,
    /// Why some of the home's tariffs were left out.
    pub unusable_tariffs: Vec<CompareError>,
    /// The new panels, from January.
    pub solar: Option<[SolarMonth; 12]>,
    pub battery_cycles: Option<f32>,
    pub heat_pump: Option<HeatPumpYear>,
    pub car: Option<CarYear>,
    /// From the real readings, not the typical year. None if nothing new draws power.
    pub supply: Option<SupplyCheck>,
    pub summer_day: Day,
    pub winter_day: Day,
    /// The share of the typical year that has no readings behind it.
    pub estimated_share: f32,
}

impl Outcome {
    /// Whether the home would export anything worth a price.
    pub fn exports(&self) -> bool {
        self.after.export.0 >= 1.0
    }

    /// The place among `tariffs` of the one that priced the changed year, if it has no price for that year's export.
    pub fn tariff_without_export_price(&self, tariffs: &[Tariff]) -> Option<usize> {
        let place = self.priced?.after.tariff;
        (self.exports() && !tariffs.get(place)?.pays_for_export()).then_some(place)
    }
}

/// What passes the meter in each direction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flows<T> {
    pub import: T,
    pub export: T,
}

/// Each side is on its own cheapest tariff, so the equipment gets no credit for a switch that pays anyway.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Priced {
    pub before: YearlyBill,
    pub after: YearlyBill,
    /// The gas, oil and petrol that are no longer bought.
    pub fuel_saved: f64,
    pub appraisal: Appraisal,
}

/// A year's electricity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct YearlyBill {
    /// By its place among the home's tariffs.
    pub tariff: usize,
    pub total: Money,
    /// Its price list is shorter than the year, and was repeated.
    pub has_repeated_prices: bool,
}

/// The rest of what was produced is exported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SolarMonth {
    pub produced: Kwh,
    /// At once, or through the battery.
    pub used: Kwh,
}

/// A heat pump's year.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatPumpYear {
    pub electricity: Kwh,
    pub heat: Kwh,
    /// As rated, or else estimated.
    pub most_kw: f32,
    pub running: Option<RunningCost>,
}

/// A car's year.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CarYear {
    pub energy: CarEnergy,
    pub running: Option<RunningCost>,
}

/// For a year, beside the scenario's other changes but without its battery.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunningCost {
    pub before: f64,
    pub after: f64,
}

/// The day of middling net use in a season.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    pub intervals: Vec<Period>,
    /// Drawn from the grid, or sent to it where negative.
    pub before: Power,
    pub after: Power,
}

/// One size of battery, added to the scenario's other changes. Its appraisal is of the battery alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BatterySize {
    pub kwh: f32,
    pub cycles: f32,
    pub tariff: usize,
    pub appraisal: Appraisal,
}

/// Every whole size of battery, from none up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BatteryCurve(pub Vec<BatterySize>);

/// Some of a scenario's changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combination {
    pub changes: Vec<Change>,
    pub priced: Priced,
}

impl BatteryCurve {
    /// The size that gains most in its life, or loses least. Having none is not counted as a size.
    pub fn best(&self) -> Option<&BatterySize> {
        self.0.iter().filter(|size| size.kwh > 0.0).rev().max_by(|a, b| a.appraisal.gain.total_cmp(&b.appraisal.gain))
    }
}

impl SolarMonth {
    pub fn exported(self) -> Kwh {
        self.produced - self.used
    }
}
