//! Whether the main fuse has room for new loads. It is information for an electrician, not an approval.

use jiff::Timestamp;
use meterlens_core::readings::{Period, Readings, Step};
use serde::{Deserialize, Serialize};

use super::{Quantity, WhatIfError};
use crate::billing::calendar::DAY;

/// NEC 220.87 counts the highest demand at 125%, and 625.41 does the same for a car's charger.
const MARGIN: f32 = 1.25;
const DEMAND_WINDOW: Step = Step::Minutes(15);
/// A charger of up to 32 A is wired to one phase.
const ONE_PHASE_KW: f32 = 7.5;
/// A year's readings may lack a few days.
const DAYS_FOR_A_YEAR: f32 = 360.0;
const FEWEST_DAYS: i64 = 30;

/// A home's connection to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    /// The rating of the main fuse or breaker, on each phase.
    pub amps: f32,
    pub service: Service,
}

/// The phases and their voltage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Service {
    /// 230 V.
    SinglePhase,
    /// 120/240 V, as in North America.
    SplitPhase,
    /// 230/400 V.
    ThreePhase,
}

/// The most that each new piece of equipment draws.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NewLoads {
    pub heat_pump_kw: f32,
    pub charger_kw: f32,
    pub battery_kw: f32,
}

/// Currents are for each phase, with the home's own load taken to be shared evenly among them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SupplyCheck {
    /// The highest mean over `window` in the last year of readings.
    pub peak_watts: f32,
    pub peak_at: Timestamp,
    pub window: Step,
    /// How many days of that year have readings.
    pub days_read: f32,
    /// The rating, less 125% of the peak. It may be negative.
    pub spare_amps: f32,
    /// All new loads at once.
    pub new_amps: f32,
    /// For a split-phase service.
    pub nec: Option<Nec>,
}

/// Whether the readings are what section 220.87 of the US National Electrical Code asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nec {
    Year,
    /// Its exception, under which heating or cooling that the days missed must be added.
    ThirtyDays,
    /// The method is barred, or in some editions its exception is, where a home has its own generation.
    OwnGeneration,
    TooCoarse,
    TooShort,
}

impl Supply {
    /// The spare current beside the new loads. None without any reading.
    pub fn check(self, readings: &Readings, loads: NewLoads) -> Result<Option<SupplyCheck>, WhatIfError> {
        let amps = Quantity::Amps.check(self.amps)?;
        let (grid, end) = (&readings.grid, readings.grid.period().end.as_second());
        let year = Period::from_seconds((end - 365 * DAY).max(grid.time(0).as_second()), end);
        let windows = if grid.step() < DEMAND_WINDOW { grid.at_step(DEMAND_WINDOW) } else { grid.clone() };
        let windows = windows.stretched(year);
        let demand = readings.load().resample(grid, &windows, 0.5);
        let read = (0..demand.len()).filter_map(|index| Some((index, demand.at(index)?)));
        let Some((peak, peak_watts)) = read.max_by(|a, b| a.1.total_cmp(&b.1)) else { return Ok(None) };

        let days_read = (demand.count(0..demand.len()) as i64 * windows.seconds(0)) as f32 / DAY as f32;
        let unbroken = demand.stretches().map(|stretch| windows.period_of(stretch).seconds()).max().unwrap_or(0);
        let faults = [
            (readings.export.iter().any(|export| export.has_flow()), Nec::OwnGeneration),
            (windows.step() > DEMAND_WINDOW, Nec::TooCoarse),
            (days_read < DAYS_FOR_A_YEAR && unbroken < FEWEST_DAYS * DAY, Nec::TooShort),
            (days_read < DAYS_FOR_A_YEAR, Nec::ThirtyDays),
        ];
        let nec = faults.into_iter().find_map(|(applies, fault)| applies.then_some(fault)).unwrap_or(Nec::Year);
        Ok(Some(SupplyCheck {
            peak_watts,
            peak_at: windows.time(peak),
            window: windows.step(),
            days_read,
            spare_amps: amps - MARGIN * self.service.amps(peak_watts / 1000.0),
            new_amps: self.service.amps(loads.heat_pump_kw + loads.battery_kw)
                + self.service.charger_amps(loads.charger_kw),
            nec: (self.service == Service::SplitPhase).then_some(nec),
        }))
    }
}

impl Service {
    fn amps(self, kw: f32) -> f32 {
        let watts_per_amp = match self {
            Self::SinglePhase => 230.0,
            Self::SplitPhase => 240.0,
            Self::ThreePhase => 3.0 * 230.0,
        };
        1000.0 * kw / watts_per_amp
    }

    fn charger_amps(self, kw: f32) -> f32 {
        match self {
            Self::SplitPhase => MARGIN * self.amps(kw),
            Self::ThreePhase if kw > ONE_PHASE_KW => self.amps(kw),
            Self::SinglePhase | Self::ThreePhase => Self::SinglePhase.amps(kw),
        }
    }
}

impl SupplyCheck {
    /// Whether the new loads fit within the spare current.
    pub fn has_room(&self) -> bool {
        self.new_amps <= self.spare_amps
    }
}
