//! The type that everything else shares: a home's power over time, with its gaps and its zone.

mod grid;
mod series;
mod units;

pub use grid::{Grid, Period, Step, timestamp};
pub use series::{Power, Series};
pub use units::{Celsius, Kwh, Vars, Watts};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// Everything that a home's files measured. Every series has one value for each interval of `grid`.
#[derive(Clone, Debug, PartialEq)]
pub struct Readings {
    pub grid: Grid,
    pub scope: Scope,
    /// Drawn from the supplier.
    pub import: Power,
    /// Sent to the supplier.
    pub export: Option<Power>,
    /// Used in the home, its own solar power included.
    pub consumption: Option<Power>,
    pub reactive: Option<Series<Vars>>,
    /// Outdoors.
    pub temperature: Option<Series<Celsius>>,
    /// Intervals that were estimated by the supplier, or spread from a longer reading.
    /// They count in totals, but are no evidence of an appliance.
    pub estimated: Vec<bool>,
    pub circuits: Vec<Circuit>,
}

/// How much of the home the meter saw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    WholeHome,
    OnePhase,
    /// `import` is one long gap.
    ExportOnly,
}

/// A sub-meter behind the mains, under the name that the file gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Circuit {
    pub name: String,
    pub power: Power,
}

impl Readings {
    /// A whole home of which only the import is known.
    pub fn new(grid: Grid, import: Power) -> Self {
        Self {
            estimated: vec![false; grid.len()],
            grid,
            scope: Scope::WholeHome,
            import,
            export: None,
            consumption: None,
            reactive: None,
            temperature: None,
            circuits: Vec::new(),
        }
    }

    /// The import, export and temperature as they were known at `time`.
    pub fn until(&self, time: Timestamp) -> Self {
        let grid = &self.grid;
        let len = grid.index(time).unwrap_or(if time < grid.time(0) { 0 } else { grid.len() });
        Self {
            scope: self.scope,
            export: self.export.as_ref().map(|export| export[..len].to_vec().into()),
            temperature: self.temperature.as_ref().map(|celsius| celsius[..len].to_vec().into()),
            estimated: self.estimated[..len].to_vec(),
            ..Self::new(
                Grid::new(grid.time(0), grid.step(), len, grid.zone().clone()),
                self.import[..len].to_vec().into(),
            )
        }
    }

    /// What the appliances add up to: the home's consumption where it is known, else its import.
    pub fn load(&self) -> &Power {
        self.consumption.as_ref().unwrap_or(&self.import)
    }
}
