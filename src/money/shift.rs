//! What running an appliance in each day's cheapest hours would save.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use super::calendar::DAY;
use super::prices::{Slot, kwh_and_cost};
use super::usage::PartUsage;
use super::{Account, Money, Pricing};
use crate::appliances::{Appliance, Kind};
use crate::readings::{Grid, Kwh, Period, Step};

/// Appliances that can wait, each with the hours that it needs at the least.
const MOVABLE: [(Kind, f64); 4] =
    [(Kind::Dishwasher, 2.0), (Kind::WashingMachine, 2.0), (Kind::TumbleDryer, 2.0), (Kind::EvCharging, 1.0)];

/// One appliance, moved to the cheapest hours of each day on which it ran. Amounts include tax.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub appliance: Appliance,
    pub energy: Kwh,
    /// What it cost when it did run.
    pub cost: Money,
    pub saving: Money,
    /// How many days of readings and prices these figures cover.
    pub days: f64,
    /// The start that most of the saving comes from, on the household's clock.
    pub best_start: Time,
    /// The energy that it used in each hour of the household's clock, from midnight.
    pub by_hour: [Kwh; 24],
    /// The mean price of a kWh in each of those hours.
    pub price_by_hour: [f64; 24],
}

impl Account<'_> {
    /// The largest saving first. Empty unless prices change within the day and the readings can show it.
    pub fn shifts(&self, period: Period) -> Vec<Shift> {
        let Some(period) = period.overlap(self.usage.span).filter(|_| self.usage.step <= Step::HOUR) else {
            return Vec::new();
        };
        let movable = |part: &PartUsage| MOVABLE.into_iter().find(|&(kind, _)| part.appliance == kind.into());
        let parts = self.usage.parts.iter().filter_map(|part| Some((part, movable(part)?.1))).collect_vec();
        let slots = if parts.is_empty() { Vec::new() } else { self.timed_prices(period) };
        if slots.is_empty() {
            return Vec::new();
        }
        let runs = self.calendar().household_runs(period);
        let hours = runs.into_iter().flat_map(|run| run.cut_every(3600));
        let hours = hours.map(|hour| (hour.period, (hour.second / 3600) as usize)).collect_vec();
        let days = Grid::covering(period, Step::Day, self.usage.zone.clone()).intervals().collect_vec();
        let read_days = slots.iter().map(|slot| self.usage.read.seconds(slot.period)).sum::<i64>() as f64 / DAY as f64;
        let price_by_hour = price_by_hour(&slots, &hours);

        let shifts = parts.into_iter().filter_map(|(part, least_hours)| {
            let (mut by_hour, mut top_kw) = ([Kwh::default(); 24], 0.0_f64);
            for &(period, hour) in &hours {
                let kwh = part.used.kwh(period);
                by_hour[hour] += Kwh(kwh);
                top_kw = top_kw.max(kwh);
            }
            let (mut energy, mut cost, mut savings) = (0.0, 0.0, Vec::new());
            for day in &days {
                let [first, end] =
                    [day.start, day.end].map(|time| slots.partition_point(|slot| slot.period.start < time));
                let (kwh, paid) =
                    (kwh_and_cost(&slots[first..end], &part.used).0, kwh_and_cost(&slots[first..end], part.bought()).1);
                (energy, cost) = (energy + kwh, cost + paid);
                if kwh <= 0.0 {
                    continue;
                }
                // It can go no faster than it has ever been seen to. At night it would get none of the home's own power.
                let seconds = ((kwh / top_kw).max(least_hours) * 3600.0).round() as i64;
                let starts = (first..end).filter_map(|start| Some((start, mean_price(&slots[start..], seconds)?)));
                let best = starts.reduce(|best, next| if next.1 < best.1 - 1e-9 { next } else { best });
                if let Some((start, price)) = best.filter(|&(_, price)| paid > kwh * price) {
                    savings.push((self.usage.zone.to_datetime(slots[start].period.start).time(), paid - kwh * price));
                }
            }
            let currency = &self.tariff.currency;
            let saving = currency.round_float(savings.iter().map(|(_, saving)| saving).sum());
            let by_start = savings.into_iter().into_grouping_map().sum();
            let (best_start, _) = by_start.into_iter().max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)))?;
            (saving > Money::default()).then(|| Shift {
                appliance: part.appliance.clone(),
                energy: Kwh(energy),
                cost: currency.round_float(cost),
                saving,
                days: read_days,
                best_start,
                by_hour,
                price_by_hour,
            })
        });
        shifts.sorted_by_key(|shift| Reverse(shift.saving)).collect()
    }

    /// The import prices, with tax, wherever they depend on the time.
    fn timed_prices(&self, period: Period) -> Vec<Slot> {
        let terms = self.price(period).into_iter();
        let timed = terms.filter(|priced| matches!(priced.term.rates.import, Pricing::Bands { .. } | Pricing::List(_)));
        let with_tax = timed.flat_map(|priced| {
            let tax_factor = priced.term.rates.tax_factor();
            priced.import.slots.into_iter().map(move |slot| Slot { price: slot.price * tax_factor, ..slot })
        });
        with_tax.collect()
    }
}

/// Over the first `seconds` of `slots`, if they last that long without a hole.
fn mean_price(slots: &[Slot], seconds: i64) -> Option<f64> {
    let (mut left, mut sum, mut end) = (seconds, 0.0, slots.first()?.period.start);
    for slot in slots {
        if slot.period.start != end {
            break;
        }
        let taken = left.min(slot.period.seconds());
        (left, sum, end) = (left - taken, sum + slot.price * taken as f64, slot.period.end);
        if left == 0 {
            return Some(sum / seconds as f64);
        }
    }
    None
}

fn price_by_hour(mut slots: &[Slot], hours: &[(Period, usize)]) -> [f64; 24] {
    let mut sums = [(0.0, 0); 24];
    for &(period, hour) in hours {
        slots = &slots[slots.iter().take_while(|slot| slot.period.end <= period.start).count()..];
        for (price, seconds) in
            slots.iter().map_while(|slot| Some((slot.price, slot.period.overlap(period)?.seconds())))
        {
            sums[hour] = (sums[hour].0 + price * seconds as f64, sums[hour].1 + seconds);
        }
    }
    sums.map(|(sum, seconds)| sum / seconds.max(1) as f64)
}
