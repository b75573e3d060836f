//! Looks for the pulses of one known load.
//!
//! Blind pairing loses a load that runs for hours among many others. Knowing its size and usual length, its two events
//! can be picked out however much happens between them.

use itertools::Itertools;

use super::pulse::{Event, Pulse};

/// The usual error in an event's size, as a share of it.
const STEP_ERROR: f32 = 0.08;
/// An event, or a length, is accepted up to this many usual errors away.
const MOST_ERRORS: f32 = 3.0;
/// The load is off once the series is less than this share of it above its idle level.
const LEAST_SHARE: f32 = 0.7;
/// A step that holds less than this share of an event is no part of it.
const NEGLIGIBLE_SHARE: f32 = 0.03;

/// A load to look for.
#[derive(Clone, Copy, Debug)]
pub struct Sought {
    pub watts: f32,
    /// The usual length in intervals, and the standard deviation of its natural logarithm.
    pub length: f32,
    pub spread: f32,
}

impl Sought {
    /// Its possible pulses in `series`, which rests at about `idle_watts`. They may overlap, but no two end together.
    pub fn find(self, series: &[f32], idle_watts: f32) -> Vec<Pulse> {
        let rise = |from: usize| series[from + 2] - series[from];
        let starts = (1..series.len().saturating_sub(3)).filter(|&from| {
            self.misfit(rise(from)) < MOST_ERRORS.powi(2) && rise(from - 1) <= rise(from) && rise(from + 1) < rise(from)
        });
        let found = starts.filter_map(|from| self.follow(series, event(series, from), idle_watts));
        let by_end = found.sorted_by(|a, b| a.0.off.to.cmp(&b.0.off.to).then(a.1.total_cmp(&b.1)));
        by_end.map(|(pulse, _)| pulse).dedup_by(|a, b| a.off.to == b.off.to).collect()
    }

    /// The likeliest pulse that starts with `on`, and its misfit.
    fn follow(self, series: &[f32], on: Event, idle_watts: f32) -> Option<(Pulse, f32)> {
        let least = LEAST_SHARE * self.watts + idle_watts.min(series[on.from]);
        let longest = (self.length * (MOST_ERRORS * self.spread).exp()) as usize;
        let last = on.to.saturating_add(longest).min(series.len() - 2);
        let held = on.to + series.get(on.to..last)?.iter().take_while(|&&watts| watts >= least).count();
        let lateness = |off: Event| (((off.to - on.from - 1) as f32 / self.length).ln() / self.spread).powi(2);

        let falls = (on.to..held).filter(|&from| self.misfit(series[from] - series[from + 2]) < MOST_ERRORS.powi(2));
        let switched = falls.map(|from| event(series, from)).map(|off| (off, self.misfit(-off.watts)));
        // Failing that, it tapered off or stopped together with something else.
        let faded = (held > on.to && series[held] < least)
            .then(|| (Event::between(series, held - 1, held), MOST_ERRORS.powi(2)));
        let ends = switched.chain(faded).filter(|&(off, _)| lateness(off) < MOST_ERRORS.powi(2));
        let (off, misfit) =
            ends.map(|(off, misfit)| (off, misfit + lateness(off))).min_by(|a, b| a.1.total_cmp(&b.1))?;
        let watts =
            if self.misfit(-off.watts) < self.misfit(on.watts) { on.watts.midpoint(-off.watts) } else { on.watts };
        Some((Pulse { on, off, watts }, misfit + self.misfit(on.watts)))
    }

    /// In squared usual errors.
    fn misfit(self, step_watts: f32) -> f32 {
        ((step_watts / self.watts - 1.0) / STEP_ERROR).powi(2)
    }
}

/// The event in the two steps after `from`, or in the one that holds nearly all of it.
fn event(series: &[f32], from: usize) -> Event {
    let whole = Event::between(series, from, from + 2);
    let first_share = (series[from + 1] - series[from]) / whole.watts;
    if first_share < NEGLIGIBLE_SHARE {
        Event::between(series, from + 1, from + 2)
    } else if first_share > 1.0 - NEGLIGIBLE_SHARE {
        Event::between(series, from, from + 1)
    } else {
        whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_length_picks_the_end_among_falls_of_the_same_size() {
        let mut series = vec![100.0; 300];
        for span in [20..200, 5..60, 150..260] {
            series[span].iter_mut().for_each(|watts| *watts += 1000.0);
        }
        let found = Sought { watts: 1000.0, length: 180.0, spread: 0.1 }.find(&series, 100.0);
        assert_eq!(found.iter().map(|pulse| (pulse.span(), pulse.watts)).collect::<Vec<_>>(), [(20..200, 1000.0)]);
    }
}
