//! Numbers as people and programs write them.

use super::plain;
use crate::{DecimalMark, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Plain(f64),
    WithUnit(f64, Unit),
    Money(f64),
    /// Empty, or a word that stands for no value.
    Blank,
    Unreadable,
}

/// How a table writes numbers. It only matters for those such as 1,234, which could be read either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    thousands: Option<u8>,
}

const NO_VALUE: &str =
    "na|n/a|n.a.|#n/a|nan|null|none|nil|missing|unknown|unavailable|undefined|no ct|no data|n/d|k.a.";

impl Numbers {
    pub fn with(mark: DecimalMark) -> Self {
        Self { thousands: Some(if mark == DecimalMark::Point { b',' } else { b'.' }) }
    }

    pub fn decimal_mark(self) -> Option<DecimalMark> {
        self.thousands.map(|mark| if mark == b',' { DecimalMark::Point } else { DecimalMark::Comma })
    }

    /// Works the convention out from a table's numbers, or returns a cell that leaves it open.
    pub fn infer<'a>(cells: impl Iterator<Item = &'a [u8]>, separator: Option<u8>) -> Result<Self, &'a [u8]> {
        let (mut point, mut comma, mut hundreds, mut small, mut open) = (false, false, 0, 0, None);
        let mut digits = Vec::new();
        for cell in cells {
            digits.clear();
            digits.extend(cell.iter().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')));
            match marks(&digits) {
                Marks::Decimal(mark) => *(if mark == b'.' { &mut point } else { &mut comma }) = true,
                Marks::Either(mark) => open = open.or(Some((mark, cell))),
                Marks::None if digits.len() == 3 => hundreds += 1,
                Marks::None => small += usize::from(!matches!(digits[..], [] | [b'0'])),
            }
        }
        Ok(match (point, comma, open) {
            (true, false, _) => Self::with(DecimalMark::Point),
            (false, true, _) => Self::with(DecimalMark::Comma),
            (true, true, _) => Self::default(),
            // 987 beside 1,234: whole numbers that pass a thousand.
            (.., Some((mark, _))) if hundreds > 0 && (mark, separator) != (b'.', Some(b',')) => {
                Self { thousands: Some(mark) }
            }
            (.., Some((b',', cell))) if separator != Some(b';') && small == 0 => return Err(cell),
            (.., None) if hundreds > small && separator == Some(b',') => Self::with(DecimalMark::Point),
            (.., None) if hundreds > small && separator == Some(b';') => Self::with(DecimalMark::Comma),
            _ => Self::default(),
        })
    }

    #[inline]
    pub fn read(self, cell: &[u8]) -> Number {
        match self.simple(cell) {
            Some(value) => Number::Plain(value),
            None if matches!(cell, [] | [b'-' | b'?']) => Number::Blank,
            None => self.decorated(cell),
        }
    }

    /// Digits with at most one decimal mark: nearly every cell of a large file.
    #[inline(always)]
    pub fn simple(self, cell: &[u8]) -> Option<f64> {
        const POWERS: [f64; 16] =
            [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
        let (negative, digits) = match cell {
            [sign @ (b'-' | b' '), digits @ ..] => (*sign == b'-', digits),
            digits => (false, digits),
        };
        if digits.len() >= POWERS.len() {
            return finite(cell.trim_ascii());
        }
        let (mut whole, mut mark) = (0i64, None);
        for (index, &byte) in digits.iter().enumerate() {
            match byte {
                b'0'..=b'9' => whole = whole * 10 + i64::from(byte - b'0'),
                b'.' | b',' if mark.is_none() && Some(byte) != self.thousands => mark = Some(index),
                _ => return None,
            }
        }
        let value = whole as f64 / POWERS[mark.map_or(0, |mark| digits.len() - 1 - mark)];
        (digits.len() > usize::from(mark.is_some())).then_some(if negative { -value } else { value })
    }

    #[cold]
    fn decorated(self, cell: &[u8]) -> Number {
        let text = plain(cell);
        let bracketed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        let text = bracketed.unwrap_or(&text);
        let is_digit = |c: char| c.is_ascii_digit();
        let (Some(first), Some(last)) = (text.find(is_digit), text.rfind(is_digit)) else {
            let only_marks = text.bytes().all(|byte| b"-?.*_/ ".contains(&byte));
            let blank = only_marks || NO_VALUE.split('|').any(|word| word.eq_ignore_ascii_case(text));
            return if blank { Number::Blank } else { Number::Unreadable };
        };
        let first = first - usize::from(text[..first].ends_with(['.', ',']));
        let Some(value) = self.grouped(&text[first..=last]) else { return Number::Unreadable };
        let (before, after) = (&text[..first], &text[last + 1..]);
        let value = if bracketed.is_some() || before.contains('-') || after.contains('-') { -value } else { value };
        let bare = |text: &str| text.to_lowercase().replace(['-', '+', ' ', '.'], "");
        match (bare(before).as_str(), bare(after).as_str()) {
            ("", "") => Number::Plain(value),
            ("", "w") => Number::WithUnit(value, Unit::W),
            ("", "kw") => Number::WithUnit(value, Unit::Kw),
            ("", "wh") => Number::WithUnit(value, Unit::Wh),
            ("", "kwh") => Number::WithUnit(value, Unit::Kwh),
            ("", "mwh") => Number::WithUnit(value, Unit::Mwh),
            ("", "°c") => Number::WithUnit(value, Unit::Celsius),
            ("", "°f") => Number::WithUnit(value, Unit::Fahrenheit),
            ("$" | "€" | "£" | "¥" | "kr", "") | ("", "$" | "€" | "kr" | "zł") => Number::Money(value),
            ("", "p" | "c" | "ct" | "¢") => Number::Money(value / 100.0),
            _ => Number::Unreadable,
        }
    }

    /// A number that may have separators between its thousands.
    fn grouped(self, text: &str) -> Option<f64> {
        if text.contains([':', '/']) {
            return None;
        }
        let decimal = match marks(text.as_bytes()) {
            Marks::Decimal(mark) => Some(char::from(mark)),
            Marks::Either(mark) => (Some(mark) != self.thousands).then_some(char::from(mark)),
            Marks::None => None,
        };
        let (whole, fraction) = decimal.and_then(|mark| text.split_once(mark)).unwrap_or((text, ""));
        let groups: Vec<&str> = whole.split([',', '.', ' ', '\'', '’']).collect();
        if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|group| group.len() != 3)) {
            return None;
        }
        let point = if fraction.is_empty() { "" } else { "." };
        finite((groups.concat() + point + fraction).as_bytes())
    }
}

#[inline(never)]
fn finite(number: &[u8]) -> Option<f64> {
    fast_float2::parse(number).ok().filter(|value: &f64| value.is_finite())
}

/// What a number's points and commas say of the decimal mark.
enum Marks {
    None,
    Decimal(u8),
    Either(u8),
}

fn marks(number: &[u8]) -> Marks {
    let is_mark = |byte: &u8| matches!(byte, b'.' | b',');
    let (Some(first), Some(last)) = (number.iter().position(is_mark), number.iter().rposition(is_mark)) else {
        return Marks::None;
    };
    let mark = number[last];
    let could_group = (1..=3).contains(&first) && number[0] != b'0' && number.len() - last == 4;
    if first == last && could_group && number[last + 1..].iter().all(u8::is_ascii_digit) {
        Marks::Either(mark)
    } else if first != last && number[first] == mark {
        Marks::Decimal(if mark == b'.' { b',' } else { b'.' })
    } else {
        Marks::Decimal(mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings() {
        let cases = [
            ("0,045", Number::Plain(0.045)),
            (".145", Number::Plain(0.145)),
            (" -12 ", Number::Plain(-12.0)),
            ("1.796,000", Number::Plain(1796.0)),
            ("1,234,567", Number::Plain(1_234_567.0)),
            ("1\u{a0}234,5", Number::Plain(1234.5)),
            ("0.39600000000000000000", Number::Plain(0.396)),
            ("1,5E-3", Number::Plain(0.0015)),
            ("−１.５", Number::Plain(-1.5)),
            ("(2.5)", Number::Plain(-2.5)),
            ("=\"7\"", Number::Plain(7.0)),
            ("1.2 kW", Number::WithUnit(1.2, Unit::Kw)),
            ("$1.05 ", Number::Money(1.05)),
            ("--", Number::Blank),
            ("N/A", Number::Blank),
            ("inf", Number::Unreadable),
            ("1e999", Number::Unreadable),
            ("1.8.0", Number::Unreadable),
            ("01.02.2024", Number::Unreadable),
            ("2024-01-01", Number::Unreadable),
            ("12x", Number::Unreadable),
        ];
        for (text, number) in cases {
            assert_eq!(Numbers::default().read(text.as_bytes()), number, "{text}");
        }
    }

    #[test]
    fn neighbours_settle_a_lone_mark() {
        let last = |cells: [&'static str; 2], separator| {
            let numbers = Numbers::infer(cells.iter().map(|cell| cell.as_bytes()), Some(separator));
            numbers.ok().map(|numbers| numbers.read(cells[1].as_bytes()))
        };
        assert_eq!(last(["0,5", "1,234"], b','), Some(Number::Plain(1.234)));
        assert_eq!(last(["0,5", "1.234"], b';'), Some(Number::Plain(1234.0)));
        assert_eq!(last(["987", "1,234"], b','), Some(Number::Plain(1234.0)));
        assert_eq!(last(["2,345", "1,234"], b','), None);
    }
}
