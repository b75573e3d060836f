//! The engine as the worker runs it: 32-bit, with wasm SIMD, and with the bundled zone database and models.
#![cfg(target_arch = "wasm32")]

#[path = "../../../tests/meter/mod.rs"]
mod meter;

use std::f32::consts::TAU;
use std::io::Cursor;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use meterlens_appliances::{Answer, Appliance};
use meterlens_audit::{Audit, Home, Settings};
use meterlens_core::readings::{Grid, Readings, Step};
use meterlens_forecast::paper;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

fn audit() -> Audit {
    meterlens_jobs::provide_late_parts();
    let mut home = Home::new(TimeZone::get("Europe/London").unwrap());
    home.add(home.read("meter.csv", Cursor::new(meter::file(0..14)), None, &|_| {}).unwrap());
    Audit::of(home.join().unwrap().readings, Settings::default(), &|_| {})
}

#[wasm_bindgen_test]
fn the_appliances_add_up_to_the_meter() {
    let audit = audit();
    let shares = audit.breakdown(audit.summary().period).shares;
    let kwh: f64 = shares.iter().map(|share| share.energy.0).sum();
    assert!(shares.len() > 1 && (kwh - 14.0 * meter::DAILY_KWH).abs() < 0.01, "{shares:?}");
}

#[wasm_bindgen_test]
fn three_labelled_runs_teach_the_rest() {
    let (audit, kiln) = (audit(), Appliance::from_name("Kiln"));
    let answers = (0..3).map(|day| Answer::Label { period: meter::kiln_run(day), appliance: kiln.clone() }).collect();
    let audit = audit.with_settings(Settings { answers, ..Settings::default() });
    assert_eq!(audit.habits(&kiln, audit.summary().period).unwrap().runs, 14);
}

#[wasm_bindgen_test]
fn a_steady_home_is_forecast_to_stay_so() {
    let tomorrow = audit().outlook().unwrap().days[0].import.mean.0;
    assert!((tomorrow / meter::DAILY_KWH - 1.0).abs() < 0.1, "{tomorrow}");
}

#[wasm_bindgen_test]
fn the_papers_network_learns() {
    // Its one time step can follow only a load that changes slowly: here 1 kW, give or take 0.8 kW every three days.
    let grid = Grid::new(Timestamp::UNIX_EPOCH, Step::HOUR, 30 * 24, TimeZone::UTC);
    let watts = (0..grid.len()).map(|hour| 1000.0 + 800.0 * (TAU * hour as f32 / 72.0).sin()).collect();
    let readings = Readings::new(grid, watts).unwrap();
    let mae = |epochs| {
        let settings = paper::Settings {
            variant: paper::Variant::Stacked,
            layers: 3,
            units: 100,
            steps: 1,
            wavelet: true,
            procedure: paper::Procedure::Published,
            epochs,
            ..Default::default()
        };
        paper::train(&readings, settings, &|_| {}).unwrap().errors.unwrap().mae
    };
    // No constant misses by less than 0.5 kW.
    let (barely_trained, trained) = (mae(1), mae(15));
    assert!(trained < 0.1 && barely_trained > 0.1, "{barely_trained} kW, then {trained} kW");
}
