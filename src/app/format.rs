//! Numbers and dates as the browser's locale writes them.

use std::cell::RefCell;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use js_sys::{Array, Function, Intl, JSON};
use wasm_bindgen::{JsCast, JsValue};

use crate::audit::Clock;
use crate::readings::{Kwh, Period, Step};

/// Formats `value` with an `Intl` formatter. Making one is slow, so each is kept under its JSON options.
fn intl(options: &str, make: fn(&js_sys::Object) -> Function, value: &JsValue) -> String {
    thread_local!(static FORMATTERS: RefCell<Vec<(String, Function)>> = RefCell::default());
    FORMATTERS.with_borrow_mut(|formatters| {
        let known = formatters.iter().position(|(key, _)| key == options).unwrap_or_else(|| {
            let parsed = JSON::parse(&format!("{{{options}}}")).unwrap_or_default();
            formatters.push((options.to_owned(), make(parsed.unchecked_ref())));
            formatters.len() - 1
        });
        formatters[known].1.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
    })
}

fn styled_number(value: f64, options: &str) -> String {
    if !value.is_finite() {
        return "–".into();
    }
    // Adding zero turns −0 into 0.
    intl(
        options,
        |options| Intl::NumberFormat::new(&Array::new(), options.unchecked_ref()).format(),
        &(value + 0.0).into(),
    )
}

/// With at most `decimals` places.
pub fn decimal(value: f64, decimals: u8) -> String {
    styled_number(value, &format!(r#""maximumFractionDigits":{decimals}"#))
}

/// With about three digits that matter.
pub fn number(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].into_iter().take_while(|&limit| value.abs() < limit).count();
    decimal(value, decimals as u8)
}

pub fn count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", decimal(count as f64, 0), if count == 1 { "" } else { "s" })
}

pub fn percent(share: f64) -> String {
    styled_number(share, r#""style":"percent""#)
}

pub fn kwh(energy: Kwh) -> String {
    format!("{}\u{a0}kWh", number(energy.0))
}

pub fn watts(watts: f64) -> String {
    if watts.abs() < 1000.0 {
        format!("{}\u{a0}W", decimal(watts, 0))
    } else {
        format!("{}\u{a0}kW", decimal(watts / 1000.0, 1))
    }
}

/// How finely an amount of money is written.
#[derive(Clone, Copy)]
pub enum Precision {
    /// To the cent.
    Exact,
    /// In whole units from ten up, for estimates.
    Rounded,
    /// With the extra places of a price per kWh.
    Rate,
}

pub fn money(amount: f64, currency: &str, precision: Precision) -> String {
    let digits = match precision {
        Precision::Rounded if amount.abs() >= 10.0 => r#","maximumFractionDigits":0"#,
        Precision::Rate => r#","maximumFractionDigits":5"#,
        Precision::Exact | Precision::Rounded => "",
    };
    // `Intl` throws on anything but three letters.
    if currency.len() == 3 && currency.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        styled_number(amount, &format!(r#""style":"currency","currency":"{currency}"{digits}"#))
    } else {
        format!("{}\u{a0}{currency}", styled_number(amount, &format!(r#""style":"decimal"{digits}"#)))
    }
}

pub fn duration(seconds: i64) -> String {
    match seconds as f64 / 60.0 {
        minutes if minutes < 90.0 => count(minutes.round() as usize, "minute"),
        minutes if minutes < 2880.0 => format!("{} hours", decimal(minutes / 60.0, 1)),
        minutes => count((minutes / 1440.0).round() as usize, "day"),
    }
}

/// The ways to write a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum When {
    Year,
    Month,
    MonthName,
    Date,
    DayOfMonth,
    Day,
    Weekday,
    Time,
    Moment,
}

pub fn civil(civil: DateTime, style: When) -> String {
    let options = match style {
        When::Year => r#""year":"numeric""#,
        When::Month => r#""year":"numeric","month":"short""#,
        When::MonthName => r#""month":"short""#,
        When::Date => r#""dateStyle":"medium""#,
        When::DayOfMonth => r#""month":"short","day":"numeric""#,
        When::Day => r#""weekday":"short","year":"numeric","month":"short","day":"numeric""#,
        When::Weekday => r#""weekday":"short""#,
        When::Time => r#""timeStyle":"short""#,
        When::Moment => r#""dateStyle":"medium","timeStyle":"short""#,
    };
    // The civil time is already the household's, so the browser must not shift it.
    let milliseconds = Offset::UTC.to_timestamp(civil).unwrap_or_default().as_millisecond() as f64;
    let make = |options: &js_sys::Object| Intl::DateTimeFormat::new(&Array::new(), options.unchecked_ref()).format();
    intl(&format!(r#""timeZone":"UTC",{options}"#), make, &milliseconds.into())
}

pub fn date(date: Date) -> String {
    civil(date.into(), When::Date)
}

pub fn time(clock: &Clock, time: Timestamp, style: When) -> String {
    civil(clock.civil(time), style)
}

/// A time of day, in minutes after midnight.
pub fn time_of_day(minutes: usize) -> String {
    civil(Date::default().at((minutes / 60 % 24) as i8, (minutes % 60) as i8, 0, 0), When::Time)
}

/// January is 1.
pub fn month_name(month: i8) -> String {
    civil(Date::new(2024, month, 1).unwrap_or_default().into(), When::MonthName)
}

/// Monday is 0.
pub fn weekday_name(day: i8) -> String {
    civil(Date::new(2024, 1, day + 1).unwrap_or_default().into(), When::Weekday)
}

/// The days that a period touches.
pub fn dates(clock: &Clock, period: Period) -> String {
    match clock.dates(period) {
        (first, last) if first == last => date(first),
        (first, last) if first.year() == last.year() => {
            format!("{} – {}", civil(first.into(), When::DayOfMonth), date(last))
        }
        (first, last) => format!("{} – {}", date(first), date(last)),
    }
}

/// For "a reading every …".
pub fn step(step: Step) -> String {
    match step {
        Step::MINUTE => "minute".into(),
        Step::HOUR => "hour".into(),
        Step::Minutes(minutes) => duration(i64::from(minutes) * 60),
        Step::Day => "day".into(),
        Step::Month => "month".into(),
    }
}

/// The browser's own IANA zone.
pub fn browser_zone() -> String {
    let options = Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok().and_then(|zone| zone.as_string()).unwrap_or("UTC".into())
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).map(|first| first.to_ascii_uppercase()).chain(word.chars().skip(1)).collect()
}
