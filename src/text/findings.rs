//! Findings, and the verdict on a change.

mod bills;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use itertools::Itertools;
use jiff::civil::Date;
use meterlens_audit::Clock;
use meterlens_audit::findings::{
    Against, BeforeAfter, BeforeAfterError, Change, Chart, Emphasis, EmptyHome, Facts, Finding, Habit, Label,
    LargeShare, Peak, ReferenceKind, Unit, UnusualDay, Verdict, Worth,
};
use meterlens_core::appliance::Appliance;
use meterlens_core::readings::Kwh;
use meterlens_money::Money;

use super::appliance;
use super::format::{self, Precision, When};
use crate::t;

const LISTED_DAYS: usize = 3;
const LISTED_PEAKS: usize = 2;
const LISTED_APPLIANCES: usize = 2;

/// A finding or a verdict in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// What was found.
    pub title: String,
    /// The figures behind it, in whole sentences.
    pub explanation: String,
    /// What it comes to, in a few words.
    pub worth: Option<String>,
}

/// `currency` is the code of the tariff that priced the finding, if one did.
pub fn finding(Finding { facts, worth, .. }: &Finding, clock: &Clock, currency: &str) -> Wording {
    let (title, sentences) = match facts {
        Facts::HighAlwaysOn { watts, typical_watts } => (
            t!("findings-always-on-high"),
            vec![t!("findings-always-on-high-why", watts = power(*watts), typical = power(*typical_watts))],
        ),
        Facts::AlwaysOnRose { watts_before, watts, change, began } => {
            let levels = t!(
                "findings-always-on-rose-why",
                after = power(*watts),
                later = format::dates(clock, change.later),
                before = power(*watts_before),
                earlier = format::dates(clock, change.earlier),
            );
            (t!("findings-always-on-rose"), began.map(step).into_iter().chain([levels]).collect())
        }
        Facts::ApplianceRose { appliance, change, began } => (
            t!("findings-appliance-rose", appliance = appliance::title(appliance)),
            [began.map(step), Some(levels(change, clock, format::rough_kwh)), weather_share(change)]
                .into_iter()
                .flatten()
                .collect(),
        ),
        Facts::Changed { against, change, led_by, is_import: false } => {
            let sentences = [Some(levels(change, clock, format::kwh)), weather_share(change), leaders(led_by)];
            (changed(*against, change), sentences.into_iter().flatten().collect())
        }
        Facts::Changed { against, change, is_import: true, .. } => {
            let [after, later, before, earlier] = compared(change, clock, format::kwh);
            let levels = t!("findings-import-levels", after = after, later = later, before = before, earlier = earlier);
            (import_changed(*against, change), vec![levels])
        }
        Facts::BillChanged(change) => bills::changed(change, clock, currency),
        Facts::LargeShare(found) => large_share(found, clock),
        Facts::Habit(found) => habit(found, clock),
        Facts::Empty(found) => empty(found, clock),
        Facts::ExportStopped { period, before, has_resumed } => {
            let (dates, before) = (format::dates(clock, *period), format::rough_kwh(*before));
            (
                if *has_resumed { t!("findings-export-paused") } else { t!("findings-export-stopped") },
                vec![t!("findings-export-stopped-why", dates = dates, before = before)],
            )
        }
        Facts::ExportFell { change } => {
            let [after, later, before, earlier] = compared(change, clock, format::kwh);
            (
                t!("findings-export-fell", share = relative(change)),
                vec![t!("findings-export-fell-why", after = after, later = later, before = before, earlier = earlier)],
            )
        }
        Facts::UnusualDays { days, count } => {
            (t!("findings-unusual-days", days = *count), days.iter().take(LISTED_DAYS).map(unusual_day).collect())
        }
        Facts::Peaks { peaks, usual_watts } => {
            let listed = peaks.iter().take(LISTED_PEAKS).map(|one| peak(one, clock));
            (t!("findings-peaks"), listed.chain([t!("findings-usual-peak", watts = power(*usual_watts))]).collect())
        }
        Facts::MoveLoad { appliance, best_start, yearly_cost } => (
            t!("findings-move", appliance = appliance::title(appliance)),
            vec![t!(
                "findings-move-why",
                cost = format::money(yearly_cost.to_f64(), currency, Precision::Rough),
                start = format::civil(Date::default().to_datetime(*best_start), When::Time),
            )],
        ),
    };
    let worth = amount(*worth, currency).map(|amount| match facts {
        Facts::HighAlwaysOn { .. } | Facts::MoveLoad { .. } => t!("findings-worth-saving", amount = amount),
        Facts::Peaks { .. } => t!("findings-worth-demand", amount = amount),
        Facts::UnusualDays { .. } if worth.is_yearly => t!("findings-worth-average-year", amount = amount),
        Facts::LargeShare(_) | Facts::Habit(_) => t!("findings-worth-in-all", amount = amount),
        Facts::Empty(_) => t!("findings-worth-at-that-rate", amount = amount),
        Facts::ExportStopped { .. } | Facts::ExportFell { .. } => t!("findings-worth-lost-export", amount = amount),
        _ if worth.money.map_or(worth.energy.0, Money::to_f64) < 0.0 => t!("findings-worth-less", amount = amount),
        _ if worth.is_yearly => t!("findings-worth-more-yearly", amount = amount),
        _ => t!("findings-worth-more", amount = amount),
    });
    Wording { title, explanation: format::paragraph(sentences), worth }
}

/// The answer to "did it pay off?". Only a clear change has a worth.
pub fn verdict(BeforeAfter { verdict, change, worth, .. }: &BeforeAfter, clock: &Clock, currency: &str) -> Wording {
    let title = match (verdict, change.weather) {
        (Verdict::Less, Some(_)) => t!("findings-verdict-less-adjusted"),
        (Verdict::Less, None) => t!("findings-verdict-less"),
        (Verdict::More, Some(_)) => t!("findings-verdict-more-adjusted"),
        (Verdict::More, None) => t!("findings-verdict-more"),
        (Verdict::WithinNoise, Some(_)) => t!("findings-verdict-unclear-adjusted"),
        (Verdict::WithinNoise, None) => t!("findings-verdict-unclear"),
        (Verdict::MayBeSeasonal, _) => t!("findings-verdict-seasonal"),
    };
    let weather = match change.weather {
        None => t!("findings-weather-unknown"),
        Some(_) if change.expected() == change.before => t!("findings-weather-no-effect"),
        Some(_) => t!("findings-weather-expected", energy = format::kwh(change.expected())),
    };
    let meaning = match verdict {
        Verdict::Less | Verdict::More => t!("findings-verdict-clear-why"),
        Verdict::WithinNoise => t!("findings-verdict-unclear-why"),
        Verdict::MayBeSeasonal => t!("findings-verdict-seasonal-why"),
    };
    let worth = amount(*worth, currency).and_then(|amount| match (verdict, worth.is_yearly) {
        (Verdict::Less, true) => Some(t!("findings-worth-less-yearly", amount = amount)),
        (Verdict::Less, false) => Some(t!("findings-worth-less-in-weeks", amount = amount)),
        (Verdict::More, true) => Some(t!("findings-worth-more-yearly", amount = amount)),
        (Verdict::More, false) => Some(t!("findings-worth-more-in-weeks", amount = amount)),
        (Verdict::WithinNoise | Verdict::MayBeSeasonal, _) => None,
    });
    Wording { title, explanation: format::paragraph([levels(change, clock, format::kwh), weather, meaning]), worth }
}

/// Why there is no verdict.
pub fn no_verdict(error: &BeforeAfterError) -> String {
    match error {
        BeforeAfterError::TooEarly => t!("findings-too-early"),
        BeforeAfterError::TooLate => t!("findings-too-late"),
        BeforeAfterError::NoSuchAppliance(missing) => {
            t!("findings-no-such-appliance", appliance = appliance::title(missing))
        }
        _ => t!("findings-too-many-gaps"),
    }
}

/// The name of a chart's level line.
pub fn reference(kind: ReferenceKind) -> String {
    match kind {
        ReferenceKind::TypicalHome => t!("findings-line-typical"),
        ReferenceKind::Usual => t!("findings-line-usual"),
        ReferenceKind::Before => t!("findings-line-before"),
        ReferenceKind::BeforeInThisWeather => t!("findings-line-before-adjusted"),
    }
}

/// What a chart shows.
pub fn chart_title(chart: &Chart) -> String {
    match chart.unit {
        Unit::Watts => t!("findings-chart-power"),
        Unit::KwhPerDay => t!("findings-chart-daily"),
        Unit::Kwh => t!("findings-chart-energy"),
    }
}

/// The name of a chart's bars that have this emphasis.
pub fn bars(chart: &Chart, emphasis: Emphasis) -> String {
    let is_hourly = chart.points.iter().any(|point| matches!(point.label, Label::Hour(_)));
    let has = |emphasis| chart.points.iter().any(|point| point.emphasis == emphasis);
    match (emphasis, is_hourly) {
        (Emphasis::Plain, _) if !has(Emphasis::Compared) && !has(Emphasis::Highlighted) => chart_title(chart),
        (Emphasis::Plain, false) => t!("findings-days-other"),
        (Emphasis::Compared, false) => t!("findings-days-compared"),
        (Emphasis::Highlighted, false) => t!("findings-days-highlighted"),
        (Emphasis::Plain, true) => t!("findings-hours-other"),
        (Emphasis::Compared, true) => t!("findings-hours-cheap"),
        (Emphasis::Highlighted, true) if has(Emphasis::Compared) => t!("findings-hours-dear"),
        (Emphasis::Highlighted, true) => t!("findings-hours-highlighted"),
    }
}

fn large_share(found: &LargeShare, clock: &Clock) -> (String, Vec<String>) {
    let (name, share) = (appliance::title(&found.appliance), rough_share(found.share));
    (t!("findings-large-share", appliance = name, share = share), vec![used(found, clock)])
}

/// What an appliance used, and how that is known.
pub(super) fn used(LargeShare { period, energy, is_measured, .. }: &LargeShare, clock: &Clock) -> String {
    let (energy, dates) = (format::rough_kwh(*energy), format::dates(clock, *period));
    if *is_measured {
        t!("findings-used-measured", energy = energy, dates = dates)
    } else {
        t!("findings-used-estimated", energy = energy, dates = dates)
    }
}

fn empty(&EmptyHome { days, longest, daily, usual }: &EmptyHome, clock: &Clock) -> (String, Vec<String>) {
    let (dates, (first, last)) = (format::dates(clock, longest), clock.dates(longest));
    let when = if last.duration_since(first).as_hours() / 24 + 1 == i64::from(days) {
        t!("findings-empty-once", days = days, dates = dates)
    } else {
        t!("findings-empty-often", days = days, longest = dates)
    };
    let watts = format::watts(format::rough(daily.0 * 1000.0 / 24.0));
    let why = t!("findings-empty-why", watts = watts, usual = format::rough_kwh(usual));
    (t!("findings-empty", energy = format::rough_kwh(daily)), vec![when, why])
}

fn habit(habit: &Habit, clock: &Clock) -> (String, Vec<String>) {
    let [from, until] = habit.hours.map(|hour| format::time_of_day(usize::from(hour) * 60));
    let ([days, all], dates) = (habit.days, format::dates(clock, habit.period));
    let watts = format::watts(format::rough(habit.extra_watts.into()));
    let (title, why) = match habit.weekday {
        None => (
            t!("findings-habit-daily", from = from, until = until),
            t!("findings-habit-daily-why", days = days, all = all, dates = dates, watts = watts),
        ),
        Some(weekday) => (
            t!("findings-habit-weekly", weekday = weekday, from = from, until = until),
            t!("findings-habit-weekly-why", days = days, all = all, dates = dates, watts = watts),
        ),
    };
    let cause = match &habit.led_by {
        Some(leader) => t!("findings-habit-led", appliance = appliance::title(leader)),
        None => t!("findings-habit-unknown"),
    };
    (title, vec![why, cause])
}

/// To the nearest twentieth.
fn rough_share(share: f64) -> String {
    format::percent((share * 20.0).round() / 20.0)
}

fn relative(change: &Change) -> String {
    format::percent((change.difference().0 / change.before.0).abs())
}

fn import_changed(against: Against, change: &Change) -> String {
    let share = relative(change);
    match (against, change.difference().0 > 0.0) {
        (Against::LastMonth, true) => t!("findings-bought-more-than-last-month", share = share),
        (Against::LastMonth, false) => t!("findings-bought-less-than-last-month", share = share),
        (Against::LastYear, true) => t!("findings-bought-more-than-last-year", share = share),
        (Against::LastYear, false) => t!("findings-bought-less-than-last-year", share = share),
    }
}

fn leaders(ranked: &[(Appliance, Kwh)]) -> Option<String> {
    names(ranked).map(|appliances| t!("findings-led-by", appliances = appliances))
}

fn changed(against: Against, change: &Change) -> String {
    let share = relative(change);
    match (against, change.difference().0 > 0.0) {
        (Against::LastMonth, true) => t!("findings-more-than-last-month", share = share),
        (Against::LastMonth, false) => t!("findings-less-than-last-month", share = share),
        (Against::LastYear, true) => t!("findings-more-than-last-year", share = share),
        (Against::LastYear, false) => t!("findings-less-than-last-year", share = share),
    }
}

fn step(day: Date) -> String {
    t!("findings-step", date = format::date(day))
}

fn levels(change: &Change, clock: &Clock, kwh: fn(Kwh) -> String) -> String {
    let [after, later, before, earlier] = compared(change, clock, kwh);
    t!("findings-levels", after = after, later = later, before = before, earlier = earlier)
}

/// The later level and its dates, then the earlier.
fn compared(change: &Change, clock: &Clock, kwh: fn(Kwh) -> String) -> [String; 4] {
    [kwh(change.after), format::dates(clock, change.later), kwh(change.before), format::dates(clock, change.earlier)]
}

fn weather_share(change: &Change) -> Option<String> {
    Some(match change.weather?.0 / change.difference().0 {
        ..0.05 => t!("findings-weather-none"),
        0.95.. => t!("findings-weather-all"),
        share => t!("findings-weather-share", share = format::percent((share * 10.0).round() / 10.0)),
    })
}

fn unusual_day(day: &UnusualDay) -> String {
    let (date, energy, usual) = (format::date(day.date), format::kwh(day.energy), format::rough_kwh(day.usual));
    match day.led_by.as_ref().map(appliance::title) {
        Some(name) => t!("findings-unusual-day-led", date = date, energy = energy, usual = usual, appliance = name),
        None => t!("findings-unusual-day", date = date, energy = energy, usual = usual),
    }
}

fn peak(peak: &Peak, clock: &Clock) -> String {
    let (watts, time) = (power(peak.watts), format::time(clock, peak.period.start, When::Moment));
    match names(&peak.running) {
        Some(appliances) => t!("findings-peak-led", watts = watts, time = time, appliances = appliances),
        None => t!("findings-peak", watts = watts, time = time),
    }
}

/// The first few, if there are any.
fn names<T>(ranked: &[(Appliance, T)]) -> Option<String> {
    let quoted = |(one, _): &(Appliance, T)| t!("findings-listed-name", appliance = appliance::title(one));
    let names = ranked.iter().take(LISTED_APPLIANCES).map(quoted).collect_vec();
    (!names.is_empty()).then(|| format::list(names))
}

/// In money if there is a tariff, without its sign; none if it is nothing.
pub(super) fn amount(worth: Worth, currency: &str) -> Option<String> {
    match worth.money.map(|money| money.to_f64().abs()) {
        Some(money) => (money > 0.0).then(|| format::money(money, currency, Precision::Rough)),
        None => (worth.energy.0 != 0.0).then(|| format::rough_kwh(Kwh(worth.energy.0.abs()))),
    }
}

fn power(watts: f32) -> String {
    format::watts(watts.into())
}
