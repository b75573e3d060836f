//! What to do, and whether the home uses a lot.

use jiff::civil::Date;
use meterlens_audit::Clock;
use meterlens_audit::findings::{Action, Advice, Benchmark, Plan, Purchase, Statistic, TypicalUse, YearlyUse};
use meterlens_core::appliance::Kind;
use meterlens_money::Money;
use meterlens_money::what_if::Change;

use super::appliance;
use super::findings::{Wording, amount, used};
use super::format::{self, Precision, TemperatureScale, When};
use super::what_if::whole_years;
use crate::t;

/// Within these multiples of a country's figure, a home is like the rest.
const ORDINARY: (f64, f64) = (0.8, 1.25);
/// Large loads are named from this share of the year.
const LEAST_LARGE_LOADS: f64 = 0.15;

/// `currency` is the code of the tariff that priced the action, if one did.
pub fn action(Action { advice, saving }: &Action, clock: &Clock, currency: &str, scale: TemperatureScale) -> Wording {
    let money = |amount: &Money| format::money(amount.to_f64(), currency, Precision::Rough);
    let (title, explanation) = match advice {
        Advice::SwitchTariff { name, costs } => {
            let [now, then] = costs.map(|cost| format::money(cost.to_f64(), currency, Precision::Rounded));
            (t!("plan-switch", name = name.as_str()), t!("plan-switch-why", now = now, then = then))
        }
        Advice::MoveLoad { appliance, best_start, yearly_cost, is_measured } => {
            let start = format::civil(Date::default().to_datetime(*best_start), When::Time);
            (
                t!("plan-move", appliance = appliance::title(appliance), start = start),
                if *is_measured {
                    t!("plan-move-why", cost = money(yearly_cost))
                } else {
                    t!("plan-move-estimated-why", cost = money(yearly_cost))
                },
            )
        }
        Advice::CutAlwaysOn { watts, target_watts, has_risen, period } => {
            let [watts, target] = [watts, target_watts].map(|&watts| format::watts(watts.into()));
            let why = if *has_risen {
                t!("plan-always-on-rose-why", watts = watts, target = target)
            } else {
                t!("plan-always-on-why", watts = watts, dates = format::dates(clock, *period), target = target)
            };
            (t!("plan-always-on"), why)
        }
        Advice::CheckAppliance { appliance, before, after } => (
            t!("plan-check", appliance = appliance::title(appliance)),
            t!("plan-check-why", after = format::rough_kwh(*after), before = format::rough_kwh(*before)),
        ),
        Advice::TurnThermostat { used: part, saved_share, is_assumed, .. } => {
            let degrees = scale.thermostat_step();
            let title = match part.appliance.kind() {
                Some(Kind::Heating) => t!("plan-heating", degrees = degrees.as_str()),
                Some(Kind::Cooling) => t!("plan-cooling", degrees = degrees.as_str()),
                _ => t!("plan-heating-and-cooling", degrees = degrees.as_str()),
            };
            let share = format::percent(*saved_share);
            let basis = if *is_assumed {
                t!("plan-degree-assumed", degrees = degrees, share = share)
            } else {
                t!("plan-degree-fitted", degrees = degrees, share = share)
            };
            (title, format::paragraph([used(part, clock), basis]))
        }
        Advice::Buy(purchase) => buy(purchase, currency),
        Advice::CheckPanels { since, daily, days } => (
            t!("plan-panels"),
            t!("plan-panels-why", date = format::date(*since), energy = format::rough_kwh(*daily), days = *days),
        ),
    };
    let worth = amount(*saving, currency).map(|amount| match advice {
        Advice::TurnThermostat { is_part_of_year: true, .. } => t!("plan-saving-or-more", amount = amount),
        _ => t!("findings-worth-saving", amount = amount),
    });
    Wording { title, explanation, worth }
}

fn buy(purchase: &Purchase, currency: &str) -> (String, String) {
    let (size, price) =
        (format::decimal(purchase.size.into(), 1), format::money(purchase.price, currency, Precision::Rough));
    let [soonest, latest] = purchase.payback_years.map(whole_years);
    let (title, basis) = match purchase.change {
        Change::Solar => (t!("plan-buy-panels"), t!("plan-buy-panels-why", kwp = size)),
        _ => (t!("plan-buy-battery"), t!("plan-buy-battery-why", kwh = size)),
    };
    let payback = if purchase.is_price_assumed {
        t!("plan-payback-assumed", price = price, soonest = soonest, latest = latest)
    } else {
        t!("plan-payback", price = price, soonest = soonest, latest = latest)
    };
    (title, format::paragraph([basis, payback]))
}

/// What stands below the actions, or in their place.
pub fn remark(plan: &Plan, has_tariff: bool) -> Option<String> {
    match (plan.actions.len(), has_tariff) {
        (0, true) => Some(t!("plan-none")),
        (0, false) => Some(t!("plan-none-without-prices")),
        (_, false) => Some(t!("plan-without-prices")),
        (1, true) => None,
        (_, true) => Some(t!("plan-overlap")),
    }
}

/// The answer to "is this a lot?".
pub fn benchmark(benchmark: &Benchmark) -> Wording {
    let YearlyUse { energy, large_loads, is_estimated, is_import } = benchmark.home;
    let TypicalUse { code, energy: typical, statistic, source, is_second_hand } = benchmark.country.typical_use();
    let source = if is_second_hand { t!("benchmark-second-hand", source = source) } else { source.to_owned() };
    let title = match benchmark.ratio() {
        ratio if ratio < ORDINARY.0 => {
            t!("benchmark-less", share = format::percent(((1.0 - ratio) * 10.0).round() / 10.0))
        }
        ratio if ratio <= ORDINARY.1 => t!("benchmark-ordinary"),
        ratio => t!("benchmark-more", times = format::rough(ratio)),
    };
    let own = match (is_import, is_estimated, format::rough_kwh(energy)) {
        (false, false, energy) => t!("benchmark-used", energy = energy),
        (false, true, energy) => t!("benchmark-would-use", energy = energy),
        (true, false, energy) => t!("benchmark-bought", energy = energy),
        (true, true, energy) => t!("benchmark-would-buy", energy = energy),
    };
    let (country, typical) = (t!("benchmark-in-country", code = code), format::kwh(typical));
    let national = match statistic {
        Statistic::Mean => t!("benchmark-mean", country = country, energy = typical, source = source),
        Statistic::Typical => t!("benchmark-typical", country = country, energy = typical, source = source),
        Statistic::TwoPersonMean => t!("benchmark-two-people", country = country, energy = typical, source = source),
    };
    let caution = if large_loads.0 >= LEAST_LARGE_LOADS * energy.0 {
        t!("benchmark-large-loads", energy = format::rough_kwh(large_loads))
    } else {
        t!("benchmark-homes-differ")
    };
    Wording { title, explanation: format::paragraph([own, national, caution]), worth: None }
}
