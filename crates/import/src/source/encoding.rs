//! Text in any encoding, as UTF-8.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Problem, late};

/// `head` is the first bytes of `source`. The other encodings' tables are large, and the usual file does without them.
pub fn decoded<'a>(head: &[u8], source: &'a mut dyn Read) -> Result<Box<dyn Read + 'a>, Problem> {
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    // The head may end within a character.
    if head.contains(&0) || str::from_utf8(head).is_err_and(|error| error.error_len().is_some()) {
        return Ok((late::readers()?.transcoded)(head, source));
    }
    if head.starts_with(BYTE_ORDER_MARK) {
        source.read_exact(&mut [0; BYTE_ORDER_MARK.len()])?;
    }
    Ok(Box::new(source))
}

pub fn transcoded<'a>(head: &[u8], source: &'a mut dyn Read) -> Box<dyn Read + 'a> {
    let encoding = Some(encoding(head)).filter(|&encoding| encoding != UTF_8);
    let mut builder = DecodeReaderBytesBuilder::new();
    Box::new(builder.encoding(encoding).bom_override(true).strip_bom(true).utf8_passthru(true).build(source))
}

fn encoding(head: &[u8]) -> &'static Encoding {
    match head {
        // Some suppliers write UTF-16 without a byte-order mark, which the detector does not look for.
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ => {
            // The detector is slow, and learns only from the lines that are not ASCII.
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            for line in head.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()).take(20) {
                detector.feed(line, false);
            }
            detector.guess(None, Utf8Detection::Allow)
        }
    }
}
