//! What the user has said, and what it amounts to.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use crate::appliances::{Appliance, Kind};
use crate::readings::{Grid, Period};

/// One thing that the user said. Answers are kept in the order given: a later one overrides an earlier one, and
/// dropping the last undoes it. They name times and not runs, so they outlast new readings and new models.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The appliance ran then: a confirmed run, a named unexplained run, or a marked stretch.
    Label { period: Period, appliance: Appliance },
    /// A run that was put down to `from` belongs to `to`.
    Relabel { period: Period, from: Appliance, to: Appliance },
    /// The appliance did not run then.
    Reject { period: Period, appliance: Appliance },
    /// A name for the runs of a recurring group.
    NameGroup { periods: Vec<Period>, appliance: Appliance },
    /// The home has this appliance, so it gets a part even before any run is labelled.
    Add { appliance: Appliance },
    /// A name that is already in use merges the two.
    Rename { from: Appliance, to: Appliance },
    /// Measured circuits merge only with each other, so that what is measured stays so.
    Merge { from: Appliance, into: Appliance },
    /// "I have no dishwasher."
    Absent { appliance: Appliance },
}

/// An answer about one stretch of the readings.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub span: Range<usize>,
    pub appliance: Appliance,
    pub ran: bool,
}

/// The answers that still stand.
#[derive(Debug, Default)]
pub struct Lessons {
    /// Oldest first. Marks of one appliance never overlap.
    pub marks: Vec<Mark>,
    pub absent: BTreeSet<Appliance>,
}

impl Lessons {
    /// Goes through the answers, and carries out on `ledger` those that concern whole appliances.
    pub fn gather(answers: &[Answer], grid: &Grid, ledger: &mut Ledger) -> Self {
        let mut lessons = Self::default();
        for answer in answers {
            match answer {
                Answer::Label { period, appliance } => lessons.label(span(grid, *period), appliance, ledger),
                Answer::Relabel { period, from, to } => {
                    lessons.mark(span(grid, *period), from, false);
                    if *to != Kind::Other.into() {
                        lessons.label(span(grid, *period), to, ledger);
                    }
                }
                Answer::Reject { period, appliance } => lessons.mark(span(grid, *period), appliance, false),
                Answer::NameGroup { periods, appliance } if *appliance != Kind::Other.into() => {
                    periods.iter().for_each(|&period| lessons.label(span(grid, period), appliance, ledger));
                }
                Answer::NameGroup { .. } => {}
                Answer::Add { appliance } => lessons.add(appliance, ledger),
                Answer::Rename { from, to } | Answer::Merge { from, into: to } => lessons.merge(from, to, ledger),
                Answer::Absent { appliance } => lessons.merge(appliance, &Kind::Other.into(), ledger),
            }
        }
        lessons.marks.retain(|mark| ledger.can_teach(&mark.appliance));
        lessons
    }

    /// Where the appliance ran, or did not, oldest answer first.
    pub fn spans(&self, appliance: &Appliance, ran: bool) -> Vec<Range<usize>> {
        let marks = self.marks.iter().filter(|mark| mark.ran == ran && mark.appliance == *appliance);
        marks.map(|mark| mark.span.clone()).collect()
    }

    fn label(&mut self, span: Range<usize>, appliance: &Appliance, ledger: &mut Ledger) {
        if *appliance == Kind::Other.into() {
            // "Something else" rules out whatever was found there.
            ledger.rivals(appliance).for_each(|rival| self.mark(span.clone(), &rival.appliance, false));
        } else {
            self.add(appliance, ledger);
            self.mark(span, appliance, true);
        }
    }

    fn add(&mut self, appliance: &Appliance, ledger: &mut Ledger) {
        self.absent.remove(appliance);
        ledger.open(appliance);
    }

    /// The new mark cuts its span out of the appliance's earlier ones.
    fn mark(&mut self, span: Range<usize>, appliance: &Appliance, ran: bool) {
        if span.is_empty() {
            return;
        }
        let overruled = |old: &mut Mark| overlaps(&old.span, &span) && old.appliance == *appliance;
        for old in self.marks.extract_if(.., overruled).collect::<Vec<_>>() {
            let rests =
                [old.span.start..span.start, span.end..old.span.end].into_iter().filter(|rest| !rest.is_empty());
            self.marks.extend(rests.map(|span| Mark { span, ..old.clone() }));
        }
        self.marks.push(Mark { span, appliance: appliance.clone(), ran });
    }

    fn merge(&mut self, from: &Appliance, into: &Appliance, ledger: &mut Ledger) {
        let is_new_name = !ledger.has(into);
        if !ledger.merge(from, into) {
            return;
        }
        self.absent.insert(from.clone());
        self.absent.remove(into);
        for mark in self.marks.extract_if(.., |mark| mark.appliance == *from).collect::<Vec<_>>() {
            // That one of two merged appliances was off says nothing about the other.
            if mark.ran || is_new_name {
                self.mark(mark.span, into, mark.ran);
            }
        }
    }
}

/// Every interval that shares time with `period`.
fn span(grid: &Grid, period: Period) -> Range<usize> {
    let Some(period) = period.overlap(grid.period()) else { return 0..0 };
    grid.index(period.start).unwrap_or(0)..grid.range(period).end
}

pub fn overlaps(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
