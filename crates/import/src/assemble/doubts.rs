//! What must be asked before a plan's totals can be trusted.

use std::cmp::Reverse;

use itertools::Itertools;

use super::candidate::{Candidate, indices};
use super::plan::Plan;
use super::pool::Pool;
use crate::cell::clock::DAY;
use crate::origin::Claim;
use crate::series::Doubt;
use crate::words::Word;
use crate::{Answer, ColumnChoice, Format, Puzzle, Question, Role, Topic, Unit};
use meterlens_core::readings::Period;

/// The first thing that is in doubt. The answer may bring up the next.
pub fn first(pool: &Pool, plan: &Plan, format: Format) -> Option<Question> {
    let doubts = Doubts { pool, plan, mains: pool.get(&plan.mains.parts()), export: pool.get(&plan.export.parts()) };
    (doubts.numbered_registers())
        .or_else(|| doubts.connections(format))
        .or_else(|| doubts.second_table())
        .or_else(|| doubts.direction())
        .or_else(|| doubts.unexplained())
        .or_else(|| doubts.unit())
}

struct Doubts<'a> {
    pool: &'a Pool<'a>,
    plan: &'a Plan,
    mains: Vec<&'a Candidate<'a>>,
    export: Vec<&'a Candidate<'a>>,
}

fn giving<'a>(roles: impl IntoIterator<Item = (&'a Candidate<'a>, Role)>) -> Answer {
    Answer::Columns(roles.into_iter().map(|(candidate, role)| (candidate.origin.name.clone(), role.into())).collect())
}

impl Doubts<'_> {
    /// Meters that ran at the same time may be one home's, or two homes', or one may be for gas.
    fn connections(&self, format: Format) -> Option<Question> {
        let mut pairs =
            self.mains.iter().filter(|part| part.chosen().is_none() && part.size() > 0.0).tuple_combinations();
        let run_together = |a: Period, b: Period| a == b || a.overlap(b).is_some_and(|shared| shared.seconds() > DAY);
        pairs.find(|(a, b)| a.meter() != b.meter() && run_together(a.track.period, b.track.period))?;
        let registers = self.mains.iter().map(|part| part.meter()).sorted_unstable().dedup_with_count().collect_vec();
        let alone = registers.iter().sorted_by_key(|(count, _)| Reverse(*count)).take(8).map(|&(_, kept)| {
            let others = self.pool.all.iter().filter(|other| other.meter() != kept && other.meter() != (0, 0));
            giving(others.map(|other| (other, Role::Ignored)))
        });
        let mut answers = alone.collect_vec();
        let are_alike = registers.iter().map(|(count, _)| count).all_equal() || format == Format::GreenButton;
        answers.insert(
            if are_alike { 0 } else { answers.len() },
            giving(self.mains.iter().map(|&part| (part, Role::Import))),
        );
        // These two standards number each address, and not each meter.
        Some(Question::new(Topic::Connection, answers).likely_if(!matches!(format, Format::Nem12 | Format::Eiep13a)))
    }

    /// Columns that only a number tells apart are added, unless some of them may be export.
    fn numbered_registers(&self) -> Option<Question> {
        let is_numbered = |part: &&Candidate| {
            let is_named =
                part.is_phase() || part.has(Word::Tariff) || part.has(Word::Import) || part.chosen().is_some();
            !is_named && self.mains.iter().any(|other| part.is_sibling_of(other))
        };
        let parts = self.mains.iter().copied().sorted_by_key(|part| (part.origin.column, part.index)).collect_vec();
        if !self.export.is_empty() || !parts.iter().all(is_numbered) || parts.is_empty() {
            return None;
        }
        let is_export = |place: usize, part: &Candidate| match part.shape {
            Some(_) => part.follows_the_sun(),
            // Meters with two tariffs number their import registers 1 and 2, and their export registers 3 and 4.
            None => parts.len() == 4 && place >= 2,
        };
        let split = parts
            .iter()
            .enumerate()
            .map(|(place, part)| if is_export(place, part) { Role::Export } else { Role::Import });
        let split = split.collect_vec();
        let others = self
            .pool
            .open(&[])
            .into_iter()
            .filter(|other| parts.iter().any(|part| part.continues(other) && part.overlaps(other)));
        let others = others.map(|other| (other, Role::Ignored)).collect_vec();
        let answer = |roles: Vec<Role>| giving(parts.iter().copied().zip(roles).chain(others.clone()));
        let is_mixed = !split.iter().all_equal();
        is_mixed.then(|| Question::new(Topic::Mains, [split, vec![Role::Import; parts.len()]].map(answer)))
    }

    /// Two tables with the same headings and times but other values are two things, and the file does not say which.
    fn second_table(&self) -> Option<Question> {
        let differ = |(a, b): &(&&Candidate, &Candidate)| {
            let pairs = self.pool.samples.pairs(a.index, b.index);
            let shared = a.track.period.overlap(b.track.period).map_or(0, |shared| shared.seconds());
            let is_accounted_for = !self.export.is_empty()
                && (b.claim != a.claim || b.is_signed() || self.plan.derived.contains(&b.index));
            a.continues(b)
                && !is_accounted_for
                && 2 * shared > b.track.period.seconds()
                && b.size() > 0.0
                && !pairs.is_empty()
                && !pairs.agree_within(0.05)
        };
        let unchosen = self.mains.iter().filter(|part| part.chosen().is_none());
        let (a, b) = unchosen.cartesian_product(self.pool.open(&[])).find(differ)?;
        let (first, second) = if a.origin.block < b.origin.block { (*a, b) } else { (b, *a) };
        let is_switched = |part: &Candidate| part.runs_at_night() && part.shape.is_some_and(|shape| shape.idle > 0.5);
        let is_more_use = self.pool.samples.pairs(first.index, second.index).take_turns()
            || is_switched(first)
            || is_switched(second);
        Some(Question::second_table(&second.origin.name, second.follows_the_sun(), is_more_use))
    }

    /// Where a file's only flow is named one thing and runs like the other.
    fn direction(&self) -> Option<Question> {
        let flow = [&self.mains[..], &self.export].into_iter().filter(|flow| !flow.is_empty()).exactly_one().ok()?;
        let part = flow.iter().max_by(|a, b| a.size().total_cmp(&b.size()))?;
        let (shape, name) = (part.shape?, &part.origin.name);
        if !self.plan.production.is_empty() || flow.iter().any(|part| part.chosen().is_some()) {
            return None;
        }
        if self.mains.is_empty() {
            let is_odd = flow.len() == 1 && shape.nights >= 3.0 && shape.runs_at_night();
            return is_odd.then(|| Question::about(name, Puzzle::RunsAtNight, &[Role::Import, Role::Export]));
        }
        let stops = |part: &&Candidate| {
            part.follows_the_sun()
                || part.size() > 0.0 && part.shape.is_some_and(|shape| shape.nights >= 3.0 && shape.night_share < 0.002)
        };
        // A meter logs energy, and its zeros through the night. An inverter logs power, or goes to sleep.
        let roles = if shape.logged_at_night && !part.track.is_power() {
            [Role::Export, Role::Production]
        } else {
            [Role::Production, Role::Export]
        };
        let answers = roles.into_iter().chain([Role::Import]).map(|role| giving(flow.iter().map(|&part| (part, role))));
        (flow.iter().all(|part| stops(part) && !part.is_signed() && !part.has(Word::Import)))
            .then(|| Question::new(Topic::Column { column: name.clone(), puzzle: Puzzle::ZeroAtNight }, answers))
    }

    /// A column that nothing accounts for, if it could change a total. The report remarks on the others.
    fn unexplained(&self) -> Option<Question> {
        let both_ways = !self.export.is_empty() || self.mains.iter().any(|part| part.is_signed());
        let mains = indices(&self.mains);
        let columns = self.pool.get(&self.plan.unexplained);
        columns.iter().find_map(|column| {
            let pairs = self.pool.samples.sums(&mains, &[column.index]);
            // Of several that follow the sun, nothing says which is the export and which a battery's charge.
            let is_alone = columns.iter().filter(|other| other.follows_the_sun()).count() <= 1;
            let about =
                |roles: &[Role]| Question::about(&column.origin.name, Puzzle::Unexplained, roles).likely_if(is_alone);
            match column.follows_the_sun() {
                true if both_ways
                    || !self.plan.production.is_empty()
                        && column.claim == Claim::Unknown
                        && !pairs.stops_for_second() =>
                {
                    None
                }
                true if pairs.stops_for_second() => {
                    Some(about(&[Role::Export, Role::Production, Role::Import, Role::Ignored]))
                }
                true => Some(about(&[Role::Production, Role::Export, Role::Circuit, Role::Ignored])),
                false if pairs.take_turns() => Some(about(&[Role::Import, Role::Export, Role::Ignored])),
                false if both_ways && column.claim == Claim::Unknown || columns.len() > 3 => None,
                // A peak or a limit, beside energy.
                false if column.track.is_power() && !self.mains.iter().any(|part| part.track.is_power()) => None,
                false => Some(about(&[Role::Ignored, Role::Import, Role::Export, Role::Circuit]).likely_if(false)),
            }
        })
    }

    fn unit(&self) -> Option<Question> {
        let plan = self.plan;
        let leading =
            [[plan.mains.parts(), plan.export.parts()].concat(), plan.production.parts(), plan.circuits.clone()];
        let leading = self.pool.get(leading.iter().find(|flow| !flow.is_empty())?);
        let (part, doubt) = leading.iter().find_map(|part| Some((part, part.track.scale.doubt.as_ref()?)))?;
        let (column, stated) = (part.origin.name.clone(), part.track.scale.unit);
        Some(match doubt {
            Doubt::Unstated(units) => Question::new(Topic::Unit { column }, units.iter().copied().map(Answer::Unit)),
            Doubt::Stated(units) => {
                // A program that gets one heading wrong gets the others wrong too.
                let roles = plan.roles(self.pool.all.len());
                let alike = self
                    .pool
                    .all
                    .iter()
                    .filter(|other| other.origin.unit == Some(stated) && roles[other.index] != Role::Ignored);
                let answer = |&unit: &Unit| {
                    let choice = ColumnChoice { unit: Some(unit), ..ColumnChoice::default() };
                    Answer::Columns(alike.clone().map(|other| (other.origin.name.clone(), choice)).collect())
                };
                Question::new(Topic::StatedUnit { column, stated }, units.iter().map(answer))
            }
        })
    }
}
