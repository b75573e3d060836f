//! Homes in many climates whose big loads are known: real backgrounds, with real and simulated loads on top.

use itertools::izip;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use meterlens_appliances::Kind;
use meterlens_appliances::training::big_loads::{BIG_LOADS, LOADS, Normals, Ownership, SHARES};
use meterlens_appliances::training::{KINDS, Scale};
use meterlens_core::place::Place;
use meterlens_solar::Climate;

use crate::data::car_sessions::Charge;
use crate::data::datasets::Source;
use crate::train::appliances::backgrounds::Background;
use crate::train::appliances::corpus::{Corpus, Fold, TrainingData};
use crate::train::appliances::mixture::{Mixture, adopt_temperatures, choose_background, copy, recorded_heat_pump};
use crate::train::appliances::random::Random;
use crate::train::appliances::simulate::{self, Household, Session, Simulator};

const SCALE: Scale = Scale::QuarterHour;
const PER_DAY: usize = 96;
/// A metered machine that heats and cools is taken to cool from this normal temperature on.
const COOLING_FROM_CELSIUS: f32 = 21.0;
/// Drivers with fewer charges say little about a habit.
const FEWEST_CHARGES: usize = 30;
/// Towns of the northern hemisphere whose climates stand for all. Those west of 50° W have North American homes.
const TOWNS: [[f64; 2]; 32] = [
    [59.9, 10.8],
    [60.2, 24.9],
    [55.7, 12.6],
    [53.3, -6.3],
    [51.5, -0.1],
    [52.4, 4.9],
    [52.5, 13.4],
    [48.1, 11.6],
    [48.9, 2.4],
    [46.9, 7.4],
    [48.2, 16.4],
    [52.2, 21.0],
    [45.5, 9.2],
    [40.4, -3.7],
    [38.7, -9.1],
    [38.0, 23.7],
    [32.1, 34.8],
    [28.6, 77.2],
    [31.2, 121.5],
    [35.7, 139.7],
    [13.8, 100.5],
    [45.5, -73.6],
    [47.6, -122.3],
    [41.9, -87.6],
    [40.7, -74.0],
    [39.7, -105.0],
    [38.6, -121.5],
    [33.4, -112.1],
    [33.7, -84.4],
    [32.8, -96.8],
    [29.8, -95.4],
    [28.5, -81.4],
];

/// One fold of the data.
pub struct HomeSampler {
    pub(super) corpus: Corpus,
    drivers: Vec<Vec<Session>>,
    climates: Vec<(Climate, bool)>,
}

pub(super) struct Home {
    pub mixture: Mixture<SHARES>,
    /// What its owner would say, where that is known.
    pub owns: Ownership,
    pub place: Option<Place>,
    pub normals: Option<Normals>,
}

impl HomeSampler {
    /// With no home of the region `without`, if one is given.
    pub fn new(data: &TrainingData, fold: Fold, without: Option<&str>) -> Self {
        let mut corpus = data.corpus_of(fold, SCALE, |weight| weight.big_loads);
        corpus.backgrounds.retain(|home| Some(&*home.source.region) != without && home.source.weight.big_loads > 0.0);
        let drivers = data.drivers.iter().filter(|charges| charges.len() >= FEWEST_CHARGES && fold == Fold::Training);
        let towns = TOWNS
            .into_iter()
            .filter_map(|[latitude, longitude]| Some((Place::new(latitude, longitude).ok()?, longitude < -50.0)));
        Self {
            corpus,
            drivers: drivers.map(|charges| sessions(charges)).collect(),
            climates: towns.map(|(place, is_american)| (Climate::at(place), is_american)).collect(),
        }
    }

    pub(super) fn mixed(&self, step_minutes: u32, rng: &mut Random) -> Home {
        // Few real homes have quarter-hours, so a second draw keeps them from being rare there.
        let mut draw = || choose_background(&self.corpus, |weight| weight.big_loads, step_minutes, rng);
        let background = draw().or_else(|| (step_minutes < 60).then(&mut draw).flatten());
        let (shortest, longest) =
            *rng.choose(&[(2.0, 30.0), (25.0, 70.0), (25.0, 70.0), (60.0, 200.0), (200.0, 420.0), (330.0, 380.0)]);
        let days =
            (rng.uniform(shortest, longest) as usize).min(background.map_or(usize::MAX, |background| background.days));
        let skipped = rng.integer(0..background.map_or(365, |background| background.days - days + 1));
        let first_date =
            background.map_or(date(2024, 1, 1), |background| background.first_date) + (skipped as i64).days();
        let is_southern = background.is_some_and(|real| real.source.is_southern());
        let northern_date = first_date + if is_southern { 182.days() } else { 0.days() };
        let season = northern_date.day_of_year() as usize;
        let mut household = Household::new(
            &self.corpus.devices,
            season,
            first_date.weekday().to_monday_zero_offset() as usize,
            days,
            rng,
        );

        let mut truth: [Vec<f32>; SHARES] = std::array::from_fn(|_| vec![0.0; days * PER_DAY]);
        let mut unlabelled = background.map_or(Vec::new(), unlabelled_loads);
        let has_own_climate = background.filter(|real| {
            unlabelled.contains(&Kind::Heating) || real.metered(Kind::HeatingCooling).is_some() && rng.chance(0.55)
        });
        // A real heat pump or air conditioner brings its weather with it.
        let recorded = has_own_climate.map(|real| (real, skipped)).or_else(|| {
            rng.chance(0.14).then(|| recorded_heat_pump(&self.corpus, step_minutes, season, days, rng)).flatten()
        });
        let (climate, is_american) = rng.choose(&self.climates).clone();
        let (climate, climate_date) = match recorded {
            Some((real, skipped)) => {
                (place_of(real.source).map_or(climate, Climate::at), real.first_date + (skipped as i64).days())
            }
            None => (climate, northern_date),
        };
        household.is_american = is_american && recorded.is_none();
        let normals = normals(&climate, climate_date, days);
        let (mut anomaly, unrest) = (2.0 * rng.normal(), rng.uniform(1.0, 2.0));
        for (day, normal) in izip!(&mut household.days, &normals.days) {
            anomaly = 0.8 * anomaly + unrest * rng.normal() * if *normal > 24.0 { 0.6 } else { 1.0 };
            day.celsius = normal + anomaly;
        }

        let mut owns: Ownership = BIG_LOADS.map(|kind| Some(false).filter(|_| !unlabelled.contains(&kind)));
        let mut has_true_temperature = true;
        if let Some((real, skipped)) = recorded {
            has_true_temperature = adopt_temperatures(&mut household, real, skipped);
            if let Some(watts) = real.metered(Kind::HeatingCooling) {
                let strength =
                    rng.log_uniform(0.7, if real.source.unmetered.contains(&Kind::Cooling) { 1.4 } else { 2.2 });
                let watts = watts
                    [..watts.len().min(skipped.max(365) * PER_DAY).max((skipped + days).min(real.days) * PER_DAY)]
                    .iter()
                    .cycle()
                    .skip(skipped * PER_DAY);
                add_by_season(watts.map(|watts| strength * watts), &normals, &mut truth);
                [Kind::Heating, Kind::Cooling]
                    .map(index)
                    .into_iter()
                    .filter(|&load| truth[load].iter().any(|&watts| watts > 0.0))
                    .for_each(|load| owns[load] = Some(true));
                unlabelled.extend(
                    real.source.unmetered.iter().filter(|&&kind| kind == Kind::Cooling && has_own_climate.is_some()),
                );
            }
        }
        if let Some(real) = background {
            let strength = rng.log_uniform(0.7, 1.6);
            copy(&real.rest[skipped * PER_DAY..], strength, &mut truth[LOADS]);
            for (kind, watts) in real.metered.iter().filter(|(kind, _)| *kind != Kind::HeatingCooling) {
                let is_kept = *kind != Kind::WaterHeating || rng.chance(0.6);
                izip!(&mut truth[index(*kind)], &watts[skipped * PER_DAY..])
                    .filter(|_| is_kept)
                    .for_each(|(sum, watts)| *sum += strength * watts);
                owns.get_mut(index(*kind)).into_iter().for_each(|owns| *owns = Some(is_kept));
            }
        }

        for (load, kind) in BIG_LOADS.into_iter().enumerate() {
            let is_recorded = kind.is_climate() && recorded.is_some();
            let owners = if is_recorded || owns[load] == Some(true) { 0.0 } else { owners(kind, &normals, &owns) };
            if rng.chance(owners) {
                owns[load] = Some(true);
                let sim = &mut Simulator::new(&mut truth[load], SCALE.minutes(), rng);
                match kind {
                    Kind::Heating => simulate::any_heating(&household, sim),
                    Kind::Cooling => simulate::any_cooling(&household, sim),
                    Kind::WaterHeating => simulate::any_heater(&household, sim),
                    Kind::PoolPump => simulate::pump(&household, sim),
                    _ => simulate::any_charger(&household, &self.drivers, sim),
                }
            }
        }
        add_small_loads(&household, background.is_some(), &mut Simulator::new(&mut truth[LOADS], SCALE.minutes(), rng));

        // A holiday home, or a meter for the heating alone.
        if unlabelled.iter().all(|kind| !kind.is_climate()) && rng.chance(0.07) {
            let share = rng.log_uniform(0.02, 0.5);
            truth[LOADS].iter_mut().for_each(|watts| *watts *= share);
        }

        let temperature = (has_true_temperature && rng.chance(0.15))
            .then(|| household.days.iter().flat_map(|day| std::iter::repeat_n(day.celsius, PER_DAY)).collect());
        let mut mixture =
            Mixture { temperature, ..Mixture::metered(first_date, SCALE, step_minutes, truth, unlabelled) };
        mixture.add_meter_effects(&household, rng);
        // A time zone's town may be far from the home, and some zones have none.
        let error = rng.normal() * if rng.chance(0.25) { 5.0 } else { 1.5 };
        let told = Normals {
            days: normals.days.iter().map(|celsius| celsius + error).collect(),
            range: normals.range.map(|celsius| celsius + error),
        };
        let place = (climate_date == first_date).then(|| climate.place());
        Home { mixture, owns, place, normals: rng.chance(0.8).then_some(told) }
    }
}

/// The share of mixed homes that are given a load. Cars are far more common than in life, so that there is much to learn from.
fn owners(kind: Kind, normals: &Normals, owns: &Ownership) -> f32 {
    let [coldest, warmest] = normals.range;
    let (is_hot, is_heated) = (warmest > 24.0, owns[index(Kind::Heating)] == Some(true));
    match kind {
        Kind::Heating if coldest < 14.0 => 0.42,
        Kind::Cooling => ((warmest - 18.0) / 10.0).clamp(0.04, 0.92),
        Kind::WaterHeating if is_heated => 0.55,
        Kind::WaterHeating if is_hot => 0.28,
        Kind::WaterHeating => 0.38,
        Kind::PoolPump if is_hot => 0.2,
        Kind::PoolPump => 0.04,
        Kind::EvCharging if is_hot => 0.45,
        Kind::EvCharging => 0.27,
        _ => 0.0,
    }
}

/// A real home as it was.
pub(super) fn unmixed(real: &Background, step_minutes: u32) -> Home {
    let place = place_of(real.source);
    let normals = place.map(|place| normals(&Climate::at(place), real.first_date, real.days));
    let mut truth: [Vec<f32>; SHARES] = std::array::from_fn(|_| vec![0.0; real.rest.len()]);
    truth[LOADS].clone_from(&real.rest);
    for (kind, watts) in &real.metered {
        match &normals {
            Some(normals) if *kind == Kind::HeatingCooling => add_by_season(watts.iter().copied(), normals, &mut truth),
            _ => izip!(&mut truth[index(*kind)], watts).for_each(|(sum, watts)| *sum += watts),
        }
    }
    let mixture = Mixture::metered(real.first_date, SCALE, step_minutes, truth, unlabelled_loads(real));
    Home { mixture, owns: [None; LOADS], place, normals }
}

/// A kind's place among the loads, or that of everything else.
fn index(kind: Kind) -> usize {
    BIG_LOADS.iter().position(|&load| load == kind).unwrap_or(LOADS)
}

fn place_of(source: &Source) -> Option<Place> {
    source.place.and_then(|place| Place::new(place.latitude.into(), place.longitude.into()).ok())
}

fn normals(climate: &Climate, first: Date, days: usize) -> Normals {
    Normals {
        days: first.series(1.day()).take(days).map(|day| climate.celsius(day)).collect(),
        range: climate.celsius_range(),
    }
}

/// The loads that a real home may have without a meter on them.
fn unlabelled_loads(real: &Background) -> Vec<Kind> {
    let is_unlabelled = |&kind: &Kind| match kind {
        Kind::PoolPump => real.source.unmetered.contains(&kind),
        // Where a heat pump has a meter it heats the water too, and the homes with air conditioners burn gas.
        Kind::WaterHeating => real.unlabelled.contains(&kind) && real.metered(Kind::HeatingCooling).is_none(),
        _ => real.unlabelled.contains(&kind.combined()),
    };
    BIG_LOADS.into_iter().filter(is_unlabelled).collect()
}

fn add_by_season(watts: impl Iterator<Item = f32>, normals: &Normals, truth: &mut [Vec<f32>; SHARES]) {
    for (cell, watts) in watts.take(truth[0].len()).enumerate() {
        let kind = if normals.days[cell / PER_DAY] < COOLING_FROM_CELSIUS { Kind::Heating } else { Kind::Cooling };
        truth[index(kind)][cell] += watts;
    }
}

/// All of a simulated home's, or a few more on top of a real one's.
fn add_small_loads(household: &Household, is_real: bool, sim: &mut Simulator) {
    if !is_real {
        simulate::living(household, sim);
    }
    // A fridge's cycles are lost in quarter-hours, and are slow to simulate.
    let steady =
        sim.rng.sometimes(if is_real { 0.35 } else { 1.0 }, 20.0..if household.is_american { 450.0 } else { 200.0 });
    sim.now = 0.0;
    sim.waver(1440.0 * household.days.len() as f32, steady, 1.5);
    for kind in KINDS.into_iter().filter(|&kind| kind != Kind::Fridge && kind.group().is_some()) {
        let is_large = matches!(kind, Kind::TumbleDryer | Kind::Cooking);
        if sim.rng.chance(simulate::ownership(kind, household) * if is_real { 0.3 * f32::from(is_large) } else { 1.0 })
        {
            simulate::appliance(kind, household, sim);
        }
    }
    if sim.rng.chance(0.25) {
        simulate::night_dishwasher(household, sim);
    }
    simulate::extras_without_pools(household, if is_real { 0.15 } else { 1.0 }, sim);
}

fn sessions(charges: &[Charge]) -> Vec<Session> {
    let first = charges[0].plugged_in.date();
    let monday = (first - i64::from(first.weekday().to_monday_zero_offset()).days()).to_datetime(<_>::default());
    let session = |charge: &Charge| Session {
        plugged_in_minute: charge.plugged_in.duration_since(monday).as_secs_f64() / 60.0,
        plugged_in_minutes: charge.minutes,
        watt_hours: 1000.0 * charge.kwh,
    };
    charges.iter().map(session).collect()
}
