use meterlens_core::place::Place;
use meterlens_core::profile::{Equipment, Profile};
use meterlens_core::readings::{Readings, Step};
use meterlens_forecast::fixtures::home;
use meterlens_solar::{AccountError, Roof, production};

use crate::{Audit, Metered, Settings};

fn totals(readings: Readings) -> Audit {
    Metered::new(readings).audit_totals(Settings::default())
}

/// With 3 kWp in Madrid.
fn solar_home(first: &str, days: i64) -> Readings {
    let readings = home(first, days, "Europe/Madrid");
    let made = production(Place::new(40.4, -3.7).unwrap(), &[Roof::new(3.0, 30.0, 180.0).unwrap()], &readings.grid);
    let net = |sign: f32| readings.import.iter().zip(made.iter()).map(|(a, b)| (sign * (a - b)).max(0.0)).collect();
    let (import, export) = (net(1.0), net(-1.0));
    readings.with(|home| (home.import, home.export) = (import, Some(export))).unwrap()
}

#[test]
fn real_readings_are_kept_and_the_rest_follows_the_forecast() {
    let readings = home("2024-03-01", 61, "Europe/London");
    let audit = Audit::of(readings.clone(), Settings::default(), &|_| {});
    let (year, read) = (audit.typical_year().unwrap(), readings.grid.len());
    let (grid, import) = (&year.readings.grid, &year.readings.import);
    assert_eq!((grid.at_step(Step::Day).len(), import.count(0..grid.len())), (365, grid.len()));
    assert_eq!(import[..read], readings.import[..]);
    assert!(year.readings.estimated.iter().enumerate().all(|(index, &estimated)| estimated == (index >= read)));
    assert!((year.estimated_share - 304.0 / 365.0).abs() < 0.001 && year.range[0] < 0.97 && year.range[1] > 1.03);

    let december = audit.outlook().unwrap().months[7];
    let found = import.energy(grid, grid.range(december.period));
    assert!((found.0 / december.import.mean.0 - 1.0).abs() < 1e-3);
    for index in 0..grid.len() {
        let sum: f32 = year.split.parts.iter().map(|part| part.power[index]).sum();
        assert!((sum - import[index]).abs() < 1.0, "{sum} W of {} W at {index}", import[index]);
    }
    let at = |hour| grid.range(december.period).filter(move |&index| grid.clock(index).hour() == hour);
    let [evening, night] = [18, 3].map(|hour| at(hour).map(|index| import[index]).sum::<f32>());
    assert!(evening > 2.0 * night, "the evening peak keeps its hour after the clocks change");
}

#[test]
fn a_long_history_gives_its_last_year_with_the_gaps_filled() {
    let readings = home("2023-01-01", 500, "UTC").with(|home| home.import[400 * 48..410 * 48].fill(f32::NAN)).unwrap();
    let audit = totals(readings.clone());
    let year = audit.typical_year().unwrap();
    assert_eq!(year.readings.grid.period(), readings.grid.period_of(135 * 48..500 * 48));
    let months = year.months();
    assert!((months.total.0 / (365.0 * 10.8) - 1.0).abs() < 0.02 && year.range[1] < 1.01);
    assert!((months.estimated.iter().map(|energy| energy.0).sum::<f64>() / 108.0 - 1.0).abs() < 0.1);
}

#[test]
fn daily_readings_give_a_year_of_days_and_too_few_give_none() {
    let readings = home("2024-01-01", 40, "Europe/Berlin");
    let days = readings.grid.at_step(Step::Day);
    let daily = Readings::new(days.clone(), readings.import.resample(&readings.grid, &days, 1.0)).unwrap();
    assert_eq!(totals(daily).typical_year().unwrap().readings.import.count(0..400), 365);
    assert_eq!(totals(home("2024-01-01", 5, "UTC")).typical_year(), None);
}

#[test]
fn a_solar_homes_winter_days_are_short() {
    let audit = totals(solar_home("2024-06-01", 45));
    let year = &audit.typical_year().unwrap().readings;
    let exports_at_eight = |month| {
        let mornings = (0..year.grid.len()).map(|index| (index, year.grid.clock(index)));
        let mut mornings = mornings.filter(|(_, clock)| (clock.month(), clock.hour()) == (month, 8));
        mornings.any(|(index, _)| year.export.as_ref().unwrap()[index] > 0.0)
    };
    assert!(exports_at_eight(5) && !exports_at_eight(12));
}

#[test]
fn the_solar_account_gives_all_that_was_bought_though_some_export_is_missing() {
    let lose_a_day =
        |channels: &mut meterlens_core::readings::Channels| channels.export.as_mut().unwrap()[..48].fill(f32::NAN);
    let audit = totals(solar_home("2024-06-01", 21).with(lose_a_day).unwrap());
    let period = audit.readings().grid.period();
    let (solar, breakdown) = (audit.solar(period).unwrap(), audit.breakdown(period));
    assert_eq!((solar.imported, Some(solar.exported)), (breakdown.import, breakdown.export));
    assert!((solar.energies.imported.iter().map(|day| day.0).sum::<f64>() - breakdown.import.0).abs() < 0.01);
    assert!(solar.totals.imported.0 < 0.97 * solar.imported.0);
}

#[test]
fn appliances_share_the_true_use_until_the_owner_denies_the_panels() {
    let audit = Audit::of(solar_home("2024-06-01", 21), Settings::default(), &|_| {});
    let (grid, period) = (audit.readings().grid.clone(), audit.readings().grid.period());
    let energy = |split: &super::Split| split.parts.iter().map(|part| part.power.energy(&grid, 0..grid.len()).0).sum();
    let [used, bought]: [f64; 2] = [&audit.labels().split, &audit.split_of_import()].map(energy);
    let totals = audit.solar(period).unwrap().totals;
    assert!((used / (21.0 * 10.8) - 1.0).abs() < 0.1, "{used} kWh");
    assert!((used - totals.consumed().0).abs() < 0.1 && (bought - totals.imported.0).abs() < 0.1);
    assert_eq!(audit.solar_day(audit.solar(period).unwrap().best_day.unwrap()).unwrap().exported.len(), 48);

    let profile = Profile::default().with(Equipment::Solar, false);
    let audit = audit.with_settings(Settings { profile, ..Settings::default() });
    assert_eq!(audit.solar(period), Err(AccountError::NoPanels));
    assert!((energy(&audit.labels().split) - bought).abs() < 0.1);
}
