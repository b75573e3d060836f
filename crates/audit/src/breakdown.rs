//! Where a period's energy and money went.

use serde::{Deserialize, Serialize};

use super::Audit;
use meterlens_appliances::{Appliance, Evidence, Kind, likely_range};
use meterlens_core::readings::{Kwh, Period, Power};
use meterlens_money::{Costs, Money};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breakdown {
    pub import: Kwh,
    pub export: Option<Kwh>,
    /// What the shares add up to.
    pub load: Kwh,
    /// The time that has readings.
    pub days_read: f64,
    /// The share of the period that has none.
    pub missing: f64,
    /// The largest first, and `Other` last.
    pub shares: Vec<Share>,
    pub always_on: Option<AlwaysOn>,
    pub costs: Option<Costs>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub appliance: Appliance,
    pub evidence: Evidence,
    pub energy: Kwh,
    /// Where the truth is likely to lie, for an untaught estimate.
    pub range: Option<[Kwh; 2]>,
    pub cost: Option<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AlwaysOn {
    pub watts: f32,
    pub yearly_energy: Kwh,
    /// At the prices that it paid in the period.
    pub yearly_cost: Option<f64>,
}

impl Audit {
    pub fn breakdown(&self, period: Period) -> Breakdown {
        let grid = &self.readings.grid;
        let intervals = grid.range(period);
        let energy = |power: &Power| power.energy(grid, intervals.clone());
        let load = energy(self.readings.load());
        let costs = self.account().map(|account| account.costs(period));

        let cost = |costs: &Costs, shown: &Appliance| {
            let members = self.labels().split.parts.iter().zip(&costs.parts);
            members.filter(|(part, _)| part.shown_as(grid.step()) == *shown).map(|(_, part)| part.cost).sum()
        };
        let mut shares: Vec<_> = (self.shown().parts.iter())
            .map(|part| Share {
                appliance: part.appliance.clone(),
                evidence: part.evidence,
                energy: energy(&part.power),
                range: likely_range(energy(&part.power), part.evidence, load),
                cost: costs.as_ref().map(|costs| cost(costs, &part.appliance)),
            })
            .collect();
        let is_other = |share: &Share| share.appliance == Kind::Other.into();
        shares.sort_by(|a, b| is_other(a).cmp(&is_other(b)).then(b.energy.0.total_cmp(&a.energy.0)));

        let read = self.pictured().count(intervals.clone()) as f64 / intervals.len().max(1) as f64;
        Breakdown {
            import: energy(&self.readings.import),
            export: self.readings.export.as_ref().map(energy),
            load,
            days_read: read * grid.period_of(intervals.clone()).seconds() as f64 / 86_400.0,
            missing: 1.0 - read,
            always_on: self.always_on(period, &shares),
            shares,
            costs,
        }
    }

    fn always_on(&self, period: Period, shares: &[Share]) -> Option<AlwaysOn> {
        const YEAR_SECONDS: i64 = 31_557_600;
        let grid = &self.readings.grid;
        let part = self.labels().split.part(&Kind::AlwaysOn.into())?;
        let watts = part.power.mean(grid.range(period))?;
        let yearly_energy = Kwh::from_power(watts.into(), YEAR_SECONDS);
        let shown_as = part.shown_as(grid.step());
        let share = shares.iter().find(|share| share.appliance == shown_as && share.energy.0 > 0.0);
        let yearly_cost = share.and_then(|share| Some(share.cost?.to_f64() / share.energy.0 * yearly_energy.0));
        Some(AlwaysOn { watts, yearly_energy, yearly_cost })
    }
}
