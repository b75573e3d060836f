//! A layer's weights, and the signals between layers.

use faer::{MatMut, MatRef};
use rand::{Rng, RngExt};

use crate::product;

/// Laid out row after row. A signal has one row for each sample.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    pub values: Vec<f32>,
    pub columns: usize,
}

impl Matrix {
    pub fn new(values: Vec<f32>, columns: usize) -> Self {
        Self { values, columns }
    }

    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self::new(vec![0.0; rows * columns], columns)
    }

    /// Within ±1/√rows, so that a layer's sums are about as large as its inputs.
    pub fn random(rows: usize, columns: usize, rng: &mut impl Rng) -> Self {
        let bound = (rows as f32).sqrt().recip();
        Self::new((0..rows * columns).map(|_| rng.random_range(-bound..=bound)).collect(), columns)
    }

    pub fn product(left: MatRef<f32>, right: MatRef<f32>) -> Self {
        let mut product = Self::zeros(left.nrows(), right.ncols());
        add_product(&mut product.values, left, right);
        product
    }

    /// The rows of `left`, each continued by that of `right`.
    pub fn beside(left: &Self, right: &Self) -> Self {
        let pieces = left.rows().zip(right.rows()).flat_map(|(left, right)| [left, right]);
        Self::new(pieces.collect::<Vec<_>>().concat(), left.columns + right.columns)
    }

    pub fn row_count(&self) -> usize {
        self.values.len() / self.columns
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.columns)
    }

    pub fn view(&self) -> MatRef<'_, f32> {
        view(&self.values, self.columns)
    }

    /// A copy, for a factor of many products, each of which would otherwise lay it out anew.
    pub fn transposed(&self) -> Self {
        Self::new(self.view().col_iter().flat_map(|column| column.iter().copied()).collect(), self.row_count())
    }

    pub fn last_rows(&self, count: usize) -> Self {
        Self::new(self.values[self.values.len() - count * self.columns..].to_vec(), self.columns)
    }

    pub fn subcolumns(&self, first: usize, count: usize) -> Self {
        Self::new(self.rows().flat_map(|row| &row[first..first + count]).copied().collect(), count)
    }

    /// For each column, the step at which its largest value is the highest of eight bits.
    pub fn level_sizes(&self) -> Vec<f32> {
        let largest = |column: usize| self.rows().fold(1e-20, |largest: f32, row| largest.max(row[column].abs()));
        (0..self.columns).map(|column| largest(column) / f32::from(i8::MAX)).collect()
    }

    /// One row for each `group` of rows: their sum.
    pub fn row_sums(&self, group: usize) -> Self {
        let mut sums = Self::zeros(self.row_count() / group, self.columns);
        for (index, row) in self.rows().enumerate() {
            sums.values[index / group * self.columns..].iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        sums
    }
}

pub(super) fn view(values: &[f32], columns: usize) -> MatRef<'_, f32> {
    MatRef::from_row_major_slice(values, values.len() / columns, columns)
}

pub(super) fn add_product(sums: &mut [f32], left: MatRef<f32>, right: MatRef<f32>) {
    let sums = MatMut::from_row_major_slice_mut(sums, left.nrows(), right.ncols());
    product::add_product(sums, left, right);
}
