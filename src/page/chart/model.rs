//! What a chart shows, apart from how it is drawn.

use std::ops::Range;

use jiff::Timestamp;

use meterlens::text::format::{self, Precision, TemperatureScale, When};
use meterlens_audit::Clock;
use meterlens_core::readings::{Kwh, Period, timestamp};

/// February, less the hour of a clock change, in seconds.
const SHORTEST_MONTH: f64 = (28.0 * 24.0 - 1.0) * 3600.0;

/// The name of a colour in the style sheet, so that charts follow the theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub &'static str);

impl Colour {
    pub const MAIN: Self = Self("accent");
    pub const SECOND: Self = Self("contrast");
    pub const QUIET: Self = Self("quiet");
    pub const INK: Self = Self("ink");

    pub fn css(self) -> String {
        format!("var(--{})", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unit {
    Kwh,
    Watts,
    Kilowatts,
    Temperature(TemperatureScale),
    Percent,
    /// In the currency with this code.
    Money(String),
    /// A pure number, under this axis title.
    Plain(String),
}

impl Unit {
    pub fn value(&self, value: f64) -> String {
        match self {
            Self::Kwh => format::kwh(Kwh(value)),
            Self::Watts => format::watts(value),
            Self::Kilowatts => format::watts(1000.0 * value),
            Self::Temperature(scale) => scale.written(value),
            Self::Percent => format::percent(value),
            Self::Money(currency) => format::money(value, currency, Precision::Exact),
            Self::Plain(_) => format::decimal(value, 3),
        }
    }

    pub(super) fn tick(&self, value: f64) -> String {
        if *self == Self::Percent { format::percent(value) } else { format::decimal(value, 6) }
    }

    pub(super) fn title(&self) -> &str {
        match self {
            Self::Kwh => "kWh",
            Self::Watts => "W",
            Self::Kilowatts => "kW",
            Self::Temperature(scale) => scale.sign(),
            Self::Percent => "",
            Self::Money(title) | Self::Plain(title) => title,
        }
    }
}

/// What the horizontal positions mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Axis {
    /// Unix seconds.
    Time(Clock),
    Names(Vec<String>),
    Numbers(Unit),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// On top of the earlier stacked layers.
    Stacked,
    /// Side by side with the other such layers.
    Beside,
    Line,
    Dots,
    /// From the layer's values up to these.
    Band(Vec<f32>),
    /// One row of a heat map; the first layer is the top row.
    Heat,
}

/// One value for each of the chart's slots; NaN is a gap.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub name: String,
    pub colour: Colour,
    pub mark: Mark,
    pub values: Vec<f32>,
}

impl Layer {
    pub(super) fn at(&self, slot: usize) -> Option<f64> {
        self.values.get(slot).filter(|value| value.is_finite()).map(|&value| value.into())
    }

    pub(super) fn describe(&self, slot: usize, unit: &Unit) -> Option<String> {
        let value = unit.value(self.at(slot)?);
        Some(match &self.mark {
            Mark::Band(high) => format::range(value, unit.value((*high.get(slot)?).into())),
            _ => value,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub(super) axis: Axis,
    /// Each value's horizontal extent, in ascending order.
    pub(super) slots: Vec<Range<f64>>,
    pub(super) unit: Unit,
    pub(super) layers: Vec<Layer>,
    pub(super) highlights: Vec<Range<f64>>,
}

impl Chart {
    pub fn over_time(clock: Clock, periods: impl IntoIterator<Item = Period>, unit: Unit) -> Self {
        Self::new(Axis::Time(clock), periods.into_iter().map(span).collect(), unit)
    }

    pub fn over_names(names: Vec<String>, unit: Unit) -> Self {
        let slots = (0..names.len()).map(|index| index as f64..index as f64 + 1.0).collect();
        Self::new(Axis::Names(names), slots, unit)
    }

    /// `positions` must ascend.
    pub fn over_numbers(axis: Unit, positions: impl IntoIterator<Item = f64>, unit: Unit) -> Self {
        Self::new(Axis::Numbers(axis), positions.into_iter().map(|x| x..x).collect(), unit)
    }

    fn new(axis: Axis, slots: Vec<Range<f64>>, unit: Unit) -> Self {
        Self { axis, slots, unit, layers: Vec::new(), highlights: Vec::new() }
    }

    pub fn layer(mut self, name: impl Into<String>, colour: Colour, mark: Mark, values: Vec<f32>) -> Self {
        self.layers.push(Layer { name: name.into(), colour, mark, values });
        self
    }

    /// Shades the background of these periods.
    pub fn highlight(mut self, periods: impl IntoIterator<Item = Period>) -> Self {
        self.highlights.extend(periods.into_iter().map(span));
        self
    }

    pub(super) fn is_heat_map(&self) -> bool {
        self.layers.first().is_some_and(|layer| layer.mark == Mark::Heat)
    }

    pub(super) fn is_by_month(&self) -> bool {
        self.slots.iter().all(|slot| slot.end - slot.start >= SHORTEST_MONTH)
    }

    pub(super) fn extent(&self) -> Range<f64> {
        let (Some(first), Some(last)) = (self.slots.first(), self.slots.last()) else { return 0.0..1.0 };
        let margin =
            if matches!(self.axis, Axis::Numbers(_)) { ((last.end - first.start) * 0.03).max(1e-6) } else { 0.0 };
        first.start - margin..last.end + margin
    }

    /// The slots that `view` shows at least a part of.
    pub(super) fn visible(&self, view: &Range<f64>) -> Range<usize> {
        let first = self.slots.partition_point(|slot| slot.end <= view.start);
        first..self.slots.partition_point(|slot| slot.start < view.end).max(first)
    }

    /// How far the slot's bars reach below zero and above it.
    pub(super) fn reach(&self, slot: usize) -> Range<f64> {
        let (mut low, mut stack, mut high) = (0.0_f64, 0.0, 0.0_f64);
        for layer in &self.layers {
            let Some(value) = layer.at(slot) else { continue };
            match layer.mark {
                Mark::Stacked => stack += value.max(0.0),
                Mark::Beside => high = high.max(value),
                _ => continue,
            }
            low = low.min(value);
        }
        low..high.max(stack)
    }

    pub(super) fn middle(&self, slot: usize) -> f64 {
        self.slots[slot].start.midpoint(self.slots[slot].end)
    }

    pub(super) fn slot_name(&self, slot: usize) -> String {
        const HOUR: f64 = 3600.0;
        let Range { start, end } = self.slots[slot];
        match &self.axis {
            Axis::Names(names) => names[slot].clone(),
            Axis::Numbers(unit) => unit.value(start),
            Axis::Time(clock) => {
                let starts_month = clock.civil(instant(start)).day() == 1;
                match (end - start) / HOUR {
                    ..23.0 => format::time(clock, instant(start), When::Moment),
                    ..26.0 => format::time(clock, instant(start), When::Day),
                    _ if starts_month && end - start >= SHORTEST_MONTH => {
                        format::time(clock, instant(start), When::Month)
                    }
                    _ => format::dates(clock, period(start..end)),
                }
            }
        }
    }
}

/// A period as positions on a time axis.
pub fn span(period: Period) -> Range<f64> {
    period.start.as_second() as f64..period.end.as_second() as f64
}

/// Positions on a time axis as a period.
pub fn period(span: Range<f64>) -> Period {
    Period { start: instant(span.start), end: instant(span.end) }
}

pub(super) fn instant(position: f64) -> Timestamp {
    timestamp(position as i64)
}
