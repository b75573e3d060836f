//! Where an axis gets its labels.

use std::ops::Range;

use jiff::Span;
use jiff::civil::{DateTime, Time};
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use super::model::{Axis, Chart, instant};
use meterlens::text::format::{self, When};
use meterlens_audit::Clock;

/// With fewer, a week on a phone may get a single date.
const FEWEST_TIMES: usize = 4;
/// Up to this many names are all shown, since one cannot be guessed from its neighbours.
const FEW_NAMES: usize = 7;
/// In pixels.
pub const LETTER_WIDTH: f64 = 6.8;
/// A weekday's short name needs this many.
const FEWEST_LETTERS: usize = 4;

pub struct Tick {
    pub position: f64,
    pub label: String,
}

/// The ticks within `view`, on an axis of `width` pixels.
pub fn along(chart: &Chart, view: &Range<f64>, width: f64) -> Vec<Tick> {
    // This allows for labels of nine characters.
    let most = (width / 70.0).max(2.0) as usize;
    let tick = |(slot, label)| Tick { position: chart.middle(slot), label };
    let centred = |labels: Vec<String>| {
        let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) + 2;
        let stride = (chart.visible(view).len() * longest).div_ceil(most * 9).max(1);
        labels.into_iter().enumerate().step_by(stride).map(tick).collect()
    };
    let mut ticks: Vec<Tick> = match &chart.axis {
        Axis::Time(clock) if chart.is_by_month() => {
            centred(chart.slots.iter().map(|slot| format::time(clock, instant(slot.start), When::Month)).collect())
        }
        Axis::Time(clock) => times(clock, view, most.max(FEWEST_TIMES)),
        Axis::Numbers(unit) => numbers(view, most, |position| unit.value(position)),
        Axis::Names(names) if names.len() <= FEW_NAMES => {
            let letters = (width / (view.end - view.start) / LETTER_WIDTH - 1.0) as usize;
            let labels = names.iter().map(|name| format::shortened(name, letters.max(FEWEST_LETTERS)));
            labels.enumerate().map(tick).collect()
        }
        Axis::Names(names) => centred(names.clone()),
    };
    ticks.retain(|tick| view.contains(&tick.position));
    ticks
}

pub fn numbers(view: &Range<f64>, most: usize, label: impl Fn(f64) -> String) -> Vec<Tick> {
    let positions = RangedCoordf64::from(view.clone()).key_points(most);
    positions.into_iter().map(|position| Tick { position, label: label(position) }).collect()
}

/// Round times on the household's clock.
fn times(clock: &Clock, view: &Range<f64>, most: usize) -> Vec<Tick> {
    let wanted_minutes = (view.end - view.start) / 60.0 / most as f64;
    let stride =
        |strides: &[i32], minutes: f64| strides.iter().copied().find(|&n| f64::from(n) * minutes >= wanted_minutes);
    let day = clock.civil(instant(view.start)).start_of_day();
    let (first, step, style): (DateTime, Span, fn(DateTime) -> When) =
        if let Some(minutes) = stride(&[1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720], 1.0) {
            (day, Span::new().minutes(minutes), |at| if at.time() == Time::MIN { When::DayOfMonth } else { When::Time })
        } else if let Some(days) = stride(&[1, 2, 4, 7, 14], 1440.0) {
            // Counted from a fixed Monday, so that ticks stay put while the chart pans.
            let phase = day.date().duration_since(jiff::civil::date(1970, 1, 5)).as_hours() / 24 % i64::from(days);
            (day.saturating_sub(Span::new().days(phase)), Span::new().days(days), |_| When::DayOfMonth)
        } else {
            let months = stride(&[1, 2, 3, 6, 12, 24, 60], 43_830.0).unwrap_or(120);
            (day.first_of_year(), Span::new().months(months), |at| {
                if at.month() == 1 { When::Year } else { When::MonthName }
            })
        };
    first
        .series(step)
        .map(|civil| (clock.time(civil).as_second() as f64, civil))
        .skip_while(|&(position, _)| position < view.start)
        .take_while(|&(position, _)| position < view.end)
        .map(|(position, civil)| Tick { position, label: format::civil(civil, style(civil)) })
        .collect()
}
