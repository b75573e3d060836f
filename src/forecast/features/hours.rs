//! The questions about 24 coming hours. Days here are the 24-hour stretches that end at the time of the forecast.

use std::array::from_fn;
use std::f32::consts::TAU;

use jiff::SignedDuration;

use super::{Example, SMALLEST_SCALE, flag, root, weather, weekday, year_angle};
use crate::forecast::history::{Flow, Past};
use crate::learn::haar;
use crate::learn::stats::{mean, quantiles};

const REMEMBERED_DAYS: usize = 112;
const LSTM_DAYS: usize = 14;
const HAAR_LEVELS: u8 = 6;

/// One value for each hour of a day.
type Profile = [f32; 24];

/// A day with readings, its gaps filled by the usual.
struct Day {
    /// Zero for the 24 hours just past.
    age: usize,
    /// Relative to the scale.
    power: Profile,
    roots: Profile,
    /// The roots, less their long-run mean.
    surprise: Profile,
}

/// Newest first. Days without a reading are passed over, so a long gap does not erase the home.
struct Memory(Vec<Day>);

/// The hours from `24 × ahead` to `24 × (ahead + 1)` after the past ends.
pub fn example(past: Past, ahead: usize) -> Example {
    let (scale, memory) = Memory::of(past.kw);
    let clocks: [_; 24] =
        from_fn(|hour| past.now.saturating_add(SignedDuration::from_hours((24 * ahead + hour) as i64)));
    let weekdays = clocks.map(|clock| weekday(clock.date()));
    let usual = memory.mean(decay(12.0)).0;
    let guesses = usual.map(root);

    let mut levels = memory.habits(weekdays, ahead);
    let (plain, like_today) = (levels[2], levels[9]);
    levels.extend([-2, -1, 1, 2].map(|hours| shifted(plain, hours)));
    levels.extend([-1, 1].into_iter().flat_map(|hours| [like_today, memory.day(0).roots].map(|p| shifted(p, hours))));
    levels.extend((0..7).map(|rank| memory.day(rank).roots));
    levels.extend((1..=4).map(|weeks| memory.aged(7 * weeks - 1 - ahead).map_or(guesses, |day| day.roots)));
    levels.extend(memory.quantiles(7, [0.0, 0.5, 1.0]));
    levels.extend(memory.quantiles(28, [0.1, 0.3, 0.5, 0.7, 0.9]));
    levels.extend(memory.analogues(ahead));
    let echoes = memory.echoes(ahead);

    let mut questions = Vec::new();
    for (hour, clock) in clocks.into_iter().enumerate() {
        let (angle, lead) = (TAU * f32::from(clock.hour()) / 24.0, (24 * ahead + hour) as f32);
        let day = (clock.month(), clock.day());
        questions.extend(levels.iter().map(|profile| 3.0 * (profile[hour] - guesses[hour])));
        questions.extend(echoes.iter().map(|profile| profile[hour]));
        questions.extend([
            2.0 * (guesses[hour] - 1.0),
            angle.sin(),
            angle.cos(),
            (2.0 * angle).sin(),
            (2.0 * angle).cos(),
        ]);
        questions.extend([lead / 24.0, 2.0 / (1.0 + lead), (-lead / 6.0).exp()]);
        questions.extend([0, 4, 5, 6].map(|weekday| flag(weekdays[hour] == weekday)));
        questions.extend([flag(matches!(day, (12, 25 | 26) | (1, 1))), flag(matches!(day, (12, 24..)))]);
    }

    let (steps, parts) = memory.steps();
    let season = 2.0 * year_angle(past.now.day_of_year().into());
    let mut context = parts;
    context.extend(memory.day(0).roots[20..].iter().map(|root| 2.0 * (root - 1.0)));
    context.extend(memory.day(0).surprise[20..].iter().map(|surprise| 3.0 * surprise));
    context.extend(levels[..4].iter().chain(&echoes).map(|profile| 2.0 * average(profile)));
    context.extend((0..3).flat_map(|rank| quantiles(memory.day(rank).roots, [0.0, 0.5, 1.0]).unwrap_or_default()));
    context.extend([(memory.0.len() as f32 / 28.0).ln(), (memory.day(0).age as f32).ln_1p().min(3.0), ahead as f32]);
    context.extend([flag(past.kw.last().is_none_or(|kw| kw.is_nan())), flag(past.flow == Flow::Export)]);
    context.extend([(scale.ln() / 2.0).clamp(-2.0, 1.0), season.sin() / 2.0, season.cos() / 2.0]);
    context.extend(memory.weather(past.celsius));
    Example { scale, steps, context, questions, guesses: guesses.into() }
}

impl Memory {
    /// With the scale in kilowatts. It holds at least one day, of zeros if need be.
    fn of(kw: &[f32]) -> (f32, Self) {
        let padded =
            |hours: &[f32]| from_fn(|hour| (hour + hours.len()).checked_sub(24).map_or(f32::NAN, |at| hours[at]));
        let days = kw.rchunks(24).map(padded).enumerate();
        let mut days: Vec<(usize, Profile)> =
            days.filter(|(_, day): &(_, Profile)| day.iter().any(|kw| !kw.is_nan())).take(REMEMBERED_DAYS).collect();
        if days.is_empty() {
            days.push((0, [0.0; 24]));
        }
        let level = mean(days.iter().take(28).flat_map(|day| day.1)).unwrap_or(0.0);
        let scale = level.max(SMALLEST_SCALE);
        let filler: Profile = from_fn(|hour| mean(days.iter().take(14).map(|day| day.1[hour])).unwrap_or(level));
        let day = |(age, kw): (usize, Profile)| {
            let power: Profile = from_fn(|hour| if kw[hour].is_nan() { filler[hour] } else { kw[hour] } / scale);
            Day { age, power, roots: power.map(root), surprise: [0.0; 24] }
        };
        let mut memory = Self(days.into_iter().map(day).collect());
        let (_, centre) = memory.mean(decay(28.0));
        memory.0.iter_mut().for_each(|day| day.surprise = from_fn(|hour| day.roots[hour] - centre[hour]));
        (scale, memory)
    }

    /// A short memory repeats itself.
    fn day(&self, rank: usize) -> &Day {
        &self.0[rank % self.0.len()]
    }

    fn aged(&self, age: usize) -> Option<&Day> {
        self.0.binary_search_by_key(&age, |day| day.age).ok().map(|rank| &self.0[rank])
    }

    /// The weighted means of the power and of its roots; the second is less moved by peaks.
    fn mean(&self, weights: impl Iterator<Item = f32>) -> (Profile, Profile) {
        let (mut power, mut roots, mut total) = ([0.0; 24], [0.0; 24], 0.0);
        // Every day has a little say, for when none is of the wanted kind.
        for (day, weight) in self.0.iter().zip(weights.map(|weight| weight + 1e-6)) {
            power = from_fn(|hour| power[hour] + weight * day.power[hour]);
            roots = from_fn(|hour| roots[hour] + weight * day.roots[hour]);
            total += weight;
        }
        (power.map(|sum| sum / total), roots.map(|sum| sum / total))
    }

    fn root_means(&self, weights: impl Iterator<Item = f32>) -> [Profile; 2] {
        let (power, roots) = self.mean(weights);
        [power.map(root), roots]
    }

    /// Each hour's mean over shorter and longer times, over days of the same kind, and over the same weekday.
    fn habits(&self, weekdays: [usize; 24], ahead: usize) -> Vec<Profile> {
        let mut habits: Vec<_> =
            [2.0, 6.0, 20.0, 80.0].into_iter().flat_map(|days| self.root_means(decay(days))).collect();
        type Alike = fn(usize, usize) -> bool;
        let (same_kind, same_day): (Alike, Alike) = (|a, b| (a < 5) == (b < 5), |a, b| a == b);
        for (alike, days) in [(same_kind, 10.0), (same_kind, 50.0), (same_day, 25.0), (same_day, 150.0)] {
            // The 24 hours may straddle a midnight.
            let [before, after] = [weekdays[0], weekdays[23]].map(|weekday| {
                let then = |day: &Day| (weekday + 7 - (day.age + 1 + ahead) % 7) % 7;
                self.root_means(
                    self.0.iter().zip(decay(days)).map(|(day, weight)| weight * flag(alike(then(day), weekday))),
                )
            });
            let side = |hour: usize| if weekdays[hour] == weekdays[0] { &before } else { &after };
            habits.extend([0, 1].map(|kind| from_fn(|hour| side(hour)[kind][hour])));
        }
        habits
    }

    fn quantiles<const N: usize>(&self, days: usize, shares: [f32; N]) -> [Profile; N] {
        let by_hour: [_; 24] =
            from_fn(|hour| quantiles(self.0.iter().take(days).map(|day| day.roots[hour]), shares).unwrap_or([0.0; N]));
        from_fn(|share| from_fn(|hour| by_hour[hour][share]))
    }

    /// What followed the days that were most like the last one: all through it, and in its last hours.
    fn analogues(&self, ahead: usize) -> impl Iterator<Item = Profile> {
        [0, 19].into_iter().flat_map(move |from| {
            let distance = |day: &Day| {
                let pairs = self.aged(day.age + 1 + ahead)?.roots.into_iter().zip(self.day(0).roots).skip(from);
                Some(pairs.map(|(then, now)| (then - now).abs()).sum::<f32>())
            };
            let distances: Vec<Option<f32>> = self.0.iter().map(distance).collect();
            let typical = mean(distances.iter().flatten().copied()).unwrap_or(0.0) + 1e-3;
            let likeness = |distance: f32| (0.3 + distance / typical).powi(-6);
            self.root_means(distances.into_iter().zip(decay(40.0)).map(|(d, weight)| weight * d.map_or(0.0, likeness)))
        })
    }

    /// How far this home's surprises have carried over to each hour, and what that makes of the latest ones.
    fn echoes(&self, ahead: usize) -> Vec<Profile> {
        type Signal = fn(&Profile) -> Profile;
        let same_hour: Signal = |surprise| *surprise;
        let signals: [(usize, Signal); 7] = [
            (0, |surprise| [surprise[23]; 24]),
            (0, |surprise| [average(&surprise[18..]); 24]),
            (0, |surprise| [average(surprise); 24]),
            (0, same_hour),
            (2, same_hour),
            (6 - ahead, same_hour),
            (13 - ahead, same_hour),
        ];
        let (mut echoes, mut spread, mut total) = (Vec::new(), [0.0; 24], 0.0);
        for (day, weight) in self.0.iter().zip(decay(28.0)) {
            (spread, total) = (from_fn(|hour| spread[hour] + weight * day.surprise[hour].powi(2)), total + weight);
        }
        echoes.push(spread.map(|sum| 4.0 * (sum / total).sqrt() - 1.0));
        for (age, signal) in signals {
            let (mut xx, mut xy) = ([0.02; 24], [0.0; 24]);
            for (day, weight) in self.0.iter().zip(decay(40.0)) {
                let Some(earlier) = self.aged(day.age + 1 + ahead + age) else { continue };
                let x = signal(&earlier.surprise);
                xx = from_fn(|hour| xx[hour] + weight * x[hour] * x[hour]);
                xy = from_fn(|hour| xy[hour] + weight * x[hour] * day.surprise[hour]);
            }
            let latest = self.aged(age).map_or([0.0; 24], |day| signal(&day.surprise));
            let slopes: Profile = from_fn(|hour| (xy[hour] / xx[hour]).clamp(-2.0, 2.0));
            echoes.extend([slopes, from_fn(|hour| 5.0 * slopes[hour] * latest[hour])]);
        }
        echoes
    }

    /// The last days with the Haar parts of their surprises, and those parts as they stand now.
    fn steps(&self) -> (Vec<Vec<f32>>, Vec<f32>) {
        let days = || (0..LSTM_DAYS).rev().map(|rank| self.day(rank));
        let parts = haar::trailing(&days().flat_map(|day| day.surprise).collect::<Vec<_>>(), HAAR_LEVELS);
        let parts_after = |days: usize| parts.iter().map(move |part| 6.0 * part[24 * days - 1]);
        let step =
            |(count, day): (usize, &Day)| day.roots.iter().map(|root| root - 1.0).chain(parts_after(count)).collect();
        ((1..).zip(days()).map(step).collect(), parts_after(LSTM_DAYS).collect())
    }

    fn weather(&self, celsius: &[f32]) -> [f32; 10] {
        let warmth = |age: usize, hours: usize| mean(celsius.iter().rev().skip(24 * age).take(hours).copied());
        let Some(now) = warmth(0, 4) else { return weather(&[], 0.0) };
        let days = self.0.iter().take(56).map(|day| (warmth(day.age, 24).unwrap_or(f32::NAN), average(&day.roots)));
        weather(&days.collect::<Vec<_>>(), now - mean((1..4).filter_map(|age| warmth(age, 4))).unwrap_or(now))
    }
}

/// Weights that fall by a factor of e in so many days.
fn decay(days: f32) -> impl Iterator<Item = f32> {
    let factor = (-1.0 / days).exp();
    std::iter::successors(Some(1.0), move |weight| Some(weight * factor))
}

fn shifted(profile: Profile, hours: isize) -> Profile {
    from_fn(|hour| profile[(hour + 24).wrapping_add_signed(hours) % 24])
}

fn average(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
