//! Bills, habits, absences and export.

use serde_json::json;

use super::*;

/// Up to the end of March, which starts on day 57.
const TO_APRIL: usize = 88;

/// 12 kWh a day.
pub(super) fn sunshine(hour: usize) -> f32 {
    if (10..16).contains(&hour) { 2000.0 } else { 0.0 }
}

#[test]
fn a_bill_is_explained_by_its_days_its_use_and_its_prices() {
    // 28 days of 10 kWh, and then 31 of 14.
    let home = Home::steady(TO_APRIL).with(Kind::Dishwasher, 4000.0, |day, hour| day >= 57 && hour == 19);
    assert_eq!(
        home.says("bill", Some(&flat())),
        [
            "Why the last bill was higher",
            "It comes to 130.20 EUR for 1 Mar – 31 Mar 2022, against 84.00 EUR for 1 Feb – 28 Feb 2022. Buying more \
             electricity each day added about 37 EUR. The number of days added about 9.00 EUR. Changed most: “Dishwasher”.",
            "About 46 EUR more",
        ]
    );
    let rise = json!({"meterlens_tariff": 1, "currency": "EUR", "charges": [{"type": "energy", "price": 0.3}],
        "changes": [{"from": "2022-03-01", "charges": [{"type": "energy", "price": 0.4}]}]});
    let rise = meterlens_money::read_tariffs(rise.to_string().as_bytes()).unwrap().remove(0);
    let [_, explanation, _] = Home::steady(TO_APRIL).says("bill", Some(&rise));
    assert!(
        explanation.ends_with("each kWh added about 31 EUR. The number of days added about 9.00 EUR."),
        "{explanation}"
    );
}

#[test]
fn a_milder_month_takes_its_heating_off_the_bill() {
    let home = Home { has_temperatures: true, ..Home::steady(TO_APRIL + 30).heated() };
    let degrees =
        |days: std::ops::Range<usize>| days.clone().map(|day| 14.0 - celsius(day)).sum::<f32>() / days.len() as f32;
    let saved = (degrees(57..88) - degrees(88..118)) * 2.4 * 30.0 * 0.3;
    let [title, explanation, _] = home.says("bill", Some(&flat()));
    let told: f32 =
        explanation.split("The weather took off about ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(title.ends_with("lower") && (told - saved).abs() < 0.05 * saved, "{saved}: {explanation}");
}

#[test]
fn a_longer_month_or_a_gap_is_no_news() {
    let large = Home::steady(TO_APRIL).with(Kind::Other, 2000.0, |_, _| true);
    assert!(!large.finds("bill_changed", Some(&flat())));
    assert!(!large.with(Kind::Other, f32::NAN, |day, _| (60..70).contains(&day)).finds("bill_changed", Some(&flat())));
}

#[test]
fn a_large_appliance_is_named_with_its_share() {
    assert_eq!(
        Home::steady(28).with(Kind::Cooling, 1000.0, |_, hour| hour >= 14).says("of your electricity", Some(&flat())),
        [
            "Cooling: about 50% of your electricity",
            "It used an estimated 280 kWh in 3 Jan – 30 Jan 2022.",
            "About 84 EUR in all"
        ]
    );
}

#[test]
fn a_nightly_habit_has_its_hours_and_their_own_prices() {
    // On six nights in seven, 2 kW from 23:00 to 03:00: two hours at 0.30 and two at 0.10. The last night is cut short.
    let is_on = |day: usize, hour: usize| {
        (24 * day + hour).checked_sub(23).is_some_and(|since| since % 24 < 4 && since / 24 % 7 != 6)
    };
    assert_eq!(
        Home::steady(28).with(Kind::WaterHeating, 2000.0, is_on).says("Heavy use", Some(&cheap_nights())),
        [
            "Heavy use on most days from 23:00 to 03:00",
            "On 24 of the 28 days with readings in 3 Jan – 30 Jan 2022, those hours averaged about 2 kW above the day's \
             usual level. Most of it looks like “Hot water”.",
            "About 38 EUR in all",
        ]
    );
    assert!(!Home::steady(364).finds("habit", None));
}

#[test]
fn a_weekly_habit_has_its_day() {
    let sauna = Home::steady(70).with(Kind::Other, 6000.0, |day, hour| day % 7 == 5 && (16..18).contains(&hour));
    let [title, explanation, worth] = sauna.says("Heavy use", None);
    assert_eq!([title, worth], ["Heavy use on most Saturdays from 16:00 to 18:00", "About 120 kWh in all"]);
    assert!(explanation.starts_with("In 10 of the 10 weeks") && explanation.contains("6 kW more"), "{explanation}");
}

#[test]
fn an_empty_home_is_told_by_its_quiet_days() {
    let away = |days: std::ops::Range<usize>| {
        Home::steady(100)
            .with(Kind::Dishwasher, -1000.0, |day, hour| days.contains(&day) && hour == 19)
            .adding(Kind::Other, |day, hour| if days.contains(&day) { 20.0 * (hour % 2) as f32 - 255.0 } else { 0.0 })
    };
    assert_eq!(
        away(40..50).says("nobody in", None),
        [
            "With nobody in, the home still uses about 3.1 kWh a day",
            "It looks to have been empty for 10 days: 12 Feb – 21 Feb 2022. It then drew about 130 W on average, \
             fridges included, which is what runs without you. Other days averaged 10 kWh.",
            "About 1100 kWh a year at that rate",
        ]
    );
    let is_away = |day| (20..24).contains(&day) || (60..70).contains(&day);
    let twice = Home::steady(100)
        .with(Kind::Dishwasher, -1000.0, |day, hour| is_away(day) && hour == 19)
        .adding(Kind::Other, |day, hour| if is_away(day) { 20.0 * (hour % 2) as f32 - 255.0 } else { 0.0 });
    let [_, explanation, _] = twice.says("nobody in", None);
    assert!(explanation.contains("on 14 days, the longest stretch being 4 Mar – 13 Mar 2022."), "{explanation}");
    assert!(!away(40..42).finds("empty_home", None));
}

#[test]
fn export_that_stopped_is_dated_and_valued() {
    let home =
        Home { export: Some(|day, hour| if day < JUNE { sunshine(hour) } else { 0.0 }), ..Home::steady(JUNE + 20) };
    let paid = charging(json!([{"type": "energy", "price": 0.3}, {"type": "energy", "on": "export", "price": 0.1}]));
    let [_, explanation, worth] = home.says("export has stopped", Some(&paid));
    assert!(explanation.contains("no export in 1 Jun – 20 Jun 2022, against about 12 kWh a day"), "{explanation}");
    assert_eq!(worth, "About 24 EUR of export lost");
    assert_eq!(home.says("export has stopped", Some(&flat()))[2], "About 240 kWh of export lost");
    assert_eq!(
        Home { export: home.export, ..Home::steady(JUNE + 7) }.says("has stopped", Some(&paid))[2],
        "About 8.40 EUR of export lost"
    );
}

#[test]
fn winter_or_a_gap_is_no_fault_of_the_panels() {
    let fading: fn(_, _) -> _ = |day, hour| sunshine(hour) * (1.0 - day as f32 / 150.0).max(0.0);
    let unread: fn(_, _) -> _ = |day, hour| if day < JUNE { sunshine(hour) } else { f32::NAN };
    for export in [fading, unread] {
        assert!(!Home { export: Some(export), ..Home::steady(200) }.finds("export_stopped", None));
    }
}

#[test]
fn export_that_halved_is_set_against_last_year() {
    let home =
        Home { export: Some(|day, hour| sunshine(hour) * if day < 400 { 1.0 } else { 0.5 }), ..Home::steady(500) };
    let [title, explanation, worth] = home.says("exported", None);
    assert_eq!([title, worth], ["You exported 50% less than a year before", "About 340 kWh of export lost"]);
    assert!(
        explanation.starts_with("Export averaged 6 kWh a day in 23 Mar – 17 May 2023, against 12 kWh"),
        "{explanation}"
    );
}

#[test]
fn beside_solar_panels_the_meter_shows_what_was_bought() {
    let home = Home::steady(56).with(Kind::Other, 125.0, |day, _| day >= 28);
    let home = Home { export: Some(|_, hour| sunshine(hour)), ..home };
    assert_eq!(home.says("weeks before", None)[0], "You bought 30% more than in the four weeks before");
}
