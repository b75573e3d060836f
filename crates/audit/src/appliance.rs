//! Runs and habits, for the timeline and each appliance's page, and what an answer does to them.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Audit;
use meterlens_appliances::{Answer, Appliance, Recurring, Refusal, Run, Statement};
use meterlens_core::readings::{Kwh, Period};

/// How one appliance was used in a period.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub runs: usize,
    /// The median length in seconds and energy of a run.
    pub usual_run: Option<(i64, Kwh)>,
    /// The newest first.
    pub latest: Vec<Run>,
    /// Mean watts in each hour of the day; none for daily readings.
    pub by_hour: Option<Vec<f32>>,
}

/// What the user could teach most with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Questions {
    pub to_check: Vec<Run>,
    pub recurring: Vec<Recurring>,
}

/// Each shown appliance's energy over all of the readings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Energies(Vec<(Appliance, Kwh)>);

impl Energies {
    /// What each appliance has gained or lost, the largest change first.
    pub fn changes_since(&self, before: &Self) -> Vec<(Appliance, Kwh)> {
        // Less would be written as zero.
        const LEAST: f64 = 0.001;
        let of =
            |all: &Self, appliance| all.0.iter().filter(|(own, _)| own == appliance).map(|(_, kwh)| *kwh).sum::<Kwh>();
        let appliances = self.0.iter().chain(&before.0).map(|(appliance, _)| appliance).unique();
        let changes = appliances.map(|appliance| (appliance.clone(), of(self, appliance) - of(before, appliance)));
        changes.filter(|(_, kwh)| kwh.0.abs() >= LEAST).sorted_by(|a, b| b.1.0.abs().total_cmp(&a.1.0.abs())).collect()
    }
}

impl Audit {
    /// `None` for an appliance that is not shown.
    pub fn habits(&self, appliance: &Appliance, period: Period) -> Option<Habits> {
        const LISTED_RUNS: usize = 12;
        let part = self.shown().part(appliance)?;
        let runs: Vec<_> = self.runs_in(period).filter(|run| run.appliance == *appliance).collect();

        let median = |size: fn(&Run) -> f64| {
            runs.iter().map(|run| size(run)).sorted_unstable_by(f64::total_cmp).nth(runs.len() / 2)
        };
        let usual_run = median(|run| run.period.seconds() as f64).zip(median(|run| run.energy.0));
        Some(Habits {
            runs: runs.len(),
            usual_run: usual_run.map(|(seconds, kwh)| (seconds as i64, Kwh(kwh))),
            latest: runs.iter().rev().take(LISTED_RUNS).map(|&run| run.clone()).collect(),
            by_hour: self.hours(&part.power, period).map(|hours| hours.usual_day(|_| true)),
        })
    }

    /// The `most` runs with the most energy among those that touch `period`, in order of time.
    pub fn largest_runs(&self, period: Period, most: usize) -> Vec<Run> {
        let largest = self.runs_in(period).k_largest_by(most, |a, b| a.energy.0.total_cmp(&b.energy.0));
        largest.sorted_by_key(|run| run.period.start).cloned().collect()
    }

    /// The few runs and recurring loads that are most worth asking about.
    pub fn questions(&self) -> Questions {
        const ASKED: usize = 4;
        let labels = self.labels();
        Questions {
            to_check: labels.to_check.iter().take(ASKED).cloned().collect(),
            recurring: labels.recurring.iter().take(ASKED).cloned().collect(),
        }
    }

    /// The answer to record for what the user did, unless it would change nothing.
    pub fn interpret(&self, statement: Statement) -> Result<Answer, Refusal> {
        self.labels().interpret(&self.readings.grid, statement)
    }

    /// To compare before and after an answer.
    pub fn energies(&self) -> Energies {
        let grid = &self.readings.grid;
        let parts = self.shown().parts.iter();
        Energies(parts.map(|part| (part.appliance.clone(), part.power.energy(grid, 0..grid.len()))).collect())
    }

    pub(super) fn runs_in(&self, period: Period) -> impl Iterator<Item = &Run> {
        self.labels().runs.iter().filter(move |run| run.period.overlap(period).is_some())
    }
}
