//! `meterlens what-if`.

use meterlens::money::{Currency, Decimal, Tariff};
use serde_json::{Value, json};

use crate::run::Folder;

const SUNNY_MORNING: &str = "timestamp,import_w,export_w
2024-06-01T10:00Z,0,2000
2024-06-01T11:00Z,1000,0
2024-06-01T12:00Z,1000,0
";

fn what_if(options: &[&str]) -> crate::run::Outcome {
    Folder::with(&[("meter.csv", SUNNY_MORNING)]).run(&[&["what-if", "meter.csv"], options].concat())
}

#[test]
fn a_battery_gives_back_nine_tenths_of_the_surplus() {
    let expected = "timestamp,import_w,export_w
2024-06-01T10:00:00+00:00,0,0
2024-06-01T11:00:00+00:00,0,0
2024-06-01T12:00:00+00:00,200,0
";
    assert_eq!(what_if(&["--battery", "10,5"]).printed(), expected);
}

#[test]
fn a_change_must_be_named_and_possible() {
    assert!(what_if(&[]).refusal().contains("--battery"));
    assert!(what_if(&["--battery", "10"]).refusal().contains("such as 13.5,5"));
    assert!(what_if(&["--battery", "10,-5"]).refusal().contains("from 0 to"));
}

#[test]
fn panels_serve_the_home_and_export_the_rest() {
    let printed = what_if(&["--solar", "4,35,180", "--place=51.5,-0.1"]).printed();
    let mut rows = printed.lines().map(|row| row.split(',').skip(1));
    assert!(rows.next().unwrap().eq(["import_w", "export_w", "solar_w"]));
    for (row, before) in rows.zip([-2000.0, 1000.0, 1000.0]) {
        let [import, export, solar] = row.map(|watts| watts.parse().unwrap()).collect::<Vec<f64>>()[..] else {
            panic!("{printed}")
        };
        assert!((50.0..4000.0).contains(&solar) && (import - export + solar - before).abs() < 0.1, "{printed}");
    }
}

#[test]
fn panels_need_a_place_that_the_zone_may_give() {
    assert!(what_if(&["--solar", "4,35,180"]).refusal().contains("Give --place"));
    assert!(what_if(&["--solar", "4,35,180", "--zone", "Europe/Paris"]).stderr.contains("taken to be at 48."));
    assert!(what_if(&["--battery", "1,1", "--has=solar", "--lacks=solar"]).refusal().contains("both"));
}

#[test]
fn a_car_charges_on_arrival_and_a_heat_pump_draws_all_day() {
    let rows = (0..48).map(|hour| format!("2024-01-{:02}T{:02}:00Z,100\n", 1 + hour / 24, hour % 24));
    let folder = Folder::with(&[("meter.csv", &format!("timestamp,import_w\n{}", rows.collect::<String>()))]);
    let run = |options: &[&str]| folder.run(&[&["what-if", "meter.csv", "--place=51.5,-0.1"], options].concat());
    // 10 km a day take 1.9 kWh.
    assert!(run(&["--car", "3650,7", "--charging", "arrival"]).printed().contains("2024-01-01T18:00:00+00:00,2000,0"));
    let heated = run(&["--heat-pump", "12000"]).printed();
    let mut watts = heated.lines().skip(1).map(|row| row.split(',').nth(1).unwrap().parse::<f64>().unwrap());
    assert!(watts.all(|watts| (500.0..1200.0).contains(&watts)), "{heated}");
    assert!(run(&["--heat-pump", "electric"]).refusal().contains("No electric heating"));
    assert!(run(&["--solar", "4,35,180", "--quoted-yield", "3.6"]).refusal().contains("for each kWp"));
}

#[test]
fn the_year_has_the_saving_the_curve_and_the_supply() {
    let start: jiff::Timestamp = "2023-01-01T00:00Z".parse().unwrap();
    let rows = (0..8760).map(|hour| format!("{},460\n", start + jiff::SignedDuration::from_hours(hour)));
    let mut tariff = Vec::new();
    let flat = Tariff::flat("Flat", Currency("EUR".into()), Decimal::new(3, 1));
    meterlens::money::write_tariff(flat, &mut tariff).unwrap();
    let meter = format!("timestamp,import_w\n{}", rows.collect::<String>());
    let folder = Folder::with(&[("meter.csv", &meter), ("tariff.json", str::from_utf8(&tariff).unwrap())]);
    let options =
        "what-if meter.csv --tariff tariff.json --place=48,11 --solar 5,30,180 --battery 8,4.6 --year --supply 40,1";
    let run = |options: &str| folder.run(&options.split(' ').collect::<Vec<_>>());
    let outcome = run(options);
    assert!(outcome.stderr.contains("“Flat” has no price for export"), "{}", outcome.stderr);
    let year: Value = serde_json::from_str(&outcome.printed()).unwrap();

    let number = |path: &str| year.pointer(path).and_then(Value::as_f64).unwrap();
    assert!((number("/money/saving") - 0.3 * (number("/before/import_kwh") - number("/after/import_kwh"))).abs() < 1.5);
    assert!(number("/battery/sizes/30/saving") > number("/battery/sizes/3/saving"));
    assert_eq!((number("/supply/spare_amps"), number("/supply/new_amps")), (37.5, 20.0));
    assert_eq!(year["combinations"][1]["money"]["payback_years"], json!([null, null]));

    let without_export = run("what-if meter.csv --tariff tariff.json --car 12000,7 --year");
    assert!(!without_export.stderr.contains("export") && without_export.printed().contains("charged_kwh"));
}
