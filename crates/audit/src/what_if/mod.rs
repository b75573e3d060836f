//! What a battery, solar panels, a heat pump or a car would do for this home.

mod additions;
mod day_ahead;
mod outcome;
mod scenario;
mod study;
#[cfg(test)]
mod tests;

use additions::{Additions, Heating};
pub(crate) use day_ahead::day_ahead;
use itertools::{Itertools, izip};
use meterlens_core::place::Place;
use meterlens_core::readings::{Grid, Kwh, Power, Step, zone_name};
use meterlens_money::Country;
pub use meterlens_money::what_if::*;
pub use meterlens_solar::Roof;
pub use outcome::*;
pub use scenario::Scenario;
use study::Study;

use crate::Audit;

/// The curve of sizes reaches this many kWh.
pub const LARGEST_BATTERY: u8 = 30;
/// A heat pump is sized for a cold spell, which a typical year lacks, so it can draw more than that year's peak.
const HEAT_PUMP_RESERVE: f32 = 2.0;

/// The readings' own intervals, as they would have been.
#[derive(Clone, Debug, PartialEq)]
pub struct ChangedMeter {
    pub flows: Flows<Power>,
    /// Of the new panels.
    pub production: Option<Power>,
}

impl Audit {
    /// Middling equipment for this home: a battery if it exports, and otherwise panels that face the equator.
    pub fn usual_scenario(&self) -> Scenario {
        let country = Country::of_zone(&zone_name(self.readings.grid.zone()));
        let is_south = self.what_if_place().is_some_and(|place| place.latitude() < 0.0);
        let exports = self.readings.export.iter().any(|export| export.has_flow());
        Scenario {
            name: String::new(),
            changes: [if exports { Change::Battery } else { Change::Solar }].into(),
            roofs: Roof::new(4.0, 30.0, if is_south { 0.0 } else { 180.0 }).into_iter().collect(),
            quoted_kwh_per_kwp: None,
            battery: Battery::new(10.0, 5.0),
            heat_pump: HeatPump { replaces: country.boiler(), emitter: Emitter::Radiators, rated_kw: None },
            car: Car { km: 12_000.0, charger_kw: 7.0, charging: Charging::CheapestHours },
            supply: country.supply(),
            assumptions: Assumptions::default(),
        }
    }

    /// The typical year with all of the scenario's changes, under the home's tariff that is then cheapest.
    pub fn what_if(&self, scenario: &Scenario) -> Result<Outcome, WhatIfError> {
        let study = Study::new(self, scenario)?;
        let (changed, priced) = study.cheapest(scenario)?;
        let (grid, before, after) =
            (&study.readings.grid, flows(&Simulation::new(study.readings, None)?), flows(&changed.meter));
        let running = |change| priced.map_or(Ok(None), |priced| study.running_cost(change, &changed, priced.after));

        let heating = study.additions.heating.as_ref();
        let heat_pump =
            heating.map(|heating| running(Change::HeatPump).map(|cost| heat_pump_year(scenario, heating, grid, cost)));
        let heat_pump = heat_pump.transpose()?;
        let car =
            changed.car.map(|energy| running(Change::Car).map(|running| CarYear { energy, running })).transpose()?;
        let loads = NewLoads {
            heat_pump_kw: heat_pump.map_or(0.0, |year| year.most_kw),
            charger_kw: car.map_or(0.0, |_| scenario.car.charger_kw),
            battery_kw: changed.battery_cycles.map_or(0.0, |_| scenario.battery.kw),
        };
        let supply = scenario.supply.check(&self.readings, loads)?.filter(|check| check.new_amps > 0.0);

        let mut seasons = [7, 1].map(|month| middling_day(grid, month, &before, &after));
        if self.what_if_place().is_some_and(|place| place.latitude() < 0.0) {
            seasons.reverse();
        }
        let [summer_day, winter_day] = seasons;
        let totals =
            |flows: &Flows<Power>| Flows { import: energy(&flows.import, grid), export: energy(&flows.export, grid) };
        Ok(Outcome {
            before: totals(&before),
            after: totals(&after),
            priced,
            unusable_tariffs: study.unusable_tariffs.clone(),
            solar: study.additions.production.as_ref().map(|made| solar_months(made, grid, &before, &after)),
            battery_cycles: changed.battery_cycles,
            heat_pump,
            car,
            supply,
            summer_day,
            winter_day,
            estimated_share: study.estimated_share,
        })
    }

    /// The scenario's battery at every whole size, beside its other changes. Empty without a tariff.
    pub fn battery_curve(&self, scenario: &Scenario) -> Result<BatteryCurve, WhatIfError> {
        let scenario = scenario.with_only(scenario.changes.iter().copied().chain([Change::Battery]));
        Study::new(self, &scenario)?.battery_curve((0..=LARGEST_BATTERY).map(f32::from))
    }

    /// Each of the scenario's changes alone, then each pair, and so on. Empty without a tariff.
    pub fn combinations(&self, scenario: &Scenario) -> Result<Vec<Combination>, WhatIfError> {
        let study = Study::new(self, scenario)?;
        let combination = |changes: Vec<Change>| {
            let (_, priced) = study.cheapest(&scenario.with_only(changes.clone()))?;
            Ok(priced.map(|priced| Combination { changes, priced }))
        };
        scenario.changes.iter().copied().powerset().skip(1).map(combination).flatten_ok().collect()
    }

    /// The real readings with the scenario's changes, under the household's own tariff.
    pub fn changed_meter(&self, scenario: &Scenario) -> Result<ChangedMeter, WhatIfError> {
        let (readings, split) = (self.readings(), &self.labels().split);
        let additions = Additions::new(self, scenario, readings, split)?;
        let changed = additions.apply(scenario, readings, self.settings().tariffs.first())?;
        Ok(ChangedMeter { flows: flows(&changed.meter), production: additions.production })
    }

    fn what_if_place(&self) -> Option<Place> {
        meterlens_solar::locate(&self.settings().profile, self.readings.grid.zone())
    }
}

fn flows(meter: &Simulation) -> Flows<Power> {
    Flows { import: meter.import(), export: meter.export().clone() }
}

fn energy(power: &Power, grid: &Grid) -> Kwh {
    power.energy(grid, 0..grid.len())
}

fn heat_pump_year(scenario: &Scenario, heating: &Heating, grid: &Grid, running: Option<RunningCost>) -> HeatPumpYear {
    let HeatPump { replaces, rated_kw, .. } = scenario.heat_pump;
    let daily = heating.heat_pump.resample(grid, &grid.at_step(Step::Day), 0.5);
    let coldest_day_kw = daily.iter().copied().fold(0.0, f32::max) / 1000.0;
    HeatPumpYear {
        electricity: energy(&heating.heat_pump, grid),
        heat: heating.heaters.as_ref().map_or(Kwh(replaces.boiler_heat_kwh().into()), |heaters| energy(heaters, grid)),
        most_kw: rated_kw.unwrap_or((HEAT_PUMP_RESERVE * coldest_day_kw).ceil()),
        running,
    }
}

/// Whatever the export rises by counts as the new panels' export.
fn solar_months(production: &Power, grid: &Grid, before: &Flows<Power>, after: &Flows<Power>) -> [SolarMonth; 12] {
    let (mut totals, months) = ([SolarMonth::default(); 12], grid.at_step(Step::Month));
    for (index, month) in months.intervals().enumerate() {
        let kwh = |power: &Power| power.energy(grid, grid.range(month)).0;
        let (produced, exported) = (kwh(production), kwh(&after.export) - kwh(&before.export));
        let total = &mut totals[months.clock(index).month() as usize - 1];
        total.produced += Kwh(produced);
        total.used += Kwh(produced - exported.max(0.0).min(produced));
    }
    totals
}

/// The day of `month` whose net use after the changes is the median.
fn middling_day(grid: &Grid, month: i8, before: &Flows<Power>, after: &Flows<Power>) -> Day {
    let net = |flows: &Flows<Power>, day| -> Power {
        let day = grid.range(day);
        izip!(&flows.import[day.clone()], &flows.export[day]).map(|(import, export)| import - export).collect()
    };
    let days = grid.at_step(Step::Day);
    // The first day is left out, since a battery starts it empty.
    let in_month = days.intervals().enumerate().skip(1).filter(|&(index, _)| days.clock(index).month() == month);
    let by_use = in_month.map(|(_, day)| (day, net(after, day).iter().sum::<f32>()));
    let by_use = by_use.sorted_by(|a, b| a.1.total_cmp(&b.1)).collect_vec();
    let day = by_use.get(by_use.len() / 2).map_or(days.period_of(0..1), |&(day, _)| day);
    let intervals = grid.range(day).map(|index| grid.period_of(index..index + 1)).collect();
    Day { intervals, before: net(before, day), after: net(after, day) }
}
