//! Appliances of every kind, each with its own ratings and habits: some replayed from real ones, some modelled.

mod car;
mod climate;
mod clutter;
mod cold;
mod household;
mod kitchen;
mod pool;
mod simulator;
mod unknown;
mod water;
mod wet;

pub use car::{Session, any_charger};
pub use climate::{any_cooling, any_heating};
pub use clutter::{extras, extras_without_pools, living};
pub use household::Household;
pub use pool::pump;
pub use simulator::Simulator;
pub use unknown::unknown_machine;
pub use water::any_heater;
pub use wet::night_dishwasher;

use meterlens_appliances::Kind;

/// The share of homes that own a kind.
pub fn ownership(kind: Kind, home: &Household) -> f32 {
    let (elsewhere, american) = match kind {
        Kind::Fridge => (0.98, 0.98),
        Kind::Kettle => (0.85, 0.25),
        Kind::Microwave => (0.8, 0.92),
        Kind::Dishwasher => (0.72, 0.8),
        Kind::WashingMachine => (0.93, 0.85),
        Kind::TumbleDryer => (0.33, 0.7),
        Kind::Cooking => (0.7, 0.65),
        Kind::WaterHeating => (0.36, 0.3),
        Kind::HeatingCooling => (0.27, 0.5),
        Kind::EvCharging => (0.2, 0.2),
        Kind::AlwaysOn | Kind::Heating | Kind::Cooling | Kind::PoolPump | Kind::Other => (0.0, 0.0),
    };
    if home.is_american { american } else { elsewhere }
}

/// Adds all of a home's use of one kind.
pub fn appliance(kind: Kind, home: &Household, sim: &mut Simulator) {
    match kind {
        Kind::Fridge => cold::fridges(home, sim),
        Kind::Kettle => kitchen::kettle(home, sim),
        Kind::Microwave => kitchen::microwave(home, sim),
        Kind::Cooking => kitchen::cooker(home, sim),
        Kind::Dishwasher => wet::dishwasher(home, sim),
        Kind::WashingMachine => wet::washer(home, sim),
        Kind::TumbleDryer => wet::dryer(home, sim),
        Kind::WaterHeating => water::heater(home, sim),
        Kind::HeatingCooling => climate::system(home, sim),
        Kind::EvCharging => car::charger(home, sim),
        Kind::AlwaysOn | Kind::Heating | Kind::Cooling | Kind::PoolPump | Kind::Other => {}
    }
}

/// Adds one run each time that it is called.
type Machine<'a> = Box<dyn Fn(&mut Simulator) + 'a>;

/// With the given probability, a real appliance of a kind, made a little stronger or weaker and faster or slower.
fn real<'a>(kind: Kind, probability: f32, home: &Household<'a>, sim: &mut Simulator) -> Option<Machine<'a>> {
    let devices = home.devices.of(kind);
    if devices.is_empty() || !sim.rng.chance(probability) {
        return None;
    }
    // A device with one recorded run says less than one with hundreds.
    let device = sim.rng.weighted(devices, |device| (device.runs.len() as f32).min(25.0).sqrt());
    let strength = sim.rng.log_uniform(0.85, 1.22);
    let (heating, turning) = (sim.rng.log_uniform(0.7, 1.4), sim.rng.log_uniform(0.7, 1.5));
    Some(Box::new(move |sim| {
        let run = sim.rng.choose(&device.runs);
        let (strength, heating) = (sim.rng.jitter(strength, 0.02), sim.rng.jitter(heating, 0.15));
        sim.replay(run, strength, |watts| if watts > 500.0 { heating } else { turning });
    }))
}
