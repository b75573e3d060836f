//! The browser's blobs as byte streams, so that a large file is never in the worker's memory at once.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};

use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::FileReaderSync;

use crate::Message;

/// Every slice is a round trip to the browser, so they are large.
const SLICE_BYTES: usize = 32 << 20;

/// Bytes that are cheap to clone. Blobs are equal if they are clones of one.
#[derive(Clone, Debug)]
pub struct Blob(Content);

#[derive(Clone, Debug)]
enum Content {
    /// The browser may keep it on disk.
    Blob(web_sys::Blob),
    /// For a page that was opened from disk, where WebKit lets no worker read a blob.
    Bytes(Uint8Array),
}

impl Blob {
    /// Only a worker can read.
    pub fn reader(&self) -> impl Read + Seek + use<> {
        let (len, slice) = match &self.0 {
            Content::Blob(blob) => (blob.size() as u64, Uint8Array::new_with_length(0)),
            Content::Bytes(bytes) => (bytes.length().into(), bytes.clone()),
        };
        Reader { content: self.0.clone(), len, position: 0, slice: (0, slice) }
    }

    pub fn write(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Self> {
        if !workers_read_blobs() {
            let mut bytes = Vec::new();
            return write(&mut bytes).map(|()| Self(Content::Bytes(bytes[..].into())));
        }
        let mut out = BufWriter::with_capacity(SLICE_BYTES, Writer(Array::new()));
        write(&mut out)?;
        web_sys::Blob::new_with_blob_sequence(&out.into_inner()?.0).map(Self::from).map_err(no_room)
    }

    /// For a download or the database.
    pub fn to_web(&self) -> Result<web_sys::Blob, JsValue> {
        match &self.0 {
            Content::Blob(blob) => Ok(blob.clone()),
            Content::Bytes(bytes) => web_sys::Blob::new_with_u8_array_sequence(&Array::of1(bytes)),
        }
    }

    /// The same content in a form that a worker can read. If it cannot be read here, the worker will say so.
    pub async fn for_worker(blob: web_sys::Blob) -> Self {
        let bytes = if workers_read_blobs() { None } else { JsFuture::from(blob.array_buffer()).await.ok() };
        bytes.map_or(blob.into(), |bytes| Self(Content::Bytes(Uint8Array::new(&bytes))))
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_js() == other.0.as_js()
    }
}

impl Content {
    fn as_js(&self) -> &JsValue {
        match self {
            Self::Blob(blob) => blob,
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl From<web_sys::Blob> for Blob {
    fn from(blob: web_sys::Blob) -> Self {
        Self(Content::Blob(blob))
    }
}

/// As it is posted: `[bytes, blobs]`.
impl From<Message> for JsValue {
    fn from(Message { bytes, blobs }: Message) -> Self {
        Array::of2(&Uint8Array::from(&bytes[..]), &blobs.iter().map(|blob| blob.0.as_js()).collect::<Array>()).into()
    }
}

impl From<JsValue> for Message {
    fn from(posted: JsValue) -> Self {
        let posted = Array::from(&posted);
        let blob =
            |value: JsValue| Blob(value.dyn_into().map_or_else(|blob| Content::Blob(blob.into()), Content::Bytes));
        Self {
            bytes: Uint8Array::new(&posted.get(0)).to_vec(),
            blobs: Array::from(&posted.get(1)).iter().map(blob).collect(),
        }
    }
}

fn workers_read_blobs() -> bool {
    let origin = Reflect::get(&js_sys::global(), &"origin".into()).ok().and_then(|origin| origin.as_string());
    origin.is_some_and(|origin| origin.starts_with("http"))
}

struct Reader {
    content: Content,
    len: u64,
    position: u64,
    /// The slice read last, and where it starts. Unlike a `BufReader`'s, it outlasts a seek.
    slice: (u64, Uint8Array),
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.len {
            return Ok(0);
        }
        let is_held = (self.slice.0..self.slice.0 + u64::from(self.slice.1.length())).contains(&self.position);
        if let (Content::Blob(blob), false) = (&self.content, is_held) {
            release(&self.slice.1);
            let start = self.position - self.position % SLICE_BYTES as u64;
            let slice = blob.slice_with_f64_and_f64(start as f64, start as f64 + SLICE_BYTES as f64);
            let bytes = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
            self.slice = (start, Uint8Array::new(&bytes.map_err(|_| io::ErrorKind::NotFound)?.into()));
        }
        let offset = (self.position - self.slice.0) as u32;
        let part = self.slice.1.subarray(offset, offset.saturating_add(buffer.len() as u32));
        let count = part.length() as usize;
        part.copy_to(&mut buffer[..count]);
        self.position += count as u64;
        Ok(count)
    }
}

/// Frees the bytes now, so that the next slice can have their memory. An older browser leaves them to its collector.
fn release(slice: &Uint8Array) {
    _ = slice.buffer().transfer_with_length(0);
}

impl Seek for Reader {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.len.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

/// Hands each write to the browser, as a blob of its own.
struct Writer(Array);

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let part = web_sys::Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0.push(&part.map_err(no_room)?.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn no_room(_: JsValue) -> io::Error {
    io::ErrorKind::StorageFull.into()
}
