//! What every view needs to know about a home.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Audit, Clock};
use meterlens_appliances::{self as appliances, Appliance, Doubt, Evidence};
use meterlens_core::profile::Equipment;
use meterlens_core::readings::{Period, Scope, Step, zone_name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub zone: String,
    pub clock: Clock,
    pub period: Period,
    pub step: Step,
    pub scope: Scope,
    /// Whether the appliances add up to all that the home used, its own solar power included.
    pub has_consumption: bool,
    /// Whether the solar part of that is an estimate.
    pub estimates_consumption: bool,
    /// The hours of the day in which solar power hides what the home uses.
    pub hidden_hours: Vec<u8>,
    /// What the page shows, once the appliances have been found.
    pub appliances: Option<Vec<(Appliance, Evidence)>>,
    /// Each appliance that is shown as part of a group, with that group.
    pub grouped: Vec<(Appliance, Appliance)>,
    /// A large load that may be a car.
    pub doubt: Option<Doubt>,
    /// What the readings suggest that the home owns.
    pub suggested: BTreeSet<Equipment>,
}

impl Summary {
    /// The appliance itself, or the group that stands for it.
    pub fn shown_as<'a>(&'a self, appliance: &'a Appliance) -> &'a Appliance {
        self.grouped.iter().find(|(member, _)| member == appliance).map_or(appliance, |(_, group)| group)
    }
}

/// A home without readings.
impl Default for Summary {
    fn default() -> Self {
        Self {
            zone: String::new(),
            clock: Clock::default(),
            period: Period::from_seconds(0, 1),
            step: Step::Day,
            scope: Scope::WholeHome,
            has_consumption: false,
            estimates_consumption: false,
            hidden_hours: Vec::new(),
            appliances: None,
            grouped: Vec::new(),
            doubt: None,
            suggested: BTreeSet::new(),
        }
    }
}

impl Audit {
    fn suggested_equipment(&self) -> BTreeSet<Equipment> {
        let found =
            self.labels().split.parts.iter().filter(|part| !matches!(part.evidence, Evidence::Suspected { .. }));
        let exports = self.readings.export.as_ref().is_some_and(|export| export.has_flow());
        found
            .filter_map(|part| part.appliance.kind())
            .map(Equipment::from)
            .chain(exports.then_some(Equipment::Solar))
            .collect()
    }

    pub fn summary(&self) -> Summary {
        // Far enough for last year's comparisons and next year's forecast.
        const MARGIN_SECONDS: i64 = 2 * 366 * 86_400;
        let (grid, shown) = (&self.readings.grid, self.shown());
        let Period { start, end } = grid.period();
        let around = Period::from_seconds(start.as_second() - MARGIN_SECONDS, end.as_second() + MARGIN_SECONDS);
        let grouped = self
            .labels()
            .split
            .parts
            .iter()
            .filter_map(|part| Some((part.appliance.clone(), Appliance::Group(part.group_at(grid.step())?))));
        Summary {
            zone: zone_name(grid.zone()),
            clock: Clock::new(grid.zone(), around),
            period: grid.period(),
            step: grid.step(),
            scope: self.readings.scope,
            has_consumption: self.readings.consumption.is_some(),
            estimates_consumption: self.estimates_consumption(),
            hidden_hours: appliances::hidden_hours(&self.readings),
            appliances: self
                .has_appliances()
                .then(|| shown.parts.iter().map(|part| (part.appliance.clone(), part.evidence)).collect()),
            grouped: grouped.collect(),
            doubt: self.doubt().cloned(),
            suggested: self.suggested_equipment(),
        }
    }
}
