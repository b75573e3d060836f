//! A solar home's true use, and where its power came from and went.

use std::sync::Arc;

use itertools::izip;
use meterlens_appliances::{Part, Split};
use meterlens_core::place::Place;
use meterlens_core::profile::{Equipment, Profile};
use meterlens_core::readings::{Grid, Kwh, Period, Power, Readings, Step};
use meterlens_solar::{Account, AccountError, Basis, Totals, locate};
use serde::{Deserialize, Serialize};

use crate::Audit;

/// All that a solar account takes from the profile.
#[derive(PartialEq)]
pub(crate) struct Site {
    place: Option<Place>,
    lacks_panels: bool,
    battery: Option<bool>,
}

pub(crate) struct TrueUse {
    pub account: Result<Account, AccountError>,
    /// The meter's own, unless the consumption is estimated.
    pub readings: Arc<Readings>,
}

/// A solar home's account of one period.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolarSummary {
    pub basis: Basis,
    /// See [`Account::battery`].
    pub battery: bool,
    /// See [`Account::lacks_days`].
    pub lacks_days: bool,
    /// Of the intervals that have every flow, so that they add up.
    pub totals: Totals,
    /// All that the meter counted, as the bills have it.
    pub imported: Kwh,
    pub exported: Kwh,
    /// By the day or, over a long period, by the month.
    pub energies: Flows<Kwh>,
    /// The day that produced the most.
    pub best_day: Option<Period>,
}

/// Where the power came from and went, in each of some periods. NaN is a gap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flows<T> {
    pub periods: Vec<Period>,
    pub used_at_home: Vec<T>,
    pub imported: Vec<T>,
    pub exported: Vec<T>,
}

impl Site {
    /// None where there is no export to account for, whatever the profile says.
    pub(crate) fn of(meter: &Readings, profile: &Profile) -> Option<Self> {
        meter.export.is_some().then(|| Self {
            place: locate(profile, meter.grid.zone()),
            lacks_panels: profile.owns(Equipment::Solar) == Some(false),
            battery: profile.owns(Equipment::Battery),
        })
    }

    fn account(&self, meter: &Readings) -> Result<Account, AccountError> {
        if self.lacks_panels {
            return Err(AccountError::NoPanels);
        }
        let account = Account::new(meter, self.place)?;
        Ok(Account { battery: self.battery.unwrap_or(account.battery) && account.is_estimate(), ..account })
    }
}

impl TrueUse {
    pub(crate) fn new(meter: &Arc<Readings>, profile: &Profile) -> Self {
        let account = Site::of(meter, profile).ok_or(AccountError::NoExport).and_then(|site| site.account(meter));
        let estimated = account.as_ref().ok().filter(|account| account.is_estimate()).and_then(|account| {
            let mut consumption = account.consumption.clone();
            consumption.fill_gaps(&meter.import);
            Readings::clone(meter).with(|channels| channels.consumption = Some(consumption)).ok()
        });
        Self { readings: estimated.map_or_else(|| meter.clone(), Arc::new), account }
    }
}

impl Audit {
    /// Whether the home's use includes an estimate of the solar power that the meter never saw.
    pub fn estimates_consumption(&self) -> bool {
        self.metered().solar().is_ok_and(Account::is_estimate)
    }

    /// What each appliance drew from the grid, if all that run share the home's own power alike.
    pub fn split_of_import(&self) -> Split {
        let bought = |part: &Part| {
            let watts = izip!(part.power.iter(), self.readings.import.iter(), self.readings.load().iter())
                .map(|(&watts, &import, &load)| if import < load { watts * import.max(0.0) / load } else { watts });
            Part::new(part.appliance.clone(), watts.collect(), part.evidence)
        };
        Split { parts: self.labels().split.parts.iter().map(bought).collect() }
    }

    /// What the panels produced in a period, and where it went.
    pub fn solar(&self, period: Period) -> Result<SolarSummary, AccountError> {
        const MOST_DAYS: usize = 92;
        let (account, grid) = (self.metered().solar()?, &self.readings.grid);
        let period = period.overlap(grid.period()).unwrap_or(grid.period());
        let days = Grid::covering(period, Step::Day, grid.zone().clone());
        let columns = if days.len() > MOST_DAYS { days.at_step(Step::Month) } else { days.clone() };
        let energy = |power: &Power, column: Period| {
            let intervals = grid.range(column.overlap(period).unwrap_or(column));
            if power.count(intervals.clone()) > 0 { power.energy(grid, intervals) } else { Kwh(f64::NAN) }
        };
        let total = |power: &Power| power.energy(grid, grid.range(period));
        let used_at_home = self.used_at_home(account);
        let produced = |day: &Period| account.production.energy(grid, grid.range(*day)).0;
        Ok(SolarSummary {
            basis: account.basis.clone(),
            battery: account.battery,
            lacks_days: account.lacks_days,
            totals: Totals {
                used_at_home: total(&used_at_home),
                imported: total(&less(&account.consumption, &used_at_home)),
                exported: total(&less(&account.production, &used_at_home)),
            },
            imported: total(&self.readings.import),
            exported: self.readings.export.as_ref().map(total).unwrap_or_default(),
            energies: self.flows(account, &columns, energy),
            best_day: days.intervals().max_by(|a, b| produced(a).total_cmp(&produced(b))),
        })
    }

    /// A day's flows in watts, unless the readings are daily.
    pub fn solar_day(&self, day: Period) -> Option<Flows<f32>> {
        let (account, grid) = (self.metered().solar().ok()?, &self.readings.grid);
        let step = Some(grid.step().max(Step::Minutes(15))).filter(|&step| step < Step::Day)?;
        let columns = Grid::covering(day, step, grid.zone().clone());
        Some(self.flows(account, &columns, |power, column| power.mean(grid.range(column)).unwrap_or(f32::NAN)))
    }

    fn flows<T>(&self, account: &Account, columns: &Grid, value: impl Fn(&Power, Period) -> T) -> Flows<T> {
        let by_column = |power: &Power| columns.intervals().map(|column| value(power, column)).collect();
        Flows {
            periods: columns.intervals().collect(),
            used_at_home: by_column(&self.used_at_home(account)),
            imported: by_column(&self.readings.import),
            exported: self.readings.export.as_ref().map(by_column).unwrap_or_default(),
        }
    }

    /// It has the account's gaps.
    fn used_at_home(&self, account: &Account) -> Power {
        less(&account.consumption, &self.readings.import)
    }
}

fn less(whole: &Power, part: &Power) -> Power {
    izip!(whole.iter(), part.iter()).map(|(whole, part)| whole - part).collect()
}
