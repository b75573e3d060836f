//! Two tables of one file that measure the same flow at the same times.

use itertools::Itertools;

use crate::assemble::pairs::Pairs;
use crate::assemble::shape::DayShape;
use crate::series::bins::Binned;
use crate::{Choices, Content, Question, Report, Role};
use meterlens_core::readings::{Channels, Power};

/// A table's readings, and the report on them.
pub type Read<'a> = (&'a mut Channels, &'a mut Report);

/// Leaves no interval with two different amounts, or asks what the second table is.
pub fn settle((first, first_report): Read, (second, second_report): Read, choices: &Choices) -> Result<(), Question> {
    let is_supply =
        |report: &Report| matches!(report.content, Content::WholeHome | Content::DailyTotals | Content::ExportOnly);
    let shared = first_report.period.overlap(second_report.period).map_or(0, |shared| shared.seconds());
    if shared == 0 || !is_supply(first_report) || !is_supply(second_report) {
        return Ok(());
    }
    if first.grid.step() != second.grid.step() {
        let (fine, (coarse, report)) = if first.grid.step() < second.grid.step() {
            (first, (second, second_report))
        } else {
            (second, (first, first_report))
        };
        yield_to_finer(coarse, fine);
        report.measure(coarse);
        return Ok(());
    }
    // Downloads that only meet at their ends are of one thing, and the later is the better.
    if 2 * shared <= first_report.period.seconds().min(second_report.period.seconds()) {
        return Ok(());
    }
    let grids = [first.grid.clone(), second.grid.clone()];
    let flows = [
        (Role::Import, Some(&mut first.import), Some(&mut second.import)),
        (Role::Export, first.export.as_mut(), second.export.as_mut()),
    ];
    for (role, a, b) in flows {
        let Some((a, b)) = a.zip(b) else { continue };
        let places = (0..a.len()).filter_map(|index| Some((index, grids[1].index(grids[0].time(index))?)));
        let places = places.filter(|&(at_a, at_b)| !a[at_a].is_nan() && !b[at_b].is_nan()).collect_vec();
        let pairs: Pairs = places.iter().map(|&(at_a, at_b)| (a[at_a], b[at_b])).collect();
        let Some(column) = second_report.columns.iter().find(|column| column.role == role) else { continue };
        let is_chosen = choices.for_column(&second_report.table, &column.name).role == Some(role);
        let is_idle = |flow: &Power| !flow.has_flow();
        if pairs.is_empty() || pairs.agree_within(0.05) {
            continue;
        } else if !is_chosen && !is_idle(a) && !is_idle(b) {
            let flow = Binned { grid: grids[1].clone(), values: b.to_vec(), weak: Vec::new() };
            let is_export = role == Role::Export || DayShape::of(&flow).is_some_and(DayShape::follows_the_sun);
            return Err(Question::second_table(&column.name, is_export, pairs.take_turns()));
        }
        // Joining takes one table's reading where two have one, so each gets the sum.
        for (at_a, at_b) in places {
            a[at_a] += b[at_b];
            b[at_b] = a[at_a];
        }
    }
    Ok(())
}

/// A summary by the day only fills the days that finer readings do not touch.
fn yield_to_finer(coarse: &mut Channels, fine: &Channels) {
    let flows = [(Some(&mut coarse.import), Some(&fine.import)), (coarse.export.as_mut(), fine.export.as_ref())];
    for (totals, parts) in flows.into_iter().filter_map(|(totals, parts)| totals.zip(parts)) {
        let touched = coarse.grid.intervals().positions(|interval| parts.count(fine.grid.range(interval)) > 0);
        touched.for_each(|index| totals[index] = f32::NAN);
    }
}
