//! The entries of a saved home's zip archive.

use std::io::{self, Read, Seek, Write};

use flate2::write::DeflateEncoder;
use meterlens_import::Limit;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde::de::DeserializeOwned;
use zip::ZipArchive;

use super::{Compression, OpenError};

/// Of one entry that may have any length, unpacked.
const ENTRY_BYTES: u64 = 400_000_000;
/// Of all entries. It is more than a browser's worker could have held.
const TOTAL_BYTES: u64 = 2_000_000_000;

pub(super) struct Reader<R> {
    archive: ZipArchive<R>,
    bytes_left: u64,
}

impl<R: Read + Seek> Reader<R> {
    pub(super) fn new(source: R) -> Result<Self, OpenError> {
        Ok(Self { archive: ZipArchive::new(source).map_err(|_| OpenError::NotAnArchive)?, bytes_left: TOTAL_BYTES })
    }

    pub(super) fn bytes(&mut self, name: &str) -> Result<Vec<u8>, OpenError> {
        self.at_most(name, ENTRY_BYTES)
    }

    pub(super) fn exactly(&mut self, name: &str, len: usize) -> Result<Vec<u8>, OpenError> {
        Some(self.at_most(name, len as u64)?).filter(|bytes| bytes.len() == len).ok_or_else(|| damaged(name))
    }

    pub(super) fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, OpenError> {
        serde_json::from_slice(&self.bytes(name)?).map_err(|_| damaged(name))
    }

    /// Reading to the end checks the checksum, and `most` stops an entry that unpacks without end.
    fn at_most(&mut self, name: &str, most: u64) -> Result<Vec<u8>, OpenError> {
        let mut bytes = Vec::new();
        let entry = self.archive.by_name(name).map_err(|_| damaged(name))?;
        let len = entry.take(most + 1).read_to_end(&mut bytes).map_err(|_| damaged(name))? as u64;
        self.bytes_left = self.bytes_left.checked_sub(len).ok_or(Limit::Values)?;
        if len > most { Err(damaged(name)) } else { Ok(bytes) }
    }
}

pub(super) fn damaged(entry: &str) -> OpenError {
    OpenError::Damaged(entry.to_owned())
}

/// Every audit writes one, and the `zip` crate's writer would add 100 kB to the download.
pub(super) struct Writer<W: Write> {
    archive: ZipArchiveWriter<W>,
    compression: Compression,
}

impl<W: Write> Writer<W> {
    pub(super) fn new(out: W, compression: Compression) -> Self {
        Self { archive: ZipArchiveWriter::new(out), compression }
    }

    pub(super) fn put(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.put_with(self.compression, name, bytes)
    }

    pub(super) fn put_with(&mut self, compression: Compression, name: &str, bytes: &[u8]) -> io::Result<()> {
        let method = match compression {
            Compression::Small => CompressionMethod::DEFLATE,
            Compression::None => CompressionMethod::STORE,
        };
        let (mut entry, config) =
            self.archive.new_file(name).compression_method(method).start().map_err(io::Error::other)?;
        let mut counted = config.wrap(io::sink());
        counted.write_all(bytes)?;
        match compression {
            Compression::Small => {
                // The quickest level, since a remembered home is saved after every change.
                let mut encoder = DeflateEncoder::new(&mut entry, flate2::Compression::fast());
                encoder.write_all(bytes)?;
                encoder.finish()?;
            }
            Compression::None => entry.write_all(bytes)?,
        }
        counted.finish().and_then(|(_, checksum)| entry.finish(checksum)).map(drop).map_err(io::Error::other)
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.archive.finish().map_err(io::Error::other)?.flush()
    }
}
