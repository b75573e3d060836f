//! The plan, and "is this a lot?".

use meterlens_audit::findings::{Benchmark, Country, YearlyUse, plan};

use super::everyday::sunshine;
use super::*;
use crate::text::format::TemperatureScale;
use crate::text::plan::{action, benchmark};

impl Home {
    fn plan(&self, tariff: Option<&Tariff>) -> Vec<[String; 3]> {
        self.plan_in(TemperatureScale::Celsius, tariff)
    }

    fn plan_in(&self, scale: TemperatureScale, tariff: Option<&Tariff>) -> Vec<[String; 3]> {
        let plan = self.ask(tariff, |history, account, _| plan(history, account, Vec::new()));
        plan.actions.iter().map(|one| plain(action(one, &Clock::default(), "EUR", scale))).collect()
    }

    fn yearly_use(&self) -> Option<YearlyUse> {
        self.ask(None, |history, _, _| YearlyUse::measured(history))
    }
}

#[test]
fn a_home_with_nothing_to_gain_has_no_plan() {
    assert!(Home::steady(364).plan(Some(&flat())).is_empty());
}

#[test]
fn the_plan_has_the_three_largest_savings() {
    let home = Home::steady(364)
        .with(Kind::AlwaysOn, 195.0, |_, _| true)
        .with(Kind::Cooling, 1000.0, |_, hour| (10..18).contains(&hour))
        .with(Kind::EvCharging, 3000.0, |_, hour| hour == 18);
    let plan = home.plan(Some(&cheap_nights()));
    // 200 W at a mean of 0.258; 3 kWh a day at 0.20 less; and 6% of 8 kWh a day at 0.30. The dishwasher is a second move.
    assert_eq!(
        plan.iter().map(|[title, _, worth]| [&**title, worth]).collect_vec(),
        [
            ["Find what never switches off", "Could save about 450 EUR a year"],
            ["Car charging: start it at 01:00", "Could save about 220 EUR a year"],
            ["Set the cooling 1 °C warmer", "Could save about 52 EUR a year"],
        ]
    );
    assert!(plan[0][1].contains("averaged 275 W") && plan[1][1].contains("about 330 EUR a year"), "{plan:?}");
    assert!(
        plan[2][1].ends_with("2900 kWh in 3 Jan 2022 – 1 Jan 2023. A change of 1 °C is assumed to save 6% of that."),
        "{plan:?}"
    );
}

#[test]
fn a_degree_is_worth_what_the_weather_shows() {
    let heated = |days| Home::steady(days).adding(Kind::Heating, |day, _| 100.0 * (14.0 - celsius(day)).max(0.0));
    let [[title, explanation, worth]] = &Home { has_temperatures: true, ..heated(364) }.plan(None)[..] else {
        panic!()
    };
    let saved: f32 = (0..364).map(|day| 2.4 * (14.0 - celsius(day)).clamp(0.0, 1.0)).sum();
    assert_eq!(title, "Turn the heating down by 1 °C");
    assert_eq!(*worth, format!("Could save about {} kWh a year", format::rough(saved.into())));
    assert!(explanation.contains("Going by how your use follows the weather"), "{explanation}");
    assert!(heated(60).plan(None)[0][2].ends_with("a year or more"));
}

#[test]
fn the_plan_and_a_finding_speak_of_the_same_year() {
    for days in [366, 367] {
        let home = Home::steady(days).with(Kind::Cooling, 1000.0, |_, hour| (10..18).contains(&hour));
        let [_, used, _] = home.says("of your electricity", None);
        assert!(home.plan(None)[0][1].starts_with(&used), "{used}");
    }
}

#[test]
fn an_american_thermostat_is_turned_in_fahrenheit() {
    let home = Home::steady(364).with(Kind::Cooling, 1000.0, |_, hour| (10..18).contains(&hour));
    let [[title, explanation, _]] = &home.plan_in(TemperatureScale::Fahrenheit, None)[..] else { panic!() };
    assert_eq!(title, "Set the cooling 2 °F warmer");
    assert!(explanation.ends_with("A change of 2 °F is assumed to save 6% of that."), "{explanation}");
}

#[test]
fn a_rise_is_worth_undoing() {
    let [[_, explanation, worth]] = &Home::steady(364).with(Kind::AlwaysOn, 50.0, |day, _| day >= JUNE).plan(None)[..]
    else {
        panic!()
    };
    assert!(
        explanation.contains("risen from 80 W to 130 W") && worth == "Could save about 440 kWh a year",
        "{explanation}"
    );
    let tank = Home::steady(450).adding(Kind::WaterHeating, |day, _| if day < 380 { 100.0 } else { 200.0 }).plan(None);
    assert!(tank[0][1].starts_with("It now uses about 4.8 kWh a day, where it used 2.4 kWh."), "{tank:?}");
    assert_eq!(tank[0][2], "Could save about 880 kWh a year");
}

#[test]
fn panels_that_have_stopped_come_first() {
    let home = Home::steady(JUNE + 20).with(Kind::AlwaysOn, 900.0, |_, _| true);
    let plan = Home { export: Some(|day, hour| if day < JUNE { sunshine(hour) } else { 0.0 }), ..home }.plan(None);
    assert!(
        plan[0][1].starts_with("Export stopped on 1 Jun 2022, after averaging 12 kWh a day over 149 days."),
        "{plan:?}"
    );
    assert_eq!(plan[0][2], "Could save about 4400 kWh a year");
}

#[test]
fn a_year_is_set_beside_the_national_figure() {
    let says = |home: Home, zone| {
        plain(benchmark(&Benchmark { country: Country::of_zone(zone).unwrap(), home: home.yearly_use().unwrap() }))
    };
    assert_eq!(
        says(Home::steady(400).with(Kind::Heating, 500.0, |_, _| true), "Europe/London")[..2],
        [
            "About 3.2 times the national figure",
            "This home used about 8000 kWh in the last year of the readings. A typical home in Great Britain uses 2500 kWh \
             (Ofgem, 2026, as reported by others). About 4400 kWh of yours goes on heating, cooling, hot water, a car or a \
             pool, which many homes do not run on electricity.",
        ]
    );
    assert_eq!(says(Home::steady(364), "America/Indiana/Knox")[0], "No: about 70% below the national figure");
    assert_eq!(says(Home::steady(364), "Europe/Dublin")[0], "No: close to the national figure");
    let eleven_months = &says(Home::steady(335), "Europe/Dublin")[1];
    assert!(
        eleven_months.starts_with("Going by the readings") && eleven_months.contains("(CSO, 2024)"),
        "{eleven_months}"
    );
    assert_eq!((Country::of_zone("America/Toronto"), Home::steady(200).yearly_use()), (None, None));
}
