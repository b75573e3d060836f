//! Dates, with or without a time of day, and which of their numbers is the day.

mod count;

pub use count::Count;

use itertools::Itertools;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::clock::{DAY, TimeOfDay};
use super::{Cursor, plain};
use crate::{DateOrder, Question, words};
use meterlens_core::readings::timestamp;

/// A date as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Since 1970.
    pub day: i64,
    pub time: Option<TimeOfDay>,
}

impl Stamp {
    /// Since 1970: in UTC if the stamp has an offset, else on its own clock.
    #[inline]
    pub fn seconds(self) -> i64 {
        self.day * DAY + self.time.map_or(0, |time| time.seconds - i64::from(time.offset.unwrap_or(0)))
    }

    #[inline]
    pub fn is_local(self) -> bool {
        self.time.is_none_or(|time| time.offset.is_none())
    }
}

/// Reads a file's dates in one order, and keeps the evidence for whether that is the right one.
#[derive(Clone, Debug, Default)]
pub struct Dates {
    /// None accepts whichever order makes a date.
    order: Option<DateOrder>,
    /// The first few hundred different dates whose meaning depends on the order.
    seen: Vec<Numeric>,
    /// The text and day of the latest date, which most rows repeat.
    latest: (Vec<u8>, i64),
    twelve_hour_clock: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numeric {
    parts: [u64; 3],
    dotted: bool,
}

impl Numeric {
    fn day(self, order: DateOrder) -> Option<i64> {
        let [a, b, c] = self.parts;
        match order {
            DateOrder::DayFirst => day_number(c, b, a),
            DateOrder::MonthFirst => day_number(c, a, b),
            DateOrder::YearFirst => day_number(a, b, c),
        }
    }
}

const ORDERS: [DateOrder; 3] = [DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst];

impl Dates {
    pub fn new(order: DateOrder) -> Self {
        Self { order: Some(order), ..Self::default() }
    }

    pub fn in_any_order() -> Self {
        Self::default()
    }

    /// The order in use, if any date depended on it.
    pub fn order(&self) -> Option<DateOrder> {
        self.order.filter(|_| !self.seen.is_empty())
    }

    /// A date, or two such as "2024-01-01 00:00 to 00:15".
    #[inline]
    pub fn span(&mut self, cell: &[u8]) -> Option<(Stamp, Option<Stamp>)> {
        match self.plain_span(cell.trim_ascii_start()) {
            Some(span) => Some(span),
            None => self.decorated_span(cell),
        }
    }

    #[cold]
    fn decorated_span(&mut self, cell: &[u8]) -> Option<(Stamp, Option<Stamp>)> {
        let text = plain(cell);
        if text.as_bytes() == cell { None } else { self.plain_span(text.as_bytes()) }
    }

    #[inline]
    fn plain_span(&mut self, text: &[u8]) -> Option<(Stamp, Option<Stamp>)> {
        let mut cursor = Cursor(text);
        let start = self.stamp(&mut cursor)?;
        if cursor.at_end() { Some((start, None)) } else { Some((start, Some(self.range_end(cursor, start)?))) }
    }

    fn range_end(&mut self, mut cursor: Cursor, start: Stamp) -> Option<Stamp> {
        cursor.range_mark();
        let same_day = |cursor: &mut Cursor| Some(Stamp { day: start.day, time: Some(cursor.time_of_day(true)?) });
        let end = self.stamp(&mut cursor).or_else(|| start.time.and_then(|_| same_day(&mut cursor)))?;
        cursor.at_end().then_some(end)
    }

    #[inline]
    fn stamp(&mut self, from: &mut Cursor) -> Option<Stamp> {
        let (text, day) = &self.latest;
        let repeated = from.0.strip_prefix(&text[..]).filter(|rest| !rest.first().is_some_and(u8::is_ascii_digit));
        let (day, mut cursor) = match repeated {
            Some(rest) if !text.is_empty() => (*day, Cursor(rest)),
            _ => match self.new_date(*from) {
                Some(date) => date,
                None => return self.time_first(from),
            },
        };
        *from = cursor;
        if cursor.at_end() {
            return Some(Stamp { day, time: None });
        }
        cursor.skip(b" T,_:-.");
        if cursor.0.first().is_some_and(|byte| !byte.is_ascii_digit()) {
            _ = ["at ", "um ", "kl. ", "kl ", "klo ", "à "].iter().any(|word| cursor.eat(word));
        }
        // What follows a date can also be the second date of a range.
        let time = cursor.time_of_day(true).filter(|_| !matches!(cursor.0, [b'/' | b'.', b'0'..=b'9', ..]));
        if time.is_some() {
            *from = cursor;
        }
        Some(Stamp { day, time })
    }

    #[cold]
    fn time_first(&mut self, from: &mut Cursor) -> Option<Stamp> {
        let mut cursor = *from;
        let time = Some(cursor.time_of_day(false).filter(|_| from.0.iter().take(3).contains(&b':'))?);
        cursor.skip(b" ,");
        let (day, rest) = self.new_date(cursor)?;
        *from = rest;
        Some(Stamp { day, time })
    }

    #[cold]
    fn new_date<'a>(&mut self, from: Cursor<'a>) -> Option<(i64, Cursor<'a>)> {
        let mut cursor = from;
        let day = self.date(&mut cursor)?;
        self.twelve_hour_clock |= cursor.0.ends_with(b"M") || cursor.0.ends_with(b"m");
        self.latest = (from.0[..from.0.len() - cursor.0.len()].to_vec(), day);
        Some((day, cursor))
    }

    fn date(&mut self, cursor: &mut Cursor) -> Option<i64> {
        let month_name = |letters: &[u8]| str::from_utf8(letters).ok().and_then(words::month).map(u64::from);
        // A weekday, a month, or both; "mar" can be either.
        let mut name = None;
        for _ in 0..2 {
            if let letters @ [_, ..] = cursor.letters() {
                name = Some(letters);
                cursor.skip(b" ,.-");
            }
        }
        let (a, a_digits) = cursor.digits()?;
        if a_digits == 8 && matches!(cursor.0, [b'T' | b' ', ..]) {
            return day_number(a / 10_000, a / 100 % 100, a % 100);
        }
        _ = ["st", "nd", "rd", "th"].iter().any(|ending| cursor.eat(ending));
        let mark = cursor.one_of(b"-/., ").or_else(|| (cursor.eat("年") || cursor.eat("년")).then_some(b'-'));
        cursor.skip(b" ");
        cursor.eat("de ");
        if let name @ [_, ..] = cursor.letters() {
            cursor.skip(b"-/., ");
            cursor.eat("de ");
            let (c, _) = cursor.digits().filter(|&(_, count)| a_digits == 4 || count > 1)?;
            return if a_digits == 4 {
                day_number(a, month_name(name)?, c)
            } else {
                day_number(c, month_name(name)?, a)
            };
        }
        let (b, b_digits) = cursor.digits()?;
        if let Some(month) = name.filter(|_| b_digits == 4 || mark == Some(b',')) {
            return day_number(b, month_name(month)?, a);
        }
        let mark = mark.filter(|mark| b"-/.".contains(mark) && b_digits <= 2)?;
        if cursor.one_of(&[mark]).is_none() && !cursor.eat("月") && !cursor.eat("월") {
            return None;
        }
        cursor.skip(b" ");
        let (c, c_digits) = cursor.digits()?;
        _ = cursor.eat("日") || cursor.eat("일");
        match (a_digits, c_digits) {
            (4, 1 | 2) => day_number(a, b, c),
            (1 | 2, 2 | 4) => self.ordered(Numeric { parts: [a, b, c], dotted: mark == b'.' }),
            _ => None,
        }
    }

    fn ordered(&mut self, date: Numeric) -> Option<i64> {
        let in_any_order = ORDERS.into_iter().find_map(|order| date.day(order))?;
        let Some(order) = self.order else { return Some(in_any_order) };
        if self.seen.len() < 400 && !self.seen.contains(&date) {
            self.seen.push(date);
        }
        date.day(order)
    }

    /// Whether the latest date was the second to fit only another order, so that reading on is wasted.
    pub fn misread(&self) -> bool {
        self.order.is_some_and(|order| {
            self.seen.last().is_some_and(|date| date.day(order).is_none())
                && self.seen.iter().filter(|date| date.day(order).is_none()).count() == 2
                && self.best_order().is_ok_and(|best| best != order)
        })
    }

    /// The order that makes the most dates valid and, after that, the most of them consecutive.
    pub fn best_order(&self) -> Result<DateOrder, Question> {
        let Some(first) = self.seen.first() else { return Ok(self.order.unwrap_or(DateOrder::DayFirst)) };
        let days =
            |order| self.seen.iter().filter_map(|date| date.day(order)).sorted_unstable().dedup().collect::<Vec<_>>();
        let merit = |&order: &DateOrder| {
            let days = days(order);
            (days.len(), days.windows(2).filter(|pair| pair[1] - pair[0] == 1).count())
        };
        let mut best = ORDERS.into_iter().max_set_by_key(merit);
        // With a two-digit year, the year comes first only on evidence.
        best.truncate(if best.starts_with(&ORDERS[..2]) { 2 } else { 1 });
        if best.len() == 1 || first.dotted || days(best[0]) == days(best[1]) {
            return Ok(best[0]);
        }
        if self.twelve_hour_clock {
            best.reverse();
        }
        let example = self.seen.iter().find(|date| date.parts[0] != date.parts[1]).unwrap_or(first);
        let [a, b, c] = example.parts;
        let date = |order| TimeZone::UTC.to_datetime(timestamp(example.day(order).unwrap_or(0) * DAY)).date();
        Err(Question::date_order(format!("{a:02}/{b:02}/{c:02}"), best.into_iter().map(|order| (order, date(order)))))
    }
}

/// The dates in a title or a file's name, each as a cell would hold it.
pub fn dates_in(text: &str) -> Vec<String> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let word = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or(rest);
        let (mut dates, mut cursor) = (Dates::in_any_order(), Cursor(rest.as_bytes()));
        let could_begin = word.starts_with(|c: char| c.is_ascii_digit()) || words::month(word).is_some();
        let length = match Count::Digits.stamp(word.as_bytes()).filter(|_| word.len() == 8) {
            Some(stamp) => {
                found.push(timestamp(stamp.seconds()).strftime("%F").to_string());
                word.len()
            }
            None if could_begin && dates.date(&mut cursor).is_some() => {
                let length = rest.len() - cursor.0.len();
                found.extend(rest.get(..length).map(str::to_owned));
                length
            }
            None => word.len(),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    found
}

/// Days since 1970, for a date that a meter could have written.
pub fn day_number(year: u64, month: u64, day: u64) -> Option<i64> {
    let year = match year {
        0..80 => year + 2000,
        80..100 => year + 1900,
        1980..2100 => year,
        _ => return None,
    };
    let date = Date::new(year as i16, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    Some(date.duration_since(Date::constant(1970, 1, 1)).as_secs() / DAY)
}

/// Whether Unix time `seconds` lies in the years that [`day_number`] accepts.
pub fn is_plausible(seconds: i64) -> bool {
    (3652 * DAY..47_482 * DAY).contains(&seconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(stamp: Stamp) -> String {
        timestamp(stamp.seconds()).strftime(if stamp.is_local() { "%F %T" } else { "%F %TZ" }).to_string()
    }

    #[test]
    fn spellings() {
        let cases = [
            ("2024-03-15T14:30:00.000+01:00", "2024-03-15 13:30:00Z"),
            ("2024-03-15 04:00:00-05:00", "2024-03-15 09:00:00Z"),
            ("15-03-2024 14:30:00 +0100", "2024-03-15 13:30:00Z"),
            ("2024-03-15 14:30 UTC", "2024-03-15 14:30:00Z"),
            ("20240315T143000Z", "2024-03-15 14:30:00Z"),
            (" 2024/3/15 14.30", "2024-03-15 14:30:00"),
            ("15.03.24, 14:30 Uhr", "2024-03-15 14:30:00"),
            ("15/3/2024 12:30\u{202f}AM", "2024-03-15 00:30:00"),
            ("Friday, March 15th, 2024 at 2 pm", "2024-03-15 14:00:00"),
            ("mar. 12 mars 2024 14h30", "2024-03-12 14:30:00"),
            ("15-Mar-24 24:00", "2024-03-16 00:00:00"),
            ("15 de marzo de 2024", "2024-03-15 00:00:00"),
            ("2024年3月15日 下午2:30", "2024-03-15 14:30:00"),
            ("14:30 15/03/2024", "2024-03-15 14:30:00"),
            ("2024-03-15 04:00-05:00", "2024-03-15 04:00:00 2024-03-15 05:00:00"),
            ("2024-03-15 23:45\u{a0}to\u{a0}2024-03-16 00:00", "2024-03-15 23:45:00 2024-03-16 00:00:00"),
            ("15.03.2024 14:00 - 15.03.2024 15:00", "2024-03-15 14:00:00 2024-03-15 15:00:00"),
            ("15/03/2024 - 16/03/2024", "2024-03-15 00:00:00 2024-03-16 00:00:00"),
            ("2024-02-30", ""),
            ("2024-03-15 25:00", ""),
            ("1970-01-01 00:00", ""),
            ("1.8.0", ""),
        ];
        for (text, expected) in cases {
            let span = Dates::new(DateOrder::DayFirst).span(text.as_bytes());
            let found = span.into_iter().flat_map(|(start, end)| [Some(start), end]).flatten().map(shown).join(" ");
            assert_eq!(found, expected, "{text}");
        }
    }

    #[test]
    fn numbers_as_times() {
        let read = |count: Count, text: &str| count.stamp(text.as_bytes()).map(shown).unwrap_or_default();
        assert_eq!(read(Count::Unix, "1710513000123"), "2024-03-15 14:30:00Z");
        assert_eq!(read(Count::Digits, "202403151430"), "2024-03-15 14:30:00");
        assert_eq!(read(Count::Serial, "45366.60417"), "2024-03-15 14:30:00");
    }

    #[test]
    fn the_order_follows_from_validity_then_continuity() {
        let order = |cells: &[&str]| {
            let mut dates = Dates::new(DateOrder::DayFirst);
            cells.iter().for_each(|cell| _ = dates.span(cell.as_bytes()));
            dates.best_order().ok()
        };
        assert_eq!(order(&["1/13/2024"]), Some(DateOrder::MonthFirst));
        assert_eq!(order(&["1/7/2007", "2/7/2007"]), Some(DateOrder::DayFirst));
        assert_eq!(order(&["24/01/15", "24/01/16"]), Some(DateOrder::YearFirst));
        assert_eq!(order(&["01.07.2007"]), Some(DateOrder::DayFirst));
        assert_eq!(order(&["1/7/2007"]), None);
    }
}
