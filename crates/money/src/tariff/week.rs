//! Time bands as a picture of the week, which can be drawn on.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::{Bands, Hours, MINUTES_IN_DAY, MonthDay, Season};

impl Bands {
    /// The parts of the year within which every week is alike.
    pub fn seasons(&self) -> Vec<Season> {
        let seasons = self.hours().map(|hours| hours.season).filter(|season| !season.is_all_year());
        let starts =
            seasons.flat_map(|season| [season.first, season.last.next()]).sorted_unstable().dedup().collect_vec();
        if starts.is_empty() {
            return vec![Season::ALL_YEAR];
        }
        starts
            .into_iter()
            .circular_tuple_windows()
            .map(|(first, next)| Season { first, last: next.previous() })
            .collect()
    }

    /// The minutes of one weekday of a season, in order, each with its place among the [`rates`](Self::rates).
    pub fn day(&self, season: Season, weekday: usize) -> Vec<(Range<u16>, usize)> {
        let edges = self.hours().flat_map(Hours::edges).map(|second| (second / 60) as u16);
        (edges.chain([0, MINUTES_IN_DAY]).sorted_unstable().dedup().tuple_windows())
            .map(|(from, to)| (from..to, self.rate_at(season.first, weekday, i64::from(from) * 60)))
            .coalesce(|one, next| if one.1 == next.1 { Ok((one.0.start..next.0.end, one.1)) } else { Err((one, next)) })
            .collect()
    }

    /// Gives some minutes of some weekdays of one of the [`seasons`](Self::seasons) to one of the rates.
    pub fn assign(&mut self, season: Season, weekdays: RangeInclusive<usize>, minutes: Range<u16>, rate: usize) {
        let seasons = self.seasons();
        let week = |&season: &Season| (0..7).map(|weekday| self.day(season, weekday)).collect_vec();
        let before = seasons.iter().map(week).collect_vec();
        for (index, band) in self.bands.iter_mut().enumerate() {
            band.hours = Hours::covering(&seasons, |place, weekday, minute| {
                if seasons[place] == season && weekdays.contains(&weekday) && minutes.contains(&minute) {
                    return index == rate;
                }
                before[place][weekday].iter().any(|(minutes, rate)| *rate == index && minutes.contains(&minute))
            });
        }
    }

    /// A place among the [`rates`](Self::rates).
    pub(crate) fn rate_at(&self, day: MonthDay, weekday: usize, second: i64) -> usize {
        let applies = |hours: &Hours| hours.include(day, weekday, second);
        self.bands.iter().position(|band| band.hours.iter().any(applies)).unwrap_or(self.bands.len())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Band, Rate};

    fn bands(hours: impl IntoIterator<Item = Hours>) -> Bands {
        let band = |hours| Band { rate: Rate::default(), hours: vec![hours] };
        Bands::new(hours.into_iter().map(band).collect(), Rate::default())
    }

    #[test]
    fn a_longer_night_is_still_one_stretch_of_hours() {
        let mut night = bands([Hours::minutes(30, 450)]);
        night.assign(Season::ALL_YEAR, 0..=6, 1380..1440, 0);
        night.assign(Season::ALL_YEAR, 0..=6, 0..30, 0);
        assert_eq!(night, bands([Hours::minutes(1380, 450)]));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(32))]

        #[test]
        fn drawing_changes_nothing_else(
            hours in prop::collection::vec((0_u16..24, 0_u16..24, any::<[bool; 7]>(), 0_usize..12, 0_usize..12), 1..4),
            (last_day, from, length, rate) in (0_usize..7, 0_u16..20, 1_u16..5, 0_usize..2),
        ) {
            let months = Season::months();
            let before = bands(hours.into_iter().map(|(from, to, weekdays, first, last)| {
                let season = Season { first: months[first].first, last: months[last].last };
                Hours { weekdays, season, ..Hours::minutes(from * 60, to * 60) }
            }));
            let (mut after, season) = (before.clone(), before.seasons()[0]);
            after.assign(season, 0..=last_day, from * 60..(from + length) * 60, rate);
            for (month, weekday, hour) in itertools::iproduct!(months, 0..7, 0..24) {
                let at = |bands: &Bands| bands.rate_at(month.last, weekday, i64::from(hour) * 3600);
                let is_drawn = season.contains(month.last) && weekday <= last_day && (from..from + length).contains(&hour);
                prop_assert_eq!(at(&after), if is_drawn { rate } else { at(&before) });
            }
        }
    }
}
