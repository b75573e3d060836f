//! Puts the big loads in place of what the other networks made of them.

use std::ops::Range;

use itertools::{Itertools, izip};
use meterlens_core::profile::Profile;
use meterlens_core::readings::{Grid, Power};

use super::BigLoads;
use crate::Kind;
use crate::runs::total;
use crate::support::{Found, Support};
use crate::watts::{lower, positive};

/// Two estimates agree if their totals are within this factor.
const AGREEMENT: f32 = 2.0;
const WEEK_MINUTES: usize = 7 * 24 * 60;
/// Normals at which a home may be either heated or cooled.
const MILD_CELSIUS: Range<f32> = 15.0..21.0;
/// Of the load. In coarse readings, less hot water than this is a kettle or an oven.
const LEAST_HOT_WATER: f32 = 0.03;
/// Only some of the air conditioners in each training home had meters, so the networks give cooling too little.
const COOLING_ODDS: f32 = 1.6;
/// Within a quarter-hour, what stands out counts this much beside the finer network's estimate.
const EXCESS_WEIGHT: f32 = 0.2;

/// The big loads, and then the small appliances among `found`. All lie on `grid`, as does `load`.
pub(crate) fn combine(big: &BigLoads, found: Vec<Found>, load: &Power, grid: &Grid, profile: &Profile) -> Vec<Found> {
    let (mut small, earlier): (Vec<_>, Vec<_>) = found.into_iter().partition(|found| found.kind.group().is_some());
    let is_fine = big.grid.step() > grid.step();
    let loads = if is_fine {
        sharpened(big, &earlier, without(load, small.iter().map(|found| &found.watts)), grid, profile)
    } else {
        let before = without(load, earlier.iter().map(|found| &found.watts));
        let mut loads = averaged(big, &earlier);
        raise_cooling(&mut loads, load);
        let water = brief_hot_water(big, &earlier, profile);
        if let Some(water) = water.filter(|water| total(water) > LEAST_HOT_WATER * total(load)) {
            let room = without(load, loads.iter().map(|(_, watts)| watts));
            loads.push((
                Kind::WaterHeating,
                izip!(water.iter(), room).map(|(&watts, room)| lower(watts, room)).collect(),
            ));
        }
        let now = without(load, loads.iter().map(|(_, watts)| watts));
        for found in &mut small {
            izip!(&mut *found.watts, &now, &before)
                .for_each(|(watts, now, before)| *watts *= lower((now + 1.0) / (before + 1.0), 1.0));
        }
        loads
    };
    let support = |kind| if kind == Kind::EvCharging && big.doubt.is_some() { Support::Weak } else { Support::Clear };
    loads.into_iter().map(|(kind, watts)| Found { kind, watts, support: support(kind) }).chain(small).collect()
}

/// Showers are too brief for the big loads' network, so the other may know of hot water alone. But it takes the cycles
/// of an air conditioner for a tank's.
fn brief_hot_water<'a>(big: &BigLoads, earlier: &'a [Found], profile: &Profile) -> Option<&'a Power> {
    let has = |wanted: Kind| big.watts.iter().any(|(kind, _)| *kind == wanted);
    let water = earlier.iter().find(|found| found.kind == Kind::WaterHeating)?;
    let may_own = profile.owns(Kind::WaterHeating).unwrap_or(!has(Kind::Cooling));
    (may_own && !has(Kind::WaterHeating)).then_some(&water.watts)
}

/// Whether two estimates' totals are of about one size.
fn agree(one: f32, other: f32) -> bool {
    (one / AGREEMENT..one * AGREEMENT).contains(&other)
}

/// For each of the big loads' intervals, how much of the `other` network's estimate counts towards `kind`. It has one
/// output for heating and cooling, so out of season it counts only as far as it agrees with this network's `own`.
fn seasonal_weights(big: &BigLoads, kind: Kind, own: &[f32], other: &[f32]) -> Vec<f32> {
    let week = WEEK_MINUTES / big.grid.step().nominal_minutes() as usize;
    let weights = |(start, own, other): (usize, &[f32], &[f32])| {
        let date = big.grid.clock(start + own.len() / 2).date();
        let is_limited = big.climate.as_ref().is_some_and(|climate| is_out_of_season(kind, climate.celsius(date)));
        let weight = if is_limited { lower(AGREEMENT * total(own) / (total(other) + 1.0), 1.0) } else { 1.0 };
        std::iter::repeat_n(weight, own.len())
    };
    izip!((0..).step_by(week), own.chunks(week), other.chunks(week)).flat_map(weights).collect()
}

fn is_out_of_season(kind: Kind, normal_celsius: f32) -> bool {
    (kind == Kind::Cooling && normal_celsius < MILD_CELSIUS.start)
        || (kind == Kind::Heating && normal_celsius > MILD_CELSIUS.end)
}

/// Where the other network agrees on the size of heating and cooling, the mean of the two is better than either.
fn averaged(big: &BigLoads, earlier: &[Found]) -> Vec<(Kind, Power)> {
    let average = |(kind, watts): &(Kind, Power)| {
        let siblings =
            || big.watts.iter().filter(|(other, _)| other.combined() == kind.combined()).map(|(_, watts)| watts);
        let all: f32 = siblings().map(|watts| total(watts)).sum();
        // It finds far more hot water than there is, and it blurs a car's charges.
        let agrees = |found: &&Found| kind.is_climate() && agree(all, total(&found.watts));
        let Some(other) = earlier.iter().find(|found| found.kind == kind.combined()).filter(agrees) else {
            return (*kind, watts.clone());
        };
        let usual_share = total(watts) / all;
        let both = (0..watts.len()).map(|at| siblings().map(|watts| watts[at]).sum()).collect_vec();
        let seasonal = seasonal_weights(big, *kind, &both, &other.watts);
        let share = |at: usize| seasonal[at] * (watts[at] + usual_share) / (both[at] + 1.0);
        (*kind, (0..watts.len()).map(|at| watts[at].midpoint(share(at) * other.watts[at])).collect())
    };
    big.watts.iter().map(average).collect()
}

/// By [`COOLING_ODDS`] against what the big loads leave.
fn raise_cooling(loads: &mut [(Kind, Power)], load: &Power) {
    let rest = without(load, loads.iter().map(|(_, watts)| watts));
    for (_, cooling) in loads.iter_mut().filter(|(kind, _)| *kind == Kind::Cooling) {
        for (watts, rest) in izip!(&mut **cooling, &rest) {
            *watts *= COOLING_ODDS * (*watts + rest) / (COOLING_ODDS * *watts + rest + 1.0);
        }
    }
}

fn without<'a>(load: &Power, parts: impl Iterator<Item = &'a Power>) -> Vec<f32> {
    let mut rest = load.iter().copied().map(positive).collect_vec();
    parts.for_each(|part| {
        izip!(&mut rest, part.iter()).for_each(|(rest, &watts)| *rest = positive(*rest - positive(watts)))
    });
    rest
}

/// Shares each quarter-hour's energy among its finer intervals, out of the `room` that small appliances leave.
fn sharpened(
    big: &BigLoads,
    finer: &[Found],
    mut room: Vec<f32>,
    grid: &Grid,
    profile: &Profile,
) -> Vec<(Kind, Power)> {
    let quarters = big.grid.intervals().map(|quarter| grid.range(quarter)).collect_vec();
    let energy = |watts: &Power| {
        izip!(&quarters, watts.iter()).map(|(quarter, watts)| watts * quarter.len() as f32).collect_vec()
    };
    let mut loads = big.watts.iter().map(|(kind, watts)| (*kind, energy(watts))).collect_vec();
    if brief_hot_water(big, finer, profile).is_some() {
        loads.push((Kind::WaterHeating, vec![0.0; quarters.len()]));
    }
    let sum_of = |counts: &dyn Fn(Kind) -> bool, quarter: usize| -> f32 {
        loads.iter().filter(|(kind, _)| counts(*kind)).map(|(_, energy)| energy[quarter]).sum()
    };
    let floor = |(index, quarter): (usize, &Range<usize>)| {
        positive(total(&room[quarter.clone()]) - sum_of(&|_| true, index)) / quarter.len().max(1) as f32
    };
    let floors = quarters.iter().enumerate().map(floor).collect_vec();

    let mut sharpened = Vec::new();
    for (kind, energy) in &loads {
        let finer = finer.iter().find(|found| found.kind == kind.combined()).map(|found| &found.watts);
        let of_its_sort = |quarter: usize| sum_of(&|other| other.combined() == kind.combined(), quarter);
        let of_its_sort = (0..quarters.len()).map(of_its_sort).collect_vec();
        let finer_energy = |quarter: &Range<usize>| finer.map_or(0.0, |watts| total(&watts[quarter.clone()]));
        let finer_energy = quarters.iter().map(finer_energy).collect_vec();
        let seasonal = seasonal_weights(big, *kind, &of_its_sort, &finer_energy);
        let coarse_total = total(&of_its_sort);
        let is_agreed = agree(coarse_total, total(&finer_energy));
        let finer_weight = match kind {
            Kind::WaterHeating => f32::from(is_agreed || coarse_total == 0.0),
            _ => 0.5 * f32::from(is_agreed),
        };
        // A charger or a pump never draws more than its rating.
        let is_steady = matches!(kind, Kind::EvCharging | Kind::PoolPump);
        let rating = if is_steady { working_watts(big, *kind) } else { f32::MAX };

        let mut watts = vec![0.0; grid.len()];
        for (index, quarter) in quarters.iter().enumerate() {
            let finer = |at: usize| finer.map_or(0.0, |watts| watts[at]);
            let own_share =
                if kind.is_climate() { seasonal[index] * energy[index] / (of_its_sort[index] + 1.0) } else { 1.0 };
            let target = finer_weight * own_share * finer_energy[index] + (1.0 - finer_weight) * energy[index];
            let excess_weight = EXCESS_WEIGHT * (1.0 - finer_weight);
            let weight = |at: usize| finer(at) + excess_weight * lower(positive(room[at] - floors[index]), rating);
            let scale = target / (quarter.clone().map(weight).sum::<f32>() + 1.0);
            quarter.clone().for_each(|at| watts[at] = lower(scale * weight(at), room[at]));
            quarter.clone().for_each(|at| room[at] -= watts[at]);
        }
        sharpened.push((*kind, watts.into()));
    }
    sharpened
}

/// A load's mean watts, weighted by themselves.
fn working_watts(big: &BigLoads, kind: Kind) -> f32 {
    let watts = big.watts.iter().filter(|(known, _)| *known == kind).flat_map(|(_, watts)| watts.iter());
    watts.clone().map(|watts| watts * watts).sum::<f32>() / (watts.sum::<f32>() + 1.0)
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use meterlens_core::readings::Step;
    use meterlens_solar::Climate;

    use super::*;

    #[test]
    fn the_other_networks_estimate_adds_to_a_load_only_in_its_season() {
        // This network finds 10 W in the first week and 1 kW in the second; the other finds 400 W more.
        let first_week = |kind, start: &str, minutes: usize| {
            let grid = |minutes: usize| {
                Grid::new(
                    start.parse().unwrap(),
                    Step::Minutes(minutes as _),
                    2 * WEEK_MINUTES / minutes,
                    TimeZone::UTC,
                )
            };
            let weeks = |grid: &Grid, extra: f32| -> Power {
                (0..grid.len()).map(|at| extra + if at < grid.len() / 2 { 10.0 } else { 1000.0 }).collect()
            };
            let (grid, coarse) = (grid(minutes), grid(minutes.max(15)));
            let kansas = Some(Climate::at("38.0,-97.3".parse().unwrap()));
            let big = BigLoads { watts: vec![(kind, weeks(&coarse, 0.0))], grid: coarse, climate: kansas, doubt: None };
            let other = Found { kind: Kind::HeatingCooling, watts: weeks(&grid, 400.0), support: Support::Clear };
            combine(&big, vec![other], &weeks(&grid, 800.0), &grid, &Profile::default())[0].watts[0]
        };
        let (january, july) = ("2024-01-08T00:00Z", "2024-07-08T00:00Z");
        for minutes in [5, 60] {
            for (kind, season, off_season) in [(Kind::Cooling, july, january), (Kind::Heating, january, july)] {
                let watts = [season, off_season].map(|start| first_week(kind, start, minutes));
                assert!(watts[0] > 200.0 && watts[1] < 25.0, "{kind:?} at {minutes} minutes: {watts:?}");
            }
        }
    }
}
