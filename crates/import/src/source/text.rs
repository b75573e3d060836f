//! Delimited text, read in slices.

use std::io::Read;

use csv_core::ReadRecordResult;
use wide::u8x16;

use super::rows::{OwnedRow, Row, RowSource};
use crate::Problem;
use crate::cell::Kind;
use crate::limits::{COLUMNS, LINE_BYTES, Limit};

const SLICE: usize = 1 << 18;

/// The separator that cuts the first lines into the most dates and numbers, or failing that into the most cells.
pub fn separator(head: &[u8]) -> u8 {
    let merit = |separator: u8| {
        let (mut rows, mut typed, mut cells) = (Delimited::new(head, separator), 0, 0);
        for _ in 0..120 {
            let Ok(Some(row)) = rows.next_row() else { break };
            let kinds = row.cells().take(30).map(Kind::of);
            let count = kinds.filter(|kind| matches!(kind, Kind::Date | Kind::Clock | Kind::Number)).count();
            typed += if row.width() > 1 { count } else { 0 };
            cells += row.width() - 1;
        }
        (typed, cells)
    };
    let present = b",|;\t".iter().copied().filter(|separator| head.contains(separator));
    match present.map(|separator| (merit(separator), separator)).max_by_key(|&(merit, _)| merit) {
        Some(((1.., _), separator)) => separator,
        best if merit(b' ').0 < 4 => best.map_or(b',', |(_, separator)| separator),
        _ => b' ',
    }
}

/// Lines without quotes are cut where they lie, several times faster than a CSV parser; the rest go through one.
pub struct Delimited<R> {
    source: R,
    separator: u8,
    buffer: Vec<u8>,
    /// The part of `buffer` that is not yet taken.
    start: usize,
    end: usize,
    exhausted: bool,
    /// Lines taken so far.
    line: u64,
    ends: Vec<u32>,
    parser: csv_core::Reader,
    parsed: (Vec<u8>, Vec<usize>),
    rebuilt: OwnedRow,
}

impl<R: Read> Delimited<R> {
    pub fn new(source: R, separator: u8) -> Self {
        Self {
            source,
            separator,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            exhausted: false,
            line: 0,
            ends: Vec::new(),
            parser: csv_core::ReaderBuilder::new().delimiter(separator).build(),
            parsed: (Vec::new(), Vec::new()),
            rebuilt: OwnedRow::default(),
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Problem> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end > LINE_BYTES {
            return Err(Limit::LineBytes { line: self.line + 1 }.into());
        }
        self.buffer.resize(self.buffer.len().max(self.end + SLICE), 0);
        let count = self.source.read(&mut self.buffer[self.end..])?;
        self.end += count;
        self.exhausted = count == 0;
        Ok(())
    }

    /// Parses a record with quotes into `rebuilt` and returns its length, unless a quote is never closed.
    fn parse_quoted(&mut self, first_line: usize) -> Result<Option<usize>, Problem> {
        // A quoted cell may hold line breaks, but one stray quote must not swallow the rows after it.
        let reach = first_line + 1000;
        while self.end - self.start < reach && !self.exhausted {
            self.refill()?;
        }
        let input = &self.buffer[self.start..self.end.min(self.start + reach)];
        let (bytes, ends) = &mut self.parsed;
        bytes.resize(bytes.len().max(reach), 0);
        ends.resize(ends.len().max(reach + 1), 0);
        self.parser.reset();
        let (mut result, mut length, written, mut count) = self.parser.read_record(input, bytes, ends);
        if result == ReadRecordResult::Record {
            length -= 1;
        } else if input.len() < reach {
            let (at_end, _, _, more) = self.parser.read_record(b"\n", &mut bytes[written..], &mut ends[count..]);
            (result, count) = (at_end, count + more);
        }
        let further = &input[first_line.min(length)..length];
        let mut further_cells = further.split(|&byte| byte == b'\n' || byte == self.separator);
        if result != ReadRecordResult::Record || further_cells.any(|cell| Kind::of(cell) == Kind::Date) {
            return Ok(None);
        }
        self.rebuilt.restart(self.line + 1);
        let mut start = 0;
        for &end in &ends[..count] {
            self.rebuilt.push(&bytes[start..end]);
            start = end;
        }
        self.line += memchr::memchr_iter(b'\n', further).count() as u64;
        Ok(Some(length))
    }

    /// Moves past a line of `length` bytes and its ending, and returns where it starts.
    #[inline]
    fn advance(&mut self, length: usize) -> usize {
        let ending = if self.buffer[self.start + length..self.end].starts_with(b"\r\n") { 2 } else { 1 };
        self.line += 1;
        let next = self.end.min(self.start + length + ending);
        std::mem::replace(&mut self.start, next)
    }
}

impl<R: Read> RowSource for Delimited<R> {
    fn next_row(&mut self) -> Result<Option<Row<'_>>, Problem> {
        let (length, quoted) = loop {
            let rest = &self.buffer[self.start..self.end];
            let (length, quoted) = cut(rest, self.separator, &mut self.ends);
            // The byte after a carriage return may be its line feed.
            if length + 1 >= rest.len() && !self.exhausted {
                self.refill()?;
            } else if rest.is_empty() {
                return Ok(None);
            } else if length == 0 {
                self.advance(0);
            } else {
                break (length, quoted);
            }
        };
        let line = self.line + 1;
        if length > LINE_BYTES {
            return Err(Limit::LineBytes { line }.into());
        }
        let row = if quoted && let Some(length) = self.parse_quoted(length)? {
            self.advance(length);
            self.rebuilt.row()
        } else if self.separator == b' ' {
            let start = self.advance(length);
            self.rebuilt.restart(line);
            let cells = self.buffer[start..start + length].split(|&byte| byte == b' ');
            cells.filter(|cell| !cell.is_empty()).for_each(|cell| self.rebuilt.push(cell));
            self.rebuilt.row()
        } else {
            let start = self.advance(length);
            Row { line, bytes: &self.buffer[start..start + length], ends: &self.ends }
        };
        if row.width() > COLUMNS { Err(Limit::Columns { line }.into()) } else { Ok(Some(row)) }
    }
}

/// Finds the end of the first line and of each of its cells, sixteen bytes at a time. Also says whether it has a quote.
#[inline]
fn cut(text: &[u8], separator: u8, ends: &mut Vec<u32>) -> (usize, bool) {
    ends.clear();
    let (mut start, mut quoted) = (0, false);
    loop {
        let rest = &text[start..];
        let block = u8x16::from_array(rest.first_chunk().copied().unwrap_or_else(|| last_block(rest)));
        let places = |byte| block.simd_eq(u8x16::splat(byte)).to_bitmask();
        let endings = places(b'\n') | places(b'\r');
        let in_line = endings.wrapping_sub(1) & !endings;
        quoted |= places(b'"') & in_line != 0;
        let mut separators = places(separator) & in_line;
        ends.extend((0..separators.count_ones()).map(|_| {
            let place = separators.trailing_zeros();
            separators &= separators - 1;
            start as u32 + place
        }));
        if endings != 0 {
            let length = start + endings.trailing_zeros() as usize;
            ends.push(length as u32);
            return (length, quoted);
        }
        start += 16;
    }
}

/// Under sixteen bytes, and then line feeds.
#[cold]
fn last_block(bytes: &[u8]) -> [u8; 16] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(b'\n'))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// Hands over one byte at a time, so that every line straddles a slice.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn rows_and_their_line_numbers() {
        let cases = [
            ("a,b\r\n\r\nc,,d", "1:a|b 3:c||d"),
            ("a,b\rc,d\r", "1:a|b 2:c|d"),
            ("\"a,1\",\"say \"\"b\"\"\"\r\n\"c\nd\",e\nf,\"g\"", "1:a,1|say \"b\" 2:c\nd|e 4:f|g"),
            ("\"stray,b\n2024-01-01,1\n\"c\",d\n", "1:\"stray|b 2:2024-01-01|1 3:c|d"),
            ("0123456789,0123456,,012345678", "1:0123456789|0123456||012345678"),
            ("0123456789abcde,\n0123456789abcdef\n,\"a\"", "1:0123456789abcde| 2:0123456789abcdef 3:|a"),
        ];
        for (text, expected) in cases {
            let (mut rows, mut found) = (Delimited::new(Trickle(text.as_bytes()), b','), Vec::new());
            while let Some(row) = rows.next_row().unwrap() {
                found.push(format!("{}:{}", row.line, row.cells().map(String::from_utf8_lossy).join("|")));
            }
            assert_eq!(found.join(" "), expected);
        }
    }
}
