//! Numbers and dates: on the page as its language writes them, and elsewhere plainly.

mod label;
#[cfg_attr(target_arch = "wasm32", path = "intl.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "plain.rs")]
mod locale;
mod temperature;
mod typed;

use jiff::Timestamp;
use jiff::civil::Date;
pub use label::shortened;
pub use locale::civil;
#[cfg(target_arch = "wasm32")]
pub use locale::{alphabetical, country};
use meterlens_audit::Clock;
use meterlens_core::readings::{Kwh, Period, Step};
pub use temperature::TemperatureScale;
pub use typed::{editable_number, parse_number};

use crate::t;

/// The ways to write a number. `decimals` is the most that are shown.
enum Style<'a> {
    Decimal { decimals: u8 },
    Percent,
    Money { currency: &'a str, decimals: Option<u8> },
}

fn styled(value: f64, style: Style) -> String {
    // Adding zero turns −0 into 0.
    if value.is_finite() { locale::number(value + 0.0, style) } else { "–".into() }
}

/// With at most `decimals` places.
pub fn decimal(value: f64, decimals: u8) -> String {
    styled(value, Style::Decimal { decimals })
}

/// With about three digits that matter.
pub fn number(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].into_iter().take_while(|&limit| value.abs() < limit).count();
    decimal(value, decimals as u8)
}

/// An estimate keeps two digits that matter.
pub fn rough(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

/// A share from 0 to 1.
pub fn percent(share: f64) -> String {
    styled(share, Style::Percent)
}

/// Measured energy, to about three digits.
pub fn kwh(energy: Kwh) -> String {
    format!("{}\u{a0}kWh", number(energy.0))
}

/// For an estimate: 349.24 becomes "350 kWh".
pub fn rough_kwh(energy: Kwh) -> String {
    kwh(Kwh(rough(energy.0)))
}

/// In W, or in kW from a thousand.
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
    /// In whole units from ten up, for a forecast bill.
    Rounded,
    /// To two digits that matter, for what an estimated appliance costs or a change would save.
    Rough,
    /// With the extra places of a price per kWh.
    Rate,
}

/// `currency` is an ISO 4217 code.
pub fn money(amount: f64, currency: &str, precision: Precision) -> String {
    let amount = match precision {
        Precision::Rough if (0.1..1.0).contains(&amount.abs()) => (amount * 10.0).round() / 10.0,
        Precision::Rough => rough(amount),
        _ => amount,
    };
    let decimals = match precision {
        Precision::Rounded | Precision::Rough if amount.abs() >= 10.0 => Some(0),
        Precision::Rate => Some(5),
        Precision::Exact | Precision::Rounded | Precision::Rough => None,
    };
    // `Intl` throws on anything but three letters.
    if currency.len() == 3 && currency.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        styled(amount, Style::Money { currency, decimals })
    } else {
        format!("{}\u{a0}{currency}", decimal(amount, decimals.unwrap_or(3)))
    }
}

/// A length of time, in the unit that suits it.
pub fn duration(seconds: i64) -> String {
    match seconds as f64 / 60.0 {
        ..1.0 => t!("format-seconds", seconds = seconds),
        minutes @ ..90.0 => t!("format-minutes", minutes = minutes.round()),
        minutes @ ..2880.0 => t!("format-hours", hours = (minutes / 6.0).round() / 10.0),
        minutes => t!("format-days", days = (minutes / 1440.0).round()),
    }
}

/// How often readings come: "every 15 minutes". The phrase is whole because other languages inflect "every".
pub fn every(step: Step) -> String {
    match step {
        Step::Minutes(minutes) => every_seconds(i64::from(minutes) * 60),
        Step::Day => t!("format-every-day"),
        Step::Month => t!("format-every-month"),
    }
}

/// Like [`every`], for a file's own interval.
pub fn every_seconds(seconds: i64) -> String {
    if seconds % 3600 == 0 {
        t!("format-every-hours", hours = seconds / 3600)
    } else if seconds % 60 == 0 {
        t!("format-every-minutes", minutes = seconds / 60)
    } else {
        t!("format-every-seconds", seconds = seconds)
    }
}

/// "A, B and C".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|earlier, next| t!("format-list-next", earlier = earlier, next = next)) {
        Some(earlier) => t!("format-list-last", earlier = earlier, last = last),
        None => last,
    }
}

/// Sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let join = |earlier: String, next: String| {
        // Chinese punctuation holds its own space.
        let space = if earlier.ends_with(['。', '？', '！']) { "" } else { " " };
        earlier + space + &next
    };
    sentences.into_iter().reduce(join).unwrap_or_default()
}

/// From one formatted value to another.
pub fn range(first: String, last: String) -> String {
    t!("format-range", first = first, last = last)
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

/// With its year.
pub fn date(date: Date) -> String {
    civil(date.into(), When::Date)
}

/// A moment, as the household's clock showed it.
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
        (first, last) if first.year() != last.year() => range(date(first), date(last)),
        // Chinese puts the year first.
        (first, last) if date(first).starts_with(&first.year().to_string()) => {
            range(date(first), civil(last.into(), When::DayOfMonth))
        }
        (first, last) => range(civil(first.into(), When::DayOfMonth), date(last)),
    }
}

/// The same, or "Nov 2023" if they are the days of one month.
pub fn month_or_dates(clock: &Clock, period: Period) -> String {
    match clock.dates(period) {
        (first, last) if first.day() == 1 && last == first.last_of_month() => civil(first.into(), When::Month),
        _ => dates(clock, period),
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_month_goes_by_its_name() {
        let (clock, day) = (Clock::default(), |day| jiff::civil::date(2024, 2, day));
        let written =
            [(1, 29), (1, 28), (2, 29)].map(|(first, last)| month_or_dates(&clock, clock.days(day(first), day(last))));
        assert_eq!(
            written.map(|text| text.replace('\u{a0}', " ")),
            ["Feb 2024", "1 Feb – 28 Feb 2024", "2 Feb – 29 Feb 2024"]
        );
    }

    #[test]
    fn estimates_are_rounded_to_what_is_known() {
        let rough = [349.24, -1249.0, 9.97, 3.47, 0.34, 0.04].map(|amount| money(amount, "GBP", Precision::Rough));
        assert_eq!(rough, ["350", "-1200", "10", "3.50", "0.30", "0.04"].map(|amount| format!("{amount}\u{a0}GBP")));
        assert_eq!(rough_kwh(Kwh(694.8)), "690\u{a0}kWh");
    }

    #[test]
    fn lengths_of_time_take_their_plurals() {
        let lengths = [1, 60, 89 * 60, 90 * 60, 86_400, 3 * 86_400].map(duration);
        assert_eq!(lengths, ["1 second", "1 minute", "89 minutes", "1.5 hours", "24 hours", "3 days"]);
        let steps = [Step::MINUTE, Step::Minutes(30), Step::HOUR, Step::Minutes(120), Step::Day].map(every);
        assert_eq!(steps, ["every minute", "every 30 minutes", "every hour", "every 2 hours", "every day"]);
    }

    #[test]
    fn sentences_are_spaced_as_their_script_does_it() {
        let joined = [["One.", "Two."], ["一。", "二。"]].map(|sentences| paragraph(sentences.map(String::from)));
        assert_eq!(joined, ["One. Two.", "一。二。"]);
    }

    #[test]
    fn lists_of_any_length() {
        let first = |count| list(["a", "b", "c"].map(String::from).into_iter().take(count));
        assert_eq!([0, 1, 2, 3].map(first), ["", "a", "a and b", "a, b and c"]);
    }
}
