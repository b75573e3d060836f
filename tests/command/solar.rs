//! `meterlens solar`.

use std::f64::consts::PI;
use std::fmt::Write;

use crate::meter;
use crate::run::{Folder, Outcome};

fn solar(options: &[&str]) -> Outcome {
    run("solar", options)
}

/// Three clear weeks of June in London, with a steady load of 400 W.
fn file() -> String {
    let mut file = String::from("timestamp,import_w,export_w\n");
    for (day, hour) in (1..=21).flat_map(|day| (0..24).map(move |hour| (day, hour))) {
        let net = 400.0 - 3000.0 * ((f64::from(hour) - 11.5) * PI / 14.0).cos().max(0.0);
        writeln!(file, "2024-06-{day:02}T{hour:02}:00:00Z,{:.0},{:.0}", net.max(0.0), (-net).max(0.0)).unwrap();
    }
    file
}

fn run(command: &str, options: &[&str]) -> Outcome {
    Folder::with(&[("meter.csv", &file())]).run(&[&[command, "meter.csv"], options].concat())
}

#[test]
fn what_was_bought_is_the_meters_total_though_some_export_is_missing() {
    let bought = |said: &str| said.split_once("Bought: ").unwrap().1.split_once("kWh").unwrap().0.to_owned();
    let whole = solar(&["--zone=Europe/London"]).stderr;
    let lose_export = |row: &str| match row.rsplit_once(',') {
        Some((rest, _)) if row.starts_with("2024-06-05") => format!("{rest},\n"),
        _ => format!("{row}\n"),
    };
    let file: String = file().lines().map(lose_export).collect();
    let partial = Folder::with(&[("meter.csv", &file)]).run(&["solar", "meter.csv", "--zone=Europe/London"]).stderr;
    assert_eq!(bought(&partial), bought(&whole));
    assert!(partial.contains("cover only the times") && !whole.contains("cover only the times"), "{partial}");
}

#[test]
fn the_use_behind_the_export_is_printed() {
    for options in [["--zone", "Europe/London"], ["--zone=UTC", "--place=51.5,-0.1"]] {
        let csv = solar(&options).printed();
        assert_eq!((csv.lines().next(), csv.lines().count()), (Some("timestamp,production_w,consumption_w"), 505));
        let watts = |hour: usize| -> Vec<f64> {
            csv.lines().nth(1 + 240 + hour).unwrap().split(',').skip(1).map(|cell| cell.parse().unwrap()).collect()
        };
        assert_eq!(watts(0), [0.0, 400.0]);
        assert!((watts(12)[1] - 400.0).abs() < 100.0, "{:?}", watts(12));
    }
}

#[test]
fn a_place_that_is_missing_or_wrong_is_asked_for() {
    assert!(solar(&["--zone", "UTC"]).refusal().contains("--place=LAT,LON"));
    assert!(solar(&["--place", "151.2,-33.9"]).refusal().contains("latitude"));
}

#[test]
fn a_home_without_export_is_refused() {
    let outcome = Folder::with(&[("meter.csv", &meter::file(0..14))]).run(&["solar", "meter.csv"]);
    assert!(outcome.refusal().contains("no export"));
}

#[test]
fn what_a_battery_hides_is_said() {
    assert!(solar(&["--zone=Europe/London", "--has=battery"]).stderr.contains("battery"));
    assert!(!solar(&["--zone=Europe/London"]).stderr.contains("battery"));
}

#[test]
fn appliances_add_up_to_the_import_unless_the_true_use_is_asked_for() {
    let at_noon = |options: &[&str]| -> f64 {
        let csv = run("appliances", options).printed();
        csv.lines().nth(1 + 240 + 12).unwrap().split(',').skip(1).map(|cell| cell.parse::<f64>().unwrap()).sum()
    };
    assert_eq!(at_noon(&["--zone=Europe/London"]), 0.0);
    assert!((at_noon(&["--zone=Europe/London", "--true-use"]) - 400.0).abs() < 100.0);
}
