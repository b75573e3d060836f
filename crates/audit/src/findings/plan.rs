//! The few things most worth doing, from the last year of the readings.

use std::ops::Range;

use itertools::Itertools;
use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};

use super::benchmark::NEARLY_A_YEAR;
use super::history::{PartHistory, YEAR, count_known, last, last_year, total};
use super::seasons::is_climate;
use super::weather::{WeatherEffect, has_temperatures};
use super::worth::{DAYS_IN_YEAR, Prices};
use super::{Facts, Finding, History, LargeShare, Worth, export, shares, shifts, trends};
use meterlens_core::appliance::{Appliance, Kind};
use meterlens_core::readings::{Kwh, Period};
use meterlens_core::stats::mean;
use meterlens_money::{Account, Money, what_if};

const MOST_ACTIONS: usize = 3;
/// Heating or cooling is worth a change of habit from this share of the home's use.
const LEAST_CLIMATE_SHARE: f64 = 0.15;
/// What a degree on the thermostat is assumed to save without temperatures, and the most that it may with them.
const SHARE_PER_DEGREE: (f64, f64) = (0.06, 0.2);

/// Savings can overlap, so they do not add up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Three at most, the best first.
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub advice: Advice,
    /// In a year.
    pub saving: Worth,
}

/// What to do, with the figures that speak for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// A year costs `costs[0]` now, and `costs[1]` on the tariff called `name`.
    SwitchTariff {
        name: String,
        costs: [Money; 2],
    },
    MoveLoad {
        appliance: Appliance,
        best_start: Time,
        yearly_cost: Money,
        is_measured: bool,
    },
    /// From its mean in `period` down to `target_watts`: a typical home's, or else what it was before it rose.
    CutAlwaysOn {
        watts: f32,
        target_watts: f32,
        has_risen: bool,
        period: Period,
    },
    /// It uses `after` a day, where it used `before`.
    CheckAppliance {
        appliance: Appliance,
        before: Kwh,
        after: Kwh,
    },
    /// By one degree. The saving is a part of what was `used`, so less than a year of readings understates it.
    TurnThermostat {
        used: LargeShare,
        saved_share: f64,
        is_assumed: bool,
        is_part_of_year: bool,
    },
    /// The saving is a year at the `daily` export of the `days` before it stopped.
    CheckPanels {
        since: Date,
        daily: Kwh,
        days: u32,
    },
    /// The saving is the first year's, before the price.
    Buy(Purchase),
}

/// Solar panels or a battery, as tried on the typical year.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purchase {
    pub change: what_if::Change,
    /// In kWp of panels, or kWh of battery.
    pub size: f32,
    pub price: f64,
    pub is_price_assumed: bool,
    pub payback_years: [f32; 2],
    /// What is left after the price, in an average year of its life.
    pub yearly_gain: f64,
}

impl Advice {
    /// The name for scripts.
    pub fn key(&self) -> &'static str {
        match self {
            Self::SwitchTariff { .. } => "switch_tariff",
            Self::MoveLoad { .. } => "move_load",
            Self::CutAlwaysOn { .. } => "cut_always_on",
            Self::CheckAppliance { .. } => "check_appliance",
            Self::TurnThermostat { .. } => "turn_thermostat",
            Self::CheckPanels { .. } => "check_panels",
            Self::Buy(Purchase { change: what_if::Change::Solar, .. }) => "buy_panels",
            Self::Buy(_) => "buy_battery",
        }
    }
}

/// The best of what the readings suggest and of `others`, which come from beyond them.
pub fn plan(history: &History, account: Option<&Account>, others: Vec<Action>) -> Plan {
    let read = history.days_in(history.period());
    if read.is_empty() {
        return Plan::default();
    }
    let days = last_year(&read);
    let prices = Prices::new(history, account, &days);
    let is_switching = others
        .iter()
        .any(|action| matches!(action.advice, Advice::SwitchTariff { .. }) && prices.is_worthwhile(action.saving));

    let mut findings = trends::risen(history, &days, &prices);
    findings.extend(trends::high_always_on(history, history.period_of(days.clone()), &days, &prices));
    // The cheap hours of a tariff that is to be left are no advice.
    findings
        .extend(account.filter(|_| !is_switching).into_iter().flat_map(|account| shifts::savings(account, &prices)));
    let climate = history.parts.iter().filter(|part| is_climate(&part.appliance));
    let actions = (findings.into_iter().filter_map(|finding| from_finding(finding, history, &days)))
        .chain(climate.filter_map(|part| thermostat(history, part, &days, &prices)))
        .chain(panels(history, account, &days))
        .chain(others)
        .filter(|action| prices.is_worthwhile(action.saving))
        .sorted_by(|a, b| b.priority().total_cmp(&a.priority()))
        .unique_by(|action| action.advice.key());
    Plan { actions: actions.take(MOST_ACTIONS).collect() }
}

impl Action {
    fn priority(&self) -> f64 {
        match self.advice {
            Advice::CheckPanels { .. } => f64::INFINITY,
            Advice::Buy(purchase) => purchase.yearly_gain,
            _ => self.saving.size(),
        }
    }
}

fn from_finding(Finding { facts, worth, .. }: Finding, history: &History, days: &Range<usize>) -> Option<Action> {
    let advice = match facts {
        Facts::HighAlwaysOn { watts, typical_watts } => Advice::CutAlwaysOn {
            watts,
            target_watts: typical_watts,
            has_risen: false,
            period: history.period_of(days.clone()),
        },
        // A rise without a day may be fans or heaters that the season keeps on.
        Facts::AlwaysOnRose { watts_before, watts, change, began: Some(_) } => {
            Advice::CutAlwaysOn { watts, target_watts: watts_before, has_risen: true, period: change.later }
        }
        // More driving or washing is the household's choice; these use more by going wrong.
        Facts::ApplianceRose { appliance, change, .. }
            if matches!(appliance.kind(), Some(Kind::Fridge | Kind::WaterHeating | Kind::PoolPump)) =>
        {
            Advice::CheckAppliance { appliance, before: change.before, after: change.after }
        }
        Facts::MoveLoad { appliance, best_start, yearly_cost } => {
            let is_measured =
                history.parts.iter().any(|part| part.appliance == appliance && part.evidence.has_circuit());
            Advice::MoveLoad { appliance, best_start, yearly_cost, is_measured }
        }
        _ => return None,
    };
    Some(Action { advice, saving: worth })
}

fn thermostat(history: &History, part: &PartHistory, days: &Range<usize>, prices: &Prices) -> Option<Action> {
    let used = shares::share_of(history, part, days).filter(|used| used.share >= LEAST_CLIMATE_SHARE)?;
    let fitted = kwh_per_degree(history, part, days).map(|kwh| kwh / used.energy.0).filter(|&share| share > 0.0);
    let saved_share = fitted.map_or(SHARE_PER_DEGREE.0, |share| share.min(SHARE_PER_DEGREE.1));
    let saving = Worth { is_yearly: true, ..prices.once(Kwh(saved_share * used.energy.0), Some(&part.appliance)) };
    let is_part_of_year = count_known(&part.kwh[days.clone()]) < NEARLY_A_YEAR;
    Some(Action {
        advice: Advice::TurnThermostat { used, saved_share, is_assumed: fitted.is_none(), is_part_of_year },
        saving,
    })
}

/// A degree on the thermostat does what a degree of milder weather would, and the meter shows that.
fn kwh_per_degree(history: &History, part: &PartHistory, days: &Range<usize>) -> Option<f64> {
    let (kwh, celsius) = (&history.measured_load, &history.celsius);
    let is_known = has_temperatures(kwh, celsius, days.clone()) && !history.has_unmetered_solar;
    let effect = WeatherEffect::fit(kwh, celsius, std::slice::from_ref(days)).filter(|_| is_known)?;
    let sides = [(Kind::Cooling, effect.cold(), 1.0), (Kind::Heating, effect.heat(), -1.0)];
    let own = sides.into_iter().filter(|&(other_kind, ..)| part.appliance.kind() != Some(other_kind));
    let savings = own.cartesian_product(days.clone().filter(|&day| !(kwh[day] + celsius[day]).is_nan()));
    Some(total(
        &savings
            .map(|((_, slope, milder), day)| slope.at(celsius[day]) - slope.at(celsius[day] + milder))
            .collect_vec(),
    ))
}

fn panels(history: &History, account: Option<&Account>, days: &Range<usize>) -> Option<Action> {
    let Facts::ExportStopped { period, has_resumed: false, .. } = export::stopped(history, account, days)?.facts else {
        return None;
    };
    let earlier = last(YEAR, history.days_in(period).start);
    let kwh = &history.export[earlier.clone()];
    let daily = Kwh(mean(kwh.iter().copied())?.into());
    let lost = export::earnings(account, history.period_of(earlier.clone()), Kwh(daily.0 * DAYS_IN_YEAR));
    Some(Action {
        advice: Advice::CheckPanels { since: history.date(earlier.end), daily, days: count_known(kwh) as u32 },
        saving: Worth { is_yearly: true, ..lost },
    })
}
