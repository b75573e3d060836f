//! A browser compiles wasm as it first runs, and optimises only what has run a lot; all workers share the result.
//! Auditing a made-up home while the user still looks for their file gets that out of the way.

use std::fmt::Write;
use std::io::Cursor;

use jiff::ToSpan;
use jiff::civil::date;
use jiff::tz::TimeZone;
use meterlens_audit::{Audit, Cache, Home, Settings};

use crate::Snapshot;

pub(crate) fn run() -> Option<()> {
    // A loop over a file's rows is optimised only after some hundred thousand of them.
    made_up_home(1, 30, "power_w,kettle_w,oven_w,voltage")?.join().ok()?;
    let home = made_up_home(15, 120, "power_w")?;
    Snapshot::of(&home, &Cache::default()).ok()?;

    let audit = Audit::of(home.join().ok()?.readings, Settings::default(), &|_| {});
    audit.next_period().ok()?;
    let period = audit.summary().period;
    std::hint::black_box((audit.breakdown(period), audit.energy(period, None), audit.findings(period)));
    Some(())
}

fn made_up_home(step_minutes: i64, days: i64, headings: &str) -> Option<Home> {
    let mut text = format!("time,{headings}\n");
    for row in 0..days * 1440 / step_minutes {
        let minute = row * step_minutes;
        let day = date(2024, 1, 1).saturating_add((minute / 1440).days());
        write!(text, "{day} {:02}:{:02}", minute / 60 % 24, minute % 60).ok()?;
        for column in 0..headings.split(',').count() as i64 {
            write!(text, ",{}.5", (100 + (row + column).pow(2) % 1999) >> (2 * column)).ok()?;
        }
        text.push('\n');
    }
    let mut home = Home::new(TimeZone::get("Europe/London").ok()?);
    home.add(home.read("made-up.csv", Cursor::new(text), None, &|_| {}).ok()?);
    Some(home)
}
