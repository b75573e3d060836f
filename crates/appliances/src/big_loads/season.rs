//! Without a place the network knows no seasons, so it can take heating for cooling, or the other way round.

use std::ops::RangeInclusive;

use itertools::izip;
use meterlens_core::readings::{Grid, Power};

use crate::Kind;
use crate::runs::total;

/// In the north, where nine in ten people live.
const SUMMER_MONTHS: RangeInclusive<i8> = 5..=9;
/// A load changes its name if less than this share of it falls in its own season.
const LEAST_IN_SEASON: f32 = 0.1;

/// Calls cooling in a northern winter heating, and heating in a northern summer cooling.
pub(super) fn name_by_calendar(loads: &mut Vec<(Kind, Power)>, grid: &Grid) {
    let is_summer: Vec<bool> =
        (0..grid.len()).map(|index| SUMMER_MONTHS.contains(&grid.clock(index).month())).collect();
    for (kind, other) in [(Kind::Cooling, Kind::Heating), (Kind::Heating, Kind::Cooling)] {
        let is_out_of_season = |(known, watts): &(Kind, Power)| {
            let in_season =
                izip!(watts.iter(), &is_summer).filter(|&(_, &is_summer)| is_summer == (kind == Kind::Cooling));
            *known == kind && in_season.map(|(watts, _)| watts).sum::<f32>() < LEAST_IN_SEASON * total(watts)
        };
        let Some(index) = loads.iter().position(is_out_of_season) else { continue };
        let (_, watts) = loads.remove(index);
        match loads.iter_mut().find(|(known, _)| *known == other) {
            Some((_, sums)) => izip!(&mut **sums, watts.iter()).for_each(|(sum, watts)| *sum += watts),
            None => loads.push((other, watts)),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use meterlens_core::readings::Step;

    use super::*;

    #[test]
    fn only_a_load_out_of_its_season_is_renamed() {
        let grid = Grid::new("2023-01-01T00:00Z".parse().unwrap(), Step::Day, 365, TimeZone::UTC);
        let during =
            |days: std::ops::Range<usize>| (0..365).map(|day| f32::from(days.contains(&day))).collect::<Power>();
        let named = |mut loads: Vec<(Kind, Power)>| {
            name_by_calendar(&mut loads, &grid);
            loads.into_iter().map(|(kind, watts)| (kind, total(&watts))).collect::<Vec<_>>()
        };
        assert_eq!(named(vec![(Kind::Heating, during(150..200))]), [(Kind::Cooling, 50.0)]);
        assert_eq!(named(vec![(Kind::Cooling, during(60..300))]), [(Kind::Cooling, 240.0)]);
        assert_eq!(
            named(vec![(Kind::Heating, during(330..360)), (Kind::Cooling, during(0..50))]),
            [(Kind::Heating, 80.0)]
        );
    }
}
