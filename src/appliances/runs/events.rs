//! Switching events in a power series, and their pairing into pulses.

use std::ops::Range;

/// A switch-off belongs to a switch-on if their sizes differ by less than this share.
const MATCH_TOLERANCE: f32 = 0.2;
/// The mismatch that a pairing is charged for each later switch-on that it passes over.
const PASSING_COST: f32 = 0.02;
/// How many loads are followed at once; the one that has waited longest makes way.
const MOST_OPEN: usize = 8;
/// A change between neighbouring intervals is noise below this share of the smallest event.
const NOISE_SHARE: f32 = 0.4;

/// A change of level. A switch inside an interval takes two steps, as that interval's mean lies in between.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Event {
    /// The last interval at the old level.
    from: usize,
    /// The first interval at the new level.
    to: usize,
    /// Negative for a switch-off.
    watts: f32,
}

/// A load that was switched on and off again, on top of whatever else was running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    on: Event,
    off: Event,
    pub watts: f32,
}

impl Pulse {
    /// The intervals in which it drew power, for all or part of the time.
    pub fn span(&self) -> Range<usize> {
        self.on.from + 1..self.off.to
    }

    /// Whether it filled an interval. If not, the load's real power may be higher than `watts`.
    pub fn shows_its_level(&self) -> bool {
        self.span().len() >= 3
    }

    /// How far the sizes of its two events differ, from 0 to 1.
    pub fn mismatch(&self) -> f32 {
        mismatch(self.on.watts, -self.off.watts)
    }

    /// Whether its two events are of one size, so that no other load switched with it.
    pub fn is_clean(&self) -> bool {
        self.mismatch() < MATCH_TOLERANCE
    }

    /// Its watts in each interval of its span, given the series that it was found in.
    pub fn profile<'a>(&'a self, series: &'a [f32]) -> impl Iterator<Item = f32> + Clone + 'a {
        self.span().map(|index| {
            let share = if index < self.on.to {
                (series[index] - series[self.on.from]) / self.on.watts
            } else if index > self.off.from {
                (series[self.off.to] - series[index]) / self.off.watts
            } else {
                1.0
            };
            self.watts * share.clamp(0.0, 1.0)
        })
    }

    /// Whether `whole` rose by about as much at its start, as it does unless the pulse is a model's leftover.
    pub fn shows_in(&self, whole: &[f32]) -> bool {
        mismatch(whole[self.on.to] - whole[self.on.from], self.on.watts) < 2.0 * MATCH_TOLERANCE
    }
}

/// The pulses of at least `least_watts`, in the order of their starts. None crosses a gap.
pub fn pulses(series: &[f32], least_watts: f32) -> Vec<Pulse> {
    let mut pairing = Pairing { open: Vec::new(), pulses: Vec::new(), least_watts };
    let noise = NOISE_SHARE * least_watts;
    let mut from = 0;
    while from + 1 < series.len() {
        let first = series[from + 1] - series[from];
        let mut to = from + 1;
        if first.is_nan() {
            pairing.open.clear();
        } else if first.abs() >= noise {
            while series.get(to + 1).is_some_and(|next| (next - series[to]) * first.signum() >= noise) {
                to += 1;
            }
            pairing.take(Event { from, to, watts: series[to] - series[from] }, series[to]);
        }
        from = to;
    }
    pairing.pulses.sort_by_key(|pulse| pulse.on.from);
    pairing.pulses
}

struct Pairing {
    /// Each switch-on that is still waiting, with the watts that it has left.
    open: Vec<(Event, f32)>,
    pulses: Vec<Pulse>,
    least_watts: f32,
}

impl Pairing {
    fn take(&mut self, event: Event, level: f32) {
        if event.watts >= self.least_watts {
            if self.open.len() == MOST_OPEN {
                self.open.remove(0);
            }
            self.open.push((event, event.watts));
        } else if -event.watts >= self.least_watts {
            self.switch_off(event);
            // A load that no longer fits under the meter has faded away unseen.
            self.open.retain(|&(_, watts)| watts * (1.0 - MATCH_TOLERANCE) <= level);
        }
    }

    fn switch_off(&mut self, off: Event) {
        let mut drop = -off.watts;
        while drop >= self.least_watts.max(-off.watts * MATCH_TOLERANCE / 2.0) && !self.open.is_empty() {
            let latest = self.open.len() - 1;
            let misfit = |index: usize| mismatch(self.open[index].1, drop);
            let cost = |index: usize| misfit(index) + PASSING_COST * (latest - index) as f32;
            let partner =
                (0..=latest).filter(|&i| misfit(i) < MATCH_TOLERANCE).min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
            if let Some(partner) = partner {
                let (on, watts) = self.open.remove(partner);
                self.pulses.push(Pulse { on, off, watts: watts.midpoint(drop) });
                return;
            }
            // Several loads switched at once: the latest ends here, or the part of it that the drop accounts for.
            let (on, left) = &mut self.open[latest];
            let watts = left.min(drop);
            self.pulses.push(Pulse { on: *on, off, watts });
            *left -= watts;
            drop -= watts;
            if *left < self.least_watts {
                self.open.pop();
            }
        }
    }
}

fn mismatch(a: f32, b: f32) -> f32 {
    (a - b).abs() / a.max(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(series: &[u16]) -> Vec<(Range<usize>, f32)> {
        let series: Vec<f32> = series.iter().map(|&watts| if watts == 1 { f32::NAN } else { watts.into() }).collect();
        pulses(&series, 50.0).iter().map(|pulse| (pulse.span(), pulse.watts)).collect()
    }

    #[test]
    fn events_pair_by_size() {
        assert_eq!(found(&[0, 100, 100, 2100, 2100, 100, 100, 0]), [(1..7, 100.0), (3..5, 2000.0)], "nested");
        assert_eq!(found(&[0, 900, 900, 2900, 2900, 2000, 2000, 0]), [(1..5, 900.0), (3..7, 2000.0)], "overlapping");
        assert_eq!(found(&[0, 900, 900, 2900, 2900, 0]), [(1..5, 900.0), (3..5, 2000.0)], "off together");
        assert_eq!(found(&[0, 2900, 2900, 900, 900, 0]), [(1..3, 2000.0), (1..5, 900.0)], "on together");
        assert_eq!(found(&[0, 900, 1, 900, 0]), [], "across a gap");
        assert_eq!(found(&[0, 30, 30, 0]), [], "too small");
    }

    #[test]
    fn a_switch_inside_an_interval_keeps_its_energy() {
        let series = [100.0, 600.0, 2100.0, 1100.0, 100.0];
        let [pulse] = pulses(&series, 50.0)[..] else { panic!("one pulse") };
        assert_eq!(pulse.profile(&series).collect::<Vec<_>>(), [500.0, 2000.0, 1000.0]);
    }
}
