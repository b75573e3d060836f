//! A tariff worked out from the costs that a meter file gives beside its readings.

use itertools::Itertools;
use jiff::civil::Date;

use crate::amount::decimal;
use crate::{Band, Bands, Charge, Currency, Flow, Hours, PriceList, Rate, RateChange, Season, Tariff, Usage};
use meterlens_core::readings::Period;

const HALF_HOURS: usize = 48;
/// Prices are fitted to the longest of these numbers of days that they then explain.
const FITTED_DAYS: [usize; 3] = [14, 7, 2];
const MAX_PRICES: usize = 4;
/// The share of the days that bands must explain, or of the rows that must have a believable price.
const EXPLAINED: f64 = 0.9;
/// Files round energy to a hundredth of a kWh.
const KWH_ROUNDING: f64 = 0.005;

struct Row {
    period: Period,
    date: Date,
    /// The half-hour of a working day, or 48 more for the weekend.
    slot: usize,
    kwh: f64,
    cost: f64,
}

/// A price for each slot.
struct Fit {
    /// Rising.
    prices: Vec<f64>,
    price_of_slot: Vec<usize>,
    /// Half the currency's smallest unit.
    rounding: f64,
}

impl Tariff {
    /// The prices that turn the readings into `costs`, which are the amounts paid for the energy drawn in each period.
    ///
    /// They are time bands, with their changes, where that explains the costs, and otherwise a list of the prices paid.
    /// None if the costs do not follow the readings.
    pub fn from_costs(name: &str, currency: Currency, usage: &Usage, costs: &[(Period, f64)]) -> Option<Self> {
        let read =
            costs.iter().filter(|(period, cost)| cost.is_finite() && usage.read.seconds(*period) == period.seconds());
        let rows = read.sorted_by_key(|(period, _)| period.start).dedup_by(|a, b| a.0.start == b.0.start).map(
            |&(period, cost)| {
                let clock = usage.zone.to_datetime(period.start);
                let weekend = if clock.weekday().to_monday_zero_offset() >= 5 { HALF_HOURS } else { 0 };
                let slot = weekend + (2 * clock.hour() + clock.minute() / 30) as usize;
                Row { period, date: clock.date(), slot, kwh: usage.import.kwh(period), cost }
            },
        );
        let rows = rows.collect_vec();
        if rows.iter().map(|row| row.cost).sum::<f64>() <= 0.0 {
            return None;
        }
        let rounding = 0.5 / 10_f64.powi(currency.decimals() as i32);
        let Some(mut changes) = banded(&rows, rounding) else {
            return listed(&rows, rounding)
                .map(|list| Self::new(name, currency, vec![Charge::energy(Flow::Import, list)]));
        };
        let first = changes.remove(0);
        Some(Self { changes, ..Self::new(name, currency, first.charges) })
    }
}

/// At least one set of charges, each from the first day that the one before fails to explain.
fn banded(rows: &[Row], rounding: f64) -> Option<Vec<RateChange>> {
    let days = rows.chunk_by(|a, b| a.date == b.date).collect_vec();
    let mut stretches = Vec::<(Fit, Vec<&[Row]>)>::new();
    for (index, &day) in days.iter().enumerate() {
        // An odd day, such as a holiday, is no change of prices.
        let lasts = |fit: &Fit| days[index..].iter().take(2).any(|day| fit.explains(day));
        match stretches.last_mut() {
            Some((fit, stretch)) if lasts(fit) => stretch.push(day),
            _ => {
                let fit = FITTED_DAYS.into_iter().find_map(|count| {
                    let fitted = &days[index..days.len().min(index + count)];
                    Fit::new(fitted, rounding).filter(|fit| fitted.iter().all(|day| fit.explains(day)))
                });
                stretches.extend(fit.map(|fit| (fit, vec![day])));
            }
        }
    }
    let explained: usize =
        stretches.iter().map(|(fit, days)| days.iter().filter(|day| fit.explains(day)).count()).sum();
    // Tiers would look like a change or two in every month.
    if (explained as f64) < EXPLAINED * days.len() as f64 || !(1..=2 + days.len() / 45).contains(&stretches.len()) {
        return None;
    }
    let change = |(fit, days): (Fit, Vec<&[Row]>)| {
        let sound = days.iter().copied().filter(|day| fit.explains(day)).collect_vec();
        let bands = Fit::new(&sound, rounding).unwrap_or(fit).bands()?;
        Some(RateChange { from: days[0][0].date, charges: vec![Charge::energy(Flow::Import, bands)] })
    };
    stretches.into_iter().map(change).collect()
}

/// The price paid in each row, if most rows have a believable one.
fn listed(rows: &[Row], rounding: f64) -> Option<PriceList> {
    let mean = rows.iter().map(|row| row.cost).sum::<f64>() / rows.iter().map(|row| row.kwh).sum::<f64>();
    let telling = rows.iter().filter(|row| row.kwh * mean > 4.0 * rounding).collect_vec();
    let believable = telling.iter().filter(|row| row.cost != 0.0 && row.cost.abs() < 6.0 * mean * row.kwh).count();
    let price = |row: &Row| (row.period, if row.kwh > 0.0 { row.cost / row.kwh } else { mean });
    (believable > 0 && believable as f64 >= EXPLAINED * telling.len() as f64)
        .then(|| PriceList::new(rows.iter().map(price).collect()))
}

impl Fit {
    fn new(days: &[&[Row]], rounding: f64) -> Option<Self> {
        let mut sums = [(0.0, 0.0, 0.0); 2 * HALF_HOURS];
        for row in days.iter().copied().flatten() {
            let (kwh, cost, rows) = &mut sums[row.slot];
            (*kwh, *cost, *rows) = (*kwh + row.kwh, *cost + row.cost, *rows + 1.0);
        }
        // The busiest slots tell their price best, so they found the levels that the others join.
        let busiest =
            (0..sums.len()).filter(|&slot| sums[slot].0 > 0.0).sorted_by(|&a, &b| sums[b].0.total_cmp(&sums[a].0));
        let (mut levels, mut known) = (Vec::<(f64, f64)>::new(), [None; 2 * HALF_HOURS]);
        for slot in busiest {
            let (kwh, cost, rows) = sums[slot];
            let miss = |&(all_kwh, all_cost): &(f64, f64)| (cost - kwh * all_cost / all_kwh).abs();
            let slack = rows * (rounding + KWH_ROUNDING * cost / kwh) + 0.005 * cost.abs();
            let nearest = levels.iter().map(miss).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
            let level = nearest.filter(|&(_, miss)| miss <= slack).map_or(levels.len(), |(level, _)| level);
            levels.resize(levels.len().max(level + 1), (0.0, 0.0));
            levels[level] = (levels[level].0 + kwh, levels[level].1 + cost);
            known[slot] = Some(level);
        }
        let unsorted = levels.iter().map(|(kwh, cost)| cost / kwh).collect_vec();
        if !(1..=MAX_PRICES).contains(&unsorted.len()) || unsorted.iter().any(|&price| price < 0.0) {
            return None;
        }
        // A slot without readings takes the price of the one before it, or of the other kind of day.
        let level_of = |slot: usize| {
            let day = |start: usize| (0..HALF_HOURS).map(move |back| start + (slot + HALF_HOURS - back) % HALF_HOURS);
            let own = slot - slot % HALF_HOURS;
            day(own).chain(day(HALF_HOURS - own)).find_map(|slot| known[slot])
        };
        let rank = |level: usize| unsorted.iter().filter(|&&price| price < unsorted[level]).count();
        let price_of_slot = (0..known.len()).map(|slot| level_of(slot).map(rank)).collect::<Option<_>>()?;
        Some(Self {
            prices: unsorted.iter().copied().sorted_unstable_by(f64::total_cmp).collect(),
            price_of_slot,
            rounding,
        })
    }

    fn explains(&self, day: &[Row]) -> bool {
        day.iter().all(|row| {
            let price = self.prices[self.price_of_slot[row.slot]];
            (row.cost - row.kwh * price).abs() <= 1.2 * self.rounding + KWH_ROUNDING * price + 0.01 * row.cost.abs()
        })
    }

    fn bands(&self) -> Option<Bands> {
        let band = |(index, &price): (usize, &f64)| {
            let hours = Hours::covering(&[Season::ALL_YEAR], |_, weekday, minute| {
                self.price_of_slot[weekday / 5 * HALF_HOURS + usize::from(minute / 30)] == index
            });
            Band { rate: Rate::new((index + 1).to_string(), decimal(price, 4)), hours }
        };
        Bands::from_all(self.prices.iter().enumerate().map(band).collect())
    }
}
