//! What a visit downloads, and when.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::site;

fn file(name: &str) -> Vec<u8> {
    fs::read(site::dist().join(site::release()).join(name)).unwrap()
}

#[test]
#[ignore = "needs the built site"]
fn the_page_links_nothing_heavy_and_the_spreadsheet_readers_come_late() {
    let modules = ["page_bg.wasm", "page_late.wasm", "worker_bg.wasm", "worker_late.wasm"];
    let texts = modules.map(|name| String::from_utf8_lossy(&file(name)).into_owned());
    let holding =
        |mark| modules.into_iter().zip(&texts).filter(move |(_, text)| text.contains(mark)).map(|(name, _)| name);
    // A library's code names its source files, for panics.
    for mark in ["faer-", "calamine-", "quick-xml-", "America/Argentina/Ushuaia"] {
        assert_eq!(holding(mark).next().map(|name| name.starts_with("worker")), Some(true), "{mark}");
    }
    assert!(holding("calamine-").eq(["worker_late.wasm"]));
}

#[test]
#[ignore = "needs the built site"]
fn a_half_hourly_audit_needs_under_three_megabytes() {
    let gzipped = |name| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&file(name)).unwrap();
        encoder.finish().unwrap().len()
    };
    let names =
        ["../index.html", "main.css", "boot.js", "en.json", "page.js", "page_bg.wasm", "worker.js", "worker_bg.wasm"];
    let bytes: usize = names.into_iter().map(gzipped).sum();
    assert!(bytes < 3_000_000, "{bytes} bytes");
}
