//! An energy charge, laid out over time and applied to the readings.

use std::iter;

use itertools::Itertools;
use rust_decimal::Decimal;

use super::lines::Entry;
use super::net_metering::Netting;
use super::slots::{Slot, kwh_and_cost};
use super::term::Term;
use super::{BandName, Item};
use crate::amount::float;
use crate::tally::Tally;
use crate::{Bands, Charge, EnergyCharge, Flow, Hours, PriceList, Pricing, Rate, Season};
use meterlens_core::readings::Period;

/// Less than this is the noise in a sum's last digits.
const NOTHING: f64 = 1e-9;

/// The energy that passed one meter.
#[derive(Clone, Debug)]
pub(crate) struct Meter<'a> {
    pub total: &'a Tally,
    less: Vec<&'a Tally>,
}

impl Meter<'_> {
    pub fn kwh(&self, period: Period) -> f64 {
        self.less.iter().fold(self.total.kwh(period), |kwh, less| kwh - less.kwh(period))
    }
}

impl Flow {
    /// Whether net metering sets export against it.
    pub(crate) fn is_netted(&self) -> bool {
        matches!(self, Self::Import | Self::ImportCredit)
    }
}

impl<'a> Term<'a> {
    /// The import, less the registers that have prices of their own.
    pub fn main_meter(&self) -> Meter<'a> {
        let registers = self.registers().filter_map(|name| self.usage.register(name)).unique();
        Meter { total: &self.usage.import, less: registers.map(|index| &self.usage.circuits[index].1).collect() }
    }

    /// The same, less the export.
    pub fn net_meter(&self) -> Meter<'a> {
        let mut meter = self.main_meter();
        meter.less.extend(&self.usage.export);
        meter
    }

    pub fn registers(&self) -> impl Iterator<Item = &'a str> {
        self.charges.iter().filter_map(|charge| match charge {
            Charge::Energy(EnergyCharge { flow: Flow::Register(name), .. }) => Some(name.as_str()),
            _ => None,
        })
    }

    fn meter(&self, flow: &Flow) -> Option<Meter<'a>> {
        let total = match flow {
            Flow::Import | Flow::GrossImport | Flow::ImportCredit => return Some(self.main_meter()),
            Flow::Register(name) => &self.usage.circuits[self.usage.register(name)?].1,
            Flow::Export => self.usage.export.as_ref()?,
        };
        Some(Meter { total, less: Vec::new() })
    }
}

/// An energy charge's prices in one term.
pub(crate) struct PricedEnergy<'a> {
    pub charge: &'a EnergyCharge,
    /// Before any netting.
    pub meter: Meter<'a>,
    /// In order, and negative for a credit. Time without a price has no slot. Tiers give the mean price paid.
    pub slots: Vec<Slot>,
}

/// The energy that a charge is applied to.
struct Billed<'a> {
    charge: &'a EnergyCharge,
    term: &'a Term<'a>,
    meter: Meter<'a>,
    /// What is left to pay for, where net metering has set kWh against kWh.
    kwh_due: Option<f64>,
    sign: Decimal,
}

impl<'a> PricedEnergy<'a> {
    /// Adds the charge's entries. None if the readings lack its flow.
    pub(super) fn new(
        charge: &'a EnergyCharge,
        term: &Term<'a>,
        netting: Option<&Netting>,
        entries: &mut Vec<Entry>,
    ) -> Option<Self> {
        let meter = term.meter(&charge.flow)?;
        let netting = netting.filter(|_| charge.flow.is_netted());
        let is_credit = matches!(charge.flow, Flow::Export | Flow::ImportCredit);
        let billed = Billed {
            charge,
            term,
            meter: if netting.is_some() { term.net_meter() } else { meter.clone() },
            kwh_due: netting.and_then(|netting| netting.kwh_due),
            sign: if is_credit { Decimal::NEGATIVE_ONE } else { Decimal::ONE },
        };
        let slots = match &charge.pricing {
            Pricing::Bands(bands) => billed.by_band(bands, entries),
            Pricing::List(list) => billed.by_list(list, entries),
        };
        Some(Self { charge, meter, slots })
    }
}

impl Billed<'_> {
    fn item(&self, band: BandName, tier: Option<u32>) -> Item {
        Item::Energy { name: self.charge.name.clone(), flow: self.charge.flow.clone(), band, tier }
    }

    fn by_list(&self, list: &PriceList, entries: &mut Vec<Entry>) -> Vec<Slot> {
        let sign = float(self.sign);
        let slots =
            list.within(self.term.billed).map(|(period, price)| Slot { period, price: price * sign }).collect_vec();
        let (kwh, cost) = match self.kwh_due {
            None => kwh_and_cost(&slots, |period| self.meter.kwh(period)),
            Some(due) => {
                let (drawn, cost) = kwh_and_cost(&slots, |period| self.meter.kwh(period).max(0.0));
                (due, cost * due / drawn.max(NOTHING))
            }
        };
        entries.push(Entry::total(self.item(BandName::Listed, None), kwh, cost));
        slots
    }

    fn by_band(&self, bands: &Bands, entries: &mut Vec<Entry>) -> Vec<Slot> {
        let Term { span, billed, .. } = *self.term;
        let times = self.times(bands, billed);
        let mut used = self.kwh_by_rate(bands, &times);
        if let Some(due) = self.kwh_due {
            let drawn: f64 = used.iter().flatten().map(|kwh| kwh.max(0.0)).sum();
            used.iter_mut().flatten().for_each(|kwh| *kwh = kwh.max(0.0) * due / drawn.max(NOTHING));
        }
        // What was used earlier in the term has already filled the lower tiers.
        let earlier = self.kwh_by_rate(bands, &self.times(bands, Period { start: span.start, end: billed.start }));
        let filling = |kwh: &[Option<f64>], index: usize| -> f64 {
            if bands.tiers_by_band { kwh[index].unwrap_or(0.0) } else { kwh.iter().flatten().sum() }
        };

        let mut mean_prices = vec![0.0; used.len()];
        for (index, rate) in bands.rates().enumerate() {
            let Some(kwh) = used[index] else { continue };
            let allowances = if rate.tiers.is_empty() { 0.0 } else { self.allowances(bands, index) };
            for (tier, share, price) in tier_shares(rate, allowances, filling(&earlier, index), filling(&used, index)) {
                mean_prices[index] += share * float(price * self.sign);
                if tier.is_none() || (kwh * share).abs() > NOTHING {
                    entries.push(Entry::each(
                        self.item(band_name(bands, index, rate), tier),
                        kwh * share,
                        price * self.sign,
                    ));
                }
            }
        }
        times.into_iter().map(|(period, index)| Slot { period, price: mean_prices[index] }).collect()
    }

    /// `period` in pieces, each with its place among the rates.
    fn times(&self, bands: &Bands, period: Period) -> Vec<(Period, usize)> {
        if bands.bands.is_empty() {
            return vec![(period, 0)];
        }
        let edges = bands.hours().flat_map(Hours::edges).sorted_unstable().dedup().collect_vec();
        let pieces = self.term.calendar.tariff_runs(period).into_iter().flat_map(|run| run.cut(edges.iter().copied()));
        pieces.map(|piece| (piece.period, bands.rate_at(piece.day, piece.weekday, piece.second))).collect()
    }

    /// None for a rate whose time never came.
    fn kwh_by_rate(&self, bands: &Bands, times: &[(Period, usize)]) -> Vec<Option<f64>> {
        let mut kwh = vec![None; bands.bands.len() + 1];
        times.iter().for_each(|&(period, index)| *kwh[index].get_or_insert(0.0) += self.meter.kwh(period));
        kwh
    }

    /// How many times a rate's limits the term allows. A band with tiers of its own has them only in its seasons.
    fn allowances(&self, bands: &Bands, index: usize) -> f64 {
        let count = |season| self.term.count(bands.tiers_per, self.term.span, season);
        if !bands.tiers_by_band {
            return count(Season::ALL_YEAR);
        }
        let has_rate = |&season: &Season| (0..7).flat_map(|day| bands.day(season, day)).any(|(_, rate)| rate == index);
        bands.seasons().into_iter().filter(has_rate).map(count).sum()
    }
}

fn band_name(bands: &Bands, index: usize, rate: &Rate) -> BandName {
    match (bands.bands.len(), rate.name.is_empty()) {
        (0, _) => BandName::AllTimes,
        (count, true) if index == count => BandName::OtherTimes,
        _ => BandName::Named(rate.name.clone()),
    }
}

/// Each tier's number, its share of `used`, and its price, where `before` has gone already. A surplus fills the tiers
/// as use does. A rate without tiers has one share, with no number.
pub(super) fn tier_shares(rate: &Rate, allowances: f64, before: f64, used: f64) -> Vec<(Option<u32>, f64, Decimal)> {
    if rate.tiers.is_empty() {
        return vec![(None, 1.0, rate.price)];
    }
    let used = if used.abs() > NOTHING { used } else { 1e-6 };
    let tops = rate.tiers.iter().map(|tier| float(tier.up_to) * allowances);
    let bounds = iter::once(0.0).chain(tops).chain([f64::INFINITY]).tuple_windows();
    let shares = itertools::izip!(1.., bounds, rate.prices()).map(|(number, (bottom, top), price)| {
        let filled = |total: f64| (total.abs().min(top) - bottom).max(0.0).copysign(total);
        (Some(number), (filled(before + used) - filled(before)) / used, price)
    });
    shares.filter(|&(_, share, _)| share > 0.0).collect()
}
