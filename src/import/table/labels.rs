//! Text cells that say which series a row belongs to, and whether it is an estimate.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::survey::Surveyed;
use crate::import::cell::{Kind, plain, shortened};
use crate::import::origin::storable;
use crate::import::source::rows::{OwnedRow, Row};
use crate::import::words::{Word, Words};

/// Words that make a row part of another series. A tariff alone does not: it changes from row to row of one meter.
const TELLING: [Word; 18] = {
    use Word::*;
    [
        Import,
        Export,
        Use,
        Home,
        Grid,
        Net,
        Remainder,
        Solar,
        Generation,
        Fuel,
        Reactive,
        Temperature,
        Total,
        Phase1,
        Phase2,
        Phase3,
        Volume,
        Var,
    ]
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    /// Every different cell is another series.
    Names,
    /// Only cells with telling words count.
    Describes,
    /// The cell says how good the reading is.
    Status { heading_says_estimated: bool },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    pub text: String,
    /// The cells that are only a unit.
    pub unit_text: String,
    pub words: Words,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Verdict {
    /// An index into [`Labeller::labels`].
    pub label: usize,
    pub estimated: bool,
}

#[derive(Default)]
pub struct Labeller {
    columns: Vec<(usize, Use)>,
    pub labels: Vec<Label>,
    verdicts: BTreeMap<Vec<u8>, Verdict>,
    key: Vec<u8>,
}

/// Whether a column holds labels, whatever its cells look like.
pub fn is_label(column: &Surveyed) -> bool {
    let words = column.words;
    let measures = words.unit().is_some()
        || words.any(&[Word::Use, Word::Import, Word::Export, Word::Energy, Word::Power, Word::Value]);
    column.choice.role.is_none()
        && match column.kind {
            Kind::Text => true,
            Kind::Number | Kind::Blank => {
                words.has(Word::Status)
                    || words.any(&[Word::Name, Word::Estimated]) && !measures
                    || column.kind == Kind::Blank && words.has(Word::Estimated) && words.unit().is_none()
            }
            Kind::Date | Kind::Clock => false,
        }
}

impl Labeller {
    pub fn new(columns: &[&Surveyed], time_columns: &[usize], sample: &[OwnedRow]) -> Self {
        let same_time = |(a, b): &(Row, Row)| time_columns.iter().all(|&column| a.cell(column) == b.cell(column));
        let mut twins = sample.iter().map(OwnedRow::row).tuple_windows().filter(same_time).collect_vec();
        if 4 * twins.len() < sample.len() - sample.len().min(2) {
            twins.clear();
        }
        let mut uses = Vec::new();
        for column in
            columns.iter().sorted_by_key(|column| (!column.words.has(Word::Name), column.words.has(Word::Other)))
        {
            let (words, unresolved) = (column.words, twins.len());
            let is_status = words.any(&[Word::Status, Word::Estimated]);
            twins.retain(|(a, b)| is_status || a.cell(column.index) == b.cell(column.index));
            let is_prose = column.cells.len() > 50 && 2 * column.cells.iter().unique().count() > column.cells.len();
            uses.push(match () {
                () if is_status => (column.index, Use::Status { heading_says_estimated: words.has(Word::Estimated) }),
                () if words.has(Word::Name) || twins.len() < unresolved && (!is_prose || time_columns.is_empty()) => {
                    (column.index, Use::Names)
                }
                () if words.any(&[Word::Other, Word::Money]) || is_prose => continue,
                () => (column.index, Use::Describes),
            });
        }
        Self {
            labels: if uses.is_empty() { vec![Label::default()] } else { Vec::new() },
            columns: uses,
            ..Self::default()
        }
    }

    #[inline]
    pub fn read(&mut self, row: &Row) -> Verdict {
        if self.columns.is_empty() { Verdict::default() } else { self.look_up(row) }
    }

    fn look_up(&mut self, row: &Row) -> Verdict {
        self.key.clear();
        for &(column, _) in &self.columns {
            self.key.extend_from_slice(row.cell(column));
            self.key.push(0);
        }
        if let Some(&verdict) = self.verdicts.get(&self.key) {
            return verdict;
        }
        if self.verdicts.len() * self.key.len() > 1 << 20 {
            self.verdicts.clear();
        }
        let verdict = self.judge(row);
        self.verdicts.insert(self.key.clone(), verdict);
        verdict
    }

    fn judge(&mut self, row: &Row) -> Verdict {
        let (mut texts, mut unit_texts, mut all_words, mut estimated) =
            (Vec::new(), Vec::new(), Words::default(), false);
        for &(column, used) in self.columns.iter().filter(|&&(column, _)| Kind::of(row.cell(column)) != Kind::Blank) {
            let text = shortened(plain(row.cell(column)).as_bytes(), 200);
            // A serial number's letters are not words.
            let mut words = Words::of(&if text.contains(['_', ' ']) { text.clone() } else { storable(&text) });
            if let Use::Status { heading_says_estimated } = used {
                estimated |= words.has(Word::Estimated) || heading_says_estimated && words.has(Word::Yes);
                continue;
            }
            estimated |= text.len() > 1 && used == Use::Describes && words.has(Word::Estimated);
            let has_unit =
                words.unit().is_some() || words.any(&[Word::Volume, Word::Celsius, Word::Fahrenheit]) && text.len() > 1;
            let is_unit = has_unit && text.chars().count() <= 6;
            if is_unit && text.contains('°') {
                words = words.with(Word::Temperature);
            }
            if used == Use::Names || is_unit || words.any(&TELLING) || words.unit().is_some() {
                words.strays &= used == Use::Names && !is_unit;
                all_words = all_words | words;
                if is_unit { unit_texts.push(text) } else { texts.push(text) }
            } else {
                all_words = all_words | words.only(&[Word::Electricity]);
            }
        }
        let label =
            Label { text: texts.into_iter().unique().join(" "), unit_text: unit_texts.join(" "), words: all_words };
        let known = self
            .labels
            .iter()
            .position(|known| known.text == label.text && known.unit_text.eq_ignore_ascii_case(&label.unit_text));
        if known.is_none() {
            self.labels.push(label);
        }
        Verdict { label: known.unwrap_or(self.labels.len() - 1), estimated }
    }
}
