//! "Is this a lot?": the home's year beside a published figure for its country. docs/findings.md cites each.

use serde::{Deserialize, Serialize};

use super::History;
use super::history::{YEAR, count_known, last};
use super::seasons::is_climate;
use super::worth::DAYS_IN_YEAR;
use meterlens_core::appliance::{Appliance, Kind};
use meterlens_core::readings::{Kwh, Scope};
use meterlens_core::stats::mean;

/// With readings on fewer of a year's days, the rest have to be estimated.
pub(super) const NEARLY_A_YEAR: usize = 330;
/// With fewer, a year's figure is noticeably more than the readings add up to.
const WHOLE_YEAR: usize = 360;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Benchmark {
    pub country: Country,
    pub home: YearlyUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct YearlyUse {
    pub energy: Kwh,
    /// What of that goes on heating, cooling, hot water, a car and a pool, which many homes do not run on electricity.
    pub large_loads: Kwh,
    /// The readings cover only a part of the year.
    pub is_estimated: bool,
    /// It leaves out what the home's own panels supply.
    pub is_import: bool,
}

/// The countries that have a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Country {
    Germany,
    GreatBritain,
    Ireland,
    Italy,
    Netherlands,
    Romania,
    Spain,
    Sweden,
    UnitedStates,
}

/// A year's electricity in one home, as published.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypicalUse {
    /// The country's ISO 3166 code.
    pub code: &'static str,
    pub energy: Kwh,
    pub statistic: Statistic,
    pub source: &'static str,
    /// The figure was taken from someone else's report of the source.
    pub is_second_hand: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    Mean,
    /// A median, or a regulator's standard home.
    Typical,
    TwoPersonMean,
}

/// The starts of zone names.
const ZONES: [(Country, &str); 9] = [
    (Country::Germany, "Europe/Berlin Europe/Busingen"),
    (Country::GreatBritain, "Europe/London"),
    (Country::Ireland, "Europe/Dublin"),
    (Country::Italy, "Europe/Rome"),
    (Country::Netherlands, "Europe/Amsterdam"),
    (Country::Romania, "Europe/Bucharest"),
    (Country::Spain, "Europe/Madrid Atlantic/Canary Africa/Ceuta"),
    (Country::Sweden, "Europe/Stockholm"),
    (
        Country::UnitedStates,
        "America/New_York America/Chicago America/Denver America/Los_Angeles America/Phoenix America/Detroit \
         America/Boise America/Anchorage America/Indiana America/Kentucky America/Louisville America/North_Dakota \
         Pacific/Honolulu US/",
    ),
];

impl Country {
    /// From a zone's name, such as `Europe/Madrid`.
    pub fn of_zone(zone: &str) -> Option<Self> {
        let holds_it = |(_, starts): &(Self, &str)| starts.split(' ').any(|start| zone.starts_with(start));
        ZONES.into_iter().find(holds_it).map(|(country, _)| country)
    }

    pub fn typical_use(self) -> TypicalUse {
        let (code, kwh, statistic, source) = match self {
            Self::Germany => ("DE", 3196.0, Statistic::TwoPersonMean, "Destatis, 2019"),
            Self::GreatBritain => ("GB", 2500.0, Statistic::Typical, "Ofgem, 2026"),
            Self::Ireland => ("IE", 3246.0, Statistic::Typical, "CSO, 2024"),
            Self::Italy => ("IT", 2000.0, Statistic::Mean, "ARERA, 2023"),
            Self::Netherlands => ("NL", 2450.0, Statistic::Mean, "CBS, 2020"),
            Self::Romania => ("RO", 1800.0, Statistic::Mean, "ODYSSEE-MURE, 2025"),
            Self::Spain => ("ES", 3487.0, Statistic::Mean, "IDAE, 2011"),
            Self::Sweden => ("SE", 8500.0, Statistic::Mean, "ODYSSEE-MURE, 2025"),
            Self::UnitedStates => ("US", 10_715.0, Statistic::Mean, "EIA, 2020"),
        };
        let is_second_hand = matches!(self, Self::Germany | Self::GreatBritain | Self::Italy | Self::Spain);
        TypicalUse { code, energy: Kwh(kwh), statistic, source, is_second_hand }
    }
}

impl YearlyUse {
    /// The last year of a whole home's readings, if they cover nearly all of it.
    pub fn measured(history: &History) -> Option<Self> {
        let year = last(YEAR, history.days_in(history.period()).end);
        let yearly =
            |kwh: &[f32]| mean(kwh[year.clone()].iter().copied()).map(|kwh| Kwh(f64::from(kwh) * DAYS_IN_YEAR));
        let large = history.parts.iter().filter(|part| is_large_load(&part.appliance));
        let days_read = count_known(&history.load[year.clone()]);
        let is_whole = history.scope == Scope::WholeHome && days_read >= NEARLY_A_YEAR;
        Some(Self {
            energy: yearly(&history.load).filter(|_| is_whole)?,
            large_loads: large.filter_map(|part| yearly(&part.kwh)).sum(),
            is_estimated: days_read < WHOLE_YEAR,
            is_import: history.has_unmetered_solar,
        })
    }
}

impl Benchmark {
    /// The home's use as a multiple of the country's figure.
    pub fn ratio(&self) -> f64 {
        self.home.energy.0 / self.country.typical_use().energy.0
    }
}

fn is_large_load(appliance: &Appliance) -> bool {
    is_climate(appliance) || matches!(appliance.kind(), Some(Kind::WaterHeating | Kind::EvCharging | Kind::PoolPump))
}
