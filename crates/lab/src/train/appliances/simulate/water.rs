//! Electric showers and water heaters.

use super::household::{Day, Hours};
use super::{Household, Simulator};

const BATHING_HOURS: &Hours = &[(7.5, 1.2, 1.5), (13.0, 3.0, 0.5), (20.0, 1.8, 1.1)];

pub fn heater(home: &Household, sim: &mut Simulator) {
    type Heater = fn(&Household, &mut Simulator);
    let heaters: [(Heater, f32, f32); 6] = [
        (shower, 0.33, 0.0),
        (tank, 0.2, 0.85),
        (night_tank, 0.2, 0.03),
        (switched_tank, 0.19, 0.0),
        (flow_heater, 0.05, 0.04),
        (heat_pump_tank, 0.03, 0.08),
    ];
    let weight = |&(_, elsewhere, american): &(Heater, f32, f32)| if home.is_american { american } else { elsewhere };
    sim.rng.weighted(&heaters, weight).0(home, sim);
}

/// As [`heater`], or a large tank that the supplier switches.
pub fn any_heater(home: &Household, sim: &mut Simulator) {
    match sim.rng.uniform(0.0, 1.0) {
        _ if home.is_american => heater(home, sim),
        0.0..0.3 => controlled_tank(home, sim),
        0.3..0.45 => cycling_night_tank(home, sim),
        0.45..0.65 => {
            let (watts, daily_wh) = (sim.rng.log_uniform(2800.0, 10_000.0), sim.rng.log_uniform(2500.0, 14_000.0));
            let deadband_wh = watts * sim.rng.uniform(0.5, 3.5);
            signalled_store(home, sim, watts, deadband_wh, |day| daily_wh * (0.3 + 0.7 * day.activity));
        }
        _ => heater(home, sim),
    }
}

/// A store of hot water that a signal lets heat each night, but whose thermostat waits until it has lost enough.
pub(super) fn signalled_store(
    home: &Household,
    sim: &mut Simulator,
    watts: f32,
    deadband_wh: f32,
    daily_wh: impl Fn(Day) -> f32,
) {
    let (hour, longest) = (sim.rng.uniform(21.0, 27.0), sim.rng.uniform(200.0, 500.0));
    let (lateness, mut lost_wh) = (sim.rng.sometimes(0.3, 0.1..0.5), 0.0);
    home.timer(sim, hour, |sim| {
        lost_wh += sim.rng.jitter(daily_wh(home.today(sim)), 0.4);
        if lost_wh > deadband_wh {
            // The thermostat may only close while the signal is already on.
            let late = sim.rng.sometimes(lateness, 0.0..0.7 * longest);
            let minutes = (60.0 * lost_wh / watts).min(longest - late);
            sim.wait(late);
            sim.waver(minutes, watts, 0.04);
            lost_wh = (lost_wh - minutes * watts / 60.0).min(deadband_wh);
        }
    });
}

/// A signal starts it each night, at a time that may wander or change with the season. Some get a second spell.
fn controlled_tank(home: &Household, sim: &mut Simulator) {
    let watts = *sim.rng.choose(&[1800.0, 2400.0, 3000.0, 3600.0, 3600.0, 4000.0, 4800.0, 6000.0, 7500.0]);
    let (watts, usual_wh) = (sim.rng.jitter(watts, 0.1), sim.rng.log_uniform(4000.0, 15_000.0));
    let (hour, wander) = (sim.rng.uniform(21.0, 27.5), sim.rng.sometimes(0.5, 10.0..180.0));
    let (in_summer, scatter) = (sim.rng.sometimes(0.4, -1.5..1.5), sim.rng.uniform(0.05, 0.45));
    let (top_up, by_day) = (sim.rng.sometimes(0.5, 0.03..0.2), sim.rng.sometimes(0.25, 0.2..0.8));
    let (seasonality, pause) = (sim.rng.uniform(0.05, 0.45), sim.rng.uniform(60.0, 240.0));
    for (hour, share) in [(hour, 1.0), (sim.rng.uniform(9.0, 16.0), by_day)] {
        home.timer(sim, hour - 2.0, |sim| {
            let day = home.today(sim);
            let delay = 120.0 + sim.rng.uniform(0.0, wander) + if day.winter < 0.0 { 60.0 * in_summer } else { 0.0 };
            let wh = share * usual_wh * (0.55 + 0.45 * day.activity) * (1.0 + seasonality * day.winter);
            let minutes = sim.rng.jitter(60.0 * wh / watts, scatter).min(480.0);
            sim.wait(delay);
            sim.waver(minutes, watts, 0.01);
            sim.hold_about(pause, 0.0);
            sim.hold_about(top_up * minutes, watts);
        });
    }
}

/// Its thermostat cuts in again and again, for as long as the cheap hours last.
fn cycling_night_tank(home: &Household, sim: &mut Simulator) {
    let (watts, usual_wh) = (sim.rng.log_uniform(1800.0, 4800.0), sim.rng.log_uniform(1800.0, 8000.0));
    let (hour, span) = (sim.rng.uniform(21.5, 25.0), sim.rng.uniform(240.0, 480.0));
    let (period, duty, seasonality) =
        (sim.rng.log_uniform(35.0, 150.0), sim.rng.uniform(0.08, 0.45), sim.rng.uniform(0.1, 0.5));
    home.timer(sim, hour, |sim| {
        let day = home.today(sim);
        let need = (0.5 + 0.5 * day.activity) * (1.0 + seasonality * day.winter);
        let minutes = sim.rng.jitter(60.0 * need * usual_wh / watts, 0.25).min(span);
        sim.waver(minutes, watts, 0.01);
        let reheating = sim.rng.uniform(0.4, 1.0) * (span - minutes - period);
        sim.cycle(reheating, period, (duty * need).min(0.7), watts, 0.0);
    });
}

fn shower(home: &Household, sim: &mut Simulator) {
    let (watts, usual_minutes) = (sim.rng.uniform(6800.0, 10800.0), sim.rng.log_uniform(4.0, 12.0));
    home.habit(sim, (0.5, 2.5), BATHING_HOURS, |sim| {
        let (minutes, setting) =
            (usual_minutes * sim.rng.log_uniform(0.5, 1.8), if sim.rng.chance(0.08) { 0.55 } else { 1.0 });
        let watts = sim.rng.jitter(watts * setting, 0.03);
        sim.hold(minutes, watts);
    });
}

/// Heats every tap's water as it flows.
fn flow_heater(home: &Household, sim: &mut Simulator) {
    let watts = sim.rng.uniform(9000.0, 20000.0);
    home.habit(sim, (3.0, 9.0), BATHING_HOURS, |sim| {
        let (minutes, flow) = (sim.rng.log_uniform(0.2, 10.0), sim.rng.uniform(0.5, 1.0));
        sim.waver(minutes, watts * flow, 0.05);
    });
}

/// Reheats after each use, and now and then to make up for lost heat.
fn tank(home: &Household, sim: &mut Simulator) {
    let watts = if home.is_american { sim.rng.uniform(3000.0, 5500.0) } else { sim.rng.uniform(1200.0, 3300.0) };
    let (top_up, between) = (sim.rng.uniform(200.0, 550.0) * 60.0 / watts, sim.rng.log_uniform(120.0, 420.0));
    let mut heated_until = 0.0;
    home.habit(sim, (1.5, 6.0), BATHING_HOURS, |sim| {
        let used_at = std::mem::replace(&mut sim.now, heated_until);
        while sim.now + 1.3 * f64::from(between + top_up) < used_at {
            sim.hold_about(between, 0.0);
            sim.hold_about(top_up, watts);
        }
        sim.now = used_at;
        let minutes = sim.rng.log_uniform(400.0, 3500.0) * 60.0 / watts;
        sim.waver(minutes, watts, 0.008);
        heated_until = sim.now;
    });
}

/// Heats in the cheap hours, and in some homes again later in the day.
fn night_tank(home: &Household, sim: &mut Simulator) {
    let (watts, usual_wh) = (sim.rng.log_uniform(1500.0, 4800.0), sim.rng.log_uniform(2500.0, 9000.0));
    let (hour, drift) = (sim.rng.uniform(-2.0, 5.5), sim.rng.sometimes(0.4, 5.0..90.0));
    let (boost, top_ups) = (sim.rng.sometimes(0.35, 0.2..0.6), sim.rng.sometimes(0.6, 60.0..200.0));
    for (hour, share) in [(hour, 1.0), (sim.rng.uniform(12.0, 18.0), boost)].into_iter().filter(|timer| timer.1 > 0.0) {
        home.timer(sim, hour, |sim| {
            let day = home.today(sim);
            let (delay, wh) =
                (sim.rng.uniform(0.0, drift), usual_wh * (0.3 + 0.7 * day.activity) * (1.0 + 0.25 * day.winter));
            sim.wait(delay);
            sim.waver(share * wh * 60.0 / watts, watts, 0.008);
            sim.cycle(top_ups * share, 80.0, 0.1, watts, 0.0);
        });
    }
}

/// Switched on by hand before a bath or a shower.
fn switched_tank(home: &Household, sim: &mut Simulator) {
    let (watts, usual_minutes) = (sim.rng.uniform(2600.0, 4400.0), sim.rng.log_uniform(14.0, 55.0));
    home.habit(sim, (0.4, 2.0), BATHING_HOURS, |sim| {
        let (minutes, watts) = (usual_minutes * sim.rng.log_uniform(0.45, 1.8), sim.rng.jitter(watts, 0.03));
        let left_on = sim.rng.sometimes(0.25, 20.0..120.0);
        sim.waver(minutes, watts, 0.008);
        sim.cycle(left_on, 35.0, 0.2, watts, 0.0);
    });
}

fn heat_pump_tank(home: &Household, sim: &mut Simulator) {
    let watts = sim.rng.uniform(350.0, 900.0);
    home.habit(sim, (1.0, 2.0), BATHING_HOURS, |sim| {
        let minutes = sim.rng.uniform(90.0, 260.0);
        sim.ramp(minutes, 0.8 * watts, 1.1 * watts);
    });
}
