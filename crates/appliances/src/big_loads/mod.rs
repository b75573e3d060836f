//! Heating, cooling, hot water, cars and pool pumps.
//!
//! One network finds them in quarter-hours, at every step. Unlike the others it is told the home's climate and what the
//! household owns, so it runs again when those change. It also says how likely the home is to use each.

mod charges;
mod combine;
mod doubt;
pub(crate) mod hints;
pub(crate) mod model;
mod season;
#[cfg(test)]
mod tests;

pub(crate) use combine::combine;
pub use doubt::Doubt;

use itertools::izip;
use meterlens_core::appliance::Kind;
use meterlens_core::profile::Profile;
use meterlens_core::readings::{Grid, Power, Readings, Step};
use meterlens_solar::{Climate, locate};

use crate::network::Task;
use crate::runs::total;
use crate::support::Found;
use crate::watts::positive;
use hints::Ownership;
use model::{BigLoadNetwork, Reading};

/// In the order of the network's outputs, which end with everything else.
pub const BIG_LOADS: [Kind; LOADS] =
    [Kind::EvCharging, Kind::PoolPump, Kind::WaterHeating, Kind::Heating, Kind::Cooling];
pub const LOADS: usize = 5;
const CAR: usize = 0;
const POOL: usize = 1;
const HOT_WATER: usize = 2;
const HEATING: usize = 3;
const COOLING: usize = 4;

/// How likely each must be to be shown unasked. An invented car or pool discredits the whole breakdown.
const SHOWN_FROM: [f32; LOADS] = [0.6, 0.8, 0.8, 0.5, 0.5];
/// Where winters are this cold, storage heaters and tanks pass for cars. Beside one that is this likely, a car must be sure.
const COLD_WINTER_CELSIUS: f32 = 6.0;
const LIKELY: f32 = 0.5;
const CAR_BESIDE_STORAGE_FROM: f32 = 0.96;
/// Any daily timer looks like a pool pump, so one is shown unasked only where summers are this warm.
const POOL_SUMMER_CELSIUS: f32 = 21.0;
/// The household is asked about a car that is this likely, and about a likelier one that is not shown.
const DOUBTFUL: std::ops::Range<f32> = 0.3..0.9;
/// In a home with a car, the other network's estimate stands if it is this many times larger.
const MISSED_CAR: f32 = 2.5;
/// In less time than this, one busy spell looks like heating, hot water or a car.
const FEWEST_HOURS: usize = 36;
/// Of the load. Less is the network's noise, even for something that the household owns.
const LEAST_SHARE: f32 = 0.005;

/// What the network found in a home.
pub(crate) struct BigLoads {
    /// The readings' own grid, or quarter-hours if that is finer.
    pub grid: Grid,
    /// Those that are shown. They are zero in gaps.
    pub watts: Vec<(Kind, Power)>,
    pub climate: Option<Climate>,
    pub doubt: Option<Doubt>,
}

impl BigLoads {
    /// `load` is the part of the readings' load that is to be explained. None if it is too short or too coarse.
    /// `found` is what the network for the readings' step made of it.
    pub(crate) fn find(
        network: &BigLoadNetwork,
        readings: &Readings,
        load: &Power,
        found: &[Found],
        profile: &Profile,
    ) -> Option<Self> {
        let own = &readings.grid;
        if load.count(0..load.len()) * (own.step().nominal_minutes() as usize) < 60 * FEWEST_HOURS {
            return None;
        }
        let grid = if own.step() < Step::Minutes(15) { own.at_step(Step::Minutes(15)) } else { own.clone() };
        let load = load.resample(own, &grid, 0.5);
        let temperature = readings.temperature.as_ref().map(|celsius| celsius.resample(own, &grid, 0.0));
        let tasks = Some(Task::all(&load, temperature.as_deref(), &grid)).filter(|tasks| !tasks.is_empty())?;

        let climate = locate(profile, own.zone()).map(Climate::at);
        let told: Ownership = BIG_LOADS.map(|kind| profile.owns(kind));
        let spans: Vec<_> = tasks.iter().map(|task| network.read(task, climate.as_ref(), told)).collect();
        // A car that was bought lately shows in the last span alone.
        let chances = spans.iter().flatten().map(|span| span.chances);
        let chances = chances.reduce(|a, b| std::array::from_fn(|load| a[load].max(b[load])))?;
        let owned = decide(told, chances, climate.as_ref());

        // The other network takes any steady nightly load for a car, and this one takes a car on a timer for heating.
        let other_car = found.iter().find(|found| found.kind == Kind::EvCharging);
        let other_car: Option<Power> =
            other_car.map(|car| car.watts.resample(own, &grid, 0.0).iter().copied().map(positive).collect());
        let estimate = |owned: [bool; LOADS]| {
            let mut loads = estimate(&tasks, &spans, owned);
            if owned[CAR] {
                if let Some(car) = other_car.as_ref().filter(|car| total(car) > MISSED_CAR * total(&loads[CAR])) {
                    charges::replace_car(&mut loads, car.clone(), &load);
                }
                charges::make_steady(&mut loads, &load);
            }
            loads
        };
        let watts = estimate(owned);
        let is_suspected = chances[CAR] >= DOUBTFUL.start || other_car.is_some();
        let is_doubtful = DOUBTFUL.contains(&chances[CAR]) || (is_suspected && !owned[CAR]);
        let doubt = (told[CAR].is_none() && is_doubtful).then(|| {
            let other = estimate(std::array::from_fn(|load| owned[load] != (load == CAR)));
            let (with_car, without) = if owned[CAR] { (&watts, &other) } else { (&other, &watts) };
            Doubt::between(&grid, with_car, without)
        });
        let is_shown = |(_, watts, owned): &(Kind, Power, bool)| *owned && total(watts) > LEAST_SHARE * total(&load);
        let mut watts = izip!(BIG_LOADS, watts, owned).filter(is_shown).map(|(kind, watts, _)| (kind, watts)).collect();
        if climate.is_none() && temperature.is_none() && told[HEATING].or(told[COOLING]).is_none() {
            season::name_by_calendar(&mut watts, &grid);
        }
        Some(Self { grid, watts, climate, doubt: doubt.flatten() })
    }
}

/// Which loads the home is taken to own.
fn decide(told: Ownership, chances: [f32; LOADS], climate: Option<&Climate>) -> [bool; LOADS] {
    let may_store = [HEATING, HOT_WATER].iter().any(|&load| told[load].unwrap_or(chances[load] > LIKELY))
        && climate.is_some_and(|climate| climate.celsius_range()[0] < COLD_WINTER_CELSIUS);
    let shown_from = |load| if load == CAR && may_store { CAR_BESIDE_STORAGE_FROM } else { SHOWN_FROM[load] };
    let is_warm = climate.is_some_and(|climate| climate.celsius_range()[1] > POOL_SUMMER_CELSIUS);
    std::array::from_fn(|load| told[load].unwrap_or(chances[load] >= shown_from(load) && (load != POOL || is_warm)))
}

/// The watts of each load over all of the spans, in a home that owns just these.
fn estimate(tasks: &[Task], spans: &[Option<Reading>], owned: [bool; LOADS]) -> [Power; LOADS] {
    let mut all: [Vec<f32>; LOADS] = Default::default();
    for (task, span) in izip!(tasks, spans) {
        match span {
            Some(span) => {
                izip!(&mut all, span.shares(owned))
                    .for_each(|(all, shares)| all.extend(task.part(shares, span.cells()).map(positive)));
            }
            None => all.iter_mut().for_each(|all| all.resize(all.len() + task.grid.len(), 0.0)),
        }
    }
    all.map(Power::from)
}
