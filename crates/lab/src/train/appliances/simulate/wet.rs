//! Dishwashers, washing machines and dryers.

use super::household::Hours;
use super::{Household, Machine, Simulator, real};
use crate::train::appliances::random::Random;
use meterlens_appliances::Kind;

const LAUNDRY_HOURS: &Hours = &[(9.5, 1.8, 1.6), (14.0, 3.0, 1.0), (19.5, 2.0, 0.7), (2.0, 2.0, 0.06)];

pub fn dishwasher(home: &Household, sim: &mut Simulator) {
    dishwasher_at(&[(8.5, 1.5, 0.6), (13.5, 2.5, 0.6), (20.5, 1.7, 1.6), (24.5, 1.5, 0.25)], home, sim);
}

/// Its start is put off until the cheap hours, which it then shares with tanks and storage heaters.
pub fn night_dishwasher(home: &Household, sim: &mut Simulator) {
    dishwasher_at(&[(23.5, 0.8, 1.0), (26.0, 1.0, 0.7)], home, sim);
}

fn dishwasher_at(hours: &Hours, home: &Household, sim: &mut Simulator) {
    let machine = real(Kind::Dishwasher, if home.is_american { 0.1 } else { 0.45 }, home, sim).unwrap_or_else(|| {
        let rng = &mut *sim.rng;
        let heater = if home.is_american { rng.uniform(600.0, 1150.0) } else { rng.uniform(1650.0, 2350.0) };
        let pump = if home.is_american { rng.log_uniform(90.0, 330.0) } else { rng.log_uniform(30.0, 140.0) };
        let programmes = [(); 2].map(|()| dishwasher_programme(home.is_american, heater, pump, rng));
        Box::new(move |sim| {
            let (programme, voltage) = (&programmes[usize::from(sim.rng.chance(0.2))], sim.rng.jitter(1.0, 0.03));
            let inlet = sim.rng.jitter(1.0, 0.12);
            for &(minutes, watts) in programme {
                let (minutes, by) = if watts > 450.0 { (minutes * inlet, 0.01) } else { (minutes, 0.08) };
                sim.waver(minutes, watts * voltage, by);
            }
        })
    });
    home.habit(sim, (0.3, 1.2), hours, machine);
}

/// Minutes and watts.
fn dishwasher_programme(is_american: bool, heater: f32, pump: f32, rng: &mut Random) -> Vec<(f32, f32)> {
    let (hot, drain) = (heater + pump, (rng.uniform(1.0, 3.0), rng.uniform(10.0, 40.0)));
    let mut steps = vec![drain, (rng.log_uniform(1.5, 18.0), pump)];
    if rng.chance(0.3) {
        steps.extend([(rng.uniform(2.0, 8.0), hot), (rng.uniform(1.0, 6.0), pump), drain, (2.0, pump)]);
    }
    steps.extend([(rng.uniform(7.0, 22.0), hot), (rng.log_uniform(4.0, 50.0), pump)]);
    if rng.chance(0.25) {
        steps.extend([(rng.uniform(1.5, 8.0), hot), (rng.log_uniform(3.0, 20.0), pump)]);
    }
    for _ in 0..rng.integer(1..3) {
        steps.extend([drain, (rng.uniform(3.0, 10.0), pump)]);
    }
    steps.extend([drain, (1.5, pump), (rng.uniform(8.0, 22.0), hot), (rng.log_uniform(0.5, 6.0), pump), drain]);
    if is_american && rng.chance(0.75) {
        // Heated drying, steady or in bursts.
        let bursts = if rng.chance(0.6) { 1 } else { rng.integer(3..7) };
        let burst = [(rng.uniform(12.0, 30.0) / bursts as f32, heater), (rng.uniform(1.0, 3.0), 0.0)];
        steps.extend(burst.repeat(bursts));
    }
    steps
}

pub fn washer(home: &Household, sim: &mut Simulator) {
    let machine = match home.is_american {
        true if sim.rng.chance(0.5) => top_loader(sim.rng),
        true => front_loader(sim.rng.sometimes(0.2, 700.0..1100.0), sim.rng),
        false => real(Kind::WashingMachine, 0.55, home, sim)
            .unwrap_or_else(|| front_loader(sim.rng.uniform(1650.0, 2300.0), sim.rng)),
    };
    home.habit(sim, (0.3, 1.35), LAUNDRY_HOURS, machine);
}

fn front_loader(heater: f32, rng: &mut Random) -> Machine<'static> {
    let (motor, spin, wobble) = (rng.log_uniform(55.0, 220.0), rng.uniform(250.0, 650.0), rng.uniform(0.2, 0.7));
    let (filling, heating, washing) =
        (rng.log_uniform(2.0, 12.0), rng.log_uniform(6.0, 22.0), rng.log_uniform(10.0, 60.0));
    let (top_ups, rinses, rinsing) =
        (rng.sometimes(0.55, 1.0..3.5) as usize, rng.integer(2..5), rng.uniform(4.0, 11.0));
    Box::new(move |sim| {
        let (heat, length) = if sim.rng.chance(0.6) {
            (1.0, 1.0)
        } else {
            (sim.rng.log_uniform(0.3, 2.2), sim.rng.log_uniform(0.4, 1.5))
        };
        let (heating, hot) = (sim.rng.jitter(heating * heat, 0.2), sim.rng.jitter(heater + motor, 0.03));
        sim.waver(filling, 0.6 * motor, 0.8);
        sim.waver(heating, hot, wobble * motor / hot);
        for _ in 0..top_ups {
            let (minutes, top_up) = (sim.rng.log_uniform(1.5, 10.0), sim.rng.log_uniform(0.5, 3.5));
            sim.waver(minutes, motor, wobble);
            sim.hold(top_up, hot);
        }
        sim.waver(washing * length, motor, wobble);
        for _ in 0..rinses {
            sim.hold_about(1.5, 35.0);
            sim.ramp(2.5, motor, 0.7 * spin);
            sim.hold_about(1.5, 15.0);
            sim.waver(rinsing * length.sqrt(), motor, wobble);
        }
        let (balancing, spinning) = (sim.rng.uniform(2.0, 7.0), sim.rng.uniform(3.0, 9.0));
        sim.waver(balancing, 0.7 * motor, 0.7);
        sim.ramp(spinning, 0.6 * spin, spin);
        sim.hold_about(2.0, 30.0);
    })
}

fn top_loader(rng: &mut Random) -> Machine<'static> {
    let (motor, washing) = (rng.uniform(330.0, 700.0), rng.uniform(8.0, 16.0));
    Box::new(move |sim| {
        for agitating in [washing, 0.3 * washing] {
            sim.hold_about(4.0, 12.0);
            sim.waver(agitating, motor, 0.08);
            sim.hold_about(2.0, 0.6 * motor);
            sim.ramp(5.0, 1.15 * motor, 0.75 * motor);
        }
    })
}

pub fn dryer(home: &Household, sim: &mut Simulator) {
    let machine = real(Kind::TumbleDryer, 0.25, home, sim).unwrap_or_else(|| match home.is_american {
        true => heated_dryer(sim.rng.uniform(4200.0, 5900.0), sim.rng.uniform(25.0, 55.0), sim.rng),
        false if sim.rng.chance(0.3) => heat_pump_dryer(sim.rng),
        false => heated_dryer(sim.rng.uniform(1700.0, 2850.0), sim.rng.uniform(45.0, 100.0), sim.rng),
    });
    home.habit(sim, (0.15, 0.7), &[(11.5, 1.8, 1.2), (16.0, 3.0, 1.2), (20.5, 1.8, 0.8)], machine);
}

fn heated_dryer(watts: f32, usual_minutes: f32, rng: &mut Random) -> Machine<'static> {
    let (motor, period, steady) = (rng.uniform(130.0, 300.0), rng.log_uniform(2.0, 10.0), rng.uniform(0.15, 0.9));
    let (lowered, tumbles) = (if rng.chance(0.3) { 0.55 * watts } else { motor }, rng.sometimes(0.4, 10.0..60.0));
    Box::new(move |sim| {
        let (minutes, watts) = (usual_minutes * sim.rng.log_uniform(0.55, 1.4), sim.rng.jitter(watts, 0.03));
        sim.waver(minutes * steady, watts, 0.015);
        for duty in [0.75, 0.5] {
            sim.cycle(minutes * (1.0 - steady) / 2.0, period, duty, watts, lowered);
        }
        sim.hold_about(7.0, motor);
        sim.cycle(tumbles, 4.0, 0.08, motor, 0.0);
    })
}

fn heat_pump_dryer(rng: &mut Random) -> Machine<'static> {
    let (watts, usual_minutes) = (rng.uniform(450.0, 950.0), rng.uniform(80.0, 160.0));
    Box::new(move |sim| {
        let minutes = usual_minutes * sim.rng.log_uniform(0.6, 1.3);
        sim.shape(minutes, |gone, rng| rng.jitter(watts * (0.65 + 0.35 * (2.0 * gone).min(1.0)), 0.03));
        sim.hold_about(6.0, 120.0);
    })
}
