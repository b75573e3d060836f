//! Space heating and cooling, which follow the outdoor temperature.

use super::{Household, Simulator};
use crate::train::appliances::random::Random;

pub fn system(home: &Household, sim: &mut Simulator) {
    type System = fn(&Household, &mut Simulator);
    let systems: [(System, f32, f32); 5] = [
        (heat_pump, 0.35, 0.2),
        (panels, 0.15, 0.25),
        (storage, 0.15, 0.0),
        (portable, 0.13, 0.05),
        (cooling, 0.22, 0.5),
    ];
    for _ in 0..1 + usize::from(sim.rng.chance(0.25)) {
        let weight =
            |&(_, elsewhere, american): &(System, f32, f32)| if home.is_american { american } else { elsewhere };
        sim.rng.weighted(&systems, weight).0(home, sim);
    }
}

/// One of the heating systems of [`system`], or of those that suppliers switch, or a furnace.
pub fn any_heating(home: &Household, sim: &mut Simulator) {
    type System = fn(&Household, &mut Simulator);
    let systems: [(System, f32, f32); 10] = [
        (heat_pump, 0.2, 0.4),
        (staged_boiler, 0.08, 0.0),
        (switched_heat_pump, 0.22, 0.0),
        (panels, 0.1, 0.25),
        (direct, 0.13, 0.1),
        (storage, 0.1, 0.0),
        (central_storage, 0.18, 0.0),
        (water_store, 0.1, 0.0),
        (portable, 0.07, 0.07),
        (furnace, 0.0, 0.18),
    ];
    for _ in 0..1 + usize::from(sim.rng.chance(0.15)) {
        let weight =
            |&(_, elsewhere, american): &(System, f32, f32)| if home.is_american { american } else { elsewhere };
        sim.rng.weighted(&systems, weight).0(home, sim);
    }
}

/// Central air conditioners, or a few room units.
pub fn any_cooling(home: &Household, sim: &mut Simulator) {
    if sim.rng.chance(if home.is_american { 0.8 } else { 0.15 }) {
        for _ in 0..1 + usize::from(sim.rng.chance(0.25)) {
            let (watts, period) = (sim.rng.uniform(1500.0, 5200.0), sim.rng.log_uniform(12.0, 200.0));
            let mut thermostat = Thermostat::cooling(sim.rng);
            thermostat.lag_hours = sim.rng.uniform(0.5, 4.0);
            // People turn it down while they are out, and seldom while they sleep.
            thermostat.setbacks[0].1 =
                if sim.rng.chance(0.7) { thermostat.setbacks[0].0 } else { thermostat.setbacks[0].1 };
            if sim.rng.chance(0.3) {
                pull_down(home, sim, &thermostat, watts, period);
                continue;
            }
            let (slowest, warm_up) =
                (if sim.rng.chance(0.15) { sim.rng.uniform(0.3, 0.7) } else { 1.0 }, sim.rng.uniform(0.02, 0.3));
            thermostat.drive(home, sim, watts, period, slowest, warm_up);
        }
        return;
    }
    for _ in 0..sim.rng.integer(1..4) {
        if sim.rng.chance(0.6) { cooling(home, sim) } else { bedroom_cooler(home, sim) }
    }
}

/// An air conditioner that is off until the house is hot, and then runs flat out for hours.
fn pull_down(home: &Household, sim: &mut Simulator, thermostat: &Thermostat, watts: f32, period: f32) {
    let (hour, scatter, fan) =
        (sim.rng.uniform(12.0, 19.0), sim.rng.uniform(10.0, 200.0), sim.rng.sometimes(0.4, 200.0..600.0));
    home.timer(sim, hour, |sim| {
        let need = (home.today(sim).celsius + 3.0 - thermostat.idle_at) / 8.0;
        if home.today(sim).activity > 0.0 && sim.rng.chance(3.0 * need) {
            let (delay, flat_out) = (sim.rng.uniform(0.0, scatter), sim.rng.jitter(60.0 + 200.0 * need.min(1.3), 0.5));
            let (watts, holding) = (sim.rng.jitter(watts, 0.1), sim.rng.uniform(0.0, 700.0) * need.min(1.0));
            sim.wait(delay);
            sim.shape(flat_out, |gone, rng| rng.jitter(watts * (1.05 - 0.15 * gone), 0.04));
            sim.cycle(holding, period, (0.2 + 0.4 * need).min(0.8), watts, fan);
        }
    });
}

/// A tank that feeds the radiators.
fn water_store(home: &Household, sim: &mut Simulator) {
    let (watts, idle_at) = (sim.rng.log_uniform(3500.0, 18_000.0), sim.rng.uniform(12.0, 18.0));
    let (per_degree, deadband_wh) = (watts * sim.rng.uniform(0.1, 0.45), watts * sim.rng.uniform(1.0, 6.0));
    super::water::signalled_store(home, sim, watts, deadband_wh, |day| per_degree * (idle_at - day.celsius).max(0.0));
}

fn bedroom_cooler(home: &Household, sim: &mut Simulator) {
    let (watts, idle_at, is_inverter) =
        (sim.rng.log_uniform(600.0, 2200.0), sim.rng.uniform(20.0, 27.0), sim.rng.chance(0.55));
    home.habit(sim, (1.0, 2.5), &[(22.5, 1.2, 1.0), (14.5, 1.5, 0.3)], |sim| {
        let need = (home.today(sim).celsius - idle_at) / 6.0;
        if sim.rng.chance(need) {
            let (minutes, duty) = (sim.rng.uniform(100.0, 480.0), (0.3 + 0.3 * need).min(0.95));
            sim.hold_about(40.0, watts);
            if is_inverter {
                sim.shape(minutes, |gone, rng| rng.jitter(watts * duty * (1.0 - 0.4 * gone), 0.12));
            } else {
                sim.cycle(minutes, 25.0, duty, watts, 50.0);
            }
        }
    });
}

/// A single-speed heat pump with long runs, which the supplier may block at mealtimes, and which may favour the night.
fn switched_heat_pump(home: &Household, sim: &mut Simulator) {
    let (watts, period) = (sim.rng.log_uniform(1500.0, 6500.0), sim.rng.log_uniform(50.0, 500.0));
    let mut thermostat = Thermostat::heating(sim.rng);
    if sim.rng.chance(0.35) {
        thermostat.setbacks = [(sim.rng.uniform(5.0, 8.0), sim.rng.uniform(19.0, 23.0)); 2];
        thermostat.setback_share = sim.rng.uniform(0.15, 0.7);
    } else if sim.rng.chance(0.5) {
        (thermostat.setbacks, thermostat.setback_share) = ([(11.0, 12.3), (sim.rng.uniform(15.0, 17.5), 18.5)], 0.0);
    }
    let warm_up = sim.rng.uniform(0.0, 0.3);
    thermostat.drive(home, sim, watts, period, 1.0, warm_up);
}

/// An electric boiler or a large heat pump, whose stages cut in one after another as it gets colder.
fn staged_boiler(home: &Household, sim: &mut Simulator) {
    let (watts, period) = (sim.rng.log_uniform(2500.0, 8000.0), sim.rng.log_uniform(90.0, 420.0));
    let first = Thermostat::heating(sim.rng);
    for stage in 0..sim.rng.integer(1..4) {
        let colder = stage as f32 * sim.rng.uniform(2.0, 7.0);
        let thermostat = Thermostat { idle_at: first.idle_at - colder, full_at: first.full_at - 2.0 * colder, ..first };
        thermostat.drive(home, sim, watts, period, 1.0, 0.0);
    }
}

/// So many rooms that their thermostats blur into one load.
fn direct(home: &Household, sim: &mut Simulator) {
    let (watts, period) = (sim.rng.log_uniform(1500.0, 11_000.0), sim.rng.log_uniform(15.0, 90.0));
    Thermostat::heating(sim.rng).drive(home, sim, watts, period, 0.04, 0.0);
}

fn furnace(home: &Household, sim: &mut Simulator) {
    let (watts, period) = (sim.rng.uniform(7000.0, 19_000.0), sim.rng.log_uniform(15.0, 60.0));
    let thermostat = Thermostat::heating(sim.rng);
    Thermostat { full_at: thermostat.full_at - 15.0, ..thermostat }.drive(home, sim, watts, period, 1.0, 0.0);
}

/// A large store or a floor, charged in the cheap hours: from their start, up to their end, or in stages that drop out.
fn central_storage(home: &Household, sim: &mut Simulator) {
    let (watts, idle_at) = (sim.rng.log_uniform(2500.0, 18_000.0), sim.rng.uniform(11.0, 17.0));
    let (hour, span, full_below) =
        (sim.rng.uniform(20.0, 24.5), sim.rng.uniform(400.0, 560.0), sim.rng.uniform(12.0, 30.0));
    let (lateness, stages) = (*sim.rng.choose(&[0.0, 0.0, 0.5, 1.0]), *sim.rng.choose(&[1_u8, 1, 2, 3, 5]));
    let (scatter, by_day) = (sim.rng.uniform(0.05, 0.4), sim.rng.sometimes(0.4, 0.1..0.5));
    // Some are charged by a dial, whatever the day's weather.
    let dial = sim.rng.sometimes(0.15, 0.3..0.8);
    for (hour, span) in [(hour, span), (sim.rng.uniform(12.5, 15.0), by_day * span)] {
        home.timer(sim, hour, |sim| {
            let need = ((idle_at - home.today(sim).celsius) / full_below).min(1.0);
            let need = if dial > 0.0 && need > -0.05 { dial } else { need };
            for _ in (0..stages).filter(|_| need > 0.05) {
                let minutes = sim.rng.jitter(span * need, scatter + 0.1 * f32::from(stages - 1)).min(span);
                sim.meanwhile(|sim| {
                    sim.wait(lateness * (span - minutes));
                    sim.waver(minutes, watts / f32::from(stages), 0.02);
                });
            }
        });
    }
}

/// How hard a heater or a cooler must work.
struct Thermostat {
    /// The outdoor temperatures at which it starts, and at which it runs flat out.
    idle_at: f32,
    full_at: f32,
    /// The hours in which it is turned down, and to what share.
    setbacks: [(f32, f32); 2],
    setback_share: f32,
    /// How long the walls delay the day's heat.
    lag_hours: f32,
}

impl Thermostat {
    fn heating(rng: &mut Random) -> Self {
        let idle_at = rng.uniform(12.0, 19.0);
        let night = (rng.uniform(21.5, 24.0), rng.uniform(4.5, 7.5));
        let work = (8.5, 8.5 + rng.sometimes(0.4, 5.0..9.0));
        let setback_share = if rng.chance(0.45) { 1.0 } else { rng.sometimes(0.6, 0.2..0.7) };
        Self {
            idle_at,
            full_at: idle_at - rng.uniform(15.0, 32.0),
            setbacks: [night, work],
            setback_share,
            lag_hours: 0.0,
        }
    }

    fn cooling(rng: &mut Random) -> Self {
        let idle_at = rng.uniform(17.0, 25.0);
        Self { idle_at, full_at: idle_at + rng.uniform(8.0, 17.0), ..Self::heating(rng) }
    }

    fn demand(&self, home: &Household, sim: &Simulator) -> f32 {
        let is_within = |&(from, to): &(f32, f32)| (sim.hour() - from).rem_euclid(24.0) < (to - from).rem_euclid(24.0);
        let is_set_back = self.setbacks.iter().any(is_within) || home.today(sim).activity == 0.0;
        let need = (home.celsius_before(sim, self.lag_hours) - self.idle_at) / (self.full_at - self.idle_at);
        (need * if is_set_back { self.setback_share } else { 1.0 }).clamp(0.0, 1.0)
    }

    /// Switches a machine on and off. An inverter instead slows down, as far as the share `slowest`.
    fn drive(&self, home: &Household, sim: &mut Simulator, watts: f32, period: f32, slowest: f32, warm_up: f32) {
        sim.now = 0.0;
        while !sim.is_done() {
            let (demand, period) = (self.demand(home, sim), sim.rng.jitter(period, 0.25));
            let demand = sim.rng.jitter(demand, 0.2);
            if demand < 0.03 {
                sim.wait(60.0);
            } else if demand > slowest && slowest < 1.0 {
                sim.waver(period, watts * demand, 0.06);
            } else {
                let running = period * (demand / slowest).clamp(0.15, 1.0);
                let watts = watts * slowest * (1.0 + warm_up * (demand - 0.5));
                sim.ramp(running, watts * (1.0 - warm_up), watts);
                sim.wait(running * (slowest / demand - 1.0).min(15.0));
            }
        }
    }

    fn drive_compressor(&self, home: &Household, sim: &mut Simulator, watts: f32, period: f32) {
        let slowest = if sim.rng.chance(0.4) { sim.rng.uniform(0.15, 0.4) } else { 1.0 };
        let warm_up = sim.rng.uniform(0.02, 0.25);
        self.drive(home, sim, watts, period, slowest, warm_up);
    }
}

fn heat_pump(home: &Household, sim: &mut Simulator) {
    let (watts, period) = (sim.rng.log_uniform(1000.0, 4500.0), sim.rng.log_uniform(25.0, 150.0));
    Thermostat::heating(sim.rng).drive_compressor(home, sim, watts, period);
    if sim.rng.chance(0.3) {
        let (backup_watts, idle_at) = (sim.rng.log_uniform(2000.0, 9000.0), sim.rng.uniform(-4.0, 4.0));
        Thermostat { idle_at, full_at: idle_at - 30.0, ..Thermostat::heating(sim.rng) }.drive(
            home,
            sim,
            backup_watts,
            60.0,
            1.0,
            0.0,
        );
    }
}

fn cooling(home: &Household, sim: &mut Simulator) {
    let watts = if home.is_american && sim.rng.chance(0.7) {
        sim.rng.uniform(1900.0, 5000.0)
    } else {
        sim.rng.log_uniform(500.0, 2500.0)
    };
    let period = sim.rng.log_uniform(14.0, 60.0);
    let thermostat = Thermostat::cooling(sim.rng);
    if sim.rng.chance(0.6) {
        return thermostat.drive_compressor(home, sim, watts, period);
    }
    home.habit(sim, (0.8, 2.0), &[(15.0, 2.5, 1.0), (20.0, 2.0, 1.0)], |sim| {
        let need = (home.celsius(sim) - thermostat.idle_at) / 7.0;
        if sim.rng.chance(need) {
            let minutes = sim.rng.log_uniform(45.0, 360.0);
            sim.waver(0.25 * minutes, watts, 0.05);
            sim.shape(0.75 * minutes, |gone, rng| rng.jitter(watts * (0.85 - 0.5 * gone), 0.15));
        }
    });
}

/// Baseboards or wall panels, with a thermostat in each room.
fn panels(home: &Household, sim: &mut Simulator) {
    for _ in 0..sim.rng.integer(1..5) {
        let (watts, period) = (sim.rng.uniform(500.0, 2000.0), sim.rng.log_uniform(7.0, 45.0));
        Thermostat::heating(sim.rng).drive(home, sim, watts, period, 1.0, 0.0);
    }
}

/// Bricks that are charged in the cheap hours, each for as long as it needs.
fn storage(home: &Household, sim: &mut Simulator) {
    let (hour, idle_at) = (sim.rng.uniform(-1.5, 1.5), sim.rng.uniform(11.0, 16.0));
    for _ in 0..sim.rng.integer(1..5) {
        let (watts, idle_at) = (*sim.rng.choose(&[850.0, 1700.0, 2550.0, 3400.0]), idle_at - sim.rng.uniform(0.0, 3.0));
        home.timer(sim, hour, |sim| {
            let need = (idle_at - home.today(sim).celsius) / 14.0;
            if need > 0.0 {
                let minutes = sim.rng.jitter(100.0 + 300.0 * need, 0.15).min(420.0);
                sim.hold(minutes, watts);
                sim.cycle(390.0 - minutes, 50.0, 0.2, watts, 0.0);
            }
        });
    }
}

fn portable(home: &Household, sim: &mut Simulator) {
    let (watts, period) =
        (sim.rng.uniform(900.0, if home.is_american { 1500.0 } else { 2400.0 }), sim.rng.log_uniform(4.0, 25.0));
    home.habit(sim, (1.0, 3.0), &[(7.0, 1.0, 0.6), (13.0, 3.0, 0.4), (18.5, 1.5, 1.6)], |sim| {
        if sim.rng.chance((15.0 - home.today(sim).celsius) / 8.0) {
            let (warming, keeping, duty) =
                (sim.rng.log_uniform(15.0, 240.0), sim.rng.log_uniform(20.0, 240.0), sim.rng.uniform(0.35, 0.8));
            sim.hold(warming, watts);
            sim.cycle(keeping, period, duty, watts, 0.0);
        }
    });
}
