//! Columns of numbers in few bytes, exactly and fast. Saved homes hold this layout, so it never changes.
//!
//! Integers are stored as the differences between them. Each difference is a LEB128 number: twice its zigzag code,
//! plus one if a count of further equal differences follows. Values come in blocks, each a byte for its number of
//! decimals and then integers, or [`RAW`] and then the values' own eight bytes.

const BLOCK: usize = 4096;
const RAW: u8 = 255;
const POWERS: [f64; 13] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12];

/// For integers below 2⁶⁰.
pub fn pack_integers(integers: impl Iterator<Item = i64>) -> Vec<u8> {
    let mut bytes = Vec::new();
    put_integers(integers, &mut bytes);
    bytes
}

fn put_integers(mut integers: impl Iterator<Item = i64>, bytes: &mut Vec<u8>) {
    let Some(mut previous) = integers.next() else { return };
    let (mut difference, mut repeats) = (previous, 0);
    for integer in integers {
        if integer - previous == difference {
            repeats += 1;
        } else {
            put_run(difference, repeats, bytes);
            (difference, repeats) = (integer - previous, 0);
        }
        previous = integer;
    }
    put_run(difference, repeats, bytes);
}

#[inline]
fn put_run(difference: i64, repeats: u64, bytes: &mut Vec<u8>) {
    let zigzag = ((difference << 1) ^ (difference >> 63)) as u64;
    put_leb128(zigzag << 1 | u64::from(repeats > 0), bytes);
    if repeats > 0 {
        put_leb128(repeats, bytes);
    }
}

#[inline]
fn put_leb128(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub fn unpack_integers(bytes: &[u8]) -> Integers<'_> {
    Integers { bytes, latest: 0, difference: 0, repeats: 0 }
}

/// It ends early where the bytes are damaged.
pub struct Integers<'a> {
    bytes: &'a [u8],
    latest: i64,
    difference: i64,
    repeats: u64,
}

impl Integers<'_> {
    #[inline]
    fn leb128(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.bytes.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}

impl Iterator for Integers<'_> {
    type Item = i64;

    #[inline]
    fn next(&mut self) -> Option<i64> {
        if self.repeats == 0 {
            let code = self.leb128()?;
            self.difference = (code >> 2) as i64 ^ -((code >> 1 & 1) as i64);
            self.repeats = if code & 1 == 1 { self.leb128()? } else { 0 };
        } else {
            self.repeats -= 1;
        }
        self.latest = self.latest.wrapping_add(self.difference);
        Some(self.latest)
    }
}

/// A gap is NaN.
pub fn pack_values(values: &[f64]) -> Vec<u8> {
    let (mut bytes, mut integers) = (Vec::new(), [0; BLOCK]);
    for block in values.chunks(BLOCK) {
        let integers = &mut integers[..block.len()];
        // A few values rule out most powers, and the rest are checked without a branch.
        let mut fits = |values: &[f64], power| {
            values.iter().zip(&mut *integers).fold(true, |fit, (&value, integer)| fit & scale(value, power, integer))
        };
        let fits = |&power: &f64| fits(&block[..block.len().min(32)], power) && fits(block, power);
        match POWERS.iter().position(fits) {
            Some(decimals) => {
                bytes.push(decimals as u8);
                put_integers(integers.iter().copied(), &mut bytes);
            }
            None => bytes.extend([RAW].into_iter().chain(block.iter().flat_map(|value| value.to_le_bytes()))),
        }
    }
    bytes
}

/// Sets `integer` to the value times `power`, and says whether that gives it back exactly. Zero is kept for a gap, so the
/// rest move up by one.
#[inline]
fn scale(value: f64, power: f64, integer: &mut i64) -> bool {
    /// Adding this leaves the nearest integer in a float's low bits, which vectorises where a conversion does not.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    let rounded = value * power + ROUNDER;
    let (whole, bits) = (rounded - ROUNDER, (rounded.to_bits() as i64).wrapping_sub(ROUNDER.to_bits() as i64));
    *integer = if value.is_nan() { 0 } else { bits.wrapping_add(i64::from(whole >= 0.0)) };
    value.is_nan() | (whole / power == value) & (whole.abs() < ROUNDER / 3.0)
}

/// Appends `count` values. None if the bytes are damaged.
pub fn unpack_values(mut bytes: &[u8], count: usize, values: &mut Vec<f64>) -> Option<()> {
    values.reserve(count);
    for start in (0..count).step_by(BLOCK) {
        let (length, before) = (BLOCK.min(count - start), values.len());
        match *bytes.split_off_first()? {
            RAW => {
                let raw = bytes.split_off(..8 * length)?.as_chunks().0.iter().map(|&raw| f64::from_le_bytes(raw));
                values.extend(raw.filter(|value| !value.is_infinite()));
            }
            decimals => {
                let (power, mut integers) = (*POWERS.get(usize::from(decimals))?, unpack_integers(bytes));
                let value = |n: i64| if n == 0 { f64::NAN } else { (n - i64::from(n > 0)) as f64 / power };
                values.extend(integers.by_ref().take(length).map(value));
                bytes = integers.bytes;
            }
        }
        (values.len() == before + length).then_some(())?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_exactly() {
        let decimals = (0..5000).map(|n| if n % 7 == 0 { f64::NAN } else { f64::from(n % 900 - 300) / 1000.0 });
        let values: Vec<f64> = decimals.chain([0.0; 5000]).chain([1.0 / 3.0, 1e300, -1e-300]).collect();
        let mut unpacked = Vec::new();
        unpack_values(&pack_values(&values), values.len(), &mut unpacked).unwrap();
        assert_eq!(format!("{unpacked:?}"), format!("{values:?}"));
    }

    #[test]
    fn the_layout_is_fixed() {
        assert_eq!(pack_integers([100, 160, 220, 280, 279].into_iter()), [0x90, 3, 0xf1, 1, 2, 2]);
        assert_eq!(pack_values(&[0.25, f64::NAN, -0.01]), [2, 104, 102, 2]);
    }
}
