//! From a file's bytes, through archives and workbooks, to the tables and XML documents inside.

mod encoding;
mod excel;
mod json;
mod markup;
mod ods;
pub mod rows;
mod sheet;
mod text;
mod undated;
pub mod xml;

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

use flate2::read::MultiGzDecoder;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::limits::{ARCHIVE_DEPTH, ARCHIVE_FILES, BYTES, Limit};
use super::{Damage, FileKind, Format, FormatProblem, Problem, late};
use meterlens_core::Progress;
use rows::{RowSource, Rows};

pub use encoding::transcoded;
pub use excel::xls;

pub enum Body<'a> {
    Rows { rows: Rows<'a>, sheet: Option<&'a str> },
    Xml(&'a mut dyn BufRead),
}

/// Receives each table or document with its name, or the reason why that one cannot be opened.
pub type Visit<'a> = &'a mut dyn FnMut(&str, Result<Body, Problem>) -> Result<(), Problem>;

pub trait Source: Read + Seek {}

impl<S: Read + Seek> Source for S {}

/// Visits everything in a file, from its start.
pub fn open(name: &str, source: &mut dyn Source, progress: Progress, visit: Visit) -> Result<(), Problem> {
    // A folder claims any size, and shows what it is only when it is read.
    head(source, 1)?;
    let size = source.seek(SeekFrom::End(0))?;
    if size > BYTES {
        return Err(Limit::Bytes.into());
    }
    source.rewind()?;
    // Each read of a file in a browser is costly, and archives make many small ones.
    let mut source = BufReader::with_capacity(1 << 18, Watched { source, size, progress });
    Unpacker { unpacked: Cell::new(0) }.seekable(name, &mut source, 0, visit)
}

const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = b"\x1f\x8b";
const XLS: &[u8] = b"\xd0\xcf\x11\xe0";
const UNSUPPORTED: [(&[u8], FileKind); 10] = [
    (b"%PDF", FileKind::Pdf),
    (b"\x89PNG", FileKind::Picture),
    (b"\xff\xd8\xff", FileKind::Picture),
    (b"GIF8", FileKind::Picture),
    (b"\xfd7zXZ", FileKind::Archive),
    (b"7z\xbc\xaf", FileKind::Archive),
    (b"Rar!", FileKind::Archive),
    (b"BZh9", FileKind::Archive),
    (b"\x28\xb5\x2f\xfd", FileKind::Archive),
    (b"SQLite", FileKind::Database),
];

pub struct Unpacker {
    unpacked: Cell<u64>,
}

impl Unpacker {
    fn seekable(&self, name: &str, source: &mut dyn Source, depth: usize, visit: Visit) -> Result<(), Problem> {
        let magic = head(source, 4)?;
        source.seek_relative(-(magic.len() as i64))?;
        match &magic[..] {
            ZIP => (late::readers()?.zip)(self, name, source, depth, visit),
            XLS => (late::readers()?.xls)(name, source, visit),
            _ => self.stream(name, source, depth, visit),
        }
    }

    pub fn zip(&self, name: &str, source: &mut dyn Source, depth: usize, visit: Visit) -> Result<(), Problem> {
        let mut archive = ZipArchive::new(source).map_err(unopened)?;
        if archive.len() > ARCHIVE_FILES {
            return Err(Limit::ArchiveFiles.into());
        }
        if archive.decompressed_size().is_some_and(|size| size > BYTES.into()) {
            return Err(Limit::Bytes.into());
        }
        let has = |name| archive.index_for_name(name).is_some();
        if has("xl/workbook.xml") {
            return excel::xlsx(name, archive, visit);
        }
        if has("content.xml") {
            return ods::read(name, archive, visit);
        }
        if has("[Content_Types].xml") || has("Index/Document.iwa") {
            return visit(name, Err(FileKind::OfficeDocument.into()));
        }
        for index in 0..archive.len() {
            let mut member = archive.by_index(index).map_err(unopened)?;
            if !matches!(member.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
                return Err(FileKind::Archive.into());
            }
            let path = member.name().map_err(unopened)?.into_owned();
            if !member.is_dir() && !path.split('/').any(|part| part.starts_with("._") || part == ".DS_Store") {
                self.unpack(&format!("{name}/{path}"), &mut member, depth, visit)?;
            }
        }
        Ok(())
    }

    fn unpack(&self, name: &str, packed: &mut dyn Read, depth: usize, visit: Visit) -> Result<(), Problem> {
        if depth == ARCHIVE_DEPTH {
            return Err(Limit::ArchiveDepth.into());
        }
        self.stream(name, &mut Metered { source: packed, total: &self.unpacked }, depth + 1, visit)
    }

    fn stream(&self, name: &str, source: &mut dyn Read, depth: usize, visit: Visit) -> Result<(), Problem> {
        let mut first = head(source, 1 << 16)?;
        if first.starts_with(ZIP) || first.starts_with(XLS) {
            source.read_to_end(&mut first)?;
            return self.seekable(name, &mut Cursor::new(first), depth, visit);
        }
        if let Some(&(_, kind)) = UNSUPPORTED.iter().find(|(magic, _)| first.starts_with(magic)) {
            return visit(name, Err(kind.into()));
        }
        let mut whole = first.chain(source);
        if first.starts_with(GZIP) {
            return self.unpack(name, &mut MultiGzDecoder::new(whole), depth, visit);
        }
        let mut decoded = encoding::decoded(&first, &mut whole)?;
        let first = head(&mut decoded, 1 << 16)?;
        let mut whole = first.chain(decoded);
        if first.trim_ascii_start().starts_with(b"<") && memchr::memmem::find(&first, b"</").is_some() {
            let mut whole = BufReader::with_capacity(1 << 16, whole);
            if markup::has_table(&first) {
                (late::readers()?.markup_table)(name, &mut whole, visit)
            } else {
                visit(name, Ok(Body::Xml(&mut whole)))
            }
        } else if memchr::memchr_iter(0, &first).count() > first.len() / 500 + 8 {
            visit(name, Err(FileKind::Binary.into()))
        } else if json::recognises(&first) {
            (late::readers()?.json)(name, &mut whole, visit)
        } else {
            let separator = text::separator(&first);
            visit_rows(name, &mut text::Delimited::new(whole, separator), (Format::Text, Some(separator)), None, visit)
        }
    }
}

pub fn markup_table(name: &str, text: &mut dyn BufRead, visit: Visit) -> Result<(), Problem> {
    visit_rows(name, &mut markup::MarkupRows::new(text), (Format::Spreadsheet, None), None, visit)
}

pub fn json(name: &str, text: &mut dyn Read, visit: Visit) -> Result<(), Problem> {
    match json::JsonRows::new(text) {
        Ok(mut rows) => visit_rows(name, &mut rows, (Format::Json, None), None, visit),
        Err(problem) => visit(name, Err(problem)),
    }
}

fn visit_rows(
    name: &str,
    source: &mut dyn RowSource,
    (format, separator): (Format, Option<u8>),
    sheet: Option<&str>,
    visit: Visit,
) -> Result<(), Problem> {
    let mut rows = Rows::new(source, format, separator);
    match undated::first_date(&mut rows, name) {
        Ok(Some(date)) => {
            let mut dated = undated::Dated::new(&mut rows, date);
            visit(name, Ok(Body::Rows { rows: Rows::new(&mut dated, format, separator), sheet }))
        }
        outcome => visit(name, outcome.map(|_| Body::Rows { rows, sheet })),
    }
}

fn head(source: &mut dyn Read, bytes: u64) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(bytes).read_to_end(&mut head)?;
    Ok(head)
}

fn unopened(error: ZipError) -> Problem {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            FormatProblem::Encrypted.into()
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => FileKind::Archive.into(),
        _ => Damage::Archive.into(),
    }
}

/// Reports how far into a file reading has come.
struct Watched<'a> {
    source: &'a mut dyn Source,
    size: u64,
    progress: Progress<'a>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.progress)((self.source.stream_position()? as f32 / self.size.max(1) as f32).min(1.0));
        self.source.read(buffer)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }
}

/// Stops an archive that unpacks to more than it said.
struct Metered<'a> {
    source: &'a mut dyn Read,
    total: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.total.set(self.total.get() + count as u64);
        if self.total.get() > BYTES { Err(io::Error::other(Limit::Bytes)) } else { Ok(count) }
    }
}
