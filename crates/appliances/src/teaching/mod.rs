//! The household's labels: the networks' split, corrected by what the user has said.
//!
//! All of the work is done on identities. The user's names are put on the result last, so they cannot change it.

mod annotations;
mod answer;
mod circuit_gaps;
mod correct;
mod editor;
mod estimates;
mod fixed_length;
mod groups;
mod interpret;
mod listing;
mod marks;
mod methods;
mod names;
mod screening;
mod statement;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use estimates::TaughtEstimates;
pub use groups::grouped;
pub use interpret::Inventory;
pub use methods::{PaperSettings, RunPoint, Workings, workings};
pub use names::Names;
pub use statement::{Prompt, Refusal, Statement};

use std::collections::BTreeMap;

use self::annotations::Annotations;
use self::correct::ScoredRuns;
use self::editor::SplitEditor;
use self::listing::Lister;
use super::few_shot::{Aggregate, FewShotNetwork};
use super::runs::{self, Recurring, Run};
use super::{Appliance, Kind, LateParts, Split};
use meterlens_core::Progress;
use meterlens_core::late::Parts;
use meterlens_core::readings::{Readings, Step};

/// What ran when. Every appliance in it bears the user's name for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    /// It shares with the networks' split every part that the answers left alone.
    pub split: Split,
    /// The runs of the [`grouped`] split and the unexplained ones, in the order of their starts.
    pub runs: Vec<Run>,
    /// Unexplained runs that come back, for the user to name; the most energy first.
    pub recurring: Vec<Recurring>,
    /// The runs that an answer would teach most about, the most useful first.
    pub to_check: Vec<Run>,
    /// What [`interpret`](Self::interpret) needs besides.
    pub inventory: Inventory,
}

/// Learns from `answers` and relabels the whole history. `split` is the networks' split of the same readings.
pub fn label(readings: &Readings, split: &Split, answers: &[Answer], progress: Progress) -> Labels {
    label_with(None, &mut TaughtEstimates::default(), readings, split, answers, progress)
}

/// As [`label`], reusing and updating the `cache` of earlier calls, which never changes the result. The `network` is
/// the bundled one unless another is given.
pub fn label_with(
    network: Option<&FewShotNetwork>,
    cache: &mut TaughtEstimates,
    readings: &Readings,
    split: &Split,
    answers: &[Answer],
    progress: Progress,
) -> Labels {
    let grid = &readings.grid;
    let (split, answers) = &in_the_users_terms(split, answers);
    let Some(mut editor) = SplitEditor::new(readings, split) else {
        return Labels { split: split.clone(), ..Labels::default() };
    };
    let annotations = Annotations::replay(answers, grid, &mut editor);
    let scores = if annotations.has_marks() {
        let lesson = Lesson { network, readings, annotations: &annotations, progress };
        (LateParts::present().teach)(lesson, cache, &mut editor)
    } else {
        *cache = TaughtEstimates::default();
        BTreeMap::new()
    };
    let unexplained = editor.unexplained().clone();
    let (split, circuit_gaps) = editor.finish();

    let (mut runs, recurring) =
        if grid.step() < Step::Day { runs::unexplained(readings, &unexplained) } else { <_>::default() };
    let lister = Lister { grid, unexplained: &unexplained, annotations: &annotations, circuit_gaps: &circuit_gaps };
    for part in &grouped(&split, grid.step()).parts {
        runs.extend(lister.runs_of(part, scores.get(&part.appliance)));
    }
    runs.sort_by_key(|run| run.period.start);
    let to_check = lister.to_check(&runs);

    let inventory = Inventory { names: annotations.names, ruled_out: annotations.ruled_out, circuit_gaps };
    progress(1.0);
    Labels { split, runs, recurring, to_check, inventory }.with_names()
}

/// What there is to learn from.
pub(crate) struct Lesson<'a> {
    network: Option<&'a FewShotNetwork>,
    readings: &'a Readings,
    annotations: &'a Annotations,
    progress: Progress<'a>,
}

pub(crate) type Teach = fn(Lesson, &mut TaughtEstimates, &mut SplitEditor) -> BTreeMap<Appliance, ScoredRuns>;

/// Corrects the split in `editor`.
pub(crate) fn teach(
    lesson: Lesson,
    cache: &mut TaughtEstimates,
    editor: &mut SplitEditor,
) -> BTreeMap<Appliance, ScoredRuns> {
    let Lesson { network, readings, annotations, progress } = lesson;
    let aggregate = Aggregate::new(readings, &editor.measured_and_estimated_parts());
    cache.update(network.unwrap_or_else(|| FewShotNetwork::bundled()), &aggregate, annotations, progress);
    correct::correct(&aggregate, annotations, cache, editor)
}

/// Heating and cooling are one appliance in a home where any answer speaks of them as one, as of a heat pump.
fn in_the_users_terms(split: &Split, answers: &[Answer]) -> (Split, Vec<Answer>) {
    let mut is_combined = false;
    let mut combined = |appliance: &Appliance| {
        is_combined |= *appliance == Kind::HeatingCooling.into();
        appliance
            .kind()
            .filter(|kind| kind.is_climate())
            .map_or_else(|| appliance.clone(), |kind| kind.combined().into())
    };
    let reworded = answers.iter().map(|answer| answer.clone().map_appliances(&mut combined)).collect();
    if is_combined { (split.with_climate_combined(), reworded) } else { (split.clone(), answers.to_vec()) }
}

impl Labels {
    fn with_names(mut self) -> Self {
        let runs = self.runs.iter_mut().chain(&mut self.to_check);
        let appliances =
            (self.split.parts.iter_mut().map(|part| &mut part.appliance)).chain(runs.map(|run| &mut run.appliance));
        appliances.for_each(|appliance| *appliance = self.inventory.names.named(appliance));
        self
    }
}
